"""A turn that is to be explained, and what could have happened in its place."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ...core.reasons import Reason
from ...core.state import SIDES
from ..cpu.candidates import candidates
from ..pieces import Move
from ..rules import GridState
from .codes import GridReason
from .proof import legal_moves, with_turn

_CARELESS_MOVES = 8
"""How many moves are tried as the one that would have let something happen."""


class Turn(NamedTuple):
    """The positions before a turn and after it, and its first move."""

    before: GridState
    after: GridState
    move: Move

    @classmethod
    def of(cls, state: GridState, moves: Sequence[str]) -> "Turn":
        after = state
        for move in moves:
            after = after.play(move)
        return cls(state, after, state.parse_move(moves[0]))

    @property
    def player(self) -> int:
        return self.before.player

    @property
    def other(self) -> int:
        return 1 - self.before.player

    @property
    def won(self) -> bool:
        return bool(self.after.outcome and self.after.outcome.winner == self.player)

    def lost(self, player: int) -> int:
        return self.before.field.layout.owned[player] & ~self.after.field.pieces

    def reason(self, code: GridReason, prevents: tuple[str, ...] = (), **facts: object) -> Reason:
        return Reason(code, {"other": SIDES[self.other], **facts}, prevents)

    def danger(self, reply: Callable[[GridState], Move | None]) -> tuple[str, ...]:
        """A careless move and the `reply` to it, if the other side has one ready even now."""
        if reply(with_turn(self.before, self.other)):
            for careless, state in islice(self._quiet_moves(), _CARELESS_MOVES):
                if answer := reply(state):
                    return state.write(*careless), state.write(*answer)
        return ()

    def _quiet_moves(self) -> Iterator[tuple[Move, GridState]]:
        """Other moves that add no danger of their own: first those that leave the enemy's reach alone."""
        before, other = self.before, self.other
        moves = [*chain(candidates(before, 12), islice(legal_moves(before), 12))]
        for move in sorted(
            dict.fromkeys(moves), key=lambda one: bool(one[1] & before.field.influence[other])
        ):
            state = before.play_unchecked(*move)
            if move != self.move and not state.outcome and not state.in_debt:
                yield move, state
