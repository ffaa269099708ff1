"""What a person has chosen and points at on the board, and the move that a press makes of it."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.core.state import IllegalMove
from game.paper_grid.choices import choices, open_squares
from game.paper_grid.messages import Refusal
from game.paper_grid.pieces import Move
from game.paper_grid.preview import Preview, preview
from game.paper_grid.rules import GridState
from scenes.boards.paper_grid import messages
from scenes.boards.paper_grid.advice import Advice
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input import legends
from scenes.boards.paper_grid.input.ring import Ring
from scenes.boards.paper_grid.input.ring_input import RingInput
from scenes.boards.paper_grid.input.selection import KEYS, SINGLES, Selection
from scenes.boards.paper_grid.input.toolbar import RING, SWITCHES, Toolbar
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.sound.speaker import Speaker
from scenes.ui.legend import Legend

_PRESSES = (ActionKind.CLICK, ActionKind.CONFIRM)


class Controls:
    """A press on a square opens its ring, unless a piece from the toolbar is held: then it plays that."""

    page: Rect
    """What the ring must stay on."""

    def __init__(self, state: GridState, speaker: Speaker, switch: Callable[[str], None]) -> None:
        self.state = state
        self.interactive = False
        self._speaker = speaker
        self._switch = switch
        self._selections = [Selection(0), Selection(1)]
        self.selection = self._selections[0]
        self._ring_input: RingInput | None = None
        self.hint: Move | None = None
        self.advice = Advice()
        self.task = 0
        """The square that a lesson asks for, or 0."""
        self.hovered: str | None = None
        """The row of the toolbar that is under the mouse."""
        self.device = "mouse"
        self.touched = False
        """Whether the selection has changed since the last move. Until then there is no preview."""
        self.preview: Preview | None = None
        self.refusal = ""

    @property
    def ring(self) -> Ring | None:
        return self._ring_input.ring if self._ring_input else None

    @property
    def forced_kind(self) -> str | None:
        return self.state.forced_kind if self.interactive else None

    @property
    def held(self) -> str | None:
        """The kind of move from the toolbar, or in its place the only one that the rules allow."""
        return self.selection.held and (self.forced_kind or self.selection.held)

    @property
    def kind(self) -> str | None:
        """The kind of move that is previewed."""
        return self.ring.shown if self.ring else self.held

    @property
    def marked(self) -> int:
        """The squares to mark as legal. A debt has marks of its own."""
        if not self.interactive or self.state.in_debt:
            return 0
        return self.state.targets(self.held) if self.held else open_squares(self.state)

    @property
    def legend(self) -> Legend | None:
        if self.ring:
            return legends.RING
        if not self.selection.held:
            return None
        return legends.HOLDING_A_SINGLE if self.selection.held in SINGLES else legends.HOLDING

    @property
    def shown(self) -> object:
        """Changes whenever the board must be marked anew."""
        ring = self.ring and (self.ring, self.ring.aimed)
        return self.selection.held, self.selection.square, ring, self.hovered, self.device, self.touched

    def follow(self, state: GridState, interactive: bool) -> None:
        if interactive:
            pointed, self.selection = self.selection.square, self._selections[state.player]
            if self.device == "mouse":
                self.selection.square = pointed
        self.state, self.interactive = state, interactive
        self._ring_input, self.hint, self.touched = None, None, False
        self.preview, self.refusal, self.task = None, "", 0
        self.advice = Advice()

    def suggest(self, move: Move) -> None:
        self.hint = kind, self.selection.square = move
        if not self.selection.held:
            self._ring_input = RingInput(Ring(move[1], choices(self.state, move[1]), kind), None)
        elif not self.state.forced_kind:
            self.selection.held = kind
        self._touch()

    def commits(self, action: Action, toolbar: Toolbar | None) -> bool:
        """Opening a ring counts, or the second of two presses meant for something else would play."""
        if self.ring:
            return action.kind in _PRESSES or (action.kind is ActionKind.TYPE and action.text.lower() in KEYS)
        on_toolbar = action.kind is ActionKind.CLICK and toolbar and toolbar.name_at(action.position)
        return action.kind in _PRESSES and not on_toolbar

    def dismiss(self, action: Action, geometry: Geometry) -> bool:
        """Close the ring or put down the piece held, if the action asks for that."""
        right_click = action.kind is ActionKind.NEXT and action.device == MOUSE
        backs_out = right_click or action.kind in (ActionKind.ESCAPE, ActionKind.BACK)
        if self._ring_input:
            clicked = action.kind is ActionKind.CLICK
            outside = clicked and self._ring_input.is_outside(action, geometry, self.page)
            return (backs_out or outside) and self.close_ring()
        if not (backs_out and self.selection.held):
            return False
        self.selection.held = None
        self._speaker.play("focus")
        self._touch()
        return True

    def close_ring(self) -> bool:
        """Say whether one was open."""
        if not self._ring_input:
            return False
        self._ring_input = None
        self._touch()
        return True

    def explain(self, square: int) -> None:
        """Say why nothing can be played on a square, where the press on it has gone to something else."""
        if self.interactive and square and not self.held:
            try:
                choices(self.state, square)
            except IllegalMove as refusal:
                self.refusal = str(refusal.text)

    def handle(self, action: Action, geometry: Geometry, toolbar: Toolbar | None) -> Sequence[str]:
        """May raise IllegalMove."""
        if action.kind is ActionKind.RELEASE and not self._ring_input:
            return ()
        before, chosen = self.shown, (self.kind, self.ring)
        self.device, self.hovered = action.device.kind, None
        if self._ring_input:
            kind = self._ring_input.handle(action, geometry, self.page)
        else:
            self.selection.handle(action, self.state, geometry)
            self._use_toolbar(action, toolbar)
            kind = self._press(action) if self.interactive and action.kind in _PRESSES else None
        if before != self.shown:
            self._touch()
        if chosen != (self.kind, self.ring) and not kind:
            self._speaker.play("focus")
        return [self.state.write(kind, self.selection.square)] if kind else ()

    def _use_toolbar(self, action: Action, toolbar: Toolbar | None) -> None:
        if toolbar and action.kind in (ActionKind.POINT, ActionKind.CLICK):
            self.hovered = toolbar.name_at(action.position)
        if action.kind is ActionKind.CLICK and self.hovered in SWITCHES:
            self._switch(self.hovered)
        elif action.kind is ActionKind.CLICK and self.hovered:
            self.selection.held = None if self.hovered == RING else self.hovered

    def _press(self, action: Action) -> str | None:
        """The kind of move that a press on the cursor's square plays at once, if any."""
        if not self.selection.square:
            if action.kind is ActionKind.CONFIRM:
                self.selection.jump(self.state, 1)
        elif self.held:
            self._preview(self.held)
            return self.held
        else:
            ring = Ring(self.selection.square, choices(self.state, self.selection.square), None)
            ring.aimed = ring.suggested = self._first_aim(ring, action)
            self._ring_input = RingInput(ring, action)
        return None

    def _first_aim(self, ring: Ring, press: Action) -> str | None:
        """What a second press would play. It is never a sacrifice that the player is free to avoid."""
        if self.hint and self.hint[1] == ring.square:
            return self.hint[0]
        if ring.lone:
            return ring.lone if ring.lone != "sacrifice" or self.state.in_debt else None
        return "plant" if "plant" in ring.items and press.device != MOUSE else None

    def _touch(self) -> None:
        self.touched, self.preview, self.refusal = True, None, ""
        if self.interactive and self.selection.square and self.kind:
            try:
                self.preview = self._preview(self.kind)
            except IllegalMove as refusal:
                if self.ring:  # a cursor that only rests on a square has tried nothing
                    self.refusal = str(refusal.text)

    def _preview(self, kind: str) -> Preview:
        """Raises IllegalMove, which names the piece if that costs too much."""
        try:
            return preview(self.state, kind, self.selection.square)
        except IllegalMove as refusal:
            if refusal.code is Refusal.TOO_COSTLY:
                raise IllegalMove(messages.too_costly(self.state, kind)) from None
            raise
