"""Toy animals in team shirts. Shapes are in hundredths of the picture, with x from its middle."""

from collections.abc import Callable
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from scenes.graphics import colours
from scenes.graphics.colours import RGB, WHITE
from scenes.graphics.materials import material
from scenes.graphics.surfaces import FINE, clear, shrink
from scenes.graphics.theme import Theme, theme_cache

FEET = 0.88
"""How far down its picture an animal stands."""

DARK: RGB = (44, 34, 38)
PINK: RGB = (250, 160, 176)
_CREAM: RGB = (255, 244, 222)
ORANGE: RGB = (255, 164, 40)


class Painter:
    """Draws outlined shapes on one enlarged picture, and the features that a portrait's mood changes."""

    def __init__(self, theme: Theme, size: int) -> None:
        self.theme = theme
        self.image = clear((size * FINE, size * FINE), DARK)
        self._unit = size * FINE / 100
        self._rim = max(1.6, 90 / size)

    def _at(self, x: float, y: float) -> Vector2:
        return Vector2(50 + x, y) * self._unit

    def oval(self, x: float, y: float, across: float, down: float, paint: RGB, rim: bool = True) -> None:
        for grown, colour in ((self._rim, DARK), (0, paint))[not rim :]:
            self._ellipse(x, y, across + grown, down + grown, colour)

    def _ellipse(self, x: float, y: float, across: float, down: float, paint: RGB) -> None:
        size = Vector2(across, down) * 2 * self._unit
        pygame.draw.ellipse(self.image, paint, Rect((0, 0), size).move_to(center=self._at(x, y)))

    def ovals(self, x: float, y: float, across: float, down: float, paint: RGB, rim: bool = True) -> None:
        for side in (-x, x):
            self.oval(side, y, across, down, paint, rim)

    def shape(self, paint: RGB, *points: tuple[float, float], rim: bool = True) -> None:
        corners = [self._at(*point) for point in points]
        if rim:
            pygame.draw.lines(self.image, DARK, True, corners, round(2 * self._rim * self._unit))
        pygame.draw.polygon(self.image, paint, corners)

    def line(self, paint: RGB, width: float, *points: tuple[float, float]) -> None:
        corners = [self._at(*point) for point in points]
        for start, end in pairwise(corners):  # pygame's own thick lines are thinner where they slant
            if start != end:
                aside = (end - start).rotate(90).normalize() * width * self._unit / 2
                pygame.draw.polygon(
                    self.image, paint, (start + aside, end + aside, end - aside, start - aside)
                )
        for corner in corners:
            pygame.draw.circle(self.image, paint, corner, width * self._unit / 2)

    def limb(self, paint: RGB, width: float, *points: tuple[float, float]) -> None:
        self.line(DARK, width + 2 * self._rim, *points)
        self.line(paint, width, *points)

    def head(self, fur: RGB, across: float = 24, down: float = 21) -> None:
        """Shaded like moulded plastic."""
        self.oval(0, 40, across, down, self.theme.blend(fur, DARK, 0.16))
        self.oval(-1, 38.5, across - 2, down - 2, fur, rim=False)
        self.oval(-across * 0.4, 40 - down * 0.62, 5, 2.6, self.theme.blend(fur, WHITE, 0.55), rim=False)

    def eyes(self, x: float = 10, y: float = 37) -> None:
        self.ovals(x, y, 3.4, 4, DARK, rim=False)
        for side in (-x, x):
            self.oval(side - 1, y - 1.4, 1.2, 1.3, WHITE, rim=False)

    def light_eyes(self, x: float, y: float) -> None:
        """On dark patches."""
        self.ovals(x, y, 2.4, 2.6, WHITE, rim=False)

    def nose(self, y: float = 45, paint: RGB = DARK) -> None:
        self.line(DARK, 1.6, (-6, y + 6), (-3, y + 7), (0, y + 4), (3, y + 7), (6, y + 6))
        self.oval(0, y, 4.4, 3.2, paint, rim=False)

    def flat_snout(self, y: float = 47, down: float = 8) -> None:
        self.oval(0, y, 11, down, (240, 120, 146))
        self.ovals(4, y, 2, 3, DARK, rim=False)

    def grin(self) -> None:
        self.line(DARK, 2.6, (-16, 43), (-9, 48), (0, 50), (9, 48), (16, 43))

    def buck_teeth(self) -> None:
        self.shape(WHITE, (-3, 54), (3, 54), (3, 60), (-3, 60))

    def pointed_snout(self) -> None:
        self.oval(0, 56, 4.6, 3.8, DARK, rim=False)

    def trunk(self, fur: RGB) -> None:
        self.limb(fur, 9, (0, 48), (0, 58), (3, 64), (9, 65))

    def beak(self) -> None:
        self.shape(ORANGE, (-8, 46), (0, 43), (8, 46), (0, 55))


def _lion(painter: Painter, fur: RGB) -> None:
    tufts = [Vector2(25, 0).rotate(angle) for angle in range(0, 360, 30)]
    for rim in (True, False):
        for x, y in tufts:
            painter.oval(x, 36 + y * 0.88, 9, 9, (168, 84, 28), rim)
    painter.ovals(15, 22, 5.5, 5.5, fur)
    painter.head(fur, 20, 19)
    painter.oval(0, 48, 10, 7.5, _CREAM, rim=False)
    painter.eyes(9)
    painter.nose()


def _elephant(painter: Painter, fur: RGB) -> None:
    painter.ovals(27, 34, 16, 20, fur)
    painter.ovals(29, 35, 10, 13, painter.theme.blend(PINK, fur, 0.3), rim=False)
    painter.head(fur, 20, 21)
    for side in (-1, 1):
        painter.limb(WHITE, 3.5, (side * 9, 51), (side * 13, 59))
    painter.trunk(fur)
    painter.oval(0, 45, 7, 6, fur, rim=False)
    painter.eyes(10, 36)


def _pig(painter: Painter, fur: RGB) -> None:
    ear = painter.theme.blend(fur, colours.RED, 0.2)
    for side in (-1, 1):
        painter.shape(ear, (side * 8, 22), (side * 28, 10), (side * 24, 32))
    painter.head(fur, 26)
    painter.flat_snout()
    painter.eyes(13, 35)


def _frog(painter: Painter, fur: RGB) -> None:
    painter.ovals(15, 23, 11, 11, fur)
    painter.head(fur, 29, 18)
    painter.ovals(15, 23, 9.5, 9.5, fur, rim=False)
    painter.ovals(15, 22, 7.5, 7.5, WHITE, rim=False)
    painter.eyes(14, 22)
    painter.ovals(21, 42, 4, 2.6, PINK, rim=False)
    painter.grin()


def _panda(painter: Painter, fur: RGB) -> None:
    painter.ovals(20, 21, 9, 9, fur)
    painter.head(WHITE, 26)
    painter.ovals(11, 38, 7, 8.5, fur, rim=False)
    painter.light_eyes(10, 37)
    painter.nose(47)


def _fox(painter: Painter, fur: RGB) -> None:
    for side in (-1, 1):
        painter.shape(fur, (side * 5, 23), (side * 24, 3), (side * 25, 32))
        painter.shape(DARK, (side * 17, 11), (side * 24, 3), (side * 24.5, 16), rim=False)
    painter.shape(fur, (-21, 25), (0, 20), (21, 25), (32, 44), (0, 61), (-32, 44))
    for side in (-1, 1):
        painter.shape(_CREAM, (side * 31, 44), (side * 12, 42), (0, 54), (0, 60), rim=False)
    painter.eyes(11, 37)
    painter.pointed_snout()


def _rabbit(painter: Painter, fur: RGB) -> None:
    painter.ovals(10, 18, 6.5, 15.5, fur)
    painter.ovals(10, 17, 3, 11, PINK, rim=False)
    painter.oval(0, 44, 21, 17, fur)
    painter.oval(0, 51, 10, 7, WHITE, rim=False)
    painter.buck_teeth()
    painter.eyes(10, 41)
    painter.nose(47, (236, 110, 140))


def _penguin(painter: Painter, fur: RGB) -> None:
    painter.head(fur, 23, 23)
    painter.ovals(9, 42, 10.5, 14, WHITE, rim=False)
    painter.oval(0, 51, 15, 9, WHITE, rim=False)
    painter.eyes(9, 39)
    painter.beak()


SPECIES: dict[str, tuple[RGB, Callable[[Painter, RGB], None]]] = {
    "lions": ((250, 196, 84), _lion),
    "elephants": ((172, 180, 200), _elephant),
    "pigs": ((255, 184, 196), _pig),
    "frogs": ((170, 222, 60), _frog),
    "pandas": ((56, 52, 60), _panda),
    "foxes": ((244, 126, 40), _fox),
    "rabbits": ((226, 206, 184), _rabbit),
    "penguins": ((52, 58, 84), _penguin),
}


def shirt_colour(theme: Theme, team: int) -> RGB:
    """The side's colour at full strength, since a pale one is lost among the fur."""
    shirt = pygame.Color(theme[colours.PLAYERS[team]])
    hue, saturation, value, _ = shirt.hsva
    shirt.hsva = hue, max(saturation, 78), min(value, 92), 100
    return shirt.r, shirt.g, shirt.b


@theme_cache(96)
def animal(theme: Theme, species: str, team: int, size: int, cheering: bool = False) -> Surface:
    """Blue's have a white hoop and a round stand; Red's have stripes and a square one."""
    painter, shirt, (fur, face) = Painter(theme, size), shirt_colour(theme, team), SPECIES[species]
    if team:
        painter.shape(shirt, (-27, 82), (27, 82), (30, 96), (-30, 96))
    else:
        painter.oval(0, 88, 30, 9.5, shirt)
    painter.ovals(10, 88, 8, 4.6, ORANGE if species == "penguins" else fur)
    for side in (-1, 1):
        shoulder, paw = Vector2(side * 16, 64), Vector2((side * 38, 46) if cheering else (side * 28, 75))
        painter.limb(fur, 8, (shoulder.x, shoulder.y), (paw.x, paw.y))
        sleeve = shoulder.lerp(paw, 0.45)
        painter.limb(shirt, 10, (shoulder.x, shoulder.y), (sleeve.x, sleeve.y))
    painter.shape(shirt, (-16, 57), (16, 57), (20, 83), (-20, 83))
    for stripe in [((x, 58), (x * 1.2, 81)) for x in (-8, 8)] if team else [((-16, 74), (16, 74))]:
        painter.line(WHITE, 4.4, *stripe)
    face(painter, fur)
    return material(theme).finish(shrink(painter.image))
