"""The board and the editor view of each registered game."""

from game.core.level import Level
from scenes.boards.animal_soccer.board import AnimalBoard
from scenes.boards.animal_soccer.editor_view import FieldView
from scenes.boards.board import Board
from scenes.boards.editor_view import EditorView
from scenes.boards.paper_grid.board import GridBoard
from scenes.boards.paper_grid.editor_view import MapView
from scenes.boards.paper_soccer.board import SoccerBoard
from scenes.boards.paper_soccer.editor_view import PitchView
from scenes.sound.speaker import Speaker

BOARDS: dict[str, type[Board]] = {
    "animal-soccer": AnimalBoard,
    "paper-soccer": SoccerBoard,
    "paper-grid": GridBoard,
}


EDITOR_VIEWS: dict[str, EditorView] = {
    "animal-soccer": FieldView(),
    "paper-soccer": PitchView(),
    "paper-grid": MapView(),
}


def board_for(level: Level, speaker: Speaker) -> Board:
    return BOARDS[level.game](level, speaker)
