"""Which font has a letter: the theme's, then those that come with pygame_gui, then the system's."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import pygame

Source = bytes | str
"""A font's data, or the path of its file."""

_BUNDLED = (
    "NotoSans-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
    "NotoSansSC-Regular.otf",
    "NotoSansJP-Regular.otf",
    "NotoSansKR-Regular.ttf",
)
_SYSTEM = (
    *("segoeui", "nirmalaui", "leelawadeeui", "ebrima", "microsoftjhenghei", "segoeuisymbol"),
    *("microsoftyahei", "yugothic", "malgungothic"),
    *("arialunicode", "applesymbols"),
    *("dejavusans", "notosanscjktc", "notosanssymbols2", "freesans", "freeserif", "symbola"),
)
"""Families with many scripts, on Windows, macOS and Linux. To try every font would stall the game."""

_NO_CHARACTER = "\uffff"


def load(source: Source, pixels: int) -> pygame.Font:
    return pygame.Font(BytesIO(source) if isinstance(source, bytes) else source, max(pixels, 4))


def find(first: bytes, letters: str, script: str) -> Source | None:
    """The first font that has all of `letters`."""
    return next((one for one in _sources(first, script) if all(_has(one, char) for char in letters)), None)


def _sources(first: bytes, script: str) -> Iterator[Source]:
    yield first
    yield from _bundled()
    yield from _installed(script)


def bundled_folder() -> Path:
    """It is found without importing pygame_gui, which the first frame does not wait for."""
    spec = find_spec("pygame_gui")
    assert spec and spec.submodule_search_locations
    return Path(spec.submodule_search_locations[0]) / "data"


@cache
def _bundled() -> list[str]:
    """A bundle leaves out the three largest, for Chinese, Japanese and Korean."""
    paths = (bundled_folder() / name for name in _BUNDLED)
    return [str(path) for path in paths if path.is_file()]


@lru_cache(64)
def _installed(script: str) -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # of a system that cannot list its fonts
        paths = map(pygame.font.match_font, (f"notosans{script}", *_SYSTEM))  # pygame lists them once
        return [path for path in paths if path]


@lru_cache(8192)
def _has(source: Source, char: str) -> bool:
    """A font gives no list of its letters, but measures one that it lacks as it does the box for those."""
    with suppress(pygame.error):
        if font := _probe(source):
            letter, box = font.metrics(char + _NO_CHARACTER)
            return letter != box or char == " "
    return False


@lru_cache(32)
def _probe(source: Source) -> pygame.Font | None:
    with suppress(OSError, pygame.error):
        return load(source, 500)  # so large that no letter has the box's measures by chance
    return None
