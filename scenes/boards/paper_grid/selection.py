"""What a player has chosen and points at, and how each device changes that."""

from msgspec import Struct

from game.paper_grid.field import Field
from game.paper_grid.pieces import MOVE_KINDS, POINTERS
from game.paper_grid.rules import legal_squares
from scenes.boards.paper_grid.geometry import Geometry
from scenes.input.actions import ARROWS, Action, ActionKind

KEYS = dict(zip("1234567890-fg", MOVE_KINDS, strict=True))

QUICK_PICKS = ("north", "bomb", "east", "double-ns", "south", "quad", "west", "plant")
"""What the second stick picks, clockwise from up. Every other piece is one shoulder button from these."""


class Selection(Struct):
    """A kind of move, and a square or 0."""

    player: int
    kind: str = "plant"
    square: int = 0

    def handle(self, action: Action, field: Field, geometry: Geometry) -> None:
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                self.square = geometry.square_at(action.position)
            case ActionKind.AIM if action.device.kind == "keys":
                self.kind = POINTERS[ARROWS.index(action.nudge) // 2]
            case ActionKind.AIM | ActionKind.GO:
                self.square = geometry.nudged(self.square or field.terrain.flags[self.player], action.nudge)
            case ActionKind.PICK:
                self.kind = QUICK_PICKS[action.direction]
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                self.kind = self._next_kind(field, 1 if action.kind is ActionKind.NEXT else -1)
            case ActionKind.TYPE:
                self.kind = KEYS.get(action.text.lower(), self.kind)

    def _next_kind(self, field: Field, change: int) -> str:
        """The next kind that can be played on the square pointed at, or else the next of all."""
        start, count = MOVE_KINDS.index(self.kind), len(MOVE_KINDS)
        kinds = [MOVE_KINDS[(start + change * step) % count] for step in range(1, count)]
        playable = (kind for kind in kinds if self.square & legal_squares(field, self.player, kind))
        return next(playable, kinds[0])
