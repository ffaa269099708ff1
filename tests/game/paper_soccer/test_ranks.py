import subprocess
import sys
from math import inf
from random import Random
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks import train_imitation
from benchmarks.imitation import band
from benchmarks.rated_games import ARCHIVE, RatedGame, read_games
from game.core.cpu_levels import RANKS
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.paper_soccer import GAME
from game.paper_soccer.cpu.imitator import candidates, chances
from game.paper_soccer.cpu.profiles import PEOPLE
from game.paper_soccer.imitation.network import SHIPPED, Policy
from game.paper_soccer.imitation.turns import likely_turns
from game.storage.files import INSTALL_DIR
from tests.support.soccer_positions import after, drawn, play


def turn_of(cpu, state, seed=1, seconds=inf):
    return "".join(take_turn(GAME, state, cpu, Deadline(seconds), Random(seed)))


def game_of(state, cpus, turns):
    """The states before each turn, and the last. Every move is checked by the rules."""
    states = [state]
    while not state.outcome and len(states) <= turns:
        states.append(state := play(state, turn_of(cpus[state.player], state, len(states))))
    return states


@pytest.fixture(scope="module")
def middle_game():
    return game_of(after(""), ["rank3", "rank4"], 30)[4:-1]


@pytest.mark.parametrize(
    ("level", "options"),
    [
        ("small", {"diagonals": "texas", "blocked": "draw"}),
        ("small", {"diagonals": "bounce", "blocked": "forbidden"}),
        ("small", {"restart": True}),
        ("classic", {"width": 2, "height": 2}),
        ("ponds", {}),
    ],
)
def test_ranks_play_legally_to_the_end_under_every_bounce_rule(level, options):
    assert game_of(after("", level, **options), ["rank1", "rank6"], 200)[-1].outcome


@pytest.mark.parametrize("level", ["classic", "obstacles", "three-step", "xr"])
def test_a_seed_gives_one_turn_however_slow_the_machine(level, steady_clock):
    state = game_of(after("", level), ["rank2", "rank2"], 4)[-1]
    for cpu in ("rank1", "rank4", "rank7"):
        steady_clock.step = 1e-7
        turn = turn_of(cpu, state, seconds=1)
        steady_clock.step = 1e-4
        assert turn_of(cpu, state, seconds=1) == turn


@pytest.mark.parametrize("level", ["classic", "three-step", "xr"])
def test_every_rank_finishes_its_turn_with_no_time_left(level):
    state = game_of(after("", level), ["rank2", "rank2"], 8)[-1]
    for cpu in RANKS:
        assert play(state, turn_of(cpu, state, seconds=0)).player != state.player


@pytest.mark.parametrize("cpu", RANKS)
def test_every_rank_takes_an_open_goal_and_scores_no_own_goal(cpu):
    attack, defence = drawn((0, 5)), drawn((0, -5))
    assert play(attack, turn_of(cpu, attack)).outcome.winner == 0
    assert not any(play(defence, turn_of(cpu, defence, seed)).outcome for seed in range(3))


def test_the_network_plays_alike_for_both_sides_and_on_both_wings():
    def likely(ball, line, player, seen_as):
        state = replace(drawn(ball, lines=[line]), player=player)
        lines = likely_turns(state, 1500, 6, Deadline(inf))
        return {tuple(seen_as(step) % 8 for step in line.turn): line.log_chance for line in lines}

    east = likely((2, 1), [[1, 0], [2, 1], [2, 2], [3, 2]], 0, lambda step: step)
    assert len(east) > 2 and max(map(len, east)) > 1
    assert likely((-2, 1), [[-1, 0], [-2, 1], [-2, 2], [-3, 2]], 0, lambda step: -step) == pytest.approx(east)
    turned = likely((-2, -1), [[-1, 0], [-2, -1], [-2, -2], [-3, -2]], 1, lambda step: step + 4)
    assert turned == pytest.approx(east)


def test_in_the_same_positions_a_bold_player_bounces_more_and_leaves_more_room(middle_game):
    def mean(bold, measure):
        return fmean(
            fmean([measure(state, each.turn) for each in options], chances(options, PEOPLE[4]))
            for state in middle_game
            if (options := candidates(state, PEOPLE[4], bold, Deadline(inf)))
        )

    for measure in (lambda _, turn: len(turn), lambda state, turn: len(state.follow(turn).routes().ends())):
        assert mean(True, measure) > mean(False, measure)


def test_ranks_choose_the_turns_of_people_in_games_kept_out_of_training():
    if not ARCHIVE.is_file():
        pytest.skip("the PlayOK records are not in ../shared/playok")
    samples = band(read_games(ARCHIVE, "test")[:40], 1300, 150, Random(1))
    same = [
        turn_of("rank3", state, seed) == "".join(map(str, turn)) for seed, (state, turn) in enumerate(samples)
    ]
    assert fmean(same) >= 0.22


def test_training_learns_the_steps_that_it_is_shown_and_its_weights_read_back(tmp_path):
    inputs, answers = train_imitation.examples([RatedGame((1200, 1600), [(0,), (2,), (5, 3), (6,)], 0)])
    policy = train_imitation.new_policy(inputs.shape[1], np.random.default_rng(1))
    optimiser = train_imitation.AdamW(policy.weights + policy.biases)
    for _ in range(20):
        optimiser.step(train_imitation.gradients(policy, inputs, answers), 0.001)
    policy.save(tmp_path / "policy.npz")
    assert Policy.load(tmp_path / "policy.npz").layers(inputs)[-1].argmax(1).tolist() == answers.tolist()
    assert SHIPPED.stat().st_size < 1_000_000


WINDOW = """
import sys
from random import Random
import pygame, pygame_gui, scenes.app.arguments, scenes.match.scene, scenes.boards.paper_soccer.board
from game.core.deadline import Deadline
from game.paper_soccer import GAME
from game.paper_soccer.level import CLASSIC
assert "numpy" not in sys.modules
GAME.choose_moves(CLASSIC.start(), "rank8", Deadline(1), Random(1))
assert "numpy" in sys.modules and "numba" not in sys.modules
import psutil
print(psutil.Process().num_threads())
"""


def test_only_choosing_a_turn_loads_numpy_and_that_starts_no_threads(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    assert (
        subprocess.check_output([sys.executable, "-c", WINDOW], cwd=INSTALL_DIR, encoding="utf-8").split()[-1]
        == "1"
    )
