"""A map. A set of squares is an integer with one bit for each, and a square is a set of one.

Rows follow each other from the south, with an unused bit between them so that nothing wraps round.
"""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from ..core.errors import BadInput, quoted
from ..core.i18n import lazy, tr, trn
from ..core.parsing import PLAIN_SPACES

LARGEST = 26
MAP_CHARS = ".#ox-AB"
_AUTOCORRECTED = PLAIN_SPACES | str.maketrans({"…": "...", "–": "-", "×": "x"})
_NO_PLUG = lazy(
    "flag {flag} has no plug in reach; put one east or west of it, with only empty squares between"
)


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
        found = dict.fromkeys(MAP_CHARS, 0)
        self.names: dict[int, str] = {}
        for y, row in enumerate(reversed(rows)):
            for x, char in enumerate(row):
                found[char] |= self.square(x, y)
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
        self.open_ground = self.ground & ~self.plugs | self.corner_plugs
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

    def step(self, squares: int, direction: int) -> int:
        """Every one of `squares` moved one square in a direction."""
        shift = self._shifts[direction]
        return (squares << shift if shift > 0 else squares >> -shift) & self.on_map

    def rays(self, sources: int, direction: int, clear: int, rubble: int, beams: int = 0) -> int:
        """The squares entered by rays from `sources`. They pass `clear` squares, and end in `beams`."""
        shift, entered = self._shifts[direction], 0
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
            sources = self.step(sources & ~beams, direction) & rubble
            entered |= sources
        return entered & self.ground

    def reaches_a_plug(self, flag: int) -> bool:
        clear = self.open_ground & ~self.rubble & ~sum(self.flags)
        return any(self.rays(flag, direction, clear, self.rubble) & self.plugs for direction in (1, 3))


def _bad_square(row: int, column: int, problem: str) -> BadInput:
    return BadInput(tr("map row {row}, column {column}: {problem}", row=row, column=column, problem=problem))


def map_rows(text: str) -> list[str]:
    """The rows from the top, without spaces and blank lines. Raises BadInput."""
    rows = [row for line in text.translate(_AUTOCORRECTED).splitlines() if (row := "".join(line.split()))]
    if not rows:
        raise BadInput(tr("the map has no flag A, nor any other square"))
    width = max(map(len, rows))
    if width > LARGEST or len(rows) > LARGEST:
        facts = {"width": width, "height": len(rows), "most": LARGEST}
        raise BadInput(tr("the map is {width} × {height} squares; the most is {most} × {most}", **facts))
    flags = set()
    for number, row in enumerate(rows, 1):
        for column, char in enumerate(row, 1):
            if char not in MAP_CHARS:
                problem = tr("unknown sign {char}; use {chars}", char=quoted(char), chars=" ".join(MAP_CHARS))
                raise _bad_square(number, column, problem)
            if char in flags:
                raise _bad_square(number, column, tr("a second flag {flag}; each player has one", flag=char))
            if char in "AB":
                flags.add(char)
        if len(row) != len(rows[0]):
            problem = trn(
                "map row {row} has {count} squares and row 1 has {first}; fill out with -",
                "map row {row} has {count} squares and row 1 has {first}; fill out with -",
                len(row), row=number, first=len(rows[0]),
            )  # fmt: skip
            raise BadInput(problem)
    return rows


@lru_cache(maxsize=64)
def terrain_of(text: str) -> Terrain:
    """A map that can be played on. Raises BadInput."""
    terrain = Terrain(text)
    for char, flag in zip("AB", terrain.flags, strict=True):
        if not flag:
            raise BadInput(tr("the map has no flag {flag}; it needs one A and one B", flag=char))
    for char, flag in zip("AB", terrain.flags, strict=True):
        if not terrain.reaches_a_plug(flag):
            x, y = terrain.position(flag)
            raise _bad_square(terrain.height - y, x + 1, str(_NO_PLUG.fill(flag=char)))
    return terrain
