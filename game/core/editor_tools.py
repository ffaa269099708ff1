"""What a game tells the editor: its tools, and what they do to a level."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Final, Generic, Literal, NamedTuple

from msgspec.structs import replace

from .errors import BadInput, sentence
from .i18n import LazyText, lazy, lazy_c
from .level import L, Level
from .options import Option, Value

Coord = tuple[int, int]
"""A point or a square, counted east and north."""

Bounds = tuple[range, range]

_MIRROR_NAMES: Final[Mapping[Value, LazyText]] = {
    "turn": lazy("half a turn"),
    "ends": lazy("end to end"),
    "sides": lazy("side to side"),
    "four": lazy("all four ways"),
    "off": lazy_c("mirror", "off"),
}
MIRROR: Final = Option.choice("mirror", lazy("Mirror"), _MIRROR_NAMES)
_FLIPS: Final = {
    "turn": ((True, True),),
    "ends": ((False, True),),
    "sides": ((True, False),),
    "four": ((True, True), (False, True), (True, False)),
    "off": (),
}


def reflections(spots: Sequence[Coord], bounds: Bounds, mirror: str) -> list[tuple[Coord, ...]]:
    """`spots`, and then each of their mirror images."""
    east, north = (side[0] + side[-1] for side in bounds)
    return [
        tuple((east - x if across else x, north - y if along else y) for x, y in spots)
        for across, along in ((False, False), *_FLIPS[mirror])
    ]


class Tool(NamedTuple):
    key: str
    name: LazyText
    help: LazyText
    shape: Literal["spot", "line", "loop", "piece"] = "spot"
    """One spot at a time, the corners of an open or a closed figure, or a piece.

    A piece is added at one spot. One that is there is given two: where it is picked up, and put down.
    """


class Problem(NamedTuple):
    """Why a level cannot be played, and where."""

    text: str
    spot: Coord | None = None


class TryOut(NamedTuple):
    """The match that Try it starts."""

    level: Level
    side: int = 0
    """The person's."""
    moves: Sequence[str] = ()


class EditorTools(ABC, Generic[L]):
    """A level that is being edited need not be playable, but can always be drawn."""

    tools: ClassVar[tuple[Tool, ...]]
    blank: L
    mirrors: ClassVar[bool] = True
    start_heading: ClassVar[LazyText] = lazy("Start a level from")
    """Above the levels to start from."""
    folder: ClassVar[str] = "levels"
    """Where in the user's folder its files go."""
    saved_note: ClassVar[LazyText] = lazy("Saved as {file}. It is on the set-up screen now.")

    def samples(self) -> Sequence[L]:
        """What can be copied, besides the shipped files."""
        return ()

    @abstractmethod
    def bounds(self, level: L) -> Bounds:
        """The spots on which the tools can be used. Raises BadInput if `level` cannot even be drawn."""

    @abstractmethod
    def apply(self, level: L, tool: Tool, spots: Sequence[Coord], mirror: str) -> L:
        """Raises BadInput if the tool can do nothing there."""

    def route(self, start: Coord, end: Coord) -> list[Coord]:
        """The corners after `start` of a stroke to `end`: along a diagonal, and then straight on."""
        east, north = end[0] - start[0], end[1] - start[1]
        run = min(abs(east), abs(north))
        bend = start[0] + (run if east > 0 else -run), start[1] + (run if north > 0 else -run)
        return [spot for spot in dict.fromkeys((bend, end)) if spot != start]

    def has_piece(self, level: L, tool: Tool, spot: Coord) -> bool:
        """Whether a tool would pick something up there."""
        return False

    def tool_that_shows(self, before: L, after: L) -> Tool | None:
        """The tool to turn to after an undo or a redo, if the change is not in view with every tool."""
        return None

    def try_out(self, level: L, tool: Tool) -> TryOut:
        return TryOut(level)

    def settings(self, level: L) -> list[tuple[Option, Value]]:
        return [(option, getattr(level, option.name)) for option in level.options() if option.visible]

    def with_setting(self, level: L, name: str, value: Value) -> L:
        return replace(level, **{name: value})

    def fault(self, level: L) -> Problem | None:
        """Why the level cannot be played, if it cannot."""
        try:
            level.start()
        except BadInput as error:
            return Problem(sentence(error))
        return None
