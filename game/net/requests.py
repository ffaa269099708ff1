"""Asking for an undo, a rematch or a resignation, and who has consented to what."""

from collections.abc import Callable

from .messages import Decline, Message, Request, RequestKind
from .move_log import MoveLog
from .resume import Ticket


class Requests:
    """Our consents are in the ticket, so they outlast a restart. The other side repeats its own."""

    def __init__(
        self, ticket: Ticket, move_log: MoveLog, send: Callable[[Message], None], changed: Callable[[], None]
    ) -> None:
        self._ticket, self._role, self._move_log = ticket, ticket.role, move_log
        self._send, self._changed = send, changed
        self.declined: set[Request] = set()
        self._received: list[Request] = []

    @property
    def theirs(self) -> Request | None:
        """What the other side asks for, until it is answered."""
        answered = {*self._ticket.requests, *self.declined}
        return next((r for r in self._received if r.kind != "resign" and r not in answered), None)

    @property
    def ours(self) -> Request | None:
        """What we have asked for, until it is answered."""
        return next((r for r in self._ticket.requests if r.by == self._role and r not in self.declined), None)

    def can_ask(self, kind: RequestKind) -> bool:
        return self._can_agree(Request(kind, self._role, len(self._move_log)))

    def ask(self, kind: RequestKind) -> None:
        """Two requests for a rematch are one agreed."""
        theirs = [request for request in self._received if request.kind == kind == "rematch"]
        self.agree(theirs[0] if theirs else Request(kind, self._role, len(self._move_log)))

    def agree(self, request: Request) -> None:
        if self._can_agree(request):
            self._ticket.requests += (request,)
            self._send(request)
            self._changed()

    def _can_agree(self, request: Request) -> bool:
        return self._move_log.allows(request) and request not in self._ticket.requests

    def decline(self, request: Request) -> None:
        self.declined.add(request)
        self._send(Decline(request))

    def receive(self, request: Request) -> None:
        kind, by, consents = request.kind, request.by, self._ticket.requests
        theirs = by != self._role or (kind != "resign" and request in consents)
        repeated = any((earlier.kind, earlier.by) == (kind, by) for earlier in self._received)
        if theirs and self._move_log.allows(request) and not repeated:
            self._received.append(request)
            if kind == "rematch" and any(consent.kind == kind for consent in consents):
                self.agree(request)
            self._changed()

    def receive_decline(self, request: Request) -> None:
        self.declined.update({request} & set(self._ticket.requests))

    def to_repeat(self) -> list[Message]:
        """Where we stand, for a new connection."""
        return [*self._ticket.requests, *map(Decline, self.declined.intersection(self._received))]

    def has_consent(self, request: Request, role: int) -> bool:
        """Whether `role` has consented to a request, or need not."""
        requests = self._ticket.requests if role == self._role else self._received
        return request in requests or (request.kind == "resign" and request.by != role)

    def agreed(self) -> Request | None:
        """One that can be granted now."""
        allowed = filter(self._move_log.allows, (*self._ticket.requests, *self._received))
        return next((one for one in allowed if self.has_consent(one, 0) and self.has_consent(one, 1)), None)

    def drop_lapsed(self) -> None:
        self._ticket.requests = tuple(filter(self._move_log.allows, self._ticket.requests))
        self._received = list(filter(self._move_log.allows, self._received))
