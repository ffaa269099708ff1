"""The board and the editor view of each registered game."""

from typing import TypeVar, cast

from game.core.game import S
from game.core.level import L, Level
from scenes.boards.animal_soccer.board import AnimalBoard
from scenes.boards.animal_soccer.editor_view import FieldView
from scenes.boards.board import Board
from scenes.boards.editor_view import EditorView
from scenes.boards.paper_grid.board import GridBoard
from scenes.boards.paper_grid.editor_view import MapView
from scenes.boards.paper_soccer.board import SoccerBoard
from scenes.boards.paper_soccer.editor_view import PitchView
from scenes.sound.speaker import Speaker

BOARDS: dict[str, type[Board]] = {}
EDITOR_VIEWS: dict[str, EditorView] = {}

_Edited = TypeVar("_Edited", bound=Level)


def register(key: str, board: type[Board[S, L]], editor_view: EditorView[_Edited]) -> None:
    BOARDS[key], EDITOR_VIEWS[key] = cast(type[Board], board), cast(EditorView, editor_view)


register("animal-soccer", AnimalBoard, FieldView())
register("paper-soccer", SoccerBoard, PitchView())
register("paper-grid", GridBoard, MapView())


def board_for(level: Level, speaker: Speaker) -> Board:
    return BOARDS[level.game](level, speaker)
