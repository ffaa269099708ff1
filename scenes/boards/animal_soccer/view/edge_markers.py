"""Small markers at the window's edge, for the animals that are out of view."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.animal_soccer.field import OFF
from scenes.boards.animal_soccer.art.team_sprites import Figure, TeamSprites
from scenes.graphics import colours
from scenes.graphics.sprites.animals import animal
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme, theme_cache

_SIZE, _POINT = 28, 7
"""A marker's width, and the length of its point, in layout units."""


class _Marker(NamedTuple):
    figure: Figure
    place: Rect
    animal_at: Vector2


@theme_cache(48)
def _badge(theme: Theme, species: str, team: int, size: int) -> Surface:
    """A head on a plate that is shaped like its team's stands: round for Blue, and square for Red."""
    image = Surface((size, size), pygame.SRCALPHA)
    plate, corner = image.get_rect(), size // 7 if team else size // 2
    for inset, colour in ((0, colours.WHITE), (max(2, size // 9), colours.PLAYERS[team])):
        pygame.draw.rect(image, theme[colour], plate.inflate(-inset, -inset), border_radius=corner)
    whole = animal(theme, species, team, round(size * 1.15))
    image.blit(*placed(whole.subsurface(0, 0, whole.width, whole.height * 0.6), (size / 2, size * 0.44)))
    return image


class EdgeMarkers:
    def __init__(self, team_sprites: TeamSprites) -> None:
        self._team_sprites = team_sprites
        self._geometry = team_sprites.geometry

    def animal_at(self, pointer: Point) -> int:
        """The square of the animal whose marker is under the pointer, or OFF."""
        pointed = (one.animal_at for one in self._markers() if one.place.inflate(6, 6).collidepoint(pointer))
        return next(map(self._geometry.square_at, pointed), OFF)

    def draw(self, surface: Surface) -> None:
        theme, reach = self._team_sprites.theme, (_SIZE / 2 + _POINT) * self._geometry.scale
        for figure, place, animal_at in self._markers():
            point = (animal_at - place.center).normalize() * reach
            corners = [place.center + point.rotate(turn) * (0.6 if turn else 1) for turn in (-42, 0, 42)]
            pygame.draw.polygon(surface, theme[colours.PLAYERS[figure.team]], corners)
            pygame.draw.aalines(surface, colours.WHITE, False, corners)
            surface.blit(_badge(theme, figure.species, figure.team, place.width), place)

    def _markers(self) -> list[_Marker]:
        """Each is level with its animal. One that would cover another stands further in."""
        window, size = self._geometry.bounds, round(_SIZE * self._geometry.scale)
        inside = window.inflate(Vector2(-2 * _POINT * self._geometry.scale))
        markers: list[_Marker] = []
        for at, figure in self._team_sprites.standing():
            if not window.collidepoint(at):
                place = Rect(0, 0, size, size).move_to(center=at).clamp(inside)
                inwards = (place.center - at).normalize() * size / 4
                while place.collidelist([other.place for other in markers]) >= 0:
                    place.move_ip(inwards)
                markers.append(_Marker(figure, place, at))
        return markers
