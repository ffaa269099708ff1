"""The CPU's own process."""

import subprocess
import sys
import time
from multiprocessing.process import BaseProcess

import psutil
import pytest

from game.cpu import worker as worker_module
from game.cpu.worker import Worker
from game.match.match import Match
from game.match.seats import seats_for
from game.registry import GAMES
from game.storage.files import INSTALL_DIR
from game.storage.levels import load_level


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def match():
    return Match(load_level(GAMES["paper-soccer"], "large"), seats_for(["hard", "hard"]), seed=1)


def answer(worker):
    end = time.monotonic() + 20
    while (moves := worker.poll()) is None:
        assert time.monotonic() < end
        time.sleep(0.005)
    return moves


def test_a_new_question_cuts_the_old_one_short(worker, match):
    worker.ask(match, "easy")
    answer(worker)
    worker.ask(match, "hard")
    for move in "4" * 10:
        match.play(move)
    match.play("2")
    start = time.monotonic()
    worker.cancel()
    worker.ask(match, "normal")
    for move in answer(worker):
        match.play(move)
    assert time.monotonic() - start < 0.6
    assert match.outcome or match.state.player == 1


def test_a_killed_process_is_replaced(worker, match):
    worker.ask(match, "hard")
    psutil.Process(first := worker.pid).kill()
    assert answer(worker)[0] in match.state.moves()
    assert worker.pid not in (first, None)


def test_a_hung_process_is_replaced(worker, match, monkeypatch):
    monkeypatch.setattr(worker_module, "_PATIENCE", 1.5)
    worker.ask(match, "easy")
    psutil.Process(first := worker.pid).suspend()
    assert answer(worker)[0] in match.state.moves()
    assert not psutil.pid_exists(first)


def test_the_match_goes_on_where_no_process_can_be_started(worker, match, monkeypatch):
    def refuse(_):
        raise OSError("no more processes")

    monkeypatch.setattr(BaseProcess, "start", refuse)
    worker.ask(match, "hard")
    assert answer(worker)[0] in match.state.moves()


@pytest.mark.skipif(sys.platform != "linux", reason="reads the libraries that a process has loaded")
def test_the_worker_has_no_pygame_and_dies_with_the_game():
    words = ["play", "paper-soccer", "--level", "large", "--p1", "hard", "--p2", "hard"]
    with subprocess.Popen([sys.executable, INSTALL_DIR / "main.py", *words]) as game:
        try:
            end, thinkers = time.monotonic() + 20, []
            while not thinkers and time.monotonic() < end:
                time.sleep(0.1)
                children = psutil.Process(game.pid).children()
                thinkers = [child for child in children if child.cpu_times().user > 0.6]
            assert not any("SDL" in library.path for library in thinkers[0].memory_maps())
        finally:
            game.kill()

    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    end = time.monotonic() + 3
    while any(map(alive, children)):
        assert time.monotonic() < end
        time.sleep(0.05)
