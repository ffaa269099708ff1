"""What a move would do, for showing before it is played."""

from typing import NamedTuple

from .pieces import KINDS, SCRAMBLERS
from .rules import GridState, winning_squares
from .terrain import each


class Preview(NamedTuple):
    player: int
    kind: str
    square: int
    rays: tuple[int, ...]
    """For each direction, the squares that the new piece would reach."""
    power: tuple[int, int]
    """The change in each player's spare power."""
    made: tuple[int, int]
    """The power that each player would then make."""
    debts: tuple[int, int]
    disabled: int
    freed: int
    """The disabled pieces that would work again."""
    lost: int
    winner: int | None
    threatens: bool
    exposes: bool
    """Whether the other player could then destroy the mover's flag."""

    @property
    def backfires(self) -> bool:
        """Whether the new piece itself is destroyed."""
        return self.kind in KINDS and bool(self.square & self.lost)

    @property
    def is_dangerous(self) -> bool:
        return self.winner == 1 - self.player or self.backfires or self.exposes


def preview(state: GridState, kind: str, square: int) -> Preview:
    """Raises IllegalMove."""
    after, player = state.play(state.write(kind, square)), state.player
    assert after.last_move
    old, new = state.field, after.field
    works = kind in KINDS and square & new.pieces & ~new.disabled
    directions = KINDS[kind].directions if works else ()
    cast = new.beam_rays if kind in SCRAMBLERS else new.rays
    return Preview(
        player,
        kind,
        square,
        tuple(cast(square, direction) if direction in directions else 0 for direction in range(4)),
        (new.spare(0) - old.spare(0), new.spare(1) - old.spare(1)),
        (new.made[0], new.made[1]),
        (max(0, -new.spare(0)), max(0, -new.spare(1))),
        new.disabled & ~old.disabled,
        old.disabled & ~new.disabled & new.pieces,
        after.last_move.lost,
        after.outcome.winner if after.outcome else None,
        not after.outcome and bool(winning_squares(new, player)),
        not after.outcome and after.player != player and bool(winning_squares(new, 1 - player)),
    )


def freed_power(state: GridState) -> dict[int, int]:
    """The power that the player to move frees by giving up each piece that has a cost."""
    field, player = state.field, state.player
    freed = {}
    for square in each(field.layout.owned[player] & ~field.layout.plants & ~field.terrain.flags[player]):
        kind = field.kind_at(square) or ""
        freed[square] = KINDS[kind].cost
        if kind in SCRAMBLERS:  # its beam may disable plants, or a scrambler that would disable them
            freed[square] = field.without(square).spare(player) - field.spare(player)
    return freed
