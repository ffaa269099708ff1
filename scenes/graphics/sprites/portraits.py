"""The toy animals of `animals.py` from the chest up, with the features of a mood."""

from enum import Enum
from math import cos, pi, sin, tau

import pygame
from pygame import Surface, Vector2

from scenes.graphics import colours
from scenes.graphics.colours import RGB, WHITE
from scenes.graphics.materials import material
from scenes.graphics.sprites.animals import DARK, ORANGE, PINK, SPECIES, Painter, shirt_colour
from scenes.graphics.surfaces import fade, shrink
from scenes.graphics.theme import Theme, theme_cache

Points = list[tuple[float, float]]


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    GLOATING = "gloating"
    WINCING = "wincing"
    CELEBRATING = "celebrating"


_CHIN = Vector2(0, 60)
"""The head grows and tilts about this point, which lies at `_NECK` in the picture."""
_NECK = Vector2(50, 76)
_GROWTH = {"elephants": 1.06, "lions": 1.14, "foxes": 1.16, "rabbits": 1.24}
_USUAL_GROWTH = 1.3
_FOREHEAD = 25
"""Eyes above this, as the frog's are, leave no room for brows."""
_TILT = {Mood.CALM: 0, Mood.THINKING: -7, Mood.GLOATING: 7, Mood.WINCING: -4, Mood.CELEBRATING: 3}
_ARMS: dict[Mood, tuple[Points, ...]] = {
    Mood.CALM: (),
    Mood.THINKING: ([(24, 87), (27, 91), (14, 77)],),
    Mood.GLOATING: ([(24, 85), (25, 91), (-9, 91)], [(-24, 85), (-23, 90), (11, 86)]),
    Mood.WINCING: tuple([(side * 23, 86), (side * 33, 84), (side * 29, 68)] for side in (-1, 1)),
    Mood.CELEBRATING: tuple([(side * 22, 86), (side * 35, 79), (side * 42, 62)] for side in (-1, 1)),
}
"""Shoulder, elbow and paw."""
_TRUNKS: dict[Mood, Points] = {
    Mood.THINKING: [(0, 48), (0, 56), (-4, 62), (-10, 62), (-12, 58)],
    Mood.GLOATING: [(0, 48), (2, 54), (9, 57), (16, 54), (18, 49)],
    Mood.WINCING: [(0, 48), (0, 55), (-3, 60), (1, 65), (-1, 69)],
    Mood.CELEBRATING: [(0, 47), (8, 49), (17, 48), (23, 42), (25, 33)],
}
_TONGUE: RGB = (240, 104, 122)
_SWEAT: RGB = (130, 204, 250)
_CONFETTI = ((-42, 44), (-43, 12), (-30, 4), (30, 4), (43, 14), (44, 42))


def _arc(x: float, y: float, across: float, down: float) -> Points:
    """Half an ellipse, from left to right, that sags by `down`."""
    return [(x - across * cos(step * pi / 10), y + down * sin(step * pi / 10)) for step in range(11)]


def _curve(x: float, y: float, across: float, down: float, slope: float = 0) -> Points:
    parts = (step / 5 - 1 for step in range(11))
    return [(x + across * part, y + down * (1 - part**2) + slope * part) for part in parts]


class _Head(Painter):
    """Paints a head, enlarged and tilted, on another painter's picture."""

    def __init__(self, body: Painter, species: str, mood: Mood) -> None:
        vars(self).update(vars(body))
        growth = _GROWTH.get(species, _USUAL_GROWTH)
        self._mood, self._origin = mood, _NECK * self._unit
        self._unit *= growth
        self._rim /= growth

    def _at(self, x: float, y: float) -> Vector2:
        return self._origin + ((x, y) - _CHIN).rotate(_TILT[self._mood]) * self._unit

    def _ellipse(self, x: float, y: float, across: float, down: float, paint: RGB) -> None:
        angles = (step * tau / 48 for step in range(48))
        edge = [self._at(x + across * cos(angle), y + down * sin(angle)) for angle in angles]
        pygame.draw.polygon(self.image, paint, edge)

    def shape(self, paint: RGB, *points: tuple[float, float], rim: bool = True) -> None:
        if rim:  # with round corners, which show at this size
            self.line(DARK, 2 * self._rim, *points, points[0])
        super().shape(paint, *points, rim=False)

    def eyes(self, x: float = 10, y: float = 37) -> None:
        self._eyes(x, y, DARK)

    def light_eyes(self, x: float, y: float) -> None:
        self._eyes(x + 0.8, y + 0.8, WHITE)

    def _eyes(self, apart: float, y: float, ink: RGB) -> None:
        for side in (-1, 1):
            x = side * apart
            if self._mood is Mood.WINCING:
                self.line(ink, 2.2, (x + side * 3.4, y - 3.4), (x - side * 3.2, y), (x + side * 3.6, y + 2.8))
            elif self._mood is Mood.CELEBRATING or (self._mood is Mood.GLOATING and side < 0):
                self.line(ink, 2.2, *_curve(x, y + 1.5, 4.2, -4.4 if self._mood is Mood.CELEBRATING else -2))
            else:
                self._open_eye(x, y, ink)

    def _open_eye(self, x: float, y: float, ink: RGB) -> None:
        if self._mood is Mood.THINKING:
            self.oval(x, y, 5, 5.5, ink, rim=False)
            self.oval(x, y, 4.2, 4.7, WHITE, rim=False)
            self.oval(x + 1.4, y - 1.9, 2.7, 2.9, DARK, rim=False)
        else:
            if ink == WHITE:
                self.oval(x, y, 4.5, 5, WHITE, rim=False)
            self.oval(x, y, 3.4, 4, DARK, rim=False)
            self.oval(x - 1, y - 1.4, 1.3, 1.4, WHITE, rim=False)
        if self._mood is not Mood.CALM and ink == DARK and y > _FOREHEAD:
            raised = x > 0
            self.line(DARK, 1.6, *_curve(x, y - (7.4 if raised else 7), 4, -1.8 * raised, 0.8))

    def _mouth(self, y: float, across: float) -> None:
        """`y` is the height of the upper lip."""
        down = min(across, 10)
        if self._mood is Mood.THINKING:
            self.line(DARK, 1.8, *_curve(-across * 0.2, y + 2.5, across * 0.5, -0.6, 1))
        elif self._mood is Mood.GLOATING:
            lip = _curve(1, y, across, down * 0.12, -2)
            self._teeth(lip + _curve(1, y, across, down * 0.7, -2)[::-1])
        elif self._mood is Mood.WINCING:
            waves = [(across * (step / 8 - 1), y + 2.5 + 1.3 * cos(step * pi / 3 + 1)) for step in range(17)]
            self.line(DARK, 1.8, *waves)
        elif self._mood is Mood.CELEBRATING:
            gape = _arc(0, y, across, down * 1.1)
            self.shape(DARK, *gape)
            self.oval(0, y + down * 0.76, across * 0.55, down * 0.32, _TONGUE, rim=False)
        else:
            self.line(DARK, 1.8, *_curve(0, y + 0.5, across * 0.8, 2.6))

    def _teeth(self, outline: Points) -> None:
        self.line(DARK, 2.6, *outline)
        self.shape(WHITE, *outline, rim=False)

    def nose(self, y: float = 45, paint: RGB = DARK) -> None:
        if self._mood is Mood.CALM:
            for side in (-1, 1):
                self.line(DARK, 1.6, *_arc(side * 3.6, y + 3.6, 3.6, 3.4))
        else:
            self._mouth(y + 5, 7)
        self.oval(0, y - 0.6, 4.2, 3, paint, rim=False)

    def flat_snout(self, y: float = 47, down: float = 8) -> None:
        self._mouth(53.5, 7.5)
        super().flat_snout(44, 6)

    def pointed_snout(self) -> None:
        self._mouth(51, 6.5)
        self.oval(0, 46.5, 4, 3, DARK, rim=False)

    def grin(self) -> None:
        if self._mood is Mood.CALM:
            self.line(DARK, 2.2, *_curve(0, 43, 16, 7))
        else:
            self._mouth(42, 14)

    def buck_teeth(self) -> None:
        if self._mood is Mood.CALM:
            self.shape(WHITE, (-2, 54.5), (2, 54.5), (2, 58), (-2, 58))

    def trunk(self, fur: RGB) -> None:
        if self._mood is Mood.CELEBRATING:
            self._mouth(54, 6)
        if self._mood is Mood.CALM:
            super().trunk(fur)
        else:
            self.limb(fur, 8, *_TRUNKS[self._mood])

    def beak(self) -> None:
        if self._mood is Mood.CELEBRATING:
            self.shape(ORANGE, (-7, 49), (7, 49), (0, 60))
            self.shape(_TONGUE, (-5, 50), (5, 50), (0, 56), rim=False)
            self.shape(ORANGE, (-8, 47), (0, 43), (8, 47), (0, 50))
            return
        self.shape(ORANGE, (-8, 48), (0, 44), (8, 48), (0, 56))
        bend = {Mood.THINKING: 0, Mood.WINCING: -2}.get(self._mood, 2)
        self.line(DARK, 1.3, *_curve(0, 49 - bend / 2, 7.5, bend, -1.5 * (self._mood is Mood.GLOATING)))


def _chest(painter: Painter, shirt: RGB, team: int | None) -> None:
    """Blue's shirt has a hoop and Red's has stripes, as on the field."""
    painter.limb(shirt, 4, *_arc(0, 95, 27, -22), (-27, 95))
    painter.shape(shirt, *_arc(0, 95, 27, -22), rim=False)
    stripes: dict[int, list[Points]] = {
        0: [[(-23, 89), (23, 89)]],
        1: [[(x, 78), (x * 1.1, 94.5)] for x in (-10, 10)],
    }
    for stripe in stripes[team] if team is not None else ():
        painter.line(WHITE, 4.4, *stripe)


def _arms(painter: Painter, mood: Mood, shirt: RGB, fur: RGB) -> None:
    for shoulder, elbow, paw in _ARMS[mood]:
        painter.limb(shirt, 10, shoulder, elbow)
        painter.limb(fur, 8.5, elbow, paw)
        painter.oval(*paw, 5.6, 5.6, fur)


def _sparkle(painter: Painter, x: float, y: float, size: float, paint: RGB) -> None:
    rays = (Vector2(size if step % 2 else size * 0.38, 0).rotate(45 * step + 45) for step in range(8))
    points = [(x + ray.x, y + ray.y) for ray in rays]
    painter.line(DARK, 2, *points, points[0])
    painter.shape(paint, *points, rim=False)


def _signs(painter: Painter, mood: Mood) -> None:
    """What a comic draws in the air, which tells the mood even where the face is too small to."""
    if mood is Mood.THINKING:
        for x, y, size in ((35, 31, 1.8), (39, 24, 2.8), (38, 12, 5.6)):
            painter.oval(x, y, size * 1.2, size, WHITE)
    elif mood is Mood.GLOATING:
        _sparkle(painter, -39, 14, 9, colours.SPARK)
        _sparkle(painter, -43, 30, 4.5, colours.SPARK)
    elif mood is Mood.WINCING:
        for x, y, size in ((39, 24, 5), (-42, 34, 3.4)):
            drop = [*_arc(x, y, size, size), (x, y - 2.2 * size)]
            painter.line(DARK, 2.6, *drop, drop[0])
            painter.shape(_SWEAT, *drop, rim=False)
    elif mood is Mood.CELEBRATING:
        for number, (x, y) in enumerate(_CONFETTI):
            _sparkle(painter, x, y + 2, 5, (colours.SPARK, PINK, _SWEAT)[number % 3])


@theme_cache(40)
def portrait(
    theme: Theme, animal: str, size: int, mood: Mood = Mood.CALM, team: int | None = None
) -> Surface:
    """A square picture of `animal`, a key of `ANIMALS`, in its team's shirt or else a green one."""
    painter, (fur, face) = Painter(theme, size), SPECIES[animal]
    shirt = (70, 170, 120) if team is None else shirt_colour(theme, team)
    _chest(painter, shirt, team)
    face(_Head(painter, animal, mood), fur)
    _arms(painter, mood, shirt, fur)
    _signs(painter, mood)
    plain = shrink(painter.image)
    image = material(theme).finish(plain.copy())
    fade(image, plain, (0, 0), 0.5)  # the whole of the chalk's grain would hide the features
    return image
