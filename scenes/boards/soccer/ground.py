"""The pitch before kick-off: grass shaded in crayon, the outline, and the nets."""

from functools import lru_cache
from itertools import pairwise
from math import exp, pi, sin
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.paper_soccer.grid import UNTOUCHED
from game.paper_soccer.shape import Wall
from game.state import SIDES
from scenes.boards.soccer.geometry import Geometry
from scenes.sprites import paper, pencil
from scenes.sprites.canvas import Sprite, clear, multiply
from scenes.ui import colours, text


def paint_ground(surface: Surface, sheet: Rect, geometry: Geometry) -> None:
    pitch, place, width = geometry.pitch, geometry.place, geometry.line_width
    paper.rule_squares(surface, sheet, geometry.origin, geometry.cell)
    _shade(surface, geometry)
    if geometry.cell > 15:
        dot = colours.blend(colours.GREEN, colours.PAPER, 0.25)
        for point, mask in enumerate(pitch.inside):
            if mask == UNTOUCHED:
                pygame.draw.aacircle(surface, dot, geometry.at(point), max(1.2, width * 0.45))
    pygame.draw.aacircle(surface, colours.GRAPHITE, geometry.origin, width * 1.1)
    walls = [
        (place(start), place(end))
        for start, end in pitch.walls
        if not _behind_goal_line(geometry, (start, end))
    ]
    lines = [
        (place(start), place(end))
        for line in pitch.shape.lines
        for start, end in pairwise(line)
        if start != end
    ]
    pencil.draw(surface, walls + lines, pencil.Pen(colours.GRAPHITE, width * 1.1))
    for attacker in (0, 1):
        for post in pitch.shape.posts(attacker):
            pygame.draw.aacircle(surface, colours.GRAPHITE, place(post), width * 1.4)


def paint_captions(surface: Surface, geometry: Geometry, strip: Rect) -> None:
    """Which way each side attacks, in words and arrows."""
    scale = geometry.scale
    for player in (0, 1):
        half = Rect(strip.centerx if player == 0 else strip.left, strip.top, strip.width / 2, strip.height)
        colour, forwards = colours.PLAYERS[player], geometry.forwards(player)
        words = half.inflate(-60 * scale, 0)
        used = text.write(surface, f"{SIDES[player]} attacks", words, 23, scale, colour, across=player)
        middle = Vector2(used.right + 40 * scale if player == 0 else used.left - 40 * scale, used.centery)
        reach = forwards * (28 if geometry.sideways else 12) * scale
        pencil.draw(
            surface, pencil.arrow(middle - reach, middle + reach, 12 * scale), pencil.Pen(colour, 3 * scale)
        )


def _behind_goal_line(geometry: Geometry, wall: Wall) -> bool:
    """The backs of the goals belong to the nets, which move."""
    return all(abs(north) > geometry.pitch.shape.height / 2 for _, north in wall)


@lru_cache(maxsize=4)
def _crayon(scale: float) -> Surface:
    """Slanting crayon strokes as alpha, in a tile that repeats."""
    side, random = round(200 * max(scale, 0.5)), Random(3)
    tile = clear((side, side))
    tile.fill((255, 255, 255, 170))
    for _ in range(300):
        start = Vector2(random.uniform(0, side), random.uniform(0, side))
        along = Vector2(side * random.uniform(0.1, 0.3), 0).rotate(random.uniform(-66, -58))
        shade = (255, 255, 255, random.randint(110, 255))
        for shift in ((0, 0), (-side, 0), (0, side), (-side, side)):
            pygame.draw.line(tile, shade, start + shift, start + shift + along, max(1, round(1.6 * scale)))
    multiply(tile, pencil.grain())
    return pygame.transform.box_blur(tile, 1)


def _shade(surface: Surface, geometry: Geometry) -> None:
    shape, area = geometry.pitch.shape, geometry.area
    layer = clear(area.size)

    def fill(colour: tuple[int, ...], spots: list[tuple[int, int]]) -> None:
        pygame.draw.polygon(layer, colour, [geometry.place(spot) - area.topleft for spot in spots])

    east, north, band = shape.width // 2, shape.height // 2, 1 + shape.height // 18
    for row in range(-north, north):
        mown = (*colours.GRASS, 112 if row // band % 2 else 78)
        fill(mown, [(-east, row), (east, row), (east, row + 1), (-east, row + 1)])
    for cut in shape.cuts():
        enclosed = all(abs(x) < east and abs(y) < north for x, y in cut)
        fill((70, 160, 230, 150) if enclosed else (0, 0, 0, 0), list(cut))
    for attacker in (0, 1):
        (west_post, line), (east_post, _) = shape.posts(attacker)
        back = line + (-1 if attacker else 1)
        fill(
            (*colours.PLAYERS[1 - attacker], 80),
            [(west_post, line), (east_post, line), (east_post, back), (west_post, back)],
        )
    multiply(layer, _crayon(geometry.scale))
    surface.blit(layer, area)


class Net:
    """The net of the goal that `attacker` attacks. It bulges where it is struck, and swings back."""

    def __init__(self, geometry: Geometry, attacker: int) -> None:
        self._geometry = geometry
        self._attacker = attacker
        self._west, self._east = (geometry.place(post) for post in geometry.pitch.shape.posts(attacker))
        self._struck = self._west
        self._since = 9.0
        self._at_rest = self._render()

    def strike(self, at: Vector2) -> None:
        self._struck, self._since = at, 0.0

    def update(self, seconds: float) -> None:
        self._since += seconds

    @property
    def bulge(self) -> Vector2:
        """How far the struck point of the net is from rest."""
        swing = (
            exp(-3.2 * self._since) * sin(min(self._since * 11, pi / 2 + self._since * 5))
            if self._since < 1.1
            else 0
        )
        return (
            self._geometry.forwards(self._attacker)
            * max(self._geometry.cell * 0.6, 16 * self._geometry.scale)
            * swing
        )

    def draw(self, surface: Surface) -> None:
        surface.blits(self._render() if self.bulge else self._at_rest)

    def _render(self) -> tuple[Sprite, Sprite]:
        """The mesh, and the pencil line at its back."""
        rows, columns = self._threads()
        back = pencil.stroke(rows[-1], pencil.Pen(colours.GRAPHITE, self._geometry.line_width * 1.1))
        rect = back.rect.unionall([Rect(post, (1, 1)) for post in (self._west, self._east)])
        colour = colours.blend(colours.PLAYERS[1 - self._attacker], colours.PAPER, 0.2)
        mesh = clear(rect.size, colour)
        for thread in rows[1:-1] + [[column[0], column[-1]] for column in columns[1:-1]]:
            pygame.draw.aalines(mesh, colour, False, [point - rect.topleft for point in thread])
        return Sprite(mesh, rect), back

    def _threads(self) -> tuple[list[list[Vector2]], list[list[Vector2]]]:
        geometry, bulge = self._geometry, self.bulge
        deep = max(2, min(5, round(geometry.cell / (11 * max(geometry.scale, 0.5)))))
        wide = deep * geometry.pitch.shape.goal
        depth = geometry.forwards(self._attacker) * geometry.cell
        columns = []
        for column in range(wide + 1):
            mouth = self._west.lerp(self._east, column / wide)
            near = exp(-(((mouth + depth).distance_to(self._struck) / (2.2 * geometry.cell)) ** 2))
            reach = depth + bulge * near * sin(pi * column / wide)
            columns.append([mouth + reach * row / deep for row in range(deep + 1)])
        return [list(row) for row in zip(*columns, strict=True)], columns
