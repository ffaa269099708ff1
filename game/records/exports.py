"""Files made for other people and programs."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path

from ..core.errors import BadInput
from ..core.i18n import lazy_n, tr
from ..core.record_format import RecordFormat
from ..registry import GAMES
from ..storage.files import file_stem, home, save_file, unused
from . import formats
from .entry import Entry

_SAVED = lazy_n(
    "Saved {saved:,} of {count:,} matches as {path}", "Saved {saved:,} of {count:,} matches as {path}"
)


def export(title: str, suffix: str, data: bytes) -> Path:
    """Write a new file in the user's `exports` folder, never over another. Raises BadInput."""
    path = unused(home() / "exports" / f"{file_stem(title)}{suffix}")
    save_file(path, data)
    return path


def export_all(entries: Iterable[Entry], record_format: RecordFormat) -> Generator[str, None, str]:
    """Write the matches that a format can hold to one file. Raises BadInput.

    It yields its progress after each match, and returns what it has done.
    """
    games = [key for key, game in GAMES.items() if game.record_format is record_format]
    texts, total = [], 0
    for entry in entries:
        total += 1
        with suppress(BadInput):
            if entry.game in games and formats.format_of(match := entry.match()):
                texts.append(formats.write(match, record_format))
        yield tr("Exporting: {count:,}", count=len(texts))
    if not texts:
        raise BadInput(record_format.none_fits)
    path = export("games", record_format.suffix, "\n".join(texts).encode())
    return str(_SAVED.fill(saved=len(texts), count=total, path=path))
