"""Pencil strokes: dabs along a wobbling path, under changing pressure, on the paper's grain.

A stroke depends only on its arguments, so the same seed always draws the same line.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from math import ceil, cos, floor, sin, tau
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from scenes.graphics.colours import GRAPHITE, PLAYERS, WHITE, Colour
from scenes.graphics.surfaces import FINE, Sprite, clear, multiply, noise, shrink
from scenes.graphics.theme import Theme, theme_cache

Dab = tuple[Surface, tuple[int, int]]

_DABS_A_STEP = 250


class Pen(NamedTuple):
    """`width` is in pixels. A `double` pen draws two thin strands instead of one."""

    colour: Colour = GRAPHITE
    width: float = 2.0
    double: bool = False


def player_pen(player: int, width: float) -> Pen:
    """The players differ in stroke as well as colour."""
    return Pen(PLAYERS[player], width, double=player == 1)


@theme_cache(2048, lasting=True)
def _dab(theme: Theme, diameter: int, right: int, down: int, pressure: int) -> tuple[Surface, int]:
    """A white dot, and the width of its halo. Lengths are in pixels, FINE to one; pressure is in tenths."""
    diameter, alpha = max(FINE, diameter), min(255, 95 + 18 * pressure)
    halo = FINE * _halo(theme, diameter / FINE)
    side = (diameter // FINE + 3) * FINE + 2 * halo
    fine, core = clear((side, side)), Rect(right + halo, down + halo, diameter, diameter)
    for reach in range(halo, 0, -1):
        light = round(120 * (1 - reach / (halo + 1)) ** 2)
        pygame.draw.ellipse(fine, (*WHITE, light), core.inflate(2 * reach, 2 * reach))
    pygame.draw.ellipse(fine, (*WHITE, alpha), core)
    return shrink(fine), halo // FINE


def _halo(theme: Theme, width: float) -> int:
    """How many pixels of light lie round a line."""
    return round(theme.style.glow * min(1 + width, 3 + width / 2))


@theme_cache(1, lasting=True)
def grain(theme: Theme) -> Surface:
    """The roughness of the paper, as alpha."""
    coarse = theme.style.grain
    texture = noise((256, 256), round(255 - 105 * coarse), seed=1, in_alpha=True)
    patches = noise((110, 110), round(255 - 50 * coarse), seed=2, in_alpha=True)
    multiply(texture, pygame.transform.smoothscale(patches, (256, 256)))
    texture.fill((0, 0, 0, round(42 * coarse)), special_flags=pygame.BLEND_RGBA_ADD)
    return texture


def dabs(theme: Theme, points: Sequence[Point], pen: Pen, seed: int) -> Iterator[Dab]:
    """The dabs of a stroke in the order of drawing. Where dabs overlap, the stronger counts."""
    random = Random(seed)
    sway, tremble, press = (random.uniform(0, tau) for _ in range(3))
    legs = [(start, end - start) for start, end in pairwise(map(Vector2, points)) if start != end]
    total, done = sum(leg.length() for _, leg in legs), 0.0
    unit, shaky = max(pen.width, 2.2), theme.style.wobble
    strands = ((-0.42, 0.56), (0.42, 0.56)) if pen.double else ((0.0, 1.0),)
    spacing, place, sweep = max(0.8, pen.width * strands[0][1] * 0.3), FINE * pen.width, FINE * unit * shaky
    for start, leg in legs:  # this loop is most of the cost of painting a screen, so it counts in FINE pixels
        length = leg.length()
        count = ceil(length / spacing)
        (x, y), (step_x, step_y), (across_y, across_x) = start * FINE, leg * FINE / count, leg / length
        along, step = done / unit, length / count / unit
        for _ in range(count + 1):
            ends = (along if 2 * along < total / unit else total / unit - along) / 4
            ends = ends if ends < 1 else 1
            wobble = ends * sweep * (0.24 * sin(along / 7 + sway) + 0.08 * sin(along / 2 + tremble))
            pressure = 0.88 + shaky * (0.12 * (ends - 1) + 0.14 * sin(along / 4.3 + press))
            diameter = int(place * strands[0][1] * pressure + 0.5)
            for side, _ in strands:
                offset = wobble + side * place * (0.45 + 0.55 * ends)
                left, right = divmod(floor(x - across_x * offset - diameter / 2 + 0.5), FINE)
                top, down = divmod(floor(y + across_y * offset - diameter / 2 + 0.5), FINE)
                image, halo = _dab(theme, diameter, right, down, int(pressure * 10 + 0.5))
                yield image, (left - halo, top - halo)
            x, y, along = x + step_x, y + step_y, along + step
        done += length


def tint(theme: Theme, layer: Surface, colour: Colour, seed: int) -> Surface:
    """Turn a layer of white dabs into pencil."""
    multiply(layer, grain(theme), seed)
    layer.fill((*theme[colour], 255), special_flags=pygame.BLEND_RGBA_MULT)
    return layer


def _begin_stroke(theme: Theme, points: Sequence[Point], pen: Pen, seed: int) -> tuple[Sprite, Iterator[Dab]]:
    """A clear layer in the stroke's place, and the dabs that go on it."""
    xs, ys, margin = [point[0] for point in points], [point[1] for point in points], ceil(pen.width * 1.3) + 3
    margin += _halo(theme, pen.width)
    rect = Rect(int(min(xs)), int(min(ys)), int(max(xs) - min(xs)), int(max(ys) - min(ys)))
    rect.inflate_ip(2 * margin, 2 * margin)
    on_layer = [Vector2(point) - rect.topleft for point in points]
    return Sprite(clear(rect.size), rect), dabs(theme, on_layer, pen, seed)


def stroke(theme: Theme, points: Sequence[Point], pen: Pen, seed: int = 0) -> Sprite:
    (layer, rect), dots = _begin_stroke(theme, points, pen, seed)
    layer.fblits(dots, pygame.BLEND_RGBA_MAX)
    return Sprite(tint(theme, layer, pen.colour, seed * 37), rect)


def stroke_in_steps(
    theme: Theme, surface: Surface, points: Sequence[Point], pen: Pen, seed: int
) -> Iterator[object]:
    """Puts the same `stroke` on a surface, in steps that each fit into a frame."""
    (layer, rect), dots = _begin_stroke(theme, points, pen, seed)
    while some := list(islice(dots, _DABS_A_STEP)):
        layer.fblits(some, pygame.BLEND_RGBA_MAX)
        yield layer
    yield surface.blit(tint(theme, layer, pen.colour, seed * 37), rect)


def draw(theme: Theme, surface: Surface, lines: Iterable[Sequence[Point]], pen: Pen, seed: int = 0) -> None:
    for number, points in enumerate(lines):
        surface.blit(*stroke(theme, points, pen, seed + number))


def box(rect: Rect, overshoot: float) -> list[Sequence[Point]]:
    """The four sides of a box, each drawn a little past its corner."""
    corners = map(Vector2, (rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft))
    return [
        (start.move_towards(end, -overshoot / 2), end.move_towards(start, -overshoot))
        for start, end in pairwise(corners)
    ]


def rounded_box(rect: Rect, radius: float) -> list[Point]:
    """One stroke all the way round."""
    inner = rect.inflate(-2 * radius, -2 * radius)
    corners = (inner.bottomright, inner.bottomleft, inner.topleft, inner.topright)
    points: list[Point] = [
        Vector2(radius, 0).rotate(90 * quarter + angle) + corner
        for quarter, corner in enumerate(corners)
        for angle in range(0, 91, 18)
    ]
    return [*points, points[0]]


def ring(centre: Point, radius: float, sides: int = 20) -> list[Point]:
    """A circle whose end overlaps its start."""
    angles = (step * tau / sides for step in range(sides + 2))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def arrow(start: Point, end: Point, head: float) -> list[Sequence[Point]]:
    back = (Vector2(start) - end).normalize() * head
    return [(start, end), (back.rotate(32) + end, end, back.rotate(-32) + end)]


def dashes(start: Point, end: Point, dash: float) -> list[Sequence[Point]]:
    first = Vector2(start)
    count = 2 * max(1, round(first.distance_to(end) / dash / 2)) + 1
    return [(first.lerp(end, n / count), first.lerp(end, (n + 0.9) / count)) for n in range(0, count, 2)]
