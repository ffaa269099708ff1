"""The nets, and the words and confetti that greet a goal, a turnover or a kick-off."""

from functools import partial
from math import pi, sin

from pygame import Surface, Vector2

from game.animal_soccer.events import Goal
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art.goal_net import GoalNet
from scenes.boards.animal_soccer.art.players import Players
from scenes.boards.animal_soccer.art.team_sprites import Figure, TeamSprites
from scenes.boards.animal_soccer.spots import spot
from scenes.graphics import colours
from scenes.graphics.clearings import clearing
from scenes.graphics.sprites.flourishes import Flourishes, label
from scenes.graphics.sprites.net import Net
from scenes.graphics.surfaces import clipped
from scenes.graphics.timeline import Timeline, smooth
from scenes.sound.speaker import Speaker

_SECONDS, _RUNNING = 2.0, 0.45
"""How long a goal is celebrated, and the part of that in which the scorers run together."""


class Celebrations:
    def __init__(
        self, team_sprites: TeamSprites, players: Players, timeline: Timeline, speaker: Speaker
    ) -> None:
        self._theme = team_sprites.theme
        self._geometry = team_sprites.geometry
        self._team_sprites = team_sprites
        self._players = players
        self._timeline = timeline
        self._speaker = speaker
        self._nets = [GoalNet(self._theme, self._geometry, attacker) for attacker in (0, 1)]
        self._flourishes = Flourishes(self._theme)
        self.in_net: Net | None = None

    def announce(self, cause: str, team: int, sound: str, middle: bool = False) -> None:
        def show() -> None:
            geometry = self._geometry
            pixels = round((64 if middle else 34) * geometry.scale)
            image = label(self._theme, str(messages.BANNERS[cause]), pixels, colours.PLAYERS[team])
            above = self._ball_pixel() - (0, geometry.cell + image.height * 0.6)
            self._speaker.play(sound)
            wish = geometry.bounds.center if middle else above
            place = clearing(image.size, geometry.bounds, self._players.pieces(), wish)
            self._flourishes.pop_up(image, place.center, geometry.bounds, 1.3)

        self._timeline.cue(show)
        self._timeline.wait(1.2 if middle else 0.8)

    def goal(self, goal: Goal) -> None:
        runs: list[tuple[Figure, Vector2, Vector2]] = []
        self._timeline.then(partial(self.strike_net, goal))
        self._timeline.cue(lambda: runs.extend(self._huddle(goal.scorer)))
        self._timeline.cue(partial(self._cheer, goal))
        self._timeline.play(_SECONDS, partial(self._rejoice, goal.scorer, runs))

    def strike_net(self, goal: Goal) -> None:
        if goal.cause != "on-the-line":
            self.in_net = self._nets[goal.scorer]
            self.in_net.strike(self._ball_pixel())

    def clear(self) -> None:
        self._flourishes.clear()
        for net in self._nets:
            net.settle()
        self.in_net = None

    def update(self, seconds: float) -> None:
        self._flourishes.update(seconds)
        for net in self._nets:
            net.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        """The words too, since an animal may run across their clearing."""
        for net in self._nets:
            net.draw(surface)
        self._flourishes.draw_label(surface)

    def draw_over(self, surface: Surface) -> None:
        with clipped(surface, self._geometry.bounds):
            self._flourishes.draw_particles(surface)

    def _ball_pixel(self) -> Vector2:
        ball = self._players.ball_at
        return self._geometry.origin if ball is None else self._geometry.place(*ball)

    def _cheer(self, goal: Goal) -> None:
        geometry, own = self._geometry, goal.cause == "own-goal"
        inwards, size = -geometry.forwards(goal.scorer).normalize(), Vector2(380 if own else 280, 120)
        place = clearing(
            size * geometry.scale, geometry.bounds, self._players.pieces(), geometry.bounds.midtop
        )
        self._speaker.play("goal")
        self._flourishes.goal(goal.scorer, own, self._ball_pixel(), inwards, place, geometry.scale)

    def _huddle(self, team: int) -> list[tuple[Figure, Vector2, Vector2]]:
        """Each scorer, where it stands, and its place in a ring with the one that is nearest the ball."""
        ball = self._players.ball_at or Vector2()
        standing = [(one, one.at) for one in self._team_sprites.team(team) if one.at is not None]
        standing.sort(key=lambda item: item[1].distance_to(ball))
        if self._theme.reduced_motion:
            return [(figure, at, at) for figure, at in standing]
        hero, runs = standing[0][1], []
        taken = [ball, *(one.at for one in self._team_sprites.team(1 - team) if one.at is not None)]
        places = [spot(square) for square in self._geometry.field.squares]
        places.sort(key=hero.distance_to)
        for figure, at in standing:
            free = (place for place in places if all(place.distance_to(other) > 1.2 for other in taken))
            taken.append(hero if at is hero else next(free, at))
            runs.append((figure, at, taken[-1]))
        return runs

    def _rejoice(self, team: int, runs: list[tuple[Figure, Vector2, Vector2]], part: float) -> None:
        jump = 0 if self._theme.reduced_motion else 0.6
        for number, (figure, start, end) in enumerate(runs):
            figure.cheering = True
            if start != end:
                self._team_sprites.hop(figure, start, end, 4, min(1, part / _RUNNING))
            if start == end or part >= _RUNNING:
                figure.height = jump * abs(sin((part - _RUNNING) / (1 - _RUNNING) * pi * (3 + number % 2)))
        for number, figure in enumerate(self._team_sprites.team(1 - team)):
            figure.droop = smooth(min(1, part * 4))
            figure.lean = figure.droop * (14 if number % 2 else -14)
