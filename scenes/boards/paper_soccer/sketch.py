"""One turn drawn large over a thumbnail, for the rules that a picture of the pitch cannot tell apart."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.paper_soccer.level import SoccerLevel, ThreeStepLevel, XrLevel
from scenes.graphics import colours, pencil, text
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme

Path = list[tuple[float, float]]

_CROSSING: Path = [(-1.5, 0.5), (-0.5, -0.5), (0.5, 0.5), (1.5, -0.5)]
_CROSSED: Path = [(-1.5, 0.5), (-1.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (1.5, 0.5)]


def sketch_turn(theme: Theme, surface: Surface, place: Rect, scale: float, level: SoccerLevel) -> None:
    """Blue's numbered steps. They keep clear of Red's line, or cross it, as the rules have it."""
    if isinstance(level, XrLevel):
        blue, red = _CROSSING, _CROSSED
    elif isinstance(level, ThreeStepLevel):
        blue, red = _clear_turn(level.steps)
    else:
        return
    span = max(x for x, _ in blue) - min(x for x, _ in blue)
    across = min(place.width, place.height * 1.45) if place.width > place.height else place.height * 0.7
    cell = min(place.height * 0.31, across / (span + 1.6))

    def at(spot: tuple[float, float]) -> Vector2:
        return Vector2(spot) * cell + place.center

    for player, path in ((1, red), (0, blue)):
        pen = pencil.player_pen(player, max(2, cell * 0.14))
        pencil.draw(theme, surface, [(at(start), at(end)) for start, end in pairwise(path)], pen)
    for number, spot in enumerate(blue[1:], 1):
        radius = cell * 0.37
        pygame.draw.aacircle(surface, theme[colours.BLUE], at(spot), radius)
        if radius >= 8 * scale:  # any smaller, the dots alone are counted
            digit = text.line(
                theme, str(number), round(max(text.SMALLEST * scale, radius * 1.6)), colours.HALO
            )
            surface.blit(*placed(digit, at(spot)))


def _clear_turn(steps: int) -> tuple[Path, Path]:
    """An odd number of steps climbs like a stair, and an even number zigzags."""
    rows = [1, *[0] * (steps - 1), -1] if steps % 2 else [-(step % 2) for step in range(steps + 1)]
    left = -steps / 2
    blue: Path = [(left + step, row) for step, row in enumerate(rows)]
    return blue, [(left + 3, 1), (left + 2, 1), (left + 1, 1), blue[0]]
