"""The action on the board: it hands each event of a move to the die, the players or the celebrations."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface, Vector2

from game.animal_soccer import odds
from game.animal_soccer.events import Flew, Goal, KickOff, Moved, Rolled, Turnover
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer.art.celebrations import Celebrations
from scenes.boards.animal_soccer.art.die import Die
from scenes.boards.animal_soccer.art.interval import Interval
from scenes.boards.animal_soccer.art.players import Players
from scenes.boards.animal_soccer.art.replay import Replay
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker


class Animator:
    """Made anew for each layout. The die lies at the pixel `die_at`. If `plain`, it has no replay or card."""

    def __init__(
        self, team_sprites: TeamSprites, timeline: Timeline, speaker: Speaker, die_at: Vector2, plain: bool
    ) -> None:
        theme, geometry = team_sprites.theme, team_sprites.geometry
        self._timeline = timeline
        self._speaker = speaker
        self._plain = plain
        self.players = Players(team_sprites, timeline, speaker)
        self.die = Die(theme, geometry, timeline, speaker, die_at, self.players.pieces)
        self._celebrations = Celebrations(team_sprites, self.players, timeline, speaker)
        self.replay = Replay(theme, geometry, self.players, timeline)
        self.interval = Interval(team_sprites, timeline)
        self.showing: tuple[Position, Position] | None = None
        """The positions before and after the move that is being shown."""

    def snap_to(self, state: Position) -> None:
        self.players.snap_to(state)
        if not (state.outcome and self._celebrations.in_net):
            self.players.put_ball(state.ball)
            self._celebrations.in_net = None

    def rewind_to(self, state: Position) -> None:
        """Show a position at once, with no word, confetti or number on the die from a later one."""
        self._celebrations.clear()
        self.snap_to(state)
        self.die.rest(state.roll or 8)

    def play(self, states: Sequence[Position], reveal: Callable[[], None], by_hand: bool = False) -> None:
        """Queue the last move of `states`. `reveal` is called when its result may be shown in words."""
        timeline, announce, dribbled = self._timeline, self._celebrations.announce, False
        before, after = states[-2:]
        timeline.then(partial(self._show, before, after))
        for event in after.events:
            match event:
                case Rolled(_, number):
                    self.die.throw(number, by_hand, bool(odds.count(odds.faces(before), odds.Prospect.GOAL)))
                case Flew(_, flight):
                    dribbled = bool(flight.dribbler)
                    self.players.fly(after)
                case Moved() if not dribbled:
                    self.players.move(event)
                case Turnover(team, cause):
                    timeline.then(reveal)
                    announce(cause, team, "whistle" if cause in ("out", "foul-throw") else "steal")
                case Goal():
                    timeline.then(reveal)
                    self._score(event, states)
                case KickOff(_, cause) if cause != "goal" and not self._plain:
                    timeline.then(reveal)
                    timeline.cue(partial(self._speaker.play, "whistle"))
                    timeline.wait(0.6)
                    timeline.then(partial(self.snap_to, after))
                    timeline.then(partial(self._show, after, after))
                    self.interval.play(cause, states)
                case KickOff(team, cause) if cause != "goal":
                    timeline.then(reveal)
                    announce(cause, team, "whistle", middle=True)
        timeline.then(partial(self.snap_to, after))
        timeline.then(reveal)

    def update(self, seconds: float) -> None:
        self.die.update(seconds)
        self.players.update(seconds)
        self._celebrations.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        self.players.draw_under(surface)
        self._celebrations.draw_under(surface)

    def draw_ball(self, surface: Surface) -> None:
        net = self._celebrations.in_net
        self.players.draw_ball(surface, net.bulge * 0.8 if net else Vector2())

    def draw_over(self, surface: Surface) -> None:
        self.replay.draw(surface)
        self.die.draw(surface)
        self._celebrations.draw_over(surface)
        self.interval.draw(surface)

    def _show(self, before: Position, after: Position) -> None:
        self.showing = before, after

    def _score(self, goal: Goal, states: Sequence[Position]) -> None:
        self._celebrations.goal(goal)
        if not self._plain:
            self._timeline.then(self._celebrations.clear)
            self.replay.play(states, self._show, partial(self._celebrations.strike_net, goal))
