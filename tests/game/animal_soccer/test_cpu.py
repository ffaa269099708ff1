"""Seats, undo, the die and the CPU."""

from random import Random

import pytest

from game import CHANCE
from game.animal_soccer import GAME
from game.animal_soccer.cpu.evaluation import outlook, worth
from game.animal_soccer.field import SQUARES, apart
from game.animal_soccer.position import Phase
from game.cli.arena import Arena, summary
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.animal_positions import before_roll, play, standing
from tests.support.matches import match_of


def turn_of(cpu, state, seed=1):
    return play(state, " ".join(take_turn(GAME, state, cpu, Deadline(1), Random(seed))))


def positions(match, cpu="easy"):
    random = Random(1)
    while not match.outcome:
        yield match.state
        if match.state.player == CHANCE:
            match.roll()
        else:
            for move in take_turn(GAME, match.state, cpu, Deadline(1), random):
                match.play(move)


def animals(seats=("human", "human"), **options):
    return match_of("standard", seats, game="animal-soccer", **options)


def test_a_seed_repeats_a_match():
    first, second = animals(), animals()
    assert list(positions(first)) == list(positions(second))
    assert len({move for move in first.moves if move.startswith("roll")}) == 8


def test_a_team_s_seat_changes_each_time_it_gains_the_ball():
    match = animals(("human", "easy", "human", "none"))
    throwers = [match.due for state in positions(match) if state.player == CHANCE]
    spells = [seat for before, seat in zip([None, *throwers], throwers, strict=False) if seat != before]
    assert spells[:6] == [0, 1, 2, 1, 0, 1]
    assert [seat.kind for seat in match.rematch().seats] == ["easy", "human", "none", "human"]
    assert (match.rematch().level.red, match.rematch().level.blue) == ("elephants", "lions")


def test_undo_stays_within_a_roll():
    match = animals()
    state = next(state for state in positions(match) if state.phase is Phase.DEFEND and state.rolls > 3)
    while match.can_undo:
        match.undo()
    assert match.moves[-1] == f"roll:{state.roll}" and match.state.rolls == state.rolls


def test_the_outlook_is_the_mean_of_the_best_flights():
    checked = 0
    for state in positions(animals(), "normal"):
        if state.player == CHANCE and not state.thrower_from:
            rolled = [state.play(roll) for roll in state.moves()]
            if all(one.phase is Phase.PLAY for one in rolled):
                best = [
                    max(worth(one.situation, way) for way in one.flights() if not way.move.startswith("pass"))
                    for one in rolled
                ]
                assert outlook(state.situation, double_passes=False) == pytest.approx(sum(best) / 8)
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("cpu", ["easy", "normal", "hard"])
def test_every_level_shoots_when_it_can_score(cpu):
    assert turn_of(cpu, before_roll("h28", "h27 g30 c5").play("roll:6")).score == (1, 0)


@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_team_mate_is_found_and_runs_are_made(cpu):
    start = before_roll("h10", "h9 l15 c16").play("roll:4")
    state = turn_of(cpu, start)
    assert (state.ball, state.attacker) == (SQUARES["l14"], 0) and standing(state, 0) != standing(start, 0)


def test_hard_stands_in_the_way_of_a_shot():
    state = play(before_roll("h24", "h23 g28 a2", "j31 a30 b9"), "roll:4 kick:n done")
    defended = turn_of("hard", state)
    assert "kick:n" not in defended.play("roll:8").moves()
    assert min(apart(animal, state.ball) for animal in defended.teams[1]) <= 3


@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy"), ("hard", "easy")])
def test_each_level_beats_a_weaker_one(pair):
    seconds = 0.02 if "hard" in pair else 1  # the others stop by themselves, however slow the machine
    assert summary(list(Arena("animal-soccer", pair, seconds=seconds).play(4)))["wins"][0] >= 3
