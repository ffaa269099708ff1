"""The Paper Grid board: what is chosen and pointed at, and what the other parts show."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import sin
from typing import ClassVar

from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.state import SIDES, IllegalMove
from game.paper_grid.field import Field
from game.paper_grid.level import GridLevel
from game.paper_grid.pieces import KINDS, MOVE_KINDS, Move
from game.paper_grid.preview import Preview, freed_power, preview
from game.paper_grid.rules import GridState, legal_squares
from game.paper_grid.terrain import each
from scenes.boards.board import Board
from scenes.boards.paper_grid import art, marks, messages, rulebook, toolbar
from scenes.boards.paper_grid.animator import Animator
from scenes.boards.paper_grid.background import paint_background, paint_coordinates
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.selection import Selection
from scenes.boards.paper_grid.tiles import TileMap
from scenes.graphics import colours
from scenes.graphics.surfaces import Sprite, fade
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.input.devices import Devices
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend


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
        self._selections = [Selection(0), Selection(1)]
        self.selection = self._selections[0]
        self.toolbar: toolbar.Toolbar | None = None
        self.preview: Preview | None = None
        self._tiles: TileMap | None = None
        self._marks: list[Sprite] = []
        self._refusal = ""
        self._hint: Move | None = None
        self._hovered: str | None = None
        self._device = "mouse"
        self._devices: Devices | None = None
        self._selection_changed = False
        """Whether the selection has changed since the last move. Until then there is no preview."""
        self._clock = 0.0

    @property
    def kind(self) -> str:
        """The kind of move that is selected, unless the rules leave no choice."""
        return self._forced_kind or self.selection.kind

    @property
    def _forced_kind(self) -> str | None:
        return self.state.forced_kind if self.interactive else None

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
        self._tiles = TileMap(theme, backdrop, geometry)
        sizes = (geometry.cell, round(toolbar.ICON * scale)) if captions else ()
        self._to_preload = list(product(KINDS, (0, 1), sizes))
        self.animator = Animator(theme, geometry, self.timeline, self.speaker, self._show)
        self._show(self.state.field, self.state.last_move.square if self.state.last_move else 0)

    def advance(self) -> None:
        if self._tiles:
            self.animator.play(*self.states[-2:])

    def take_back(self, moves: int) -> None:
        if self._tiles:
            self.timeline.cue(lambda: self.speaker.play("eraser"))
            for later, earlier in pairwise(reversed(self.states[-moves - 1 :])):
                assert later.last_move
                self.animator.erase(later.last_move, earlier, min(0.3, 0.9 / moves))

    def position_changed(self) -> None:
        if self.interactive:
            pointed, self.selection = self.selection.square, self._selections[self.state.player]
            if self._device == "mouse":
                self.selection.square = pointed
        self._hint, self._selection_changed = None, False
        self._refresh()

    def suggest(self, moves: Sequence[str]) -> None:
        if moves:
            self._hint = kind, self.selection.square = self.state.parse_move(moves[0])
            if not self.state.forced_kind:
                self.selection.kind = kind
            self._selection_changed = True
            self._refresh()

    def point_out(self, moves: Sequence[str]) -> None:
        move = preview(self.state, *self.state.parse_move(moves[0]))
        self._marks = marks.preview_marks(self.theme, self.geometry, move)
        self._marks.append(marks.brackets(self.theme, self.geometry, move.square, colours.GREEN))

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
        selection = self.selection
        before = (selection.kind, selection.square, self._hovered, self._device)
        self._device, self._hovered = action.device.kind, None
        selection.handle(action, self.state.field, self.geometry)
        if self.toolbar and action.kind in (ActionKind.POINT, ActionKind.CLICK):
            self._hovered = self.toolbar.name_at(action.position)
        if action.kind is ActionKind.CLICK and self._hovered in self.switches:
            self.switch(self._hovered)
        elif action.kind is ActionKind.CLICK and self._hovered:
            selection.kind = self._hovered
        if before != (selection.kind, selection.square, self._hovered, self._device):
            self._selection_changed = True
            self._refresh()
            if selection.kind != before[0]:
                self.speaker.play("focus")
        if not self.interactive or action.kind not in (ActionKind.CLICK, ActionKind.CONFIRM):
            return ()
        if not selection.square and action.kind is ActionKind.CONFIRM:
            squares = self.state.targets(self.kind) or self.state.field.terrain.flags[selection.player]
            selection.square = next(each(squares))
            self._selection_changed = True
            self._refresh()
            return ()
        return [self.state.write(self.kind, selection.square)] if selection.square else ()

    def question(self, move: str) -> tuple[str, str] | None:
        outcome, other = self.state.play(move).outcome, 1 - self.state.player
        if outcome and outcome.winner == other:
            sentence = tr("This destroys your own flag, and {side} wins.", side=SIDES[other])
            return tr("Give up your flag?"), sentence
        return None

    def _show(self, field: Field, last: int) -> None:
        """Paint a field. While moves are animated, it is an earlier one than that of `state`."""
        self._shown = field, last
        self.animator.set_beams(field if self.switches["beams"] else None)
        self._outputs = marks.outputs(self.theme, self.geometry, field) if self._captions else []
        self._refresh()

    def _refresh(self) -> None:
        if not self._tiles:
            return
        state, selection, (field, last) = self.state, self.selection, self._shown
        current = field is state.field or not state.last_move
        legal = state.targets(self.kind) if self.interactive and current and not state.in_debt else 0
        self._tiles.show(field, self.switches, last, legal, selection.player)
        self.preview, self._refusal = None, ""
        if self.interactive and selection.square and self._selection_changed:
            try:
                self.preview = preview(state, self.kind, selection.square)
            except IllegalMove as refusal:
                self._refusal = str(refusal.text)
        self._marks = self._make_marks()
        flag = field.terrain.flags[state.player]
        self._threats = marks.threats(self.theme, self.geometry, flag, state.threats())
        self._show_toolbar()

    def name_inputs(self, devices: Devices) -> None:
        self._devices = devices
        self._show_toolbar()

    def _show_toolbar(self) -> None:
        if self.toolbar and self._devices:
            state, selection = self.state, self.selection
            bindings = self._devices.buttons if self._device == "pad" else self._devices.keys
            kinds = [self._forced_kind] if self._forced_kind else MOVE_KINDS
            usable = {kind for kind in kinds if legal_squares(state.field, selection.player, kind)}
            self.toolbar.show_tools(selection.player, self.kind, usable, bindings)
            self.toolbar.show_switches(self.switches, bindings)
            self.toolbar.show_status(*self._status())

    def _make_marks(self) -> list[Sprite]:
        theme, geometry, state, sprites = self.theme, self.geometry, self.state, []
        if self.preview:
            sprites += marks.preview_marks(theme, geometry, self.preview)
        if self.interactive and state.in_debt:
            sprites += marks.freed_power(theme, geometry, freed_power(state))
        if self.selection.square and self.toolbar:
            colour = colours.PLAYERS[self.selection.player] if self.preview else colours.FAINT
            sprites.append(marks.brackets(theme, geometry, self.selection.square, colour))
        if self._hint:
            sprites.append(marks.brackets(theme, geometry, self._hint[1], colours.GREEN))
        return sprites

    def _status(self) -> tuple[int, str, str]:
        """Whose turn it is and the chosen piece; or what the piece pointed at is."""
        state, field, square = self.state, self.state.field, self.selection.square
        if self._hovered in MOVE_KINDS and self._hovered != self.kind:
            lead = tr("{piece}:", piece=messages.NAMES[self._hovered])
            return self.selection.player, lead, messages.explanation(self._hovered)
        if self._selection_changed and not self.preview and (kind := field.kind_at(square)):
            owner, disabled = field.owner(square), square & field.disabled
            lead = tr("{side}’s {piece}:", side=SIDES[owner], piece=messages.NAMES[kind])
            return owner, lead, tr("It is disabled by a beam.") if disabled else messages.explanation(kind)
        if state.outcome:
            return state.outcome.winner or 0, "", str(state.outcome.text)
        if not self.interactive:
            return state.player, tr("{side}’s turn.", side=SIDES[state.player]), ""
        lead = tr("{side}’s turn. {piece}:", side=SIDES[state.player], piece=messages.NAMES[self.kind])
        return state.player, lead, messages.explanation(self.kind)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.animator.update(seconds)
        super().update(seconds)
        if self._to_preload:  # one a frame, so that none has to be drawn in the middle of a move
            art.piece(self.theme, *self._to_preload.pop())

    def draw(self, surface: Surface) -> None:
        self.animator.draw_under(surface)
        surface.blits(self._outputs)
        if not self.busy:
            for sprite in self._threats:
                fade(surface, *sprite, 1 if self.theme.reduced_motion else 0.8 + 0.3 * sin(self._clock * 7))
            surface.blits(self._marks)
        self.animator.draw_over(surface)

    @property
    def alarmed(self) -> bool:
        if self.preview:
            return self.preview.is_dangerous
        return not self._refusal and (self.state.in_debt or bool(self._threats))

    def sentence(self) -> str:
        if not self.interactive:
            return messages.last_move_text(self.state)
        if self.preview:
            words = messages.preview_text(self.state, self.preview)
            hinted = self._hint == (self.kind, self.selection.square)
            return tr("Hint: {advice}", advice=words) if hinted else words
        urgent = self.state.in_debt or self._threats
        return self._refusal if self._refusal and not urgent else messages.instruction(self.state, self.kind)

    def standing(self, player: int) -> tuple[str, str]:
        field = self._shown[0]
        powers = field.made[player], field.used[player], field.spare(player)
        made, used, spare = map(messages.amount, powers)
        return spare, tr("{made} made, {used} used, {spare} spare", made=made, used=used, spare=spare)

    def last_turn(self) -> list[Rect]:
        move = self.state.last_move
        return [self.geometry.rect(square) for square in (*each(move.lost), move.square)] if move else []
