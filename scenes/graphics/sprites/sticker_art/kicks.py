"""The stickers for the animals' passes, tackles and shots."""

from scenes.graphics.colours import WHITE
from scenes.graphics.sprites.animals import DARK
from scenes.graphics.sprites.sticker_art.brush import (
    AMBER,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    IRON,
    LEMON,
    PINE,
    PURPLE,
    RED,
    SKY,
    STEEL,
    Brush,
    arc,
    rounded,
    spikes,
)  # fmt: skip


def _cherries(brush: Brush) -> None:
    brush.limb(PINE, 3.5, (-24, 4), (-17, -16), (-7, -31), (4, -41), (13, -28), (21, -10), (24, 10))
    with brush.moved(22, -39, -8):
        brush.shape(GREEN, *rounded((-18, 0), (-18, 0), (0, -14), (22, 0), (22, 0), (0, 14)))
        brush.line(PINE, 1.6, (-14, 0), (12, 0))
    for x, y in ((-24, 17), (24, 24)):
        brush.disc(x, y, 23, RED)
        brush.line(WHITE, 3, *arc(x, y, 17, 17, 205, 245))
        brush.smiley(x, y, 0.95)


def _boot(brush: Brush) -> None:
    brush.shape(GOLD, *spikes(0, 0, 48, 37, 10))
    with brush.moved(0, 0, -14):
        for x in (-29, -16, 12, 26):
            brush.shape(STEEL, (x - 4, 22), (x + 4, 22), (x + 2.5, 32), (x - 2.5, 32))
        brush.box(-33, -38, -9, -10, WHITE)
        for y in (-32, -24):
            brush.box(-33, y - 2, -9, y + 2, RED, rim=False)
        toe = ((8, -4), (44, 0), (46, 22), (46, 22))
        brush.shape(BLUE, *rounded((-38, 22), (-38, 22), (-40, -16), (-36, -16), (-20, -10), (-6, -20), *toe))
        brush.limb(WHITE, 4, (-37, 21), (44, 21))
        for x, y in ((-3, -11), (5, -6), (13, -3)):
            brush.line(WHITE, 2.6, (x, y), (x - 5, y + 8))
        brush.star(-23, 5, 8, GOLD, rim=False)


def _cannon(brush: Brush) -> None:
    brush.cloud(SKY, (8, -22, 13), (24, 0, 13), (20, -14, 16))
    with brush.moved(-16, 13, -40):
        brush.disc(-30, 0, 5, IRON)
        brush.shape(IRON, *arc(-12, 0, 16, 17, 90, 270), (32, -12), (32, 12))
        brush.line(STEEL, 3, (-12, -11), (24, -7))
        brush.limb(GOLD, 6, (33, -13), (33, 13))
    brush.disc(-14, 30, 17, RED)
    brush.disc(-14, 30, 11.5, LEMON, rim=False)
    for angle in (0, 60, 120):
        with brush.moved(-14, 30, angle):
            brush.line(BROWN, 2.6, (-11, 0), (11, 0))
    brush.disc(-14, 30, 3, GOLD)
    brush.football(31, -30, 17)


def _rainbow(brush: Brush) -> None:
    brush.shape(DARK, *arc(0, 20, 44, 50, 180, 360), *arc(0, 20, 14, 20, 360, 180))
    for band, paint in enumerate((RED, AMBER, GOLD, GREEN, BLUE, PURPLE)):
        outer = 44 - 5 * band
        brush.shape(paint, *arc(0, 20, outer, outer + 6, 180, 360), *arc(0, 20, 14, 20, 360, 180), rim=False)
    for x in (-29, 29):
        brush.cloud((226, 242, 255), (x - 11, 29, 9), (x, 23, 12), (x + 11, 29, 9), (x, 30, 10))
        brush.smiley(x, 26, 0.6)
    brush.football(17, -32, 14)


def _top_hat(brush: Brush) -> None:
    brush.oval(0, 10, 40, 9, IRON)
    brush.animal_head("rabbits", 0, -11, 5, 1)
    brush.shape(IRON, (-25, 14), (25, 14), *arc(0, 42, 27, 6, 0, 180))
    brush.box(-25.5, 21, 25.5, 30, RED, rim=False)
    brush.limb(IRON, 5, *arc(0, 9, 38, 8, 0, 180))
    for x, y, radius in ((-36, -16, 11), (36, -12, 10), (33, -36, 8)):
        brush.star(x, y, radius)


def _boomerang(brush: Brush) -> None:
    brush.disc(0, 2, 38, SKY)
    brush.line(WHITE, 3.5, *arc(0, 2, 28, 28, 20, 130))
    brush.shape(WHITE, (-25, 16), (-11, 20), (-21, 30), rim=False)
    with brush.moved(0, -6, -18):
        wing = ((16, -26), (52, 10), (38, 27), (10, -2))
        brush.shape(AMBER, *rounded((0, -38), *wing, (0, -8), *((-x, y) for x, y in reversed(wing))))
        for side in (-1, 1):
            for along, paint in ((0, RED), (7, WHITE), (14, PINE)):
                with brush.moved(side * (21 + along), -5 + along * 1.02, side * 45):
                    brush.line(paint, 3.6, (0, -6.5), (0, 6.5))
        brush.star(0, -20, 8, WHITE, rim=False)


DRAWINGS = {
    "one-two": _cherries,
    "tough-tackle": _boot,
    "cannonball": _cannon,
    "rainbow": _rainbow,
    "hat-trick": _top_hat,
    "boomerang": _boomerang,
}
