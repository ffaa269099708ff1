"""What stands on the map, painted into the backdrop. Only squares that have changed are painted again."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise, product

from pygame import Rect, Surface

from game.paper_grid.field import Field
from game.paper_grid.rules import GridState, flammable, legal_squares
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import drawings, rays, scenery
from scenes.boards.paper_grid.art.sketch import variant_at
from scenes.boards.paper_grid.art.territory import hatching
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics import colours
from scenes.graphics.theme import Theme

Tile = tuple[Callable[..., Surface], *tuple[object, ...]]
"""A function that draws it, and what that takes between the theme and the square's size and variant."""

Layers = Iterator[tuple[Tile, int]]
"""From the bottom up, each tile and the squares that show it."""


class Sacrifices:
    """Which rubble was which piece, given up. The rules do not tell it from other rubble."""

    def __init__(self) -> None:
        self.squares: dict[tuple[str, int], int] = {}
        """By the piece's kind and player."""

    def note(self, states: Iterable[GridState]) -> None:
        """Take in the moves between some positions that follow each other."""
        for before, after in pairwise(states):
            if (move := after.last_move) and move.lost:
                self.squares = {piece: squares & ~move.lost for piece, squares in self.squares.items()}
                if (
                    move.kind == "sacrifice"
                    and (kind := before.field.kind_at(move.square))
                    and kind != "flag"
                ):
                    self.squares[kind, move.player] = self.squares.get((kind, move.player), 0) | move.square


class TileMap:
    def __init__(self, theme: Theme, backdrop: Surface, geometry: Geometry, sacrifices: Sacrifices) -> None:
        self._theme = theme
        self._backdrop = backdrop
        self._geometry = geometry
        self._sacrifices = sacrifices
        self._bare: dict[int, Surface] = {}
        """What each square showed before anything was painted on it."""
        self._distinct: dict[int, Surface] = {}
        """The same by a hash of its pixels. Most squares of an enlarged map look alike, and share one."""
        self._layers: dict[Tile, int] = {}
        self._variants = [0] * drawings.VARIANTS
        for square in each(geometry.terrain.on_map):
            self._variants[variant_at(*geometry.terrain.position(square), drawings.VARIANTS)] |= square

    def show(
        self,
        field: Field,
        switches: Mapping[str, bool],
        last: int,
        legal: int,
        player: int,
        territory: tuple[int, int],
    ) -> None:
        """Paint a field, with the `last` move's square highlighted and marks where `player` may move."""
        for _ in self.steps(field, switches, last, legal, player, territory):
            pass

    def steps(
        self,
        field: Field,
        switches: Mapping[str, bool],
        last: int,
        legal: int,
        player: int,
        territory: tuple[int, int],
    ) -> Iterator[None]:
        """The same, a little at each step."""
        layers: dict[Tile, int] = {(drawings.highlight,): last}
        layers |= {(hatching, side): squares & field.free for side, squares in enumerate(territory)}
        layers.update(_reach(field, switches))
        layers.update(_ground(field, self._sacrifices))
        layers.update(_pieces(field))
        bare, colour = field.free & ~field.terrain.plugs, colours.PLAYERS[player]
        layers |= {(drawings.loop, colour, 14): legal & bare, (drawings.loop, colour, 45): legal & ~bare}
        return self._paint(layers)

    def _wipe(self, square: int, rect: Rect) -> None:
        if square in self._bare:
            self._backdrop.blit(self._bare[square], rect)
        elif rect:
            image = Surface(rect.size, 0, self._backdrop)
            image.blit(self._backdrop, (0, 0), rect)
            self._bare[square] = self._distinct.setdefault(hash(image.get_buffer().raw), image)

    def _paint(self, layers: dict[Tile, int]) -> Iterator[None]:
        changed, geometry = 0, self._geometry
        for key in layers.keys() | self._layers.keys():
            changed |= layers.get(key, 0) ^ self._layers.get(key, 0)
        self._layers = layers
        rects = {square: geometry.rect(square) for square in each(changed)}
        for square, rect in rects.items():
            self._wipe(square, rect.clip(self._backdrop.get_rect()))
            yield
        for ((draw, *details), squares), (variant, some) in product(
            layers.items(), enumerate(self._variants)
        ):
            if shown := squares & changed & some:
                image = draw(self._theme, *details, geometry.cell, variant)
                self._backdrop.fblits([(image, rects[square]) for square in each(shown)])
                yield


def _reach(field: Field, switches: Mapping[str, bool]) -> Layers:
    for side, axis in product((0, 1), (0, 1)):
        colour = colours.PLAYERS[side]
        if switches["influence"]:
            squares = field.working_rays(side, axis) | field.working_rays(side, axis + 2)
            yield (rays.swathe, colour, axis), squares & ~field.pieces
    beams = [0, 0]
    for _, direction, squares in field.working_beams() if switches["beams"] else ():
        beams[direction % 2] |= squares
    for axis, squares in enumerate(beams):
        yield (rays.swathe, colours.STATIC, axis), squares


def _ground(field: Field, sacrifices: Sacrifices) -> Layers:
    terrain, rubble = field.terrain, field.layout.rubble
    yield (scenery.plug, True), field.free & terrain.corner_plugs
    yield (scenery.plug, False), field.free & terrain.plugs & ~terrain.corner_plugs
    yield (scenery.scorch,), rubble & ~sum(sacrifices.squares.values())
    for piece, squares in sacrifices.squares.items():
        yield (scenery.remnant, *piece), rubble & squares
    in_reach = legal_squares(field, 0, "ignite") | legal_squares(field, 1, "ignite")
    yield (scenery.kindling, False), flammable(field) & ~in_reach
    yield (scenery.kindling, True), in_reach


def _pieces(field: Field) -> Layers:
    kinds, plants = list(field.kinds()), [field.layout.plants & owned for owned in field.layout.owned]
    for direction in range(4):
        yield (drawings.wire, direction), sum(own & field.terrain.step(own, direction ^ 2) for own in plants)
    for side, owned in enumerate(field.layout.owned):
        for kind, squares in kinds:
            working: Tile = (drawings.fort, side) if kind == "flag" else (drawings.piece, kind, side)
            yield working, squares & owned & ~field.disabled
            yield (drawings.disabled, kind, side), squares & owned & field.disabled
