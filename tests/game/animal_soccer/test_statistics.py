"""Shots, passes and possession, and the flights that a goal's replay shows."""

from itertools import accumulate

import pytest

from game.animal_soccer.statistics import Statistics, build_up, statistics
from tests.support.animal_positions import before_roll


def history(start, moves):
    return list(accumulate(moves.split(), lambda state, move: state.play(move), initial=start))


@pytest.mark.parametrize(
    ("ball", "blue", "moves", "counts"),
    [
        pytest.param("h29", "h28", "roll:8 kick:n", (1, 1, 0), id="a goal"),
        pytest.param("c29", "c28", "roll:8 kick:n", (0, 1, 0), id="wide"),
        pytest.param("f29", "e29 g26", "roll:7 kick:n", (0, 1, 0), id="off the post"),
        pytest.param("h29", "h28", "roll:3 kick:n", (0, 1, 0), id="lost in the goal mouth"),
        pytest.param("g29", "f29 h32", "roll:3 kick:n done", (1, 1, 0), id="scored on the line"),
        pytest.param("c29", "c28", "roll:8 kick:w", (0, 0, 0), id="over the touchline"),
        pytest.param("h3", "g3", "roll:8 kick:s", (0, 0, 0), id="an own goal"),
        pytest.param("f4", "e4 g7", "roll:7 kick:s", (0, 0, 1), id="a pass off their own post"),
        pytest.param("h10", "h9 g15", "roll:4 kick:n", (0, 0, 1), id="a pass"),
        pytest.param("h10", "h9 l11 l7", "roll:5 pass:e3-s2", (0, 0, 1), id="a double pass"),
        pytest.param("h10", "h9", "roll:4 kick:n", (0, 0, 0), id="a loose ball"),
        pytest.param("h10", "h9", "roll:2 dribble:h9-h11", (0, 0, 0), id="a dribble"),
    ],
)
def test_what_counts_as_a_shot_and_as_a_pass(ball, blue, moves, counts):
    assert statistics(history(before_roll(ball, blue, "a20"), moves))[0][:3] == counts


def test_red_shoots_southwards_and_possession_is_the_share_of_the_rolls():
    start = before_roll("h4", "a20", "h5 c5", attacker=0)
    assert [team.possession for team in statistics([start])] == [50, 50]
    states = history(start, "roll:1 roll:4 kick:w done done roll:8 kick:s")
    assert statistics(states) == (Statistics(0, 0, 0, 33), Statistics(0, 1, 1, 67))


def test_the_build_up_is_the_last_pass_and_the_shot_of_one_possession():
    moves = "roll:4 kick:n done done " * 2 + "roll:8 kick:n"
    states = history(before_roll("h20", "h19 g24 g28", "a1"), moves)
    assert build_up(states) == [(states[5], states[6]), (states[9], states[10])]
    states = history(before_roll("h8", "h9", "g4"), "roll:4 kick:s roll:8 kick:s")
    assert build_up(states) == [(states[3], states[4])]
