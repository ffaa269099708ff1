"""The die, which lies on the screen and does not move with the field."""

from functools import partial
from itertools import pairwise
from random import Random

from pygame import Surface, Vector2

from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics.sprites.die import die_sprites
from scenes.graphics.sprites.throw import Pose, Throw, at_rest
from scenes.graphics.surfaces import Sprite
from scenes.graphics.theme import Theme
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker


class Die:
    """It comes to rest at the pixel `corner`."""

    def __init__(
        self, theme: Theme, geometry: Geometry, timeline: Timeline, speaker: Speaker, corner: Vector2
    ) -> None:
        self._theme = theme
        self._geometry = geometry
        self._timeline = timeline
        self._speaker = speaker
        self._corner = corner
        self._radius = min(50 * geometry.scale, 2.4 * geometry.cell)
        self._random = Random()
        self.pose: Pose | None = None
        self._sprites: list[Sprite] | None = None

    def rest(self, number: int) -> None:
        self._put(at_rest(number, 8))

    def throw(self, team: int, number: int) -> None:
        """It comes over the board from the thrower's half."""
        geometry, uniform = self._geometry, self._random.uniform
        hand = geometry.origin - geometry.forwards(team) * uniform(0, 6)
        hand += Vector2(uniform(-1, 3), uniform(-5, -1)) * geometry.cell
        throw = Throw(number, (hand - self._corner) / self._radius, self._random)

        def tumble(start: float, end: float, part: float) -> None:
            self._put(throw.pose(start + (end - start) * part))

        for impact, (start, end) in enumerate(pairwise((0, *throw.impacts, throw.seconds))):
            if impact:
                self._timeline.cue(partial(self._speaker.play, "clatter", impact - 1))
            self._timeline.play(end - start, partial(tumble, start, end))

    def draw(self, surface: Surface) -> None:
        if self.pose:
            if not self._sprites:
                self._sprites = die_sprites(self._theme, self.pose, self._corner, self._radius)
            surface.blits(self._sprites)

    def _put(self, pose: Pose) -> None:
        self.pose, self._sprites = pose, None
