"""Who answers while Master is not ready. The CPU's process is a thread here, with a Master that waits."""

from dataclasses import replace
from multiprocessing import Pipe
from threading import Event, Thread

import pytest

from game.core.cpu_levels import MASTER
from game.cpu import preparation
from game.cpu import worker as worker_module
from game.cpu.jobs import Job, TurnJob
from game.cpu.worker import Worker
from game.paper_soccer import GAME
from game.paper_soccer.level import CLASSIC
from tests.game.cpu.test_worker import wait_for


class WhoJob(Job[str], frozen=True):
    def run(self, deadline):
        return self.cpu


WHO = WhoJob(CLASSIC, (), MASTER, seconds=1)


@pytest.fixture
def serve(monkeypatch):
    """Given how Master is prepared, a worker."""
    monkeypatch.setattr("game.paper_soccer.master.installed", lambda: True)
    monkeypatch.setattr(preparation, "_preparations", {})
    monkeypatch.setattr(worker_module, "monotonic", lambda: 0.0)
    monkeypatch.setattr(worker_module.signal, "signal", lambda *_: None)
    monkeypatch.setattr(Worker, "start", lambda _: None)
    worker = Worker()
    worker._pipe, theirs = Pipe()
    thread = Thread(target=worker_module._serve, args=(theirs,), daemon=True)

    def start(prepare):
        game = replace(GAME, master=GAME.master._replace(prepare=prepare))
        monkeypatch.setattr(preparation, "find_game", lambda _: game)
        thread.start()
        return worker

    yield start
    worker._pipe.close()
    thread.join()
    theirs.close()


def who_answers(worker):
    worker.submit(WHO)
    return wait_for(lambda: worker.poll_for(WhoJob))


def test_hard_answers_until_master_is_ready(serve):
    worker = serve((ready := Event()).wait)
    assert [who_answers(worker), who_answers(worker), worker.ready_cpu(CLASSIC)] == ["hard"] * 3
    ready.set()
    wait_for(lambda: who_answers(worker) == MASTER)
    assert worker.ready_cpu(CLASSIC) == MASTER and not worker.notice


def test_a_seat_waits_for_master_but_does_not_hold_up_the_next_job(serve):
    worker = serve((ready := Event()).wait)
    worker.submit(TurnJob(CLASSIC, (), MASTER, seconds=1, seed=1))
    wait_for(lambda: worker.poll() is None and worker.preparing)
    assert who_answers(worker) == "hard" and not worker.preparing
    ready.set()


def test_hard_goes_on_answering_for_a_master_that_breaks(serve):
    def fail():
        raise ImportError("no llvmlite")

    worker = serve(fail)
    wait_for(lambda: who_answers(worker) == "hard" and worker.notice)
    assert "no llvmlite" in worker.notice and worker.ready_cpu(CLASSIC) == "hard"
