"""The CPU's own process."""

import multiprocessing
import subprocess
import sys
import time
from multiprocessing.process import BaseProcess

import psutil
import pytest

from game.core.cpu_levels import MASTER
from game.cpu import worker as worker_module
from game.cpu.jobs import Job, TurnJob
from game.cpu.worker import Worker
from game.match.match import Match
from game.match.seats import seats_for
from game.registry import GAMES
from game.storage.files import INSTALL_DIR
from game.storage.levels import load_level


class EndlessJob(Job[str], frozen=True):
    """Ends only when it is cancelled."""

    def run(self, deadline):
        while not deadline.passed():
            time.sleep(0.001)
        return "cancelled"


@pytest.fixture
def worker(monkeypatch):
    """Its clock stands still, so it never counts a slow process as hung."""
    monkeypatch.setattr(worker_module, "monotonic", lambda: 0.0)
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def match():
    return Match(load_level(GAMES["paper-soccer"], "large"), seats_for(["hard", "hard"]), seed=1)


def wait_for(result):
    end = time.monotonic() + 120
    while not (found := result()):
        assert time.monotonic() < end
        time.sleep(0.005)
    return found


def test_a_new_job_cuts_the_old_one_short(worker, match):
    worker.submit(EndlessJob(match.level, (), "hard", seconds=1e9))
    first = worker.pid
    worker.ask(match, "easy")
    assert wait_for(worker.poll)[0] in match.state.moves()
    assert worker.pid == first


def test_the_answer_of_another_kind_of_job_is_dropped(worker, match):
    job, answers = EndlessJob(match.level, (), "hard", seconds=0), []
    worker.submit(job)
    assert wait_for(lambda: worker.poll_for(EndlessJob)) == "cancelled"
    worker.submit(job)
    wait_for(lambda: answers.append(worker.poll()) or not worker.thinking)
    assert set(answers) == {None}


def test_a_killed_process_is_replaced(worker, match):
    worker.start()
    psutil.Process(first := worker.pid).kill()
    worker.ask(match, "easy")
    assert wait_for(worker.poll)[0] in match.state.moves()
    assert worker.pid not in (first, None)


def test_a_hung_process_is_replaced(worker, match, monkeypatch):
    worker.start()
    psutil.Process(first := worker.pid).suspend()
    worker.ask(match, "easy")
    assert worker.poll() is None and worker.pid == first
    monkeypatch.setattr(worker_module, "monotonic", lambda: 9.0)
    assert wait_for(worker.poll)[0] in match.state.moves()
    assert wait_for(lambda: first not in [child.pid for child in multiprocessing.active_children()])


def test_the_match_goes_on_where_no_process_can_be_started(worker, match, monkeypatch):
    def refuse(_):
        raise OSError("no more processes")

    monkeypatch.setattr(BaseProcess, "start", refuse)
    worker.ask(match, "hard")
    assert wait_for(worker.poll)[0] in match.state.moves()


def test_hard_plays_for_a_master_that_cannot_and_the_notice_is_translated(worker, pseudo_language):
    level = load_level(GAMES["paper-grid"])
    worker.submit(TurnJob(level, (), MASTER, seconds=0.01, seed=1))
    assert wait_for(worker.poll)[0] in level.start().moves()
    pseudo_language.drawn.add(worker.notice)
    assert worker.notice and pseudo_language.escaped() == []


@pytest.mark.skipif(sys.platform == "darwin", reason="it does not tell which libraries a process has loaded")
def test_the_worker_has_no_pygame_and_dies_with_the_game():
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    arguments = ["play", "paper-soccer", "--level", "large", "--p1", "hard", "--p2", "hard"]
    with subprocess.Popen([sys.executable, INSTALL_DIR / "main.py", *arguments]) as game:
        try:
            parent = psutil.Process(game.pid)
            busy = wait_for(lambda: [child for child in parent.children() if child.cpu_times().user > 0.6])
            children = parent.children()
            assert not any("SDL" in library.path for library in busy[0].memory_maps())
        finally:
            game.kill()
    wait_for(lambda: not any(map(alive, children)))
