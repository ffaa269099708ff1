"""The Master CPU. The first test to run compiles it, unless that is cached."""

import subprocess
import sys
from random import Random

import numba
import numpy as np
import pygame
import pytest

import main
from game.cli.arena import Arena, summary
from game.core.deadline import Deadline
from game.core.errors import BadInput
from game.cpu.players import take_turn
from game.paper_soccer import GAME, master
from game.paper_soccer.master import board as b
from game.paper_soccer.master import plain, training, training_kernels
from game.paper_soccer.master.network import WIN, aligned, heuristic, net_of
from game.paper_soccer.master.training import Training
from game.paper_soccer.master.weights import SHIPPED, Weights
from game.storage.files import INSTALL_DIR, MB
from tests.support.matches import match_of
from tests.support.soccer_positions import after, play, real_games, turn_endings

pytestmark = pytest.mark.master


@pytest.fixture
def clock(steady_clock, monkeypatch):
    """Deadlines count work: in a second Hard judges 50,000 positions, and Master a million."""
    searcher, steady_clock.step = master.player(), 2e-5
    searcher._search(after(""), 0, -1)  # clears what other tests have left in the tree

    def now():
        return steady_clock() + searcher.judged / 1e6

    monkeypatch.setattr("game.core.deadline.perf_counter", now)
    return now


def turn_of(state, seconds):
    return "".join(take_turn(GAME, state, "master", Deadline(seconds), Random(1)))


@numba.njit
def walk(board, net, free, ways, back):
    b.set_up(board, free, 58, 0)
    b.compute_sums(board, net)
    for way in ways:
        b.step(board, net, way)
    for _ in range(back):
        b.step_back(board)
    return heuristic(board, net), b.key_of(board)


def test_the_compiled_steps_and_network_agree_with_the_plain_ones():
    weights, board, scratch, keys = Weights.load(SHIPPED), aligned(b.BOARD), aligned(b.BOARD), {}
    net, sample, verdicts = net_of(weights), np.zeros(1, training_kernels.SAMPLE), set()
    for turns in real_games()[:25]:
        steps, state = "".join(turns), after("")
        for done, move in enumerate(steps, 1):
            state = state.play(move)
            if state.outcome:
                break
            value, key = walk(board, net, b.INSIDE, np.array(list(map(int, steps))), len(steps) - done)
            position = state.free, state.ball, state.player
            assert (bytes(board["free"]), board["ball"], board["mover"]) == position
            assert keys.setdefault(key, position) == position
            verdict = WIN if state.routes().finish(goal_only=True) else 0 if state.routes().finish() else -WIN
            verdicts.add(verdict)
            if verdict:
                assert value == verdict == WIN * plain.value_of(state)
                continue
            sample[0] = (list(state.free), state.ball, state.player, 0)
            rows, counts = np.empty((1, 640), np.int16), np.empty(1, np.int64)
            sums = training_kernels.first_layer(
                scratch, sample, np.array([False]), weights.first, rows, counts
            )
            narrow = np.maximum(np.maximum(sums + weights.bias, 0) @ weights.second + weights.second_bias, 0)
            exact = np.tanh(narrow @ weights.last + weights.last_bias)[0]
            assert value == pytest.approx(exact, abs=0.06)
            assert plain.value_of(state) == pytest.approx(exact, abs=1e-4)
    assert verdicts == {WIN, 0, -WIN}


def test_what_master_proves_holds_against_every_defence_under_the_plain_rules(clock):
    def wins(state, depth):
        """Whether Master, to move, wins against every reply."""
        side, state = state.player, play(state, turn_of(state, 1))
        replies = [state] if state.outcome else {end.free: end for end in turn_endings(state)}.values()
        return all(
            end.outcome.winner == side if end.outcome else depth and wins(end, depth - 1) for end in replies
        )

    proved = 0
    for turns in (turns for turns in real_games()[:600] if 8 < len(turns) < 26):
        state = after("".join(turns[:-3]))
        value, _ = master.player()._search_until(state, Deadline(0.01))
        if WIN - 0.05 < value < WIN and proved < 12:
            assert wins(state, 3)
            proved += 1
    assert proved == 12


@pytest.mark.parametrize("cpu", ["hard", "master"])
def test_the_winning_turn_of_every_real_game_won_by_a_goal_is_found_within_a_tenth_of_a_second(cpu, clock):
    found = slowest = 0
    for turns in real_games():
        before = after("".join(turns[:-1]))
        if play(before, "".join(turns[-1:])).score[before.player]:
            start = clock()
            turn = take_turn(GAME, before, cpu, Deadline(0.1), Random(1))
            slowest, found = max(slowest, clock() - start), found + 1
            assert play(before, "".join(turn)).outcome.winner == before.player
    assert found > 300 and slowest < 0.1


def test_master_beats_hard_and_keeps_to_its_time_in_the_longest_real_turns(clock):
    assert summary(list(Arena("paper-soccer", ("master", "hard"), seconds=0.02).play(8)))["wins"][0] >= 7
    longest = sorted(
        ((len(turn), index, turns) for turns in real_games() for index, turn in enumerate(turns[:-1]))
    )
    for _, index, turns in longest[-10:]:
        state, start = after("".join(turns[:index])), clock()
        end = play(state, turn_of(state, 0.05))
        assert (end.outcome or end.player != state.player) and clock() - start < 0.06


def test_training_is_seeded_and_resumes_where_it_stopped_with_any_number_of_threads(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(training, "_GAMES_A_TASK", 1)
    monkeypatch.setattr(training, "_THREADS", 1)
    assert [step.rounds for step in Training(tmp_path / "a", 5, 2).run(3, 10, 0.002)] == [1, 2, 3]
    monkeypatch.setattr(training, "_THREADS", 3)
    for rounds in (1, 3):
        early = rounds > 1 and Weights.load(tmp_path / "b" / "classic.npz")
        assert (
            main.main(
                ["train", str(tmp_path / "b"), *f"--seed 5 --games 2 --lines 10 --rounds {rounds}".split()]
            )
            == 0
        )
        assert capsys.readouterr().out == f"The weights are in {tmp_path / 'b' / 'classic.npz'}\n"
    first, second = (Weights.load(tmp_path / name / "classic.npz") for name in "ab")
    assert all(map(np.array_equal, first, second)) and SHIPPED.stat().st_size < 2 * MB
    assert not np.array_equal(early.last, second.last)
    with pytest.raises(BadInput, match="a run with --seed 5"):
        Training(tmp_path / "a", 6, 2)
    (tmp_path / "a" / "run.npz").write_text("rubbish", "utf-8")
    with pytest.raises(BadInput, match="left as it is"):
        Training(tmp_path / "a", 5, 2)


def test_a_search_of_a_fixed_size_follows_its_lines_and_repeats_exactly():
    searcher, state = master.player(), after("0217")
    judged, value = searcher.judged, searcher.value_after_lines(state, 100)
    assert searcher.judged - judged > 100
    assert searcher.value_after_lines(state, 0) != value == searcher.value_after_lines(state, 100)


def test_master_is_offered_only_where_it_plays_and_the_menu_says_why(arcade, no_text_is_cut, monkeypatch):
    driver = arcade(instant=True)
    driver.choose("Play", "Paper Soccer", "Red (second) less", "Red (second) less")
    setup = driver.scene.setup
    assert setup.seats == ["human", "master"]
    driver.click("Diagonals more")
    assert setup.seats == ["human", "hard"] and "only the Classic pitch" in setup.about_master
    monkeypatch.setattr(master, "installed", lambda: False)
    driver.click("Diagonals less")
    assert "[master]" in setup.about_master
    driver.click("Red (second) more")
    assert setup.seats == ["human", "human"]


def test_the_window_asks_master_for_turns_and_hints_without_loading_it(arcade):
    master.player()
    driver = arcade(match_of(seats=("master", "human")), instant=True)
    driver.until(lambda: driver.scene.controller.person_to_move, patience=90)
    driver.key(pygame.K_h)
    assert driver.context.worker._job.cpu == "master" and not driver.context.worker.notice
    source = "import sys, scenes.app; print('numba' in sys.modules or 'llvmlite' in sys.modules)"
    assert subprocess.check_output(
        [sys.executable, "-c", source], cwd=INSTALL_DIR, encoding="utf-8"
    ).endswith("False\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("play paper-grid --p2 master", "only Paper Soccer"),
        ("arena paper-soccer master hard --level small", "only the Classic pitch"),
        ("play paper-soccer --p1 master", "pip install"),
        ("train somewhere", "pip install"),
    ],
)
def test_without_master_the_commands_say_why(words, message, capsys, monkeypatch):
    monkeypatch.setattr(master, "installed", lambda: False)
    assert main.main(words.split()) == 2 and message in capsys.readouterr().err
