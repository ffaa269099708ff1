"""The review and Try again. Stepping Stones is solved, so there every claim has a known answer."""

import pickle
from dataclasses import replace

import pytest

from game.core.cpu_levels import MASTER
from game.core.deadline import Deadline
from game.core.reasons import CommonReason
from game.core.state import CHANCE, IllegalMove
from game.cpu.judging import Verdict, judge
from game.cpu.retry import Retry, Status, is_about_as_good
from game.cpu.review import Kind, Review, TurningPoint
from game.paper_soccer import master
from tests.support import fourth_game
from tests.support.matches import match_of, random_match


@pytest.fixture
def stones():
    """Makes a match from 11 stones. Whoever leaves a multiple of three is winning."""
    fourth_game.register()
    yield lambda moves, *seats: match_of("brook", seats, moves, fourth_game.KEY, stones=11)
    fourth_game.unregister()


def answer(job):
    return pickle.loads(pickle.dumps(job.run(Deadline(job.seconds))))


def reviewed(match, cpu="hard"):
    review = Review(match, cpu)
    while review.job:
        review.take(answer(review.job))
    return review


def found(review):
    return [(point.turn, point.kind, point.side) for point in review.points]


def test_the_persons_turns_come_before_the_cpus(stones):
    review = reviewed(stones("2112212", "human", "hard"))
    assert found(review) == [(2, Kind.MISTAKE, 0), (4, Kind.BEST_TURN, 0), (3, Kind.MISTAKE, 1)]
    assert [review.is_own(point) for point in review.points] == [True, True, False]


def test_two_people_are_both_reviewed_and_both_praised(stones):
    review = reviewed(stones("21122111", "human", "human"))
    assert {(kind, side) for _, kind, side in found(review)} == {
        (kind, side) for kind in (Kind.MISTAKE, Kind.BEST_TURN) for side in (0, 1)
    }
    assert all(map(review.is_own, review.points))


@pytest.mark.parametrize("moves", ["2111", "2112", "211"])
def test_the_reply_punishes_even_if_the_one_played_did_not(stones, moves):
    point = reviewed(stones(moves, "human", "hard")).points[0]
    assert (point.turn, point.better, point.best, point.verdict) == (2, ("2",), 1, Verdict(-1, ("1",)))


def test_a_faultless_win_gets_only_praise_and_a_hopeless_match_none(stones):
    assert found(reviewed(stones("2121212", "human", "hard"))) == [(6, Kind.BEST_TURN, 0)]
    assert not found(reviewed(stones("2121212", "hard", "human")))


def test_neither_a_hinted_turn_nor_one_that_gains_nothing_is_praised(stones):
    match = stones("2121212", "human", "hard")
    match.hinted = frozenset({6})
    assert not found(reviewed(match))


def test_a_try_is_refuted_and_then_accepted_and_the_match_stays(stones):
    review = reviewed(match := stones("2111", "human", "hard"))
    retry = Retry(review, review.points[0])
    with pytest.raises(IllegalMove):
        retry.play(["3"])
    retry.play(["1"])
    assert (retry.status, retry.same_as_played, retry.match.moves) == (Status.REFUTED, True, list("2111"))
    retry.begin()
    retry.play(["2"])
    assert (retry.status, retry.match.moves) == (Status.ACCEPTED, list("212"))
    assert match.moves == list("2111") and not match.aided


@pytest.mark.parametrize(
    ("played", "tried", "good"), [(-1, 0.9, True), (-1, 0.35, True), (-1, 0.25, False), (0.25, 0.35, False)]
)
def test_about_as_good_is_near_the_best_and_well_above_what_was_played(played, tried, good):
    point = TurningPoint(0, Kind.MISTAKE, 0, best=0.5, verdict=Verdict(played))
    assert is_about_as_good(match_of().game, point, Verdict(tried)) == good


def test_a_turn_that_was_left_half_played_is_not_judged():
    match = match_of(moves="025")
    match.resign(0)
    assert all(point.turn != 2 for point in reviewed(match).points)


def test_with_a_die_the_reply_begins_with_a_throw_and_is_a_whole_turn():
    match = random_match("animal-soccer", 60)
    state = next(state for state in match.states if state.player == CHANCE)
    other = match.game.side_due(state)
    throw, *turn = judge(match.game, state, 1 - other, "hard", Deadline(0.1)).reply
    state = state.play(throw)
    for move in turn:
        assert state.player == other
        state = state.play(move)
    assert turn and state.player != other


@pytest.mark.parametrize(
    "routine", [{"is_routine": lambda state: True}, {"routine_reasons": (CommonReason.PREFERRED,)}]
)
def test_a_routine_turn_is_not_praised(stones, routine):
    match = stones("2121212", "human", "hard")
    match.game = replace(match.game, **routine)
    assert not found(reviewed(match))


@pytest.mark.master
@pytest.mark.skipif(not master.installed(), reason="needs numba")
def test_master_finds_the_win_that_was_missed_and_leaves_its_cache_warm():
    master.player()
    match = match_of(seats=("human", "hard"), moves="02560100032")
    review = reviewed(match, MASTER)
    missed = next(point for point in review.points if point.turn == 8)
    assert (review.cpu, missed.kind, missed.best) == (MASTER, Kind.MISTAKE, 1)
    assert match.game.play_chosen(review.before(8), missed.better).outcome.winner == 0
    assert match.game.master.is_cached()
