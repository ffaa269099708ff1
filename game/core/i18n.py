"""Translation, with gettext. docs/languages.md says how text is marked, and how it is translated.

Only the window chooses a language. Without one, as in the Python interface and the commands, all is English.
"""

from collections.abc import Mapping
from gettext import NullTranslations
from typing import Self

from msgspec import Struct
from msgspec.structs import replace


class Language(NullTranslations):
    """English, and what every other language overrides."""

    def fill(self, template: str, facts: Mapping[str, object]) -> str:
        return template.format_map(facts)


ENGLISH = Language()
_language = ENGLISH


def use_translations(language: Language = ENGLISH) -> None:
    global _language
    _language = language


def tr(text: str, /, **facts: object) -> str:
    """`text` in the player's language, with `facts` in its {fields}."""
    translated = _language.gettext(text)
    return _language.fill(translated, facts) if facts else translated


def trn(one: str, many: str, count: int, /, **facts: object) -> str:
    """The plural form that suits `count`, which is also the field {count}."""
    return _language.fill(_language.ngettext(one, many, count), {"count": count, **facts})


def trc(context: str, text: str, /) -> str:
    """For a word with several meanings, and for text from a data file, which is never a template."""
    return _language.pgettext(context, text)


class LazyText(Struct, frozen=True):
    """Text that is translated each time it is shown, by `str` or in a {field}. Constants hold these."""

    template: str
    plural: str = ""
    facts: tuple[tuple[str, object], ...] = ()
    context: str = ""

    def fill(self, **facts: object) -> Self:
        return replace(self, facts=(*self.facts, *facts.items()))

    def __str__(self) -> str:
        return self._render(_language, dict(self.facts))

    @property
    def english(self) -> str:
        facts = {name: fact.english if isinstance(fact, LazyText) else fact for name, fact in self.facts}
        return self._render(ENGLISH, facts)

    def _render(self, language: Language, facts: Mapping[str, object]) -> str:
        if self.plural and isinstance(count := facts["count"], int):
            template = language.ngettext(self.template, self.plural, count)
        elif self.context:
            template = language.pgettext(self.context, self.template)
        else:
            template = language.gettext(self.template)
        return language.fill(template, facts)


Text = str | LazyText
"""Something to show. A str has been translated already, or needs no translation."""


def lazy(text: str, /) -> LazyText:
    return LazyText(text)


def lazy_n(one: str, many: str, /) -> LazyText:
    """Its form is chosen by the fact `count`."""
    return LazyText(one, many)


def lazy_c(context: str, text: str, /) -> LazyText:
    """For a word with several meanings."""
    return LazyText(text, context=context)


def noun(text: str, /) -> LazyText:
    """A name that goes into other sentences. Its translator also gives its gender and its cases."""
    return LazyText(text)
