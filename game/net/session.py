"""One side of a network match: its move log, and keeping that equal to the other side's."""

import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import UNSET

from ..core.errors import BadInput, errors_in, one_line, quoted
from ..core.i18n import tr
from ..core.state import IllegalMove
from ..match.match import ROLL, Match, now
from ..records.saving import Save
from ..storage.background_writer import BackgroundWriter
from . import GUEST, HOST, LONGEST_LINE, chat, resume
from . import messages as m
from .agreement import Agreement, is_about_playing_out
from .arrival import Arrival, show_guest
from .claim import Claim
from .connection import MESSAGE_SIZE, Connection
from .errors import NetworkError, ProtocolError, Violation
from .move_log import MoveLog
from .outbox import Outbox
from .requests import Requests
from .resume import Ticket
from .session_files import SessionFiles


class Session:
    """Nothing is sent before it is saved, so a restart never takes back what the other side has seen.

    A ticket can be behind all the same, if an earlier version or a backup left it so. See `claim`.
    """

    def __init__(self, path: Path, ticket: Ticket, writer: BackgroundWriter, lost: bool = False) -> None:
        """`lost` says that the ticket is a new one for a match that has begun. Raises BadInput."""
        self.ticket, self.role = ticket, ticket.role
        self._writer = writer
        try:
            self.move_log = MoveLog(ticket.opening, ticket.host_side, ticket.steps)
        except (ProtocolError, IllegalMove) as error:
            raise BadInput(tr("its steps are damaged: {reason}", reason=error.text)) from None
        self._files = SessionFiles(path, ticket, self.move_log, writer)
        self.chat = chat.Chat()
        self.connection: Connection | None = None
        self.they_left = False
        self._choosing = False
        self._chat_limit = chat.receive_limit()
        self._outbox = Outbox(self.move_log)
        self.requests = Requests(ticket, self.move_log, self._outbox.add, self._changed)
        self.play_out = Agreement(self.role, self._outbox.add)
        self._restarted = lost or self._files.stored is not None
        """Whether the other side may have steps of ours that we lack. Meanwhile we write none."""
        self._claim: Claim | None = None
        self._their_start = 0
        """How many steps the other side had when this connection was made."""
        self._sent_back = False
        """Whether it lacked steps of its own then."""
        self.their_count = 0
        """How many steps the other side is known to have."""
        self.acked_count = 0
        """How many it has said that it has."""
        self._changed()

    @classmethod
    def load(cls, path: Path, writer: BackgroundWriter) -> "Session":
        """Raises BadInput."""
        ticket = resume.load(path)
        with errors_in(path.name):
            return cls(path, ticket, writer)

    @property
    def match(self) -> Match:
        return self.move_log.match

    @property
    def save(self) -> Save:
        return self._files.save

    @property
    def our_move(self) -> bool:
        ready = not (self.role == GUEST and self.guest_choosing)
        return ready and self._may_write and not (self.match.outcome or self.move_log.pending_roll)

    @property
    def guest_choosing(self) -> bool:
        """Whether the guest is still looking at the rules. That ends with their first step at the latest."""
        return self._choosing and not (GUEST in self.move_log.authors or self.match.outcome)

    @property
    def _may_write(self) -> bool:
        return self.move_log.next_author == self.role and not self._restarted

    @property
    def unsaved(self) -> bool:
        """Whether the disk refuses the ticket, so that the match waits."""
        return self._files.ticket_refused

    @property
    def roll_lost(self) -> bool:
        """Whether a roll of ours cannot be ended, since its secret was never saved."""
        if not (self._may_write and isinstance(self.move_log.pending_roll, m.Share)):
            return False
        return m.Commit(sha256(self.ticket.roll_secret or b"").digest()) != self.move_log.steps[-2]

    @property
    def claim(self) -> Claim | None:
        """The match as the other side has it, if that has steps of ours which wait for `accept_claim`."""
        return self._claim if self._claim and self._claim.complete else None

    @property
    def all_sent(self) -> bool:
        return not self.connection or self._outbox.empty

    def play(self, move: str, joined: bool = False) -> None:
        """Make a move, or begin a roll with ROLL. Raises IllegalMove."""
        if not self.our_move:
            raise IllegalMove(tr("It is not your turn."))
        secret = secrets.token_bytes(32)
        try:
            step = m.Commit(sha256(secret).digest()) if move == ROLL else m.Move(self.match.due, move, joined)
            self.move_log.append(step, self.role)
        except ProtocolError as error:
            raise IllegalMove(tr("That cannot be played: {reason}.", reason=error.text)) from None
        if move == ROLL:
            self.ticket.roll_secret = secret
        self._changed()

    def wait_for_guest(self) -> None:
        """Make no move for this guest, if they have made none yet, until they are `ready`."""
        self._choosing = True

    def ready(self, pick: str = "") -> None:
        """Begin, as the guest, with a value of their side's `team_option` if the level has one."""
        self._choosing, self.ticket.pick = False, pick or UNSET
        self._outbox.add(self._arrival())
        self._changed()

    def _arrival(self) -> m.Request:
        choosing, ticket = self.role == GUEST and self.guest_choosing, self.ticket
        return Arrival(choosing, ticket.pick or "", ticket.ranks or (0, 0)).message(self.match.level)

    def _handle_arrival(self, arrival: Arrival) -> None:
        """A pick stands once it is made. The host tells it back to a guest whose ticket is lost."""
        if arrival.pick and (not self.ticket.pick or (self.role == HOST and self._choosing)):
            self.ticket.pick = arrival.pick
        if any(arrival.ranks) and not self.ticket.ranks:
            self.ticket.ranks = arrival.ranks
        if self.role == HOST:
            self._choosing = arrival.choosing and GUEST not in self.move_log.authors
        self._changed()

    def accept_claim(self) -> None:
        """Take the claimed steps. A new connection then brings whatever has followed them."""
        assert self.claim
        for step in self.claim.steps:
            self.move_log.append(step, self.move_log.next_author)
            if self.match.outcome or self.save.match is not self.match:  # each match has a record
                self._changed()
        self._claim, self._restarted, self.their_count = None, False, len(self.move_log)
        self.detach()
        self._changed()

    def say(self, words: str) -> None:
        """Raises BadInput."""
        if not self.connection:
            raise BadInput(tr("{name} is not connected", name=self.ticket.their_name))
        self._outbox.add(m.ChatMessage(self.chat.say(self.ticket.our_name, words)))

    def attach(self, connection: Connection, welcome: m.Welcome | None = None) -> None:
        """Go on over a new connection, on which a host's `welcome` goes out before anything else."""
        self.detach()
        connection.size_limit = MESSAGE_SIZE
        self.connection, self.they_left, self._claim = connection, False, None
        first: list[m.Message] = [welcome, self._ack()] if welcome else [self._ack()]
        self._outbox.begin_again(first, self.requests.to_repeat())
        self._choosing &= self.role == GUEST  # a host is told anew
        if self.guest_choosing or self.ticket.pick or self.ticket.ranks:
            self._outbox.add(self._arrival())
        if self.match.game.endgame:
            self.play_out.greet()

    def detach(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection = None

    def receive(self) -> None:
        """Raises NetworkError, having closed the connection. ProtocolError means a refused message."""
        if not (connection := self.connection):
            return
        try:
            for message in connection.receive():
                self._handle(connection, message)
        except NetworkError as error:
            if isinstance(error, ProtocolError):
                connection.send(m.Refusal("foul", str(error)[:LONGEST_LINE]))
            self.detach()
            raise

    def send(self) -> None:
        """Send what has been saved."""
        if not self.connection or self.all_sent or not self._writer.wait(0):
            return
        if self.unsaved:
            self._outbox.send_what_needs_no_saving(self.connection)
        else:
            self._outbox.send(self.connection)

    def close(self) -> None:
        """Leave. The ticket is kept while there is something to return to."""
        self._writer.retry()
        self.send()
        if self.connection:
            self.connection.send(m.Bye())
        self.detach()
        if self.their_count >= len(self.move_log) and (self._files.result_saved or not self._begun):
            self._files.remove_ticket()

    @property
    def _begun(self) -> bool:
        return bool(self.match.cursor or self.match.outcome)

    def _handle(self, connection: Connection, message: m.Message) -> None:
        match message:
            case _ if is_about_playing_out(message):
                self.play_out.receive(message)
                self._changed()
            case _ if arrival := Arrival.read(message, self.match.level):
                self._handle_arrival(arrival)
            case m.Ack():
                self._handle_ack(connection, message)
            case m.Steps() if self._outbox.sent is not None:
                self._handle_steps(message)
                connection.rate_limit.refund()
            case m.Request():
                self.requests.receive(message)
            case m.Decline(request):
                self.requests.receive_decline(request)
            case m.ChatMessage(words):
                if self._chat_limit.take():
                    self.chat.receive(self.ticket.their_name, words)
            case m.Bye():
                self.they_left = True
                raise NetworkError("they have left")
            case m.Refusal(_, detail):
                raise self._refusal(one_line(detail))
            case _:
                raise ProtocolError(Violation.UNEXPECTED_MESSAGE, tag=message.__struct_config__.tag)

    def _refusal(self, english: str) -> ProtocolError:
        """The first version takes its own lost steps, when they are sent back, for moves out of turn."""
        if self._sent_back and english == Violation.OUT_OF_TURN.text().english:
            return ProtocolError(Violation.CANNOT_CATCH_UP)
        return ProtocolError.from_english(english)

    def _handle_ack(self, connection: Connection, ack: m.Ack) -> None:
        count, move_log = ack.count, self.move_log
        if count <= len(move_log) and ack.digest != move_log.digests[count]:
            raise ProtocolError(Violation.DIFFERENT_MATCHES)
        if self._outbox.sent is None:
            self._outbox.sent = self._their_start = count
            self._sent_back = count < move_log.authors.get(1 - self.role, 0)
            self.acked_count, self.their_count = min(count, self.acked_count), min(count, self.their_count)
            self._changed()
        if self.acked_count < count <= len(move_log):
            self.acked_count, self.their_count = count, max(count, self.their_count)
            connection.rate_limit.refund()
            if self.match.outcome:  # so that each learns that the other may leave
                self._outbox.add(self._ack())
            if count == len(move_log) and self._files.result_saved:
                self._files.remove_ticket()

    def _handle_steps(self, message: m.Steps) -> None:
        if self.claim:
            return
        if message.start != (count := len(self._claim.move_log if self._claim else self.move_log)):
            raise ProtocolError(Violation.WRONG_NUMBER, number=message.start + 1, due=count + 1)
        try:
            for step in message.steps:
                self._take(step)
            if not self._claim:
                self._outbox.sent = self.their_count = len(self.move_log)
                self._outbox.add(self._ack())
        except IllegalMove as refusal:
            move = quoted(getattr(step, "move", ""))
            raise ProtocolError(Violation.ILLEGAL_MOVE, move=move, reason=refusal.text) from None
        finally:
            self._changed()

    def _take(self, step: m.Step) -> None:
        """Raises ProtocolError or IllegalMove."""
        move_log = self.move_log
        unagreed = (
            step.request
            if isinstance(step, m.Granted) and not self.requests.has_consent(step.request, self.role)
            else None
        )
        may_be_lost = self._restarted and len(move_log) < self._their_start
        if may_be_lost and not self._claim and (unagreed or move_log.next_author == self.role):
            self._claim = Claim(move_log, self._their_start)
        if self._claim:
            self._claim.add(step)
        elif unagreed:
            raise ProtocolError(Violation[f"{unagreed.kind.upper()}_NOT_AGREED"])
        else:
            move_log.append(step, 1 - self.role)

    def _ack(self) -> m.Ack:
        return m.Ack(len(self.move_log), self.move_log.digests[-1])

    def _changed(self) -> None:
        """Write the steps that need no decision, drop the requests that have lapsed, and save."""
        move_log, ticket = self.move_log, self.ticket
        self._restarted &= self._outbox.sent is None or len(move_log) < self._their_start
        with suppress(ProtocolError):  # at the limit of steps, or without the secret of our roll
            while self._may_write and (step := self._step_due()):
                move_log.append(step, self.role)
        self.requests.drop_lapsed()
        ticket.steps = tuple(move_log.steps)
        if self.match.outcome:
            self.play_out.forget()
        show_guest(self.match, move_log.side_of(GUEST), ticket)
        self._files.keep()

    def _step_due(self) -> m.Step | None:
        if isinstance(self.move_log.pending_roll, m.Commit):
            return m.Share(secrets.token_bytes(32))
        if self.move_log.pending_roll and self.ticket.roll_secret:
            return m.Reveal(self.ticket.roll_secret)
        return m.Granted(request, now()) if (request := self.requests.agreed()) else None
