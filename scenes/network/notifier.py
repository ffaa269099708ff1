"""Runs a network match under whatever scene is on top, and tells the player what has come."""

from game.core.errors import sentence
from game.net.chat import Chat
from game.net.messages import Wish
from game.net.peer import Party
from scenes.framework.context import Stage

WISHES = {"undo": "an undo", "rematch": "a rematch"}


class Herald:
    def __init__(self, stage: Stage, party: Party) -> None:
        self.party = party
        self._stage = stage
        self._chat: Chat | None = None
        self._heard = 0
        self._connected = party.connected
        self._request: Wish | None = None
        self._asking: Wish | None = None

    def tick(self) -> None:
        party, toast = self.party, self._stage.toast
        party.tick()
        while party.news:
            toast.show(sentence(party.news.pop()))
        if not (shared := party.shared):
            return
        name = shared.ticket.their_name
        if shared.chat is not self._chat:
            self._chat, self._heard = shared.chat, 0
        if self._connected != party.connected:
            self._connected = party.connected
            if party.connected or shared.they_left:
                toast.show(f"{name} {'is here' if party.connected else 'has left'}.")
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
        self.party.close()

    def _announce(self, words: str) -> None:
        self._stage.speaker.play("chat")
        self._stage.toast.show(words)
