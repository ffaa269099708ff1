"""Runs a network match under whatever scene is on top, and tells the player what has come."""

from game.core.errors import sentence
from game.core.i18n import Text, lazy, tr
from game.net.agreement import Agreement
from game.net.chat import Chat
from game.net.messages import Request
from game.net.peer import Peer
from scenes.framework.context import Context
from scenes.network.chat import remark_text

_ASKS = {"undo": lazy("{name} asks for an undo."), "rematch": lazy("{name} asks for a rematch.")}


class Notifier:
    def __init__(self, context: Context, peer: Peer) -> None:
        self.peer = peer
        self.context = context
        self._chat: Chat | None = None
        self._received = 0
        self._connected = peer.connected
        self._their_request: Request | None = None
        self._our_request: Request | None = None
        self._they_ask = self._refused = False

    @property
    def sockets(self) -> list[int]:
        session = self.peer.session
        return session.connection.sockets if session and session.connection else []

    def tick(self) -> None:
        peer, toast = self.peer, self.context.toast
        peer.tick()
        if peer.notice:
            toast.show(sentence(peer.notice))
            peer.notice = ""
        if not (session := peer.session):
            return
        name = session.ticket.their_name
        if session.chat is not self._chat:
            self._chat, self._received = session.chat, 0
        if self._connected != peer.connected:
            self._connected = peer.connected
            if peer.connected or session.they_left:
                toast.show(
                    tr("{name} is here.", name=name) if peer.connected else tr("{name} has left.", name=name)
                )
        if self._received != session.chat.received:
            self._received = session.chat.received
            remark = next(remark for remark in reversed(session.chat.remarks) if not remark.ours)
            self._announce(f"{remark.name}: {remark_text(remark.text)}")
        if session.requests.theirs and session.requests.theirs != self._their_request:
            self._announce(_ASKS[session.requests.theirs.kind].fill(name=name))
        if self._our_request in session.requests.declined:
            self._announce(tr("{name} says no.", name=name))
        self._their_request, self._our_request = session.requests.theirs, session.requests.ours
        self._tell_of_playing_out(session.play_out, name)

    def _tell_of_playing_out(self, agreement: Agreement, name: str) -> None:
        if agreement.they_ask and not self._they_ask:
            self._announce(tr("{name} asks to play it out.", name=name))
        if agreement.refused and not self._refused:
            self._announce(tr("{name} says no. Play it out will now make only your own moves.", name=name))
        self._they_ask, self._refused = agreement.they_ask, agreement.refused

    def close(self) -> None:
        self.peer.close()

    def _announce(self, words: Text) -> None:
        self.context.speaker.play("chat")
        self.context.toast.show(words)
