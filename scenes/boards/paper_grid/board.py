"""The Paper Grid board: what is chosen and pointed at, and what the other parts show."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import sin
from typing import ClassVar

from pygame import Rect, Surface

from game.core.i18n import lazy
from game.core.state import SIDES, IllegalMove
from game.paper_grid.field import Field
from game.paper_grid.level import GridLevel
from game.paper_grid.pieces import KINDS, MOVE_KINDS
from game.paper_grid.preview import Preview, preview, savings
from game.paper_grid.rules import GridState, sites, strikes
from game.paper_grid.terrain import each
from scenes.boards.board import Board, Section
from scenes.boards.paper_grid import art, marks, messages, rulebook, toolbar
from scenes.boards.paper_grid.animator import Animator
from scenes.boards.paper_grid.background import paint_ground, paint_names
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.selection import Hand
from scenes.boards.paper_grid.tiles import Sheet
from scenes.graphics import colours
from scenes.graphics.surfaces import Sprite, fade, placed
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend


class GridBoard(Board[GridState, GridLevel]):
    level_word = lazy("Map")
    end_word = lazy("Game over")
    switch_labels = toolbar.SWITCHES
    has_tools = True
    legend: ClassVar[Legend] = {
        "mouse": (("Click", "a piece, then a marked square"),),
        "keys": (("WASD", "cursor"), ("0–9 - Arrows", "piece"), ("Enter", "play")),
        "pad": (("Stick", "cursor"), ("LB RB", "piece"), ("R stick", "quick pick"), ("A", "play")),
    }

    def __init__(self, level: GridLevel, speaker: Speaker) -> None:
        super().__init__(level, speaker)
        self._hands = [Hand(0), Hand(1)]
        self.hand = self._hands[0]
        self.toolbar: toolbar.Toolbar | None = None
        self.preview: Preview | None = None
        self._sheet: Sheet | None = None
        self._marks: list[Sprite] = []
        self._refusal = ""
        self._hint: tuple[str, int] | None = None
        self._hovered: str | None = None
        self._device = "mouse"
        self._stirred = False
        """Whether the hand has moved since the last move. Until it does, the briefing is not replaced."""
        self._clock = 0.0

    @property
    def state(self) -> GridState:
        return self.states[-1]

    @property
    def kind(self) -> str:
        """The kind of move in hand. A debt leaves no choice."""
        return "sacrifice" if self.interactive and self.state.in_debt else self.hand.kind

    @staticmethod
    def rules(level: GridLevel) -> Sequence[Section]:
        return rulebook.sections(level)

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
        self.geometry = geometry = Geometry(
            self.state.field.terrain, room, scale, round(20 * scale) * captions
        )
        paint_ground(theme, backdrop, sheet, geometry)
        if captions:
            paint_names(theme, backdrop, geometry)
        if tools:
            self.toolbar = toolbar.Toolbar(theme, backdrop, card, strip, scale)
        self._sheet = Sheet(theme, backdrop, geometry)
        self._undrawn = (
            list(product(KINDS, (0, 1), (geometry.cell, round(toolbar.ICON * scale)))) if captions else []
        )
        self.animator = Animator(theme, geometry, self.timeline, self.speaker, self._show)
        self._show(self.state.field, self.state.last_move.square if self.state.last_move else 0)

    def advance(self) -> None:
        if self._sheet:
            self.animator.play(*self.states[-2:])

    def take_back(self, moves: int) -> None:
        if self._sheet:
            self.timeline.cue(lambda: self.speaker.play("eraser"))
            for later, earlier in pairwise(reversed(self.states[-moves - 1 :])):
                assert later.last_move
                self.animator.rub_out(later.last_move, earlier, min(0.3, 0.9 / moves))

    def position_changed(self) -> None:
        if self.interactive:
            pointed, self.hand = self.hand.square, self._hands[self.state.player]
            if self._device == "mouse":
                self.hand.square = pointed
        self._hint, self._stirred = None, False
        self._refresh()

    def suggest(self, moves: Sequence[str]) -> Sequence[str]:
        if moves:
            kind, name = moves[0].split("@")
            self.hand.square = self.state.field.terrain.squares[name]
            if not self.state.in_debt:
                self.hand.kind = kind
            self._hint, self._stirred = (kind, self.hand.square), True
            self._refresh()
        return ()

    def point_out(self, moves: Sequence[str]) -> None:
        kind, name = moves[0].split("@")
        square, geometry = self.state.field.terrain.squares[name], self.geometry
        self._marks = marks.preview_marks(self.theme, geometry, preview(self.state, kind, square))
        self._marks.append(
            placed(art.brackets(self.theme, geometry.cell, colours.GREEN), geometry.at(square))
        )

    def switch(self, name: str) -> None:
        super().switch(name)
        self.speaker.play("focus")
        self._show(*self._shown)

    def handle(self, action: Action) -> Sequence[str]:
        hand, before = self.hand, (self.hand.kind, self.hand.square, self._hovered, self._device)
        self._device, self._hovered = action.device.kind, None
        hand.follow(action, self.state.field, self.geometry)
        if self.toolbar and action.kind in (ActionKind.POINT, ActionKind.CLICK):
            self._hovered = self.toolbar.name_at(action.position)
        if action.kind is ActionKind.CLICK and self._hovered in self.switches:
            self.switch(self._hovered)
        elif action.kind is ActionKind.CLICK and self._hovered:
            hand.kind = self._hovered
        if before != (hand.kind, hand.square, self._hovered, self._device):
            self._stirred = True
            self._refresh()
            if hand.kind != before[0]:
                self.speaker.play("focus")
        if not self.interactive or action.kind not in (ActionKind.CLICK, ActionKind.CONFIRM):
            return ()
        if not hand.square and action.kind is ActionKind.CONFIRM:
            hand.square = next(
                each(self.state.targets(self.kind) or self.state.field.terrain.flags[hand.player])
            )
            self._stirred = True
            self._refresh()
            return ()
        return [self.state.write(self.kind, hand.square)] if hand.square else ()

    def question(self, move: str) -> tuple[str, str] | None:
        outcome, other = self.state.play(move).outcome, 1 - self.state.player
        if outcome and outcome.winner == other:
            return "Give up your flag?", f"This destroys your own flag, and {SIDES[other]} wins."
        return None

    def _show(self, field: Field, last: int) -> None:
        """Put a field on the paper. While moves are animated it is behind `state`."""
        self._shown = field, last
        self.animator.set_beams(field if self.switches["beams"] else None)
        self._outputs = marks.outputs(self.theme, self.geometry, field) if self._captions else []
        self._refresh()

    def _refresh(self) -> None:
        if not self._sheet:
            return
        state, hand, (field, last) = self.state, self.hand, self._shown
        current = field is state.field or not state.last_move
        legal = state.targets(self.kind) if self.interactive and current and not state.in_debt else 0
        self._sheet.show(field, self.switches, last, legal, hand.player)
        self.preview, self._refusal = None, ""
        if self.interactive and hand.square and self._stirred:
            try:
                self.preview = preview(state, self.kind, hand.square)
            except IllegalMove as refusal:
                self._refusal = str(refusal)
        self._marks = self._make_marks()
        threats = 0 if state.outcome else strikes(state.field, 1 - state.player)
        self._threats = marks.threats(self.theme, self.geometry, field.terrain.flags[state.player], threats)
        if self.toolbar:
            usable = {kind for kind in MOVE_KINDS if sites(state.field, hand.player, kind)}
            usable = {"sacrifice"} if self.interactive and state.in_debt else usable
            self.toolbar.show_tools(hand.player, self.kind, usable, self._device == "pad")
            self.toolbar.show_switches(self.switches, self._device == "pad")
            self.toolbar.show_status(*self._status())

    def _make_marks(self) -> list[Sprite]:
        theme = self.theme
        geometry, state, sprites = self.geometry, self.state, []
        if self.preview:
            sprites += marks.preview_marks(theme, geometry, self.preview)
        if self.interactive and state.in_debt:
            sprites += marks.savings(theme, geometry, savings(state))
        if self.hand.square and self.toolbar:
            colour = colours.PLAYERS[self.hand.player] if self.preview else colours.FAINT
            sprites.append(placed(art.brackets(theme, geometry.cell, colour), geometry.at(self.hand.square)))
        if self._hint:
            sprites.append(
                placed(art.brackets(theme, geometry.cell, colours.GREEN), geometry.at(self._hint[1]))
            )
        return sprites

    def _status(self) -> tuple[int, str, str]:
        """Whose turn it is and the chosen piece; or what the piece pointed at is."""
        state, field, square = self.state, self.state.field, self.hand.square
        if self._hovered in MOVE_KINDS and self._hovered != self.kind:
            return self.hand.player, f"{messages.NAMES[self._hovered]}:", messages.explanation(self._hovered)
        if self._stirred and not self.preview and (kind := field.kind_at(square)):
            what = "It is disabled by a beam." if square & field.disabled else messages.explanation(kind)
            return field.owner(square), f"{SIDES[field.owner(square)]}’s {messages.NAMES[kind]}:", what
        if state.outcome:
            return state.outcome.winner or 0, "", state.outcome.reason
        if not self.interactive:
            return state.player, f"{SIDES[state.player]}’s turn.", ""
        return (
            state.player,
            f"{SIDES[state.player]}’s turn. {messages.NAMES[self.kind]}:",
            messages.explanation(self.kind),
        )

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.animator.update(seconds)
        super().update(seconds)
        if self._undrawn:  # one a frame, so that none has to be drawn in the middle of a move
            art.piece(self.theme, *self._undrawn.pop())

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
            return messages.is_rash(self.preview)
        return not self._refusal and (self.state.in_debt or bool(self._threats))

    def sentence(self) -> str:
        if not self.interactive:
            return messages.news(self.state)
        if self.preview:
            hinted = self._hint == (self.kind, self.hand.square)
            return ("Hint: " if hinted else "") + messages.forecast(self.state, self.preview)
        urgent = self.state.in_debt or self._threats
        return self._refusal if self._refusal and not urgent else messages.briefing(self.state, self.kind)

    def standing(self, player: int) -> tuple[str, str]:
        field = self._shown[0]
        made, used, spare = map(
            messages.amount, (field.made[player], field.used[player], field.spare(player))
        )
        return spare, f"{made} made, {used} used, {spare} spare"

    def last_turn(self) -> list[Rect]:
        last_move = self.state.last_move
        return (
            [self.geometry.rect(square) for square in (*each(last_move.lost), last_move.square)]
            if last_move
            else []
        )
