"""The eight ranks, and the list of threats that they plan with."""

from math import inf
from random import Random

import pytest

from game import CHANCE
from game.animal_soccer import GAME
from game.animal_soccer.cpu.evaluation import expected_value
from game.animal_soccer.cpu.style import PLAIN
from game.animal_soccer.cpu.threats import Threats
from game.animal_soccer.field import SQUARES, distance, field_of, mask_of, path_towards, shortest_paths
from game.cli.arena import Arena, summary
from game.core.cpu_levels import RANKS
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.animal_positions import animal_match, before_roll, play, played_out

FAMILIES = [
    {"rolls": 30},
    {"shots": "lofted", "distance": "up-to", "rolls": 20, "posts": 8, "goal": 10, "animals": 3},
    {"shots": "lofted", "animals": 11, "rolls": 14},
]


def turn_of(rank, state, seed=1, seconds=inf):
    return take_turn(GAME, state, rank, Deadline(seconds), Random(seed))


def after_turn(rank, state, seed=1):
    return play(state, " ".join(turn_of(rank, state, seed)))


@pytest.mark.parametrize("options", FAMILIES)
def test_the_threats_agree_with_the_expected_value(options):
    states = played_out(animal_match(**options), "rank5")
    situations = [state.situation for state in states if state.player == CHANCE and not state.thrower_from]
    assert len(situations) >= 10
    for situation in situations:
        value = Threats(situation, PLAIN).value(mask_of(situation.defenders))
        assert value == pytest.approx(expected_value(situation))


def test_a_path_towards_a_square_is_the_first_of_the_shortest():
    random, field = Random(1), field_of(4, 2)
    for _ in range(100):
        start, target, *taken = random.sample(sorted(field.squares), 150)
        free, steps = field.mask & ~mask_of([start, *taken]), random.randint(0, 8)
        paths = [(start,), *((start, *path) for path in shortest_paths(start, free, steps).values())]
        best = min(paths, key=lambda path: (distance(path[-1], target), len(path)))
        assert path_towards(start, target, free, steps) == best[1:]


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_shoots_when_it_can_score(rank):
    state = before_roll("h28", "h27 g30 c5").play("roll:6")
    assert all(after_turn(rank, state, seed).score == (1, 0) for seed in range(5))


def test_the_lowest_rank_overlooks_team_mates_but_kicks_upfield():
    state = before_roll("h3", "h2 m7 c30").play("roll:4")
    turns = [turn_of("rank1", state, seed)[0] for seed in range(20)]
    assert "kick:ne" in turns and set(turns) > {"kick:ne"}
    assert not [move for move in turns if move.startswith("kick:s")]


def test_the_top_rank_stands_in_the_way_of_a_shot():
    state = play(before_roll("h24", "h23 g28 a2", "j31 a30 b9"), "roll:4 kick:n done")
    assert "kick:n" not in after_turn("rank8", state).play("roll:8").moves()


def test_a_bold_rank_dribbles_into_range_where_a_careful_one_stays_out_of_it():
    state = before_roll("f24", "f23 c5 c6").play("roll:1")
    bold, careful = ([after_turn(rank, state, seed).ball for seed in range(4)] for rank in ("rank6", "rank7"))
    assert set(bold) == {SQUARES["g25"]} and SQUARES["g25"] not in careful


@pytest.mark.parametrize("options", FAMILIES)
def test_the_top_rank_plays_the_same_within_its_second_and_legally_with_no_time(options, steady_clock):
    states = [state for state in played_out(animal_match(**options), "rank3") if state.player != CHANCE]
    for state in states[:12]:
        assert turn_of("rank8", state, seconds=1) == turn_of("rank8", state)
        assert play(state, " ".join(turn_of("rank8", state, seconds=0))) != state


@pytest.mark.parametrize("pair", [("rank1", "random"), ("rank4", "rank1"), ("rank8", "rank4")])
def test_a_rank_beats_a_much_weaker_player(pair):
    wins = summary(list(Arena("animal-soccer", pair, "quick", seconds=inf).play(6)))["wins"]
    assert wins[0] >= 4
