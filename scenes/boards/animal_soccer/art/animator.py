"""The action on the board: it hands each event of a move to the die, the players or the celebrations."""

from collections.abc import Callable
from functools import partial

from pygame import Surface, Vector2

from game.animal_soccer.events import Flew, Goal, KickOff, Moved, Rolled, Turnover
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer.art.celebrations import Celebrations
from scenes.boards.animal_soccer.art.die import Die
from scenes.boards.animal_soccer.art.players import Players
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker


class Animator:
    """Made anew for each layout. The die comes to rest at the pixel `die_at`."""

    def __init__(
        self, team_sprites: TeamSprites, timeline: Timeline, speaker: Speaker, die_at: Vector2
    ) -> None:
        self._timeline = timeline
        self.die = Die(team_sprites.theme, team_sprites.geometry, timeline, speaker, die_at)
        self.players = Players(team_sprites, timeline, speaker)
        self._celebrations = Celebrations(team_sprites, self.players, timeline, speaker)

    def snap_to(self, state: Position) -> None:
        self.players.snap_to(state)
        if not (state.outcome and self._celebrations.in_net):
            self.players.put_ball(state.ball)
            self._celebrations.in_net = None

    def play(self, after: Position, reveal: Callable[[], None]) -> None:
        """Queue the move that led to `after`. `reveal` is called when its result may be shown in words."""
        timeline, announce, dribbled = self._timeline, self._celebrations.announce, False
        for event in after.events:
            match event:
                case Rolled(team, number):
                    self.die.throw(team, number)
                case Flew(team, flight):
                    dribble = next((one for one in after.events if isinstance(one, Moved)), None)
                    self.players.fly(flight, dribble if (dribbled := bool(flight.dribbler)) else None)
                case Moved() if not dribbled:
                    self.players.move(event)
                case Turnover(team, cause):
                    timeline.then(reveal)
                    announce(cause, team, "whistle" if cause in ("out", "foul-throw") else "steal")
                case Goal():
                    timeline.then(reveal)
                    self._celebrations.goal(event)
                case KickOff(team, cause) if cause != "goal":
                    timeline.then(reveal)
                    announce(cause, team, "whistle", middle=True)
        timeline.then(partial(self.snap_to, after))
        timeline.then(reveal)

    def update(self, seconds: float) -> None:
        self.players.update(seconds)
        self._celebrations.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        self._celebrations.draw_under(surface)

    def draw_players(self, surface: Surface) -> None:
        net = self._celebrations.in_net
        self.players.draw(surface, net.bulge * 0.8 if net else Vector2())

    def draw_over(self, surface: Surface) -> None:
        self.die.draw(surface)
        self._celebrations.draw_over(surface)
