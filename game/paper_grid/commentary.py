"""The most interesting thing about a turn: a move, and any sacrifices that pay a debt before or after it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from .field import Field
from .pieces import POINTERS, SCRAMBLERS, family
from .rules import GridState, LastMove, winning_squares
from .terrain import each

Kind = Literal[
    "flag-bombed", "flag-burnt", "flag-lost", "blackout", "bombs-plants", "bombs-one", "bombs", "burns-both",
    "burns-plants", "burns", "burns-own", "backfires", "rescue", "threat", "jams-plants", "jams", "frees",
    "pays", "pays-and-builds", "gives-up", "first-plant", "new-plug", "joins", "overtakes", "doubles",
    "surges", "plant", "guards", "mine", "finds-plug", "nears-flag", "blocks", "beam", "no-reach", "ray",
]  # fmt: skip

_SURGE, _NEAR_FLAG = 8, 3


class Highlight(NamedTuple):
    kind: Kind
    piece: str
    """The kind of move that it is about."""
    amount: int = 0
    """Of pieces, squares or power."""
    victim: str = ""
    """The family of the piece that is destroyed or given up, where the highlight is about one."""


def highlight(turn: Sequence[GridState]) -> Highlight:
    """`turn` has the positions from before its first move to after its last."""
    steps = list(pairwise(turn))
    chosen = [(before, after) for before, after in steps if not before.in_debt]
    before, after = steps[-1] if turn[-1].outcome or not chosen else chosen[0]
    move = after.last_move
    assert move
    if news := next(_blows(before, after, move), None) or next(_pressure(before, after, move), None):
        return news
    if paid := len(steps) - len(chosen):
        builds = chosen and move.kind != "sacrifice"
        return Highlight("pays-and-builds" if builds else "pays", "sacrifice", paid)
    if move.kind == "sacrifice":
        return Highlight("gives-up", move.kind, victim=_family_at(before.field, move.square))
    return next(_building(before.field, after.field, move))


def _family_at(field: Field, square: int) -> str:
    return family(field.kind_at(square) or "")


def _blows(before: GridState, after: GridState, move: LastMove) -> Iterator[Highlight]:
    field, fire = before.field, move.kind == "ignite"
    if after.outcome and after.outcome.winner == move.player:
        yield Highlight("flag-burnt" if fire else "flag-bombed", move.kind)
    if after.outcome:
        yield Highlight("flag-lost", "flag")
    victims = move.lost & field.layout.owned[1 - move.player]
    count, only_plants = victims.bit_count(), not victims & ~field.layout.plants
    if fire and victims and victims != move.lost:
        yield Highlight("burns-both", move.kind, move.lost.bit_count())
    if fire and victims:
        yield Highlight("burns-plants" if only_plants else "burns", move.kind, count)
    if fire:
        yield Highlight("burns-own", move.kind, move.lost.bit_count())
    if victims and only_plants:
        yield Highlight("bombs-plants", move.kind, count)
    if count == 1:
        yield Highlight("bombs-one", move.kind, 1, _family_at(field, victims))
    if victims:
        yield Highlight("bombs", move.kind, count)
    if move.exploded:
        yield Highlight("backfires", move.kind)


def _pressure(before: GridState, after: GridState, move: LastMove) -> Iterator[Highlight]:
    old, new, side = before.field, after.field, move.player
    if new.spare(1 - side) < 0 <= old.spare(1 - side):
        yield Highlight("blackout", move.kind)
    if new.spare(side) >= 0:  # or the sacrifices that follow could undo it
        if winning_squares(old, 1 - side) and not winning_squares(new, 1 - side):
            yield Highlight("rescue", move.kind)
        if winning_squares(new, side) and not winning_squares(old, side):
            yield Highlight("threat", move.kind)
    if move.kind in SCRAMBLERS:
        if jammed := new.disabled & ~old.disabled & new.layout.owned[1 - side]:
            yield Highlight(
                "jams" if jammed & ~new.layout.plants else "jams-plants", move.kind, jammed.bit_count()
            )
        if freed := old.disabled & ~new.disabled & new.layout.owned[side]:
            yield Highlight("frees", move.kind, freed.bit_count())


def _building(old: Field, new: Field, move: LastMove) -> Iterator[Highlight]:
    side, piece, terrain = move.player, move.kind, old.terrain
    if piece == "plant":
        yield Highlight(next(_planting(old, new, move)), piece, new.made[side])
    if piece == "bomb":
        near_flag = terrain.beside(terrain.beside(move.square) | move.square) & terrain.flags[side]
        yield Highlight("guards" if near_flag else "mine", piece)
    gained = new.influence[side] & new.free & ~old.influence[side]
    if gained & terrain.plugs:
        yield Highlight("finds-plug", piece)
    if _from_flag(new, side) <= _NEAR_FLAG < _from_flag(old, side):
        yield Highlight("nears-flag", piece)
    if (
        cut := (old.influence[1 - side] & ~new.influence[1 - side] & new.free).bit_count()
    ) > gained.bit_count():
        yield Highlight("blocks", piece, cut)
    if piece not in POINTERS:
        yield Highlight("beam", piece)
    yield Highlight("ray" if gained else "no-reach", piece, gained.bit_count())


def _from_flag(field: Field, side: int) -> int:
    """How many squares, across and along, the side's nearest piece is from the other flag."""
    x, y = field.terrain.position(field.terrain.flags[1 - side])
    spots = map(field.terrain.position, each(field.layout.owned[side]))
    return min(abs(east - x) + abs(north - y) for east, north in spots)


def _planting(old: Field, new: Field, move: LastMove) -> Iterator[Kind]:
    side = move.player
    had, has, theirs = old.made[side], new.made[side], new.made[1 - side]
    neighbours = sum(bool(cluster & old.terrain.beside(move.square)) for cluster in old.clusters(side))
    if has and not had:
        yield "first-plant"
    if neighbours != 1:
        yield "joins" if neighbours else "new-plug"
    if has == 2 * had > 0:
        yield "doubles"
    if had < theirs < has:
        yield "overtakes"
    yield "surges" if has - had >= _SURGE else "plant"
