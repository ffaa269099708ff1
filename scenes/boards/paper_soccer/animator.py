"""The action on the pitch: the pencil drawing, the ball following it, the eraser, the goals."""

from collections.abc import Sequence
from functools import partial
from math import pi, sin

from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.paper_soccer import events
from scenes.boards.paper_soccer.background import net_of
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.paper_soccer.sheet import Line, Sheet
from scenes.graphics import colours
from scenes.graphics.clearings import clearing
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.sprites.flourishes import Flourishes, label
from scenes.graphics.sprites.net import Net
from scenes.graphics.sprites.stationery import draw_eraser, draw_pencil
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.graphics.timeline import Timeline, smooth
from scenes.sound.speaker import Speaker


class Animator:
    """Made anew for each layout, so everything in here is in pixels."""

    def __init__(
        self, theme: Theme, geometry: Geometry, sheet: Sheet, timeline: Timeline, speaker: Speaker, ball: int
    ) -> None:
        self._theme = theme
        self._geometry = geometry
        self._sheet = sheet
        self._timeline = timeline
        self._speaker = speaker
        self._nets = [net_of(theme, geometry, attacker) for attacker in (0, 1)]
        self._flourishes = Flourishes(theme)
        self._ball = Ball(theme)
        self.ball_at = geometry.at(ball)
        self._height = 0.0
        self._in_net: Net | None = None
        self._unfinished: tuple[Sprite, Vector2, Vector2] | None = None
        """A stroke, and the two points between which it is on the paper."""
        self._pencil = (Vector2(), colours.GRAPHITE)
        self._pencil_lifted = 1.0
        self._eraser: Vector2 | None = None

    def play(self, move: Sequence[events.Event], chain: int) -> None:
        """Queue one move. `chain` counts the bounces in a row that it ends."""
        timeline, ball = self._timeline, Vector2()
        for event in move:
            match event:
                case events.Step() | events.Penalty():
                    self._draw_line(event, chain)
                    ball = self._geometry.at(event.end)
                case events.Goal(scorer, own):
                    timeline.cue(partial(self._celebrate, scorer, own))
                    timeline.wait(1.2)
                case events.Blocked():
                    self._announce(tr("Blocked!"), colours.WARNING, 0.9)
                case events.PenaltyDue(player, cause):
                    words = tr("Penalty!") if cause is events.PenaltyCause.NO_TURN else tr("Another penalty!")
                    self._announce(words, colours.PLAYERS[player], 0.9)
                case events.Restart(player):
                    self._fly(ball, ball := self._geometry.origin)
                    self._announce(tr("Kick-off"), colours.PLAYERS[player], 0.5)
                case events.Lift(_, end):
                    timeline.cue(partial(self._show_label, tr("No step: lifted"), 26, colours.WARNING, 0.75))
                    timeline.wait(0.55)
                    self._fly(ball, ball := self._geometry.at(end))

    def erase(self, lines: Sequence[Line], ball: int) -> None:
        """Queue the erasing of the last `lines`, newest first, and the ball's return to `ball`."""
        timeline = self._timeline
        timeline.then(self._flourishes.clear)
        timeline.cue(partial(self._speaker.play, "eraser"))
        for line in lines:
            timeline.then(partial(self._begin_erasing, line))
            timeline.play(min(0.3, 0.9 / len(lines)), partial(self._erase_part, line))
        timeline.then(partial(self.put_ball, ball))

    def put_ball(self, point: int) -> None:
        self.ball_at, self._height, self._in_net = self._geometry.at(point), 0.0, None

    def update(self, seconds: float) -> None:
        self._ball.update(seconds)
        self._pencil_lifted += seconds / 0.3
        redraw.moving(self._pencil_lifted < 1)
        self._flourishes.update(seconds)
        for net in self._nets:
            net.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        for net in self._nets:
            net.draw(surface)
        if self._unfinished:
            (image, rect), start, tip = self._unfinished
            shown = _drawn_part(rect, start, tip)
            surface.blit(image, shown, shown.move(-rect.left, -rect.top))

    def draw_over(self, surface: Surface) -> None:
        geometry = self._geometry
        at = self.ball_at + self._in_net.bulge * 0.8 if self._in_net else self.ball_at
        self._ball.draw(surface, at, geometry.ball_radius, self._height)
        if self._pencil_lifted < 1:
            draw_pencil(self._theme, surface, *self._pencil, 175 * geometry.scale, self._pencil_lifted)
        if self._eraser:
            draw_eraser(self._theme, surface, self._eraser, 62 * geometry.scale)
        self._flourishes.draw(surface)

    def _draw_line(self, event: events.Step | events.Penalty, chain: int) -> None:
        timeline, line = self._timeline, Line(event.player, event.start, event.end)
        seconds = 0.55 if isinstance(event, events.Penalty) else max(0.14, 0.27 - 0.02 * chain)
        timeline.then(partial(self._begin_line, line))
        timeline.cue(partial(self._speaker.play, "pencil", event.end % 4))
        timeline.play(seconds, partial(self._trace, line))
        timeline.cue(partial(self._land, line, chain))

    def _begin_line(self, line: Line) -> None:
        start = self._geometry.at(line.start)
        self._unfinished = self._sheet.stroke(line), start, start

    def _trace(self, line: Line, part: float) -> None:
        """The pencil leads, and the ball hops after it."""
        assert self._unfinished
        stroke, start, _ = self._unfinished
        end = self._geometry.at(line.end)
        tip = start.lerp(end, smooth(min(1, part / 0.72)))
        self._unfinished = stroke, start, tip
        if part < 0.8:
            self._pencil, self._pencil_lifted = (tip, colours.PLAYERS[line.player]), 0.0
        rolled = max(0, part - 0.2) / 0.8
        self._move_ball(start.lerp(end, min(1, rolled)), sin(pi * rolled) * start.distance_to(end) * 0.17)
        if part == 1:
            self._unfinished = None
            self._sheet.add(line, stroke)

    def _land(self, line: Line, chain: int) -> None:
        travel = (self._geometry.at(line.end) - self._geometry.at(line.start)).normalize()
        self._ball.bump(travel * (0.3 if chain else 0.14))
        self._speaker.play("bounce" if chain else "land", max(0, chain - 1))
        if chain > 1:
            self._show_label(f"×{chain}", min(24 + 2 * chain, 48), colours.PLAYERS[line.player], 0.8)

    def _move_ball(self, to: Vector2, height: float) -> None:
        self._ball.roll((to - self.ball_at) * 0.6, self._geometry.ball_radius)
        self.ball_at, self._height, self._in_net = to, max(0, height), None

    def _fly(self, start: Vector2, end: Vector2) -> None:
        self._timeline.cue(partial(self._speaker.play, "lift"))
        self._timeline.play(0.55, partial(self._arc, start, end))
        self._timeline.cue(partial(self._speaker.play, "land"))

    def _arc(self, start: Vector2, end: Vector2, part: float) -> None:
        peak = 30 * self._geometry.scale + start.distance_to(end) * 0.2
        self._move_ball(start.lerp(end, smooth(part)), peak * sin(pi * part))

    def _announce(self, words: str, colour: Colour, seconds: float) -> None:
        self._timeline.cue(partial(self._speaker.play, "whistle"))
        self._timeline.cue(partial(self._show_label, words, 36, colour, seconds + 0.4))
        self._timeline.wait(seconds)

    def _show_label(self, words: str, size: int, colour: Colour, seconds: float) -> None:
        geometry = self._geometry
        image = label(self._theme, words, round(size * geometry.scale), colour)
        away = Vector2(0, geometry.ball_radius + image.height * 0.7)
        room_above = self.ball_at.y - away.y - image.height / 2 >= geometry.area.top
        self._flourishes.pop_up(image, self.ball_at + (-away if room_above else away), geometry.area, seconds)

    def _celebrate(self, scorer: int, own: bool) -> None:
        geometry = self._geometry
        self._in_net = self._nets[scorer]
        self._in_net.strike(self.ball_at)
        self._speaker.play("goal")
        inwards = -geometry.forwards(scorer)
        size = Vector2(380 if own else 280, 120) * geometry.scale
        place = clearing(size, geometry.area, self._sheet.drawn, geometry.origin)
        self._flourishes.goal(scorer, own, self.ball_at, inwards, place, geometry.scale)

    def _begin_erasing(self, line: Line) -> None:
        self._unfinished = self._sheet.erase(), self._geometry.at(line.start), self._geometry.at(line.end)
        self._pencil_lifted = 1.0

    def _erase_part(self, line: Line, part: float) -> None:
        assert self._unfinished
        stroke, start, _ = self._unfinished
        end = self._geometry.at(line.end)
        tip = end.lerp(start, part)
        self._move_ball(end.lerp(start, min(1, part * 2.2)), 0)
        scrub = (end - start).normalize().rotate(70) * sin(part * 5 * pi) * 7 * self._geometry.scale
        self._unfinished, self._eraser = ((stroke, start, tip), tip + scrub) if part < 1 else (None, None)


def _drawn_part(rect: Rect, start: Vector2, tip: Vector2) -> Rect:
    """The part of a straight stroke's rectangle that lies on `start`'s side of `tip`."""
    shown = rect.copy()
    for axis in (0, 1):
        side = rect.center[axis] - start[axis]
        if abs(side) > 3:
            low = rect[axis] if side > 0 else round(tip[axis])
            high = round(tip[axis]) if side > 0 else rect[axis] + rect[axis + 2]
            shown[axis], shown[axis + 2] = low, max(0, high - low)
    return shown
