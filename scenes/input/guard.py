"""A press acts only on what its player has seen. Time here is the frames' own."""

from math import dist, inf

from scenes.input.actions import Action, ActionKind

BOARD_SECONDS = 0.2
"""How long a position that could not be foreseen is in view before a press can be meant for it."""

CARD_SECONDS = 0.4
"""The same for a card or a screen that nobody asked for."""

_BURST_SECONDS = 0.35
"""Presses that are closer together than this are one burst."""

_TAPPING_SECONDS = 0.6
"""The same for one button that is tapped into a surprise, as people do to hurry the CPU."""

_LONGEST_BURST = 2.0
"""After this, whoever is still pressing has seen what there is."""

_DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_PIXELS = 14

_ENTER = (ActionKind.CONFIRM, ActionKind.SAVE)
_TOGGLES = (ActionKind.ESCAPE, ActionKind.PAUSE, ActionKind.RULES)
"""Pressed twice, these only open a card and close it."""


def same_press(one: Action, other: Action) -> bool:
    """Whether two actions come from the same key or button, and for the mouse from the same place."""
    kinds = one.kind is other.kind or (one.kind in _ENTER and other.kind in _ENTER)
    near = dist(one.position, other.position) < DOUBLE_CLICK_PIXELS
    rest = (one.device, one.direction, one.text) == (other.device, other.direction, other.text)
    return kinds and near and rest


class PressGuard:
    """Is told of each change on the screen, and refuses the presses that were meant for what went before."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._since_change = self._since_press = inf
        self._wait = 0.0
        self._last: Action | None = None
        self._blind = False
        """Whether the last press was made without sight of what is now shown."""

    @property
    def settled(self) -> bool:
        """Whether no press would be refused."""
        quiet = not self._blind or self._since_press >= _TAPPING_SECONDS
        return not self._enabled or (quiet and self._since_change >= self._wait)

    def update(self, seconds: float) -> None:
        self._since_change += seconds
        self._since_press += seconds

    def surprise(self, seconds: float) -> None:
        """Something unforeseen has appeared. Refuse presses for `seconds`, and the rest of their burst."""
        self._since_change, self._wait, self._blind = 0.0, seconds, True

    def changed(self) -> None:
        """The last press has changed what it would do. Refuse only that same press, if it comes at once."""
        if self._since_change >= self._wait:
            self.surprise(0)

    def refuses(self, action: Action, matters: bool = True) -> bool:
        """Call it once for each action. One that does not matter is let through, and ends a burst."""
        guarded = self._enabled and matters
        if action.kind is ActionKind.POINT:  # or a mouse on its way somewhere would move the focus
            return guarded and self._since_change < self._wait
        if not action.is_press:  # a key that was held before a surprise must be pressed anew
            return guarded and action.repeated and self._blind and self._wait > 0
        bursting = self._blind and self._since_change < _LONGEST_BURST and self._follows_on(action)
        self._blind = guarded and (self._since_change < self._wait or bursting)
        self._last, self._since_press = action, 0.0
        return self._blind

    def _follows_on(self, action: Action) -> bool:
        if self._last and same_press(action, self._last) and action.kind not in _TOGGLES:
            repeat = _DOUBLE_CLICK_SECONDS if action.kind is ActionKind.CLICK else _BURST_SECONDS
            return self._since_press < (_TAPPING_SECONDS if self._wait else repeat)
        return self._wait > 0 and self._since_press < _BURST_SECONDS
