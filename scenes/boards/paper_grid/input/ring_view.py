"""The ring's picture: a band of coloured paper, and on it a counter for each move."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.paper_grid.pieces import KINDS
from game.paper_grid.preview import Preview
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import messages
from scenes.boards.paper_grid.art import drawings
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input.controls import Controls
from scenes.boards.paper_grid.input.ring import WIDTH_OF_BAND, Ring, item_size
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.marks import badge
from scenes.graphics.surfaces import Sprite, clear, fade, placed
from scenes.graphics.theme import Theme, theme_cache
from scenes.input.actions import ARROWS

_OPENING_SECONDS = 0.09
_OVER_PREVIEW = 0.3
"""The opacity of an item that lies on a part of the preview."""
_AIMED_GROWTH = 1.14


class RingView:
    """It lies over the map and keeps its size, however the map is zoomed."""

    def __init__(self, theme: Theme, page: Rect) -> None:
        self._theme = theme
        self._page = page
        self._ring: Ring | None = None
        self._opened_at = 0.0
        self._sprites: list[tuple[Sprite, float]] = []
        """From the bottom up, each with its opacity."""

    def show(self, controls: Controls, geometry: Geometry, clock: float) -> None:
        if controls.ring is not self._ring:
            self._ring, self._opened_at = controls.ring, clock
        if not (ring := self._ring):
            return
        theme, player, preview = self._theme, controls.state.player, controls.preview
        self._layout = layout = ring.layout(geometry, self._page)
        touched = list(each(_touched(preview)))
        marks = [geometry.rect(square).scale_by(0.6) for square in touched]
        bodies = {
            kind: Rect(0, 0, layout.size, layout.size).move_to(center=layout.places[kind])
            for kind in ring.items
        }
        self._sprites = [(self._support(ring, player, list(map(geometry.rect, touched))), 1)]
        for kind in sorted(ring.items, key=lambda kind: kind == ring.aimed):
            image = item(theme, kind, player, layout.size, ring.items[kind], kind == ring.aimed)
            hides = kind != ring.shown and bodies[kind].scale_by(0.75).collidelist(marks) >= 0
            self._sprites.append((placed(image, layout.places[kind]), _OVER_PREVIEW if hides else 1))
        if ring.shown:
            pieces = [geometry.rect(square) for square in each(controls.state.field.pieces | ring.square)]
            if tag := self._name(ring.shown, preview, geometry.area, [*pieces, *bodies.values()], marks):
                self._sprites.append((tag, 1))

    def _support(self, ring: Ring, player: int, windows: list[Rect]) -> Sprite:
        """The band, through which the preview shows in `windows`; or for one counter, a stalk."""
        layout = self._layout
        if len(ring.items) == 1:
            way = layout.places[next(iter(ring.items))] - layout.centre
            stalk = [layout.centre + way.normalize() * layout.cell * 0.7, layout.centre + way]
            return pencil.stroke(self._theme, stalk, pencil.player_pen(player, layout.size / 12))
        offsets = tuple(tuple(map(round, point - layout.centre)) for point in layout.track)
        band = _band(self._theme, offsets, layout.size, player)
        image, rect = band.image.copy(), band.rect.move(layout.centre)
        for window in windows:
            part = window.clip(rect).move(-rect.left, -rect.top)
            image.fill((*colours.WHITE, 50), part, pygame.BLEND_RGBA_MULT)
        return Sprite(image, rect)

    def _name(
        self, kind: str, preview: Preview | None, area: Rect, taken: list[Rect], marks: list[Rect]
    ) -> Sprite | None:
        """An item's tag, if it fits near by in `area`, clear of what is `taken`. It avoids `marks` too."""
        layout, remark = self._layout, messages.preview_label(preview) if preview else tr("too little power")
        colour = colours.PLAYERS[preview.player] if preview and not preview.is_dangerous else colours.WARNING
        image = _tag(self._theme, str(messages.NAMES[kind]), remark, layout.size, colour)
        place, reach = layout.places[kind], (Vector2(image.size) + Vector2(layout.size * 1.1)) / 2
        ways = sorted(map(Vector2, ARROWS), key=lambda way: -way.normalize().dot(place - layout.centre))
        centres = [place + way.elementwise() * reach * far for far in (1, 1.4, 1.9, 2.5) for way in ways]
        rects = [image.get_rect(center=centre).clamp(area) for centre in centres]
        free = [rect for rect in rects if rect.collidelist(taken) < 0]
        return Sprite(image, min(free, key=lambda rect: _overlap(rect, marks))) if free else None

    def draw(self, surface: Surface, clock: float) -> None:
        if not self._ring:
            return
        opening = 1 if self._theme.reduced_motion else (clock - self._opened_at) / _OPENING_SECONDS
        opened = min(1, 0.4 + 0.6 * opening)
        surface.set_clip(self._page)
        for (image, rect), opacity in self._sprites:
            centre = self._layout.centre.lerp(rect.center, opened)
            fade(surface, image, rect.move_to(center=centre), opacity * opened)
        surface.set_clip(None)


def _touched(preview: Preview | None) -> int:
    """The squares on which a preview draws."""
    return sum(preview.rays) | preview.lost | preview.disabled | preview.freed if preview else 0


def _overlap(rect: Rect, others: list[Rect]) -> int:
    return sum(shared.width * shared.height for shared in map(rect.clip, rect.collideobjectsall(others)))


def preload(theme: Theme, scale: float) -> Iterator[Surface]:
    """Draws a counter at each step, so that the first ring opens within a frame."""
    return (item(theme, kind, player, item_size(scale), True, False) for player in (0, 1) for kind in KINDS)


@theme_cache(64)
def item(theme: Theme, kind: str, player: int, size: int, legal: bool, aimed: bool) -> Surface:
    """One that power forbids is pale and struck through. The one aimed at is larger, with a bold rim."""
    unit, radius = size / 48, size / 2 * (_AIMED_GROWTH if aimed else 1) - 1
    image = clear((size * 1.5, size * 1.5), theme[colours.CARD])
    centre = Vector2(image.get_rect().center)
    pygame.draw.aacircle(image, (*theme[colours.SHADOW], 70), centre + Vector2(1, 2.5) * unit, radius)
    paper = theme.blend(colours.CARD, colours.HIGHLIGHTER, (0.25 if theme.dark else 0.8) * (aimed and legal))
    pygame.draw.aacircle(image, paper, centre, radius)
    fade(
        image, *placed(drawings.piece(theme, kind, player, round(radius * 1.62)), centre), 1 if legal else 0.3
    )
    bold = colours.HIGHLIGHTER if theme.dark else colours.PLAYERS[player]
    colour = colours.FAINT if not legal else bold if aimed else colours.GRAPHITE
    lines = [pencil.ring(centre, radius - unit)]
    if not legal:
        lines.append([centre + Vector2(way, -way) * radius * 0.66 for way in (-1, 1)])
    pencil.draw(theme, image, lines, pencil.Pen(colour, (3.2 if aimed else 1.7) * unit), len(kind))
    if kind in KINDS:
        paint = colours.SPARK if legal else theme.blend(colours.WHITE, colours.BLACK, 0.15)
        cost = badge(theme, str(KINDS[kind].cost), round(text.SMALLEST * unit), paint)
        image.blit(*placed(cost, centre + Vector2(radius * 0.64)))
    return image


@theme_cache(3)
def _band(theme: Theme, offsets: tuple[tuple[int, ...], ...], size: int, player: int) -> Sprite:
    """A strip of paper along a line round the origin, outlined in pencil."""
    path, ink = list(map(Vector2, offsets)), colours.PLAYERS[player]
    first, *others = (Rect(0, 0, size * 1.5, size * 1.5).move_to(center=point) for point in path)
    rect, radius = first.unionall(others), size * WIDTH_OF_BAND / 2
    path = [point - rect.topleft for point in path]
    outline, paper = (_swept(path, reach, rect.size) for reach in (radius, radius - size / 20))
    outline.blit(_dyed(paper.copy(), (0, 0, 0), 255), special_flags=pygame.BLEND_RGBA_SUB)
    image = _dyed(paper, theme.blend(colours.CARD, ink, 0.3), 240)
    image.blit(pencil.tint(theme, outline, ink, seed=0))
    return Sprite(image, rect)


def _swept(path: list[Vector2], radius: float, size: tuple[int, int]) -> Surface:
    """In white, what a disc covers on its way along a path."""
    layer, disc = clear(size), clear((2 * radius + 4, 2 * radius + 4))
    pygame.draw.aacircle(disc, colours.WHITE, disc.get_rect().center, radius)
    layer.fblits([placed(disc, point) for point in path], pygame.BLEND_RGBA_MAX)
    return layer


def _dyed(layer: Surface, colour: colours.RGB, alpha: int) -> Surface:
    layer.fill((*colour, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return layer


@theme_cache(16)
def _tag(theme: Theme, name: str, remark: str, size: int, colour: Colour) -> Surface:
    """A slip of card with a move's name, and under that what comes of it."""
    unit = size / 48
    lines = [text.line(theme, name, round(21 * unit), colours.GRAPHITE)]
    lines += [text.line(theme, remark, round(text.SMALLEST * unit), colour)] if remark else []
    image = clear(
        (max(line.width for line in lines) + 16 * unit, sum(line.height for line in lines) + 8 * unit)
    )
    slip, top = image.get_rect().inflate(-4 * unit, -4 * unit), round(4 * unit)
    image.fill(theme[colours.CARD], slip)
    pencil.draw(theme, image, pencil.box(slip, unit), pencil.Pen(colours.FAINT, 1.5 * unit))
    for line in lines:
        top = image.blit(line, line.get_rect(midtop=(slip.centerx, top))).bottom
    return image
