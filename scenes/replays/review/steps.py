"""A turning point as the steps in which it is shown."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.i18n import Text, lazy, tr
from game.core.state import CHANCE, State
from game.cpu.review import Kind, Review, TurningPoint
from game.match.match import Match
from scenes.boards.board import Board
from scenes.boards.remark import Remark
from scenes.replays.review import wording
from scenes.replays.review.wording import about


class Role(Enum):
    PLAYED = auto()
    REPLY = auto()
    BETTER = auto()


class Step(NamedTuple):
    role: Role
    side: int
    label: Text
    sentence: Text
    start: Match
    moves: tuple[str, ...]

    @property
    def end(self) -> Match:
        match = self.start.after(self.start.cursor)
        for move in self.moves:
            match.play(move)
        return match


def comment(review: Review, point: TurningPoint) -> Text:
    """On the turn that was played."""
    if point.kind is Kind.BEST_TURN:
        return wording.praise(review, point)
    if point.kind is Kind.LUCK:
        yours, theirs = lazy("This throw was lucky for you."), lazy("{side} got a lucky throw.")
        return about(review, point.side, yours, theirs)
    return wording.fault(review, point, review.before(point.turn + 1), point.verdict)


def steps_of(review: Review, point: TurningPoint) -> list[Step]:
    side, start = point.side, review.match.after(review.starts[point.turn])
    moves, words = review.turns[point.turn].moves, comment(review, point)
    if point.kind is Kind.BEST_TURN:
        label = about(review, side, lazy("Your best turn"), lazy("{side}’s best turn"))
        return [Step(Role.PLAYED, side, label, words, start, moves)]
    if point.kind is Kind.LUCK:
        return [Step(Role.PLAYED, side, tr("A lucky throw"), words, start, moves)]
    label = about(review, side, lazy("What you played"), lazy("What {side} played"))
    played = Step(Role.PLAYED, side, label, words, start, moves)
    better = Step(
        Role.BETTER, side, tr("A better turn"), wording.why_better(review, point), start, point.better
    )
    return [played, _reply(review, point), better] if point.verdict.reply else [played, better]


def _reply(review: Review, point: TurningPoint) -> Step:
    count, other, reply = review.starts[point.turn + 1], 1 - point.side, point.verdict.reply
    start = review.match.after(count)
    start.declared = None
    words = wording.consequence(review, point.side, start.state, point.verdict)
    if tuple(review.match.moves[count : count + len(reply)]) == reply:
        label = about(review, other, lazy("Your reply"), lazy("{side}’s reply"))
    else:
        label = about(review, other, lazy("What you could do"), lazy("What {side} could do"))
        words = wording.joined(words, wording.picked_throw(start.state))
    return Step(Role.REPLY, other, label, words, start, reply)


def mark_last_turn(board: Board, match: Match) -> None:
    """After a goal the board may have been set up anew, so the turn is then shown as it was."""
    states = match.states[match.turn_starts[-2] :]
    if states[0].score != states[-1].score and not states[-1].outcome:
        board.show_turn(states)
    elif states[0].player != CHANCE:
        board.trace(match.turns[-1].moves)


def caption(board: Board, match: Match, state: State, moves: Sequence[str], notation: bool) -> Remark:
    """A turn from `state` in a few words. A throw that leads up to it is left out."""
    states = wording.states_along(state, moves)
    throws = int(state.player == CHANCE and len(moves) > 1)
    if notation:
        return Remark(match.game.write_turn(moves[throws:]))
    return board.remark(states[throws:], moves[throws:]).named(match.seats)


def told_apart(played: Remark, better: Remark) -> tuple[Remark, Remark]:
    """Two turns from one position, in words that differ."""
    if str(played.words) != str(better.words):
        return played, better
    played, better = played.reworded(), better.reworded()
    if str(played.words) == str(better.words):
        better = better._replace(words=tr("The same idea, played another way"))
    return played, better
