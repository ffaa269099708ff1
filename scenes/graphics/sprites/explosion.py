"""Fuses, explosions and fires, as particles. `size` is the width of what is hit, in pixels."""

from collections.abc import Iterator
from math import exp, pi, sin
from random import Random

import pygame
from pygame import Surface, Vector2

from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.pencil import grain
from scenes.graphics.sprites.flourishes import Particle, Scrap
from scenes.graphics.surfaces import clear, fade, multiply
from scenes.graphics.theme import Theme, theme_cache

_HEAT = ((214, 52, 30), colours.FLAME, colours.SPARK, (255, 252, 226))
"""From the outside of a flame to its heart."""

_PUFF_STEP = 1.12
"""Smoke grows by this factor at a time, so that few pictures of it are needed."""


class _Spark(Particle):
    start: Vector2
    travel: Vector2
    width: int

    def draw(self, theme: Theme, surface: Surface) -> None:
        part = self.age / self.life
        tail, head = (self.start + self.travel * (1 - (1 - at) ** 2) for at in (part**2, part))
        pygame.draw.line(surface, _HEAT[2 - int(part * 3)], tail, head, self.width)


class _Flash(Particle):
    """A comic-book burst that leaps out and burns away from its heart."""

    centre: Vector2
    spikes: list[Vector2]

    def draw(self, theme: Theme, surface: Surface) -> None:
        part = self.age / self.life
        grown = min(1, 0.45 + part * 4) * (1 - max(0, part - 0.55) ** 2 * 4.5)
        for layer, colour in enumerate(_HEAT):
            reach = grown * (1 - layer * (0.1 + 0.26 * part))
            points = [self.centre + spike.rotate(layer * 4) * reach for spike in self.spikes]
            if reach > 0.04:
                pygame.draw.polygon(surface, colour, points)
                pygame.draw.aalines(surface, colour if layer else theme[colours.GRAPHITE], True, points)


class _Ring(Particle):
    centre: Vector2
    radius: float

    def draw(self, theme: Theme, surface: Surface) -> None:
        left = 1 - self.age / self.life
        radius, width = self.radius * (1 - left**2.5), max(1, round(self.radius * 0.06 * left))
        pygame.draw.circle(surface, colours.WHITE, self.centre, radius, width)
        edge = theme.blend(colours.PAPER, colours.GRAPHITE, left**0.6)
        pygame.draw.circle(surface, edge, self.centre, radius + 1, max(1, width // 3))


@theme_cache(64)
def _puff(theme: Theme, steps: int) -> Surface:
    """A small cloud, shaded in soft pencil."""
    if steps:
        return pygame.transform.smoothscale(_puff(theme, 0), [round(8 * _PUFF_STEP**steps)] * 2)
    cloud, middle = clear((128, 128), theme[colours.FAINT]), Vector2(64)
    lobes = [middle, *(middle + Vector2(30, 0).rotate(61 * n) for n in range(6))]
    for shift, radius, grey in ((0, 31, 84), (-1, 29, 142), (-6, 21, 176)):
        for lobe in lobes:
            pygame.draw.aacircle(cloud, (grey, grey, grey + 6), lobe + Vector2(shift), radius)
    multiply(cloud, grain(theme))
    return cloud


class _Smoke(Particle):
    start: Vector2
    travel: Vector2
    steps: int
    rise: float

    def draw(self, theme: Theme, surface: Surface) -> None:
        part = self.age / self.life
        image = _puff(theme, max(1, self.steps - round(8 * (1 - part) ** 3)))
        at = self.start + self.travel * (1 - exp(-5 * part)) - (0, self.rise * part**1.5)
        fade(surface, image, image.get_rect(center=at), min(part * 10, 1.5 * (1 - part) ** 1.4, 0.9))


class _Flame(Particle):
    foot: Vector2
    height: float
    phase: float

    def draw(self, theme: Theme, surface: Surface) -> None:
        flicker = self.phase + self.age * 17
        height = self.height * sin(pi * self.age / self.life) ** 0.6 * (1 + 0.14 * sin(flicker * 1.3))
        for layer, colour in enumerate(_HEAT[:3]):
            tall = height * (1 - 0.27 * layer)
            outline = (Vector2(wide + 0.13 * up * sin(flicker - 4 * up), -up) for wide, up in _TONGUE)
            points = [self.foot + point * tall for point in outline]
            pygame.draw.polygon(surface, colour, points)
            pygame.draw.aalines(surface, colour, True, points)


_HALF_TONGUE = ((0.1, -0.05), (0.22, 0.04), (0.27, 0.2), (0.23, 0.4), (0.14, 0.6), (0.06, 0.8))
_TONGUE = (*_HALF_TONGUE, (0, 1), *((-wide, up) for wide, up in reversed(_HALF_TONGUE)))


def _scattered(random: Random, least: float, most: float) -> Vector2:
    return Vector2(random.uniform(least, most), 0).rotate(random.uniform(0, 360))


def _puff_steps(size: float) -> int:
    return next(steps for steps in range(1, 99) if 8 * _PUFF_STEP**steps > size * 0.95)


def preload(theme: Theme, size: float) -> list[Surface]:
    """Draws the smoke for explosions up to a size."""
    return [_puff(theme, steps) for steps in range(_puff_steps(size) + 1)]


def _smoke(at: Vector2, size: float, puffs: int, delay: float, random: Random) -> Iterator[Particle]:
    steps = _puff_steps(size)
    for _ in range(puffs):
        travel = _scattered(random, 0.2 * size, size * puffs**0.5 * 0.32)
        age = -delay * random.uniform(0.3, 1)
        yield _Smoke(at, travel, steps - random.randrange(4), size, life=random.uniform(0.8, 1.4), age=age)


def sparks(at: Vector2, size: float, seconds: float, count: int, random: Random) -> Iterator[Particle]:
    """Sparks that fly from one point, spread over `seconds`."""
    for _ in range(count):
        travel, life = _scattered(random, 0.25 * size, 0.6 * size), random.uniform(0.12, 0.26)
        yield _Spark(at, travel, max(2, round(size**0.5 / 4)), life=life, age=-random.uniform(0, seconds))


def scraps(
    theme: Theme, at: Vector2, size: float, count: int, colour: Colour, random: Random
) -> Iterator[Particle]:
    """Bits of the page, some with `colour` on them."""
    paints: list[Colour] = [colours.WHITE, colours.SCRAP, colours.SCRAP, colour, colour, colours.GRAPHITE]
    for _ in range(count):
        travel = _scattered(random, 0.3 * size, size * count**0.5 * 0.5)
        side, paint = size * random.uniform(0.04, 0.11), theme[random.choice(paints)]
        yield Scrap(at, travel, paint, side, random.uniform(-9, 9), life=random.uniform(0.5, 1.2))


def _spikes(reach: float, random: Random) -> list[Vector2]:
    lengths = [random.uniform(0.8, 1.15) if n % 2 else random.uniform(0.45, 0.6) for n in range(26)]
    return [Vector2(reach * length, 0).rotate(n * 360 / 26) for n, length in enumerate(lengths)]


def aftershock(theme: Theme, at: Vector2, size: float, random: Random, delay: float) -> list[Particle]:
    """A small flash in the smoke of a larger explosion."""
    return [] if theme.reduced_motion else [_Flash(at, _spikes(size, random), life=0.35, age=-delay)]


def blast(
    theme: Theme, at: Vector2, size: float, force: int, colour: Colour, random: Random, delay: float = 0
) -> list[Particle]:
    """An explosion. A bomb's `force` is 1."""
    reach = size * (0.85 + 0.55 * force)
    particles = list(_smoke(at, size * (0.8 + 0.2 * force), 4 + 5 * force, 0.25, random))
    particles += scraps(theme, at, size * force**0.25, 14 + 14 * force, colour, random)
    if not theme.reduced_motion:
        particles += [_Ring(at, reach * (2.1 + n), life=0.45 + 0.15 * n, age=-0.1 * n) for n in range(force)]
        particles.append(_Flash(at, _spikes(reach, random), life=0.3 + 0.1 * force))
        particles += sparks(at, reach * 3.2, 0.08, 6 + 6 * force, random)
    for particle in particles:
        particle.age -= delay
    return particles


def fire(at: Vector2, size: float, random: Random, delay: float = 0) -> list[Particle]:
    """Flames that cover a square for about a second, and then its smoke."""
    flames = []
    for across, down, height in ((0, 0.2, 1.2), (-0.27, 0.36, 0.85), (0.28, 0.38, 0.9), (0, 0.46, 0.7)):
        foot, phase = at + Vector2(across, down) * size, random.uniform(0, 6)
        life, age = random.uniform(0.8, 1.05), -delay - random.uniform(0, 0.12)
        flames.append(_Flame(foot, size * height, phase, life=life, age=age))
    above = at - (0, size * 0.4)
    smoke = _smoke(above, size * 0.8, 4, delay + 0.9, random)
    return [*smoke, *flames, *sparks(above, size * 1.6, 0.8, 8, random)]
