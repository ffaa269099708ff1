"""The setting by which a move is played only when it is asked for twice."""

from collections.abc import Callable, Sequence
from math import dist

from msgspec.structs import replace

from game.match.match import ROLL
from game.settings.preferences import Settings
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.input.guard import DOUBLE_CLICK_PIXELS, same_press


class Confirmation:
    """`position` is anything that changes whenever the match does."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: tuple[Action, Sequence[str], object] | None = None

    def held(self, position: object) -> Sequence[str]:
        return self._held[1] if self._held and self._held[2] == position else ()

    def cancel(self) -> bool:
        held, self._held = self._held, None
        return held is not None

    def filter(
        self, action: Action, handle: Callable[[Action], Sequence[str]], position: object
    ) -> Sequence[str]:
        """The moves to play, of those that `handle` makes of an action."""
        if self._held and (moves := self.held(position)):
            first = self._held[0]
            near = dist(action.position, first.position) < DOUBLE_CLICK_PIXELS
            hovering = action.kind is ActionKind.POINT and (near or first.kind is not ActionKind.CLICK)
            if action.repeated or hovering or action.kind is ActionKind.RELEASE:
                return ()
            if action.kind is ActionKind.CONFIRM or same_press(action, first):
                self._held = None
                return moves
        self._held, moves = None, handle(action)
        if self._settings.confirm_moves and moves and moves[0] != ROLL:
            dropped = action.kind is ActionKind.RELEASE and action.device == MOUSE  # a click there repeats it
            self._held = replace(action, kind=ActionKind.CLICK) if dropped else action, moves, position
            return ()
        return moves
