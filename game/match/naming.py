"""The rules call the sides by their colours. On the screen, a side that has a name goes by that."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ..core.i18n import LazyText, Text
from ..core.reasons import Reason
from ..core.state import SIDES, Outcome
from .seats import Seat, side_name

Claim = TypeVar("Claim", Outcome, Reason)


def named(claim: Claim, seats: Sequence[Seat]) -> Claim:
    return replace(claim, facts=_named_facts(claim.facts.items(), seats))


def named_text(words: Text, seats: Sequence[Seat]) -> Text:
    """A name only ever fills a field, so it is neither translated nor taken for a template."""
    if not isinstance(words, LazyText):
        return words
    return LazyText(words.template, words.plural).fill(**_named_facts(words.facts, seats))


def _named_facts(facts: Iterable[tuple[str, object]], seats: Sequence[Seat]) -> dict[str, object]:
    return {key: side_name(seats, SIDES.index(fact)) if fact in SIDES else fact for key, fact in facts}
