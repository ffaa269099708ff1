"""Translation, with gettext. docs/design.md says how text is marked.

Only the window chooses a language. Without one, as in the Python interface and the commands, all is English.
"""

from collections.abc import Mapping
from gettext import NullTranslations
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

_ENGLISH = NullTranslations()
_translations = _ENGLISH


def use_translations(translations: NullTranslations = _ENGLISH) -> None:
    global _translations
    _translations = translations


def tr(text: str, /, **facts: object) -> str:
    """`text` in the player's language, with `facts` in its {fields}."""
    translated = _translations.gettext(text)
    return translated.format_map(facts) if facts else translated


def trn(one: str, many: str, count: int, /, **facts: object) -> str:
    """The plural form that suits `count`, which is also the field {count}."""
    return _translations.ngettext(one, many, count).format(count=count, **facts)


def trc(context: str, text: str, /) -> str:
    """For a word with several meanings, and for text from a data file, which is never a template."""
    return _translations.pgettext(context, text)


class LazyText(Struct, frozen=True):
    """Text that is translated each time it is shown, by `str` or in a {field}. Constants hold these."""

    template: str
    plural: str = ""
    facts: tuple[tuple[str, object], ...] = ()

    def fill(self, **facts: object) -> Self:
        return replace(self, facts=(*self.facts, *facts.items()))

    def __str__(self) -> str:
        return self._render(_translations, dict(self.facts))

    @property
    def english(self) -> str:
        facts = {name: fact.english if isinstance(fact, LazyText) else fact for name, fact in self.facts}
        return self._render(_ENGLISH, facts)

    def _render(self, translations: NullTranslations, facts: Mapping[str, object]) -> str:
        if self.plural and isinstance(count := facts["count"], int):
            return translations.ngettext(self.template, self.plural, count).format_map(facts)
        return translations.gettext(self.template).format_map(facts)


Text = str | LazyText
"""Something to show. A str has been translated already, or needs no translation."""


def lazy(text: str, /) -> LazyText:
    return LazyText(text)


def lazy_n(one: str, many: str, /) -> LazyText:
    """Its form is chosen by the fact `count`."""
    return LazyText(one, many)
