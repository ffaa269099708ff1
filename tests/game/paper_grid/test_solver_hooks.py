"""The shared solver on Paper Grid."""

from math import inf
from random import Random

import pytest

from game import new_game
from game.core.deadline import Deadline
from game.learning.attempt import Attempt
from game.learning.course import course
from game.learning.solver import Solver
from game.paper_grid import GAME
from game.paper_grid.level import MapLevel
from game.storage.levels import shipped


def solver_at(state):
    return Solver(GAME, state, (), Deadline(inf))


def wins_next_turn(state, side):
    """By trying every move, with none of the hooks."""
    if state.outcome:
        return state.outcome.winner == side
    afters = map(state.play, state.moves())
    if state.player == side and not state.in_debt:
        return any(after.outcome and after.outcome.winner == side for after in afters)
    return (any if state.player == side else all)(wins_next_turn(after, side) for after in afters)


def test_the_solver_agrees_with_trying_every_move():
    verdicts = set()
    for puzzle in [one for one in course(GAME, "puzzle").exercises if one.steps[0].turns == 2][:3]:
        state = Attempt(puzzle).match.state
        for move in [puzzle.steps[0].solution, *Random(1).sample(state.moves(), 8)]:
            after = state.play(move)
            verdicts.add((solver_at(state).wins(after, 1), wins_next_turn(after, state.player)))
    assert verdicts == {(True, True), (False, False)}


def test_the_solver_finds_a_forced_win_and_no_sooner():
    state = MapLevel(game=GAME.key, name="", map="o.B##\n.....\n.....\n.....\n#.A.o").start()
    assert not solver_at(state).wins(state, 4)
    assert solver_at(state).wins(state, 5)


@pytest.mark.parametrize("name", [name for name in shipped(GAME) if name != "continent"])
def test_no_shipped_map_is_won_by_force_in_four_turns(name):
    """benchmarks/balance.py looks further, and at the largest map."""
    state = new_game("paper-grid", name)
    assert not solver_at(state).wins(state, 4)
