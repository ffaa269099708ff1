"""One side of a network match: its ledger, its files, and keeping in step with the other side."""

import secrets
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from game.core.errors import BadInput, errors_in, one_line, quoted
from game.core.state import IllegalMove
from game.match.match import ROLL, Match, now
from game.net import LONGEST_LINE, chat, resume
from game.net import messages as m
from game.net.connection import ORDINARY, Connection
from game.net.move_log import MoveLog
from game.net.resume import Ticket
from game.records.saving import Save
from game.storage.background_writer import BackgroundWriter

_END_KEPT_SECONDS = 60


class Session:
    """Nothing is sent before it is saved, so a restart never takes back what the other side has seen."""

    def __init__(self, path: Path, ticket: Ticket, writer: BackgroundWriter) -> None:
        """Raises BadInput."""
        self.ticket, self.role = ticket, ticket.role
        self._path, self._writer = path, writer
        self._age = resume.age(path)
        self.move_log = MoveLog(ticket.opening, ticket.host_side)
        try:
            for step in ticket.steps:
                self.move_log.write(step, self.move_log.writer)
        except (m.Foul, IllegalMove) as error:
            raise BadInput(f"its steps are damaged: {error}") from None
        self.save = self._new_save()
        self.chat = chat.Chat()
        self.link: Connection | None = None
        self.they_left = False
        self.declined: set[m.Wish] = set()
        self._their_wishes: list[m.Wish] = []
        self._listener = chat.listener()
        self._greeting: list[m.Message] = []
        self._outbox: list[m.Message] = []
        self._stored = replace(ticket) if path.exists() else None
        self._sent: int | None = None
        """How many steps the other side has or has been sent, once it has said so on this link."""
        self.theirs = 0
        """How many steps the other side is known to have."""
        self.confirmed = 0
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
        return self.move_log.writer == self.role and not (self.match.outcome or self.move_log.throw)

    @property
    def request(self) -> m.Wish | None:
        """What the other side asks for, until it is answered."""
        answered = {*self.ticket.wishes, *self.declined}
        return next((w for w in self._their_wishes if w.what != "resign" and w not in answered), None)

    @property
    def asking(self) -> m.Wish | None:
        """What we have asked for, until it is answered."""
        return next((w for w in self.ticket.wishes if w.by == self.role and w not in self.declined), None)

    @property
    def worth_resuming(self) -> bool:
        """A finished match is, only while the other side may still be calling to learn its end."""
        return not self.match.outcome or self._age < _END_KEPT_SECONDS

    @property
    def quiet(self) -> bool:
        """Whether all that can be sent has been."""
        return not self.link or not (self._greeting or self._outbox or self._behind)

    @property
    def _behind(self) -> bool:
        return (self._sent or 0) < len(self.move_log)

    def play(self, move: str, joined: bool = False) -> None:
        """Make a move, or begin a throw with ROLL. Raises IllegalMove."""
        if not self.our_move:
            raise IllegalMove("It is not your turn.")
        secret = secrets.token_bytes(32)
        try:
            step = m.Commit(sha256(secret).digest()) if move == ROLL else m.Move(self.match.due, move, joined)
            self.move_log.write(step, self.role)
        except m.Foul as foul:
            raise IllegalMove(f"That cannot be played: {foul}.") from None
        if move == ROLL:
            self.ticket.throw = secret
        self._changed()

    def can_ask(self, what: Literal["undo", "rematch", "resign"]) -> bool:
        wish = m.Wish(what, self.role, len(self.move_log))
        return self.move_log.allows(wish) and wish not in self.ticket.wishes

    def ask(self, what: Literal["undo", "rematch", "resign"]) -> None:
        """Two wishes for a rematch are one agreed."""
        theirs = [wish for wish in self._their_wishes if wish.what == what == "rematch"]
        self.agree(theirs[0] if theirs else m.Wish(what, self.role, len(self.move_log)))

    def agree(self, wish: m.Wish) -> None:
        if self.move_log.allows(wish) and wish not in self.ticket.wishes:
            self.ticket.wishes += (wish,)
            self._outbox.append(wish)
            self._changed()

    def decline(self, wish: m.Wish) -> None:
        self.declined.add(wish)
        self._outbox.append(m.Decline(wish))

    def say(self, words: str) -> None:
        """Raises BadInput."""
        if not self.link:
            raise BadInput(f"{self.ticket.their_name} is not connected")
        self._outbox.append(m.Say(self.chat.say(self.ticket.our_name, words)))

    def attach(self, link: Connection, first: m.Message | None = None) -> None:
        """Go on over a new link, on which `first` goes out before anything else."""
        self.detach()
        link.largest = ORDINARY
        self.link, self.they_left, self._sent = link, False, None
        unsaid = [message for message in self._outbox if isinstance(message, m.Say)]
        declines = map(m.Decline, self.declined.intersection(self._their_wishes))
        self._greeting = [first, self._have()] if first else [self._have()]
        self._outbox = [*self.ticket.wishes, *declines, *unsaid]

    def detach(self) -> None:
        if self.link:
            self.link.close()
        self.link = None

    def receive(self) -> None:
        """Raises Broken, having closed the link; Foul if one side will not have what the other sent."""
        if not (link := self.link):
            return
        try:
            for message in link.receive():
                self._take(link, message)
        except m.Broken as error:
            if isinstance(error, m.Foul):
                link.send(m.Refusal("foul", str(error)[:LONGEST_LINE]))
            self.detach()
            raise

    def send(self) -> None:
        """Hand over what is saved. The steps go before any wish that is about them."""
        if not self.link or self.quiet or not self._writer.wait(0):
            return
        while self._greeting:
            self.link.send(self._greeting.pop(0))
        if self._sent is not None and (steps := self.move_log.steps[self._sent :][: m.MOST_STEPS]):
            self.link.send(m.Steps(self._sent, tuple(steps)))
            self._sent += len(steps)
        while self._outbox and not (self._behind and isinstance(self._outbox[0], m.Wish)):
            self.link.send(self._outbox.pop(0))

    def close(self) -> None:
        """Leave. The ticket is kept while there is something to return to."""
        self._writer.wait()
        self.send()
        if self.link:
            self.link.send(m.Bye())
        self.detach()
        if self.theirs >= len(self.move_log) and (self.match.outcome or not self.match.moves):
            self._tear_up_ticket()

    def _take(self, link: Connection, message: m.Message) -> None:
        match message:
            case m.Have():
                self._take_count(link, message)
            case m.Steps() if self._sent is not None:
                self._take_steps(message)
                link.allowance.give_back()
            case m.Wish(what, by):
                theirs = by != self.role or (what != "resign" and message in self.ticket.wishes)
                if theirs and self.move_log.allows(message) and not self._they_wish(what, by):
                    self._their_wishes.append(message)
                    if what == "rematch" and any(wish.what == what for wish in self.ticket.wishes):
                        self.agree(message)
                    self._changed()
            case m.Decline(wish):
                self.declined.update({wish} & set(self.ticket.wishes))
            case m.Say(words):
                if self._listener.take():
                    self.chat.hear(self.ticket.their_name, words)
            case m.Bye():
                self.they_left = True
                raise m.Broken("they have left")
            case m.Refusal(_, detail):
                raise m.Foul(one_line(detail))
            case _:
                raise m.Foul(
                    f"it was not the time for a message of the kind {type(message).__name__.lower()}"
                )

    def _they_wish(self, what: str, by: int) -> bool:
        return any((wish.what, wish.by) == (what, by) for wish in self._their_wishes)

    def _take_count(self, link: Connection, have: m.Have) -> None:
        count, move_log = have.count, self.move_log
        if count <= len(move_log) and have.digest != move_log.digests[count]:
            raise m.Foul("the two sides have saved different matches")
        if self._sent is None:
            self._sent = count
        if self.confirmed < count <= len(move_log):
            self.confirmed, self.theirs = count, max(count, self.theirs)
            link.allowance.give_back()
            if self.match.outcome:  # so that each learns that the other may leave
                self._outbox.append(self._have())
            if self.match.outcome and count == len(move_log):
                self._tear_up_ticket()

    def _tear_up_ticket(self) -> None:
        self._writer.submit("The match", self._path, partial(resume.remove, self._path))

    def _take_steps(self, message: m.Steps) -> None:
        if message.start != len(self.move_log):
            raise m.Foul(f"step {message.start + 1} came where step {len(self.move_log) + 1} was due")
        try:
            for step in message.steps:
                if isinstance(step, m.Granted) and not self._needs_no_more(step.wish, self.role):
                    raise m.Foul(f"the {step.wish.what} was not agreed")
                try:
                    self.move_log.write(step, 1 - self.role)
                except IllegalMove as refusal:
                    raise m.Foul(f"{quoted(getattr(step, 'move', ''))} is illegal: {refusal}") from None
            self._sent = self.theirs = len(self.move_log)
            self._outbox.append(self._have())
        finally:
            self._changed()

    def _needs_no_more(self, wish: m.Wish, role: int) -> bool:
        """Whether `role` has consented to a wish, or need not."""
        wishes = self.ticket.wishes if role == self.role else self._their_wishes
        return wish in wishes or (wish.what == "resign" and wish.by != role)

    def _have(self) -> m.Have:
        return m.Have(len(self.move_log), self.move_log.digests[-1])

    def _changed(self) -> None:
        """Write the steps that take no decision, drop the wishes that have lapsed, and save."""
        move_log, ticket = self.move_log, self.ticket
        with suppress(m.Foul):  # at the limit of steps
            while move_log.writer == self.role and (step := self._step_due()):
                move_log.write(step, self.role)
        ticket.wishes = tuple(filter(move_log.allows, ticket.wishes))
        self._their_wishes = list(filter(move_log.allows, self._their_wishes))
        ticket.steps = tuple(move_log.steps)
        if self.save.match is not self.match:
            self.save = self._new_save()
        if ticket != self._stored:
            self._stored = replace(ticket)
            self._writer.submit("The match", self._path, partial(resume.store, self._path, self._stored))
        self.save.keep(self._writer)

    def _step_due(self) -> m.Step | None:
        if isinstance(self.move_log.throw, m.Commit):
            return m.Share(secrets.token_bytes(32))
        if self.move_log.throw and self.ticket.throw:
            return m.Reveal(self.ticket.throw)
        for wish in filter(self.move_log.allows, (*self.ticket.wishes, *self._their_wishes)):
            if self._needs_no_more(wish, self.role) and self._needs_no_more(wish, 1 - self.role):
                return m.Granted(wish, now())
        return None

    def _new_save(self) -> Save:
        self.match.remote = self.move_log.side_of(1 - self.role)
        return Save(self.match, resume.record_name(self._path, self.move_log.rematches))
