"""The bare window's frames, which the game's are measured against in the same process."""

from collections.abc import Callable
from random import Random

import pygame

from scenes.graphics.window import Window


def bare_frame(window: Window, backdrop: pygame.Surface) -> Callable[[], None]:
    """A frame of one full blit and 300 sprites."""
    sprite, random = pygame.Surface((48, 48), pygame.SRCALPHA), Random(1)
    pygame.draw.aacircle(sprite, "red", (24, 24), 22)
    width, height = backdrop.size
    sprites = [(sprite, (random.randrange(width), random.randrange(height))) for _ in range(300)]

    def frame() -> None:
        pygame.event.get()
        window.surface.blit(backdrop)
        window.surface.blits(sprites)
        window.native.flip()

    return frame
