"""Editing a field. The rules keep it symmetrical, so one post places all four."""

from collections.abc import Sequence

from ..core.editor_tools import Bounds, Coord, EditorTools, Tool
from ..core.i18n import lazy
from .field import COLUMNS, ROWS
from .level import GOALS, INSETS, AnimalLevel

_POST_HINT = lazy("Put a post down, and the other three follow. The field ends at their rows.")
POST = Tool("goal-post", lazy("Goal post"), _POST_HINT)


class FieldTools(EditorTools[AnimalLevel]):
    tools = (POST,)
    start_heading = lazy("Start a field from")
    blank = AnimalLevel(game="animal-soccer", name="My field", posts=3)
    mirrors = False

    def bounds(self, level: AnimalLevel) -> Bounds:
        return range(COLUMNS), range(ROWS)

    def apply(self, level: AnimalLevel, tool: Tool, spots: Sequence[Coord], mirror: str) -> AnimalLevel:
        x, y = spots[0]
        goal = min(max(abs(2 * x - COLUMNS + 1) - 1, GOALS[0]), GOALS[-1])
        return level.with_options({"goal": goal, "posts": min(y, ROWS - 1 - y, INSETS[-1])})
