"""Checking that a lesson or a puzzle can be done, however its steps are taken."""

from copy import copy

from game.core.deadline import Deadline, OutOfTime
from game.core.errors import BadInput, errors_in, quoted
from game.core.state import CHANCE, IllegalMove
from game.learning.attempt import Attempt
from game.learning.exercise import Exercise
from game.learning.solver import Solver

PROOF_SECONDS = 60
_MOST_BRANCHES = 200


def check(exercise: Exercise, prove: bool = True) -> None:
    """Without `prove`, a win is taken on trust. Raises BadInput."""
    attempts: list[Attempt] = []
    for number, task in enumerate(exercise.steps):
        with errors_in(f"step {number + 1}"):
            before = exercise.steps[number - 1]
            if number and task.moves is None and (before.turns or before.whole_turn):
                raise BadInput("it needs `moves`, since the step before can end in many ways")
            try:
                attempts = attempts[: _MOST_BRANCHES if task.moves is None else 1]
                for attempt in attempts:
                    attempt.go_on()
                attempts = [
                    ended for attempt in attempts or [Attempt(exercise)] for ended in _ends(attempt, prove)
                ]
            except IllegalMove as refusal:
                raise BadInput(f"one of its moves is illegal: {refusal}") from None


def _ends(attempt: Attempt, prove: bool) -> list[Attempt]:
    task, state = attempt.task, attempt.match.state
    if (task.accept or task.turns) and not task.wrong:
        raise BadInput("it needs `wrong`, the answer to a wrong try")
    if task.accept and task.turns:
        raise BadInput("it may have `accept` or `turns`, but not both")
    if task.turns:
        _prove(attempt, prove)
    if not task.accept:
        return [attempt]
    if not (moves := attempt.accepted()):
        raise BadInput(f"no legal move fits {quoted(list(task.accept))}")
    ends = []
    for move in moves[: 1 if state.player == CHANCE else _MOST_BRANCHES]:
        ends.append(branch := copy(attempt))
        branch.match = attempt.match.after(attempt.match.cursor)
        branch.play([move])
    return ends


def _prove(attempt: Attempt, prove: bool) -> None:
    task, state = attempt.task, attempt.match.state
    if state.outcome or state.player == CHANCE:
        raise BadInput("a side must be to move when it begins")
    if any(move.startswith("roll:") for move in attempt.match.moves) and len(task.rolls) != task.turns - 1:
        raise BadInput("`rolls` must give one roll for each turn after the first")
    solver, left = Solver(attempt.match.game, state, task.rolls, Deadline(PROOF_SECONDS)), task.turns
    for move in task.solution.split():
        if state.player != solver.side:
            raise BadInput("its `solution` is more than one turn")
        state = state.play(move)
    if not task.solution or (state.player == solver.side and solver.verdict(state, left) is None):
        raise BadInput("its `solution` must be a whole first turn")
    try:
        if prove and not solver.wins(state, left - 1):
            raise BadInput("its `solution` does not win against every defence")
    except OutOfTime:
        raise BadInput(f"it cannot be proved within {PROOF_SECONDS} s") from None
