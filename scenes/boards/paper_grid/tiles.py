"""What stands on the map, painted into the backdrop. Only squares that have changed are painted again."""

from collections.abc import Iterator, Mapping
from itertools import chain
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.paper_grid.field import Field
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import art
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import clear, placed
from scenes.graphics.theme import Theme, theme_cache

_RUBBLE_VARIANTS = 4

Layers = dict[tuple[str, int, int], int]
"""From the bottom up, the squares that show each tile. A tile is a name, a player and a variant."""


@theme_cache(256)
def tile(theme: Theme, name: str, player: int, variant: int, cell: int) -> Surface:
    image, colour, middle = clear((cell, cell)), theme[colours.PLAYERS[player]], Vector2(cell // 2)
    match name:
        case "last":
            image.fill(theme.highlighter(210), image.get_rect().inflate(-1, -1))
        case "influence":  # each side has half of a square that both reach
            corners = [(0, 0), (cell, 0), (cell, cell), (0, cell)]
            pygame.draw.polygon(image, (*colour, 34), corners[: 2 * player] + corners[2 * player + variant :])
        case "ray":  # Blue's are solid and Red's dotted, side by side
            start = middle + Vector2(cell * (0.07 if player else -0.07))
            dashes = ((0.06, 0.19), (0.31, 0.44)) if player else ((0, 0.58),)
            for near, far in dashes:
                ends = start + DIRECTIONS[variant] * cell * near, start + DIRECTIONS[variant] * cell * far
                pygame.draw.line(image, (*colour, 150), *ends, max(1, round(cell / 28)))
        case "beam":
            band = Rect(0, 0, cell, cell * 0.46) if variant else Rect(0, 0, cell * 0.46, cell)
            image.fill((*theme.blend(colours.STATIC, colour, 0.45), 84), band.move_to(center=middle))
        case "cable":
            ends = middle, middle + DIRECTIONS[variant] * cell
            pygame.draw.line(image, colours.BLACK, *ends, max(4, round(cell * 0.24)))
            pygame.draw.line(image, colours.SPARK, *ends, max(2, round(cell * 0.24) - 2))
        case "rubble":
            return art.rubble(theme, cell, variant)
        case "disabled":
            return art.scribble(theme, cell)
        case "legal" if variant:  # round whatever is there
            pygame.draw.aacircle(image, colour, middle, cell * 0.47, max(2, round(cell * 0.06)))
        case "legal":
            image.blit(*placed(mark(theme, "plain", max(4, round(cell * 0.14)), colour), middle))
        case _:
            return art.piece(theme, name, player, cell)
    return image


class TileMap:
    def __init__(self, theme: Theme, backdrop: Surface, geometry: Geometry) -> None:
        self._theme = theme
        self._backdrop = backdrop
        self._geometry = geometry
        self._bounds = geometry.bounds.clip(backdrop.get_rect())
        self._background = backdrop.subsurface(self._bounds).copy()
        self._layers: Layers = {}
        self._variants, random = [0] * _RUBBLE_VARIANTS, Random(0)
        for square in each(geometry.terrain.on_map):
            self._variants[random.randrange(_RUBBLE_VARIANTS)] |= square

    def show(self, field: Field, switches: Mapping[str, bool], last: int, legal: int, player: int) -> None:
        """Paint a field, with the `last` move's square highlighted and marks where `player` may move."""
        bare = field.free & ~field.terrain.plugs
        layers: Layers = {("last", 0, 0): last}
        layers |= {("rubble", 0, n): field.layout.rubble & some for n, some in enumerate(self._variants)}
        if switches["influence"]:
            layers |= chain(_influence(field, 0), _influence(field, 1))
        for side, owned in enumerate(field.layout.owned):
            if switches["beams"]:
                layers |= {("beam", side, axis): squares for axis, squares in enumerate(_beams(field, side))}
            plants = field.layout.plants & owned
            for direction in range(4):
                layers["cable", side, direction] = plants & field.terrain.step(plants, direction ^ 2)
            layers |= {(kind, side, 0): squares & owned for kind, squares in field.kinds()}
        layers["disabled", 0, 0] = field.disabled
        layers |= {("legal", player, 0): legal & bare, ("legal", player, 1): legal & ~bare}
        self._paint(layers)

    def _paint(self, layers: Layers) -> None:
        changed, geometry = 0, self._geometry
        for key in layers.keys() | self._layers.keys():
            changed |= layers.get(key, 0) ^ self._layers.get(key, 0)
        self._layers = layers
        rects = {square: geometry.rect(square) for square in each(changed)}
        origin = -self._bounds.left, -self._bounds.top
        self._backdrop.blits([(self._background, rect, rect.move(origin)) for rect in rects.values()])
        for key, squares in layers.items():
            if squares & changed:
                image = tile(self._theme, *key, geometry.cell)
                self._backdrop.fblits([(image, rects[square]) for square in each(squares & changed)])


def _influence(field: Field, side: int) -> Iterator[tuple[tuple[str, int, int], int]]:
    mine, shared = field.influence[side] & ~field.pieces, field.influence[1 - side]
    yield ("influence", side, 0), mine & ~shared
    yield ("influence", side, 1), mine & shared
    rays = [field.working_rays(side, direction) for direction in range(4)]
    for direction in range(4):  # the half of a square through which a ray comes in or goes on
        back = direction ^ 2
        yield ("ray", side, direction), (rays[back] | field.terrain.step(rays[direction], back)) & field.clear


def _beams(field: Field, side: int) -> list[int]:
    """The squares of a side's beams that run north and south, and those that run east and west."""
    beams = [0, 0]
    for square, direction, squares in field.working_beams():
        if field.owner(square) == side:
            beams[direction % 2] |= squares
    return beams
