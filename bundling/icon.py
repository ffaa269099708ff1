"""The program's icon: the ball at the end of a pencilled path, on squared paper."""

import os
from pathlib import Path

import pygame
from pygame import Surface, Vector2

from game.settings.themes import default_theme
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme

_SIZE, _CELL = 1024, 216
_PATHS = ([(0, 3), (1, 3), (0, 2)], [(0, 2), (0, 1), (1, 2), (2, 1)])
_BALL = (2.2, 0.8)


def _point(column: float, row: float) -> Vector2:
    return Vector2(_SIZE / 2) + Vector2(column - 1.5, row - 1.5) * _CELL


def _draw() -> Surface:
    theme, image = Theme(default_theme()), clear((_SIZE, _SIZE))
    sheet = image.get_rect().inflate(-96, -96)
    pygame.draw.rect(image, theme[colours.PAPER], sheet, border_radius=150)
    for line in range(4):
        at, ink = _point(line, line).x, theme.blend(colours.PAPER, colours.BLUE, 0.3)
        pygame.draw.line(image, ink, (at, sheet.top + 4), (at, sheet.bottom - 4), 12)
        pygame.draw.line(image, ink, (sheet.left + 4, at), (sheet.right - 4, at), 12)
    pygame.draw.rect(image, theme[colours.GRAPHITE], sheet, width=22, border_radius=150)
    for colour, path in zip(reversed(colours.PLAYERS[:2]), _PATHS, strict=True):
        for seed in range(2):  # twice, or it is faint at 32 pixels
            pencil.draw(theme, image, [[_point(*one) for one in path]], pencil.Pen(colour, 62), seed)
    Ball(theme).draw(image, _point(*_BALL), 216, 0)
    return image


def save(path: Path, size: int) -> Path:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.transform.smoothscale(_draw(), (size, size)), path)
    return path
