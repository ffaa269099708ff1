"""The nets, and the words and confetti that greet a goal, a turnover or a kick-off."""

from functools import partial

from pygame import Surface, Vector2

from game.animal_soccer.events import Goal
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art.background import net_of
from scenes.boards.animal_soccer.art.players import Players
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.graphics import colours
from scenes.graphics.sprites.flourishes import Flourishes, label
from scenes.graphics.sprites.net import Net
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker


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
        self._nets = [net_of(self._theme, self._geometry, attacker) for attacker in (0, 1)]
        self._flourishes = Flourishes(self._theme)
        self.in_net: Net | None = None

    def announce(self, cause: str, team: int, sound: str, middle: bool = False) -> None:
        def show() -> None:
            geometry = self._geometry
            pixels = round((64 if middle else 34) * geometry.scale)
            image = label(self._theme, str(messages.BANNERS[cause]), pixels, colours.PLAYERS[team])
            above = self._ball_pixel() - (0, geometry.cell + image.height * 0.6)
            self._speaker.play(sound)
            self._flourishes.pop_up(image, geometry.origin if middle else above, geometry.bounds, 1.3)

        self._timeline.cue(show)
        self._timeline.wait(1.2 if middle else 0.8)

    def goal(self, goal: Goal) -> None:
        self._timeline.cue(partial(self._celebrate, goal))
        self._timeline.wait(2.1)

    def update(self, seconds: float) -> None:
        self._flourishes.update(seconds)
        for net in self._nets:
            net.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        for net in self._nets:
            net.draw(surface)

    def draw_over(self, surface: Surface) -> None:
        self._flourishes.draw(surface)

    def _ball_pixel(self) -> Vector2:
        ball = self._players.ball_at
        return self._geometry.origin if ball is None else self._geometry.place(*ball)

    def _celebrate(self, goal: Goal) -> None:
        geometry, ball = self._geometry, self._ball_pixel()
        if goal.cause != "on-the-line":
            self.in_net = self._nets[goal.scorer]
            self.in_net.strike(ball)
        self._speaker.play("goal")
        self._team_sprites.cheer(goal.scorer, 2.1)
        inwards = -geometry.forwards(goal.scorer).normalize()
        own = goal.cause == "own-goal"
        self._flourishes.goal(goal.scorer, own, ball, inwards, geometry.bounds, geometry.scale)
