"""The Paper Grid board: it lays out its parts, and keeps them up to date."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import ClassVar

from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.state import SIDES
from game.paper_grid.field import Field
from game.paper_grid.level import GridLevel
from game.paper_grid.pieces import MOVE_KINDS
from game.paper_grid.preview import preview
from game.paper_grid.rules import GridState, legal_squares
from game.paper_grid.terrain import each
from scenes.boards.board import Board
from scenes.boards.paper_grid import rulebook, status, toolbar
from scenes.boards.paper_grid.animator import Animator
from scenes.boards.paper_grid.background import paint_background, paint_coordinates
from scenes.boards.paper_grid.controls import Controls
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.overlay import Overlay
from scenes.boards.paper_grid.power import power_meter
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
    legend: ClassVar[Legend] = {
        "mouse": (("Click", lazy("a piece, then a marked square")),),
        "keys": (("WASD", lazy("cursor")), ("0–9 - Arrows", lazy("piece")), ("Enter", lazy("play"))),
        "pad": (
            ("Stick", lazy("cursor")),
            ("LB RB", lazy("piece")),
            ("R stick", lazy("quick pick")),
            ("A", lazy("play")),
        ),
    }

    def __init__(self, level: GridLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self.controls = Controls(self.state, speaker, self.switch)
        self.toolbar: toolbar.Toolbar | None = None
        self._tiles: TileMap | None = None
        self._sacrifices = Sacrifices()
        self._devices: Devices | None = None
        self._clock = 0.0

    def lay_out(
        self, theme: Theme, backdrop: Surface, sheet: Rect, area: Rect, scale: float, captions: bool = False
    ) -> None:
        self.skip()
        self.theme = theme
        strip = Rect(area.left + 6 * scale, area.top, area.width - 12 * scale, 34 * scale)
        card = Rect(strip.left, strip.bottom + 2 * scale, toolbar.WIDTH * scale, area.height - 40 * scale)
        left = card.right + round(10 * scale)
        tools, self._captions = captions and not self.watched, captions
        self.area = Rect(left, card.top, strip.right - left, card.height) if tools else area
        room = self.area.inflate(-8 * scale, -8 * scale)
        self.geometry = geometry = Geometry(self.state.field.terrain, room, scale, captions)
        paint_background(theme, backdrop, sheet, geometry)
        if captions:
            paint_coordinates(theme, backdrop, geometry)
        if tools:
            self.toolbar = toolbar.Toolbar(theme, backdrop, card, strip, scale)
        self._tiles = TileMap(theme, backdrop, geometry, self._sacrifices)
        self._overlay = Overlay(theme, geometry)
        self.animator = Animator(theme, geometry, self.timeline, self.speaker, self._show)
        self._preloading = self.animator.preload(round(toolbar.ICON * scale)) if captions else iter(())
        self._show(self.state.field, self.state.last_move.square if self.state.last_move else 0)

    def advance(self) -> None:
        self._sacrifices.note(*self.states[-2:])
        if self._tiles:
            self.animator.play(*self.states[-2:])

    def leap(self, states: Sequence[GridState]) -> None:
        self.skip()
        self.states = list(states)
        self._show(self.state.field, self.state.last_move.square if self.state.last_move else 0)

    def take_back(self, moves: int) -> None:
        if self._tiles:
            self.timeline.cue(lambda: self.speaker.play("eraser"))
            stride = ceil(moves / _MOST_ERASED)
            stops = [*self.states[: -moves - 1 : -stride], self.states[-moves - 1]]
            for later, earlier in pairwise(stops):
                assert later.last_move
                self.animator.erase(later.last_move, earlier, min(0.3, 0.9 * stride / moves))

    def position_changed(self) -> None:
        self.controls.follow(self.state, self.interactive)
        self._refresh()

    def suggest(self, moves: Sequence[str]) -> None:
        if moves:
            self.controls.suggest(self.state.parse_move(moves[0]))
            self._refresh()

    def point_out(self, moves: Sequence[str]) -> None:
        self._overlay.point_out(self.state.field, preview(self.state, *self.state.parse_move(moves[0])))

    def switch(self, name: str) -> None:
        super().switch(name)
        self.speaker.play("focus")
        self._show(*self._shown)

    def commits(self, action: Action) -> bool:
        on_toolbar = (
            action.kind is ActionKind.CLICK and self.toolbar and self.toolbar.name_at(action.position)
        )
        return super().commits(action) and not on_toolbar

    def handle(self, action: Action) -> Sequence[str]:
        before = self.controls.shown
        moves = self.controls.handle(action, self.geometry, self.toolbar)
        if before != self.controls.shown:
            self._refresh()
        return moves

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
        self._refresh()

    def _refresh(self) -> None:
        if not self._tiles:
            return
        state, controls, (field, last) = self.state, self.controls, self._shown
        current = field is state.field or not state.last_move
        legal = state.targets(controls.kind) if self.interactive and current and not state.in_debt else 0
        self._tiles.show(field, self.switches, last, legal, controls.selection.player)
        self._overlay.show_choice(controls, cursor=bool(self.toolbar))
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
            self.toolbar.show_tools(player, controls.kind, usable, bindings)
            self.toolbar.show_switches(self.switches, bindings)
            self.toolbar.show_status(*status.line(controls, self.declared))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.animator.update(seconds)
        super().update(seconds)
        next(self._preloading, None)

    def draw(self, surface: Surface) -> None:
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
