"""The searches behind a puzzle: a hint, the other side's reply, and whether that reply refutes the try."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..core.deadline import Deadline, OutOfTime
from ..core.game import Game
from ..core.state import CHANCE, State
from ..cpu.jobs import Job, position
from ..cpu.players import take_turn
from ..registry import find_game
from .solver import Solver, Turn

_CPU_SHARE = 0.025
"""Of a job's time, for the defence that is played if the solver finds none tougher."""
_SECOND_LOOK_SHARE = 0.1
"""For making sure that a try does not win after all, by leaving the other side only losing moves."""


class Answer(NamedTuple):
    moves: Turn = ()
    refutes: bool = False
    """Whether the puzzle can no longer be solved after these moves of the other side."""


def threat(game: Game, state: State, side: int, deadline: Deadline) -> Turn:
    """How `side`'s opponent wins or scores in the turn that is due, with any roll. Empty if it cannot."""
    starts: list[tuple[Turn, State]] = [((), state)]
    if state.player == CHANCE:
        starts = [((roll,), state.play(roll)) for roll in state.moves()]
    for roll, start in starts:
        attacks = start.player == 1 - side and not start.outcome
        if attacks and (finish := game.solver_hooks.finish(start, deadline)):
            return (*roll, *finish)
    return ()


def holds(game: Game, start: State, end: State, deadline: Deadline) -> bool:
    """Whether the turn from `start` to `end` concedes nothing, and leaves no threat."""
    side = start.player
    if end.outcome:
        return end.outcome.winner != 1 - side
    return end.score[1 - side] == start.score[1 - side] and not threat(game, end, side, deadline)


class PuzzleJob(Job[Answer], frozen=True):
    """Finds the other side's reply or, on the learner's turn, a turn that still works. That may be empty."""

    start: int
    rolls: tuple[int, ...]
    turns_left: int
    defends: bool = False

    def run(self, deadline: Deadline) -> Answer:
        game, start = find_game(self.level.game), position(self.level, self.moves[: self.start])
        state, solver = position(self.level, self.moves), Solver(game, start, self.rolls, deadline)
        if state.player != solver.side and not self.defends:
            return self._defence(solver, start, state, deadline)
        with suppress(OutOfTime):
            if state.player != solver.side:
                goal = threat(game, state, solver.side, deadline)
                return Answer(goal, bool(goal))
            if self.defends:
                return Answer(
                    next((t for t, end in solver.turns(state) if holds(game, start, end, deadline)), ())
                )
            return Answer(solver.winning_turn(state, self.turns_left) or ())
        return Answer()

    def _after(self, turn: Turn) -> State:
        return position(self.level, self.moves + turn)

    def _defence(self, solver: Solver, start: State, state: State, deadline: Deadline) -> Answer:
        """A turn that holds, or else the one that loses last. The CPU's is preferred, as the most natural."""
        game, left = find_game(self.level.game), self.turns_left
        turn: Turn = ()
        with suppress(OutOfTime):
            turn = tuple(take_turn(game, state, self.cpu, deadline.share(_CPU_SHARE), Random(0)))
            if solver.wins(after := self._after(turn), left):
                *_, toughest = solver.defences(state, left)
                if solver.wins(self._after(toughest), left):
                    loses_early = left > 1 and not self.rolls and solver.wins(after, left - 1)
                    return Answer(toughest if loses_early else turn)
                turn = toughest
            exact = Solver(game, start, self.rolls, deadline.share(_SECOND_LOOK_SHARE), exact=True)
            return self._refutation(exact, state, turn)
        return Answer(turn)

    def _refutation(self, exact: Solver, state: State, turn: Turn) -> Answer:
        """`turn` stops every direct finish. It stands as the refutation unless `exact` beats it in time."""
        left = self.turns_left
        with suppress(OutOfTime):
            if not exact.wins(self._after(turn), left):
                return Answer(turn, True)
            with suppress(OutOfTime):
                *_, toughest = exact.defences(state, left)
                return Answer(toughest, not exact.wins(self._after(toughest), left))
            return Answer(turn)
        return Answer(turn, True)
