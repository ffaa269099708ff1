from types import SimpleNamespace

import pytest

from game.animal_soccer import GAME
from tests.support.animal_positions import before_roll
from tests.support.deeds import deeds


def seen(state, moves, side=0):
    return deeds(GAME, state, moves.split(), side)


def test_a_long_shot_counts_its_squares():
    assert seen(before_roll("h27", "h26"), "roll:6 kick:n") == {"goals": 1, "long-shot": 6}


def test_a_lofted_goal():
    state = before_roll("h27", "h26", red="h29 a1", shots="lofted")
    assert seen(state, "roll:8 kick:n")["lofted-goal"] == 1


def test_an_own_goal_is_nobodys_feat():
    state = before_roll("h2", "h3")
    assert seen(state, "roll:4 kick:s") == seen(state, "roll:4 kick:s", side=1) == {}


def test_a_tackle():
    state = before_roll("h16", "h15", red="h17 a1")
    assert seen(state, "roll:1", side=1) == {"steals": 1, "tackles": 1}


def test_a_double_pass_and_a_dribble():
    state = before_roll("h16", "h15 g18 k19").play("roll:4")
    double = next(move for move in state.moves() if move.startswith("pass"))
    assert seen(state, double) == {"passes": 1, "double-passes": 1}
    assert seen(before_roll("h16", "h15"), "roll:2 dribble:h15-h17") == {"dribbles": 1}


def test_passes_in_a_row_lead_to_a_team_goal():
    state, two = before_roll("h22", "h21 g25 g28"), "roll:3 kick:n done done roll:3 kick:n"
    assert seen(state, two) == {"passes": 2}
    assert seen(state, f"{two} done done roll:5 kick:n")["team-goal"] == 2


def test_a_goal_from_a_rebound():
    state = before_roll("f30", "f29")
    assert seen(state, "roll:2 kick:n")["rebound"] == 1
    assert seen(state, "roll:2 kick:n done done roll:4 kick:ne")["rebound-goal"] == 1


def test_a_goal_on_the_line():
    state = before_roll("h30", "h29 g31", red="a1 b1")
    assert seen(state, "roll:2 kick:n done") == {"goals": 1, "line-goal": 1}


@pytest.mark.parametrize(
    ("scores", "feats"),
    [
        ([(0, 0), (1, 0)], {"margin": 1, "clean-sheet": 1}),
        ([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2)], {"margin": 1, "comeback": 2}),
        ([(0, 0)], {}),
        ([(0, 0), (0, 1)], {}),
    ],
)
def test_a_win_is_judged_by_its_scores(scores, feats):
    states = [SimpleNamespace(score=score) for score in scores]
    assert {deed.kind.key: deed.size for deed in GAME.deeds_of_win(states, 0)} == feats
