"""A small on-screen keyboard that fits on one seat's card, so that everybody can write at once."""

from itertools import accumulate, pairwise
from typing import Final

from game.core.errors import one_line
from game.settings.preferences import LONGEST_NAME
from scenes.input.alphabets import AlphabetSwitch

SHIFT, ALPHABET, RUB_OUT, DONE = "shift", "alphabet", "rub out", "done"
_LAST_ROW: Final = {SHIFT: 0.14, ALPHABET: 0.2, RUB_OUT: 0.35, DONE: 0.31}


class NameKeys:
    def __init__(self, text: str, language: str = "en") -> None:
        self.text = text
        self.alphabets = AlphabetSwitch(language)
        self._row, self._across = 0, 0.0
        """The cursor: its row, and how far along that it is, from 0 to 1."""
        self._shifted = False

    @property
    def rows(self) -> list[dict[str, tuple[float, float]]]:
        """For each key, where it begins and ends, as parts of the row's width."""
        widths = [dict.fromkeys(row, 1 / len(row)) for row in self.alphabets.current.name_keys]
        return [
            dict(zip(row, pairwise(accumulate(row.values(), initial=0.0)), strict=True))
            for row in (*widths, _LAST_ROW)
        ]

    @property
    def key(self) -> str:
        """The one under the cursor."""
        return next(key for key, (_, end) in self.rows[self._row].items() if self._across < end)

    @property
    def capitals(self) -> bool:
        """Each word begins with one."""
        return self._shifted != (self.text[-1:] in ("", " ", "-"))

    @property
    def name(self) -> str:
        return one_line(self.text).strip()

    def move(self, across: int, down: int) -> None:
        self._row = (self._row + down) % len(self.rows)
        if across:
            row = self.rows[self._row]
            start, end = list(row.values())[(list(row).index(self.key) + across) % len(row)]
            self._across = (start + end) / 2

    def press(self, key: str) -> None:
        """Any but DONE."""
        if key == SHIFT:
            self._shifted = not self._shifted
        elif key == ALPHABET:
            below = len(self.rows) - self._row  # the last row stays under the cursor
            self.alphabets.step()
            self._row = max(0, len(self.rows) - below)
        elif key == RUB_OUT:
            self.text = self.text[:-1]
        else:
            self.write(key.upper() if self.capitals else key)

    def write(self, typed: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, typed)))[:LONGEST_NAME]
        self._shifted = False
