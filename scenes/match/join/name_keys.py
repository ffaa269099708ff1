"""A small on-screen keyboard that fits on one seat's card, so that everybody can write at once."""

from typing import Final

from game.core.errors import one_line
from game.settings.preferences import LONGEST_NAME

SHIFT, RUB_OUT, DONE = "shift", "rub out", "done"
COLUMNS: Final = 7
ROWS: Final = (*map(tuple, ("abcdefg", "hijklmn", "opqrstu", "vwxyz- ")), (SHIFT, RUB_OUT, DONE))


class NameKeys:
    def __init__(self, text: str) -> None:
        self.text = text
        self._row = self._column = 0
        self._shifted = False

    @property
    def key(self) -> str:
        """The one under the cursor."""
        row = ROWS[self._row]
        return row[round(self._column * (len(row) - 1) / (COLUMNS - 1))]

    @property
    def capitals(self) -> bool:
        """Each word begins with one."""
        return self._shifted != (self.text[-1:] in ("", " ", "-"))

    @property
    def name(self) -> str:
        return one_line(self.text).strip()

    def move(self, across: int, down: int) -> None:
        self._row = (self._row + down) % len(ROWS)
        stride = (COLUMNS - 1) // (len(ROWS[self._row]) - 1)
        self._column = (
            (round(self._column / stride) + across) % len(ROWS[self._row]) * stride
            if across
            else self._column
        )

    def press(self, key: str) -> None:
        """Any but DONE."""
        if key == SHIFT:
            self._shifted = not self._shifted
        elif key == RUB_OUT:
            self.text = self.text[:-1]
        else:
            self.write(key.upper() if self.capitals else key)

    def write(self, typed: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, typed)))[:LONGEST_NAME]
        self._shifted = False
