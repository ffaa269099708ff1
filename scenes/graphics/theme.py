"""How everything is drawn just now: the theme, and the settings that bear on it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from game.settings.themes import ThemeFolder, default_theme
from scenes.graphics.colours import INKS

F = TypeVar("F", bound=Callable[..., Any])

_caches: list[Any] = []


def themed(size: int) -> Callable[[F], F]:
    """Remember so many results of a function, until the look changes."""

    def decorate(function: F) -> F:
        _caches.append(lru_cache(size)(function))
        return cast(F, _caches[-1])

    return decorate


class Look:
    theme: ThemeFolder
    larger_text: bool

    def __init__(self) -> None:
        self.edition = 0
        """Counts the changes after which all must be painted again."""
        self.calm = False
        """Whether nothing may shake, flash or slide."""
        self._chosen: object = None
        self.take(default_theme())

    def take(self, theme: ThemeFolder, colour_safe: bool = False, larger_text: bool = False) -> None:
        if self._chosen != (theme, colour_safe, larger_text):
            self._chosen, self.theme, self.larger_text = (theme, colour_safe, larger_text), theme, larger_text
            self.edition += 1
            for name, colour in theme.palette(colour_safe).items():
                INKS[name][:] = colour
            for cache in _caches:
                cache.cache_clear()


LOOK = Look()
