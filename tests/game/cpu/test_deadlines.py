"""Searches on the largest levels. Time is counted in calls of functions, the same on any machine."""

import sys
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random

import pytest

from game import new_game
from game.core.deadline import Deadline, OutOfTime
from game.cpu.players import take_turn
from game.learning.solver import Solver
from game.paper_grid.field import Field
from game.paper_grid.level import MapLevel
from game.paper_grid.rules import GridState
from game.registry import GAMES
from tests.support.soccer_positions import drawn

SECONDS = 0.05
SECONDS_A_CALL = 4e-7
"""About what a call takes, with the work around it."""


def band():
    lines = [[[-30, y], [30, y]] for y in range(-15, 16) if y]
    return drawn(width=60, height=60, lines=lines, blocked="forbidden")


def large_debt():
    rows = ["o..B" + "." * 22, *["." * 26] * 24, "." * 22 + "A..o"]
    field = MapLevel(game="paper-grid", name="", map="\n".join(rows)).start().field
    layout = field.layout
    for x, y in product(range(26), range(14, 24)):
        kind = (
            "plant" if y == 14 and x < 3 else "scrambler-ns" if x == y else ("quad", "bomb", "north")[x % 3]
        )
        layout = layout.with_piece(0, kind, field.terrain.square(x, y))
    return GridState(Field(field.terrain, layout, True), in_debt=True)


WORST = {
    "maze": ("paper-soccer", lambda: new_game("paper-soccer", Path(__file__).with_name("maze.toml"))),
    "open": ("paper-soccer", lambda: drawn(width=60, height=60, diagonals="bounce").play("0").play("2")),
    "band": ("paper-soccer", band),
    "five steps": ("paper-soccer", lambda: new_game("paper-soccer", "three-step", steps=5)),
    "large debt": ("paper-grid", large_debt),
}


@pytest.fixture
def timed(monkeypatch):
    def run(search):
        calls = 0

        def count(frame, event, argument):
            nonlocal calls
            calls += event.endswith("call")
            assert calls * SECONDS_A_CALL < 1.4 * SECONDS

        monkeypatch.setattr("game.core.deadline.perf_counter", lambda: calls * SECONDS_A_CALL)
        sys.setprofile(count)
        try:
            return search(Deadline(SECONDS))
        finally:
            sys.setprofile(None)

    return run


@pytest.mark.parametrize("cpu", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("key", "make"), WORST.values(), ids=WORST)
def test_a_turn_is_legal_and_in_time(key, make, cpu, timed):
    state = start = make()
    for move in timed(lambda deadline: take_turn(GAMES[key], start, cpu, deadline, Random(1))):
        assert state.player == start.player
        state = state.play(move)
    assert state.outcome or state.player != start.player


def test_the_top_rank_pays_a_large_debt_in_time(timed):
    state = start = large_debt()
    for move in timed(lambda deadline: take_turn(GAMES["paper-grid"], start, "rank8", deadline, Random(1))):
        state = state.play(move)
    assert not state.in_debt


@pytest.mark.parametrize(("key", "make"), WORST.values(), ids=WORST)
def test_the_review_and_the_solver_are_in_time(key, make, timed):
    game, state = GAMES[key], make()
    assert -1 <= timed(lambda deadline: game.evaluate(state, deadline)) <= 1
    with suppress(OutOfTime):
        timed(lambda deadline: Solver(game, state, (), deadline).winning_turn(state, 3))
