"""Half time, or the wait for extra time: the teams' figures, for long enough to read them."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.animal_soccer.position import Position
from game.animal_soccer.statistics import statistics
from game.core.i18n import Text, tr
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art.statistics_card import statistics_card
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.graphics import colours
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.surfaces import fade
from scenes.graphics.timeline import Timeline

_SECONDS, _FADING = 7, 0.25


class Interval:
    def __init__(self, team_sprites: TeamSprites, timeline: Timeline) -> None:
        self._team_sprites = team_sprites
        self._timeline = timeline
        self.shown: Surface | None = None
        self._opacity = 0.0

    def play(self, cause: str, states: Sequence[Position]) -> None:
        self._timeline.cue(partial(self._open, messages.BANNERS[cause], list(states)))
        self._timeline.play(_SECONDS, self._fade)

    def draw(self, surface: Surface) -> None:
        if self.shown:
            theme, geometry = self._team_sprites.theme, self._team_sprites.geometry
            words = label(theme, tr("Press anything to go on."), round(28 * geometry.scale), colours.GRAPHITE)
            place = self.shown.get_rect(center=geometry.bounds.center).move(0, -words.height / 2)
            fade(surface, self.shown, place, self._opacity)
            fade(surface, words, words.get_rect(midtop=place.midbottom), self._opacity)

    def _open(self, heading: Text, states: Sequence[Position]) -> None:
        sprites = self._team_sprites
        species, scale = [sprites.figure(team, 0).species for team in (0, 1)], sprites.geometry.scale * 1.35
        self.shown = statistics_card(sprites.theme, heading, statistics(states), species, scale)

    def _fade(self, part: float) -> None:
        self._opacity = min(part, 1 - part) * _SECONDS / _FADING
        if part == 1:
            self.shown = None
