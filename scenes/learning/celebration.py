"""A solved puzzle: a stamp that falls clear of the last turn, and confetti."""

from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from scenes.boards.board import Board
from scenes.graphics import colours
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.flourishes import Flourishes, Scrap
from scenes.graphics.sprites.stamp import stamp
from scenes.graphics.surfaces import fade
from scenes.graphics.theme import Theme

_FALL_SECONDS, _SIZE = 0.22, 0.78
_PAINTS = colours.GREEN, colours.BLUE, colours.SPARK, colours.FLAME, colours.PINK_NOTE


def _clearest_place(size: Rect, board: Board) -> Rect:
    """The corner of the board that is furthest from where the last turn ended, and hides least of it."""
    area, drawn = board.area.inflate(0, -board.area.height // 4), board.last_turn()
    corners = area.topleft, area.topright, area.bottomleft, area.bottomright
    end = Vector2(drawn[-1].center if drawn else area.center)
    places = [size.move_to(center=corner).clamp(area) for corner in corners]
    return min(places, key=lambda place: (len(place.collidelistall(drawn)), -end.distance_to(place.center)))


class Celebration:
    """`age` is how many seconds of it have gone by."""

    def __init__(self, theme: Theme, board: Board, words: str, scale: float, age: float = 0) -> None:
        self._stamp = stamp(theme, tr("Solved!"), words, colours.GREEN, scale * _SIZE)
        self._place = _clearest_place(self._stamp.get_rect(), board)
        self._confetti, self._age = Flourishes(theme), age
        if not (age or theme.reduced_motion):
            self._confetti.add(self._scrap(theme, scale, Random(seed)) for seed in range(90))

    def _scrap(self, theme: Theme, scale: float, random: Random) -> Scrap:
        uniform, paint = random.uniform, theme[random.choice(_PAINTS)]
        travel = Vector2(uniform(110, 380) * scale, 0).rotate(uniform(0, 360))
        start, size = Vector2(self._place.center), uniform(3.6, 7.2) * scale
        return Scrap(start, travel, paint, size, uniform(-9, 9), life=uniform(1.1, 2.1), age=-_FALL_SECONDS)

    def update(self, seconds: float) -> None:
        redraw.moving(self._age < _FALL_SECONDS)
        self._age += seconds
        self._confetti.update(seconds)

    def draw(self, surface: Surface) -> None:
        self._confetti.draw(surface)
        fallen = min(1, self._age / _FALL_SECONDS) ** 2
        image = self._stamp if fallen == 1 else pygame.transform.scale_by(self._stamp, 1.8 - 0.8 * fallen)
        fade(surface, image, image.get_rect(center=self._place.center), fallen)
