"""A football whose twelve black panels lie on a sphere, and turn as it rolls."""

from functools import lru_cache
from itertools import combinations, pairwise
from math import cos, degrees, exp, sqrt

import pygame
from pygame import Surface, Vector2, Vector3
from pygame.typing import Point

from scenes.graphics.colours import BALL, BALL_PANEL, BLACK, SHADOW
from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import FINE, clear, fade, shrink
from scenes.graphics.theme import Theme, theme_cache

_WOBBLE_SECONDS = 0.5
_GOLDEN = (1 + sqrt(5)) / 2


def _pattern() -> tuple[list[list[Vector3]], list[tuple[Vector3, Vector3]]]:
    """The pentagons and seams of a truncated icosahedron."""
    corners = [
        Vector3(point[shift:] + point[:shift])
        for point in [(0.0, one, golden) for one in (-1.0, 1.0) for golden in (-_GOLDEN, _GOLDEN)]
        for shift in range(3)
    ]
    edges = [(a, b) for a, b in combinations(corners, 2) if a.distance_to(b) < 2.1]
    panels = []
    for corner in corners:
        neighbour = next(other for other in corners if 0 < other.distance_to(corner) < 2.1)
        tips = [corner.lerp(neighbour, 1 / 3).rotate(72 * n, corner) for n in range(6)]
        panels.append([a.lerp(b, part).normalize() for a, b in pairwise(tips) for part in (0, 0.5)])
    return panels, [(a.lerp(b, 1 / 3).normalize(), a.lerp(b, 2 / 3).normalize()) for a, b in edges]


_PANELS, _SEAMS = _pattern()


@lru_cache(16)
def _shading(radius: int) -> Surface:
    """What lights the ball from the upper left, and cuts it round."""
    fine = radius * FINE
    shade = clear((2 * fine, 2 * fine), BLACK)
    pygame.draw.circle(shade, (60, 58, 66), (fine, fine), fine)
    for step in range(12):
        part = step / 11
        grey, centre = round(178 + 77 * min(1, part * 1.5)), fine * (1 - 0.26 * part)
        reach = (fine - FINE) * (1 - 0.42 * part)
        pygame.draw.circle(shade, (grey, grey, min(255, grey + 6)), (centre, centre), reach)
    return shade


@theme_cache(16)
def _shadow(theme: Theme, radius: int) -> Surface:
    image = clear((4 * radius, 4 * radius), theme[SHADOW])
    pygame.draw.circle(image, (*theme[SHADOW], 110), image.get_rect().center, radius)
    return pygame.transform.box_blur(image, max(1, radius // 3))


class Ball:
    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._axes = [Vector3(axis).rotate(24, (1, 2, 0)) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
        self._image: Surface | None = None
        self._impact = Vector2()
        self._since_impact = 9.0

    def bump(self, impact: Vector2) -> None:
        """Squash, and wobble back. `impact` is the direction and share of the flattening."""
        self._impact, self._since_impact = impact, 0.0

    def update(self, seconds: float) -> None:
        self._since_impact += seconds
        redraw.moving(self._since_impact < _WOBBLE_SECONDS)

    def roll(self, travel: Vector2, radius: float) -> None:
        """Turn as a ball does that rolls `travel` over the page."""
        if travel.length() > 0.01:
            axle, angle = Vector3(-travel.y, travel.x, 0), degrees(travel.length() / radius)
            self._axes = [axis.rotate(angle, axle) for axis in self._axes]
            self._image = None

    def draw(self, surface: Surface, at: Point, radius: int, height: float) -> None:
        """`height` is above the page in pixels."""
        squash = self._impact * exp(-11 * self._since_impact) * cos(24 * self._since_impact)
        if squash * self._impact < 0:
            squash = squash.rotate(90)
        shadow = _shadow(self._theme, radius)
        place = shadow.get_rect(center=(at[0] + radius * 0.25 + height * 0.3, at[1] + radius * 0.35))
        fade(surface, shadow, place, 1 / (1 + height / (3 * radius)))
        if self._image is None or self._image.width != 2 * radius:
            self._image = self._render(radius)
        image, flat = self._image, squash.length()
        zoom = 1 + min(0.7, height / (7 * radius))
        if flat > 0.02:
            angle = squash.as_polar()[1]
            image = pygame.transform.rotozoom(image, angle, 2)
            image = pygame.transform.smoothscale_by(image, (1 - flat, 1 + flat * 0.7))
            image = pygame.transform.rotozoom(image, -angle, zoom / 2)
        elif zoom > 1.02:
            image = pygame.transform.smoothscale_by(image, zoom)
        surface.blit(image, image.get_rect(center=(at[0], at[1] - height)))

    def _render(self, radius: int) -> Surface:
        fine = radius * FINE
        image = Surface((2 * fine, 2 * fine), pygame.SRCALPHA)
        image.fill(self._theme[BALL])
        across, down, out = (Vector3([axis[n] for axis in self._axes]) for n in range(3))

        def seen(point: Vector3) -> Vector2:
            """Where a point of the sphere appears; on the rim if it is round the back."""
            flat = Vector2(point * across, point * down)
            return (flat if point * out >= 0 else flat.normalize()) * fine + Vector2(fine)

        for start, end in _SEAMS:
            if start * out > 0 or end * out > 0:
                pygame.draw.line(image, (130, 130, 140), seen(start), seen(end), max(2, fine // 16))
        for panel in _PANELS:
            if any(point * out > 0 for point in panel):
                pygame.draw.polygon(image, self._theme[BALL_PANEL], [seen(point) for point in panel])
        image.blit(_shading(radius), special_flags=pygame.BLEND_RGBA_MULT)
        return shrink(image)
