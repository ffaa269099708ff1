"""The drawings on the settings' cards: keys, a pad's buttons, and the players."""

from collections.abc import Mapping

import pygame
from pygame import Rect, Surface

from game.core.i18n import Text
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.input.bindings import input_label
from scenes.input.families import XBOX
from scenes.ui.legend import PAD_COLOURS
from scenes.ui.pad_symbols import SYMBOLS, pad_symbol
from scenes.ui.widgets import blank_image

_CAP = 42


def draw_input(
    theme: Theme, surface: Surface, box: Rect, scale: float, name: str, family: Mapping[str, str] | None
) -> None:
    """The key or the button of that name, in the middle of `box`. A key has no pad's `family`."""
    words, height = input_label(name), round(_CAP * scale)
    if name in SYMBOLS:
        used = text.write(theme, surface, words, box, 22, scale, across=0.5)
        surface.blit(*placed(pad_symbol(name, round(32 * scale)), (used.left - 24 * scale, box.centery)))
        return
    width = text.line(theme, words, round(22 * scale)).width + round(22 * scale)
    cap = Rect(0, 0, min(box.width, max(height, width)), height).move_to(center=box.center)
    colour = PAD_COLOURS.get(name, colours.PAPER) if family == XBOX else colours.PAPER
    corner = round(7 * scale) if family is None else height // 2
    side = cap.move(0, 4 * scale)
    pygame.draw.rect(surface, theme.blend(colours.FAINT, colours.CARD, 0.45), side, border_radius=corner)
    pygame.draw.rect(surface, theme[colour], cap, border_radius=corner)
    pencil.draw(theme, surface, [pencil.rounded_box(cap, corner)], pencil.Pen(width=2.2 * scale), cap.top)
    ink = colours.GRAPHITE if colour is colours.PAPER else colours.BLACK
    text.write(theme, surface, words, cap.inflate(-8 * scale, 0), 22, scale, ink, 0.5)


def player_card(
    theme: Theme, size: tuple[int, int], scale: float, seat: int, heading: Text, name: Text, animal: str
) -> Surface:
    """A button's face: the seat, its player's animal in that side's shirt, and their name."""
    face, card = blank_image(theme, size, scale)
    paper.index_card(theme, face, card, scale, heading=46)
    line = card.inflate(-28 * scale, 0).move_to(height=round(46 * scale))
    text.write(theme, face, heading, line, 28, scale, colours.PLAYERS[seat % 2], 0.5)
    picture = portrait(theme, animal, card.height - 2 * line.height - round(16 * scale), team=seat % 2)
    face.blit(*placed(picture, card.center))
    line.bottom = card.bottom - round(4 * scale)
    text.write(theme, face, name, line.inflate(-56 * scale, 0), 26, scale, across=0.5)
    draw_pencil(theme, face, (line.right - 22 * scale, line.centery + 13 * scale), colours.SPARK, 32 * scale)
    return face
