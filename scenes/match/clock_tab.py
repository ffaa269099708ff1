"""A side's clock, on a tab that sticks out from under its card. It is redrawn at most once a second."""

from functools import partial
from math import ceil

from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.match.clock import URGENT, Clock
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache

HEIGHT = 27
"""Of the part that shows."""

_LEFT, _WIDTH, _TUCKED = 10, 286, 8
_HAND_POSITIONS = 8
_BAR_MARGIN = 6


def reading(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class ClockTab:
    """It is painted on the backdrop as it is made. `corner` is the card's bottom left, in layout units."""

    def __init__(
        self, side: int, theme: Theme, backdrop: Surface, viewport: Viewport, corner: tuple[int, int]
    ) -> None:
        self._side, self._theme, self._backdrop = side, theme, backdrop
        self._viewport, self._corner = viewport, corner
        self._scale = scale = viewport.scale
        place = self._place
        self._write = partial(text.write, theme, backdrop, scale=scale)
        backdrop.set_clip(place(0, 0, 2 * _WIDTH, 2 * HEIGHT))
        paper.index_card(theme, backdrop, place(_LEFT, -_TUCKED, _WIDTH, _TUCKED + HEIGHT), scale)
        backdrop.set_clip(None)
        self._face = place(_LEFT, 0, _WIDTH, HEIGHT)
        self._region = CachedRegion(backdrop, self._face)

    def _place(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._viewport.rect(self._corner[0] + x, self._corner[1] + y, width, height, across=1)

    def show(self, clock: Clock, running: bool) -> None:
        left = ceil(clock.left[self._side])
        self._region.show((left, running), partial(self._draw, left, clock.seconds, running))

    def _draw(self, left: int, seconds: int, running: bool) -> None:
        theme, backdrop, place = self._theme, self._backdrop, self._place
        urgent = left <= URGENT
        ink = colours.WARNING if urgent else colours.GRAPHITE if running else colours.FAINT
        backdrop.set_clip(self._face)
        if running:
            paper.highlight(theme, backdrop, place(14, 2, 104, HEIGHT - 4))
        watch = _watch(theme, self._scale, ink, -left % _HAND_POSITIONS if running else None)
        backdrop.blit(watch, watch.get_rect(center=place(22, 0, 22, HEIGHT).center))
        self._write(reading(left), place(50, -1, 72, HEIGHT + 2), 24, colour=ink)
        if urgent:
            sign = mark(theme, "danger", round(7 * self._scale), colours.WARNING)
            backdrop.blit(sign, sign.get_rect(center=place(124, 3, 22, HEIGHT).center))
            words = tr("Out of time") if not left else tr("Hurry!") if running else tr("Little time left")
            self._write(words, place(152, 0, 140, HEIGHT), 20, colour=ink)
        else:
            self._draw_bar(place(124, 0, 164, HEIGHT), min(1, left / seconds))
        backdrop.set_clip(None)

    def _draw_bar(self, room: Rect, part: float) -> None:
        """A stroke in the side's own pencil, which is rubbed out from its end."""
        track, bar = _bars(self._theme, self._scale, self._side, room.size)
        self._backdrop.blit(track, room)
        end = _BAR_MARGIN * self._scale
        self._backdrop.blit(bar, room, (0, 0, end + (room.width - end) * part, room.height))


@theme_cache(2)
def _bars(theme: Theme, scale: float, side: int, size: tuple[int, int]) -> tuple[Surface, Surface]:
    track, bar, margin = clear(size), clear(size), _BAR_MARGIN * scale
    start, end = (margin, size[1] / 2), (size[0] - margin, size[1] / 2)
    pencil.draw(theme, track, pencil.dashes(start, end, 5 * scale), pencil.Pen(colours.FAINT, 1.2 * scale))
    pencil.draw(theme, bar, [(start, end)], pencil.player_pen(side, 8 * scale), side)
    return track, bar


@theme_cache(2 * _HAND_POSITIONS + 4)
def _watch(theme: Theme, scale: float, ink: Colour, hand: int | None) -> Surface:
    """A stopwatch with its hand at one of its positions, or else with the sign for a pause."""
    image = clear((round(30 * scale),) * 2)
    centre = Vector2(15, 16.5)
    lines = [[Vector2(point) for point in pencil.ring(centre, 9)], [Vector2(12, 4.5), Vector2(18, 4.5)]]
    if hand is None:
        lines += [[centre + Vector2(x, -3.5), centre + Vector2(x, 3.5)] for x in (-2.4, 2.4)]
    else:
        lines.append([centre, centre + Vector2(0, -6.5).rotate(360 * hand / _HAND_POSITIONS)])
    pencil.draw(
        theme, image, ([point * scale for point in line] for line in lines), pencil.Pen(ink, 2 * scale)
    )
    return image
