"""The window, and the picture that the scenes draw for it."""

import os

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.settings.preferences import WindowState
from scenes.graphics import desktop
from scenes.graphics.layout import DESIGN_SIZE, picture_size
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme

_SETTLING_SECONDS = 0.5
"""A new size can be reported before the news that it is a maximised one, or after full screen has ended."""

_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED)


class Window:
    """With a `size`, it has just that. Otherwise it opens as `remembered`, as far as the desktop allows."""

    def __init__(self, size: tuple[int, int] | None = None, remembered: WindowState | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's candidates
        pygame.display.init()
        pygame.font.init()
        wanted = remembered or WindowState(DESIGN_SIZE)
        place = Rect((0, 0), size) if size else desktop.place_for(wanted.size, desktop.usable_area())
        self.native = pygame.Window(
            "Paper Arcade", place.size, place.topleft, resizable=True, allow_high_dpi=True
        )
        if not size:
            self.native.minimum_size = desktop.LEAST_SIZE
        if wanted.maximised:
            self.native.maximize()
        self.native.get_surface()  # fixes the pixel format that pictures are converted to
        self.full_screen = False
        self.hidden = False
        """Whether it is minimised, or otherwise off the desktop."""
        self._size, self._maximised = place.size, wanted.maximised
        self._latest, self._unsettled = place.size, 0.0
        self._picture: Surface | None = None

    def draw_icon(self, theme: Theme) -> None:
        icon = clear((64, 64))
        Ball(theme).draw(icon, (30, 30), 26, 0)
        self.native.set_icon(icon)

    @property
    def surface(self) -> Surface:
        """What to draw on: the window itself, unless it has a size that no screen is laid out for."""
        screen = self.native.get_surface()
        size = picture_size(screen.size)
        if size == screen.size:
            self._picture = None
        elif not self._picture or self._picture.size != size:
            self._picture = Surface(size)
        return self._picture or screen

    def show(self) -> None:
        picture, screen = self.surface, self.native.get_surface()
        if picture is not screen:
            place = self._place
            if place.size != screen.size:
                screen.fill("black")
            screen.blit(pygame.transform.smoothscale(picture, place.size), place)
        self.native.flip()

    @property
    def _place(self) -> Rect:
        """Of the picture in the window, in pixels."""
        picture, screen = self.surface.get_rect(), self.native.get_surface().get_rect()
        zoom = min(1, screen.width / picture.width, screen.height / picture.height)
        width, height = (max(1, round(side * zoom)) for side in picture.size)
        return Rect(0, 0, width, height).move_to(center=screen.center)

    @property
    def pixels_per_point(self) -> float:
        """More than 1 on a high-DPI screen, where the mouse is not reported in pixels."""
        return self.native.get_surface().width / self.native.size[0]

    def locate(self, mouse: Point) -> tuple[float, float]:
        """The place on `surface` that the mouse is over."""
        place, picture, ratio = self._place, self.surface, self.pixels_per_point
        x, y = mouse[0] * ratio - place.left, mouse[1] * ratio - place.top
        return x * picture.width / place.width, y * picture.height / place.height

    def in_points(self, area: Rect) -> Rect:
        """Where a part of `surface` is in the window, as the system measures it."""
        place, ratio = self._place, self.pixels_per_point
        x, y, width, height = (side * place.width / self.surface.width / ratio for side in area)
        return Rect(x + place.left / ratio, y + place.top / ratio, width, height)

    def follow(self, events: list[pygame.Event], seconds: float) -> None:
        """Keep track of what the player makes of the window."""
        for event in events:
            if event.type in _HIDING + _SHOWING:
                self.hidden = event.type in _HIDING
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.full_screen:
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        self._latest = self.native.size
        self._unsettled = 0 if self.state.size == self._size else self._unsettled + seconds
        if self._unsettled > _SETTLING_SECONDS:
            self._size = self.state.size

    @property
    def state(self) -> WindowState:
        """What to open next time. The size is the one it has when neither maximised nor full screen."""
        return WindowState(
            self._size if self._maximised or self.full_screen else self._latest, self._maximised
        )

    def toggle_full_screen(self) -> None:
        if self.full_screen:
            self.native.set_windowed()
            if self._maximised:
                self.native.maximize()
        else:
            self._size = self.state.size
            self.native.set_fullscreen(desktop=True)
        self.full_screen = not self.full_screen
