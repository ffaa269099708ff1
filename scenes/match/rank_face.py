"""A rank on its side's card: a portrait in the mood of the moment, and what it says."""

from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.i18n import Text, tr
from game.core.opponents import OPPONENTS
from game.match.match import Match
from game.match.reactions import Reactions
from game.match.voices import Occasion
from scenes.boards.board import Board
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites.portraits import Mood
from scenes.graphics.theme import Theme

_MOODS: Final = {
    Occasion.OWN_FEAT: Mood.GLOATING,
    Occasion.THEIR_FEAT: Mood.WINCING,
    Occasion.SCORED: Mood.CELEBRATING,
    Occasion.CONCEDED: Mood.WINCING,
    Occasion.IN_TROUBLE: Mood.WINCING,
    Occasion.WON: Mood.CELEBRATING,
    Occasion.LOST: Mood.WINCING,
}


class Face(NamedTuple):
    animal: str
    mood: Mood
    line: Text
    about: str
    """Its rank and style, for when it says nothing."""


class Faces:
    """The ranks of a match. They react only to what the board has finished showing."""

    def __init__(self) -> None:
        self.talk = False
        self._reactions: dict[tuple[int, str], Reactions] = {}

    def of(self, match: Match, board: Board, seat: int) -> Face | None:
        kind = match.seats[seat].kind
        if not (opponent := OPPONENTS.get(kind)):
            return None
        reactions = self._reactions.get((seat, kind))
        if not reactions or reactions.match is not match:
            reactions = self._reactions[seat, kind] = Reactions(match, seat)
        if board.state is match.state and not (board.busy or board.hurried):
            reactions.follow()
        mood = Mood.THINKING if match.seat and match.due == seat and not board.hurried else Mood.CALM
        about = tr("Rank {rank}, {style}", rank=opponent.rank, style=match.game.styles[opponent.bold])
        if not (reaction := reactions.current):
            return Face(opponent.animal, mood, "", about)
        return Face(
            opponent.animal, _MOODS.get(reaction.occasion, mood), reaction.line if self.talk else "", about
        )


def draw_speech(theme: Theme, surface: Surface, face: Face, box: Rect, scale: float) -> None:
    """A bubble with its tail to the left of `box`, or else the faint words about the rank."""
    room = box.inflate(-12 * scale, 0)
    if not face.line:
        text.write(
            theme, surface, face.about, room.move_to(left=box.left), text.SMALLEST, scale, colours.FAINT
        )
        return
    (left, top), (right, bottom), cut, middle = box.topleft, box.bottomright, 6 * scale, box.centery
    outline = [
        *((left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)),
        *((right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)),
        *((left, middle + cut), (left - 1.8 * cut, middle), (left, middle - cut), (left, top + cut)),
    ]
    pygame.draw.polygon(surface, theme.blend(colours.CARD, colours.YELLOW_NOTE, 0.3), outline)
    pencil.draw(theme, surface, [outline], pencil.Pen(colours.GRAPHITE, 1.6 * scale))
    text.write(theme, surface, face.line, room, 19, scale, across=0.5)
