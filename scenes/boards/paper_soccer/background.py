"""The pitch before kick-off: grass shaded in crayon, the outline, and the nets."""

from itertools import pairwise
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.core.state import SIDES
from game.paper_soccer.directions import UNTOUCHED
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.net import Net
from scenes.graphics.surfaces import Sprite, clear, multiply, placed
from scenes.graphics.theme import Theme, theme_cache


def paint_background(theme: Theme, surface: Surface, sheet: Rect, geometry: Geometry) -> None:
    paint_ground(theme, surface, sheet, geometry)
    surface.blits(markings(theme, geometry))


def paint_ground(theme: Theme, surface: Surface, sheet: Rect, geometry: Geometry) -> None:
    paper.rule_squares(theme, surface, sheet, geometry.origin, geometry.cell)
    _shade(theme, surface, geometry)
    if geometry.cell > 15:
        dot = theme.blend(colours.GREEN, colours.PAPER, 0.25)
        for point, mask in enumerate(geometry.pitch.inside):
            if mask == UNTOUCHED:
                pygame.draw.aacircle(surface, dot, geometry.at(point), max(1.2, geometry.line_width * 0.45))


def markings(theme: Theme, geometry: Geometry) -> list[Sprite]:
    """The centre spot, the walls and the posts, which lie over the highlighter."""
    pitch, place, width = geometry.pitch, geometry.place, geometry.line_width
    # The backs of the goals are left to the nets, which move.
    lines = [wall for wall in pitch.walls if any(abs(north) <= pitch.shape.height / 2 for _, north in wall)]
    lines += [(start, end) for line in pitch.shape.lines for start, end in pairwise(line) if start != end]
    pen = pencil.Pen(colours.GRAPHITE, width * 1.1)
    walls = [pencil.stroke(theme, (place(start), place(end)), pen, n) for n, (start, end) in enumerate(lines)]
    posts = [_dot(theme, place(post), width * 1.4) for side in (0, 1) for post in pitch.shape.posts(side)]
    return [_dot(theme, geometry.origin, width * 1.1), *walls, *posts]


def _dot(theme: Theme, centre: Vector2, radius: float) -> Sprite:
    image, rect = placed(clear((2 * radius + 4, 2 * radius + 4), theme[colours.GRAPHITE]), centre)
    pygame.draw.aacircle(image, theme[colours.GRAPHITE], centre - rect.topleft, radius)
    return Sprite(image, rect)


def paint_captions(theme: Theme, surface: Surface, geometry: Geometry, strip: Rect) -> None:
    """The direction in which each side attacks, in words and arrows."""
    scale = geometry.scale
    for player in (0, 1):
        half = Rect(strip.centerx if player == 0 else strip.left, strip.top, strip.width / 2, strip.height)
        colour, forwards = colours.PLAYERS[player], geometry.forwards(player)
        words, room = tr("{side} attacks", side=SIDES[player]), half.inflate(-60 * scale, 0)
        used = text.write(theme, surface, words, room, 23, scale, colour, across=player)
        middle = Vector2(used.right + 40 * scale if player == 0 else used.left - 40 * scale, used.centery)
        reach = forwards * (28 if geometry.sideways else 12) * scale
        arrow = pencil.arrow(middle - reach, middle + reach, 12 * scale)
        pencil.draw(theme, surface, arrow, pencil.Pen(colour, 3 * scale))


@theme_cache(4)
def _crayon(theme: Theme, scale: float) -> Surface:
    """Slanting crayon strokes as alpha, in a tile that repeats."""
    side, random = round(200 * max(scale, 0.5)), Random(3)
    tile = clear((side, side))
    tile.fill((255, 255, 255, 170))
    for _ in range(300 if theme.style.grain else 0):
        start = Vector2(random.uniform(0, side), random.uniform(0, side))
        along = Vector2(side * random.uniform(0.1, 0.3), 0).rotate(random.uniform(-66, -58))
        shade = (255, 255, 255, random.randint(110, 255))
        for shift in ((0, 0), (-side, 0), (0, side), (-side, side)):
            pygame.draw.line(tile, shade, start + shift, start + shift + along, max(1, round(1.6 * scale)))
    multiply(tile, pencil.grain(theme))
    return pygame.transform.box_blur(tile, 1)


def _shade(theme: Theme, surface: Surface, geometry: Geometry) -> None:
    shape, area = geometry.pitch.shape, geometry.area
    layer = clear(area.size)

    def fill(colour: tuple[int, ...], spots: list[tuple[int, int]]) -> None:
        pygame.draw.polygon(layer, colour, [geometry.place(spot) - area.topleft for spot in spots])

    east, north, band = shape.width // 2, shape.height // 2, 1 + shape.height // 18
    for row in range(-north, north):
        mown = (*theme[colours.GRASS], 112 if row // band % 2 else 78)
        fill(mown, [(-east, row), (east, row), (east, row + 1), (-east, row + 1)])
    for cut in shape.cuts():
        enclosed = all(abs(x) < east and abs(y) < north for x, y in cut)
        fill((*theme[colours.POND], 150) if enclosed else (0, 0, 0, 0), list(cut))
    for attacker in (0, 1):
        (west_post, line), (east_post, _) = shape.posts(attacker)
        back = line + (-1 if attacker else 1)
        corners = [(west_post, line), (east_post, line), (east_post, back), (west_post, back)]
        fill((*theme[colours.PLAYERS[1 - attacker]], 80), corners)
    multiply(layer, _crayon(theme, geometry.scale))
    surface.blit(layer, area)


def net_of(theme: Theme, geometry: Geometry, attacker: int) -> Net:
    """The net of the goal that `attacker` attacks."""
    west, east = map(geometry.place, geometry.pitch.shape.posts(attacker))
    colour = theme.blend(colours.PLAYERS[1 - attacker], colours.PAPER, 0.2)
    pen = pencil.Pen(colours.GRAPHITE, geometry.line_width * 1.1)
    return Net(theme, (west, east), geometry.forwards(attacker) * geometry.cell, colour, pen, geometry.scale)
