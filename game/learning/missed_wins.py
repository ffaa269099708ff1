"""Wins that a person could have forced in a match and did not, kept as puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice, pairwise
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ..core.deadline import Deadline, OutOfTime
from ..core.errors import BadInput
from ..core.i18n import lazy, tr
from ..core.state import CHANCE, State
from ..match.match import Match
from ..match.seats import Seat
from ..registry import find_game
from ..storage.files import KB
from ..storage.level_toml import parse_level, write_level
from ..storage.levels import level_from
from . import proof
from .exercise import Exercise, Step
from .solver import Solver, Turn

_MOST_A_MATCH = 2
_LARGEST = 12 * KB
"""Of a puzzle's level and moves, since they are kept in the progress file."""
_WORK = 6000
"""The most moves that a proof may try, so that the puzzle's defence answers in a moment."""
_TURNS_OF_GRACE = 3
"""A win in two is not missed by somebody who goes on to win within so many turns."""

_TASKS = {
    (1, False): lazy("Win in this turn."),
    (2, False): lazy("Win in two turns, against any defence."),
    (1, True): lazy("Score in this turn."),
    (2, True): lazy("Score in two turns, against any defence."),
}
"""By the number of turns, and whether the match goes on afterwards."""


class MissedWin(Struct, kw_only=True, omit_defaults=True):
    game: str
    level: str
    """As its file would have it."""
    moves: str
    turns: Annotated[int, Meta(ge=1, le=2)]
    solution: str
    theme: str = ""
    only_scores: bool = False
    against: Seat
    played: datetime | None = None
    solved: bool = False

    @property
    def size(self) -> int:
        return len(self.level.encode()) + len(self.moves) + len(self.solution)

    def exercise(self) -> Exercise:
        """Raises BadInput."""
        level = level_from(find_game(self.game), parse_level(self.level))
        step = Step(
            say=str(_TASKS[self.turns, self.only_scores]),
            moves=self.moves,
            turns=self.turns,
            solution=self.solution,
            wrong=tr("It slipped away again. Have another look."),
        )
        exercise = Exercise(
            "", "puzzle", tr("A second chance"), 0, False, self.turns, level, (step,), self.theme
        )
        proof.check(exercise, prove=False)
        return exercise


class _Played(NamedTuple):
    """A turn, as the number of moves before it and after it."""

    start: int
    end: int


def missed_wins(match: Match, seat: int, deadline: Deadline) -> dict[int, MissedWin]:
    """By the number of moves before each. Short wins are looked for first, from the match's end."""
    return dict(islice(_missed_wins(match, seat, deadline), _MOST_A_MATCH))


def _missed_wins(match: Match, seat: int, deadline: Deadline) -> Iterator[tuple[int, MissedWin]]:
    played = list(_turns_of(match, seat))
    has_die = any(entry.player == CHANCE for entry in match.history)
    taken: list[int] = []
    for turns in (1,) if has_die else (1, 2):
        for index in reversed(range(len(played))):
            if deadline.passed():
                return
            if any(abs(index - other) <= 1 for other in taken):  # it would be much the same puzzle
                continue
            with suppress(OutOfTime, BadInput):
                if win := _missed(match, played[index:], turns, deadline.after_work(_WORK)):
                    taken.append(index)
                    yield played[index].start, win


def _turns_of(match: Match, seat: int) -> Iterator[_Played]:
    """Those that the seat began and that were finished."""
    side = seat % 2
    for start, end in pairwise(match.turn_starts):
        before, after = match.state_after(start), match.state_after(end)
        finished = after.outcome or after.player != side
        if before.player == side and finished and match.active_seat(side, before) == seat:
            yield _Played(start, end)


def _missed(match: Match, played: list[_Played], turns: int, deadline: Deadline) -> MissedWin | None:
    """The win that the first of these turns let go, if it takes just so many turns."""
    start, end = played[0]
    state = match.state_after(start)
    solver = Solver(match.game, state, (), deadline)
    if turns > 1 and (solver.wins(state, 1) or _won_soon(match, solver, played)):
        return None
    if not solver.wins(state, turns):
        return None
    if Solver(match.game, state, (), deadline, exact=True).wins(match.state_after(end), turns - 1):
        return None
    if not (solution := solver.winning_turn(state, turns)):
        return None
    win = MissedWin(
        game=match.game.key,
        level=write_level(match.level),
        moves=" ".join(match.moves[:start]),
        turns=turns,
        solution=" ".join(solution),
        theme=next(iter(proof.themes_of(match.game, state, solution, turns)), ""),
        only_scores=not _end_of_win(solver, state, solution).outcome,
        against=match.seats[match.active_seat(1 - solver.side, state)],
        played=match.started,
    )
    win.exercise()  # one that could not be opened is not kept
    return win if win.size <= _LARGEST else None


def _won_soon(match: Match, solver: Solver, played: list[_Played]) -> bool:
    """Whether the side won or scored within its next few turns, or the other gave up meanwhile."""
    if len(played) <= _TURNS_OF_GRACE and match.outcome and match.outcome.winner == solver.side:
        return True
    return any(solver.verdict(match.state_after(end), 1) for _, end in played[:_TURNS_OF_GRACE])


def _end_of_win(solver: Solver, state: State, solution: Turn) -> State:
    """The position after the solution, some defence and the finish."""
    turn = solution
    while True:
        for move in turn:
            state = state.play(move)
        if solver.verdict(state, 1) is not None:
            return state
        finish = solver.winning_turn(state, 1) if state.player == solver.side else None
        turn = finish or next(solver.turns(state))[0]
