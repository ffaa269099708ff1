"""The question before leaving something that the disk has refused: a match, a draft or the preferences."""

from game.core.i18n import tr, trc
from scenes.dialogs.choice import Choice, ChoiceScene
from scenes.framework.scene import Again, Leave, Open, Scene
from scenes.graphics import colours


def question(asker: Scene, request: Open | Leave, losses: str) -> Scene:
    heading, risk = tr("Leave without saving?"), tr("It will be lost unless it is saved before you quit.")
    anyway = tr("Leave anyway")
    if request is Leave.QUIT:
        heading, risk = tr("Quit without saving?"), tr("What is not saved will be lost.")
        anyway = tr("Quit anyway")
    choices = [
        Choice(trc("do not leave", "Stay"), colour=colours.GREEN_NOTE),
        Choice(tr("Try again"), lambda: Again(request)),
        Choice(anyway, lambda: Again(request, anyway=True), colours.PINK_NOTE),
    ]
    asker.context.speaker.play("refuse")
    return ChoiceScene(asker.context, asker, heading, f"{losses} {risk}", choices)
