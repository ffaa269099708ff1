"""Checking that a lesson or a puzzle can be done, however its steps are taken."""

from collections.abc import Sequence
from copy import copy
from itertools import accumulate, islice

from ..core.deadline import Deadline, OutOfTime
from ..core.errors import BadInput, errors_in, quoted
from ..core.game import Game
from ..core.i18n import tr
from ..core.puzzle_themes import Solution
from ..core.state import CHANCE, IllegalMove, State
from .attempt import Attempt
from .exercise import Exercise
from .replies import holds
from .solver import Solver

PROOF_SECONDS = 60
_MAX_BRANCHES = 200


def check(exercise: Exercise, prove: bool = True) -> None:
    """Without `prove` nothing is searched, so a win is taken on trust. Raises BadInput."""
    attempts: list[Attempt] = []
    for number, step in enumerate(exercise.steps):
        with errors_in(tr("step {number}", number=number + 1)):
            before = exercise.steps[number - 1]
            if number and step.moves is None and (before.turns or before.whole_turn):
                raise BadInput(tr("it needs `moves`, since the step before can end in many ways"))
            try:
                attempts = attempts[: _MAX_BRANCHES if step.moves is None else 1]
                for attempt in attempts:
                    attempt.next_step()
                attempts = [end for one in attempts or [Attempt(exercise)] for end in _ends(one, prove)]
            except IllegalMove as refusal:
                raise BadInput(tr("one of its moves is illegal: {reason}", reason=refusal.text)) from None
            except OutOfTime:
                raise BadInput(tr("it cannot be proved within {seconds} s", seconds=PROOF_SECONDS)) from None


def themes_of(
    game: Game, start: State, solution: Sequence[str], turns: int, defends: bool = False
) -> list[str]:
    """The keys of the themes that are true of a first turn, the most telling first. Raises IllegalMove."""
    states = list(accumulate(solution, lambda state, move: state.play(move), initial=start))
    played = Solution(states, turns, defends)
    return [key for key, theme in game.solver_hooks.themes.items() if theme.fits(played)]


def _check_theme(attempt: Attempt) -> None:
    step, match, theme = attempt.step, attempt.match, attempt.exercise.theme
    if theme and theme not in themes_of(
        match.game, match.state, step.solution.split(), step.turns, step.defend
    ):
        raise BadInput(tr("the theme {theme} is not true of its `solution`", theme=quoted(theme)))


def _ends(attempt: Attempt, prove: bool) -> list[Attempt]:
    """The attempt after each way of doing its step."""
    step, state = attempt.step, attempt.match.state
    if (step.accept or step.turns) and not step.wrong:
        raise BadInput(tr("it needs `wrong`, the answer to a wrong try"))
    if step.accept and step.turns:
        raise BadInput(tr("it may have `accept` or `turns`, but not both"))
    if step.defend and step.turns != 1:
        raise BadInput(tr("`defend` needs `turns = 1`"))
    if step.turns:
        _prove(attempt, prove)
        _check_theme(attempt)
    if not step.accept:
        return [attempt]
    if not (moves := attempt.accepted()):
        raise BadInput(tr("no legal move fits {patterns}", patterns=quoted(list(step.accept))))
    if prove and (win := _refused_win(attempt)):
        raise BadInput(tr("it refuses {move}, which wins or scores", move=quoted(win)))
    ends = []
    for move in moves[: 1 if state.player == CHANCE else _MAX_BRANCHES]:
        ends.append(branch := copy(attempt))
        branch.match = attempt.match.after(attempt.match.cursor)
        branch.play([move])
    return ends


def _refused_win(attempt: Attempt) -> str | None:
    """A move that the step does not accept, although the learner's turn could win or score with it."""
    step, game, start = attempt.step, attempt.match.game, attempt.match.state
    if start.player == CHANCE:
        return None
    solver, states = Solver(game, start, (), Deadline(PROOF_SECONDS)), [start]
    for state in islice(states, _MAX_BRANCHES):
        for move in state.moves():
            after = state.play(move)
            goes_on = after.player == solver.side and solver.verdict(after, 1) is None
            if not step.accepts(move):
                if solver.verdict(after, 0) or (goes_on and solver.wins(after, 1)):
                    return move
            elif goes_on and step.whole_turn:
                states.append(after)
    return None


def _prove(attempt: Attempt, prove: bool) -> None:
    step, state = attempt.step, attempt.match.state
    if state.outcome or state.player == CHANCE:
        raise BadInput(tr("a side must be to move when it begins"))
    if faces := next((len(past.moves()) for past in attempt.match.states if past.player == CHANCE), 0):
        if len(step.rolls) != step.turns - 1:
            raise BadInput(tr("`rolls` must give one roll for each turn after the first"))
        if max(step.rolls, default=0) > faces:
            raise BadInput(tr("`rolls` must be from 1 to {most}", most=faces))
    solver, left = Solver(attempt.match.game, state, step.rolls, Deadline(PROOF_SECONDS)), step.turns
    for move in step.solution.split():
        if state.player != solver.side:
            raise BadInput(tr("its `solution` is more than one turn"))
        state = state.play(move)
    if not step.solution or (state.player == solver.side and solver.verdict(state, left) is None):
        raise BadInput(tr("its `solution` must be a whole first turn"))
    if step.defend:
        if prove and not holds(attempt.match.game, attempt.match.state, state, Deadline(PROOF_SECONDS)):
            raise BadInput(tr("its `solution` still lets the other side win or score"))
    elif prove and not solver.wins(state, left - 1):
        raise BadInput(tr("its `solution` does not win against every defence"))
