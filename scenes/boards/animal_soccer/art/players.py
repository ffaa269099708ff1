"""The ball's flights and the animals' hops. Places and heights are in squares."""

from functools import partial
from itertools import chain, pairwise
from math import inf, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.animal_soccer.events import Flew, Moved
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer.art.beacon import ring, spotlight
from scenes.boards.animal_soccer.art.team_sprites import Figure, TeamSprites
from scenes.boards.animal_soccer.spots import route, spot
from scenes.graphics import colours
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.surfaces import clear, placed
from scenes.graphics.theme import Theme, theme_cache
from scenes.graphics.timeline import Timeline, smooth
from scenes.sound.speaker import Speaker

_BALL_RADIUS = 0.44
_LOFT, _LEAP, _REACH = 2.8, 0.75, 1.9
"""How high a lofted ball flies, how high an animal jumps for it, and from how far."""


@theme_cache(4)
def _high_shadow(theme: Theme, cell: int) -> Surface:
    """Darker than the ball's own, which fades as it rises."""
    image = clear((cell, cell), theme[colours.SHADOW])
    oval = image.get_rect().inflate(-cell * 0.2, -cell * 0.5)
    pygame.draw.ellipse(image, (*theme[colours.SHADOW], 150), oval)
    return pygame.transform.box_blur(image, max(1, cell // 16))


class Players:
    def __init__(self, team_sprites: TeamSprites, timeline: Timeline, speaker: Speaker) -> None:
        self._team_sprites = team_sprites
        self._geometry = team_sprites.geometry
        self._timeline = timeline
        self._speaker = speaker
        self._ball = Ball(team_sprites.theme)
        self.ball_at: Vector2 | None = None
        self._height = 0.0
        self._lofted = False

    @property
    def figures(self) -> list[Figure]:
        return self._team_sprites.team(0) + self._team_sprites.team(1)

    def pieces(self) -> list[Rect]:
        """Where the animals are on the screen, and last the ball with the squares around it."""
        place, cell = self._geometry.place, self._geometry.cell
        rects = self._team_sprites.outlines(self._geometry)
        if self.ball_at is not None:
            rects.append(Rect(place(*self.ball_at) - Vector2(2 * cell), Vector2(4 * cell)))
        return rects

    def put_ball(self, square: int) -> None:
        self.ball_at, self._height = spot(square) if square else None, 0

    def snap_to(self, state: Position) -> None:
        self._team_sprites.snap_to(state)

    def fly(self, after: Position, slowness: float = 1, longest: float = inf) -> None:
        """Queue the flight that led to `after`. It is slowed down no further than to `longest` seconds."""
        timeline = self._timeline
        flight = next(event.flight for event in after.events if isinstance(event, Flew))
        dribble = next((one for one in after.events if isinstance(one, Moved) and flight.dribbler), None)
        legs, squares = list(pairwise(route(self._geometry.field, flight))), len(flight.path) - 1
        for leg, (start, end) in enumerate(legs):
            timeline.cue(partial(self._speaker.play, "post" if leg and flight.rebound else "kick", leg))
            timeline.cue(partial(self._ball.bump, self._geometry.along(*end - start).normalize() * 0.25))
            seconds = 0.2 * squares if dribble else 0.16 + 0.05 * start.distance_to(end)
            show = partial(self._travel, start, end, dribble, squares)
            if flight.lofted:
                timeline.cue(partial(self._speaker.play, "lift"))
                seconds, show = seconds + 0.55, partial(self._soar, start, end)
            timeline.play(min(seconds * slowness, max(seconds, longest / len(legs))), show)
        timeline.cue(partial(self._ball.bump, Vector2(0, 0.2)))

    def run_to(self, state: Position, seconds: float) -> None:
        """Queue everybody's run, all at once, to where they stand in `state`."""
        runs: list[tuple[Figure, Vector2, Vector2]] = []

        def set_off() -> None:
            for figure, square in zip(self.figures, chain(*state.teams), strict=True):
                if square and figure.at is not None and figure.at != spot(square):
                    runs.append((figure, figure.at, spot(square)))

        def run(part: float) -> None:
            for figure, start, end in runs:
                self._team_sprites.hop(figure, start, end, 2, part)

        self._timeline.then(set_off)
        self._timeline.play(seconds, run)
        self._timeline.then(partial(self.snap_to, state))

    def move(self, move: Moved) -> None:
        figure = self._team_sprites.figure(move.team, move.number)
        # An animal that is off the field is a thrower, or else is set down where it is to stand.
        off = self._team_sprites.touchline(move.throw_square) if move.throw_square else spot(move.end)
        start, end = (spot(square) if square else off for square in (move.start, move.end))
        seconds = 0.45 if start.distance_to(end) > 1.5 else 0.12 if move.start else 0.07
        self._timeline.play(seconds, partial(self._team_sprites.hop, figure, start, end, 1))
        self._timeline.cue(partial(self._speaker.play, "hop", move.end % 3))

    def update(self, seconds: float) -> None:
        self._ball.update(seconds)
        self._team_sprites.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        """The light on the ball's square, or the shadow of a ball that is far above it."""
        if self.ball_at is not None:
            theme, cell, at = (
                self._team_sprites.theme,
                self._geometry.cell,
                self._geometry.place(*self.ball_at),
            )
            if self._lofted:
                surface.blit(*placed(_high_shadow(theme, cell), at + Vector2(0, cell * 0.15)))
            else:
                surface.blit(*placed(spotlight(theme, cell), at))

    def draw_ball(self, surface: Surface, bulge: Vector2) -> None:
        """`bulge` is how many pixels a net has carried it."""
        if self.ball_at is not None:
            at, cell = self._geometry.place(*self.ball_at) + bulge, self._geometry.cell
            radius = max(3, round(cell * _BALL_RADIUS))
            if not self._height:
                surface.blit(*placed(ring(self._team_sprites.theme, radius), at))
            self._ball.draw(surface, at, radius, self._height * cell)

    def _roll_to(self, to: Vector2, height: float) -> None:
        travel = self._geometry.along(*to - (self.ball_at or to))
        self._ball.roll(travel * 0.6, self._geometry.cell * _BALL_RADIUS)
        self.ball_at, self._height = to, height

    def _soar(self, start: Vector2, end: Vector2, part: float) -> None:
        """Whoever is under the ball reaches for it."""
        below, self._lofted = start.lerp(end, part), part < 1
        self._roll_to(below, _LOFT * 4 * part * (1 - part))
        leap = 0 if self._team_sprites.theme.reduced_motion else _LEAP * min(1, self._height)
        for figure in self.figures:
            if figure.at is not None and (figure.at - start) * (end - start) > 0:
                near = smooth(max(0, 1 - figure.at.distance_to(below) / _REACH))
                figure.height, figure.cheering = leap * near**0.5, self._lofted and near > 0

    def _travel(self, start: Vector2, end: Vector2, dribble: Moved | None, squares: int, part: float) -> None:
        to = start.lerp(end, part if dribble else part * (1.35 - 0.35 * part))
        # One long hop and a short one, unless it is at an animal's feet.
        arc = sin(pi * part / 0.7) if part < 0.7 else 0.2 * sin(pi * (part - 0.7) / 0.3)
        self._roll_to(to, 0 if dribble else max(0, arc) * start.distance_to(end) * 0.1)
        if dribble:
            figure = self._team_sprites.figure(dribble.team, dribble.number)
            self._team_sprites.hop(figure, spot(dribble.start), spot(dribble.end), squares, part)
