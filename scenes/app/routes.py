"""The scene for a route, or for whatever is opened from the command line, dropped or pasted.

The network's screens and the Cup's are imported when they are first opened, to save memory.
"""

from pathlib import Path

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.i18n import lazy, tr
from game.core.level import Level
from game.editor.draft import Draft
from game.learning.exercise import Exercise
from game.learning.run import PuzzleSet
from game.match.cups import Cup
from game.match.match import Match
from game.net.peer import Peer
from game.records.reading import Contents, read, read_file
from game.records.saving import Save
from game.registry import find_game
from game.storage.background_writer import BackgroundWriter
from scenes.dialogs.choice import explain, explanation
from scenes.editor.editor import EditorScene
from scenes.framework.context import Context
from scenes.framework.routes import Route, ToCup, ToLobby, ToNetworkMatch, ToReview, ToRound, ToSetup
from scenes.framework.scene import Open, Scene
from scenes.input.actions import Action, ActionKind
from scenes.learning.exercise import ExerciseScene
from scenes.learning.run import new_run
from scenes.match.scene import MatchScene
from scenes.menus.match_setup import SetupScene
from scenes.replays.listing import ListScene
from scenes.replays.viewer import ViewerScene, review_first

Subject = Save | Peer | Contents | None
"""What the window opens on: a match to play here or over the network, a file's contents, or the title."""

_CANNOT_OPEN = lazy("That cannot be opened")


def scene_for(context: Context, subject: Save | Peer | Contents | Route) -> Scene:
    """Raises BadInput."""
    match subject:
        case Save():
            return MatchScene(context, subject)
        case Peer():
            from scenes.network.entrance import scene_of

            return scene_of(context, subject)
        case ToNetworkMatch(ticket):
            from scenes.network.entrance import returning

            return returning(context, ticket)
        case ToLobby():
            from scenes.network.lobby import LobbyScene

            return LobbyScene(context)
        case ToCup() | ToRound() | Cup():
            from scenes.cup.entrance import cup_scene

            return cup_scene(context, subject)
        case ToSetup(game):
            return SetupScene(context, find_game(game))
        case ToReview(match):
            return review_first(context, match)
        case Level() if find_game(subject.game).is_formation(subject):
            return EditorScene(context, Draft.received(subject))
        case Level():
            return SetupScene(context, find_game(subject.game), subject)
        case Exercise():
            return ExerciseScene(context, subject)
        case PuzzleSet():
            return new_run(context, subject)
        case Match():
            return ViewerScene(context, subject, foreign=True)
    return ListScene(context, subject)


def writer_of(subject: Subject) -> BackgroundWriter | None:
    """A network match has begun to save before the window opens."""
    return subject.writer if isinstance(subject, Peer) else None


def resolve(asker: Scene, request: Open) -> Open:
    if isinstance(request.scene, Scene):
        return request
    try:
        return replace(request, scene=scene_for(asker.context, request.scene))
    except BadInput as error:
        return Open(explanation(asker, _CANNOT_OPEN, error), instead=request.instead)


def receive(scene: Scene, action: Action) -> None:
    """Open a dropped file or pasted text on top of `scene`, or say why not."""
    dropped = action.kind is ActionKind.DROP
    try:
        contents = read_file(Path(action.text)) if dropped else read(action.text, tr("Pasted text"))
        scene.ask(Open(scene_for(scene.context, contents)))
    except BadInput as error:
        explain(scene, _CANNOT_OPEN, error)
