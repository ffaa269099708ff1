"""A goal's replay: the last pass and the shot, slowly, between the edges of a strip of film."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.animal_soccer.position import Position
from game.animal_soccer.statistics import build_up
from game.core.i18n import tr
from scenes.boards.animal_soccer.art.players import Players
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics import colours, text
from scenes.graphics.theme import Theme, theme_cache
from scenes.graphics.timeline import Timeline

LookAt = Callable[[Position, Position], None]
"""Is told the positions before and after each flight."""

_SLOWNESS = (1.6, 2.2)
"""Of the pass, and of the shot."""
_LONGEST_FLIGHT = 1.5
_FILM, _EDGE = (24, 22, 28), 30


@theme_cache(2)
def _film_edge(theme: Theme, words: str, width: int, scale: float) -> Surface:
    """Sprocket holes, with the words in place of the middle ones."""
    edge = Surface((width, round(_EDGE * scale)))
    edge.fill(_FILM)
    used = text.write(theme, edge, words, edge.get_rect(), 26, scale, colours.WHITE, 0.5)
    for left in range(round(8 * scale), width, max(2, round(30 * scale))):
        hole = Rect(left, 9 * scale, 16 * scale, 12 * scale)
        if not hole.colliderect(used.inflate(24 * scale, 0)):
            pygame.draw.rect(edge, colours.WHITE, hole, border_radius=round(3 * scale))
    return edge


class Replay:
    def __init__(self, theme: Theme, geometry: Geometry, players: Players, timeline: Timeline) -> None:
        self._theme = theme
        self._geometry = geometry
        self._players = players
        self._timeline = timeline
        self.running = False

    def play(self, states: Sequence[Position], look_at: LookAt, score: Callable[[], None]) -> None:
        """Queue the goal in the last of `states`. With reduced motion only the shot is shown."""
        timeline, flights = self._timeline, build_up(states)
        flights = flights[-1:] if self._theme.reduced_motion else flights
        if not flights:
            return
        timeline.then(partial(self._run, True))
        timeline.then(partial(self._players.snap_to, flights[0][0]))
        timeline.then(partial(self._players.put_ball, flights[0][0].ball))
        for (before, after), slowness in zip(flights, _SLOWNESS[-len(flights) :], strict=True):
            timeline.then(partial(look_at, before, after))
            self._players.run_to(before, 0.45)
            self._players.fly(after, slowness, _LONGEST_FLIGHT)
        timeline.then(score)
        timeline.wait(0.6)
        timeline.then(partial(self._run, False))

    def draw(self, surface: Surface) -> None:
        if self.running:
            window, scale = self._geometry.bounds, self._geometry.scale
            surface.blit(_film_edge(self._theme, tr("REPLAY"), window.width, scale), window)
            edge = _film_edge(self._theme, tr("Press anything to go on."), window.width, scale)
            surface.blit(edge, edge.get_rect(bottomleft=window.bottomleft))

    def _run(self, running: bool) -> None:
        self.running = running
