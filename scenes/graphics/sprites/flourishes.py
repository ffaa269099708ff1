"""Brief effects that play does not wait for: particles, and labels that pop up."""

from collections.abc import Iterable
from math import cos, exp
from random import Random

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.core.i18n import tr
from scenes.graphics import colours, text
from scenes.graphics.colours import RGB, Colour
from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import clear, fade
from scenes.graphics.theme import Theme, theme_cache
from scenes.graphics.timeline import overshoot

_CONFETTI = (colours.YELLOW_NOTE, colours.PINK_NOTE, colours.GRASS, (255, 170, 40), colours.WHITE)


@theme_cache(48)
def label(theme: Theme, words: str, pixels: int, colour: Colour) -> Surface:
    """Bold writing with an edge, readable over any drawing."""
    edge = max(2, pixels // 11)
    fill, halo = text.line(theme, words, pixels, colour), text.line(theme, words, pixels, colours.HALO)
    image = clear((fill.width + 3 * edge, fill.height + 2 * edge), theme[colours.HALO])
    for angle in range(0, 360, 40):
        image.blit(halo, Vector2(edge, 0).rotate(angle) + Vector2(edge + 0.5))
    image.blits([(fill, (edge + shift, edge)) for shift in range(1 + pixels // 28)])
    return image


class Particle(Struct, kw_only=True):
    """Shown while its age is between 0 and `life`, so one with a negative age is still to come."""

    life: float
    age: float = 0.0

    def draw(self, theme: Theme, surface: Surface) -> None:
        raise NotImplementedError


class Scrap(Particle):
    start: Vector2
    travel: Vector2
    colour: RGB
    size: float
    spin: float

    def draw(self, theme: Theme, surface: Surface) -> None:
        at = self.start + self.travel * (1 - exp(-4 * self.age)) + (0, 9 * self.size * self.age**2)
        size = self.size * min(1, (self.life - self.age) * 3)
        long = Vector2(size, 0).rotate(self.spin * (1 + self.age * 40))
        wide = long.rotate(90) * 0.6 * cos(self.spin * self.age * 2)
        corners = [at + long + wide, at + long - wide, at - long - wide, at - long + wide]
        pygame.draw.polygon(surface, self.colour, corners)


class _PopUp(Particle):
    image: Surface
    place: Rect

    def draw(self, theme: Theme, surface: Surface) -> None:
        image = self.image
        if self.age < 0.2:
            image = pygame.transform.scale_by(image, 0.4 + 0.6 * overshoot(self.age / 0.2))
        fade(surface, image, image.get_rect(center=self.place.center), (self.life - self.age) / 0.25)


class Flourishes:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._particles: list[Particle] = []
        self._pop_up: _PopUp | None = None
        self._random = Random(0)

    def add(self, particles: Iterable[Particle]) -> None:
        self._particles += particles

    def goal(self, scorer: int, own: bool, ball: Point, inwards: Vector2, within: Rect, scale: float) -> None:
        """Confetti from the ball, and the word over the pitch."""
        colour, uniform = colours.PLAYERS[scorer], self._random.uniform
        paints: tuple[Colour, ...] = (colour, colour, colour, *_CONFETTI)
        for _ in range(0 if self._theme.reduced_motion else 130):
            travel = inwards.rotate(uniform(-75, 75)) * uniform(46, 460) * scale
            paint, size = self._theme[self._random.choice(paints)], uniform(3.6, 7.2) * scale
            scrap = Scrap(Vector2(ball), travel, paint, size, uniform(-9, 9), life=uniform(1.1, 2.1))
            self._particles.append(scrap)
        image = label(self._theme, tr("Own goal!") if own else tr("GOAL!"), round(96 * scale), colour)
        self.pop_up(image, within.center, within, 1.2)

    def pop_up(self, image: Surface, at: Point, within: Rect, seconds: float) -> None:
        """Show a label, in place of the last one."""
        self._pop_up = _PopUp(image, image.get_rect(center=at).clamp(within), life=seconds)

    def update(self, seconds: float) -> None:
        redraw.moving(self._particles or self._pop_up)
        for particle in self._particles:
            particle.age += seconds
        self._particles = [particle for particle in self._particles if particle.age < particle.life]
        if self._pop_up:
            self._pop_up.age += seconds
            if self._pop_up.age >= self._pop_up.life:
                self._pop_up = None

    def draw(self, surface: Surface) -> None:
        self.draw_particles(surface)
        self.draw_label(surface)

    def draw_particles(self, surface: Surface) -> None:
        for particle in self._particles:
            if particle.age >= 0:
                particle.draw(self._theme, surface)

    def draw_label(self, surface: Surface) -> None:
        if self._pop_up:
            self._pop_up.draw(self._theme, surface)

    def clear(self) -> None:
        self._particles, self._pop_up = [], None
