"""Ways into a network match that do not pass through the lobby."""

from pathlib import Path

from game.net import HOST
from game.net.guest import Guest
from game.net.host import Host
from game.net.lobby import Lobby
from game.net.peer import Party
from game.net.session import SharedMatch
from scenes.framework.context import Stage
from scenes.framework.scene import Scene
from scenes.network.match import NetworkMatchScene
from scenes.network.notifier import Herald
from scenes.network.waiting import WaitingScene


def scene_of(stage: Stage, party: Party) -> Scene:
    """A host is announced, and a guest is not."""
    if not isinstance(party, Host):
        return NetworkMatchScene(stage, Herald(stage, party))
    lobby = Lobby(party.offer.player.name)
    lobby.party = party
    if party.shared:
        stage.toast.show(f"Back in your match against {party.shared.ticket.their_name}.")
        return NetworkMatchScene(stage, Herald(stage, party), (lobby,))
    return WaitingScene(stage, party, lobby)


def returning(stage: Stage, ticket: Path) -> Scene:
    """Raises BadInput."""
    shared = SharedMatch.load(ticket, stage.scribe)
    return scene_of(stage, (Host if shared.role == HOST else Guest).returning(shared, stage.scribe))
