"""The name of the game, written stroke by stroke."""

from collections.abc import Iterator, Sequence

from pygame import BLEND_RGBA_MAX, Rect, Surface, Vector2

from scenes.sprites import pencil
from scenes.sprites.canvas import clear
from scenes.sprites.stationery import draw_pencil
from scenes.ui import colours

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
_FLOURISH: Path = ((10, -28), (150, -20), (300, -22), (420, -14))
_SIZE = (480, 310)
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

    def __init__(self, rect: Rect, age: float) -> None:
        self._rect = rect
        self._scale = scale = rect.width / _SIZE[0]
        self._dabs: list[tuple[int, pencil.Dab]] = []
        for index, (word, colour, (left, base)) in enumerate(_WORDS):
            paths = [*_paths(word), *([list(_curve(_FLOURISH))] if index else [])]
            for seed, path in enumerate(paths):
                points = [((left + x + 0.12 * y) * scale, (base - y - 0.03 * x) * scale) for x, y in path]
                self._dabs += [
                    (index, dab) for dab in pencil.dabs(points, pencil.Pen(colour, 13 * scale), seed)
                ]
        self._masks = [clear((rect.width, _SIZE[1] * scale)) for _ in _WORDS]
        self._words = [mask.copy() for mask in self._masks]
        self._done = 0
        self.age = 0.0
        self.update(age)

    def update(self, seconds: float) -> None:
        self.age += seconds
        due = round(len(self._dabs) * min(1, self.age / _SECONDS))
        fresh, self._done = self._dabs[self._done : due], due
        for index, dab in fresh:
            self._masks[index].blit(*dab, special_flags=BLEND_RGBA_MAX)
        for index in {index for index, _ in fresh}:
            self._words[index] = pencil.tint(self._masks[index].copy(), _WORDS[index][1], seed=0)

    def finish(self) -> None:
        self.update(_SECONDS)

    def draw(self, surface: Surface) -> None:
        for word in self._words:
            surface.blit(word, self._rect)
        lifted = max(0, self.age - _SECONDS) / 0.4
        if self._done and lifted < 1:
            index, (image, corner) = self._dabs[self._done - 1]
            tip = Vector2(self._rect.topleft) + corner + image.get_rect().center
            draw_pencil(surface, tip, _WORDS[index][1], 230 * self._scale, lifted)
