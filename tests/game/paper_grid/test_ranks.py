"""The eight ranks. Their strength and style over many games are measured by benchmarks/ranks.py."""

from math import inf
from random import Random

import pytest

from game import new_game
from game.core.cpu_levels import RANKS
from game.core.deadline import Deadline
from game.core.search import WIN
from game.cpu.players import take_turn
from game.paper_grid import GAME
from game.paper_grid.endgame import ENDGAME
from game.paper_grid.ranks.judgement import features, judge
from game.paper_grid.ranks.lookahead import Lookahead
from game.paper_grid.ranks.style import Style
from game.paper_grid.ranks.weights import WEIGHTS
from tests.support.grid_positions import play, position

OPENING = "plant@g1 plant@c9 plant@c1 plant@g9 north@d1 plant@f9 east@d2 south@e9 north@h2 east@e8"


def opened():
    return play(new_game("paper-grid", "first-strike"), OPENING)


def turn(rank, state, seed=1, seconds=inf):
    return " ".join(take_turn(GAME, state, rank, Deadline(seconds), Random(seed)))


@pytest.mark.parametrize("rank", RANKS)
def test_a_move_and_the_work_for_it_do_not_depend_on_the_speed_of_the_machine(steady_clock, rank):
    results = []
    for step in (2**-30, 2**-12):  # the second is about a quarter of a millisecond for each position
        steady_clock.now, steady_clock.step = 0.0, step
        results.append((turn(rank, opened(), seconds=1), steady_clock.now / step))
    assert results[0] == results[1]


def test_a_short_clock_cuts_a_rank_short(steady_clock):
    assert play(opened(), turn("rank8", opened(), seconds=0.01)).player == 1
    assert steady_clock.now < 0.012


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_takes_a_win_in_one(rank):
    state = position("B . . <a")
    assert play(state, turn(rank, state)).outcome.winner == 0


def test_from_rank_five_on_a_threat_is_always_met_and_rank_one_mostly_overlooks_it():
    state = position("poor\n. . . . -\nA . . <b -\n. ^a . . -\nPa Pa - Pb Pb")
    assert state.threats()

    def met(rank):
        return sum(not play(state, turn(rank, state, seed)).winning_move() for seed in range(10))

    assert met("rank5") == 10 and met("rank1") < 5


def test_the_lookahead_finds_a_win_that_the_likings_are_against():
    state = position("B ^a . <a")
    likings = {move: -(move[0] == "sacrifice") for move in map(state.parse_move, state.moves())}
    assert judge(state) < WIN
    best = Lookahead(state, judge, Deadline(inf).after_work(400)).best_first(likings)[0]
    assert state.write(*best) == "sacrifice@b1"


def test_bold_ranks_like_a_pointer_in_the_other_half_and_careful_ones_a_bomb_at_home():
    state = opened()
    raid, wall = state.parse_move("west@h8"), state.parse_move("bomb@f2")
    bold, careful = Style(state, True), Style(state, False)
    assert bold.liking(raid) > bold.liking(wall) and careful.liking(wall) > 0 > careful.liking(raid)


def test_every_feature_has_a_weight():
    assert len(features(opened())) == len(WEIGHTS)


def test_a_rank_that_has_won_by_the_count_keeps_its_win():
    state, random = opened(), Random(3)
    while (winner := ENDGAME.winner(state)) is None:
        state = play(state, " ".join(take_turn(GAME, state, "rank5", Deadline(inf), random)))
    while not state.outcome:
        assert ENDGAME.winner(state) == winner
        state = play(state, turn("rank5", state))
    assert state.outcome.winner == winner
