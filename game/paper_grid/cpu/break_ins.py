"""Ways to the other flag, and the turns that each would take if nobody defended.

Every way is a straight line that ends beside the flag. A bomb finishes an open one. Rays end where rubble
does, so a guarded line is a tunnel: each piece in it is turned to rubble, and the last square is ignited.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..field import Field
from ..pieces import KINDS, POINTERS, SCRAMBLERS, Move
from ..rules import legal_squares
from ..terrain import each


class BreakIn(NamedTuple):
    turns: int
    line: int = 0
    """The squares on which it can be stopped."""
    steps: Sequence[Move] = ()
    """What brings it nearer now: kinds of move, each with a set of squares."""
    needs_power: bool = False


def break_ins(field: Field, player: int) -> list[BreakIn]:
    """The quickest first."""
    return sorted(_Siege(field, player).ways(), key=lambda way: way.turns)


class _Siege:
    def __init__(self, field: Field, player: int) -> None:
        self._field, self._player = field, player
        self._terrain, self._layout = field.terrain, field.layout
        self._own, self._spare = field.layout.owned[player], field.spare(player)
        self._mined = field.mined(player)
        self._safe = field.clear & ~self._mined & ~field.beams[0] & ~field.beams[1]
        self._sites = self._safe & field.influence[player]
        self._near = field.influence[player] | field.all_rays(self._sites)
        self._solid = (field.layout.rubble | field.pieces) & ~sum(field.terrain.flags)
        self._sources = [pointing & self._own for pointing in field.layout.pointing]
        for square, kind in field.layout.scramblers:
            for direction in KINDS[kind].directions:
                self._sources[direction] |= square & self._own

    def ways(self) -> Iterator[BreakIn]:
        terrain = self._terrain
        flag = terrain.flags[1 - self._player]
        for direction in range(4):
            for end in each(terrain.beside(flag) & ~terrain.step(flag, direction)):
                if way := self._way(end, direction):
                    yield way

    def _way(self, end: int, direction: int) -> BreakIn | None:
        field = self._field
        entry, tunnel = self._tunnel(end, direction)
        sight = self._terrain.rays(entry, direction ^ 2, field.clear, 0)
        lane, aimed = sight & field.clear, sight & self._sources[direction]
        line = end | tunnel | lane
        if aimed:
            way = self._finish(end, entry, tunnel, direction)
            if entry & field.influence[self._player] and not (end | tunnel) & field.beams[1 - self._player]:
                return way._replace(line=line)
            return BreakIn(way.turns + 1, line)  # a beam has to go first
        if not lane & self._near or not (steps := self._aim(entry, lane, direction, bool(tunnel))):
            return None
        pointers = 1 if direction in KINDS[steps[0][0]].directions else 2
        bombing = bool(end & field.clear)
        poor = self._spare < pointers + bombing * KINDS["bomb"].cost
        rest = 1 if bombing else self._finish(end, entry, tunnel, direction).turns
        return BreakIn(pointers + rest + poor, line, steps, poor)

    def _finish(self, end: int, entry: int, tunnel: int, direction: int) -> BreakIn:
        """What is left to do once a ray runs down the line."""
        return self._dig(entry, tunnel, direction) if tunnel else self._strike(end)

    def _tunnel(self, end: int, direction: int) -> tuple[int, int]:
        """The first square, and all squares, of the unbroken run of rubble and pieces that leads to `end`."""
        solid = self._solid & ~self._sources[direction]
        entry, tunnel = end, end & self._solid
        while tunnel and (before := self._terrain.step(entry, direction ^ 2) & solid):
            entry = before
            tunnel |= before
        return entry, tunnel

    def _aim(self, entry: int, lane: int, direction: int, burning: bool) -> list[Move]:
        """Pieces that point down the lane, or else pointers that reach it."""
        field, back, steps = self._field, direction ^ 2, []
        open_lane = field.rays(entry, back) & lane & self._safe
        if sites := open_lane & self._sites:
            steps.append((POINTERS[direction], sites))
        # Nothing but another scrambler can be built in a beam, so it keeps the lane to a fire open.
        beam = SCRAMBLERS[direction % 2]
        if burning and (sites := lane & ~self._mined & legal_squares(field, self._player, beam)):
            steps.append((beam, sites))
        if steps or not open_lane:
            return steps
        turns = ((POINTERS[way], field.rays(open_lane, way ^ 2)) for way in (direction ^ 1, back ^ 1))
        return [(kind, sites & self._sites) for kind, sites in turns if sites & self._sites]

    def _strike(self, end: int) -> BreakIn:
        """On a free square beside the flag: a bomb, or any piece that then becomes rubble."""
        if end & self._field.beams[self._player]:  # where a bomb would be disabled
            return BreakIn(3, steps=[("plant", end), ("north", end)])
        if end & self._field.clear and self._spare >= KINDS["bomb"].cost:
            return BreakIn(1, steps=[("bomb", end)])
        steps = [("plant", end), ("north", end)]
        if end & self._field.clear:
            return BreakIn(2, steps=steps, needs_power=True)
        return BreakIn(2 if end & self._mined else 3, steps=steps)

    def _dig(self, entry: int, tunnel: int, direction: int) -> BreakIn:
        """A turn for each piece in the tunnel, and one for the flag."""
        field, terrain = self._field, self._terrain
        pieces = tunnel & field.pieces
        near = terrain.beside(pieces & ~self._own)
        fires = near & ~terrain.beside(terrain.flags[self._player])
        bombs = terrain.beside(pieces & ~self._own & ~self._layout.bombs) & ~field.beams[self._player]
        steps = [("ignite", fires if pieces else tunnel), ("sacrifice", pieces & self._own), ("bomb", bombs)]
        turns = pieces.bit_count() + 1
        if entry & pieces & ~self._own:
            # A piece in front of the first guard, blown up or given up, is the rubble that burns it.
            mouth = terrain.step(entry, direction ^ 2)
            steps += [("north", mouth), ("plant", mouth)]
            beside = terrain.beside(entry) & field.influence[self._player]
            if not beside & (self._layout.rubble | bombs & field.clear & ~mouth):
                turns += 1 if mouth & field.free else 2
                steps.append(("sacrifice", mouth & self._own & ~terrain.flags[self._player]))
        return BreakIn(turns, steps=steps)
