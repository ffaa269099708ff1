"""The Paper Grid board: it lays out its parts, and keeps them up to date."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import ceil

from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.reasons import Reason
from game.core.state import SIDES
from game.paper_grid.level import GridLevel
from game.paper_grid.pieces import MOVE_KINDS
from game.paper_grid.rules import GridState, legal_squares
from game.paper_grid.terrain import each
from scenes.boards.board import Board
from scenes.boards.paper_grid import commentary, rulebook, status
from scenes.boards.paper_grid.advice import Advice
from scenes.boards.paper_grid.art.tiles import Sacrifices
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input import legends, toolbar
from scenes.boards.paper_grid.input.controls import Controls
from scenes.boards.paper_grid.power import power_meter
from scenes.boards.paper_grid.view import zoom, zoom_input
from scenes.boards.paper_grid.view.map_view import MapView
from scenes.boards.remark import Remark
from scenes.boards.standing import Meter
from scenes.graphics.redraw import reports_changes
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.input.devices import Devices
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend

_MOST_ERASED = 20
"""An undo of more moves rubs them out several at a time."""


def _hurts(before: GridState, after: GridState) -> bool:
    """Whether a move destroys a piece of the other side's, or threatens their flag."""
    assert after.last_move
    return bool(after.last_move.lost & before.field.layout.owned[1 - before.player] or after.threats())


class GridBoard(Board[GridState, GridLevel]):
    level_word = lazy("Map")
    another_level = lazy("Another map")
    end_word = lazy("Game over")
    switch_labels = toolbar.SWITCHES
    has_tools = True
    rules = staticmethod(rulebook.sections)
    legend = legends.FREE

    def __init__(self, level: GridLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self.controls = Controls(self.state, speaker, self.switch)
        self.toolbar: toolbar.Toolbar | None = None
        self._map: MapView | None = None
        self._sacrifices = Sacrifices()
        self._devices: Devices | None = None
        if zoom.is_large(self.state.field.terrain):
            self.view_legend = zoom_input.LEGEND

    @property
    def map(self) -> MapView:
        assert self._map, "the board is not laid out"
        return self._map

    @property
    def geometry(self) -> Geometry:
        """Where the squares are on the screen. What is drawn on the map goes by that of its `Picture`."""
        return self.map.zoom.geometry

    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        self.skip()
        self.theme = theme
        self.controls.page = sheet
        strip = Rect(area.left + 6 * scale, area.top - 4 * scale, area.width - 12 * scale, 28 * scale)
        card = Rect(strip.left, area.top + 36 * scale, toolbar.WIDTH * scale, area.height - 40 * scale)
        left = card.right + round(10 * scale)
        tools = captions and not self.watched
        page = Rect(left, strip.bottom, strip.right - left, card.bottom - strip.bottom) if tools else area
        self._map = MapView(self, self.controls, self._sacrifices, backdrop, page, scale, captions)
        self.area = self._map.area
        self._zoom_input = zoom_input.ZoomInput(self._map.zoom, self.controls, self.watched)
        if tools:
            self.toolbar = toolbar.Toolbar(theme, backdrop, card, strip, scale)
            self._show_toolbar()

    def put_away(self) -> None:
        super().put_away()
        if self._map:
            self._map = self.toolbar = None
            del self._zoom_input

    def advance(self) -> None:
        self._sacrifices.note(self.states[-2:])
        if self._map:
            self._map.visit(self.state, briefly=not self.interactive and not _hurts(*self.states[-2:]))
            self._map.animator.play(*self.states[-2:])

    def leap(self, states: Sequence[GridState]) -> None:
        self.skip()
        self.states = list(states)
        self._sacrifices.note(states)
        if self.state.outcome:
            self.map.visit(self.state)
        self.map.show_latest()
        self._show_toolbar()

    def take_back(self, moves: int) -> None:
        if self._map:
            self._map.visit(self.states[-moves])
            self.timeline.cue(lambda: self.speaker.play("eraser"))
            stride = ceil(moves / _MOST_ERASED)
            stops = [*self.states[: -moves - 1 : -stride], self.states[-moves - 1]]
            for later, earlier in pairwise(stops):
                assert later.last_move
                self._map.animator.erase(later.last_move, earlier, min(0.3, 0.9 * stride / moves))

    def position_changed(self) -> None:
        self.controls.follow(self.state, self.interactive)
        if self._map and self.interactive:
            self._map.come_back()
        self._refresh()

    def mark_task(self, moves: Sequence[str]) -> None:
        squares = {self.state.parse_move(move)[1] for move in moves}
        self.controls.task = squares.pop() if len(squares) == 1 else 0
        self._refresh()

    def suggest(self, moves: Sequence[str]) -> None:
        if moves:
            kinds = [self.state.parse_move(move)[0] for move in moves]
            self.controls.advice = Advice(pays_first=self.state.in_debt and set(kinds) != {"sacrifice"})
            self.controls.suggest(self.state.parse_move(moves[0]))
            self.map.zoom.visit(self.controls.selection.square)
            self._refresh()

    def point_out(self, moves: Sequence[str]) -> None:
        self._draw_turn(Advice(moves))

    def trace(self, moves: Sequence[str]) -> None:
        self._draw_turn(Advice(moves, self.states[-1 - len(moves)]))

    def _draw_turn(self, advice: Advice) -> None:
        self.controls.advice = advice
        if advice.moves:
            self.map.zoom.visit(advice.squares(self.state))
        self._refresh()

    def give_reason(self, reason: Reason) -> None:
        self.controls.advice = self.controls.advice._replace(reason=reason)
        if reason.prevents:  # the ring would hide the danger; a press on the square opens it at the hint
            self.controls.close_ring()
        self._refresh()

    def remark(self, states: Sequence[GridState], moves: Sequence[str]) -> Remark:
        return commentary.remark(states)

    def show_turn(self, states: Sequence[GridState]) -> None:
        super().show_turn(states)
        if states:
            self.map.show_past(states[-1].field, *commentary.squares_of(states))
        else:
            self.map.show_latest()
            self.map.zoom.come_back()
            self.map.zoom.stay()

    def switch(self, name: str) -> None:
        super().switch(name)
        self.speaker.play("focus")
        self.map.show(self.map.field, self.map.last)
        self._show_toolbar()

    def look(self, action: Action) -> bool:
        if taken := self.map.zoom.closest > 0 and self._zoom_input.handle(action, self.busy):
            self.map.follow_zoom()  # which frees one canvas before the next is made
        return taken

    def commits(self, action: Action) -> bool:
        return self.controls.commits(action, self.toolbar)

    def handle(self, action: Action) -> Sequence[str]:
        with self._refreshing():
            moves = self.controls.handle(action, self.geometry, self.toolbar)
            if action.device.kind != "mouse" and action.kind is not ActionKind.RELEASE:
                self.map.zoom.follow(self.controls.selection.square)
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
            return tr("Lose your flag?"), sentence
        return None

    def _refresh(self) -> None:
        if self._map:
            self._map.refresh()
            self._show_toolbar()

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

    @reports_changes
    def update(self, seconds: float) -> None:
        self.map.animator.update(seconds)
        super().update(seconds)
        if self.controls.ring and self.map.zoom.hides(self.controls.ring.square):
            self.cancel()
        self.map.update(seconds)

    def draw(self, surface: Surface) -> None:
        self.map.draw(surface)

    @property
    def alarmed(self) -> bool:
        return status.is_alarming(self.controls)

    def sentence(self) -> str:
        return status.sentence(self.controls)

    def feedback(self) -> str:
        return status.feedback(self.controls)

    def standing(self, player: int) -> Meter:
        return power_meter(
            self.map.field, player, None if self.busy or self.turn_on_show else self.controls.preview
        )

    def last_turn(self) -> list[Rect]:
        move = self.state.last_move
        return [self.geometry.rect(square) for square in (*each(move.lost), move.square)] if move else []

    def play_places(self) -> list[Rect]:
        field = self.state.field
        return [*map(self.geometry.rect, each(field.pieces | field.layout.rubble)), *self.last_turn()]
