"""A line of text in any script: cut into runs of one font and one direction, and set on one baseline."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from scenes.graphics import bidi, fonts
from scenes.graphics.colours import RGB
from scenes.graphics.surfaces import clear

_SAME_SCRIPT = {"hiragana": "cjk", "katakana": "cjk", "katakana-hiragana": "cjk"}
_TAGS = {"gujarati": "Gujr", "gurmukhi": "Guru", "kannada": "Knda", "khmer": "Khmr", "malayalam": "Mlym"}
_TAGS |= {"myanmar": "Mymr", "oriya": "Orya", "syriac": "Syrc", "tamil": "Taml", "tibetan": "Tibt"}
"""The scripts with joined letters whose ISO 15924 tag is not the start of their name."""


class Run(NamedTuple):
    start: int
    words: str
    source: fonts.Source
    tag: str
    level: int


def _scripts(text: str) -> Iterator[str]:
    """Each character's, as Unicode's name for it begins. A mark or a joiner has that of its letter."""
    script = ""
    for char in text:
        if unicodedata.category(char) not in ("Mn", "Mc", "Me", "Cf"):
            script = unicodedata.name(char, "").partition(" ")[0].lower()
        yield _SAME_SCRIPT.get(script, script)


def _faces(first: bytes, text: str) -> Iterator[tuple[fonts.Source, str]]:
    """Each character's font and script tag. A word is kept in one font, if any has all of it."""
    for script, pairs in groupby(zip(text, _scripts(text), strict=True), lambda pair: pair[1]):
        word = "".join(char for char, _ in pairs)
        whole = fonts.find(first, "".join(filter(_is_seen, word)), script)
        for char in word:
            found = whole or fonts.find(first, char, script) or first
            plain = found == first and script not in ("arabic", "hebrew")
            yield found, "Zzzz" if plain else _TAGS.get(script, script[:4].title().ljust(4, "x"))


def _is_seen(char: str) -> bool:
    return unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f"


@lru_cache(256)
def runs(first: bytes, text: str, typed: bool) -> list[Run]:
    """From left to right."""
    found, start = [], 0
    for ((source, tag), level), same in groupby(
        zip(_faces(first, text), bidi.levels(text, typed), strict=True)
    ):
        end = start + len(list(same))
        found.append(Run(start, text[start:end], source, tag, level))
        start = end
    return [found[index] for index in bidi.left_to_right([run.level for run in found])]


@lru_cache(32)
def _shaper(source: fonts.Source, pixels: int, tag: str, backwards: bool) -> pygame.Font:
    font = fonts.load(source, pixels)
    font.set_script(tag)
    font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return font


class Lettering:
    """A font at one size, and others for the letters that it lacks. For `typed`, see `bidi.levels`."""

    def __init__(self, data: bytes, pixels: int, typed: bool) -> None:
        self._data, self._typed, self._own = data, typed, fonts.load(data, pixels)
        self.pixels, self.ascent, self.height = (
            self._own.point_size,
            self._own.get_ascent(),
            self._own.get_height(),
        )

    def _runs(self, text: str) -> list[tuple[Run, pygame.Font]]:
        if text.isascii():
            return [(Run(0, text, self._data, "Zzzz", 0), self._own)]
        return [(run, self._font(run)) for run in runs(self._data, text, self._typed)]

    def _font(self, run: Run) -> pygame.Font:
        if run.source == self._data and run.tag == "Zzzz" and run.level != 1:
            return self._own
        return _shaper(run.source, self.pixels, run.tag, run.level == 1)

    def width(self, text: str) -> int:
        return sum(font.size(run.words)[0] for run, font in self._runs(text))

    def render(self, text: str, colour: RGB) -> Surface:
        """Its middle is always that of the first font's line, however far another's letters reach."""
        pieces, left, reach = [], 0, 0
        for run, font in self._runs(text):
            with suppress(pygame.error):  # nothing but characters that have no width
                image, top = font.render(run.words, True, colour), self.ascent - font.get_ascent()
                if font is self._own and run.words == text:
                    return image
                ink = image.get_bounding_rect().move(0, top)
                reach = max(reach, -ink.top, ink.bottom - self.height)
                pieces.append((image, left, top))
                left += image.width
        line = clear((left, self.height + 2 * reach), colour)
        line.blits([(image, (x, reach + y)) for image, x, y in pieces])
        return line

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each character begins and ends. One that is read from the right begins on the right."""
        spans, left = [(0, 0)] * len(text), 0
        for run, font in self._runs(text):
            widths = [font.size(run.words[:end])[0] for end in range(len(run.words) + 1)]
            edges = [left + (widths[-1] - width if run.level == 1 else width) for width in widths]
            spans[run.start : run.start + len(run.words)] = pairwise(edges)
            left += widths[-1]
        return spans
