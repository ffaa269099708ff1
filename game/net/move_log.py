"""The steps of a network match, which both sides keep and check alike.

At any moment only one role may write the next step. So the two logs never fork: after a lost connection,
one is a prefix of the other, and the rest is sent again.
"""

from collections.abc import Iterable
from hashlib import sha256

from ..core.state import CHANCE, CommonRefusal, IllegalMove
from ..records.record import MOST_MOVES, Record
from . import HOST
from .errors import ProtocolError, Violation
from .messages import Commit, Granted, Move, Request, Reveal, Share, Step, encode


class MoveLog:
    def __init__(self, opening: str, host_side: int, steps: Iterable[Step] = ()) -> None:
        """Raises BadInput for the opening, and ProtocolError or IllegalMove for the steps."""
        self.match = Record.decode(opening).replay()
        self.rematches = 0
        self.steps: list[Step] = []
        self.digests = [sha256(opening.encode()).digest()]
        """The hash of the opening and the first n steps."""
        self.authors: dict[int, int] = {}
        """For each role that has written a step, how many there were with its last."""
        self._opening, self._host_side = opening, host_side
        for step in steps:
            self.append(step, self.next_author)

    def __len__(self) -> int:
        return len(self.steps)

    def copy(self) -> "MoveLog":
        return MoveLog(self._opening, self._host_side, self.steps)

    def side_of(self, role: int) -> int:
        return (self._host_side + self.rematches + role) % 2

    @property
    def pending_roll(self) -> Commit | Share | None:
        """The last step of a roll of the die that has begun and not ended."""
        last = self.steps[-1] if self.steps else None
        return last if isinstance(last, Commit | Share) else None

    @property
    def next_author(self) -> int:
        """The role that may write the next step."""
        if self.match.outcome:
            return HOST
        due = (self.match.due + self.side_of(HOST)) % 2
        return 1 - due if isinstance(self.pending_roll, Commit) else due

    def allows(self, request: Request) -> bool:
        """Whether a request could be granted now. Only a resignation outlasts the position it was made in."""
        if request.kind == "resign":
            return request.at <= len(self) and not self.match.outcome
        if request.at != len(self) or self.pending_roll:
            return False
        if request.kind == "undo":
            return self.match.can_take_back(self.side_of(request.by))
        return bool(self.match.outcome)

    def append(self, step: Step, role: int) -> None:
        """Raises ProtocolError, or IllegalMove, and then changes nothing."""
        if role != self.next_author:
            raise ProtocolError(Violation.OUT_OF_TURN)
        if len(self) == MOST_MOVES:
            raise ProtocolError(Violation.TOO_MANY_STEPS, limit=f"{MOST_MOVES:,}")
        rolling = not self.match.outcome and self.match.state.player == CHANCE
        match step, self.pending_roll:
            case Granted(request), None if self.allows(request):
                self._grant(step)
            case Move(), None if not rolling:
                self._move(step)
            case (Commit(), None) if rolling:
                pass
            case Share(), Commit():
                pass
            case Reveal(secret), Share(value):
                self._roll(secret, value)
            case _:
                raise ProtocolError(Violation.UNEXPECTED_STEP, tag=step.__struct_config__.tag)
        self.steps.append(step)
        self.authors[role] = len(self)
        self.digests.append(sha256(self.digests[-1] + encode(step)).digest())

    def _move(self, step: Move) -> None:
        match = self.match
        if match.outcome:
            raise IllegalMove(CommonRefusal.MATCH_OVER)
        if step.seat != match.due:
            raise ProtocolError(Violation.WRONG_SEAT)
        if step.joined and not (match.last and match.last.player == match.state.player):
            raise ProtocolError(Violation.WRONG_JOIN)
        match.play(step.move, step.joined)

    def _roll(self, secret: bytes, share: bytes) -> None:
        if Commit(sha256(secret).digest()) != self.steps[-2]:
            raise ProtocolError(Violation.WRONG_SECRET)
        faces = self.match.state.moves()
        self.match.play(faces[int.from_bytes(sha256(secret + share).digest()) % len(faces)])

    def _grant(self, step: Granted) -> None:
        side = self.side_of(step.request.by)
        match step.request.kind:
            case "resign":
                self.match.resign(side)
            case "undo":
                self.match.undo(side)
                self.match.forget_undone()
            case "rematch":
                self.match = self.match.rematch()
                self.match.started = step.when
                self.rematches += 1
