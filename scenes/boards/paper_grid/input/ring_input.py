"""How each device works an open ring. A press that is held while it aims plays when it is let go."""

from pygame import Rect

from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input.ring import Ring, is_drag
from scenes.boards.paper_grid.input.selection import KEYS
from scenes.input.actions import Action, ActionKind


class RingInput:
    """`press` is the one that opened the ring, if any did."""

    def __init__(self, ring: Ring, press: Action | None) -> None:
        self.ring = ring
        self._press = press
        """The press that is still down."""
        self._steered = False
        """Whether an item has been aimed at since that press."""
        self._pointed: str | None = None

    def handle(self, action: Action, geometry: Geometry, page: Rect) -> str | None:
        """The kind of move that an action plays, if any."""
        ring = self.ring
        match action.kind:
            case ActionKind.POINT:
                self._point(action, geometry, page)
            case ActionKind.CLICK:
                self._press = None
                if kind := ring.item_at(action.position, ring.layout(geometry, page)) or ring.suggested:
                    ring.aimed = kind
                    return kind
                self._press, self._steered = action, False
            case ActionKind.AIM | ActionKind.GO | ActionKind.PICK if not action.repeated:
                self._steer(action)
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                ring.turn(action.step)
                self._steered = True
            case ActionKind.TYPE if kind := KEYS.get(action.text.lower()):
                ring.aimed = kind if kind in ring.items else ring.aimed
                return kind
            case ActionKind.CONFIRM:
                self._press, self._steered = None if ring.aimed else action, False
                return ring.aimed
            case ActionKind.RELEASE:
                press, self._press = self._press, None
                return ring.aimed if press and press.device == action.device and self._steered else None
        return None

    def is_outside(self, click: Action, geometry: Geometry, page: Rect) -> bool:
        on_item = self.ring.item_at(click.position, self.ring.layout(geometry, page))
        return not on_item and not geometry.rect(self.ring.square).collidepoint(click.position)

    def _steer(self, action: Action) -> None:
        rolled = not any(action.nudge)
        if self._steered or not rolled:  # or the stick is still tilted from moving the cursor
            self._steered = self.ring.steer(action.direction, rolled) or (self._steered and rolled)

    def _point(self, action: Action, geometry: Geometry, page: Rect) -> None:
        ring, press = self.ring, self._press
        layout, square = ring.layout(geometry, page), geometry.rect(ring.square)
        if press and press.kind is ActionKind.CLICK:
            dragged = is_drag(press.position, action.position, square, geometry.scale)
            pointed = ring.dragged_to(action.position, layout) if dragged else None
            self._steered = bool(pointed)
        else:
            pointed = ring.item_at(action.position, layout)
        if pointed != self._pointed:  # a mouse that is only nudged leaves the keys' aim alone
            self._pointed, ring.aimed = pointed, pointed or ring.suggested
