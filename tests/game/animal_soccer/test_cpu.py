"""The CPU levels and their evaluation."""

from math import inf
from random import Random

import pytest

from game import CHANCE
from game.animal_soccer import GAME
from game.animal_soccer.cpu.evaluation import expected_value, flight_value, square_values
from game.animal_soccer.field import SQUARES, distance
from game.cli.arena import Arena, summary
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.animal_positions import animal_match, before_roll, play, played_out, standing


def turn_of(cpu, state, seed=1):
    return play(state, " ".join(take_turn(GAME, state, cpu, Deadline(inf), Random(seed))))


@pytest.mark.parametrize("options", [{}, {"shots": "lofted", "distance": "up-to", "rolls": 24, "posts": 6}])
def test_the_expected_value_is_the_mean_of_the_best_flights(options):
    checked = 0
    for state in played_out(animal_match(**options), "normal"):
        if state.player == CHANCE and not state.thrower_from:
            lost = -square_values(state.field)[1 - state.attacker][state.ball]
            rolled = [state.play(roll) for roll in state.moves()]
            best = [
                max(
                    (flight_value(one.situation, it) for it in one.flights() if it.verb != "pass"),
                    default=lost,
                )
                for one in rolled
            ]
            assert expected_value(state.situation, double_passes=False) == pytest.approx(sum(best) / 8)
            checked += 1
    assert checked > 20


@pytest.mark.parametrize("cpu", ["easy", "normal", "hard"])
def test_every_level_shoots_when_it_can_score(cpu):
    assert turn_of(cpu, before_roll("h28", "h27 g30 c5").play("roll:6")).score == (1, 0)


@pytest.mark.parametrize("cpu", ["easy", "normal", "hard"])
def test_every_level_lofts_a_shot_over_a_parked_team(cpu):
    state = before_roll("h28", "h27 c5", "g32 h32 i32 j32", shots="lofted", distance="up-to")
    assert expected_value(state.situation) > expected_value(before_roll("h28", "h27 c5", "h32").situation)
    assert turn_of(cpu, state.play("roll:8")).score == (1, 0)


@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_ball_that_may_be_played_short_is_chased(cpu):
    state = play(before_roll("b2", "b1 c1", "b14 h30 i30", distance="up-to"), "roll:5 kick:e1 done")
    assert min(distance(animal, state.ball) for animal in turn_of(cpu, state).teams[1]) == 8


@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_team_mate_is_found_and_runs_are_made(cpu):
    start = before_roll("h10", "h9 l15 c16").play("roll:4")
    state = turn_of(cpu, start)
    assert (state.ball, state.attacker) == (SQUARES["l14"], 0) and standing(state, 0) != standing(start, 0)


def test_hard_stands_in_the_way_of_a_shot():
    state = play(before_roll("h24", "h23 g28 a2", "j31 a30 b9"), "roll:4 kick:n done")
    defended = turn_of("hard", state)
    assert "kick:n" not in defended.play("roll:8").moves()
    assert min(distance(animal, state.ball) for animal in defended.teams[1]) <= 3


@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy"), ("hard", "easy")])
def test_each_level_beats_a_weaker_one(pair, steady_clock):
    seconds = 0.02 if "hard" in pair else 1  # the others stop by themselves
    assert summary(list(Arena("animal-soccer", pair, seconds=seconds).play(4)))["wins"][0] >= 3
