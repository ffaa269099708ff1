"""The name of the game, written stroke by stroke."""

from collections.abc import Iterator, Sequence

from pygame import BLEND_RGBA_MAX, Rect, Surface, Vector2

from scenes.graphics import colours, pencil
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme

Path = Sequence[tuple[float, float]]

_BOWL: Path = ((48, 50), (30, 58), (8, 44), (2, 16), (18, 0), (38, 12), (50, 40))

# Each letter's width, and the points that its strokes pass through. A capital is 100 high.
_LETTERS: dict[str, tuple[float, Sequence[Path]]] = {
    "P": (70, (((10, 100), (9, 50), (7, -2)), ((-4, 92), (28, 103), (58, 90), (60, 62), (36, 44), (10, 42)))),
    "A": (
        92,
        (((0, -2), (20, 52), (40, 102)), ((40, 102), (58, 50), (76, -2)), ((6, 32), (40, 36), (76, 40))),
    ),
    "a": (74, (_BOWL, ((52, 58), (50, 26), (53, 6), (62, 0)))),
    "c": (62, (((46, 48), (30, 58), (8, 44), (2, 18), (20, 0), (48, 10)),)),
    "d": (76, (_BOWL, ((55, 104), (51, 50), (52, 10), (62, 0)))),
    "e": (66, (((4, 27), (30, 29), (48, 40), (34, 58), (10, 48), (2, 20), (22, 0), (50, 10)),)),
    "p": (70, (((6, 58), (6, 10), (4, -40)), ((7, 38), (24, 56), (46, 52), (53, 26), (36, 2), (8, 8)))),
    "r": (54, (((5, 58), (7, 30), (6, -1)), ((7, 30), (18, 51), (32, 58), (44, 52)))),
}
_WORDS = (("Paper", colours.BLUE, (22, 112)), ("Arcade", colours.RED, (34, 262)))
_UNDERLINE: Path = ((10, -28), (150, -20), (300, -22), (420, -14))
_SIZE = (480, 310)
_LIFTING_SECONDS = 0.4
_SECONDS = 2.2


def _curve(path: Path) -> Iterator[Vector2]:
    """A Catmull-Rom spline through the points."""
    points = [Vector2(point) for point in (path[0], *path, path[-1])]
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False):
        for t in (step / 8 for step in range(8)):
            yield b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3) / 2
    yield points[-1]


def _paths(word: str) -> Iterator[list[Vector2]]:
    left = 0.0
    for letter in word:
        width, strokes = _LETTERS[letter]
        for path in strokes:
            yield [point + Vector2(left, 0) for point in _curve(path)]
        left += width


class Logo:
    """The logo at `rect`, as it looks after `age` seconds."""

    def __init__(self, theme: Theme, rect: Rect, age: float) -> None:
        self._theme = theme
        self._rect = rect
        self._scale = rect.width / _SIZE[0]
        self._dabs = self._write()
        self._tip: tuple[int, Vector2] | None = None
        self._written = 0.0
        self._masks = [clear((rect.width, _SIZE[1] * self._scale)) for _ in _WORDS]
        self._words = [mask.copy() for mask in self._masks]
        self.age = 0.0
        self.update(age)

    def _write(self) -> Iterator[tuple[int, float, pencil.Dab]]:
        """Each dab, with its word and the share of the logo that is written by then."""
        strokes = [(index, path) for index, (word, _, _) in enumerate(_WORDS) for path in _paths(word)]
        strokes.append((len(_WORDS) - 1, list(_curve(_UNDERLINE))))
        total, done = sum(len(path) for _, path in strokes), 0
        for seed, (index, path) in enumerate(strokes):
            _, colour, (left, base) = _WORDS[index]
            points = [Vector2(left + x + 0.12 * y, base - y - 0.03 * x) * self._scale for x, y in path]
            dabs = list(pencil.dabs(self._theme, points, pencil.Pen(colour, 13 * self._scale), seed))
            for number, dab in enumerate(dabs):
                yield index, (done + len(path) * number / len(dabs)) / total, dab
            done += len(path)

    def update(self, seconds: float) -> None:
        self.age += seconds
        redraw.moving(self.age < _SECONDS + _LIFTING_SECONDS)
        touched = set()
        while self._written < self.age / _SECONDS and (written := next(self._dabs, None)):
            index, self._written, (image, corner) = written
            self._masks[index].blit(image, corner, special_flags=BLEND_RGBA_MAX)
            self._tip = index, Vector2(self._rect.topleft) + corner + image.get_rect().center
            touched.add(index)
        for index in touched:
            self._words[index] = pencil.tint(self._theme, self._masks[index].copy(), _WORDS[index][1], seed=0)

    def finish(self) -> None:
        self.update(_SECONDS)

    def draw(self, surface: Surface) -> None:
        for word in self._words:
            surface.blit(word, self._rect)
        lifted = max(0, self.age - _SECONDS) / _LIFTING_SECONDS
        if self._tip and lifted < 1:
            index, tip = self._tip
            draw_pencil(self._theme, surface, tip, _WORDS[index][1], 230 * self._scale, lifted)
