"""The theme in use, as a value that every drawing function is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar, cast

from game.settings.themes import Style, ThemeFolder
from scenes.graphics.colours import GRAPHITE, HIGHLIGHTER, PAPER, RGB, Colour, ThemeColour

F = TypeVar("F", bound=Callable[..., object])

_caches: list[tuple[Any, bool]] = []


def theme_cache(size: int, lasting: bool = False) -> Callable[[F], F]:
    """`lru_cache` for a function that is given a theme.

    It is emptied at each change of page, unless it is `lasting`: slow to fill, and wanted on every page.
    """

    def decorate(function: F) -> F:
        _caches.append((cache := lru_cache(size)(function), lasting))
        return cast(F, cache)

    return decorate


def free_theme_caches(keep_lasting: bool = False) -> None:
    """Gives back the memory of pictures that are out of use. Nothing would be drawn wrongly without it."""
    for cache, lasting in _caches:
        if not (lasting and keep_lasting):
            cache.cache_clear()


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme's files, with the settings that bear on drawing.

    It never changes, so a cached picture needs only its theme among the keys of the cache.
    """

    source: ThemeFolder
    colour_safe: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    """Whether nothing may shake, flash or slide."""
    language: str = "en"
    """That of any words in a cached picture."""
    _palette: dict[str, RGB] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        for key, (red, green, blue) in self.source.palette(self.colour_safe).items():
            self._palette[key] = red, green, blue

    def __getitem__(self, colour: Colour) -> RGB:
        return self._palette[colour.key] if isinstance(colour, ThemeColour) else colour

    def blend(self, first: Colour, second: Colour, part: float) -> RGB:
        """The colour `part` of the way from `first` to `second`."""
        pairs = zip(self[first], self[second], strict=True)
        red, green, blue = (round(one + (other - one) * part) for one, other in pairs)
        return red, green, blue

    def same_as(self, other: "Theme") -> bool:
        return vars(self) == vars(other)

    @property
    def style(self) -> Style:
        return self.source.style

    @property
    def dark(self) -> bool:
        return sum(self[PAPER]) < sum(self[GRAPHITE])

    def highlighter(self, alpha: int) -> tuple[int, ...]:
        """The highlighter under a drawing. On a dark ground it is fainter, or it would hide light lines."""
        return *self[HIGHLIGHTER], alpha // 4 if self.dark else alpha
