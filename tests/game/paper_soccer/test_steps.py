"""A position for each of the three-step and xrSoccer rules."""

import pytest
from msgspec.structs import replace

from game import IllegalMove, new_game
from game.paper_soccer.events import Lift, PenaltyCause, PenaltyDue
from game.paper_soccer.level import read_level
from tests.support.soccer_positions import after, drawn, play, spot


def three(ball=(0, 0), **table):
    return drawn(ball, rules="three-step", **table)


def penalty(ball=(0, 0), **table):
    return replace(three(ball, **table), steps_left=0)


def xr(ball=(0, 0), **table):
    return drawn(ball, rules="xr", **table)


def star(x, y, without=()):
    """Every line that leaves a point, but for those to the spots in `without`."""
    ends = [(x + east, y + north) for east in (-1, 0, 1) for north in (-1, 0, 1) if east or north]
    return [[[x, y], list(end)] for end in ends if end not in without]


@pytest.mark.parametrize(("level", "steps"), [("three-step", 3), ("four-step", 4), ("xr", 3)])
def test_a_turn_is_so_many_steps(level, steps):
    assert [after("2" * count, level).player for count in range(steps + 1)] == [0] * steps + [1]


def test_no_step_touches_a_line_or_the_outline_or_crosses_a_diagonal():
    with pytest.raises(IllegalMove, match="touch"):
        after("025", "three-step")
    with pytest.raises(IllegalMove, match="cross"):
        after("163", "three-step")
    with pytest.raises(IllegalMove, match="outline"):
        three((9, 0)).play("2")


def test_entering_a_goal_ends_the_game_in_mid_turn():
    assert play(three((0, 13)), "00").outcome.winner == 0
    assert play(three((2, -14)), "3").outcome.winner == 1


def test_a_step_must_leave_room_to_finish_the_turn():
    lane = three((9, 11), lines=[[[8, 10], [8, 14]]])
    assert lane.moves() == ["4"]
    with pytest.raises(IllegalMove, match="no room"):
        lane.play("0")
    assert replace(lane, steps_left=2).moves() == ["0", "4"]


def test_leaving_no_turn_wins_a_penalty():
    state = play(three((9, 9), lines=[[[8, 8], [8, 14]]]), "000")
    assert (state.player, state.events[-1]) == (0, PenaltyDue(0, PenaltyCause.NO_TURN))
    assert state.moves() == ["p4", "p5", "p6"]
    with pytest.raises(IllegalMove, match="p0 to p7"):
        state.play("4")


def test_a_penalty_crosses_and_follows_lines_and_then_the_opponent_moves():
    state = penalty(lines=[[[0, 1], [0, 3]], [[-1, 4], [1, 4]]]).play("p0")
    assert (spot(state), state.player, state.steps_left) == ((0, 6), 1, 3)
    assert "4" not in state.moves()


def test_a_penalty_may_touch_the_outline_but_not_follow_it_or_leave():
    assert "p2" in penalty((4, 0)).moves()
    assert "p2" not in penalty((5, 0)).moves()
    assert penalty((10, 0)).moves() == ["p5", "p6", "p7"]


def test_a_penalty_stops_in_a_goal_and_may_clip_the_post():
    assert (spot(state := penalty((0, 12)).play("p0")), state.outcome.winner) == ((0, 15), 0)
    assert penalty((5, 12)).play("p7").outcome.winner == 0
    assert "p0" not in penalty((3, 12)).moves()
    assert penalty((0, -12)).play("p4").outcome.winner == 1


@pytest.mark.parametrize(
    ("ball", "lines", "cause"),
    [
        ((4, 0), [], PenaltyCause.ON_A_LINE),
        ((0, 0), [[[6, -1], [6, 1]]], PenaltyCause.ON_A_LINE),
        ((0, 0), [[[5, 1], [7, 1], [7, -1], [5, -1]]], PenaltyCause.NO_ROOM),
    ],
)
def test_a_penalty_that_does_not_free_the_ball_is_taken_again(ball, lines, cause):
    state = penalty(ball, lines=lines).play("p2")
    assert (state.player, state.events[-1]) == (0, PenaltyDue(0, cause))


def test_penalties_pass_over_after_six_and_draw_after_thirty_six():
    state, takers = penalty((4, 0), lines=[[[4, 0], [4, 1]]]), []
    while not state.outcome:
        takers.append(state.player)
        state = state.play("p2" if len(takers) % 2 else "p6")
    assert takers == ([0] * 6 + [1] * 6) * 3
    assert state.outcome.winner is None


def test_a_pitch_is_at_least_twice_the_penalty():
    with pytest.raises(ValueError, match="12 or more"):
        new_game("paper-soccer", "three-step", width=10)


def test_xr_steps_touch_and_cross_lines_without_bouncing():
    assert after("025", "xr").player == after("163", "xr").player == 1
    with pytest.raises(IllegalMove, match="already drawn"):
        after("04", "xr")


def test_xr_keeps_off_the_outline_and_the_posts():
    assert xr((6, 0)).moves() == ["0", "4", "5", "6", "7"]
    assert xr((0, 10)).moves() == ["0", "1", "3", "4", "5", "7"]


@pytest.mark.parametrize(
    ("start", "move", "spent", "lifted_to"),
    [
        ((2, 3), "2", [], (4, 3)),  # on along the last step
        ((2, 2), "1", [], (3, 4)),  # north before east
        ((3, 2), "0", [(3, 4)], (2, 3)),  # then west
    ],
)
def test_a_ball_with_no_step_is_lifted(start, move, spent, lifted_to):
    lines = star(3, 3, without=[start]) + [line for x, y in spent for line in star(x, y)]
    state = xr(start, lines=lines).play(move)
    assert isinstance(state.events[-1], Lift)
    assert (spot(state), state.player, state.steps_left) == (lifted_to, 0, 2)


def test_after_an_xr_goal_the_side_that_conceded_starts_a_new_turn():
    state = play(xr((0, 9)), "00")
    assert (state.score, state.player, state.steps_left, spot(state)) == ((1, 0), 1, 3, (0, 0))
    assert "0" not in replace(state, ball=state.pitch.point((0, 10))).moves()


def test_a_spent_centre_spot_lifts_the_restart():
    state = play(xr((1, 0), lines=star(0, 0, without=[(1, 0)])), "6")
    state = replace(state, ball=state.pitch.point((0, 10))).play("0")
    assert spot(state) == (0, 1)


def test_xr_ends_when_one_goal_has_no_line_left():
    state = xr()
    for move in "701":
        assert not state.outcome
        state = replace(state, ball=state.pitch.point((0, 10))).play(move)
    assert (state.outcome.winner, state.score) == (0, (3, 0))


@pytest.mark.parametrize("scorer", [0, 1])
def test_xr_with_goals_ends_when_a_side_has_that_many_whoever_moved_the_ball(scorer):
    ball, move = ((0, 10), "0") if scorer == 0 else ((0, -10), "4")
    assert xr(ball, goals=1).play(move).outcome.winner == scorer
    assert xr(ball, goals=2).play(move).outcome is None
    state = replace(xr(ball, goals=2), score=(1, 1)).play(move)
    assert state.outcome.winner == scorer and "first to 2 goals" in state.outcome.reason


def test_xr_without_goals_is_written_as_the_first_release_reads_it():
    level = read_level({"game": "paper-soccer", "name": "", "rules": "xr"})
    assert "goals" not in level.table() and not level.new_rules
    short = level.with_options({"goals": "2"})
    assert read_level(short.table()) == short and short.new_rules == ["goals"]
