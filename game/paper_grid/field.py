"""The pieces on a map, and all that follows from where they stand: beams, influence and power."""

from collections.abc import Iterator
from typing import NamedTuple

from .pieces import FLAG, KINDS, POINTERS, SCRAMBLERS
from .terrain import Terrain


class Layout(NamedTuple):
    """What stands where, as sets of squares."""

    owned: tuple[int, int]
    pointing: tuple[int, ...]
    """For each direction, the flags and pointers that point in it."""
    rubble: int
    bombs: int = 0
    plants: int = 0
    scramblers: tuple[tuple[int, str], ...] = ()
    """The square and kind of each, the newest first."""

    def with_piece(self, player: int, kind: str, square: int) -> "Layout":
        owned, pointing, rubble, bombs, plants, scramblers = self
        owned = (owned[0], owned[1] | square) if player else (owned[0] | square, owned[1])
        if kind == "bomb":
            bombs |= square
        elif kind == "plant":
            plants |= square
        elif kind in SCRAMBLERS:
            scramblers = ((square, kind), *scramblers)
        else:
            ways = KINDS[kind].directions
            pointing = tuple([old | square if way in ways else old for way, old in enumerate(pointing)])
        return Layout(owned, pointing, rubble, bombs, plants, scramblers)

    def without(self, squares: int) -> "Layout":
        """With the pieces on `squares` turned to rubble."""
        kept = ~squares
        return Layout(
            (self.owned[0] & kept, self.owned[1] & kept),
            tuple([pieces & kept for pieces in self.pointing]),
            self.rubble | squares,
            self.bombs & kept,
            self.plants & kept,
            tuple([(square, kind) for square, kind in self.scramblers if square & kept]),
        )


def opening_layout(terrain: Terrain) -> Layout:
    pointing = tuple(sum(terrain.flags) if direction in FLAG.directions else 0 for direction in range(4))
    return Layout(terrain.flags, pointing, terrain.rubble)


class Field:
    """A layout, and what is worked out from it. The lists hold one entry for each player.

    `free` squares have no piece or rubble, and the `clear` ones among them also let rays pass.
    `made` and `used` are power.
    """

    __slots__ = (
        "beams", "clear", "disabled", "doubling", "free", "influence",
        "layout", "made", "pieces", "terrain", "used",
    )  # fmt: skip

    def __init__(self, terrain: Terrain, layout: Layout, doubling: bool) -> None:
        self.terrain = terrain
        self.layout = layout
        self.doubling = doubling
        self.pieces = layout.owned[0] | layout.owned[1]
        self.free = terrain.ground & ~self.pieces & ~layout.rubble
        self.clear = self.free & terrain.open_ground
        self.beams = [0, 0]
        self.used = [0, 0]
        self.disabled = 0
        if layout.scramblers:
            self._cast_beams()
        self.influence = self.beams.copy()
        self.made = [0, 0]
        for player, own in enumerate(layout.owned):
            for direction, pointing in enumerate(layout.pointing):
                if pointing & own:
                    self.influence[player] |= self.rays(pointing & own & ~self.disabled, direction)
                    self.used[player] += (pointing & own & ~terrain.flags[player]).bit_count()
            self.used[player] += KINDS["bomb"].cost * (layout.bombs & own).bit_count()
            for cluster in self.clusters(player):
                self.made[player] += self.output(cluster)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Field) and (self.layout, self.doubling) == (other.layout, other.doubling)

    def __hash__(self) -> int:
        return hash(self.layout)

    def with_piece(self, player: int, kind: str, square: int) -> "Field":
        """With a piece built, before any bomb goes off."""
        return Field(self.terrain, self.layout.with_piece(player, kind, square), self.doubling)

    def without(self, squares: int) -> "Field":
        return Field(self.terrain, self.layout.without(squares), self.doubling)

    def can_afford(self, player: int, kind: str) -> bool:
        return self.made[player] - self.used[player] >= KINDS[kind].cost

    def spare(self, player: int) -> int:
        return self.made[player] - self.used[player]

    def rays(self, sources: int, direction: int) -> int:
        """The squares that plain rays from `sources` would enter."""
        beams = self.beams[0] | self.beams[1]
        return self.terrain.rays(sources, direction, self.clear, self.layout.rubble, beams)

    def all_rays(self, sources: int) -> int:
        """The squares that plain rays from `sources` would enter, in all four directions."""
        if not sources:
            return 0
        rays, clear, rubble = self.terrain.rays, self.clear, self.layout.rubble
        beams, entered = self.beams[0] | self.beams[1], 0
        for direction in range(4):
            entered |= rays(sources, direction, clear, rubble, beams)
        return entered

    def mined(self, player: int) -> int:
        """The squares beside the working bombs of `player`'s enemy."""
        return self.terrain.beside(self.layout.bombs & self.layout.owned[1 - player] & ~self.disabled)

    def beam(self, square: int, kind: str) -> int:
        """The squares that a working scrambler's beam would enter."""
        first, second = KINDS[kind].directions
        return self.beam_rays(square, first) | self.beam_rays(square, second)

    def beam_rays(self, square: int, direction: int) -> int:
        return self.terrain.rays(square, direction, self.clear, self.layout.rubble)

    def working_beams(self) -> Iterator[tuple[int, int, int]]:
        """Each half of each working scrambler's beam: its source, its direction and its squares."""
        for square, kind in self.layout.scramblers:
            for direction in () if square & self.disabled else KINDS[kind].directions:
                yield square, direction, self.beam_rays(square, direction)

    def working_rays(self, player: int, direction: int) -> int:
        """The squares that `player`'s plain rays enter in one direction."""
        sources = self.layout.pointing[direction] & self.layout.owned[player] & ~self.disabled
        return self.rays(sources, direction)

    def clusters(self, player: int) -> Iterator[int]:
        return self._clusters(self.layout.plants & self.layout.owned[player])

    def power_of(self, plants: int) -> int:
        """What one player's `plants` would make on their own, with none disabled."""
        if not self.doubling:
            return 4 * plants.bit_count()
        return sum([1 << cluster.bit_count() for cluster in self._clusters(plants)])

    def _clusters(self, plants: int) -> Iterator[int]:
        while plants:
            cluster = plants & -plants
            while (grown := cluster | self.terrain.beside(cluster) & plants) != cluster:
                cluster = grown
            yield cluster
            plants ^= cluster

    def output(self, cluster: int) -> int:
        working = (cluster & ~self.disabled).bit_count()
        return 1 << working if self.doubling and working else 4 * working

    def owner(self, square: int) -> int:
        return int(bool(square & self.layout.owned[1]))

    def kinds(self) -> Iterator[tuple[str, int]]:
        """Each of KINDS and "flag", with the squares on which such pieces stand."""
        layout, flags = self.layout, sum(self.terrain.flags) & self.pieces
        yield from (("flag", flags), ("bomb", layout.bombs), ("plant", layout.plants))
        for kind in POINTERS:
            squares = ~flags
            for direction, pointing in enumerate(layout.pointing):
                squares &= pointing if direction in KINDS[kind].directions else ~pointing
            yield kind, squares
        for kind in SCRAMBLERS:
            yield kind, sum(square for square, built in layout.scramblers if built == kind)

    def kind_at(self, square: int) -> str | None:
        return next((kind for kind, squares in self.kinds() if square & squares), None)

    def _cast_beams(self) -> None:
        """Newest first, because only a newer scrambler disables another."""
        working = 0
        for square, kind in self.layout.scramblers:
            player = self.owner(square)
            self.used[player] += KINDS[kind].cost
            if not square & (self.beams[0] | self.beams[1]):
                working |= square
                self.beams[player] |= self.beam(square, kind)
        self.disabled = (self.beams[0] | self.beams[1]) & self.pieces & ~working
