"""The window, in real pixels."""

import os

import pygame
from pygame import Surface

from scenes.graphics.layout import DESIGN_SIZE, SMALLEST_SIZE
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        pygame.display.init()
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        roomy = desktop[0] >= DESIGN_SIZE[0] and desktop[1] >= DESIGN_SIZE[1]
        size = size or (DESIGN_SIZE if roomy else SMALLEST_SIZE)
        self.native = pygame.Window("Paper Arcade", size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST_SIZE
        self.native.get_surface()  # fixes the pixel format that pictures are converted to
        self.full_screen = False

    def draw_icon(self, theme: Theme) -> None:
        icon = clear((64, 64))
        Ball(theme).draw(icon, (30, 30), 26, 0)
        self.native.set_icon(icon)

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def pixels_per_point(self) -> float:
        return self.surface.width / self.native.size[0]

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
