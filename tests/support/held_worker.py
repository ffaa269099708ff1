"""A worker without a process, whose trial ends when the test says."""

from game.core.game import Finding
from game.cpu.worker import Worker
from game.paper_grid.trial import FAIR


class HeldWorker(Worker):
    _answer = None

    @property
    def job(self):
        return self._job

    def answer(self, seed):
        self._answer = Finding(seed, FAIR, fair=True)

    def start(self):
        pass

    def _receive(self, job):
        answer, self._answer = self._answer, None
        self._job = None if answer else job
        return answer
