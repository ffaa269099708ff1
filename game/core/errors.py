"""Refusals of what a person typed or wrote, each as one line."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .i18n import Text, lazy, tr

PROGRAM = "paper-arcade"
"""The name that begins such a line on a console."""


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause and what is allowed."""

    def __init__(self, message: Text) -> None:
        super().__init__(one_line(str(message)))


@contextmanager
def errors_in(place: str) -> Iterator[None]:
    """Put `place` before the message of any BadInput, unless it is empty."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}" if place else str(error)) from None


_OS_REASONS = {
    reason.english: reason
    for reason in (
        lazy("No such file or directory"),
        lazy("Permission denied"),
        lazy("No space left on device"),
        lazy("Read-only file system"),
        lazy("Is a directory"),
        lazy("Not a directory"),
        lazy("Connection refused"),
        lazy("Connection reset by peer"),
        lazy("Connection timed out"),
        lazy("timed out"),
        lazy("Broken pipe"),
        lazy("Network is unreachable"),
        lazy("No route to host"),
    )
}
"""The usual ones, which Python gives in English whatever the system's language."""


def os_reason(error: OSError) -> str:
    """Why the system refused, without the path."""
    reason = error.strerror or str(error)
    return str(_OS_REASONS.get(reason, reason))


def sentence(message: object) -> str:
    """A message as the screen shows it."""
    words = str(message)
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?", "!")) else ".")


def one_line(text: str) -> str:
    """`text` with control characters, line breaks and runs of space turned into single spaces."""
    visible = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(visible).split())


def quoted(value: object) -> str:
    """A value as a message shows it, cut short if it is long."""
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return tr("a number that large")
    return text if len(text) <= 40 else text[:37] + "..."


def either(words: Iterable[str]) -> str:
    """The words as a choice: "a, b or c"."""
    *others, last = words
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


def bad_choice(problem: str, name: object, allowed: Iterable[str]) -> BadInput:
    """The refusal of a name that is not among `allowed`. `problem` is like "unknown game"."""
    facts = {"problem": problem, "name": quoted(name), "allowed": either(allowed)}
    return BadInput(tr("{problem} {name}; choose {allowed}", **facts))
