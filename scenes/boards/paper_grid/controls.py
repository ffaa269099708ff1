"""What a person has chosen and points at on the board, and the move that a press makes of it."""

from collections.abc import Callable, Sequence

from game.core.state import IllegalMove
from game.paper_grid.pieces import Move
from game.paper_grid.preview import Preview, preview
from game.paper_grid.rules import GridState
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.selection import Selection
from scenes.boards.paper_grid.toolbar import SWITCHES, Toolbar
from scenes.input.actions import Action, ActionKind
from scenes.sound.speaker import Speaker


class Controls:
    def __init__(self, state: GridState, speaker: Speaker, switch: Callable[[str], None]) -> None:
        self.state = state
        self.interactive = False
        self._speaker = speaker
        self._switch = switch
        self._selections = [Selection(0), Selection(1)]
        self.selection = self._selections[0]
        self.hint: Move | None = None
        self.hovered: str | None = None
        """The row of the toolbar that is under the mouse."""
        self.device = "mouse"
        self.touched = False
        """Whether the selection has changed since the last move. Until then there is no preview."""
        self.preview: Preview | None = None
        self.refusal = ""

    @property
    def forced_kind(self) -> str | None:
        return self.state.forced_kind if self.interactive else None

    @property
    def kind(self) -> str:
        """The kind of move that is selected, unless the rules leave no choice."""
        return self.forced_kind or self.selection.kind

    @property
    def shown(self) -> object:
        """Changes whenever the board must be marked anew."""
        return self.selection.kind, self.selection.square, self.hovered, self.device, self.touched

    def follow(self, state: GridState, interactive: bool) -> None:
        self.state, self.interactive = state, interactive
        if interactive:
            pointed, self.selection = self.selection.square, self._selections[state.player]
            if self.device == "mouse":
                self.selection.square = pointed
        self.hint, self.touched = None, False
        self.preview, self.refusal = None, ""

    def suggest(self, move: Move) -> None:
        self.hint = kind, self.selection.square = move
        if not self.state.forced_kind:
            self.selection.kind = kind
        self._touch()

    def handle(self, action: Action, geometry: Geometry, toolbar: Toolbar | None) -> Sequence[str]:
        selection, kind, before = self.selection, self.selection.kind, self.shown
        self.device, self.hovered = action.device.kind, None
        selection.handle(action, self.state.field, geometry)
        if toolbar and action.kind in (ActionKind.POINT, ActionKind.CLICK):
            self.hovered = toolbar.name_at(action.position)
        if action.kind is ActionKind.CLICK and self.hovered in SWITCHES:
            self._switch(self.hovered)
        elif action.kind is ActionKind.CLICK and self.hovered:
            selection.kind = self.hovered
        if before != self.shown:
            self._touch()
        if selection.kind != kind:
            self._speaker.play("focus")
        if not self.interactive or action.kind not in (ActionKind.CLICK, ActionKind.CONFIRM):
            return ()
        if not selection.square and action.kind is ActionKind.CONFIRM:
            squares = self.state.targets(self.kind) or self.state.field.terrain.flags[selection.player]
            selection.square = next(each(squares))
            self._touch()
            return ()
        return [self.state.write(self.kind, selection.square)] if selection.square else ()

    def _touch(self) -> None:
        self.touched, self.preview, self.refusal = True, None, ""
        if self.interactive and self.selection.square:
            try:
                self.preview = preview(self.state, self.kind, self.selection.square)
            except IllegalMove as refusal:
                self.refusal = str(refusal.text)
