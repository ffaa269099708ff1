"""What a player can ask for, whatever the device."""

from enum import Enum, auto
from typing import Final, Literal, NamedTuple

from msgspec import Struct

ARROWS: Final = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The eight directions on the screen: 0 is up, and the rest follow clockwise."""


class Device(NamedTuple):
    kind: Literal["mouse", "keys", "pad"]
    number: int = 0
    model: str = ""
    """For a pad, what recognises it when it is plugged in again."""


MOUSE: Final = Device("mouse")
KEYS: Final = Device("keys")


class ActionKind(Enum):
    POINT = auto()
    CLICK = auto()
    AIM = auto()
    GO = auto()  # aim and confirm in one press
    PICK = auto()  # the second stick
    CONFIRM = auto()
    RELEASE = auto()  # the button of a CLICK or a CONFIRM is let go
    BACK = auto()
    ESCAPE = auto()
    PAUSE = auto()
    PREVIOUS = auto()
    NEXT = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    RULES = auto()
    SCROLL = auto()
    ZOOM = auto()
    PAN = auto()  # a drag with the middle button
    SWITCH = auto()
    TYPE = auto()
    COMPOSE = auto()  # what an input method has so far, which is not yet typed
    EDIT = auto()  # a key that moves the caret, selects or deletes
    COPY = auto()
    PASTE = auto()
    DROP = auto()
    SAVE = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    PLUGGED = auto()
    UNPLUGGED = auto()
    CAPTURE = auto()  # the name of a key or a button, while one is being bound
    RENAMED = auto()  # keys or buttons have other names: the layout has changed, or the make of pad
    IGNORED = auto()  # a press on a pad that Settings ignores
    RESTORED = auto()  # such a pad has asked to be used again


NEWS = (ActionKind.RENAMED, ActionKind.IGNORED, ActionKind.RESTORED)
"""These are about the devices themselves, and never reach a scene."""

_NOT_PRESSES = (
    ActionKind.POINT,
    ActionKind.RELEASE,
    ActionKind.SCROLL,
    ActionKind.ZOOM,
    ActionKind.PAN,
    ActionKind.PLUGGED,
    ActionKind.UNPLUGGED,
    *NEWS,
)


class Action(Struct, frozen=True):
    kind: ActionKind
    device: Device
    direction: int = 0
    """For AIM, GO and PICK: one of ARROWS. For SWITCH: which of the board's switches.

    For ZOOM: 1 for closer, -1 for further off, and 0 for the whole board.
    """
    nudge: tuple[int, int] = (0, 0)
    """For AIM, GO, PICK and SCROLL: how far a cursor or a list moves. For PAN: the same in pixels."""
    joins: bool = False
    """For AIM: whether a second button has made a diagonal with one that has already had its effect."""
    position: tuple[float, float] = (0, 0)
    dragging: bool = False
    """For POINT: whether the mouse's button is down."""
    text: str = ""
    """What was typed or pasted, or the path of the file that was dropped."""
    key: int = 0
    modifiers: int = 0
    """For EDIT: pygame's codes."""
    repeated: bool = False
    seat: int | None = None
    """The seat that the device plays for now, if any."""

    @property
    def step(self) -> int:
        """1 for NEXT, -1 for PREVIOUS, and otherwise 0."""
        return {ActionKind.NEXT: 1, ActionKind.PREVIOUS: -1}.get(self.kind, 0)

    @property
    def stride(self) -> tuple[int, int]:
        """The `nudge` of a cursor that can also go diagonally."""
        whole = self.repeated or (any(self.nudge) and not self.joins)
        return ARROWS[self.direction] if whole else self.nudge

    @property
    def is_press(self) -> bool:
        """Whether a person has just pressed something."""
        return not self.repeated and self.kind not in _NOT_PRESSES
