"""Editing a pitch."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from ..core.editor_tools import Bounds, EditorTools, Tool, reflections
from ..core.errors import BadInput
from ..core.i18n import lazy, lazy_n, tr, trc
from ..core.options import Option, Value
from .directions import VECTORS, Coord, heading
from .level import RULES, BounceLevel, SoccerLevel, ThreeStepLevel
from .shape import Polyline, enclosed

LINE = Tool("line", lazy("Line"), lazy("Choose each corner of a line, and the last one twice."), "line")
_HOLE_HINT = lazy("Choose its corners, and end on the first. At the edge it changes the outline.")
HOLE = Tool("hole", lazy("Hole"), _HOLE_HINT, "loop")
GOAL = Tool("goal", lazy("Goal"), lazy("Choose a point near an end line, and the goal moves there."))
RUBBER = Tool("rubber", lazy("Rubber"), lazy("Choose a point on a line or a hole to rub it out."))


class PitchTools(EditorTools[SoccerLevel]):
    tools = (LINE, HOLE, GOAL, RUBBER)
    start_heading = lazy("Start a pitch from")
    blank = BounceLevel(game="paper-soccer", name="My pitch", width=10, height=12)

    def bounds(self, level: SoccerLevel) -> Bounds:
        if level != _fitted(level):
            raise BadInput(tr("its parts do not fit on the pitch"))
        level.shape().check()
        east, north = level.width // 2, level.height // 2
        return range(-east, east + 1), range(-north, north + 1)

    def apply(self, level: SoccerLevel, tool: Tool, spots: Sequence[Coord], mirror: str) -> SoccerLevel:
        figures = reflections(spots, self.bounds(level), mirror)
        if tool == LINE:
            return replace(level, lines=(*level.lines, *_new(figures, level.lines)))
        if tool == HOLE:
            if not any(enclosed(figures, -level.width // 2)):
                raise BadInput(tr("a hole needs corners that enclose some ground"))
            loops = _new(figures, [hole + hole[:1] for hole in level.holes])
            return replace(level, holes=(*level.holes, *(loop[:-1] for loop in loops)))
        points = [figure[0] for figure in figures]
        if tool == GOAL:
            shifts = {"north_goal" if y > 0 else "south_goal": x for x, y in reversed(points)}
            return _fitted(replace(level, **shifts))
        lines = tuple(line for line in level.lines if _points_on(line).isdisjoint(points))
        holes = tuple(hole for hole in level.holes if not _touches(hole, points, level))
        halfway = level.halfway and (lines != level.lines or all(y for _, y in points))
        return replace(level, lines=lines, holes=holes, halfway=halfway)

    def settings(self, level: SoccerLevel) -> list[tuple[Option, Value]]:
        rules: dict[Value, str] = {
            "bounce": trc("rules", "bounce"),
            "three-step": tr("three-step"),
            "xr": tr("xrSoccer"),
        }
        halfway: dict[Value, str] = {False: trc("halfway line", "none"), True: trc("halfway line", "drawn")}
        depths = range(min(level.width, level.height) // 2 + 1)
        options = (
            Option.choice("rules", lazy("Rules"), rules),
            *level.options(),
            Option.number("corners", lazy("Cut corners"), depths, lazy_n("{count} deep", "{count} deep")),
            Option.choice("halfway", lazy("Halfway line"), halfway),
        )
        return [(option, getattr(level, option.name)) for option in options]

    def with_setting(self, level: SoccerLevel, name: str, value: Value) -> SoccerLevel:
        if name != "rules":
            return _fitted(replace(level, **{name: value}))
        shared = {key: getattr(level, key) for key in SoccerLevel.__struct_fields__}
        changed = replace(RULES[str(value)](**shared), rules=value)
        if not isinstance(changed, ThreeStepLevel):
            return changed
        return replace(changed, penalty=min(changed.penalty, max(2, min(level.width, level.height) // 2 - 1)))


def _fitted(level: SoccerLevel) -> SoccerLevel:
    """With the goals and corners kept within the pitch, and without the figures that reach beyond it."""
    east, north, goal = level.width // 2, level.height // 2, min(level.goal, level.width)

    def inside(figures: tuple[Polyline, ...]) -> tuple[Polyline, ...]:
        return tuple(spots for spots in figures if all(abs(x) <= east and abs(y) <= north for x, y in spots))

    room = east - goal // 2
    return replace(
        level,
        goal=goal,
        north_goal=max(-room, min(room, level.north_goal)),
        south_goal=max(-room, min(room, level.south_goal)),
        corners=min(level.corners, east, north),
        lines=inside(level.lines),
        holes=inside(level.holes),
    )


def _straightened(spots: Polyline) -> Polyline:
    """Without the corners at which a figure goes straight on."""
    directions = [(heading(*side) or (-1, 0))[0] for side in pairwise(spots)]
    turns = [spot for spot, (into, out) in zip(spots[1:], pairwise(directions), strict=False) if into != out]
    return (spots[0], *turns, spots[-1])


def _new(figures: Sequence[Polyline], old: Sequence[Polyline]) -> list[Polyline]:
    """Without any figure that is there already, as one that is its own reflection would be."""
    drawn, new = [_steps(figure) for figure in old], []
    for figure in figures:
        if _steps(figure) not in drawn:
            drawn.append(_steps(figure))
            new.append(_straightened(figure))
    return new


def _steps(line: Polyline) -> set[frozenset[Coord]]:
    steps: set[frozenset[Coord]] = set()
    for (x, y), end in pairwise(line):
        direction, length = heading((x, y), end) or (0, 0)
        points = [(x + VECTORS[direction][0] * n, y + VECTORS[direction][1] * n) for n in range(length + 1)]
        steps.update(map(frozenset, pairwise(points)))
    return steps


def _points_on(line: Polyline) -> set[Coord]:
    return set(line).union(*_steps(line))


def _touches(hole: Polyline, points: Sequence[Coord], level: SoccerLevel) -> bool:
    near = {(4 * x + 2, 4 * y + 1) for x, y in points}
    on_edge = not _points_on(hole + hole[:1]).isdisjoint(points)
    return on_edge or not near.isdisjoint(enclosed([hole], -level.width // 2))
