"""One side of a network match: its move log, its files, and keeping them equal to the other side's."""

import secrets
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from msgspec import UNSET
from msgspec.structs import replace

from ..core.errors import BadInput, errors_in, one_line, quoted
from ..core.i18n import tr
from ..core.state import IllegalMove
from ..match.match import ROLL, Match, now
from ..records.saving import MATCH_NOT_SAVED, Save
from ..storage.background_writer import BackgroundWriter
from . import GUEST, HOST, LONGEST_LINE, chat, resume
from . import messages as m
from .agreement import Agreement, is_about_playing_out
from .arrival import Arrival, show_guest
from .claim import Claim
from .connection import MESSAGE_SIZE, Connection
from .errors import NetworkError, ProtocolError, Violation
from .move_log import MoveLog
from .resume import Ticket

_NEEDS_NO_SAVING = m.Welcome | m.ChatMessage


class Session:
    """Nothing is sent before it is saved, so a restart never takes back what the other side has seen.

    A ticket can be behind all the same, if an earlier version or a backup left it so. See `claim`.
    """

    def __init__(self, path: Path, ticket: Ticket, writer: BackgroundWriter, lost: bool = False) -> None:
        """`lost` says that the ticket is a new one for a match that has begun. Raises BadInput."""
        self.ticket, self.role = ticket, ticket.role
        self._path, self._writer = path, writer
        try:
            self.move_log = MoveLog(ticket.opening, ticket.host_side, ticket.steps)
        except (ProtocolError, IllegalMove) as error:
            raise BadInput(tr("its steps are damaged: {reason}", reason=error.text)) from None
        self.save = self._new_save()
        self.chat = chat.Chat()
        self.connection: Connection | None = None
        self.they_left = False
        self._choosing = False
        self.declined: set[m.Request] = set()
        self._their_requests: list[m.Request] = []
        self._chat_limit = chat.receive_limit()
        self._first_messages: list[m.Message] = []
        self._outbox: list[m.Message] = []
        self.play_out = Agreement(self.role, lambda message: self._outbox.append(message))
        self._stored = replace(ticket) if path.exists() else None
        self._restarted = lost or self._stored is not None
        """Whether the other side may have steps of ours that we lack. Meanwhile we write none."""
        self._claim: Claim | None = None
        self._their_start = 0
        """How many steps the other side had when this connection was made."""
        self._sent_back = False
        """Whether it lacked steps of its own then."""
        self._sent: int | None = None
        """How many steps the other side has or has been sent, once it has said so on this connection."""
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
        return self._path in self._writer.failed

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
    def their_request(self) -> m.Request | None:
        """What the other side asks for, until it is answered."""
        answered = {*self.ticket.requests, *self.declined}
        return next((r for r in self._their_requests if r.kind != "resign" and r not in answered), None)

    @property
    def our_request(self) -> m.Request | None:
        """What we have asked for, until it is answered."""
        return next((r for r in self.ticket.requests if r.by == self.role and r not in self.declined), None)

    @property
    def all_sent(self) -> bool:
        return not self.connection or not (self._first_messages or self._outbox or self._behind)

    @property
    def _behind(self) -> bool:
        return (self._sent or 0) < len(self.move_log)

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
        self._outbox.append(self._arrival())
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

    def can_ask(self, kind: m.RequestKind) -> bool:
        request = m.Request(kind, self.role, len(self.move_log))
        return self.move_log.allows(request) and request not in self.ticket.requests

    def ask(self, kind: m.RequestKind) -> None:
        """Two requests for a rematch are one agreed."""
        theirs = [request for request in self._their_requests if request.kind == kind == "rematch"]
        self.agree(theirs[0] if theirs else m.Request(kind, self.role, len(self.move_log)))

    def agree(self, request: m.Request) -> None:
        if self.move_log.allows(request) and request not in self.ticket.requests:
            self.ticket.requests += (request,)
            self._outbox.append(request)
            self._changed()

    def decline(self, request: m.Request) -> None:
        self.declined.add(request)
        self._outbox.append(m.Decline(request))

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
        self._outbox.append(m.ChatMessage(self.chat.say(self.ticket.our_name, words)))

    def attach(self, connection: Connection, welcome: m.Welcome | None = None) -> None:
        """Go on over a new connection, on which a host's `welcome` goes out before anything else."""
        self.detach()
        connection.size_limit = MESSAGE_SIZE
        self.connection, self.they_left, self._sent, self._claim = connection, False, None, None
        unsent_chat = [message for message in self._outbox if isinstance(message, m.ChatMessage)]
        declines = map(m.Decline, self.declined.intersection(self._their_requests))
        self._first_messages = [welcome, self._ack()] if welcome else [self._ack()]
        self._outbox = [*self.ticket.requests, *declines, *unsent_chat]
        self._choosing &= self.role == GUEST  # a host is told anew
        if self.guest_choosing or self.ticket.pick or self.ticket.ranks:
            self._outbox.append(self._arrival())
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
        """Send what has been saved. The steps go before any request that is about them."""
        if not self.connection or self.all_sent or not self._writer.wait(0):
            return
        if self.unsaved:
            for queue in (self._first_messages, self._outbox):
                for message in [one for one in queue if isinstance(one, _NEEDS_NO_SAVING)]:
                    self.connection.send(message)
                    queue.remove(message)
            return
        while self._first_messages:
            self.connection.send(self._first_messages.pop(0))
        if self._sent is not None and (steps := self.move_log.steps[self._sent :][: m.MOST_STEPS]):
            self.connection.send(m.Steps(self._sent, tuple(steps)))
            self._sent += len(steps)
        while self._outbox and not (self._behind and isinstance(self._outbox[0], m.Request)):
            self.connection.send(self._outbox.pop(0))

    def close(self) -> None:
        """Leave. The ticket is kept while there is something to return to."""
        self._writer.retry()
        self.send()
        if self.connection:
            self.connection.send(m.Bye())
        self.detach()
        if self.their_count >= len(self.move_log) and (self._result_saved or not self._begun):
            self._remove_ticket()

    @property
    def _begun(self) -> bool:
        return bool(self.match.cursor or self.match.outcome)

    @property
    def _result_saved(self) -> bool:
        writer = self._writer
        return bool(self.match.outcome) and writer.wait(0) and not {self._path, self.save} & writer.failed

    def _handle(self, connection: Connection, message: m.Message) -> None:
        match message:
            case _ if is_about_playing_out(message):
                self.play_out.receive(message)
                self._changed()
            case _ if arrival := Arrival.read(message, self.match.level):
                self._handle_arrival(arrival)
            case m.Ack():
                self._handle_ack(connection, message)
            case m.Steps() if self._sent is not None:
                self._handle_steps(message)
                connection.rate_limit.refund()
            case m.Request(kind, by):
                theirs = by != self.role or (kind != "resign" and message in self.ticket.requests)
                repeated = any((request.kind, request.by) == (kind, by) for request in self._their_requests)
                if theirs and self.move_log.allows(message) and not repeated:
                    self._their_requests.append(message)
                    if kind == "rematch" and any(request.kind == kind for request in self.ticket.requests):
                        self.agree(message)
                    self._changed()
            case m.Decline(request):
                self.declined.update({request} & set(self.ticket.requests))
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
        if self._sent is None:
            self._sent = self._their_start = count
            self._sent_back = count < move_log.authors.get(1 - self.role, 0)
            self.acked_count, self.their_count = min(count, self.acked_count), min(count, self.their_count)
            self._changed()
        if self.acked_count < count <= len(move_log):
            self.acked_count, self.their_count = count, max(count, self.their_count)
            connection.rate_limit.refund()
            if self.match.outcome:  # so that each learns that the other may leave
                self._outbox.append(self._ack())
            if count == len(move_log) and self._result_saved:
                self._remove_ticket()

    def _remove_ticket(self) -> None:
        self._writer.submit(MATCH_NOT_SAVED, self._path, partial(resume.remove, self._path))

    def _handle_steps(self, message: m.Steps) -> None:
        if self.claim:
            return
        if message.start != (count := len(self._claim.move_log if self._claim else self.move_log)):
            raise ProtocolError(Violation.WRONG_NUMBER, number=message.start + 1, due=count + 1)
        try:
            for step in message.steps:
                self._take(step)
            if not self._claim:
                self._sent = self.their_count = len(self.move_log)
                self._outbox.append(self._ack())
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
            if isinstance(step, m.Granted) and not self._has_consent(step.request, self.role)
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

    def _has_consent(self, request: m.Request, role: int) -> bool:
        """Whether `role` has consented to a request, or need not."""
        requests = self.ticket.requests if role == self.role else self._their_requests
        return request in requests or (request.kind == "resign" and request.by != role)

    def _ack(self) -> m.Ack:
        return m.Ack(len(self.move_log), self.move_log.digests[-1])

    def _changed(self) -> None:
        """Write the steps that need no decision, drop the requests that have lapsed, and save."""
        move_log, ticket = self.move_log, self.ticket
        self._restarted &= self._sent is None or len(move_log) < self._their_start
        with suppress(ProtocolError):  # at the limit of steps, or without the secret of our roll
            while self._may_write and (step := self._step_due()):
                move_log.append(step, self.role)
        ticket.requests = tuple(filter(move_log.allows, ticket.requests))
        self._their_requests = list(filter(move_log.allows, self._their_requests))
        ticket.steps = tuple(move_log.steps)
        if self.match.outcome:
            self.play_out.forget()
        show_guest(self.match, move_log.side_of(GUEST), ticket)
        if self.save.match is not self.match:
            self.save = self._new_save()
        if ticket != self._stored:
            self._stored = replace(ticket)
            self._writer.submit(MATCH_NOT_SAVED, self._path, partial(resume.store, self._path, self._stored))
        self.save.keep(self._writer)

    def _step_due(self) -> m.Step | None:
        if isinstance(self.move_log.pending_roll, m.Commit):
            return m.Share(secrets.token_bytes(32))
        if self.move_log.pending_roll and self.ticket.roll_secret:
            return m.Reveal(self.ticket.roll_secret)
        for request in filter(self.move_log.allows, (*self.ticket.requests, *self._their_requests)):
            if self._has_consent(request, self.role) and self._has_consent(request, 1 - self.role):
                return m.Granted(request, now())
        return None

    def _new_save(self) -> Save:
        self.match.remote = self.move_log.side_of(1 - self.role)
        return Save(self.match, resume.record_name(self._path, self.move_log.rematches))
