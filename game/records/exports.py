"""Files made for other people and programs."""

from collections.abc import Generator, Iterable
from pathlib import Path

from game.core.errors import BadInput, os_reason
from game.paper_soccer.level import CLASSIC
from game.paper_soccer import playok
from game.records.entry import Entry
from game.storage.files import file_stem, home, unused, write_atomic


def export(title: str, suffix: str, data: bytes) -> Path:
    """Write a new file in the user's `exports` folder, never over another. Raises BadInput."""
    path = unused(home() / "exports" / f"{file_stem(title)}{suffix}")
    try:
        write_atomic(path, data)
    except OSError as error:
        raise BadInput(f"it cannot be saved ({os_reason(error)})") from None
    return path


def export_for_playok(entries: Iterable[Entry]) -> Generator[str, None, str]:
    """Write the matches that PlayOK's text can hold to one file. Raises BadInput.

    It yields its progress after each match, and returns what it has done.
    """
    texts, others = [], 0
    for entry in entries:
        try:
            match = entry.match() if entry.game == CLASSIC.game else None
        except BadInput:
            match = None
        if match and playok.fits(match):
            texts.append(playok.write(match))
        else:
            others += 1
        yield f"Exporting: {len(texts):,}"
    if not texts:
        raise BadInput("none of these is Paper Soccer under the classic rules, which PlayOK's text is for")
    path = export("games", ".txt", "\n".join(texts).encode())
    return f"Saved {len(texts):,} of {len(texts) + others:,} matches as {path}"
