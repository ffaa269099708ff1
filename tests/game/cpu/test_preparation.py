"""Who answers while Master is not ready. The CPU's process is a thread here, with a Master that waits."""

from dataclasses import replace
from multiprocessing import Pipe
from threading import Event, Thread
from time import sleep

import pytest

from game.core.cpu_levels import MASTER
from game.cpu import preparation
from game.cpu import worker as worker_module
from game.cpu.jobs import Job, TurnJob
from game.cpu.review import Review
from game.cpu.worker import Worker
from game.paper_soccer import GAME
from game.paper_soccer.level import CLASSIC
from tests.game.cpu.test_worker import wait_for
from tests.support.matches import match_of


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
    worker._process = thread = Thread(target=worker_module._serve, args=(theirs,), daemon=True)

    def start(prepare, cached=False):
        game = replace(GAME, master=GAME.master._replace(prepare=prepare, is_cached=lambda: cached))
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
    assert [who_answers(worker), who_answers(worker)] == ["hard"] * 2
    ready.set()
    wait_for(lambda: who_answers(worker) == MASTER)
    assert not worker.notice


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
    assert "no llvmlite" in worker.notice


def reviewer(worker):
    review = Review(match_of(moves="02"), MASTER)
    worker.submit(job := review.job)
    review.take(wait_for(lambda: worker.poll_for(type(job))))
    return review.job.cpu


def test_a_review_waits_for_a_master_that_is_cached(serve):
    assert reviewer(serve(lambda: sleep(0.1), cached=True)) == MASTER


def test_a_review_neither_starts_the_compiler_nor_waits_for_it(serve):
    assert reviewer(serve(Event().wait)) == "hard" and not preparation._preparations


def test_a_review_gives_up_on_a_stale_cache(serve, monkeypatch):
    monkeypatch.setattr(worker_module, "_LOADING_SECONDS", -1)
    worker = serve((ready := Event()).wait, cached=True)
    assert reviewer(worker) == "hard"
    ready.set()
