"""The animals on the board: where each stands, how it hops, and how a team cheers."""

from math import pi, sin

import pygame
from msgspec import Struct
from pygame import Rect, Surface, Vector2

from game.animal_soccer.field import OFF, OFFSETS
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.spots import spot
from scenes.graphics.colours import SHADOW, WHITE
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.animals import FEET, animal
from scenes.graphics.surfaces import clear, placed
from scenes.graphics.theme import Theme, theme_cache

HEIGHT = 1.74
"""Of an animal's picture, in squares."""


class Figure(Struct):
    """Its place and its height are in squares."""

    species: str
    team: int
    at: Vector2 | None = None
    height: float = 0.0
    lean: float = 0.0
    cheering: bool = False
    """Whether its arms are up."""
    droop: float = 0.0
    """From 0 to 1."""


@theme_cache(4)
def _shadow(theme: Theme, cell: int) -> Surface:
    image = clear((cell * 1.5, cell), theme[SHADOW])
    pygame.draw.ellipse(image, (*theme[SHADOW], 100), image.get_rect().inflate(-cell * 0.4, -cell * 0.5))
    return pygame.transform.box_blur(image, max(1, cell // 12))


@theme_cache(96)
def toy(theme: Theme, species: str, team: int, size: int, cheering: bool) -> Surface:
    """An animal with a pale edge outside its dark one, so that it shows on any turf."""
    picture, edge = animal(theme, species, team, size, cheering), size / 36
    shape = picture.copy()
    shape.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    image = clear((size + 2 * round(edge),) * 2)
    centre = Vector2(image.get_rect().center)
    image.blits([placed(shape, round(centre + Vector2(edge, 0).rotate(turn))) for turn in range(0, 360, 45)])
    image.blits([placed(picture, centre)] * 3)  # or the white would show through chalk
    return image


class TeamSprites:
    def __init__(self, theme: Theme, level: AnimalLevel, geometry: Geometry) -> None:
        self.theme = theme
        self.geometry = geometry
        self._drawn_sizes: dict[tuple[str, int, bool], int] = {}
        self._may_draw = True
        numbers = range(level.animals)
        self._teams = [[Figure(level.species(team, n), team) for n in numbers] for team in (0, 1)]
        self._undrawn = [(figure, pose) for team in self._teams for figure in team for pose in (True, False)]

    @property
    def _size(self) -> int:
        return round(self.geometry.cell * HEIGHT)

    def figure(self, team: int, number: int) -> Figure:
        return self._teams[team][number]

    def team(self, team: int) -> list[Figure]:
        return self._teams[team]

    def snap_to(self, state: Position) -> None:
        for team, squares in enumerate(state.teams):
            for figure, square in zip(self._teams[team], squares, strict=True):
                figure.at, figure.height, figure.lean = spot(square) if square else None, 0, 0
                figure.cheering, figure.droop = False, 0
        if state.thrower_from:
            thrower = self.figure(state.attacker, state.teams[state.attacker].index(OFF))
            thrower.at = self.touchline(state.ball)

    def touchline(self, ball: int) -> Vector2:
        """Where a thrower waits, just off the field."""
        field = self.geometry.field
        outside = (ball + step for step in OFFSETS[::2] if ball + step not in field.squares | field.posts)
        return spot(ball).lerp(spot(next(outside, ball)), 0.9)

    def hop(self, figure: Figure, start: Vector2, end: Vector2, hops: int, part: float) -> None:
        swing = sin(pi * part * hops) if part < 1 else 0
        figure.at, figure.lean = start.lerp(end, part), 9 * swing
        figure.height = abs(swing) * (0.3 + start.distance_to(end) / hops * 0.14)

    def update(self, seconds: float) -> None:
        self._may_draw = True
        if self._undrawn:  # one a frame, so that a goal does not have to draw them all
            self._picture(*self._undrawn.pop())

    def _picture(self, figure: Figure, cheering: bool = False) -> Surface:
        """The last one is stretched while the camera zooms. Then one a frame is drawn at the new size."""
        kind, size = (figure.species, figure.team, cheering), self._size
        drawn = self._drawn_sizes.setdefault(kind, size)
        if drawn != size and self._may_draw and self.geometry.spacing == self.geometry.cell:
            drawn = self._drawn_sizes[kind] = size
            self._may_draw = False
            redraw.moving()
        image = toy(self.theme, figure.species, figure.team, drawn, cheering)
        return image if drawn == size else pygame.transform.smoothscale_by(image, size / drawn)

    def draw_ghost(self, surface: Surface, team: int, number: int, square: int) -> None:
        image = self._picture(self.figure(team, number)).copy()
        image.set_alpha(150)
        self._stand(surface, image, self.geometry.at(square))

    def standing(self) -> list[tuple[Vector2, Figure]]:
        """Each animal on the board, and its pixel."""
        figures = [figure for team in self._teams for figure in team]
        return [(self.geometry.place(*one.at), one) for one in figures if one.at is not None]

    def outlines(self, geometry: Geometry) -> list[Rect]:
        """What each animal covers, where `geometry` has the field."""
        body = Rect([side * geometry.cell for side in (-0.65, -1.2, 1.3, 1.7)])
        return [body.move(geometry.place(*one.at)) for _, one in self.standing() if one.at is not None]

    def draw(self, surface: Surface, ball: Vector2 | None) -> None:
        cell = self.geometry.cell
        seen = surface.get_clip().inflate(4 * cell, 6 * cell)
        standing = [(at, figure) for at, figure in self.standing() if seen.collidepoint(at)]
        shadow = _shadow(self.theme, cell)
        surface.blits([placed(shadow, at + Vector2(0.14, 0.42) * cell) for at, _ in standing])
        for at, figure in sorted(standing, key=lambda item: item[0].y):
            image, sag = self._picture(figure, figure.cheering), 0.2 * figure.droop
            image = pygame.transform.smoothscale_by(image, (1, 1 - sag)) if sag else image
            peeking = self._peeking(at, ball)
            lean = figure.lean + 26 * peeking
            image = pygame.transform.rotozoom(image, lean, 1) if lean else image
            self._stand(surface, image, at - Vector2(0.42 * peeking, figure.height - sag * 0.6) * cell)

    def _peeking(self, at: Vector2, ball: Vector2 | None) -> float:
        """How far, from 0 to 1, an animal leans out from behind a ball that lies over its face."""
        if ball is None:
            return 0
        from_face = (self.geometry.place(*ball) - at) / self.geometry.spacing + Vector2(0, 1)
        return max(0, 1 - from_face.length() / 0.8)

    def _stand(self, surface: Surface, image: Surface, at: Vector2) -> None:
        surface.blit(*placed(image, at + Vector2(0, self.geometry.cell * 0.34 - self._size * (FEET - 0.5))))
