"""What a match and a lesson share: a press skips an animation, and plays only on what has been seen."""

from game.match.match import Match
from scenes.framework.context import Context
from scenes.graphics.layout import Viewport
from scenes.input.actions import Action, ActionKind, Device
from scenes.input.guard import BOARD_SECONDS, PressGuard
from scenes.match.board_scene import BoardScene
from scenes.ui.legend import Legend, overriding

_NOT_SKIPPING = (ActionKind.ESCAPE, ActionKind.PAUSE, ActionKind.RULES)


class PlayScene(BoardScene):
    """A subclass begins `handle` with `admits`, and calls `watch` in each `update`."""

    ignores_double_press = True
    commands: Legend
    """The entries of the legend that are the scene's own, and not the board's."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        self._guard = PressGuard(enabled=not context.instant)
        self._watched: object = None
        self._expected: int | None = None
        """The number of moves that a person here has just brought the match to."""
        self._unseen = False
        self._pressing: set[Device] = set()
        """The devices whose click or confirming press was admitted, and may still be down."""

    def lay_out(self, viewport: Viewport) -> None:
        super().lay_out(viewport)
        self._pressing.clear()  # a release may have gone to another scene
        self.board.let_go()
        self.panel.faces.talk = self.context.settings.talk

    @property
    def shown_legend(self) -> Legend:
        choice = self.board.choice_legend
        return (
            overriding(choice, overriding(self.board.view_legend, self.commands)) if choice else self.legend
        )

    @property
    def settled(self) -> bool:
        """Whether any press would now be taken as a move."""
        return self._guard.settled

    def skip(self) -> None:
        """Finish at once whatever is being shown."""
        self.board.skip()

    def is_harmless(self, action: Action) -> bool:
        return super().is_harmless(action) and not self.board.commits(action)

    def admits(self, action: Action) -> bool:
        """Let a press skip what is being shown, and say whether it may do more."""
        if self.board.look(action):
            return False
        if action.kind is ActionKind.RELEASE:
            admitted = action.device in self._pressing
            self._pressing.discard(action.device)
            return admitted
        if action.is_press and action.kind not in _NOT_SKIPPING:
            self.skip()
        self.watch(0)
        on_page = action.kind is not ActionKind.CLICK or self.page.collidepoint(action.position)
        admitted = not self._guard.refuses(action, matters=on_page and self.board.commits(action))
        if admitted and action.kind in (ActionKind.CLICK, ActionKind.CONFIRM):
            self._pressing.add(action.device)
        return admitted

    def closes_or_opens_rules(self, action: Action) -> bool:
        """For a scene with no pause card, where Esc closes what is open on the board and then the scene."""
        if self.board.dismiss(action):
            return True
        if action.kind is ActionKind.RULES:
            self.open_rules()
        elif action.kind in (ActionKind.ESCAPE, ActionKind.PAUSE):
            self.back()
        else:
            return False
        return True

    def expect(self) -> None:
        """A person here has brought the match to where it stands."""
        self._expected = self.match.cursor

    def played(self, action: Action, player: int) -> None:
        """`action` has made a move for `player`. The same press again may only go on with their turn."""
        self.expect()
        goes_on = self.board.chains and self.match.state.player == player
        if action.kind is ActionKind.CLICK or not goes_on:
            self._guard.changed()

    def surprise(self) -> None:
        """The choice on offer has changed, by no press of the player's."""
        self._unseen = True

    def watch(self, seconds: float) -> None:
        """Let time pass. A position that was not foreseen is in view only once the board is still."""
        self._guard.update(seconds)
        if (state := self.board.state) is not self._watched:
            foreseen = len(self.board.states) - 1 == self._expected and self.board.foreseen
            self._unseen |= self._watched is not None and not foreseen
            self._watched, self._expected = state, None
        if self._unseen:
            self._guard.surprise(BOARD_SECONDS)
            self._unseen = self.board.busy
