"""Agreeing to play a match out, in messages that the first release reads and ignores.

The wish is one for a rematch, at a step that no match reaches. Each side then makes only its own moves,
so the steps are ordinary ones, and a side that knows nothing of this plays on by hand.
"""

from collections.abc import Callable

from .messages import Decline, Message, Request, Role

NEVER = 10**9


def is_about_playing_out(message: Message) -> bool:
    request = message.request if isinstance(message, Decline) else message
    return isinstance(request, Request) and (request.kind, request.at) == ("rematch", NEVER)


class Agreement:
    """Declining the other side's wish is a no. Declining one's own withdraws it."""

    def __init__(self, role: Role, send: Callable[[Message], None]) -> None:
        self._our_wish = Request("rematch", role, NEVER)
        self._their_wish = Request("rematch", 0 if role else 1, NEVER)
        self._send = send
        self.understood = False
        """Whether the other side has shown that it knows these messages."""
        self._ours = self._theirs = False
        self.refused = False
        """Whether they have said no. They are not asked again."""

    @property
    def alone(self) -> bool:
        """Whether only our own moves can be played out."""
        return not self._theirs and (self.refused or not self.understood)

    @property
    def running(self) -> bool:
        return self._ours and (self._theirs or self.alone)

    @property
    def we_ask(self) -> bool:
        return self._ours and not self.running

    @property
    def they_ask(self) -> bool:
        return self._theirs and not self._ours

    def greet(self) -> None:
        """Say where we stand on a new connection, which also shows that we understand."""
        self._theirs = False
        self._send(self._our_wish if self._ours and not self.refused else Decline(self._our_wish))

    def wish(self) -> None:
        """Ask, or agree."""
        if not self._ours and (self._theirs or not self.refused):
            self._send(self._our_wish)
        self._ours = True

    def decline(self) -> None:
        self._theirs = False
        self._send(Decline(self._their_wish))

    def stop(self) -> None:
        wished, self._ours, self._theirs = self._ours, False, False
        if wished:
            self._send(Decline(self._our_wish))

    def forget(self) -> None:
        """The match is over."""
        self._ours = self._theirs = self.refused = False

    def receive(self, message: Message) -> None:
        self.understood = True
        if message == self._their_wish:
            if self._ours and self.refused:
                self._send(self._our_wish)
            self._theirs, self.refused = True, False
        elif message == Decline(self._their_wish) and self._theirs:
            self.stop()
        elif message == Decline(self._our_wish) and self._ours:
            self._ours, self.refused = False, True
