"""The stickers for bouncing a pencilled ball."""

from scenes.graphics.colours import WHITE
from scenes.graphics.sprites.animals import DARK, PINK
from scenes.graphics.sprites.sticker_art.brush import (
    AMBER,
    BLUE,
    GOLD,
    GREEN,
    LEMON,
    NIGHT,
    PURPLE,
    RED,
    SKY,
    STEEL,
    Brush,
    arc,
    spikes,
)  # fmt: skip


def _spring(brush: Brush) -> None:
    brush.disc(0, 4, 40, GOLD)
    with brush.moved(0, 0, 14):
        for side in (-1, 1):
            for radius in (29, 36):
                brush.line(AMBER, 2.6, *((side * x, y) for x, y in arc(0, 8, radius - 4, radius, -20, 25)))
        brush.oval(0, 42, 22, 6, GREEN)
        for y in (33, 23, 13, 3):
            brush.limb(RED, 3.6, *arc(0, y, 14, 5.5))
        brush.football(0, -25, 23)


def _post(brush: Brush) -> None:
    brush.box(-34, -38, 42, 42, SKY)
    for step in range(-22, 42, 12):
        brush.line(WHITE, 1.4, (step, -38), (step, 36))
        brush.line(WHITE, 1.4, (-34, step), (41, step))
    brush.limb(GREEN, 9, (-42, 42), (43, 42))
    brush.limb(WHITE, 9, (-33, 36), (-33, -39), (43, -39))
    for y in (-28, 24):
        brush.box(-37.5, y - 4, -28.5, y + 4, RED, rim=False)
    brush.shape(GOLD, *spikes(-21, -2, 27, 14, 9))
    brush.shape(LEMON, *spikes(-21, -2, 15, 8, 9), rim=False)
    brush.football(10, 6, 20)


def _mouse(brush: Brush) -> None:
    brush.limb(PINK, 3, *arc(33, -2, 10, 16, 90, -90))
    brush.oval(-1, 16, 19, 16, STEEL)
    with brush.moved(-3, -14, -8):
        brush.ovals(22, -17, 15, 15, STEEL)
        brush.ovals(22, -17, 9, 9, PINK, rim=False)
        brush.oval(0, 1, 23, 20, STEEL)
        brush.eyes(9, -2)
        brush.oval(0, 7, 4, 3, RED, rim=False)
        for side in (-1, 1):
            for end in (3, 10):
                brush.line(DARK, 1.2, (side * 10, 8), (side * 29, end))
    brush.shape(GOLD, (-46, 22), (42, 8), (42, 44), (-46, 44))
    for x, y, radius in ((-30, 34, 5), (-6, 29, 4), (10, 37, 4.5), (28, 24, 7)):
        brush.disc(x, y, radius, AMBER, rim=False)
    for x, y in ((-19, 17), (15, 11)):
        brush.oval(x, y, 5.5, 4.5, STEEL)


def _lightning(brush: Brush) -> None:
    for x, y in ((-32, 16), (-24, 30), (32, 18)):
        brush.limb(SKY, 4, (x, y), (x - 3, y + 7))
    brush.shape(GOLD, (-6, -4), (20, -4), (10, 16), (24, 16), (-10, 50), (-2, 28), (-16, 28))
    brush.cloud(
        PURPLE, (-31, -12, 15), (-13, -28, 18), (13, -29, 17), (31, -13, 15), (-10, -12, 16), (12, -12, 16)
    )
    brush.line((208, 176, 250), 3, *arc(-13, -28, 13, 13, 190, 260))
    brush.smiley(0, -19, 1.15)


def _target(brush: Brush) -> None:
    brush.disc(-3, -3, 43, RED)
    for radius, paint in ((34, WHITE), (25, RED), (16, WHITE), (8, RED)):
        brush.disc(-3, -3, radius, paint, rim=False)
    with brush.moved(4, 4, 45):
        brush.shape(AMBER, (0, -17), (44, -20), (34, -9), (58, 0), (34, 9), (44, 20), (0, 17))
        brush.shape(LEMON, (0, -11), (32, -10), (26, -4), (42, 0), (26, 4), (32, 10), (0, 11), rim=False)
    brush.football(2, 2, 18)


def _rocket(brush: Brush) -> None:
    brush.disc(0, 0, 42, NIGHT)
    brush.disc(-25, -27, 17, LEMON)
    for x, y, radius in ((-30, -32, 4), (-18, -27, 2.6), (-27, -19, 3)):
        brush.disc(x, y, radius, GOLD, rim=False)
    for x, y, radius in ((29, 16, 6), (12, 32, 4), (2, -32, 4), (-33, -3, 3)):
        brush.twinkle(x, y, radius)
    with brush.moved(4, 0, 42):
        brush.shape(AMBER, (-9, 22), (-12, 36), (0, 60), (12, 36), (9, 22))
        brush.shape(LEMON, (-5, 24), (-6, 34), (0, 46), (6, 34), (5, 24), rim=False)
        for side in (-1, 1):
            brush.shape(RED, (side * 10, 0), (side * 24, 16), (side * 24, 30), (side * 8, 20))
        hull = [(10, 24), (14, 8), (15, -8), (13, -22), (8, -37), (0, -50)]
        brush.shape(WHITE, *hull, *((-x, y) for x, y in reversed(hull)))
        brush.shape(RED, (11.5, -28), (8, -37), (0, -50), (-8, -37), (-11.5, -28))
        brush.disc(0, -10, 7, BLUE)
        brush.disc(-2, -12, 2.2, WHITE, rim=False)


DRAWINGS = {
    "boing": _spring,
    "off-the-post": _post,
    "mousetrap": _mouse,
    "chain-lightning": _lightning,
    "spot-kick": _target,
    "moon-shot": _rocket,
}
