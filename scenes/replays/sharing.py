"""What can be made of a replay: a picture, a file, a copy."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

import pygame

from game.core.i18n import tr
from game.match.match import Match
from game.match.seats import versus
from game.records import formats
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
        context.toast.show(tr("Saved as {path}", path=export(versus(match.seats), suffix, make())))

    def picture() -> bytes:
        pygame.image.save(picture_of(context.theme, shown), file := BytesIO(), "png")
        return file.getvalue()

    offered = [
        Choice(tr("Save a picture"), partial(save, ".png", picture)),
        Choice(tr("Save the record"), partial(save, ".json", lambda: Record.of(match).indented())),
    ]
    if other := formats.format_of(match):
        save_text = partial(save, other.suffix, lambda: formats.write(match, other).encode())
        offered.append(Choice(tr("Save for {site}", site=other.name), save_text))
    return [*offered, Choice(tr("Copy as text"), partial(copy, context, match))]


def copy(context: Context, match: Match) -> None:
    """In the game's own format where that can hold the match, and otherwise our record. Raises BadInput."""
    if other := formats.format_of(match):
        clipboard.copy(formats.write(match, other))
        context.toast.show(tr("Copied as {site}’s text.", site=other.name))
    else:
        clipboard.copy(Record.of(match).indented().decode())
        context.toast.show(tr("Copied the record."))


def delete_choice(scene: Scene, delete: Callable[[], None], then: Leave = Leave.OVERLAYS) -> Choice:
    def agree() -> Leave:
        delete()
        return then

    answers = [Choice(tr("No"), colour=colours.GREEN_NOTE), Choice(tr("Yes"), agree, colours.PINK_NOTE)]
    heading, words = tr("Delete this match?"), tr("It cannot be brought back.")
    ask = partial(ChoiceScene, scene.context, scene, heading, words, answers)
    return Choice(tr("Delete"), lambda: Open(ask()), colours.PINK_NOTE)
