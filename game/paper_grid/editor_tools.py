"""Editing a map."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..core.editor_tools import Bounds, Coord, EditorTools, Problem, Tool, reflections
from ..core.i18n import lazy, lazy_n, tr
from ..core.options import Option, Value
from ..core.state import SIDES
from .level import MapLevel
from .terrain import LARGEST, Terrain, map_rows

_TOOL_CHARS = {
    Tool("block", lazy("Block"), lazy("Stops every ray. Nothing is built on it.")): "#",
    Tool("plug", lazy("Plug"), lazy("Plants grow from plugs. Each flag needs one in its row.")): "o",
    Tool("rubble", lazy("Rubble"), lazy("A ray ends in it, and it can be ignited.")): "x",
    Tool("empty", lazy("Empty"), lazy("Free ground to build on.")): ".",
    Tool("off-map", lazy("Off map"), lazy("Takes the square out of the map.")): "-",
    Tool("blue-flag", lazy("Blue flag"), lazy("Moves Blue’s flag, and with the mirror Red’s too.")): "A",
    Tool("red-flag", lazy("Red flag"), lazy("Moves Red’s flag, and with the mirror Blue’s too.")): "B",
}

_SIZES, _SQUARES = range(1, LARGEST + 1), lazy_n("{count} square", "{count} squares")
_WIDTH = Option.number("width", lazy("Width"), _SIZES, _SQUARES)
_HEIGHT = Option.number("height", lazy("Height"), _SIZES, _SQUARES)
_OTHER_FLAG = {"A": "B", "B": "A"}
_NO_PLUG = lazy("{side}’s flag needs a plug to its left or right, with only empty squares between.")
_BLANK_MAP = "\n".join(["o....B....o", *["." * 11] * 9, "o....A....o"])


class MapTools(EditorTools[MapLevel]):
    tools = tuple(_TOOL_CHARS)
    start_heading = lazy("Start a map from")
    blank = MapLevel(game="paper-grid", name="My map", map=_BLANK_MAP)

    def bounds(self, level: MapLevel) -> Bounds:
        rows = map_rows(level.map)
        return range(len(rows[0])), range(len(rows))

    def apply(self, level: MapLevel, tool: Tool, spots: Sequence[Coord], mirror: str) -> MapLevel:
        char = _TOOL_CHARS[tool]
        places = [figure[0] for figure in reflections(spots, self.bounds(level), mirror)]
        chars = dict.fromkeys(places, char)
        if char in _OTHER_FLAG:
            chars = dict(reversed(list(zip(places, (char, _OTHER_FLAG[char]), strict=False))))
        moved = _OTHER_FLAG.keys() & chars.values()
        rows = [
            "".join(chars.get((x, y), "." if old in moved else old) for x, old in enumerate(row))
            for y, row in enumerate(reversed(map_rows(level.map)))
        ][::-1]
        return level if rows == map_rows(level.map) else replace(level, map="\n".join(rows))

    def settings(self, level: MapLevel) -> list[tuple[Option, Value]]:
        width, height = map(len, self.bounds(level))
        return [(_WIDTH, width), (_HEIGHT, height), *super().settings(level)]

    def with_setting(self, level: MapLevel, name: str, value: Value) -> MapLevel:
        rows = map_rows(level.map)
        if name == _HEIGHT.name:
            return replace(level, map="\n".join(_resized(rows, int(value))))
        if name == _WIDTH.name:
            return replace(level, map="\n".join(_transposed(_resized(_transposed(rows), int(value)))))
        return super().with_setting(level, name, value)

    def fault(self, level: MapLevel) -> Problem | None:
        terrain = Terrain(level.map)
        for side, flag in zip(SIDES, terrain.flags, strict=True):
            if not flag:
                return Problem(tr("{side} has no flag. Put it on the map.", side=side))
            if not terrain.reaches_a_plug(flag):
                return Problem(str(_NO_PLUG.fill(side=side)), terrain.position(flag))
        return super().fault(level)


def _transposed(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows, strict=True)]


def _resized(rows: list[str], count: int) -> list[str]:
    """Rows are added and removed in the middle, which keeps the flags, the corners and most of a symmetry."""
    rows = list(rows)
    while len(rows) < count:
        middle = len(rows) // 2
        rows.insert(middle, "".join(char if char in "#-" else "." for char in rows[middle]))
    while len(rows) > count:
        costs = [("A" in row or "B" in row, abs(y - len(rows) // 2)) for y, row in enumerate(rows)]
        del rows[costs.index(min(costs))]
    return rows
