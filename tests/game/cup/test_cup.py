"""The stars of a round, and which rounds are open."""

import pytest

from game.cup.cup import STARS, find_round, stars
from game.cup.progress import Player
from game.cup.rating import Rating
from game.cup.standing import Standing
from game.match.seats import seats_for
from game.records.record import Record
from tests.support.rounds import CHAIN_WIN, PLAIN_WIN, pencil_cup, round_of


def test_the_stars_are_for_the_win_the_unaided_win_and_the_feat():
    assert stars(round_of(1, PLAIN_WIN)) == {"win", "unaided"}
    match = round_of(1, CHAIN_WIN)
    assert stars(match) == set(STARS)
    match.aided |= {0}
    assert stars(match) == {"win", "feat"}


def test_a_round_that_is_lost_or_unfinished_earns_nothing_even_with_its_feat():
    match = round_of(1, CHAIN_WIN[:-1])
    assert not stars(match)
    match.resign(0)
    assert not stars(match)


def test_a_round_outlives_a_save_a_restart_and_a_rematch():
    match = round_of(1, CHAIN_WIN)
    assert stars(Record.decode(Record.of(match).encode().decode()).replay()) == set(STARS)
    assert match.restarted().round == match.round
    rematch = match.rematch()
    rematch.resign(0)  # the person is Red now
    assert stars(rematch) == {"win", "unaided"}


@pytest.mark.parametrize("kinds", [("human", "human"), ("hard", "rank1"), ("human", "rank2")])
def test_other_seats_earn_nothing(kinds):
    match = round_of(1, PLAIN_WIN)
    match.seats = seats_for(kinds)
    assert not stars(match)


def test_playing_on_from_a_replay_earns_nothing():
    match = round_of(1, PLAIN_WIN)
    (copy := match.after(4).played_on(match.seats, 2)).play("0")
    assert copy.outcome.winner == 0 and not stars(copy)


def test_a_round_that_is_gone_is_an_ordinary_match():
    match = round_of(1, PLAIN_WIN)
    for match.round in ("paper-soccer/cup/gone", "paper-soccer/own/gone/bounces", "nothing"):
        assert not find_round(match.round) and not stars(match)


def standing(won=(), rating=None):
    cup = pencil_cup()
    ratings = {cup.game.key: Rating(rating, 5)} if rating else {}
    return Standing.of(cup, Player(stars={cup.rounds[n - 1].key: ["win"] for n in won}, ratings=ratings))


def needed(standing):
    return [standing.needed_for(round) for round in standing.rounds]


def test_two_rounds_may_be_skipped_and_a_rating_opens_more():
    assert needed(standing()) == [0, 0, 0, 1, 2, 3, 4, 5]
    assert needed(standing(won=[3])) == [0, 0, 0, 0, 0, 0, 4, 5]
    assert needed(standing(rating=1700)) == [0, 0, 0, 0, 0, 3, 4, 5]
    assert standing(won=[1, 3]).next_round.opponent == "rank4"


def test_the_final_wins_the_cup_and_leads_to_no_other_round():
    assert not standing(won=range(1, 8)).has_cup and standing(won=[8]).has_cup
    assert find_round(pencil_cup().rounds[-1].key).next_round is None
    assert standing(won=[8]).next_round.opponent == "rank1"  # the first that lacks a star


@pytest.mark.master
def test_master_waits_for_the_winner_of_the_cup():
    assert needed(standing(won=[7], rating=3000))[8:] == [8]
    assert needed(winner := standing(won=[8]))[8:] == [0] and winner.next_round.opponent == "master"
