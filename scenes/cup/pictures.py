"""What the Cup's screens stick on their pages: an opponent's medallion, and a snapshot of a level."""

import pygame
from pygame import Surface

from game.core.level import Level
from game.core.opponents import OPPONENTS
from game.cup.standing import Standing
from game.match.cups import Round
from scenes.boards.thumbnails import paint_level
from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.sprites.trophy import crown
from scenes.graphics.surfaces import FINE, clear, fade, shrink
from scenes.graphics.theme import Theme, theme_cache
from scenes.ui.widgets import blank_image


def face(theme: Theme, opponent: str, size: int, mood: Mood = Mood.CALM) -> Surface:
    """Master is no animal, and has a crown for a face."""
    if opponent not in OPPONENTS:
        return crown(theme, size)
    return portrait(theme, OPPONENTS[opponent].animal, size, mood, team=1)


def medallion_of(theme: Theme, standing: Standing, round: Round, size: int) -> Surface:
    """An opponent that cannot be played yet is grey."""
    colour = colours.YELLOW_NOTE if round == standing.next_round else colours.BLUE_NOTE
    colour = colours.GREEN_NOTE if standing.has_won(round) else colour
    mood = mood_of(standing, round)
    return _medallion(theme, round.opponent, size, mood, None if standing.needed_for(round) else colour)


def mood_of(standing: Standing, round: Round) -> Mood:
    """The next opponent gloats. The beaten ones wince, until they can cheer the winner of the cup."""
    if standing.has_won(round):
        return Mood.CELEBRATING if standing.has_cup else Mood.WINCING
    return Mood.GLOATING if round == standing.next_round else Mood.CALM


@theme_cache(32)
def _medallion(theme: Theme, opponent: str, size: int, mood: Mood, colour: Colour | None) -> Surface:
    """A face that looks out of a ring. Without a colour, it is still a grey sketch."""
    fine, radius = clear((size * FINE, size * FINE), theme[colours.PAPER]), size * 0.42
    strength = 0.1 if not colour else 0.3 if theme.dark else 1
    ground = theme.blend(colours.PAPER, colour or colours.FAINT, strength)
    centre = size / 2, size * 0.54
    pygame.draw.circle(fine, ground, (centre[0] * FINE, centre[1] * FINE), radius * FINE)
    image = shrink(fine)
    ink = colours.FAINT if not colour else colour if theme.dark else colours.GRAPHITE
    ring = pencil.stroke(theme, pencil.ring(centre, radius, 32), pencil.Pen(ink, max(1.3, size / 40)))
    image.blit(*ring)
    mask = clear(fine.size)  # the ring cuts off the shoulders, but ears may stick out of it
    pygame.draw.circle(mask, colours.WHITE, (centre[0] * FINE, centre[1] * FINE), (radius - size / 80) * FINE)
    mask.fill(colours.WHITE, (0, 0, mask.width, mask.height * 0.7))
    figure = clear((size, size))
    figure.blit(face(theme, opponent, size, mood), (0, size * 0.02))
    figure.blit(shrink(mask), special_flags=pygame.BLEND_RGBA_MULT)
    fade(image, figure if colour else pygame.transform.grayscale(figure), (0, 0), 1 if colour else 0.45)
    return image


@theme_cache(16)
def snapshot(theme: Theme, level: Level, size: tuple[int, int], scale: float, tilt: float = 0) -> Surface:
    """A level on a scrap of paper, with room round it for its shadow."""
    image, scrap = blank_image(theme, size, scale)
    paper.sheet(theme, image, scrap, scale, colours.CARD, lift=4)
    paint_level(theme, image, scrap, scale, level)
    return pygame.transform.rotozoom(image, tilt, 1) if tilt else image
