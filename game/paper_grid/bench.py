"""The matches whose frames `bench` times."""

from itertools import product
from random import Random

from ..core.game import FrameCase
from .field import Field
from .level import MapLevel
from .pieces import POINTERS
from .rules import GridState


def crowded_map() -> MapLevel:
    """The largest map, with pieces on most squares and beams down the lanes between them."""
    rows = ["o..B" + "." * 22, *["." * 26] * 24, "." * 22 + "A..o"]
    level = MapLevel(game="paper-grid", name="Full", map="\n".join(rows))
    field, random = level.start().field, Random(1)
    layout = field.layout
    for x, y in product(range(26), range(1, 25)):
        kind = "plant" if y in (1, 2, 23, 24) else random.choice([*POINTERS, "bomb", "plant"])
        if x % 5 != 4 or y in (1, 12, 24):
            kind = "scrambler-ns" if x % 5 == 4 and y == 12 else kind
            layout = layout.with_piece(int(y > 12), kind, field.terrain.square(x, y))

    class Crowded(MapLevel, frozen=True):
        def start(self) -> GridState:
            return GridState(Field(field.terrain, layout, field.doubling))

    return Crowded(game=level.game, name=level.name)


FRAME_CASES = (
    FrameCase("Paper Grid, `continent`", "continent"),
    FrameCase("Paper Grid, 521 pieces and the flag’s fall", crowded_map, repeated_move="sacrifice@w1"),
)
