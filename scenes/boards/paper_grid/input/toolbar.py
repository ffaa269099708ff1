"""The pieces to choose from, the overlays' switches, and the status line."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.core.i18n import lazy, lazy_c, tr
from game.paper_grid.pieces import KINDS, MOVE_KINDS
from scenes.boards.paper_grid import messages
from scenes.boards.paper_grid.art import drawings
from scenes.boards.paper_grid.input.selection import KEYS, QUICK_PICKS
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import badge, chevron, mark
from scenes.graphics.surfaces import fade, placed
from scenes.graphics.theme import Theme
from scenes.input.actions import ARROWS
from scenes.input.bindings import Bindings, ButtonBindings
from scenes.ui.pad_symbols import SYMBOLS, pad_symbol

WIDTH, ICON = 216, 35

SWITCHES = {"influence": lazy_c("show the squares in reach", "Reach"), "beams": lazy("Beams")}
_SWITCH_ROWS = {"influence": lazy("Show reach"), "beams": lazy("Show beams")}

RING = "ring"
"""The row that stands for holding no piece."""

_HEAD = 26


class Toolbar:
    def __init__(self, theme: Theme, backdrop: Surface, card: Rect, strip: Rect, scale: float) -> None:
        self._theme = theme
        self._backdrop = backdrop
        self._scale = scale
        self._strip = strip
        names = (RING, *MOVE_KINDS, *SWITCHES)
        row = (card.height - _HEAD * scale) / len(names)
        paper.index_card(theme, backdrop, card, scale, heading=_HEAD, spacing=row / scale)
        head = Rect(card.left, card.top, card.width, _HEAD * scale).inflate(-14 * scale, 0)
        for across, heading in enumerate((tr("Pieces"), tr("cost"))):
            text.write(theme, backdrop, heading, head, text.SMALLEST, scale, colours.FAINT, across)
        self.places = {
            name: Rect(card.left, card.top + _HEAD * scale + number * row + 2, card.width, row - 2)
            for number, name in enumerate(names)
        }
        self._regions = {name: CachedRegion(backdrop, rect) for name, rect in self.places.items()}
        self._status = CachedRegion(backdrop, strip)

    def name_at(self, position: Point) -> str | None:
        """The kind of move, the switch or RING under a pixel."""
        return next((name for name, rect in self.places.items() if rect.collidepoint(position)), None)

    def show_tools(self, player: int, chosen: str | None, usable: set[str], bindings: Bindings) -> None:
        back = bindings.current_ids("B") if isinstance(bindings, ButtonBindings) else ""
        self._regions[RING].show(
            (player, not chosen, back), partial(self._write_ring, player, not chosen, back)
        )
        for key, kind in KEYS.items():
            content = (
                kind,
                None if isinstance(bindings, ButtonBindings) else bindings.label(key.upper()),
                player,
                kind == chosen,
                kind in usable,
            )
            self._regions[kind].show(content, partial(self._write_tool, *content))

    def show_switches(self, switches: Mapping[str, bool], bindings: Bindings) -> None:
        ids = ("L3", "R3") if isinstance(bindings, ButtonBindings) else ("I", "B")
        for (name, on), key in zip(switches.items(), map(bindings.current_ids, ids), strict=True):
            self._regions[name].show((on, key), partial(self._write_switch, name, on, key))

    def show_status(self, player: int, lead: str, rest: str) -> None:
        def write() -> None:
            theme, backdrop, scale, strip = self._theme, self._backdrop, self._scale, self._strip
            written = text.write(theme, backdrop, lead, strip, 22, scale, colours.PLAYERS[player])
            left = written.right + 10 * scale
            room = Rect(left, strip.top, strip.right - left, strip.height)
            text.write(theme, backdrop, rest, room, 20, scale)

        self._status.show((player, lead, rest), write)

    def _column(self, name: str, left: float, width: float) -> Rect:
        row = self.places[name]
        return Rect(row.left + left * self._scale, row.top, width * self._scale, row.height)

    def _highlight(self, name: str) -> None:
        paper.highlight(self._theme, self._backdrop, self.places[name])
        width, radius = max(1, round(2 * self._scale)), round(6 * self._scale)
        pygame.draw.rect(self._backdrop, self._theme[colours.GRAPHITE], self.places[name], width, radius)

    def _write_key(self, name: str, key: str) -> None:
        margin, scale = self._column(name, 2, 26), self._scale
        if key in SYMBOLS:
            self._backdrop.blit(*placed(pad_symbol(key, round(22 * scale)), margin.center))
        elif len(key) <= 2:  # there is no room for a word
            text.write(self._theme, self._backdrop, key, margin, text.SMALLEST, scale, colours.FAINT, 0.5)

    def _write_ring(self, player: int, chosen: bool, key: str) -> None:
        theme, backdrop, scale = self._theme, self._backdrop, self._scale
        if chosen:
            self._highlight(RING)
        self._write_key(RING, key)
        centre = self._column(RING, 26, 38).center
        pencil.draw(theme, backdrop, [pencil.ring(centre, 10 * scale)], pencil.Pen(width=1.6 * scale))
        bead = mark(theme, "plain", max(2, round(4 * scale)), colours.PLAYERS[player])
        backdrop.blits([placed(bead, pygame.Vector2(way) * 10 * scale + centre) for way in ARROWS[::2]])
        text.write(theme, backdrop, tr("Any, from a ring"), self._column(RING, 66, 144), text.SMALLEST, scale)

    def _write_tool(self, kind: str, key: str | None, player: int, chosen: bool, usable: bool) -> None:
        theme, backdrop, scale, column = self._theme, self._backdrop, self._scale, partial(self._column, kind)
        if chosen:
            self._highlight(kind)
        if key is not None:
            text.write(theme, backdrop, key, column(4, 20), text.SMALLEST, scale, colours.FAINT, 0.5)
        elif kind in QUICK_PICKS:
            angle = pygame.Vector2(ARROWS[QUICK_PICKS.index(kind)]).as_polar()[1]
            arrow = chevron(theme, round(20 * scale), angle, colours.FAINT)
            backdrop.blit(*placed(arrow, column(4, 20).center))
        icon = drawings.piece(theme, kind, player, round(ICON * scale))
        fade(backdrop, icon, icon.get_rect(center=column(26, 38).center), 1 if usable else 0.35)
        colour = colours.GRAPHITE if usable else theme.blend(colours.FAINT, colours.CARD, 0.3)
        text.write(theme, backdrop, messages.NAMES[kind], column(66, 126), text.SMALLEST, scale, colour)
        if kind in KINDS:
            cost = badge(theme, str(KINDS[kind].cost), round(text.SMALLEST * scale), colours.SPARK)
            fade(backdrop, cost, cost.get_rect(center=column(192, 20).center), 1 if usable else 0.5)

    def _write_switch(self, name: str, on: bool, key: str) -> None:
        theme, backdrop, scale = self._theme, self._backdrop, self._scale
        self._write_key(name, key)
        text.write(theme, backdrop, _SWITCH_ROWS[name], self._column(name, 66, 144), text.SMALLEST, scale)
        box = Rect(0, 0, 16 * scale, 16 * scale).move_to(center=self._column(name, 26, 38).center)
        pencil.draw(theme, backdrop, pencil.box(box, scale), pencil.Pen(width=1.8 * scale))
        if on:
            tick = [pygame.Vector2(point) * scale + box.center for point in ((-6, -1), (-1, 6), (10, -9))]
            pencil.draw(theme, backdrop, [tick], pencil.Pen(colours.GREEN, 3.4 * scale))
