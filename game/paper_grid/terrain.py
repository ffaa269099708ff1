"""A map. A set of squares is an integer with one bit for each, and a square is a set of one.

Rows follow each other from the south, with an unused bit between them so that nothing wraps round.
"""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from game.core.errors import BadInput, quoted
from game.core.parsing import PLAIN_SPACES

LARGEST = 26
SIGNS = ".#ox-AB"
_AUTOCORRECTED = PLAIN_SPACES | str.maketrans({"…": "...", "–": "-", "×": "x"})


def each(squares: int) -> Iterator[int]:
    """The squares of a set, from a1 along the rows."""
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


class Terrain:
    """What never changes during a game. Raises BadInput if `text` cannot be drawn."""

    def __init__(self, text: str) -> None:
        rows = map_rows(text)
        self.width, self.height = len(rows[0]), len(rows)
        self.stride = self.width + 1
        self._shifts = (self.stride, 1, -self.stride, -1)
        found = dict.fromkeys(SIGNS, 0)
        self.names: dict[int, str] = {}
        for y, row in enumerate(reversed(rows)):
            for x, sign in enumerate(row):
                found[sign] |= self.square(x, y)
                self.names[self.square(x, y)] = f"{ascii_lowercase[x]}{y + 1}"
        self.squares = {name: square for square, name in self.names.items()}
        self.blocks, self.plugs, self.rubble = found["#"], found["o"], found["x"]
        self.flags = (found["A"], found["B"])
        self.on_map = sum(found.values()) - found["-"]
        self.ground = self.on_map & ~self.blocks
        """The squares that a ray may enter."""
        self.size = self.ground.bit_count()
        closed_ns = self.on_map << self.stride & self.on_map >> self.stride
        closed_ew = self.on_map << 1 & self.on_map >> 1
        self.corner_plugs = self.plugs & ~closed_ns & ~closed_ew
        self.lots = self.ground & ~self.plugs | self.corner_plugs
        """The squares that rays pass and any piece may stand on, while they are free."""

    def square(self, x: int, y: int) -> int:
        return 1 << (y * self.stride + x)

    def position(self, square: int) -> tuple[int, int]:
        """Columns east and rows north of a1."""
        y, x = divmod(square.bit_length() - 1, self.stride)
        return x, y

    def beside(self, squares: int) -> int:
        """The neighbours of any of `squares`."""
        return (squares << 1 | squares >> 1 | squares << self.stride | squares >> self.stride) & self.ground

    def step(self, squares: int, way: int) -> int:
        """Every one of `squares` moved one square in a direction."""
        shift = self._shifts[way]
        return (squares << shift if shift > 0 else squares >> -shift) & self.on_map

    def rays(self, sources: int, way: int, clear: int, rubble: int, beams: int = 0) -> int:
        """The squares entered by rays from `sources`. They pass `clear` squares, and end in `beams`."""
        shift, entered = self._shifts[way], 0
        clear &= ~beams
        if shift > 0:
            while sources:
                sources <<= shift
                entered |= sources
                sources &= clear
        else:
            while sources:
                sources >>= -shift
                entered |= sources
                sources &= clear
        sources = entered & rubble
        while sources:
            sources = self.step(sources & ~beams, way) & rubble
            entered |= sources
        return entered & self.ground

    def reaches_a_plug(self, flag: int) -> bool:
        clear = self.lots & ~self.rubble & ~sum(self.flags)
        return any(self.rays(flag, way, clear, self.rubble) & self.plugs for way in (1, 3))

    def check(self) -> None:
        """Raises BadInput unless it can be played on."""
        for sign, flag in zip("AB", self.flags, strict=True):
            if not flag:
                raise BadInput(f"the map has no flag {sign}; it needs one A and one B")
        for sign, flag in zip("AB", self.flags, strict=True):
            if not self.reaches_a_plug(flag):
                x, y = self.position(flag)
                raise BadInput(
                    f"{_place(self.height - y, x + 1)}: flag {sign} has no plug in reach; "
                    "put one east or west of it, with only empty squares between"
                )


def _place(row: int, column: int) -> str:
    return f"map row {row}, column {column}"


def map_rows(text: str) -> list[str]:
    """The rows from the top, checked sign by sign. Spaces and blank lines mean nothing."""
    rows = [row for line in text.translate(_AUTOCORRECTED).splitlines() if (row := "".join(line.split()))]
    width = max(map(len, rows), default=0)
    if width > LARGEST or len(rows) > LARGEST:
        raise BadInput(f"the map is {width} × {len(rows)} squares; the most is {LARGEST} × {LARGEST}")
    flags = set()
    for number, row in enumerate(rows, 1):
        for column, sign in enumerate(row, 1):
            if sign not in SIGNS:
                raise BadInput(
                    f"{_place(number, column)}: unknown sign {quoted(sign)}; use {' '.join(SIGNS)}"
                )
            if sign in flags:
                raise BadInput(f"{_place(number, column)}: a second flag {sign}; each player has one")
            if sign in "AB":
                flags.add(sign)
        if len(row) != len(rows[0]):
            raise BadInput(
                f"map row {number} has {len(row)} squares and row 1 has {len(rows[0])}; fill out with -"
            )
    if not rows:
        raise BadInput("the map has no flag A, nor any other square")
    return rows


@lru_cache(maxsize=64)
def terrain_of(text: str) -> Terrain:
    """A map that can be played on. Raises BadInput."""
    terrain = Terrain(text)
    terrain.check()
    return terrain
