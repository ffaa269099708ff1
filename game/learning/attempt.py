"""Someone working through a lesson or a puzzle."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.core.deadline import Deadline, OutOfTime
from game.core.level import Level
from game.core.state import CHANCE, IllegalMove
from game.cpu.jobs import position
from game.cpu.players import take_turn
from game.learning.exercise import Exercise, Task
from game.learning.solver import Solver
from game.match.match import ROLL, Match
from game.match.seats import HUMAN, Seat
from game.registry import find_game


class Standing(Enum):
    TO_MOVE = auto()
    TO_DEFEND = auto()
    DONE = auto()
    FAILED = auto()


class PuzzleJob(NamedTuple):
    """Asks for the toughest defence, or for a turn that still wins: none if there is none to be found."""

    level: Level
    moves: tuple[str, ...]
    start: int
    rolls: tuple[int, ...]
    left: int
    cpu: str = "hard"
    seconds: float = 4.0

    def answer(self, deadline: Deadline) -> tuple[tuple[str, ...]]:
        game, start = find_game(self.level.game), position(self.level, self.moves[: self.start])
        state, solver = position(self.level, self.moves), Solver(game, start, self.rolls, deadline)
        turn: tuple[str, ...] = ()
        with suppress(OutOfTime):
            if state.player == solver.side:
                return (solver.winning_turn(state, self.left) or (),)
            turn = natural = tuple(take_turn(game, state, self.cpu, Deadline(0.1), Random(0)))
            after = position(self.level, self.moves + natural)
            if solver.wins(after, self.left):
                *_, toughest = solver.defences(state, self.left)
                hasty = self.left > 1 and not self.rolls and solver.wins(after, self.left - 1)
                holds = not solver.wins(position(self.level, self.moves + toughest), self.left)
                turn = toughest if holds or hasty else natural
        return (turn,)


class Attempt:
    """A move that a step does not ask for is refused with its answer. In a puzzle any move may be tried."""

    def __init__(self, exercise: Exercise) -> None:
        """Raises IllegalMove if the file's own moves are wrong."""
        self.exercise = exercise
        self.match = Match(exercise.level, [Seat(HUMAN, "You"), Seat(HUMAN, "Teacher")], 0)
        self.number = -1
        self.go_on()

    @property
    def task(self) -> Task:
        return self.exercise.steps[self.number]

    @property
    def last(self) -> bool:
        return self.number == len(self.exercise.steps) - 1

    def go_on(self) -> None:
        """Begin the next step."""
        self.number += 1
        if self.task.moves is not None:
            self.match = self.match.after(0)
            for move in self.task.moves.split():
                self.match.play(move)
        self.set_at = self.match.cursor
        """How many moves were there before the step's own."""
        for move in self.task.then.split():
            self.match.play(move)
        self._start = self.match.cursor
        self.side = self.match.due % 2
        names = ("You", "Teacher") if self.exercise.kind == "lesson" else ("You", "Defence")
        self.match.seats = tuple(Seat(HUMAN, names[side != self.side]) for side in (0, 1))
        self._solver = Solver(self.match.game, self.match.state, self.task.rolls, Deadline(0))
        self.try_again()

    def try_again(self) -> None:
        self.match = self.match.after(self._start)
        self.left = self.task.turns
        self.standing = Standing.TO_MOVE if self.task.accept or self.task.turns else Standing.DONE

    @property
    def begun(self) -> bool:
        return self.match.cursor > self._start

    def play(self, moves: Sequence[str]) -> None:
        """One decision of the learner's, or the defence's turn. Raises IllegalMove."""
        task, match = self.task, self.match
        if match.state.player == CHANCE and tuple(moves) == (ROLL,):
            moves = [self._solver.roll(self.left) if task.turns else self.accepted()[0]]
        ours = match.state.player == self.side
        match.state.play(moves[0])
        if not task.turns and not task.accepts(moves[0]):
            raise IllegalMove(task.answer_to(moves[0]))
        for move in moves:
            match.play(move)
        still = match.state.player == self.side and not match.outcome
        if not task.turns:
            self.standing = Standing.TO_MOVE if task.whole_turn and still else Standing.DONE
            return
        self.left -= ours and not still
        if (verdict := self._solver.verdict(match.state, self.left)) is not None:
            self.standing = Standing.DONE if verdict else Standing.FAILED
        else:
            self.standing = Standing.TO_DEFEND if match.state.player == 1 - self.side else Standing.TO_MOVE

    def accepted(self) -> list[str]:
        """The legal moves that the step asks for, in the order in which it names them."""
        moves = list(filter(self.task.accepts, self.match.state.moves()))
        return sorted(moves, key=lambda move: move != self.task.accept[0])

    def hint(self) -> Sequence[str]:
        """Moves to show, if they are known without a search."""
        played, solution = self.match.moves[self._start :], self.task.solution.split()
        if solution[: len(played)] == played and solution[len(played) :]:
            return solution[len(played) :]
        return self.accepted()[:1]

    def question(self) -> PuzzleJob:
        return PuzzleJob(self.match.level, tuple(self.match.moves), self._start, self.task.rolls, self.left)
