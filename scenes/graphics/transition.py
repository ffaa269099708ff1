"""The change from one screen or page to the next."""

import pygame
from pygame import Surface

from scenes.graphics.redraw import redraw
from scenes.graphics.timeline import smooth


class Transition:
    """A picture of what was there slides away, or fades if `slide` is 0. What follows is live beneath it."""

    def __init__(self, picture: Surface, slide: int) -> None:
        self._picture = picture
        self._slide = slide
        self.progress = 0.0

    def update(self, seconds: float) -> None:
        redraw.moving(self.progress < 1)
        self.progress += seconds / (0.3 if self._slide else 0.14)

    def draw(self, surface: Surface) -> None:
        if not self._slide:
            self._picture.set_alpha(round(255 * (1 - self.progress)))
        place = self._picture.get_rect(x=round(self._slide * surface.width * smooth(self.progress)))
        for step in range(1, 5 if self._slide else 0):
            width = step * surface.width // 200
            edge = (place.right if self._slide < 0 else place.left - width, 0, width, place.height)
            surface.fill((235, 232, 230), surface.get_rect().clip(edge), pygame.BLEND_RGB_MULT)
        surface.blit(self._picture, place)
