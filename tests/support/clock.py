"""A clock for searches that counts work, not real time."""

import pytest


class SteadyClock:
    """Stands still, except that every reading moves it on by `step` seconds."""

    def __init__(self, step: float = 1e-4) -> None:
        self.step = step
        self.now = 0.0

    def __call__(self) -> float:
        self.now += self.step
        return self.now


@pytest.fixture
def steady_clock(monkeypatch):
    """Makes every `Deadline` count work, so that a seeded search gives the same result on any machine.

    `Deadline(seconds)` passes after `seconds / steady_clock.step` readings of the clock. `Search` reads it
    about once for each position, so by default a second is 10,000 positions. Set `steady_clock.step` higher
    for a slower machine and a quicker test. `steady_clock.now` is the time used so far, for a test that a
    search keeps to its deadline. Only this process is affected, not the CPU's worker or an external engine.
    """
    clock = SteadyClock()
    monkeypatch.setattr("game.core.deadline.perf_counter", clock)
    return clock
