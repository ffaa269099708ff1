"""One board for each game: it draws a state, animates its events, and turns actions into moves."""

from game.definition import Level
from scenes.boards.animals.board import AnimalBoard
from scenes.boards.animals.easel import FieldEasel
from scenes.boards.board import Board
from scenes.boards.easel import Easel
from scenes.boards.grid.board import GridBoard
from scenes.boards.grid.easel import MapEasel
from scenes.boards.soccer.board import SoccerBoard
from scenes.boards.soccer.easel import PitchEasel
from scenes.sound.speaker import Speaker

BOARDS: dict[str, type[Board]] = {
    "animal-soccer": AnimalBoard,
    "paper-soccer": SoccerBoard,
    "paper-grid": GridBoard,
}


EASELS: dict[str, Easel] = {
    "animal-soccer": FieldEasel(),
    "paper-soccer": PitchEasel(),
    "paper-grid": MapEasel(),
}


def board_for(level: Level, speaker: Speaker) -> Board:
    return BOARDS[level.game](level, speaker)
