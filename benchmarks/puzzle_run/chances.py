"""The positions of real games in which the solver proves a win, and whether the player found it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

from benchmarks.rated_games import RatedGame
from game.core.deadline import Deadline, OutOfTime
from game.learning.solver import Solver, Turn
from game.paper_soccer import master
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.level import CLASSIC
from game.registry import find_game

GAME = find_game("paper-soccer")

_MASTER_LINES, _PROMISE = 40, 0.3
_WORK = {1: 3000, 2: 4000, 3: 8000}
"""The most moves that the solver may try, by the length of the win."""


class Chance(NamedTuple):
    moves: Turn
    """The game up to the position."""
    side: int
    rating: int
    turns: int
    solution: Turn
    """A shortest first turn of the win."""
    found: bool
    """Whether the turn that was played wins as soon."""

    @property
    def state(self) -> BounceState:
        return _after(self.moves)

    @property
    def after_solution(self) -> BounceState:
        return _after(self.moves + self.solution)


@lru_cache(maxsize=4)
def _after(moves: Turn) -> BounceState:
    state = CLASSIC.start()
    for move in moves:
        state = state.play(move)
    assert isinstance(state, BounceState)
    return state


def solver_for(state: BounceState, work: int) -> Solver:
    return Solver(GAME, state, (), Deadline(inf).after_work(work))


def chances(game: RatedGame, deep: bool) -> Iterator[Chance]:
    """Every goal in one turn and, if `deep`, the proved wins in two or three that Master sees."""
    moves: Turn = ()
    for state, turn in game.positions():
        lengths: tuple[int, ...] = ()
        if state.routes().finish(goal_only=True):
            lengths = (1,)
        elif deep and master.player().proves_win(state, _MASTER_LINES, _PROMISE):
            lengths = 2, 3
        with suppress(OutOfTime):
            for turns in lengths:
                solver = solver_for(state, _WORK[turns])
                if solution := solver.winning_turn(state, turns):
                    found = solver_for(state, _WORK[turns]).wins(state.follow(turn), turns - 1)
                    yield Chance(moves, state.player, game.ratings[state.player], turns, solution, found)
                    break
        moves += tuple(map(str, turn))
