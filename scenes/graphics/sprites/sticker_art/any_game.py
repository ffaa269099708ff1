"""The stickers that any game can earn."""

from scenes.graphics.colours import WHITE
from scenes.graphics.sprites.animals import DARK, PINK
from scenes.graphics.sprites.sticker_art.brush import (
    AMBER,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    LEMON,
    PURPLE,
    RED,
    SKY,
    Brush,
    arc,
    rounded,
    spikes,
)  # fmt: skip


def rosette(brush: Brush) -> None:
    for side in (-1, 1):
        with brush.moved(0, -10, side * 20):
            brush.shape(RED, (-10, 0), (10, 0), (10, 58), (0, 49), (-10, 58))
            brush.line(WHITE, 3, (0, 20), (0, 44))
    brush.cloud(BLUE, *((x, y, 9) for x, y in spikes(0, -12, 28, 28, 7)), (0, -12, 26))
    brush.disc(0, -12, 23, GOLD)
    brush.line(LEMON, 3, *arc(0, -12, 18, 18, 195, 250))
    brush.limb(WHITE, 6, (-6, -19), (2, -25), (2, 1))


def _friends(brush: Brush) -> None:
    lobe = [(0, -28), (0, -28), (16, -54), (40, -28), (0, 8)]
    brush.shape(RED, *rounded(*lobe, *((-x, y) for x, y in lobe[:1:-1])))
    brush.line(PINK, 3, *arc(-15, -28, 7, 8, 180, 260))
    brush.animal_head("pandas", -21, 20, -12, 0.9)
    brush.animal_head("pigs", 22, 24, 8, 0.84)


def _owl(brush: Brush) -> None:
    brush.limb(BROWN, 6, (-40, 44), (40, 41))
    with brush.moved(42, 32, -50):
        brush.oval(0, 0, 9, 4.5, GREEN)
    for side in (-1, 1):
        brush.shape(PURPLE, (side * 8, -32), (side * 32, -46), (side * 30, -18))
    brush.oval(0, 2, 33, 38, PURPLE)
    brush.oval(0, 20, 19, 18, LEMON, rim=False)
    for x, y in ((-9, 17), (0, 17), (9, 17), (-4.5, 26), (4.5, 26)):
        brush.line(AMBER, 1.8, *arc(x, y, 3.6, 3.6, 0, 180))
    brush.ovals(30, 14, 8, 17, (120, 72, 180))
    brush.ovals(14.5, -13, 13, 13, WHITE)
    with brush.moved(0, -13, zoom=1.8):
        brush.eyes(7.2, 0)
    brush.shape(AMBER, (-5, -2), (5, -2), (0, 8))
    brush.ovals(11, 41, 6, 3.5, AMBER)


def _superstar(brush: Brush) -> None:
    for x, y, paint in ((-35, -34, PINK), (35, -34, SKY)):
        brush.star(x, y, 11, paint)
    with brush.moved(0, 5):
        brush.shape(GOLD, *spikes(0, 0, 50, 28, 5))
        brush.line(LEMON, 3, (-8, -23), (-1, -37))
        brush.line(DARK, 3, (-27, -8), (27, -8))
        for x in (-12, 12):
            brush.shape(DARK, *arc(x, -8, 10, 13, 0, 180), rim=False)
            brush.line(SKY, 1.8, (x - 4, -2), (x, -6))
        brush.shape(WHITE, *arc(0, 12, 9, 7, 0, 180))


def _lion_tamer(brush: Brush) -> None:
    brush.shape(RED, *spikes(0, 5, 45, 39, 14))
    brush.animal_head("lions", 0, 13, 0, 1.08)
    with brush.moved(3, -24, 8):
        brush.shape(GOLD, (-16, 4), (-21, -18), (-9, -8), (0, -23), (9, -8), (21, -18), (16, 4))
        for x, paint in ((-9, BLUE), (0, RED), (9, BLUE)):
            brush.disc(x, -1.5, 2.8, paint, rim=False)


def _trophy(brush: Brush) -> None:
    for side in (-1, 1):
        brush.limb(AMBER, 5, *((side * x, y) for x, y in arc(28, -20, 15, 15, -100, 110)))
    brush.shape(AMBER, (-5, 8), (5, 8), (6, 24), (16, 32), (-16, 32), (-6, 24))
    brush.box(-24, 33, 24, 46, BROWN)
    brush.box(-11, 37, 11, 42, LEMON, rim=False)
    brush.shape(GOLD, *arc(0, -40, 30, 54, 0, 180))
    brush.limb(LEMON, 5, (-31, -42), (31, -42))
    brush.line(LEMON, 3.5, *arc(0, -40, 24, 46, 135, 168))
    brush.star(1, -17, 14, RED)
    for x, y in ((-36, 20), (37, 16)):
        brush.star(x, y, 8, SKY)


DRAWINGS = {
    "winner": rosette,
    "good-friends": _friends,
    "wise-owl": _owl,
    "superstar": _superstar,
    "lion-tamer": _lion_tamer,
    "champion": _trophy,
}
