import pytest
from msgspec.structs import replace

from game.match.feats import best_counts, feats_of
from game.paper_soccer import GAME
from game.paper_soccer.events import Lift, PenaltyCause, PenaltyDue
from tests.support.deeds import deeds, states_after
from tests.support.matches import match_of
from tests.support.soccer_positions import drawn, game_until, real_games


def test_a_chain_counts_once_its_turn_is_over():
    start = drawn(ball=(3, 0), lines=[[[3, 1], [3, 2]]])
    assert deeds(GAME, start, "17") == {}
    assert deeds(GAME, start, "170") == {"chain": 2, "walls": 1, "run": 3}


def test_a_goal_off_the_post():
    assert deeds(GAME, drawn(ball=(0, 4)), "17") == {
        "chain": 1, "walls": 1, "run": 2, "goals": 1, "long-goal": 1, "post": 1,
    }  # fmt: skip
    assert "post" not in deeds(GAME, drawn(ball=(0, 5)), "1")


@pytest.mark.parametrize(("row", "own_half"), [(-1, True), (0, False)])
def test_a_goal_from_ones_own_half(row, own_half):
    rungs = [[[0, y], [1, y]] for y in range(row + 1, 5)] + [[[0, 5], [1, 4]]]
    seen = deeds(GAME, drawn(ball=(0, row), lines=rungs), "0" * (6 - row))
    assert (seen["long-goal"], "own-half" in seen) == (5 - row, own_half)


def test_an_own_goal_is_nobodys_feat_unless_it_was_forced():
    start = drawn(ball=(0, -4))
    assert deeds(GAME, start, "35") == deeds(GAME, start, "35", side=1) == {}


def test_a_dead_end_is_a_trap_only_if_there_was_no_other_way():
    assert deeds(GAME, drawn(ball=(3, 4)), "1", side=1) == {}
    spokes = [[[3, 4], end] for end in ([3, 5], [4, 4], [4, 3], [3, 3], [2, 3], [2, 4], [2, 5])]
    trapped = drawn(ball=(3, 4), lines=spokes)
    assert deeds(GAME, trapped, "1", side=1) == {"trap": 1}
    assert [deed.kind.key for deed in GAME.deeds_of_win([trapped], 1)] == ["trap"]  # by resignation


@pytest.mark.parametrize(("ball", "close"), [((1, -4), True), ((2, -4), False), ((0, -3), False)])
def test_a_close_shave(ball, close):
    states = [drawn(ball=ball), *states_after(drawn(ball=(0, 5)), "0")]
    assert [deed.kind.key for deed in GAME.deeds_of_win(states, 0)] == ["close-shave"] * close


def test_a_penalty_is_earned_by_a_trap_and_can_score():
    states = game_until(lambda state: PenaltyDue(0, PenaltyCause.NO_TURN) in state.events, "three-step")
    assert ("penalties", 0) in [(deed.kind.key, deed.side) for deed in GAME.deeds_of_move(states)]
    due = replace(states[-1], ball=states[-1].pitch.point((0, 10)), events=())
    assert deeds(GAME, due, ["p0"]).items() >= {"penalty-goal": 1, "long-goal": 4}.items()


def test_a_lift_belongs_to_whoever_ran_into_the_dead_end():
    states = game_until(lambda state: any(isinstance(event, Lift) for event in state.events), "xr")
    assert ("lifts", states[-2].player) in [(deed.kind.key, deed.side) for deed in GAME.deeds_of_move(states)]


def test_a_single_goal_is_no_clean_sheet():
    match = match_of(moves="000000")
    assert match.outcome.winner == 0 and not best_counts(match, 0)["clean-sheet"]


def test_the_chains_of_real_games_are_their_turns_less_the_last_step():
    for turns in real_games()[:60]:
        match = match_of(moves="".join(turns))
        chains = [(feat.side, feat.count) for feat in feats_of(match) if feat.kind.key == "chain"]
        written = [(number % 2, len(turn) - 1) for number, turn in enumerate(turns[:-1]) if len(turn) > 1]
        assert chains[: len(written)] == written
