"""The eight-sided die, lit and seen in perspective from above."""

from math import cos, radians, sin

import pygame
from pygame import Rect, Vector2, Vector3

from scenes.graphics import colours
from scenes.graphics.sprites.throw import FACES, Pose
from scenes.graphics.surfaces import Sprite, clear, placed
from scenes.graphics.theme import Theme

_LIGHT = Vector3(-0.36, -0.32, 1).normalize()
_EYE = Vector3(0, 1.6, 16)
"""In radii from the spot under the die."""

Stroke = list[tuple[float, float]]


def _arc(x: float, y: float, across: float, down: float, start: int, end: int) -> Stroke:
    """Part of an ellipse; angles run clockwise from the right."""
    angles = (radians(start + (end - start) * step / 12) for step in range(13))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


_NUMERALS: dict[int, list[Stroke]] = {
    1: [[(-0.4, -0.6), (0.1, -1), (0.1, 1)], [(-0.4, 1), (0.6, 1)]],
    2: [[*_arc(0, -0.45, 0.55, 0.55, 190, 395), (-0.6, 1), (0.62, 1)]],
    3: [_arc(0, -0.53, 0.52, 0.47, 200, 450) + _arc(0, 0.46, 0.6, 0.54, 270, 520)],
    4: [[(0.32, 1), (0.32, -1), (-0.68, 0.45), (0.7, 0.45)]],
    5: [[(0.52, -1), (-0.42, -1), *_arc(0, 0.36, 0.62, 0.64, 222, 510)]],
    6: [_arc(0.3, 0.3, 0.9, 1.3, 275, 180) + _arc(0, 0.4, 0.6, 0.6, 180, -180), [(-0.5, 1.42), (0.5, 1.42)]],
    7: [[(-0.6, -1), (0.62, -1), (-0.16, 1)]],
    8: [_arc(0, -0.54, 0.48, 0.46, 90, 450), _arc(0, 0.46, 0.6, 0.54, -90, 270)],
}
"""Strokes in a box from -1 to 1 high. They are drawn on the faces in space, so they lean as the faces do."""


def die_sprites(theme: Theme, pose: Pose, origin: Vector2, radius: float) -> list[Sprite]:
    """The shadow and the die, whose place in the `pose` counts from the pixel `origin`."""
    spot = origin + pose.at * radius
    return [_shadow(theme, pose, spot, radius), _body(theme, pose, spot, radius)]


def _shadow(theme: Theme, pose: Pose, spot: Vector2, radius: float) -> Sprite:
    """Drawn small and then enlarged, which softens it."""
    small, centre = 11, pose.centre
    image = clear((3.6 * small, 3.6 * small), theme[colours.SHADOW])
    colour, slope = (*theme[colours.SHADOW], round(120 / (1 + pose.hop / 4))), _LIGHT.xy / _LIGHT.z
    for number in FACES:
        corners = [(corner.xy - slope * corner.z + Vector2(1.8)) * small for corner in pose.corners(number)]
        pygame.draw.polygon(image, colour, corners)
    image = pygame.transform.smoothscale_by(pygame.transform.box_blur(image, 1), radius / small)
    return placed(image, spot - slope * centre.z * radius)


def _body(theme: Theme, pose: Pose, spot: Vector2, radius: float) -> Sprite:
    eye = _EYE - Vector3(0, 0, pose.centre.z)
    zoom = 2 * radius * _EYE.z
    half = round(zoom / eye.z * 0.56) * 2

    def project(point: Vector3) -> Vector2:
        return (point.xy - eye.xy * point.z / eye.z) * zoom / (eye.z - point.z) + Vector2(half)

    image, weight = clear((2 * half, 2 * half), theme[colours.DIE_SHADE]), max(2, round(half / 30))
    for number in FACES:
        corners = pose.corners(number)
        middle = (corners[0] + corners[1] + corners[2]) / 3
        normal = middle.normalize()
        if normal * (eye - middle) <= 0:
            continue
        light = 0.12 + 0.88 * max(0, normal * _LIGHT) ** 1.2
        paint = theme.blend(colours.DIE_SHADE, colours.DIE, light)
        pygame.draw.polygon(image, theme.blend(paint, colours.DIE_INK, 0.5), list(map(project, corners)))
        for inset, tint in ((0.95, theme.blend(paint, colours.WHITE, 0.1 + 0.5 * light)), (0.88, paint)):
            pygame.draw.polygon(image, tint, [project(middle.lerp(corner, inset)) for corner in corners])
        down = (middle - corners[0]).normalize() * 0.25
        right = down.cross(normal)
        facing = normal * (eye - middle).normalize()
        colour = theme.blend(colours.DIE_INK, paint, 0.35 * (1 - light))
        for stroke in _NUMERALS[number]:
            points = [project(middle + right * x + down * y) for x, y in stroke]
            width = max(1, round(weight * (0.6 + 1.7 * facing)))
            pygame.draw.lines(image, colour, False, points, width)
            for point in points:
                pygame.draw.circle(image, colour, point, width / 2)
    place = Rect(0, 0, half, half).move_to(center=spot - (0, pose.centre.z * radius * 0.3))
    return Sprite(pygame.transform.smoothscale(image, place.size), place)
