"""A player's cursor and the piece that they hold, and how each device changes those."""

from msgspec import Struct

from game.paper_grid.choices import open_squares
from game.paper_grid.pieces import MOVE_KINDS, POINTERS
from game.paper_grid.rules import GridState, legal_squares
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.geometry import Geometry
from scenes.input.actions import ARROWS, Action, ActionKind

KEYS = dict(zip("1234567890-fg", MOVE_KINDS, strict=True))
SINGLES = POINTERS[:4]

QUICK_PICKS = ("north", "bomb", "east", "double-ns", "south", "scrambler-ns", "west", "plant")
"""What the second stick picks up, as the ring has them. Any other piece is one shoulder button away."""


class Selection(Struct):
    """A square or 0, and the kind of move taken from the toolbar. With none held, a square opens its ring."""

    player: int
    held: str | None = None
    square: int = 0

    def handle(self, action: Action, state: GridState, geometry: Geometry) -> None:
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                self.square = geometry.square_at(action.position)
            case ActionKind.AIM if action.device.kind == "keys" and self.held in SINGLES:
                self.held = SINGLES[ARROWS.index(action.nudge) // 2]
            case ActionKind.AIM | ActionKind.GO:
                start = self.square or state.field.terrain.flags[self.player]
                self.square = geometry.nudged(start, action.nudge)
            case ActionKind.PICK:
                self.held = QUICK_PICKS[action.direction]
            case ActionKind.NEXT | ActionKind.PREVIOUS if action.device.kind == "mouse":
                pass
            case ActionKind.NEXT | ActionKind.PREVIOUS if self.held and not state.forced_kind:
                self.held = self._next_kind(state, self.held, action.step)
            case ActionKind.NEXT | ActionKind.PREVIOUS if state.player == self.player:
                self.jump(state, action.step)
            case ActionKind.TYPE:
                self.held = KEYS.get(action.text.lower(), self.held)

    def jump(self, state: GridState, step: int) -> None:
        """To the next legal square in reading order, or with -1 to the one before."""
        terrain = state.field.terrain
        legal = state.targets(self.held) if self.held else open_squares(state)

        def order(square: int) -> tuple[int, int]:
            x, y = terrain.position(square)
            return -y * step, x * step

        squares = sorted(each(legal or state.targets("sacrifice")), key=order)
        later = [square for square in squares if self.square and order(square) > order(self.square)]
        self.square = (later or squares or [self.square])[0]

    def _next_kind(self, state: GridState, held: str, step: int) -> str:
        """The next kind that can be played on the square pointed at, or else the next of all."""
        start, count = MOVE_KINDS.index(held), len(MOVE_KINDS)
        kinds = [MOVE_KINDS[(start + step * steps) % count] for steps in range(1, count)]
        playable = (kind for kind in kinds if self.square & legal_squares(state.field, self.player, kind))
        return next(playable, kinds[0])
