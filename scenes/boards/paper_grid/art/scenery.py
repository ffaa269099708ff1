"""The pictures of what is not a piece: blocks, plugs, rubble, and the sea round a map."""

from math import sin

from pygame import Surface, Vector2

from scenes.boards.paper_grid.art import drawings
from scenes.boards.paper_grid.art.army import BOLT
from scenes.boards.paper_grid.art.sketch import Sketch, box, disc, moved, turned
from scenes.graphics import colours, pencil
from scenes.graphics.theme import Theme, theme_cache

VARIANTS = 5
"""Of blocks and of waves, which come in masses."""

_THUMBNAIL = 16
"""In a square of fewer pixels, only patches of colour can be told apart."""

_SOOT, _STICK, _WOOD, _MATCH_HEAD = (84, 58, 44), (150, 92, 44), (240, 196, 120), (222, 40, 36)


@theme_cache(4 * VARIANTS)
def block(theme: Theme, cell: int, variant: int) -> Surface:
    """A square of hatched wall without an edge, so that it runs into its neighbours."""
    sketch, lead = Sketch(theme, cell, variant), theme.blend(colours.STONE, colours.FAINT, 0.6)
    sketch.shade(box(-52, -52, 52, 52), colours.STONE, 170 if cell < _THUMBNAIL else 80 if theme.dark else 40)
    sketch.hatch(box(-54, -54, 54, 54), lead, -45, gap=10.1, alpha=190 if theme.dark else 235, weight=3.2)
    if variant % 2 == 0:
        patch = sketch.shaky(disc(44, sides=7), 14)
        sketch.hatch(patch, lead, -62, gap=12, alpha=120, weight=3)
    if sketch.detailed and variant % 2:
        at = Vector2(sketch.random.uniform(-9, 9), sketch.random.uniform(-14, 14))
        for left, top in ((-28, 0), (0, 0), (-13, -16))[: 2 + variant // 2]:
            brick = sketch.shaky(moved(box(left, top, left + 27, top + 15), at))
            sketch.shade(brick, theme.blend(colours.STONE, colours.PAPER, 0.7), grainy=False)
            sketch.trace(brick, lead, closed=True)
    return sketch.image


@theme_cache(16)
def plug(theme: Theme, corner: bool, cell: int, variant: int = 0) -> Surface:
    """A bolt of lightning. One that stops rays is fenced in, and one in a corner only shines."""
    sketch = Sketch(theme, cell, variant)
    if cell < _THUMBNAIL:
        sketch.shade(disc(38), theme.blend(colours.SPARK, colours.FLAME, 0.4))
        return sketch.image
    if corner:
        for eighth in (1, 2, 3, 5, 6, 7):
            sketch.line(turned(((0, -30), (0, -42)), eighth / 2), colours.WARNING)
    else:
        sketch.hatch(disc(36), colours.SPARK, gap=9, alpha=70 if theme.dark else 130)
        sketch.line(sketch.shaky(pencil.ring((0, 0), 39, 14)), colours.FAINT, 3.4)
    sketch.solid(moved(BOLT, times=1.6), colours.SPARK, colours.SPARK if theme.dark else colours.GRAPHITE)
    return sketch.image


@theme_cache(4 * drawings.VARIANTS)
def scorch(theme: Theme, cell: int, variant: int) -> Surface:
    """What a blast or a fire leaves: soot flung from a crater."""
    sketch = Sketch(theme, cell, variant, tilt=50 * variant)
    uniform, soot = (
        sketch.random.uniform,
        theme.blend(colours.FAINT, colours.FLAME, 0.25) if theme.dark else _SOOT,
    )
    spikes = [Vector2(uniform(19, 25) if n % 2 else uniform(33, 47), 0).rotate(n * 20) for n in range(18)]
    sketch.shade(spikes, colours.SHADOW if theme.dark else soot, 130 if theme.dark else 26)
    sketch.hatch(spikes, soot, gap=8, alpha=130, weight=3)
    sketch.trace(spikes, theme.blend(soot, colours.PAPER, 0.35 if theme.dark else 0.55), 2.2, closed=True)
    if sketch.detailed:
        whirl = [Vector2(uniform(5, 8) + n * 0.55, 0).rotate(n * 62) for n in range(18)]
        sketch.trace(whirl, theme.blend(soot, colours.PAPER, 0.3), 3.2)
    return sketch.image


@theme_cache(64)
def remnant(theme: Theme, kind: str, player: int, cell: int, variant: int) -> Surface:
    """What a sacrifice leaves: the ghost of the piece, crossed out."""
    sketch = Sketch(theme, cell, variant)
    sketch.image.blit(drawings.drained(drawings.piece(theme, kind, player, cell, variant), 0.3, 0.2))
    for stroke in drawings.CROSS:
        sketch.line(sketch.shaky(stroke, 4), theme.blend(colours.FAINT, colours.PAPER, 0.3), 3.6)
    return sketch.image


@theme_cache(8 * drawings.VARIANTS)
def kindling(theme: Theme, in_reach: bool, cell: int, variant: int) -> Surface:
    """What lies on rubble that can burn. Two sticks; or if somebody could ignite it now, logs and a match."""
    sketch = Sketch(theme, cell, variant, tilt=4 * variant - 4)
    if not in_reach:
        for tilt in (-10, 10):
            sketch.line(sketch.shaky(((-26, 22 + tilt), (26, 22 - tilt)), 2), _STICK, 8)
        return sketch.image
    edge = _STICK if theme.dark else _SOOT
    for centre in ((-19, 23), (9, 23), (-5, -1)):
        sketch.shade(disc(15, centre), _WOOD, grainy=False)
        sketch.trace(disc(15, centre), edge, 4, closed=True)
        sketch.shade(disc(4.5, centre), _STICK, grainy=False)
    match = ((27, 39), (35, 38), (28, -20), (20, -19))
    sketch.shade(match, _WOOD, grainy=False)
    sketch.trace(match, edge, 2.4, closed=True)
    sketch.shade([(23 + 0.8 * at[0], at[1] - 26) for at in disc(12)], _MATCH_HEAD, grainy=False)
    return sketch.image


@theme_cache(2 * VARIANTS)
def waves(theme: Theme, cell: int, variant: int) -> Surface:
    sketch = Sketch(theme, cell, variant)
    sketch.shade(box(-52, -52, 52, 52), colours.POND, 34)
    for row in range(1 + variant % 2):
        left, top = sketch.random.uniform(-42, -12), sketch.random.uniform(-28, -6) + 40 * row
        crests = [(left + 4.5 * n, top + 9 * abs(sin(n * 0.785))) for n in range(13)]
        sketch.trace(crests, theme.blend(colours.POND, colours.PAPER, 0.3), 3)
    return sketch.image


@theme_cache(4)
def sunburst(theme: Theme, size: int) -> Surface:
    """What shines from behind a flag."""
    sketch = Sketch(theme, size)
    for ray in range(16):
        reach = 42 + 7 * (ray % 2)
        wedge = sketch.shaky(turned(((-3.6, -30), (0, -reach), (3.6, -30)), (ray + 0.5) / 4), 0.7)
        sketch.shade(wedge, colours.SPARK if theme.dark else theme.blend(colours.SPARK, colours.FLAME, 0.3))
    sketch.shade(disc(31), colours.SPARK, 24 if theme.dark else 80)
    return sketch.image
