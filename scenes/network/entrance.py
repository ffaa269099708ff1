"""Ways into a network match that do not pass through the lobby."""

from pathlib import Path

from game.core.i18n import tr
from game.net import HOST
from game.net.guest import Guest
from game.net.host import Host
from game.net.lobby import Lobby
from game.net.peer import Peer
from game.net.session import Session
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.network.match import NetworkMatchScene
from scenes.network.notifier import Notifier
from scenes.network.waiting import WaitingScene


def scene_of(context: Context, peer: Peer) -> Scene:
    """A host is announced, and a guest is not."""
    if not isinstance(peer, Host):
        return NetworkMatchScene(Notifier(context, peer))
    lobby = Lobby(peer.offer.player.name)
    lobby.peer = peer
    if peer.session:
        context.toast.show(tr("Back in your match against {name}.", name=peer.session.ticket.their_name))
        return NetworkMatchScene(Notifier(context, peer), (lobby,))
    return WaitingScene(context, peer, lobby)


def returning(context: Context, ticket: Path) -> Scene:
    """Raises BadInput."""
    session = Session.load(ticket, context.writer)
    return scene_of(context, (Host if session.role == HOST else Guest).resumed(session, context.writer))
