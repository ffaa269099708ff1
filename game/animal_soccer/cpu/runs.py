"""Sharing out steps: the runs that change the next roll's odds most, and then the team's shape."""

from collections.abc import Callable, Iterator

from ...core.deadline import Deadline
from ..field import (
    BACKWARDS,
    OFF,
    around,
    coordinates,
    distance,
    mask_of,
    path_towards,
    shortest_paths,
    square_at,
    squares_in,
)
from ..flights import Flight, Situation
from ..notation import DONE, write_run
from ..position import Phase, Position
from .evaluation import expected_value, flight_value

Evaluator = Callable[[Situation], float]
"""What a situation is worth to the team that is running."""

_Ranking = list[tuple[float, int, int]]
"""The gain, start and end of each run, the best first."""

STEP_COST = 0.003
"""What a step would be worth if it were spent on the team's shape."""


class Plan:
    """The runs of one team, chosen one after another."""

    def __init__(self, situation: Situation, team: int, steps: int, evaluate: Evaluator) -> None:
        self.situation = situation
        self.runs: list[tuple[int, tuple[int, ...]]] = []
        """Each run's start, and the squares that it steps on."""
        self._team = team
        self.steps = steps
        """Those still to spend."""
        self._evaluate = evaluate
        self._attacking = team == situation.team
        # Attackers in open play keep an animal beside the ball; at a throw-in they need not.
        self._must_keep_ball = self._attacking and OFF not in situation.attackers

    @property
    def _animals(self) -> tuple[int, ...]:
        return self.situation.attackers if self._attacking else self.situation.defenders

    def moves(self) -> list[str]:
        """The runs as steps, and the end of the repositioning."""
        moves = [move for run in self.runs for move in write_run(*run)]
        return [*moves, DONE] if self.steps else moves

    def run(self, start: int, target: int) -> None:
        """Send an animal to a square, or as near as it can get."""
        if path := path_towards(start, target, self.situation.free, self.steps):
            self._take(start, path)

    def return_to_the_ball(self) -> None:
        """If a person's steps have left the ball alone, send the nearest animal back to it."""
        if self._must_keep_ball and not self._keeps_ball(self.situation):
            ball = self.situation.ball
            runs = ((start, path) for start in self._animals for path in self._paths(start).values())
            to_the_ball = ((start, path) for start, path in runs if distance(path[-1], ball) == 1)
            self._take(*min(to_the_ball, key=lambda run: len(run[1])))

    def improve(self, runs: int, deadline: Deadline, second_opinion: Evaluator | None = None) -> None:
        """Make up to so many runs, each the one that gains most for its steps."""
        for _ in range(runs):
            now, ranked = self._evaluate(self.situation), []
            for start, end, length in self._likely_runs():
                if self._keeps_ball(after := self._after(start, end)):
                    gain = (self._evaluate(after) - now) / (length + 2)
                    ranked.append((gain - STEP_COST / 2, start, end))
                if ranked and deadline.passed():
                    break
            ranked.sort(reverse=True)
            if second_opinion and not deadline.passed():
                ranked = self._reconsidered(ranked[:7], second_opinion, deadline)
            if not ranked or ranked[0][0] <= 0:
                return
            _, start, end = ranked[0]
            self.run(start, end)

    def press(self) -> None:
        """If no defender is beside the ball to tackle on a 1, send the nearest towards it."""
        ball = self.situation.ball
        self.run(min(self._animals, key=lambda animal: distance(animal, ball)), ball)

    def keep_shape(self, careful: bool) -> None:
        """Spend the steps left on the animals furthest from their home squares, if it costs nothing."""
        homes = self._home_squares()
        for start in sorted(homes, key=lambda animal: -distance(animal, homes[animal])):
            if not self.steps or distance(start, homes[start]) <= 1:
                return
            path = path_towards(start, homes[start], self.situation.free, self.steps)
            if not path or not self._keeps_ball(after := self._after(start, path[-1])):
                continue
            if not careful or self._evaluate(after) > self._evaluate(self.situation) - STEP_COST:
                self._take(start, path)

    def _home_squares(self) -> dict[int, int]:
        """A square for each animal: spread from its own goal to the other, and drawn towards the ball."""
        field, (ball_x, ball_y) = self.situation.field, coordinates(self.situation.ball)
        animals = sorted((animal for animal in self._animals if animal), reverse=self._team == 1)
        own, far = (coordinates(field.goal_mouths[team][0])[1] for team in (1 - self._team, self._team))
        homes = {}
        for rank, animal in enumerate(animals):
            part = 0.06 + rank / (len(animals) - 1) * (0.86 if self._attacking else 0.7)
            y = own + (far - own) * part
            x = (6, 9)[coordinates(animal)[0] > 7] if rank else 7.5
            pull = 0.25 if rank else 0.05
            homes[animal] = square_at(round(x + (ball_x - x) * pull), round(y + (ball_y - y) * pull))
        return homes

    def _likely_runs(self) -> Iterator[tuple[int, int, int]]:
        """Start, end and length of the runs onto or beside the ball's lines, the shortest first."""
        field, team, _, _, ball = self.situation
        directions = range(8) if not self._must_keep_ball and self._attacking else BACKWARDS[1 - team]
        lines = mask_of({square for way in directions for square in field.ball_path(ball, way)[0]})
        targets, free = around(lines) if self._attacking else lines | around(1 << ball), self.situation.free
        reached = {start: 1 << start for start in self._animals if start}
        for length in range(1, self.steps + 1):
            for start, squares in reached.items():
                new = around(squares) & free & ~squares
                reached[start] |= new
                yield from ((start, end, length) for end in squares_in(new & targets))

    def _reconsidered(self, ranked: _Ranking, evaluate: Evaluator, deadline: Deadline) -> _Ranking:
        now, again = evaluate(self.situation), []
        for first, start, end in ranked:
            if deadline.passed():
                break
            gain = (evaluate(self._after(start, end)) - now) / (distance(start, end) + 2)
            again.append((first / 3 + gain, start, end))
        return sorted(again, reverse=True) or ranked

    def _paths(self, start: int) -> dict[int, tuple[int, ...]]:
        return shortest_paths(start, self.situation.free, self.steps)

    def _keeps_ball(self, situation: Situation) -> bool:
        return not self._must_keep_ball or bool(mask_of(situation.attackers) & around(1 << situation.ball))

    def _after(self, start: int, end: int) -> Situation:
        field, team, attackers, defenders, ball = self.situation
        animals = tuple([end if animal == start else animal for animal in self._animals])
        teams = (animals, defenders) if self._attacking else (attackers, animals)
        return Situation(field, team, *teams, ball)

    def _take(self, start: int, path: tuple[int, ...]) -> None:
        self.situation = self._after(start, path[-1])
        self.steps -= len(path)
        self.runs.append((start, path))


def against_the_defence(situation: Situation, steps: int, deadline: Deadline) -> float:
    """The attackers' expected value once the defenders have made the most of `steps`. 1 if a goal is sure."""
    if situation.scores_on_the_line(steps):
        return 1
    reply = Plan(situation, 1 - situation.team, steps, lambda it: -expected_value(it, double_passes=False))
    reply.improve(2, deadline)
    return expected_value(reply.situation)


def after_flight(state: Position, flight: Flight) -> tuple[Situation, int]:
    """Where a flight that keeps the ball leaves everything, and the attackers' steps."""
    carrier, carried_to = flight.dribbler, flight.dribbler_end
    if state.phase is Phase.THROW:
        carried_to = state.ball
    attackers = tuple(carried_to if animal == carrier else animal for animal in state.teams[state.attacker])
    steps = 0 if flight.backward or state.phase is Phase.THROW else state.roll
    return state.situation._replace(attackers=attackers, ball=flight.end), steps


def best_throw(situation: Situation, roll: int) -> float:
    """What the best throw is worth; much less than any if there is none."""
    return max((flight_value(situation, flight) for flight in situation.throws(roll)), default=-1)
