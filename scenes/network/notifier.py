"""Runs a network match under whatever scene is on top, and tells the player what has come."""

from game.core.errors import sentence
from game.net.chat import Chat
from game.net.messages import Wish
from game.net.peer import Peer
from scenes.framework.context import Context

WISHES = {"undo": "an undo", "rematch": "a rematch"}


class Notifier:
    def __init__(self, context: Context, peer: Peer) -> None:
        self.peer = peer
        self._context = context
        self._chat: Chat | None = None
        self._heard = 0
        self._connected = peer.connected
        self._request: Wish | None = None
        self._asking: Wish | None = None

    def tick(self) -> None:
        peer, toast = self.peer, self._context.toast
        peer.tick()
        while peer.news:
            toast.show(sentence(peer.news.pop()))
        if not (shared := peer.shared):
            return
        name = shared.ticket.their_name
        if shared.chat is not self._chat:
            self._chat, self._heard = shared.chat, 0
        if self._connected != peer.connected:
            self._connected = peer.connected
            if peer.connected or shared.they_left:
                toast.show(f"{name} {'is here' if peer.connected else 'has left'}.")
        if self._heard != shared.chat.heard:
            self._heard = shared.chat.heard
            remark = next(remark for remark in reversed(shared.chat.remarks) if not remark.ours)
            self._announce(f"{remark.name}: {remark.words}")
        if shared.request and shared.request != self._request:
            self._announce(f"{name} asks for {WISHES[shared.request.what]}.")
        if self._asking in shared.declined:
            self._announce(f"{name} says no.")
        self._request, self._asking = shared.request, shared.asking

    def close(self) -> None:
        self.peer.close()

    def _announce(self, words: str) -> None:
        self._context.speaker.play("chat")
        self._context.toast.show(words)
