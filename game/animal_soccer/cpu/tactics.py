"""The ranks' runs. Only the few that `Threats` points to are weighed, so that there is time to look ahead."""

from heapq import nlargest
from typing import NamedTuple

from ...core.deadline import Deadline
from ..field import around, mask_of, rings, squares_in
from ..flights import Situation
from .runs import STEP_COST
from .style import Style
from .threats import Threats

_ENDS_AN_ANIMAL = 3
"""How many of each attacker's runs are weighed."""

_REPLY_RUNS = 3


class Run(NamedTuple):
    merit: float
    """What it gains for its steps."""
    start: int
    end: int
    length: int


def _run(gain: float, start: int, end: int, length: int) -> Run:
    return Run(gain / (length + 2) - STEP_COST / 2, start, end, length)


class Defence(NamedTuple):
    """The defenders part of the way through their steps. `defenders` and `free` are masks."""

    threats: Threats
    defenders: int
    free: int
    steps: int
    runs: tuple[Run, ...] = ()

    @classmethod
    def of(cls, situation: Situation, steps: int, style: Style) -> "Defence":
        return cls(Threats(situation, style), mask_of(situation.defenders), situation.free, steps)

    @property
    def danger(self) -> float:
        """The attackers' expected value."""
        return self.threats.value(self.defenders)

    def blocks(self) -> list[Run]:
        """The runs that lower the danger by more than their steps are worth."""
        threats, defenders, free, steps, _ = self
        now, spots, found = self.danger, threats.weak_spots(defenders), []
        for start in squares_in(defenders):
            others = defenders ^ 1 << start
            for length, ring in enumerate(rings(start, free, steps), 1):
                for end in squares_in(ring & spots):
                    if (gain := now - threats.value(others | 1 << end)) > 0:
                        found.append(_run(gain, start, end, length))
        return [run for run in found if run.merit > 0]

    def after(self, run: Run) -> "Defence":
        change, steps = 1 << run.start | 1 << run.end, self.steps - run.length
        return Defence(self.threats, self.defenders ^ change, self.free ^ change, steps, (*self.runs, run))

    def marked(self, runs: int, tries: int = 1) -> "Defence":
        """After up to so many runs, each the best. So many `tries` at the first are followed to their end."""
        blocks = nlargest(tries, self.blocks()) if runs and self.steps else []
        ends = [self.after(run).marked(runs - 1) for run in blocks]
        return min(ends, key=lambda end: end.danger - STEP_COST * end.steps, default=self)


def after_reply(situation: Situation, steps: int, style: Style) -> float:
    """The attackers' expected value once the defenders have used `steps`. 1 if a goal is sure."""
    if situation.scores_on_the_line(steps):
        return 1
    return Defence.of(situation, steps, style).marked(_REPLY_RUNS).danger


def likely_runs(situation: Situation, steps: int, style: Style) -> list[Run]:
    """Each attacker's runs into the best openings, by a rough merit. One always stays beside the ball."""
    openings = Threats(situation, style).openings(mask_of(situation.defenders))
    targets, free, beside = mask_of(openings), situation.free, around(1 << situation.ball)
    carriers, found = mask_of(situation.attackers) & beside, []
    for start in situation.attackers:
        allowed = beside if carriers == 1 << start else targets
        runs = [
            (openings.get(end, 0) / (length + 2), start, end, length)
            for length, ring in enumerate(rings(start, free, steps), 1)
            for end in squares_in(ring & allowed)
        ]
        found += [Run(*run) for run in sorted(runs, reverse=True)[:_ENDS_AN_ANIMAL]]
    return sorted(found, reverse=True)


def attacking_runs(situation: Situation, steps: int, style: Style, count: int) -> list[Run]:
    """So many of the likeliest runs, by what they gain if the defenders stand still. The best first."""
    defenders = mask_of(situation.defenders)
    now, weighed = Threats(situation, style).value(defenders), []
    for _, start, end, length in likely_runs(situation, steps, style)[:count]:
        gain = Threats(moved(situation, start, end), style).value(defenders) - now
        weighed.append(_run(gain, start, end, length))
    return sorted(weighed, reverse=True)


def against_reply(
    situation: Situation, runs: list[Run], reply_steps: int, style: Style, deadline: Deadline
) -> list[Run]:
    """The same runs, judged mainly by what they gain once the defenders have answered. The best first."""
    now, weighed = after_reply(situation, reply_steps, style), []
    for run in runs:
        if deadline.passed():
            break
        gain = after_reply(moved(situation, run.start, run.end), reply_steps, style) - now
        weighed.append(run._replace(merit=run.merit / 3 + gain / (run.length + 2)))
    return sorted(weighed, reverse=True) or runs


def moved(situation: Situation, start: int, end: int) -> Situation:
    """After an attacker's run."""
    field, team, attackers, defenders, ball = situation
    return Situation(field, team, tuple([end if one == start else one for one in attackers]), defenders, ball)
