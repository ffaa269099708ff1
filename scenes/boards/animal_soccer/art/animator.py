"""The action on the board: the die, the ball's flight, the animals' hops, and goals."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import pi, sin
from random import Random

from pygame import Surface, Vector2

from game.animal_soccer.events import Flew, Goal, KickOff, Moved, Rolled, Turnover
from game.animal_soccer.flights import Flight
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art.background import net_of
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.graphics import colours
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.sprites.die import die_sprites
from scenes.graphics.sprites.flourishes import Flourishes, label
from scenes.graphics.sprites.net import Net
from scenes.graphics.sprites.throw import Pose, Throw, at_rest
from scenes.graphics.surfaces import Sprite
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker


class Animator:
    """Made anew for each layout. The die comes to rest at the pixel `die_at`."""

    def __init__(
        self, team_sprites: TeamSprites, timeline: Timeline, speaker: Speaker, die_at: Vector2
    ) -> None:
        self._theme = theme = team_sprites.theme
        self._geometry = geometry = team_sprites.geometry
        self._team_sprites = team_sprites
        self._timeline = timeline
        self._speaker = speaker
        self._die_at = die_at
        self._nets = [net_of(theme, geometry, attacker) for attacker in (0, 1)]
        self._flourishes = Flourishes(theme)
        self._random = Random()
        self._ball = Ball(theme)
        self._radius = max(3, round(geometry.cell * 0.38))
        self.ball_at: Vector2 | None = None
        self._height = 0.0
        self._in_net: Net | None = None
        self._die_radius = min(50 * geometry.scale, 2.4 * geometry.cell)
        self.die: Pose | None = None
        self._die_sprites: list[Sprite] | None = None

    def snap_to(self, state: Position) -> None:
        self._team_sprites.snap_to(state)
        if not (state.outcome and self._in_net):
            self.ball_at = self._geometry.at(state.ball) if state.ball else None
            self._height, self._in_net = 0, None

    def rest_die(self, number: int) -> None:
        self._put_die(at_rest(number, 8))

    def play(self, after: Position, reveal: Callable[[], None]) -> None:
        """Queue the move that led to `after`. `reveal` is called when its result may be shown in words."""
        timeline, dribbled = self._timeline, False
        for event in after.events:
            match event:
                case Rolled(team, number):
                    self._throw(team, number)
                case Flew(team, flight):
                    dribble = next((one for one in after.events if isinstance(one, Moved)), None)
                    self._fly(flight, dribble if (dribbled := bool(flight.dribbler)) else None)
                case Moved() if not dribbled:
                    self._move(event)
                case Turnover(team, cause):
                    timeline.then(reveal)
                    self._announce(cause, team, "whistle" if cause in ("out", "foul-throw") else "steal")
                case Goal():
                    timeline.then(reveal)
                    timeline.cue(partial(self._celebrate, event))
                    timeline.wait(2.1)
                case KickOff(team, cause) if cause != "goal":
                    timeline.then(reveal)
                    self._announce(cause, team, "whistle", middle=True)
        timeline.then(partial(self.snap_to, after))
        timeline.then(reveal)

    def update(self, seconds: float) -> None:
        self._ball.update(seconds)
        self._team_sprites.update(seconds)
        self._flourishes.update(seconds)
        for net in self._nets:
            net.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        for net in self._nets:
            net.draw(surface)

    def draw_players(self, surface: Surface) -> None:
        self._team_sprites.draw(surface)
        if self.ball_at is not None:
            at = self.ball_at + self._in_net.bulge * 0.8 if self._in_net else self.ball_at
            self._ball.draw(surface, at, self._radius, self._height)

    def draw_over(self, surface: Surface) -> None:
        if self.die:
            if not self._die_sprites:
                self._die_sprites = die_sprites(self._theme, self.die, self._die_at, self._die_radius)
            surface.blits(self._die_sprites)
        self._flourishes.draw(surface)

    def _put_die(self, pose: Pose) -> None:
        self.die, self._die_sprites = pose, None

    def _throw(self, team: int, number: int) -> None:
        """The die comes over the board from the thrower's half."""
        geometry, uniform = self._geometry, self._random.uniform
        hand = geometry.origin - geometry.forwards(team) * uniform(0, 6)
        hand += Vector2(uniform(-1, 3), uniform(-5, -1)) * geometry.cell
        throw = Throw(number, (hand - self._die_at) / self._die_radius, self._random)

        def tumble(start: float, end: float, part: float) -> None:
            self._put_die(throw.pose(start + (end - start) * part))

        for impact, (start, end) in enumerate(pairwise((0, *throw.impacts, throw.seconds))):
            if impact:
                self._timeline.cue(partial(self._speaker.play, "clatter", impact - 1))
            self._timeline.play(end - start, partial(tumble, start, end))

    def _fly(self, flight: Flight, dribble: Moved | None) -> None:
        timeline, geometry, squares = self._timeline, self._geometry, len(flight.path) - 1
        for leg, (start, end) in enumerate(pairwise(geometry.trace(flight))):
            timeline.cue(partial(self._speaker.play, "post" if leg and flight.rebound else "kick", leg))
            timeline.cue(partial(self._ball.bump, (end - start).normalize() * 0.25))
            seconds = 0.2 * squares if dribble else 0.16 + 0.05 * start.distance_to(end) / geometry.cell
            timeline.play(seconds, partial(self._travel, start, end, dribble, squares))
        timeline.cue(partial(self._ball.bump, Vector2(0, 0.2)))

    def _travel(self, start: Vector2, end: Vector2, dribble: Moved | None, squares: int, part: float) -> None:
        to = start.lerp(end, part if dribble else part * (1.35 - 0.35 * part))
        self._ball.roll((to - (self.ball_at or to)) * 0.6, self._radius)
        # One long hop and a short one, unless it is at an animal's feet.
        arc = sin(pi * part / 0.7) if part < 0.7 else 0.2 * sin(pi * (part - 0.7) / 0.3)
        self.ball_at, self._height = to, 0 if dribble else max(0, arc) * start.distance_to(end) * 0.1
        if dribble:
            at, figure = self._geometry.at, self._team_sprites.figure(dribble.team, dribble.number)
            self._team_sprites.hop(figure, at(dribble.start), at(dribble.end), squares, part)

    def _move(self, move: Moved) -> None:
        figure, at = self._team_sprites.figure(move.team, move.number), self._geometry.at
        # An animal that is off the field is a thrower, or else is set down from above.
        above = at(move.end) - (0, self._geometry.cell)
        off = self._team_sprites.touchline(move.throw_square) if move.throw_square else above
        start, end = (at(square) if square else off for square in (move.start, move.end))
        far = start.distance_to(end) > self._geometry.cell * 1.5
        seconds = 0.45 if far else 0.12 if move.start else 0.07
        self._timeline.play(seconds, partial(self._team_sprites.hop, figure, start, end, 1))
        self._timeline.cue(partial(self._speaker.play, "hop", move.end % 3))

    def _announce(self, cause: str, team: int, sound: str, middle: bool = False) -> None:
        def show() -> None:
            geometry = self._geometry
            pixels = round((64 if middle else 34) * geometry.scale)
            image = label(self._theme, str(messages.BANNERS[cause]), pixels, colours.PLAYERS[team])
            above = (self.ball_at or geometry.origin) - (0, geometry.cell + image.height * 0.6)
            self._speaker.play(sound)
            self._flourishes.pop_up(image, geometry.origin if middle else above, geometry.bounds, 1.3)

        self._timeline.cue(show)
        self._timeline.wait(1.2 if middle else 0.8)

    def _celebrate(self, goal: Goal) -> None:
        geometry, ball = self._geometry, self.ball_at or self._geometry.origin
        if goal.cause != "on-the-line":
            self._in_net = self._nets[goal.scorer]
            self._in_net.strike(ball)
        self._speaker.play("goal")
        self._team_sprites.cheer(goal.scorer, 2.1)
        inwards = -geometry.forwards(goal.scorer).normalize()
        own = goal.cause == "own-goal"
        self._flourishes.goal(goal.scorer, own, ball, inwards, geometry.bounds, geometry.scale)
