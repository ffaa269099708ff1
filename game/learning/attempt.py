"""Someone working through a lesson or a puzzle."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile

from ..core.deadline import Deadline
from ..core.i18n import tr, trc
from ..core.puzzle_themes import Solution
from ..core.state import CHANCE, IllegalMove
from ..cpu.judging import ReasonJob
from ..match.match import ROLL, Match
from ..match.seats import HUMAN, YOU, Seat, seats_for
from .exercise import Exercise, Step
from .replies import Answer, PuzzleJob
from .solver import Solver

_PUZZLE_SECONDS, _REASON_SECONDS = 4.0, 0.4


class Status(Enum):
    TO_MOVE = auto()
    TO_DEFEND = auto()  # the other side's reply is due
    DONE = auto()
    FAILED = auto()
    WON_INSTEAD = auto()  # by a move that the step did not ask for


class Attempt:
    """A move that a step does not ask for is refused, unless it wins. In a puzzle any move may be tried."""

    def __init__(self, exercise: Exercise) -> None:
        """Raises IllegalMove if the file's own moves are wrong."""
        self.exercise = exercise
        self.match = Match(exercise.level, seats_for([HUMAN, HUMAN]), 0)
        self.step_index = -1
        self.next_step()

    @property
    def step(self) -> Step:
        return self.exercise.steps[self.step_index]

    @property
    def on_last_step(self) -> bool:
        return self.step_index == len(self.exercise.steps) - 1

    @property
    def changes_position(self) -> bool:
        """Whether the next step's position does not follow from the one on the board."""
        moves = None if self.on_last_step else self.exercise.steps[self.step_index + 1].moves
        return moves is not None and moves.split()[: self.match.cursor] != self.match.moves

    def next_step(self) -> None:
        self.new_position = self.changes_position
        """Whether this step began by changing the position for another."""
        self.step_index += 1
        if self.new_position:
            self.match = self.match.after(0)
        for move in (self.step.moves or "").split()[self.match.cursor :]:
            self.match.play(move)
        self.setup_length = self.match.cursor
        """How many moves set up the position, before those of `then`."""
        for move in self.step.then.split():
            self.match.play(move)
        self._start = self.match.cursor
        self.side = self.match.due % 2
        other = trc("a player", "Attack") if self.step.defend else trc("a player", "Defence")
        names = YOU.english, tr("Teacher") if self.exercise.kind == "lesson" else other
        self.match.seats = tuple(Seat(HUMAN, names[side != self.side]) for side in (0, 1))
        self._solver = Solver(self.match.game, self.match.state, self.step.rolls, Deadline(0))
        self.try_again()

    def try_again(self) -> None:
        self.match = self.match.after(self._start)
        self.turns_left = self.step.turns
        self.refuted = False
        """Whether the try has failed with turns to spare, because the other side's reply holds."""
        self.status = Status.TO_MOVE if self.step.accept or self.step.turns else Status.DONE

    @property
    def started(self) -> bool:
        return self.match.cursor > self._start

    @property
    def played(self) -> list[str]:
        """The moves of this try, by both sides."""
        return self.match.moves[self._start :]

    def play(self, moves: Sequence[str]) -> None:
        """One decision of the learner's, or the defence's turn. Raises IllegalMove."""
        step, match = self.step, self.match
        if match.state.player == CHANCE and tuple(moves) == (ROLL,):
            moves = self._solver.roll(match.state, self.turns_left) if step.turns else self.accepted()[:1]
        by_learner = match.state.player == self.side
        after = match.state.play(moves[0])  # an illegal move gets the rules' own refusal
        if not step.turns and not step.accepts(moves[0]):
            if not self._solver.verdict(after, 0):
                raise IllegalMove(step.answer_to(moves[0]))
            match.play(moves[0])
            self.status = Status.WON_INSTEAD
            return
        for move in moves if step.turns else takewhile(step.accepts, moves):
            match.play(move)
        same_turn = match.state.player == self.side and not match.outcome
        if not step.turns:
            self.status = Status.TO_MOVE if step.whole_turn and same_turn else Status.DONE
            return
        self.turns_left -= by_learner and not same_turn
        if step.defend:
            self.status = Status.TO_MOVE if same_turn else Status.TO_DEFEND
        elif (verdict := self._solver.verdict(match.state, self.turns_left)) is not None:
            self.status = Status.DONE if verdict else Status.FAILED
        else:
            self.status = Status.TO_DEFEND if match.state.player == 1 - self.side else Status.TO_MOVE

    def reply(self, answer: Answer) -> None:
        """Play what `job` found for the other side. A refutation ends the try at once."""
        if self.step.defend:
            for move in answer.moves:
                self.match.play(move)
            self.status = Status.FAILED if answer.refutes or self.conceded else Status.DONE
        elif answer.moves:
            self.play(answer.moves)
            if answer.refutes:
                self.status, self.refuted = Status.FAILED, self.turns_left > 0

    @property
    def conceded(self) -> bool:
        """Whether the other side has won or scored since the step began."""
        state, other = self.match.state, 1 - self.side
        scored = state.score[other] > self.match.state_after(self._start).score[other]
        return scored or bool(state.outcome and state.outcome.winner == other)

    @property
    def found_the_idea(self) -> bool:
        """Whether this try's first turn is what the puzzle's theme, and so its closing words, are about."""
        idea, states = self.exercise.idea, self.match.states[self._start :]
        if not (idea and self.step.turns and self.started):
            return True
        length = len(list(takewhile(lambda state: state.player == self.side, states[:-1])))
        return idea.fits(Solution(states[: length + 1], self.step.turns, self.step.defend))

    def accepted(self) -> list[str]:
        """The legal moves that the step asks for, with the first that it names at the front."""
        moves = list(filter(self.step.accepts, self.match.state.moves()))
        return sorted(moves, key=lambda move: move != self.step.accept[0])

    def hint(self) -> Sequence[str]:
        """Moves to show, if they are known without a search."""
        played, solution = self.played, self.step.solution.split()
        if solution[: len(played)] == played and solution[len(played) :]:
            return solution[len(played) :]
        return self.accepted()[:1]

    def reason_job(self, moves: Sequence[str]) -> ReasonJob:
        """Explains a hint where a step asks for a certain move, of which the solver has proved nothing."""
        return ReasonJob(self.match.level, tuple(self.match.moves), "hard", _REASON_SECONDS, tuple(moves))

    def job(self) -> PuzzleJob:
        level, moves = self.match.level, tuple(self.match.moves)
        return PuzzleJob(
            level,
            moves,
            "hard",
            _PUZZLE_SECONDS,
            self._start,
            self.step.rolls,
            self.turns_left,
            self.step.defend,
        )
