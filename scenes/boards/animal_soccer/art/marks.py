"""What is drawn on the field to help a person choose."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.animal_soccer.flights import Result
from scenes.graphics import colours
from scenes.graphics.colours import RGB, Colour
from scenes.graphics.sprites.marks import chevron, mark
from scenes.graphics.surfaces import FINE, clear, placed, shrink
from scenes.graphics.theme import Theme, theme_cache

_AMBER = (190, 84, 0)
_CHALK = (236, 244, 224)
_COLOURS: dict[Result | None, RGB] = {
    None: (104, 108, 128),
    "kept": (16, 104, 52),
    "turnover": (150, 30, 120),
    "loose": (84, 82, 92),
    "out": _AMBER,
    "goal": _AMBER,
    "own-goal": _AMBER,
}

_SYMBOLS: dict[Result | None, list[list[tuple[float, float]]]] = {
    None: [],
    "kept": [[(-0.45, 0), (-0.12, 0.36), (0.46, -0.34)]],
    "turnover": [[(-0.36, -0.36), (0.36, 0.36)], [(-0.36, 0.36), (0.36, -0.36)]],
    "loose": [
        [(-0.27, -0.28), (-0.12, -0.5), (0.18, -0.5), (0.3, -0.24), (0, 0.02), (0, 0.14)],
        [(0, 0.5), (0, 0.52)],
    ],
    "out": [[(-0.28, 0.5), (-0.28, -0.48), (0.42, -0.22), (-0.28, 0.04)]],
}


@theme_cache(32)
def marker(theme: Theme, result: Result | None, radius: int, backward: bool = False) -> Surface:
    """The symbol for a flight's result, or a blank. It is filled in if the ball is kept with its runs."""
    if result not in _SYMBOLS:
        return mark(theme, "goal" if result == "goal" else "danger", round(radius * 0.75), _COLOURS[result])
    fine = radius * FINE
    image, centre = clear((2 * fine + FINE, 2 * fine + FINE), colours.WHITE), Vector2(fine + FINE / 2)
    solid = result is None or (result == "kept" and not backward)
    face, colour = (_COLOURS[result], colours.WHITE) if solid else (colours.WHITE, _COLOURS[result])
    pygame.draw.circle(image, colour, centre, fine)
    pygame.draw.circle(image, face, centre, fine * 0.86)
    for stroke in _SYMBOLS[result]:
        points = [centre + Vector2(point) * fine for point in stroke]
        pygame.draw.lines(image, colour, False, points, round(fine * 0.24))
        for point in points:
            pygame.draw.circle(image, colour, point, fine * 0.12)
    return shrink(image)


def draw_route(theme: Theme, surface: Surface, points: Sequence[Vector2], colour: Colour, cell: int) -> None:
    """A line with a dark edge and an arrowhead on each leg."""
    width = max(2, round(cell * 0.13))
    for paint, wide in ((theme.blend(colour, colours.SHADOW, 0.75), width + 2), (theme[colour], width)):
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, paint, start, end, wide)
    legs = list(pairwise(points))
    for start, end in legs if len(legs) < 4 else legs[-1:]:
        head = chevron(theme, round(cell * 0.7), round((end - start).as_polar()[1]), colour)
        surface.blit(*placed(head, start.lerp(end, 0.55)))


def draw_arc(theme: Theme, surface: Surface, start: Vector2, end: Vector2, cell: int) -> None:
    """A flight through the air. It bows up the screen, or to one side if it goes that way itself."""
    across = (end - start).rotate(90).normalize()
    bow = across * (-1 if across.y > 0 else 1) * max(2 * cell, start.distance_to(end) * 0.3)
    parts = (step / 20 for step in range(21))
    points = [start.lerp(end, part) + bow * 4 * part * (1 - part) for part in parts]
    draw_route(theme, surface, points, colours.WHITE, cell)
    top = chevron(theme, round(cell * 0.9), round((end - start).as_polar()[1]), colours.WHITE)
    surface.blit(*placed(top, points[10]))


def draw_dots(surface: Surface, points: Sequence[Vector2], cell: int) -> None:
    """A faint track, with a small ring at its end."""
    for start, end in pairwise(points):
        count = max(1, round(start.distance_to(end) / cell * 3))
        for dot in range(count):
            pygame.draw.aacircle(surface, _CHALK, start.lerp(end, dot / count), cell * 0.06)
    pygame.draw.aacircle(surface, _CHALK, points[-1], cell * 0.2, max(1, cell // 16))


@theme_cache(8)
def square_highlight(theme: Theme, cell: int) -> Surface:
    """What lightens a square that an animal may go to. White would turn a dark turf grey."""
    image, light = clear((cell, cell)), pygame.Color(theme[colours.TURF])
    hue, saturation, *_ = light.hsva
    light.hsva = hue, saturation if theme.dark else 8, 100, 42
    pygame.draw.rect(image, light, image.get_rect().inflate(-3, -3), border_radius=cell // 5)
    return image


def draw_ring(
    theme: Theme, surface: Surface, at: Vector2, cell: int, colour: Colour = colours.HIGHLIGHTER
) -> None:
    """The cursor."""
    width = max(2, round(cell * 0.12))
    pygame.draw.aacircle(surface, colours.BLACK, at, cell * 0.72 + 1, width + 2)
    pygame.draw.aacircle(surface, theme[colour], at, cell * 0.72, width)
