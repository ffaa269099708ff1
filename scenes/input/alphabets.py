"""The letters of the on-screen keyboards, by language."""

from collections.abc import Iterator
from itertools import cycle
from typing import Final, NamedTuple


class Alphabet(NamedTuple):
    sample: str
    """On the key that changes to it."""
    keys: tuple[str, ...]
    """The full keyboard's rows, of 11 keys each."""
    shifted: tuple[str, ...]
    name_keys: tuple[str, ...]
    """The small keyboard's rows, in alphabetical order."""


LATIN: Final = Alphabet(
    "abc",
    ("1234567890-", "qwertyuiop'", "asdfghjkl:?", "zxcvbnm,.!/"),
    ("@#%&*()[]+_", 'QWERTYUIOP"', "ASDFGHJKL;=", "ZXCVBNM<>$~"),
    ("abcdefg", "hijklmn", "opqrstu", "vwxyz- "),
)
ALPHABETS: Final = {
    "en": LATIN,
    "pl": Alphabet(
        "ąćę",
        (*LATIN.keys, "ąćęłńóśźż„”"),
        (*LATIN.shifted, "ĄĆĘŁŃÓŚŹŻ–…"),
        ("aąbcćdeę", "fghijklł", "mnńoópqr", "sśtuvwxy", "zźż.'!- "),
    ),
    "ru": Alphabet(
        "абв",
        (LATIN.keys[0], "йцукенгшщзх", "фывапролджэ", "ячсмитьбюъё", ",.!?:;«»—/'"),
        (LATIN.shifted[0], "ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЪЁ", '<>$~=№„“…\\"'),
        ("абвгдеё", "жзийклм", "нопрсту", "фхцчшщъ", "ыьэюя- "),
    ),
}


class AlphabetSwitch:
    """Starts at a language's own alphabet. The next is Latin, and then come all the others."""

    def __init__(self, language: str) -> None:
        order = dict.fromkeys([ALPHABETS.get(language, LATIN), *ALPHABETS.values()])
        self._order: Iterator[Alphabet] = cycle(order)
        self.current, self.next = next(self._order), next(self._order)

    def step(self) -> None:
        self.current, self.next = self.next, next(self._order)
