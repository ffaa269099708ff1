"""Keeps a language's .po file in step with the source, compiles it, and finds its faults."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.core.grammar import FORMS, LETTER_CASES, pairs
from game.settings.languages import CATALOGUES

_DATA = ("cup", "lesson", "level", "theme")
"""The contexts of text from data files, where a brace is only a brace."""
_NUMBERS = ("count", "number", "total", "rank", "turn", "roll")
_HEADERS = ("Project-Id-Version", "Language", "Plural-Forms", "MIME-Version", "Content-Type")


class _Undated(Catalog):
    """Writes no dates and no versions, so that a file changes only when its messages do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [(name, value) for name, value in Catalog._get_mime_headers(self) if name in _HEADERS]
        return [*kept, ("Content-Transfer-Encoding", "8bit")]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def read(code: str) -> Catalog:
    """The language's .po file, or an empty catalogue if it has none yet."""
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        new = Catalog(code)
        new.header_comment = f"# Paper Arcade in {new.locale and new.locale.english_name}. Model-translated."
        return new
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(old: Catalog, template: Catalog) -> Catalog:
    """The template's messages, in its order, with the translations that `old` has for them."""
    new = _Undated(old.locale, header_comment=old.header_comment, project="Paper Arcade", version="1")
    new.fuzzy = False
    for message in filter(_is_text, template):
        new[message.id] = copy = message.clone()
        copy.string = ("",) * new.num_plurals if message.pluralizable else ""
        copy.flags = set()
        if (known := old.get(message.id, message.context)) and known.pluralizable == message.pluralizable:
            copy.string, copy.user_comments = known.string, known.user_comments
            if known.fuzzy or _forms(known.id) != _forms(message.id):
                copy.flags.add("fuzzy")
    return new


def as_po(catalog: Catalog) -> bytes:
    write_po(file := BytesIO(), catalog, width=0, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalog: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalog)
    return file.getvalue()


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """A line for each thing that is wrong with a translation."""
    nouns = [pairs(str(one.string)) for one in catalog if one.context == FORMS and one.string]
    cases = {case for forms in nouns for case in forms} - {"gender", ""}
    genders = {forms.get("gender", "") for forms in nouns}
    for wanted in filter(_is_text, template):
        message = catalog.get(wanted.id, wanted.context)
        if message is None or not any(_forms(message.string)):
            found = ["missing"]
        elif message.fuzzy or _forms(message.id) != _forms(wanted.id):
            found = ["fuzzy" if message.fuzzy else "stale"]
        elif message.pluralizable and sum(map(bool, _forms(message.string))) != catalog.num_plurals:
            found = [f"needs {catalog.num_plurals} plural forms"]
        elif message.context == FORMS:
            forms = pairs(str(message.string))
            found = [f"lacks {key}" for key in sorted({"gender", *cases} - set(forms))]
            declined = Message(message.id, [forms[case] for case in sorted(cases) if case in forms])
            found += _field_faults(declined, cases, genders)
        else:
            found = [] if message.context in _DATA else list(_field_faults(message, cases, genders))
        yield from (f"{fault}: {_named(wanted)}" for fault in found)
    for message in filter(_is_text, catalog):
        if template.get(message.id, message.context) is None:
            yield f"stale: {_named(message)}"


def _field_faults(message: Message, cases: set[str], genders: set[str]) -> Iterator[str]:
    english = {field for text in _forms(message.id) for field in _fields(text)}
    names = {name for name, _ in english}
    for text in _forms(message.string):
        try:
            fields = _fields(text)
        except ValueError:
            yield "braces do not match"
            continue
        used = {name for name, _ in fields}
        shown = {name for name, spec in fields if "=" not in spec}
        if used - names or names - shown - ({"count"} if message.pluralizable else set()):
            yield "fields differ"
        for name, spec in sorted(fields - english):
            if "{" in spec:
                yield f"{{{name}}} has a field inside it"
            elif "=" in spec:
                if "" not in pairs(spec):
                    yield f"{{{name}}} has no choice for a person's name"
                yield from (f"unknown gender {key}" for key in pairs(spec) if key and key not in genders)
            elif spec and name in _NUMBERS:
                yield f"{{{name}}} is a number"
            elif spec not in ("", *LETTER_CASES) and re.sub(":(upper|lower)$", "", spec) not in cases:
                yield f"unknown case {spec}"


def _fields(text: str) -> set[tuple[str, str]]:
    return {(name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _is_text(message: Message) -> bool:
    """Whether it is not the header."""
    return bool(message.id)


def _named(message: Message) -> str:
    return repr(_forms(message.id)[0]) + (f" ({message.context})" if message.context else "")
