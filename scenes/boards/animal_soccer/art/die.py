"""The die: picked up from its corner, shaken, thrown across the board, and put back.

It lies on the screen, not on the field. Each motion begins where the last left off, so it never jumps.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf, sin
from random import Random

from pygame import Rect, Surface, Vector2, Vector3

from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics.clearings import clearing
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import throw
from scenes.graphics.sprites.die import die_sprites
from scenes.graphics.sprites.throw import Pose, Throw, at_rest
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.graphics.timeline import Timeline, smooth
from scenes.sound.speaker import Speaker

_LIFTING, _RETURNING, _RATTLE = 0.16, 0.26, 0.13
"""Seconds."""

_HAND, _HAND_HEIGHT = Vector2(0.35, -0.15), 2.2
"""Where it is held, in radii from its corner."""


class Die:
    """It lies at the pixel `corner`. `pieces` tells what a throw must not end on, with the ball last."""

    def __init__(
        self,
        theme: Theme,
        geometry: Geometry,
        timeline: Timeline,
        speaker: Speaker,
        corner: Vector2,
        pieces: Callable[[], Sequence[Rect]],
    ) -> None:
        self._theme = theme
        self._geometry = geometry
        self._timeline = timeline
        self._speaker = speaker
        self._corner = corner
        self._pieces = pieces
        in_header = corner.y < geometry.bounds.top
        self._radius = min((27 if in_header else 50) * geometry.scale, 2.4 * geometry.cell)
        self._random = Random()
        self.visible = True
        self.pose = self._home = at_rest(8)
        self._sprites: list[Sprite] | None = None
        self._motion: Callable[[float], Pose] | None = None
        self._elapsed = self._seconds = 0.0
        self._held = False

    @property
    def place(self) -> Rect:
        return Rect(self._corner + (self.pose.at - (1, 1)) * self._radius, Vector2(2 * self._radius))

    def rest(self, number: int) -> None:
        self.pose = self._home = at_rest(number, 8)
        self._sprites = self._motion = None

    def hold(self, held: bool) -> None:
        """Say whether a person has it in their hand."""
        if held != self._held:
            self._held = held
            (self._pick_up if held else self._put_back)()

    def throw(self, number: int, by_hand: bool, teeters: bool) -> None:
        """Queue a throw. One `by_hand` needs no picking up, and spends that time on making way for marks."""
        timeline, self._held = self._timeline, False
        if not by_hand:
            timeline.cue(self._pick_up)
            timeline.cue(partial(self._speaker.play, "rattle"))
            timeline.wait(_LIFTING)
        timeline.cue(partial(self._let_go, number, teeters))
        for impact, (start, end) in enumerate(zip((0, *throw.IMPACTS), throw.IMPACTS, strict=False)):
            timeline.wait(end - start)
            timeline.cue(partial(self._speaker.play, "clatter", impact))
        if teeters:
            timeline.cue(partial(self._speaker.play, "drum roll"))
            timeline.wait(throw.TEETERING)
        timeline.wait(throw.TIPPING)
        timeline.cue(partial(self._speaker.play, "clatter", len(throw.IMPACTS)))
        timeline.wait(throw.ROCKING + 0.3 * teeters)
        timeline.then(partial(self._put_back, number))
        if by_hand:
            timeline.wait(_LIFTING)

    def update(self, seconds: float) -> None:
        if not self._motion:
            return
        redraw.moving()
        before, self._elapsed = self._elapsed, self._elapsed + seconds
        if self._held and before // _RATTLE != self._elapsed // _RATTLE:
            self._speaker.play("rattle")
        self.pose, self._sprites = self._motion(min(self._elapsed, self._seconds)), None
        if self._elapsed >= self._seconds:
            self._motion = None

    def draw(self, surface: Surface) -> None:
        if self.visible:
            self._sprites = self._sprites or die_sprites(self._theme, self.pose, self._corner, self._radius)
            surface.blits(self._sprites)

    def _begin(self, motion: Callable[[float], Pose], seconds: float = inf) -> None:
        self._motion, self._elapsed, self._seconds = motion, 0, seconds

    def _pick_up(self) -> None:
        start, vigour = self.pose, 0.15 if self._theme.reduced_motion else 1

        def shaken(seconds: float) -> Pose:
            swing = Vector2(0.3 * sin(24 * seconds), 0.16 * sin(31 * seconds)) * vigour
            angle = (260 * seconds + 24 * sin(24 * seconds)) * vigour
            hand = start.turned(angle, Vector3(-1, 2, 1), _HAND + swing, _HAND_HEIGHT)
            return hand if seconds >= _LIFTING else start.towards(hand, smooth(seconds / _LIFTING))

        self._begin(shaken)

    def _let_go(self, number: int, teeters: bool) -> None:
        to = Vector2() if self._theme.reduced_motion else (self._landing() - self._corner) / self._radius
        path = Throw(number, self.pose, to, self._random, teeters)
        self._begin(path.pose, path.seconds)

    def _landing(self) -> Vector2:
        """Clear ground, well away from its corner."""
        window, uniform = self._geometry.bounds, self._random.uniform
        far = window.clip(window.move(window.width * 0.3, 0))
        wish = far.left + far.width * uniform(0.15, 0.7), far.top + far.height * uniform(0.3, 0.7)
        return Vector2(clearing(Vector2(2.6 * self._radius), far, self._pieces(), wish).center)

    def _put_back(self, number: int = 0) -> None:
        """With `number` on top, or else as it lay."""
        self._home = at_rest(number, 8) if number else self._home
        start, home = self.pose, self._home
        self._begin(lambda seconds: start.towards(home, _settling(seconds / _RETURNING)), _RETURNING)


def _settling(part: float) -> float:
    """Starts gently, and is nearly there in half the time."""
    return smooth(1 - (1 - part) ** 2)
