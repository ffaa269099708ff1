"""What can be made of a replay: a picture, a file, a copy."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

import pygame

from game.match.match import Match
from game.match.seats import versus
from game.records import playok
from game.records.exports import export
from game.records.record import Record
from scenes.boards.thumbnails import picture_of
from scenes.dialogs.choice import Choice, ChoiceScene
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Scene
from scenes.graphics import colours
from scenes.input import clipboard


def choices(context: Context, match: Match, shown: Match) -> list[Choice]:
    """The picture is of the position `shown`, and the rest of the whole match."""

    def save(suffix: str, make: Callable[[], bytes]) -> None:
        context.toast.show(f"Saved as {export(versus(match.seats), suffix, make())}")

    def picture() -> bytes:
        pygame.image.save(picture_of(context.theme, shown), file := BytesIO(), "png")
        return file.getvalue()

    offered = [
        Choice("Save a picture", partial(save, ".png", picture)),
        Choice("Save the record", partial(save, ".json", lambda: Record.of(match).encode())),
    ]
    if playok.fits(match):
        offered.append(Choice("Save for PlayOK", partial(save, ".txt", lambda: playok.write(match).encode())))
    return [*offered, Choice("Copy as text", partial(copy, context, match))]


def copy(context: Context, match: Match) -> None:
    """PlayOK's text where that can hold the match, and otherwise our record. Raises BadInput."""
    clipboard.copy(playok.write(match) if playok.fits(match) else Record.of(match).encode().decode())
    context.toast.show(f"Copied {'as PlayOK’s text' if playok.fits(match) else 'the record'}.")


def ask_to_delete(scene: Scene, delete: Callable[[], None], then: Leave = Leave.OVERLAYS) -> Open:
    def agree() -> Leave:
        delete()
        return then

    keep, remove = Choice("No", colour=colours.GREEN_NOTE), Choice("Yes", agree, colours.PINK_NOTE)
    return Open(
        ChoiceScene(scene.context, scene, "Delete this match?", "It cannot be brought back.", [keep, remove])
    )
