"""A position for each of the bounce rules, and for pitches of other shapes."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game import IllegalMove
from game.paper_soccer.events import Blocked, Goal, Restart
from game.paper_soccer.preview import Effect, previews
from tests.support.soccer_positions import after, drawn, play, spot, state_where, turn_endings

TO_THE_CORNER = "0111"  # to (3, 4), with Blue to move; 1 is then the corner


def test_a_step_to_a_fresh_point_ends_the_turn():
    assert (after("1").player, spot(after("1"))) == (1, (1, 1))


def test_a_line_bounces():
    assert after("025").player == after("02").player


def test_the_outline_bounces_and_cannot_be_followed_or_left():
    state = after("2222")
    assert state.player == after("222").player
    assert state.moves() == ["5", "7"]
    for move in "0124":
        with pytest.raises(IllegalMove, match="outline"):
            state.play(move)


def test_a_line_is_not_drawn_twice():
    with pytest.raises(IllegalMove, match="already drawn"):
        after("04")


def test_a_goal_has_an_open_mouth_and_closed_sides():
    assert after("00000").moves() == ["0", "1", "2", "3", "5", "6", "7"]
    assert after("00001").moves() == ["3", "4", "6", "7"]


@pytest.mark.parametrize("last", "701")
def test_the_back_of_a_goal_scores_whoever_moves_and_its_corners_too(last):
    state = after("00000" + last)
    assert (state.outcome.winner, state.score) == (0, (1, 0))
    assert state.outcome.reason == "Red scored an own goal."


def test_red_scores_in_the_south():
    state = after("444444")
    assert (state.outcome.winner, state.outcome.reason, state.score) == (1, "Red scored.", (0, 1))


@pytest.mark.parametrize(("blocked", "winner"), [("loss", 1), ("draw", None)])
def test_a_dead_end(blocked, winner):
    assert after(TO_THE_CORNER + "1", blocked=blocked).outcome.winner == winner


def test_forbidden_refuses_dead_ends_and_own_goals():
    with pytest.raises(IllegalMove, match="dead end"):
        after(TO_THE_CORNER + "1", blocked="forbidden")
    with pytest.raises(IllegalMove, match="Own goals"):
        after("000000", blocked="forbidden")


def test_forbidden_looks_through_bounces():
    pocket = {"ball": (4, 3), "lines": [[[3, 3], [3, 5]], [[2, 5], [3, 4], [2, 3]], [[2, 4], [4, 4]]]}
    assert "7" in drawn(**pocket).moves()
    assert "7" not in drawn(**pocket, blocked="forbidden").moves()
    assert previews(drawn(**pocket))[7].effect is Effect.NO_WAY_OUT


def test_forbidden_draws_when_there_is_no_turn():
    state = state_where(
        lambda s: s.outcome and s.outcome.winner is None, width=2, height=4, blocked="forbidden"
    )
    loose = replace(state, blocked="loss", outcome=None)
    assert "no turn" in state.outcome.reason
    assert all(end.outcome and end.outcome.winner != loose.player for end in turn_endings(loose))


def test_diagonals():
    assert after("163").player != after("16").player
    assert after("163", diagonals="bounce").player == after("16").player
    with pytest.raises(IllegalMove, match="may not cross"):
        after("163", diagonals="texas")


def test_after_a_goal_the_side_that_conceded_restarts_and_the_lines_stay():
    state = after("444444", restart=True)
    assert (state.outcome, state.score, state.player, spot(state)) == (None, (0, 1), 0, (0, 0))
    assert state.events[1:] == (Goal(1, own=False), Restart(0))
    assert "4" not in state.moves()


def test_after_an_own_goal_its_scorer_restarts():
    state = after("000000", restart=True)
    assert (state.score, state.player) == ((1, 0), 1)


@pytest.mark.parametrize("blocked", ["loss", "draw"])
def test_after_a_block_the_other_player_restarts_and_nobody_scores(blocked):
    state = after(TO_THE_CORNER + "1", restart=True, blocked=blocked)
    assert (state.outcome, state.score, state.player, spot(state)) == (None, (0, 0), 1, (0, 0))
    assert state.events[1:] == (Blocked(0), Restart(1))


@pytest.mark.parametrize(("score", "winner"), [((1, 0), 0), ((0, 1), 1), ((1, 1), None)])
def test_with_no_move_from_the_centre_most_goals_wins(score, winner):
    state = state_where(lambda s: s.outcome and s.score == score, width=4, height=4, restart=True)
    assert (state.outcome.winner, state.free[state.pitch.centre]) == (winner, 0)


@pytest.mark.parametrize(("diagonals", "restart"), list(product(["cross", "bounce", "texas"], [False, True])))
def test_forbidden_agrees_with_listing_every_turn(diagonals, restart):
    def ends_well(end, mover):
        event = end.events[1] if len(end.events) > 1 else None
        return event != Blocked(mover) and event != Goal(1 - mover, own=True)

    for seed in range(60):
        random = Random(seed)
        state = after("", width=4, height=4, blocked="forbidden", diagonals=diagonals, restart=restart)
        while not state.outcome:
            loose, legal = replace(state, blocked="loss"), []
            for move in loose.moves():
                step = loose.play(move)
                goes_on = step.player == loose.player and len(step.events) == 1
                if any(ends_well(end, state.player) for end in (turn_endings(step) if goes_on else [step])):
                    legal.append(move)
            assert state.moves() == legal != []
            state = state.play(random.choice(legal))


def test_sizes_are_options():
    state = after("0" * 4, width=12, height=6, goal=6)
    assert state.outcome.winner == 0
    assert after("1121", width=12, height=6, goal=6).moves() == ["3", "4"]
    assert after("1111", width=12, height=6, goal=8).outcome.winner == 0


def test_a_level_s_lines_act_as_drawn_lines():
    assert after("", "halfway").moves() == ["0", "1", "3", "4", "5", "7"]
    assert after("03", "halfway").player == 1


def test_a_cut_corner_is_outline():
    state = drawn((3, 4), corners=2)
    assert state.moves() == ["4", "5", "6"]
    assert play(drawn((2, 3), corners=2), "1").player == 0


def test_a_hole_bounces_and_cannot_be_entered():
    state = play(drawn(holes=[[[1, 1], [2, 1], [2, 2], [1, 2]]]), "1")
    assert (state.player, state.moves()) == (0, ["3", "4", "6", "7"])


def test_moved_goals():
    assert play(drawn((3, 4), north_goal=3), "00").outcome.winner == 0
    assert "0" not in play(drawn((0, 4), north_goal=3), "0").moves()


def test_previews_name_what_a_step_does():
    assert previews(after(TO_THE_CORNER))[1].effect is Effect.DEAD_END
    assert previews(after(TO_THE_CORNER))[2].effect is Effect.BOUNCE
    assert previews(after("00000"))[0].effect is Effect.OWN_GOAL
    assert previews(after("44444"))[4].effect is Effect.GOAL
