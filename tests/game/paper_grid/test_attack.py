from random import Random

import pytest

from game import new_game
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.learning.solver import Solver
from game.paper_grid import GAME
from game.paper_grid.cpu.break_ins import break_ins
from game.paper_grid.messages import Ending
from tests.support.grid_positions import play, position

pytestmark = pytest.mark.usefixtures("steady_clock")
strong_levels = pytest.mark.parametrize("cpu", ["normal", "hard"])

GUARDED = "B *b . . . <a"
CONTESTED_LANE = """
poor
-  -  vb - -
B  x  .  . .
-  -  -  - ^a
Pa Pa Pa - -
-  -  -  Pb Pb
"""
JAMMED = """
poor
-  -  Ib .  .  .
B  .  .  .  <a .
-  -  -  -  -  ^a
Pa Pa Pa -  Pb Pb
"""
TO_A_WIN_IN_TWO = """
plant@a1 plant@k11 north@f1 plant@j11 north@f9 bomb@f11 plant@b1 south@h11 double-ew@f6 west@h10 plant@c1
sacrifice@h11 bomb@f10 sacrifice@f11 plant@d1 bomb@g10
"""


def turn(cpu, state, seed=1):
    return " ".join(take_turn(GAME, state, cpu, Deadline(0.1), Random(seed)))


def attack(cpu, state, turns):
    """Blue's moves against Normal, and the outcome after so many turns."""
    moves = []
    while not state.outcome and len(moves) < turns:
        moves.append(turn(cpu, state))
        state = play(state, moves[-1])
        if not state.outcome:
            state = play(state, turn("normal", state))
    return moves, state.outcome


@pytest.mark.parametrize(
    ("diagram", "turns"),
    [
        ("B . . <a", 1),
        ("B x x . <a", 1),
        ("B ^a . <a", 2),
        ("B ^b x <a", 2),
        (GUARDED, 3),
        ("B *b ^b x <a", 3),
        ("B . . .\n- - - ^a", 2),
        ("B . . .\n- - - .\n- >a . .", 3),
        ("B x . x <a", None),
    ],
)
def test_the_turns_of_an_undefended_break_in(diagram, turns):
    assert next((way.turns for way in break_ins(position(diagram).field, 0)), None) == turns


@strong_levels
def test_a_guarding_bomb_is_burnt_and_then_the_flag(cpu):
    moves, outcome = attack(cpu, position(GUARDED), 3)
    assert moves[1:] == ["ignite@c1", "ignite@b1"] and outcome.code is Ending.BURNT


@strong_levels
def test_with_no_power_for_a_bomb_a_piece_is_given_up_and_ignited(cpu):
    state = position("poor\nB . . <a\n- - - -\nPa - Pb Pb")
    assert attack(cpu, state, 3)[0][1:] == ["sacrifice@b3", "ignite@b3"]


@strong_levels
def test_a_beam_keeps_a_contested_lane_open(cpu):
    moves, outcome = attack(cpu, position(CONTESTED_LANE), 2)
    assert moves == ["scrambler-ew@e4", "ignite@b4"] and outcome.winner == 0


@strong_levels
def test_a_scrambler_lifts_the_beam_that_shields_the_flag(cpu):
    moves, outcome = attack(cpu, position(JAMMED), 2)
    assert moves == ["scrambler-ew@f4", "bomb@b3"] and outcome.winner == 0


@strong_levels
def test_a_forced_win_is_taken(cpu):
    state = play(new_game("paper-grid", "generate", size=11, blocks=14, seed=83), TO_A_WIN_IN_TWO)
    assert Solver(GAME, state, (), Deadline(5)).wins(play(state, turn(cpu, state)), 1)


def test_easy_makes_for_the_flag_but_not_every_time():
    state = position(GUARDED)
    assert 5 < sum(turn("easy", state, seed).endswith("@c1") for seed in range(20)) < 20
