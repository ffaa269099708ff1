"""Pointing at one of the eight faces. It comes before the chooser, which keeps its own focus meanwhile."""

from collections.abc import Mapping

from pygame import Rect

from scenes.boards.animal_soccer.input.chooser import Chooser
from scenes.input.actions import Action, ActionKind

_LEFT, _DOWN = (-1, 0), (0, 1)


class FacePointer:
    def __init__(self) -> None:
        self.roll = 0
        """That of the face pointed at, if any."""
        self.focused = False
        """Whether keys or a pad point at it, so that they do not reach the chooser."""

    def leave(self) -> bool:
        focused, self.roll, self.focused = self.focused, 0, False
        return focused

    def handle(self, action: Action, places: Mapping[int, Rect], chooser: Chooser) -> bool:
        """Whether the action is used up. `places` has the faces that are shown, by their rolls."""
        steers = action.kind in (ActionKind.AIM, ActionKind.GO)
        if action.kind in (ActionKind.POINT, ActionKind.CLICK):
            self.leave()
            self.roll = next((roll for roll in places if places[roll].collidepoint(action.position)), 0)
            return action.kind is ActionKind.CLICK and bool(self.roll)
        if self.focused and steers:
            self.roll = max(1, self.roll + action.nudge[0])
            if self.roll not in places or action.nudge[1] < 0:
                self.leave()
            return True
        if steers and places and _leads_to_the_faces(chooser, action.nudge):
            self.roll, self.focused = max(places), True
            return True
        return action.is_press and self.leave() and action.kind is ActionKind.CONFIRM


def _leads_to_the_faces(chooser: Chooser, nudge: tuple[int, int]) -> bool:
    """Left from the leftmost button does. Without buttons, down from the lowest animal does."""
    if chooser.cursor:
        return False
    if chooser.buttons:
        return nudge == _LEFT and chooser.focus == chooser.buttons[-1]
    lows = {square: chooser.geometry.at(square).y for square in chooser.squares()}
    return nudge == _DOWN and chooser.focus in [one for one in lows if lows[one] == max(lows.values())]
