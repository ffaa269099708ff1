"""Which font has a letter: the theme's, then those that come with pygame_gui, then the system's."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

import pygame
from pygame import freetype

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
    *("arialunicode", "applesymbols"),
    *("dejavusans", "notosanscjktc", "notosanssymbols2", "freesans", "freeserif", "symbola"),
)
"""Families with many scripts, on Windows, macOS and Linux. To try every font would stall the game."""


def load(source: Source, pixels: int) -> pygame.Font:
    return pygame.Font(BytesIO(source) if isinstance(source, bytes) else source, max(pixels, 4))


@lru_cache(2048)
def find(first: bytes, letters: str, script: str) -> Source | None:
    """The first font that has all of `letters`."""
    return next((source for source in _sources(first, script) if _has(source, letters)), None)


def _sources(first: bytes, script: str) -> Iterator[Source]:
    yield first
    yield from (str(files("pygame_gui") / "data" / name) for name in _BUNDLED)
    for family in (f"notosans{script}", *_SYSTEM):
        with warnings.catch_warnings(action="ignore"):  # of a system that cannot list its fonts
            path = pygame.font.match_font(family)  # pygame lists them once
        if path:
            yield path


def _has(source: Source, letters: str) -> bool:
    face = _face(source)
    return face is not None and None not in face.get_metrics(letters)


@lru_cache(32)
def _face(source: Source) -> freetype.Font | None:
    """Unlike `pygame.Font`, this kind tells a letter from the box that stands for a missing one."""
    freetype.init()
    with suppress(OSError, ValueError, pygame.error):
        face = freetype.Font(BytesIO(source) if isinstance(source, bytes) else source, 10, ucs4=True)
        if face.scalable:
            return face
    return None
