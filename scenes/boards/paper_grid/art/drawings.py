"""The pictures of pieces and actions, and of the marks that go on them."""

import pygame
from pygame import Surface

from scenes.boards.paper_grid.art.army import ArmySketch
from scenes.boards.paper_grid.art.sketch import Shape, Sketch, box, moved, star, turned
from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import clear, fade
from scenes.graphics.theme import Theme, theme_cache

VARIANTS = 3
"""How many drawings there are of each thing, so that no row looks stamped."""

WAVES = 6
"""The pictures in one wave of a banner."""

CROSS = (((-30, -30), (31, 32)), ((31, -31), (-30, 30)))
"""The strokes that cross a piece out."""

_FLAME = (
    (0, 36), (-20, 29), (-28, 11), (-21, -13), (-12, -2), (-8, -22),
    (5, -40), (9, -18), (25, -3), (28, 15), (19, 30),
)  # fmt: skip


def piece(theme: Theme, kind: str, player: int, cell: int, variant: int = 0) -> Surface:
    """A piece, the flag, or the icon of an action."""
    return _piece(theme, kind, player, cell, variant)  # one key in the cache, with or without the default


@theme_cache(192)
def _piece(theme: Theme, kind: str, player: int, cell: int, variant: int) -> Surface:
    sketch = ArmySketch(theme, player, cell, variant)
    if kind == "ignite":
        flame(sketch, (0, 0), 1.1)
    elif kind == "sacrifice":
        fade(sketch.image, piece(theme, "north", player, cell), (0, 0), 0.5)
        sketch.image.blits([(cross_stroke(theme, cell, number), (0, 0)) for number in (0, 1)])
    else:
        sketch.piece(kind)
    return sketch.image


@theme_cache(4)
def cross_stroke(theme: Theme, cell: int, number: int) -> Surface:
    sketch = Sketch(theme, cell, number)
    sketch.line(CROSS[number], weight=8)
    return sketch.image


def flame(sketch: Sketch, at: tuple[float, float], size: float) -> None:
    edge = colours.FLAME if sketch.theme.dark else (190, 56, 20)
    sketch.solid(moved(_FLAME, at, size), colours.FLAME, edge, 3.2)
    sketch.shade(moved(moved(_FLAME, (0, 14), 0.52), at, size), colours.SPARK, grainy=False)


@theme_cache(8)
def fort(theme: Theme, player: int, cell: int, variant: int) -> Surface:
    """The flag without its banner. Every variant stands upright."""
    sketch = ArmySketch(theme, player, cell, VARIANTS * variant)
    sketch.fort()
    return sketch.image


@theme_cache(6 * WAVES)
def banner(theme: Theme, player: int, cell: int, wave: int) -> Surface:
    sketch = ArmySketch(theme, player, cell, 0)
    sketch.banner(wave / WAVES)
    return sketch.image


@theme_cache(8 * VARIANTS)
def wire(theme: Theme, direction: int, cell: int, variant: int) -> Surface:
    """Half of the cable from a plant to the next."""
    sketch = Sketch(theme, cell, variant)
    way: Shape = ((-6, 5), (-9, -28), (-6, -56)) if direction == 0 else ((-6, 30), (-6, 56))
    if direction % 2:
        way = tuple((x * (2 - direction), y) for x, y in ((28, 17), (42, 25), (56, 26)))
    sketch.line(way, colours.HALO if theme.dark else colours.GRAPHITE, 12)
    sketch.line(way, colours.SPARK, 7)
    return sketch.image


def drained(image: Surface, colour_left: float, opacity: float) -> Surface:
    """A grey, faint copy."""
    grey = pygame.transform.grayscale(image)
    fade(grey, image, (0, 0), colour_left)
    grey.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return grey


@theme_cache(32)
def disabled(theme: Theme, kind: str, player: int, cell: int, variant: int) -> Surface:
    """A piece that has lost its colour and keeled over."""
    image = clear((cell, cell))
    slumped = pygame.transform.rotozoom(
        drained(piece(theme, kind, player, cell, variant), 0.3, 0.7), -17, 0.9
    )
    image.blit(slumped, slumped.get_rect(center=image.get_rect().center))
    image.blit(snore(theme, cell))
    return image


@theme_cache(4)
def snore(theme: Theme, cell: int) -> Surface:
    """What marks a piece that is disabled, or would be."""
    sketch = Sketch(theme, cell)
    for at, size in (((-27, -29), 14), ((3, -36), 9)):
        letter = moved(((-1, -1), (1, -1), (-1, 1), (1, 1)), at, size)
        sketch.line(letter, colours.HALO, 14)
        sketch.line(letter, colours.STATIC, 6.5)
    return sketch.image


@theme_cache(16)
def brackets(theme: Theme, cell: int, colour: Colour) -> Surface:
    """The corners of a square, for the cursor. The picture is larger than the square."""
    sketch = Sketch(theme, round(cell * 1.3) + 6)
    for direction in range(4):
        sketch.line(turned(((-41, -17), (-41, -41), (-17, -41)), direction), colour, 7)
    return sketch.image


@theme_cache(32)
def loop(theme: Theme, colour: Colour, radius: int, cell: int, variant: int = 0) -> Surface:
    """A ring drawn in one go. A small one is blank inside."""
    sketch = Sketch(theme, cell, variant, tilt=110 * variant)
    ring = sketch.shaky(pencil.ring((0, 0), radius, 14), radius / 40)
    if radius < 25:
        sketch.shade(ring, colours.HALO, grainy=False)
    sketch.line(ring, colour, 5.5)
    return sketch.image


@theme_cache(2)
def target(theme: Theme, cell: int) -> Surface:
    """A bold ring with sights, round the square that a lesson asks for."""
    sketch = Sketch(theme, round(cell * 1.3))
    ring = pencil.ring((0, 0), 32, 20)
    sketch.shade(ring, colours.GREEN, 45, grainy=False)
    sketch.line(ring, colours.GREEN, 6.5)
    for direction in range(4):
        sketch.line(turned(((0, -23), (0, -39)), direction), colours.GREEN, 6.5)
    return sketch.image


@theme_cache(4 * VARIANTS)
def highlight(theme: Theme, cell: int, variant: int) -> Surface:
    """Highlighter, scrubbed over the square of the last move."""
    sketch = Sketch(theme, cell, variant)
    sketch.hatch(box(-43, -38, 43, 40), colours.HIGHLIGHTER, -8, 17, theme.highlighter(255)[3], weight=22)
    return sketch.image


@theme_cache(4)
def burst(theme: Theme, cell: int) -> Surface:
    """What marks a piece that would be destroyed."""
    sketch = Sketch(theme, cell)
    spikes = sketch.shaky(star(32, 48, 9))
    sketch.shade(spikes, colours.SPARK, 110)
    sketch.outline(spikes, colours.WARNING, 5)
    for stroke in CROSS:
        sketch.line(moved(stroke, times=0.55), weight=8)
    return sketch.image
