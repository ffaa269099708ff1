"""Whole turns, and which CPU levels can play."""

from dataclasses import replace
from random import Random

from game import new_game
from game.core.cpu_levels import MASTER
from game.core.deadline import Deadline
from game.cpu.players import refusal, take_turn
from game.registry import GAMES
from game.storage.levels import load_level


def test_a_refusal_names_the_games_that_have_a_master(monkeypatch):
    level = load_level(GAMES["paper-grid"])
    assert refusal(MASTER, level) == "Master plays only Paper Soccer" and not refusal("hard", level)
    monkeypatch.setitem(
        GAMES, "animal-soccer", replace(GAMES["animal-soccer"], master=GAMES["paper-soccer"].master)
    )
    assert refusal(MASTER, level) == "Master plays only Paper Soccer or Animal Soccer"


def test_on_the_steady_clock_a_search_repeats_itself_and_keeps_to_its_deadline(steady_clock):
    game, state, results = GAMES["paper-soccer"], new_game("paper-soccer").play("0"), []
    for _ in range(2):
        steady_clock.now = 0.0
        results.append((take_turn(game, state, "hard", Deadline(0.05), Random(1)), steady_clock.now))
    assert results[0] == results[1] and 0.04 < steady_clock.now <= 0.05


def test_a_deadline_on_the_steady_clock_passes_after_a_fixed_number_of_readings(steady_clock):
    steady_clock.step = 0.125
    deadline = Deadline(1)
    assert [deadline.passed() for _ in range(8)] == [False] * 7 + [True]
