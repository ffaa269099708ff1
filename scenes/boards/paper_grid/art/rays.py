"""Rays and beams: the crayon under them, the shots that march along a ray, and a beam's flicker."""

from collections.abc import Iterator, Mapping
from itertools import cycle, product, repeat

from pygame import Rect, Surface

from game.paper_grid.field import Field
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art.sketch import Sketch, box, disc, moved, turned
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache

_SPEED = 0.7
"""The squares that a shot travels in a second."""

_BEAM_RATE = 14
"""How often in a second a beam takes a new shape."""

_SHAPES = 4

_LANE, _BEAM = 0.28, 0.6
"""The widths of the pictures of a ray and of a beam, in squares."""


@theme_cache(36)
def swathe(theme: Theme, colour: Colour, axis: int, cell: int, variant: int) -> Surface:
    """Light crayon through a square, from north to south if `axis` is 0."""
    sketch, strength = Sketch(theme, cell, variant), 1.8 if colour is colours.STATIC else 1
    sketch.shade(turned(box(-29, -52, 29, 52), axis), colour, round(22 * strength))
    sketch.hatch(
        turned(box(-33, -56, 33, 56), axis), colour, 90 - 90 * axis, 11, round(24 * strength), weight=8
    )
    return sketch.image


@theme_cache(16)
def _shots(theme: Theme, player: int, direction: int, cell: int) -> Surface:
    """Two squares of a ray, to be seen through a window of one. Blue fires balls, and Red darts."""
    sketch, colour = Sketch(theme, cell), theme.blend(colours.PLAYERS[player], colours.PAPER, 0.25)
    size = 1 if sketch.detailed else 1.5
    for at in ((0, -25), (0, 25)) if sketch.detailed else ((0, 0),):
        head = ((-7, -3), (0, -17), (7, -3)) if player else disc(5.4, (0, -9))
        sketch.trace(turned(moved(((0, -5), (0, 13)), at, size), direction), colour, 2.8)
        sketch.shade(turned(moved(head, at, size), direction), colour, grainy=False)
    window = _window(direction, cell)
    lane = sketch.image.subsurface(window.move_to(center=sketch.image.get_rect().center))
    second = (cell, 0) if direction % 2 else (0, cell)
    strip = clear((window.width + second[0], window.height + second[1]), colour)
    strip.blits([(lane, (0, 0)), (lane, second)])
    return strip


@theme_cache(8 * _SHAPES)
def _crackle(theme: Theme, player: int, axis: int, cell: int, shape: int) -> Surface:
    """A square of a beam, which joins any other. Red's has two strands."""
    sketch = Sketch(theme, cell, shape)
    for strand in range(1 + player):
        swings = ((sketch.random.uniform(5, 22) * (-1) ** (n + strand), 25 * n - 37) for n in range(4))
        zigzag = turned(((0, -52), *swings, (0, 52)), axis)
        sketch.line(zigzag, theme.blend(colours.PLAYERS[player], colours.STATIC, 0.25), 6.5 - 2 * player)
    return sketch.image.subsurface(_window(axis, cell, _BEAM).move_to(center=sketch.image.get_rect().center))


def preload(theme: Theme, cell: int) -> Iterator[Surface]:
    """Draws one of the pictures that move at each step."""
    for player in (0, 1):
        yield from (_shots(theme, player, direction, cell) for direction in range(4))
        yield from (_crackle(theme, player, axis, cell, n) for axis, n in product((0, 1), range(_SHAPES)))


def _window(direction: int, cell: int, width: float = _LANE) -> Rect:
    wide = max(1, round(cell * width))
    return Rect(0, 0, cell, wide) if direction % 2 else Rect(0, 0, wide, cell)


class Rays:
    """The moving part of a field's rays and beams."""

    def __init__(self, theme: Theme, geometry: Geometry, field: Field, switches: Mapping[str, bool]) -> None:
        self._theme = theme
        self._geometry = geometry
        self._lanes = self._find_lanes(field) if switches["influence"] else {}
        self._beams: list[tuple[int, int, list[Rect]]] = []
        for square, direction, squares in field.working_beams() if switches["beams"] else ():
            window = _window(direction, geometry.cell, _BEAM)
            places = [window.move_to(center=geometry.at(one)) for one in each(squares & ~field.pieces)]
            self._beams.append((field.owner(square), direction % 2, places))

    def draw(self, surface: Surface, clock: float) -> None:
        cell = self._geometry.cell
        for (player, direction), places in self._lanes.items():
            shift = (int(clock * _SPEED * cell) * (-1 if direction in (1, 2) else 1)) % cell
            window = _window(direction, cell).move((shift, 0) if direction % 2 else (0, shift))
            strip = _shots(self._theme, player, direction, cell)
            surface.blits(zip(repeat(strip), places, repeat(window)), doreturn=False)
        for tick, (player, axis, places) in enumerate(self._beams, int(clock * _BEAM_RATE)):
            shapes = [_crackle(self._theme, player, axis, cell, (tick + n) % _SHAPES) for n in range(_SHAPES)]
            surface.fblits(zip(cycle(shapes), places))

    def _find_lanes(self, field: Field) -> dict[tuple[int, int], list[Rect]]:
        """Where each player's shots fly in each direction. Rays that meet head on keep to the right."""
        geometry = self._geometry
        open_squares = field.clear & ~(field.terrain.plugs | field.beams[0] | field.beams[1])
        rays = {way: field.working_rays(*way) & open_squares for way in product((0, 1), range(4))}
        lanes = {}
        for (player, direction), squares in rays.items():
            oncoming = rays[0, direction ^ 2] | rays[1, direction ^ 2]
            window = _window(direction, geometry.cell)
            aside = DIRECTIONS[direction].rotate(90) * geometry.cell / 8
            if squares:
                lanes[player, direction] = [
                    window.move_to(center=geometry.at(square) + aside * bool(square & oncoming))
                    for square in each(squares)
                ]
        return lanes
