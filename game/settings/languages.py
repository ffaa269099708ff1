"""The languages that are offered, and their compiled catalogues."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Final

from ..core.grammar import Catalogue
from ..core.i18n import ENGLISH, use_translations

CATALOGUES: Final = Path(__file__).resolve().parents[2] / "assets" / "locale"

LANGUAGES: Final = {
    "en": "English",
    "pl": "Polski",
    "ru": "Русский",
}
"""By ISO 639-1 code, each named in itself."""


def first_offered(wanted: Iterable[str]) -> str:
    """The first of these codes that is offered, or else English."""
    return next((code for code in wanted if code in LANGUAGES), "en")


def use_language(code: str) -> None:
    use_translations(ENGLISH if code == "en" else _catalogue(code))


@lru_cache(1)
def _catalogue(code: str) -> Catalogue:
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return Catalogue(file)
