"""Sharing out steps: the runs that change the next roll's odds most, and then the team's shape."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.animal_soccer.cpu.evaluation import outlook, worth
from game.animal_soccer.field import (
    BACKWARDS,
    OFF,
    apart,
    around,
    crowd,
    members,
    position,
    routes,
    square_at,
    steps_between,
)
from game.animal_soccer.flights import Situation
from game.core.deadline import Deadline

Judge = Callable[[Situation], float]
"""What a situation is worth to the team that is running."""

_STEP_PRICE = 0.003
"""What a step would be worth if it were spent on the team's shape."""


class Run(NamedTuple):
    start: int
    way: tuple[int, ...]


class Plan:
    """The runs of one team, chosen one after another."""

    def __init__(self, situation: Situation, team: int, steps: int, judge: Judge) -> None:
        self.situation = situation
        self.runs: list[Run] = []
        self._team = team
        self._steps = steps
        self._judge = judge
        self._attacking = team == situation.team
        # Attackers in open play keep an animal beside the ball; at a throw-in they need not.
        self._tied = self._attacking and OFF not in situation.attackers

    @property
    def _animals(self) -> tuple[int, ...]:
        return self.situation.attackers if self._attacking else self.situation.defenders

    def return_to_the_ball(self) -> None:
        """If a person's steps have left the ball alone, send the nearest animal back to it."""
        if self._tied and not self._holds(self.situation):
            ways = (Run(start, way) for start in self._animals for way in self._routes(start).values())
            self._take(
                min(
                    (run for run in ways if apart(run.way[-1], self.situation.ball) == 1),
                    key=lambda run: len(run.way),
                )
            )

    def improve(self, runs: int, deadline: Deadline, second_opinion: Judge | None = None) -> None:
        """Make up to so many runs, each the one that gains most for its steps."""
        for _ in range(runs):
            now, ranked = self._judge(self.situation), []
            for start, end, length in self._likely_runs():
                if self._holds(after := self._after(start, end)):
                    ranked.append(((self._judge(after) - now) / (length + 2) - _STEP_PRICE / 2, start, end))
                if ranked and deadline.passed():
                    break
            ranked.sort(reverse=True)
            if second_opinion and not deadline.passed():
                ranked = self._reconsidered(ranked[:7], second_opinion, deadline)
            if not ranked or ranked[0][0] <= 0:
                return
            _, start, end = ranked[0]
            self._take(Run(start, self._routes(start)[end]))

    def keep_shape(self, careful: bool) -> None:
        """Spend the steps left on the animals furthest from their stations, if it costs nothing."""
        stations = self._stations()
        for start in sorted(stations, key=lambda animal: -apart(animal, stations[animal])):
            ways, now = self._routes(start), self._judge(self.situation) if careful else 0
            end = min(ways, key=lambda end: (apart(end, stations[start]), len(ways[end])), default=start)
            after = self._after(start, end)
            nearer = apart(end, stations[start]) < apart(start, stations[start]) > 1
            if nearer and self._holds(after) and (not careful or self._judge(after) > now - _STEP_PRICE):
                self._take(Run(start, ways[end]))

    def _stations(self) -> dict[int, int]:
        """A square for each animal: spread from its own goal to the other, and drawn towards the ball."""
        field, (ball_x, ball_y) = self.situation.field, position(self.situation.ball)
        animals = sorted((animal for animal in self._animals if animal), reverse=self._team == 1)
        home, away = (position(field.mouths[team][0])[1] for team in (1 - self._team, self._team))
        stations = {}
        for rank, animal in enumerate(animals):
            part = 0.06 + rank / (len(animals) - 1) * (0.86 if self._attacking else 0.7)
            y = home + (away - home) * part
            x = (6, 9)[position(animal)[0] > 7] if rank else 7.5
            pull = 0.25 if rank else 0.05
            stations[animal] = square_at(round(x + (ball_x - x) * pull), round(y + (ball_y - y) * pull))
        return stations

    def _likely_runs(self) -> Iterator[tuple[int, int, int]]:
        """Start, end and length of the runs onto or beside the ball's lines, the shortest first."""
        field, team, _, _, ball = self.situation
        ways = range(8) if not self._tied and self._attacking else BACKWARDS[1 - team]
        lines = crowd({square for way in ways for square in field.flight(ball, way)[0]})
        targets, free = around(lines) if self._attacking else lines | around(1 << ball), self.situation.free
        reached = {start: 1 << start for start in self._animals if start}
        for length in range(1, self._steps + 1):
            for start, squares in reached.items():
                fresh = around(squares) & free & ~squares
                reached[start] |= fresh
                yield from ((start, end, length) for end in members(fresh & targets))

    def _reconsidered(
        self, ranked: list[tuple[float, int, int]], judge: Judge, deadline: Deadline
    ) -> list[tuple[float, int, int]]:
        now, again = judge(self.situation), []
        for first, start, end in ranked:
            if deadline.passed():
                break
            again.append(
                (first / 3 + (judge(self._after(start, end)) - now) / (apart(start, end) + 2), start, end)
            )
        return sorted(again, reverse=True) or ranked

    def _routes(self, start: int) -> dict[int, tuple[int, ...]]:
        return routes(start, self.situation.free, self._steps)

    def _holds(self, situation: Situation) -> bool:
        return not self._tied or bool(crowd(situation.attackers) & around(1 << situation.ball))

    def _after(self, start: int, end: int) -> Situation:
        field, team, attackers, defenders, ball = self.situation
        animals = tuple([end if animal == start else animal for animal in self._animals])
        return Situation(
            field, team, *((animals, defenders) if self._attacking else (attackers, animals)), ball
        )

    def _take(self, run: Run) -> None:
        self.situation = self._after(run.start, run.way[-1])
        self._steps -= len(run.way)
        self.runs.append(run)


def against_the_defence(situation: Situation, steps: int, deadline: Deadline) -> float:
    """The attackers' outlook once the defenders have made the most of `steps`. 1 if that is too late."""
    field, team, _, defenders, ball = situation
    if (
        ball in field.mouths[team]
        and steps_between(crowd(defenders), around(1 << ball), situation.free, steps) is None
    ):
        return 1
    reply = Plan(situation, 1 - team, steps, lambda seen: -outlook(seen, double_passes=False))
    reply.improve(2, deadline)
    return outlook(reply.situation)


def best_throw(situation: Situation, roll: int) -> float:
    """What the best throw is worth; much less than any if there is none."""
    return max((worth(situation, flight) for flight in situation.throws(roll)), default=-1)
