"""A language read from a compiled catalogue, with cases, gender and its own way of writing numbers.

docs/languages.md describes what a translation may ask of a {field}.
"""

import re
from collections.abc import Callable, Mapping
from gettext import GNUTranslations
from typing import BinaryIO, Final, NamedTuple

from .i18n import Language

FORMS: Final = "forms"
"""The context of the messages that hold a noun's gender and cases."""
LETTER_CASES: Final[dict[str, Callable[[str], str]]] = {
    "upper": lambda words: words[:1].upper() + words[1:],
    "lower": lambda words: words[:1].lower() + words[1:],
}


def pairs(text: str) -> dict[str, str]:
    """Reads "m=won|f,n=lost|drew". What has no key is under the empty one."""
    parts = (part.rpartition("=") for part in text.split("|"))
    return {key.strip(): words for keys, _, words in parts for key in keys.split(",")}


def _pattern(template: str) -> re.Pattern[str]:
    """Matches whatever the template can be filled to."""
    numbered = re.escape(template).replace(r"\{number\}", r"(?P<number>\d+)")
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+)", numbered))


class Catalogue(GNUTranslations, Language):
    """A noun is known by its translation, so it can be declined after it has become a plain str."""

    _catalog: dict[str | tuple[str, int], str]

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        prefix = FORMS + "\x04"  # gettext has no public way to list a context's messages
        self._nouns = {
            self.gettext(key.removeprefix(prefix)): pairs(forms)
            for key, forms in self._catalog.items()
            if isinstance(key, str) and key.startswith(prefix)
        }
        self._phrases = [(_pattern(name), forms) for name, forms in self._nouns.items() if "{" in name]
        marks = self.pgettext("thousands separator", ","), self.pgettext("decimal mark", ".")
        self.separators = str.maketrans(dict(zip(",.", marks, strict=True)))

    def fill(self, template: str, facts: Mapping[str, object]) -> str:
        if "{" not in template:
            return template
        return template.format_map({name: _Field(self, fact) for name, fact in facts.items()})

    def form(self, name: str, key: str) -> str | None:
        """A case of a noun, or its gender. None for any other text, such as a person's name."""
        if name in self._nouns:
            return self._nouns[name].get(key)
        for pattern, forms in self._phrases:
            if key in forms and (found := pattern.fullmatch(name)):
                return self.fill(forms[key], found.groupdict())
        return None


class _Field(NamedTuple):
    language: Catalogue
    fact: object

    def __format__(self, spec: str) -> str:
        if isinstance(self.fact, int | float):
            return format(self.fact, spec).translate(self.language.separators)
        words = str(self.fact)
        if "=" in spec:
            choices = pairs(spec)
            return choices.get(self.language.form(words, "gender") or "", choices[""])
        case, _, letter_case = spec.partition(":")
        if case in LETTER_CASES:
            case, letter_case = "", case
        declined = (case and self.language.form(words, case)) or words
        return LETTER_CASES[letter_case](declined) if letter_case else declined
