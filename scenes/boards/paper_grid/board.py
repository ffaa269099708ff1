"""The Paper Grid board: it lays out its parts, and keeps them up to date."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, pairwise
from math import ceil

from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.state import SIDES
from game.paper_grid.endgame.count import count_moves
from game.paper_grid.field import Field
from game.paper_grid.level import GridLevel
from game.paper_grid.pieces import MOVE_KINDS
from game.paper_grid.preview import Preview, preview
from game.paper_grid.rules import GridState, legal_squares
from game.paper_grid.terrain import each
from scenes.boards.board import Board
from scenes.boards.paper_grid import (
    legends,
    marks,
    rays,
    ring_view,
    rulebook,
    status,
    toolbar,
    zoom,
    zoom_input,
)
from scenes.boards.paper_grid.animator import Animator
from scenes.boards.paper_grid.background import paint_background, paint_coordinates
from scenes.boards.paper_grid.controls import Controls
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.landmarks import landmarks
from scenes.boards.paper_grid.overlay import Overlay
from scenes.boards.paper_grid.picture import Picture
from scenes.boards.paper_grid.power import power_meter
from scenes.boards.paper_grid.territory import BAR_HEIGHT, CountBar
from scenes.boards.paper_grid.tiles import Sacrifices, TileMap
from scenes.boards.standing import Meter
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.input.devices import Devices
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend

_MOST_ERASED = 20
"""An undo of more moves rubs them out several at a time."""


class GridBoard(Board[GridState, GridLevel]):
    level_word = lazy("Map")
    end_word = lazy("Game over")
    switch_labels = toolbar.SWITCHES
    has_tools = True
    rules = staticmethod(rulebook.sections)
    legend = legends.FREE

    def __init__(self, level: GridLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self.controls = Controls(self.state, speaker, self.switch)
        self.toolbar: toolbar.Toolbar | None = None
        self._tiles: TileMap | None = None
        self._sacrifices = Sacrifices()
        self._territory = (0, 0)
        self._devices: Devices | None = None
        self._pointed_out: Preview | None = None
        self._clock = 0.0
        self._repainted = False
        """Whether this frame has had work enough, so that no picture is drawn ahead in it."""
        if zoom.is_large(self.state.field.terrain):
            self.view_legend = zoom_input.LEGEND

    @property
    def geometry(self) -> Geometry:
        """Where the squares are on the screen. What is drawn on the map goes by that of its `Picture`."""
        return self._zoom.geometry

    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        self.skip()
        self.theme = theme
        self.controls.page = sheet
        self._ring = ring_view.RingView(theme, sheet)
        strip = Rect(area.left + 6 * scale, area.top - 4 * scale, area.width - 12 * scale, 28 * scale)
        card = Rect(strip.left, area.top + 36 * scale, toolbar.WIDTH * scale, area.height - 40 * scale)
        left = card.right + round(10 * scale)
        tools, self._captions = captions and not self.watched, captions
        page = Rect(left, strip.bottom, strip.right - left, card.bottom - strip.bottom) if tools else area
        row = page.move_to(height=round(BAR_HEIGHT * scale) if captions else 0)
        self.area = page.move_to(top=row.bottom, height=page.height - row.height)
        room = self.area.inflate(-8 * scale, -8 * scale)
        geometry = Geometry(self.state.field.terrain, room, scale, captions)
        paint_background(theme, backdrop, sheet, geometry)
        if captions:
            paint_coordinates(theme, backdrop, geometry)
            self._count_bar = CountBar(theme, backdrop, row, scale)
        if tools:
            self.toolbar = toolbar.Toolbar(theme, backdrop, card, strip, scale)
        whole = Picture(backdrop, geometry, TileMap(theme, backdrop, geometry, self._sacrifices))
        zooms = captions and zoom.is_large(geometry.terrain)
        self._zoom = zoom.Zoom(theme, whole, self.area, self.view, self._furnish, zooms)
        self._zoom_input = zoom_input.ZoomInput(self._zoom, self.controls, self.watched)
        self._use(whole)

    def _use(self, picture: Picture) -> None:
        """Paint and animate on this picture of the map from now on."""
        self.skip()
        self._picture, self._tiles, geometry = picture, picture.tiles, picture.geometry
        self._overlay = Overlay(self.theme, geometry)
        self.animator = Animator(self.theme, geometry, self.timeline, self.speaker, self._show)
        icon = round(toolbar.ICON * geometry.scale)
        self._preloading = self.animator.preload(icon) if self._captions else iter(())
        if self.toolbar:
            self._preloading = chain(self._preloading, ring_view.preload(self.theme, geometry.scale))
        self._show(self.state.field, self.state.last_move.square if self.state.last_move else 0)

    def _furnish(self, canvas: Surface, geometry: Geometry) -> Iterator[object]:
        yield (tiles := TileMap(self.theme, canvas, geometry, self._sacrifices))
        (field, last), player = self._shown, self.controls.selection.player
        yield from tiles.steps(field, self.switches, last, self._legal, player, self._territory)
        yield from rays.preload(self.theme, geometry.cell)
        yield marks.outputs(self.theme, geometry, field)  # so that their pictures are cached
        yield Picture(canvas, geometry, tiles)

    def _visit(self, state: GridState) -> None:
        """Queue a look at the move that led to a position, if it is out of sight."""
        if self._zoom.step and (move := state.last_move):
            self.timeline.then(lambda: self._zoom.visit(move.square | move.lost))
            self.timeline.wait(0.3 * self._zoom.hides(move.square | move.lost))

    def advance(self) -> None:
        self._sacrifices.note(self.states[-2:])
        if self._tiles:
            self._visit(self.state)
            self.animator.play(*self.states[-2:])

    def leap(self, states: Sequence[GridState]) -> None:
        self.skip()
        self.states = list(states)
        self._sacrifices.note(states)
        if self.state.outcome:
            self._visit(self.state)
        self._show(self.state.field, self.state.last_move.square if self.state.last_move else 0)

    def take_back(self, moves: int) -> None:
        if self._tiles:
            self._visit(self.states[-moves])
            self.timeline.cue(lambda: self.speaker.play("eraser"))
            stride = ceil(moves / _MOST_ERASED)
            stops = [*self.states[: -moves - 1 : -stride], self.states[-moves - 1]]
            for later, earlier in pairwise(stops):
                assert later.last_move
                self.animator.erase(later.last_move, earlier, min(0.3, 0.9 * stride / moves))

    def position_changed(self) -> None:
        self.controls.follow(self.state, self.interactive)
        self._pointed_out = None
        self._refresh()

    def suggest(self, moves: Sequence[str]) -> None:
        if moves:
            self.controls.suggest(self.state.parse_move(moves[0]))
            self._zoom.visit(self.controls.selection.square)
            self._refresh()

    def point_out(self, moves: Sequence[str]) -> None:
        self._pointed_out = preview(self.state, *self.state.parse_move(moves[0]))
        self._zoom.visit(self._pointed_out.square)
        self._mark()

    def switch(self, name: str) -> None:
        super().switch(name)
        self.speaker.play("focus")
        self._show(*self._shown)

    def look(self, action: Action) -> bool:
        taken = self._zoom.closest > 0 and self._zoom_input.handle(action, self.busy)
        if self._zoom.picture is not self._picture:  # which frees one canvas before the next is made
            self._use(self._zoom.picture)
        return taken

    def commits(self, action: Action) -> bool:
        return self.controls.commits(action, self.toolbar)

    def handle(self, action: Action) -> Sequence[str]:
        with self._refreshing():
            moves = self.controls.handle(action, self.geometry, self.toolbar)
            if action.device.kind != "mouse" and action.kind is not ActionKind.RELEASE:
                self._zoom.follow(self.controls.selection.square)
        return moves

    def dismiss(self, action: Action) -> bool:
        with self._refreshing():
            return self.controls.dismiss(action, self.geometry)

    def cancel(self) -> bool:
        with self._refreshing():
            return self.controls.close_ring()

    @property
    def choice_legend(self) -> Legend | None:
        return self.controls.legend

    @contextmanager
    def _refreshing(self) -> Iterator[None]:
        """Mark the board anew afterwards, if the controls have changed."""
        before = self.controls.shown
        try:
            yield
        finally:
            if before != self.controls.shown:
                self._refresh()

    def question(self, move: str) -> tuple[str, str] | None:
        outcome, other = self.state.play(move).outcome, 1 - self.state.player
        if outcome and outcome.winner == other:
            sentence = tr("This destroys your own flag, and {side} wins.", side=SIDES[other])
            return tr("Give up your flag?"), sentence
        return None

    def _show(self, field: Field, last: int) -> None:
        """Paint a field. While moves are animated, it is an earlier one than that of `state`."""
        self._shown = field, last
        self.animator.enliven(field, self.switches)
        if self._captions:
            self._overlay.show_outputs(field)
            self._show_count(field)
        self._refresh()

    def _show_count(self, field: Field) -> None:
        """The count stays as it is in the middle of a move."""
        if state := next((state for state in reversed(self.states) if state.field is field), None):
            count = count_moves(state)
            self._territory = count.territory if count else (0, 0)
            self._count_bar.show(count)

    @property
    def _legal(self) -> int:
        """The squares to mark as legal."""
        state = self.state
        current = self._shown[0] is state.field or not state.last_move
        return self.controls.marked if current else 0

    def _refresh(self) -> None:
        if self._tiles:
            (field, last), player = self._shown, self.controls.selection.player
            self._tiles.show(field, self.switches, last, self._legal, player, self._territory)
            self._mark()
            self._show_toolbar()
            self._repainted = True

    def _mark(self) -> None:
        self._marked_for = self.geometry
        self._overlay.show_choice(self.controls, cursor=bool(self.toolbar))
        self._ring.show(self.controls, self.geometry, self._clock)
        if self._pointed_out:
            self._overlay.point_out(self.state.field, self._pointed_out)

    def _follow_view(self) -> None:
        if self.controls.ring and self._zoom.hides(self.controls.ring.square):
            self.cancel()
        if self._zoom.picture is not self._picture:
            self._use(self._zoom.picture)
        elif self.geometry is not self._marked_for:  # labels keep to the part that is in view
            self._overlay.show_outputs(self._shown[0])
            self._mark()

    def name_inputs(self, devices: Devices) -> None:
        self._devices = devices
        self._show_toolbar()

    def _show_toolbar(self) -> None:
        if self.toolbar and self._devices:
            controls, player = self.controls, self.controls.selection.player
            bindings = self._devices.buttons if controls.device == "pad" else self._devices.keys
            kinds = [controls.forced_kind] if controls.forced_kind else MOVE_KINDS
            usable = {kind for kind in kinds if legal_squares(self.state.field, player, kind)}
            self.toolbar.show_tools(player, controls.held, usable, bindings)
            self.toolbar.show_switches(self.switches, bindings)
            self.toolbar.show_status(*status.line(controls, self.declared, self.hurried))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.animator.update(seconds)
        super().update(seconds)
        self._zoom.update(seconds)
        self._follow_view()
        if self._zoom.settled and not self.busy and not self._repainted:
            next(self._preloading, None)
        self._repainted = False

    def draw(self, surface: Surface) -> None:
        marked = landmarks(self.theme, self.states, self.geometry.scale) if self._zoom.step else ()
        self._zoom.draw(surface, self._draw_on_map, marked)
        self._ring.draw(surface, self._clock)

    def _draw_on_map(self, surface: Surface) -> None:
        self.animator.draw_under(surface)
        self._overlay.draw(surface, self._clock, self.busy)
        self.animator.draw_over(surface)

    @property
    def alarmed(self) -> bool:
        return status.is_alarming(self.controls)

    def sentence(self) -> str:
        return status.sentence(self.controls)

    def standing(self, player: int) -> Meter:
        return power_meter(self._shown[0], player, None if self.busy else self.controls.preview)

    def last_turn(self) -> list[Rect]:
        move = self.state.last_move
        return [self.geometry.rect(square) for square in (*each(move.lost), move.square)] if move else []
