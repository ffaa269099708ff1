"""The ball's flights and the animals' hops. Places and heights are in squares."""

from functools import partial
from itertools import pairwise
from math import pi, sin

from pygame import Surface, Vector2

from game.animal_soccer.events import Moved
from game.animal_soccer.flights import Flight
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.spots import route, spot
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker

_BALL_RADIUS = 0.38


class Players:
    def __init__(self, team_sprites: TeamSprites, timeline: Timeline, speaker: Speaker) -> None:
        self._team_sprites = team_sprites
        self._geometry = team_sprites.geometry
        self._timeline = timeline
        self._speaker = speaker
        self._ball = Ball(team_sprites.theme)
        self.ball_at: Vector2 | None = None
        self._height = 0.0

    def put_ball(self, square: int) -> None:
        self.ball_at, self._height = spot(square) if square else None, 0

    def snap_to(self, state: Position) -> None:
        self._team_sprites.snap_to(state)

    def fly(self, flight: Flight, dribble: Moved | None) -> None:
        timeline, squares = self._timeline, len(flight.path) - 1
        for leg, (start, end) in enumerate(pairwise(route(self._geometry.field, flight))):
            timeline.cue(partial(self._speaker.play, "post" if leg and flight.rebound else "kick", leg))
            timeline.cue(partial(self._ball.bump, self._geometry.along(*end - start).normalize() * 0.25))
            seconds = 0.2 * squares if dribble else 0.16 + 0.05 * start.distance_to(end)
            timeline.play(seconds, partial(self._travel, start, end, dribble, squares))
        timeline.cue(partial(self._ball.bump, Vector2(0, 0.2)))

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

    def draw(self, surface: Surface, bulge: Vector2) -> None:
        """`bulge` is how many pixels a net has carried the ball."""
        self._team_sprites.draw(surface)
        if self.ball_at is not None:
            at, cell = self._geometry.place(*self.ball_at) + bulge, self._geometry.cell
            self._ball.draw(surface, at, max(3, round(cell * _BALL_RADIUS)), self._height * cell)

    def _travel(self, start: Vector2, end: Vector2, dribble: Moved | None, squares: int, part: float) -> None:
        to = start.lerp(end, part if dribble else part * (1.35 - 0.35 * part))
        travel = self._geometry.along(*to - (self.ball_at or to))
        self._ball.roll(travel * 0.6, self._geometry.cell * _BALL_RADIUS)
        # One long hop and a short one, unless it is at an animal's feet.
        arc = sin(pi * part / 0.7) if part < 0.7 else 0.2 * sin(pi * (part - 0.7) / 0.3)
        self.ball_at, self._height = to, 0 if dribble else max(0, arc) * start.distance_to(end) * 0.1
        if dribble:
            figure = self._team_sprites.figure(dribble.team, dribble.number)
            self._team_sprites.hop(figure, spot(dribble.start), spot(dribble.end), squares, part)
