"""The scene for whatever is opened from the command line, dropped on the window, or pasted."""

from pathlib import Path

from game.catalog import find_game
from game.definition import Level
from game.errors import BadInput
from game.learning.exercise import Exercise
from game.match import Match
from game.net.party import Party
from game.records.reading import Contents, read, read_file
from game.records.saving import Save
from scenes.choice import explain
from scenes.input.actions import Action, Do
from scenes.learning.exercise import ExerciseScene
from scenes.match import MatchScene
from scenes.replays.listing import ListScene
from scenes.replays.viewer import ViewerScene
from scenes.scene import Open, Scene
from scenes.setup import SetupScene
from scenes.stage import Stage

Subject = Save | Party | Contents | None
"""What the window opens on: a match to play here or over the network, a file's contents, or the title."""


def scene_for(stage: Stage, subject: Save | Party | Contents) -> Scene:
    match subject:
        case Save():
            return MatchScene(stage, subject)
        case Party():
            from scenes.network.entrance import scene_of

            return scene_of(stage, subject)
        case Level():
            return SetupScene(stage, find_game(subject.game), subject)
        case Exercise():
            return ExerciseScene(stage, subject)
        case Match():
            return ViewerScene(stage, subject, foreign=True)
    return ListScene(stage, subject)


def receive(scene: Scene, action: Action) -> None:
    """Open a dropped file or pasted text on top of `scene`, or say why not."""
    try:
        contents = read_file(Path(action.text)) if action.do is Do.DROP else read(action.text, "Pasted text")
    except BadInput as error:
        explain(scene, "That cannot be opened", error)
    else:
        scene.ask(Open(scene_for(scene.stage, contents)))
