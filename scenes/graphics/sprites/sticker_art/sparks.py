"""The stickers for power, bombs and fire."""

from pygame import Vector2

from scenes.graphics.colours import WHITE
from scenes.graphics.sprites.animals import DARK, PINK
from scenes.graphics.sprites.sticker_art.brush import (
    AMBER,
    GOLD,
    GREEN,
    IRON,
    LEMON,
    NIGHT,
    PINE,
    PURPLE,
    RED,
    STEEL,
    Brush,
    arc,
    rounded,
    spikes,
)  # fmt: skip

_LIME = (178, 226, 110)


def _bulb(brush: Brush) -> None:
    for angle in range(-108, 109, 36):
        with brush.moved(0, -6, angle):
            brush.limb(AMBER, 4, (0, -35), (0, -42))
    brush.oval(0, 44, 7, 5, IRON)
    brush.shape(GOLD, *arc(0, -6, 28, 28, 135, 405), (12, 27), (-12, 27))
    for y in (30, 38):
        brush.limb(STEEL, 6, (-10, y), (10, y))
    brush.line(WHITE, 3.5, *arc(0, -6, 21, 21, 205, 250))
    brush.smiley(0, -5, 1.15)


def _bomb(brush: Brush) -> None:
    brush.shape(RED, *spikes(0, 0, 50, 36, 11))
    brush.shape(GOLD, *spikes(0, 0, 40, 29, 11), rim=False)
    with brush.moved(-3, 7, 28):
        brush.limb(LEMON, 3, *arc(9, -32, 9, 9, 180, 290))
        brush.box(-7, -32, 7, -22, STEEL)
        brush.disc(0, 0, 26, IRON)
        brush.shape(WHITE, *spikes(14, -41, 11, 5, 7))
    brush.line(STEEL, 3, *arc(-3, 7, 20, 20, 200, 245))
    with brush.moved(-3, 6):
        brush.ovals(9, 0, 5.5, 6.5, WHITE, rim=False)
        brush.eyes(8, 1)
        brush.shape(WHITE, *arc(0, 11, 9, 7, 0, 180), rim=False)


def _egg(brush: Brush) -> None:
    brush.limb(RED, 10, (24, 24), (43, 43))
    brush.disc(-5, -5, 42, STEEL)
    brush.disc(-5, -5, 37, IRON, rim=False)
    with brush.moved(-5, -5):
        brush.shape(WHITE, *rounded(*spikes(0, 0, 39, 25, 6)), rim=False)
        brush.disc(0, 0, 20, GOLD)
        spiral = [Vector2(angle / 125, 0).rotate(angle) for angle in range(0, 760, 20)]
        for eye in (-8.5, 8.5):
            brush.line(DARK, 1.4, *((eye + x, y - 3) for x, y in spiral))
        brush.line(DARK, 1.8, (-8, 11), (-4, 8), (0, 11), (4, 8), (8, 11))


def _ghost(brush: Brush) -> None:
    with brush.moved(0, 0, 22.5):
        brush.shape(NIGHT, *rounded(*spikes(0, 0, 52, 52, 4)))
    for x, y, radius in ((-28, -25, 6), (32, 18, 5), (-33, 20, 4), (-8, -38, 3)):
        brush.twinkle(x, y, radius, LEMON)
    brush.disc(27, -25, 9, LEMON, rim=False)
    brush.disc(23, -28, 7.5, NIGHT, rim=False)
    with brush.moved(-2, 2, -8):
        hem = [spot for x in (16, 0, -16) for spot in arc(x, 26, 8, 8, 0, 180)]
        for side in (-1, 1):
            brush.limb(WHITE, 9, (side * 20, 6), (side * 31, -3))
        brush.shape(WHITE, *arc(0, -8, 23, 24, 180, 360), *hem)
        brush.ovals(15, 0, 4, 2.6, PINK, rim=False)
        brush.eyes(9, -8)
        brush.oval(0, 4, 4, 5.5, DARK, rim=False)


def _turtle(brush: Brush) -> None:
    brush.shape(_LIME, (-36, 12), (-49, 22), (-32, 22))
    for x in (-26, 10):
        brush.limb(_LIME, 13, (x, 20), (x - 1, 33))
    brush.limb(_LIME, 15, (18, 14), (31, 0))
    brush.shape(PINE, *arc(-9, 16, 34, 46, 180, 360))
    for x, y, radius in ((-9, -2, 11), (-30, 5, 7), (12, 5, 7), (-21, -16, 5.5), (3, -16, 5.5), (-9, -22, 5)):
        brush.shape(GREEN, *spikes(x, y, radius, radius, 3), rim=False)
    brush.limb(GOLD, 6, (-42, 18), (23, 18))
    brush.disc(32, -8, 16, _LIME)
    brush.smiley(33, -10, 0.75)
    brush.star(-34, -31, 9)


def _dragon(brush: Brush) -> None:
    brush.shape(RED, (2, 10), (26, -2), (46, -8), (40, 7), (48, 16), (38, 22), (44, 39), (26, 30), (24, 37))
    brush.shape(GOLD, (6, 12), (28, 5), (38, 4), (33, 12), (40, 17), (30, 20), (33, 28), rim=False)
    for x, y in ((-41, -8), (-43, 12), (-43, 31)):
        brush.shape(PURPLE, (x + 6, y - 8), (x - 7, y - 3), (x + 5, y + 8))
    for x in (-30, -15):
        brush.shape(LEMON, (x - 4, -22), (x - 9, -46), (x + 8, -28))
    head = ((-44, 46), (-44, 46), (-38, 10), (-42, -30), (-10, -36), (-2, -20), (22, -22), (20, 4), (20, 4))
    jaw = ((-12, 6), (-12, 6), (14, 20), (4, 29), (-12, 24), (-6, 46), (-6, 46))
    brush.shape(GREEN, *rounded(*head, *jaw))
    for x in (1, 11):
        brush.shape(WHITE, (x - 3, 6), (x + 3, 5.5), (x, 11), rim=False)
    for y in (30, 38):
        brush.line(_LIME, 4.5, (-24, y), (-14, y))
    brush.disc(-19, -15, 7.5, WHITE)
    brush.oval(-17, -15, 3.4, 4.6, DARK, rim=False)
    brush.oval(11, -11, 2.4, 3, PINE, rim=False)
    brush.oval(-26, 2, 5, 3.2, PINK, rim=False)


DRAWINGS = {
    "bright-spark": _bulb,
    "kaboom": _bomb,
    "scrambled": _egg,
    "lights-out": _ghost,
    "hard-shell": _turtle,
    "dragon-breath": _dragon,
}
