"""The steps of a network match, which both sides keep and check alike.

At any moment only one role may write the next step. So the two ledgers never fork: after a cut, one is the
start of the other, and the rest is sent again.
"""

from hashlib import sha256

from game.core.state import CHANCE, IllegalMove
from game.net import HOST
from game.net.messages import Commit, Foul, Granted, Move, Reveal, Share, Step, Wish, encode
from game.records.record import MOST_MOVES, Record


class MoveLog:
    def __init__(self, opening: str, host_side: int) -> None:
        """Raises BadInput."""
        self.match = Record.decode(opening).replay()
        self.rematches = 0
        self.steps: list[Step] = []
        self.digests = [sha256(opening.encode()).digest()]
        """The hash of the opening and the first n steps."""
        self.writers: set[int] = set()
        self._host_side = host_side

    def __len__(self) -> int:
        return len(self.steps)

    def side_of(self, role: int) -> int:
        return (self._host_side + self.rematches + role) % 2

    @property
    def throw(self) -> Commit | Share | None:
        """How far a throw of the die has come, if one has begun."""
        last = self.steps[-1] if self.steps else None
        return last if isinstance(last, Commit | Share) else None

    @property
    def writer(self) -> int:
        """The role that may write the next step."""
        if self.match.outcome:
            return HOST
        due = (self.match.due + self.side_of(HOST)) % 2
        return 1 - due if isinstance(self.throw, Commit) else due

    def allows(self, wish: Wish) -> bool:
        """Whether a wish could be granted now. Only a resignation outlasts the position it was made in."""
        if wish.what == "resign":
            return wish.at <= len(self) and not self.match.outcome
        if wish.at != len(self) or self.throw:
            return False
        return (
            self.match.can_take_back(self.side_of(wish.by))
            if wish.what == "undo"
            else bool(self.match.outcome)
        )

    def write(self, step: Step, role: int) -> None:
        """Raises Foul, or IllegalMove, and then changes nothing."""
        if role != self.writer:
            raise Foul("it was not their turn")
        if len(self) == MOST_MOVES:
            raise Foul(f"the match has reached the limit of {MOST_MOVES:,} steps")
        rolling = not self.match.outcome and self.match.state.player == CHANCE
        match step, self.throw:
            case Granted(wish), None if self.allows(wish):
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
                raise Foul(f"it was not the time for a step of the kind {type(step).__name__.lower()}")
        self.steps.append(step)
        self.writers.add(role)
        self.digests.append(sha256(self.digests[-1] + encode(step)).digest())

    def _move(self, step: Move) -> None:
        match = self.match
        if match.outcome:
            raise IllegalMove("The match is over.")
        if step.seat != match.due:
            raise Foul("it was not that seat's turn")
        if step.joined and not (match.last and match.last.player == match.state.player):
            raise Foul("a move was joined to one of the other side's")
        match.play(step.move, step.joined)

    def _roll(self, secret: bytes, share: bytes) -> None:
        if Commit(sha256(secret).digest()) != self.steps[-2]:
            raise Foul("the secret of a throw was not the one promised")
        faces = self.match.state.moves()
        self.match.play(faces[int.from_bytes(sha256(secret + share).digest()) % len(faces)])

    def _grant(self, step: Granted) -> None:
        side = self.side_of(step.wish.by)
        match step.wish.what:
            case "resign":
                self.match.resign(side)
            case "undo":
                self.match.undo(side)
                self.match.forget_undone()
            case "rematch":
                self.match = self.match.rematch()
                self.match.started = step.when
                self.rematches += 1
