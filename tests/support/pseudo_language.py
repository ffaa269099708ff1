"""A language that spells every translated text in Cyrillic, so that any Latin word on screen has escaped."""

import re
from functools import cache
from string import ascii_letters

from assets.locale import extract
from game.core.i18n import Language

_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_SPELLING = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
KEY_NAMES = (r"\b(LB|RB|LT|QWE|AD|ZXC|WASD|PgUp|PgDn|Ctrl|Esc|Tab|Enter|Select|Start)\b",)
"""What is printed on keyboards and pads."""

catalog = cache(extract)


def respelt(text):
    """{Fields} are kept."""
    return re.sub(r"\{[^{}]*\}|([^{}]+)", lambda part: part[0].translate(_SPELLING if part[1] else {}), text)


class PseudoLanguage(Language):
    def __init__(self):
        super().__init__()
        self.drawn = set()

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        form = one if count == 1 else many
        return respelt(form) if catalog().get(one) else form

    def pgettext(self, context, message):
        """Like a real language, it knows only what was extracted for translators."""
        return respelt(message) if message and catalog().get(message, context) else message

    def escaped(self, *allowed):
        """The lines drawn so far with a Latin word that none of the `allowed` patterns covers."""
        rest = {line: re.sub("|".join(allowed), "", line) for line in self.drawn}
        return sorted(line for line in rest if re.search("[A-Za-z]{2}", rest[line]))
