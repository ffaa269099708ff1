"""The card that compares the teams at half time."""

import pygame
from pygame import Rect, Surface

from game.animal_soccer.statistics import Statistics
from game.core.i18n import Text, lazy, lazy_c
from game.core.state import SIDES
from scenes.boards.standing import Figures
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.animals import animal
from scenes.graphics.surfaces import clear, placed
from scenes.graphics.theme import Theme

_ROWS = (lazy("Goals"), lazy_c("statistics", "Shots"), lazy("Passes"), lazy("Possession"))
_WIDTH, _HEADING, _ROW, _MARGIN = 520, 62, 43, 14
_BAR, _MIDDLE = 116, 72
"""The longest bar, and how far from the card's middle it begins."""


def compared(teams: tuple[Statistics, Statistics]) -> list[Figures]:
    *counts, possession = (Figures(name, (blue, red)) for name, blue, red in zip(_ROWS, *teams, strict=True))
    return [*counts, possession._replace(words=lazy("{count}%"))]


def statistics_card(
    theme: Theme, heading: Text, teams: tuple[Statistics, Statistics], species: list[str], scale: float
) -> Surface:
    """`species` are the two teams' portraits. The picture has a margin for the card's shadow."""
    height = _HEADING + _ROW * len(_ROWS) + 8
    image = clear(((_WIDTH + 2 * _MARGIN) * scale, (height + 2 * _MARGIN) * scale), theme[colours.SHADOW])

    def box(side: int, near: float, width: float, top: float, tall: float) -> Rect:
        """A place on Blue's side of the middle (0) or on Red's (1)."""
        left = _MARGIN + _WIDTH / 2 + (near if side else -near - width)
        return Rect(left * scale, (_MARGIN + top) * scale, width * scale, tall * scale)

    paper.index_card(theme, image, box(1, -_WIDTH / 2, _WIDTH, 0, height), scale, _HEADING, _ROW)
    text.write(theme, image, heading, box(1, -105, 210, 4, _HEADING - 4), 42, scale, across=0.5)
    for team, colour in enumerate(colours.PLAYERS):
        portrait = animal(theme, species[team], team, round(58 * scale))
        image.blit(*placed(portrait, box(team, 196, 56, 2, _HEADING - 2).center))
        text.write(theme, image, SIDES[team], box(team, 112, 82, 8, _HEADING - 8), 28, scale, colour, team)
    for row, (name, counts, words) in enumerate(compared(teams)):
        top = _HEADING + row * _ROW + 4
        text.write(theme, image, name, box(1, 8 - _MIDDLE, 2 * _MIDDLE - 16, top, 38), 26, scale, across=0.5)
        for team, (count, colour) in enumerate(zip(counts, colours.PLAYERS, strict=True)):
            length = _BAR * count / max(1, *counts)
            if count:
                _paint_bar(theme, image, box(team, _MIDDLE, length, top + 8, 22), team, scale)
            figure = words.fill(count=count)
            place = box(team, _MIDDLE + length + 8, 60, top, 38)
            text.write(theme, image, figure, place, 30, scale, colour, 1 - team)
    return image


def _paint_bar(theme: Theme, image: Surface, bar: Rect, team: int, scale: float) -> None:
    """Shaded in with the team's pencil."""
    colour = colours.PLAYERS[team]
    pygame.draw.rect(image, theme.blend(colour, colours.CARD, 0.68), bar)
    starts = range(bar.left - bar.height, bar.right, max(3, round(7 * scale)))
    hatching = [bar.clipline(x, bar.bottom, x + bar.height, bar.top) for x in starts]
    lines = [line for line in hatching if line and line[0] != line[1]]
    pencil.draw(theme, image, lines, pencil.Pen(colour, 1.6 * scale))
    pencil.draw(theme, image, pencil.box(bar, 0), pencil.Pen(colour, 2.2 * scale))
