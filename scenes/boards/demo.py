"""A game that plays itself, as a live picture."""

from random import Random

from pygame import Rect, Surface

from game.core.deadline import Deadline
from game.core.game import Game
from game.core.level import Level
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.match.match import Match
from game.match.seats import seats_for
from game.storage.levels import load_level
from scenes.boards.registry import BOARDS, board_for
from scenes.graphics.redraw import redraw
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker

_CPU = "easy"
_THINKING_SECONDS = 0.003
"""Short enough to spend inside a frame."""


def showcase_level(game: Game) -> Level:
    return load_level(game, BOARDS[game.key].showcase or game.featured_level)


class Demo:
    def __init__(self, game: Game) -> None:
        self._random = Random()
        level = showcase_level(game)
        self._match = Match(level, seats_for([_CPU, _CPU]), self._random.getrandbits(32))
        self.board = board_for(level, Speaker())
        self._turn: list[str] = []
        self._pause = 0.4

    def lay_out(self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float) -> None:
        self.board.lay_out(theme, backdrop, sheet, area, scale)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if not self.board.busy:
            self._pause -= seconds
            if self._pause <= 0 and redraw.attended:
                self._move()

    def _move(self) -> None:
        match = self._match
        if match.outcome:
            self._match = match.rematch()  # the board erases the old game
        elif match.state.player == CHANCE:
            match.roll()
        else:
            deadline = Deadline(_THINKING_SECONDS)
            self._turn = self._turn or take_turn(match.game, match.state, _CPU, deadline, self._random)
            match.play(self._turn.pop(0))
        self.board.follow(self._match.states)
        self._pause = 1.5 if self._match.outcome else 0 if self._turn else 0.25
