"""Paper Grid's feats, and the stickers for them."""

from collections.abc import Iterator, Sequence
from typing import Final

from ..core.feats import Deed, FeatKind, FeatSticker
from ..core.i18n import lazy, lazy_n
from .endgame import ENDGAME
from .field import Field
from .messages import Ending
from .pieces import SCRAMBLERS
from .rules import GridState, LastMove, winning_squares
from .terrain import each

_FEW_LOSSES = 2

POWER = FeatKind(
    "power",
    lazy_n("Make {count} power", "Make {count} power"),
    lazy_n("{name} made {count} power", "{name} made {count} power"),
    notable=16,
    counting="record",
)
PLUGS = FeatKind(
    "plugs",
    lazy_n("Have a plant on {count} plug", "Have plants on {count} plugs"),
    lazy_n("{name} had a plant on {count} plug", "{name} had plants on {count} plugs"),
    notable=3,
    counting="record",
)
REACH = FeatKind(
    "reach",
    lazy_n("Reach {count} free square at once", "Reach {count} free squares at once"),
    lazy_n("{name} reached {count} free square at once", "{name} reached {count} free squares at once"),
    notable=15,
    counting="record",
)
DESTROYED = FeatKind(
    "destroyed",
    lazy_n("Destroy an enemy piece", "Destroy {count} enemy pieces"),
    lazy_n("{name} destroyed {count} piece", "{name} destroyed {count} pieces"),
    notable=3,
    counting="total",
)
BLAST = FeatKind(
    "blast",
    lazy_n("Blow up {count} piece with one bomb", "Blow up {count} pieces with one bomb"),
    lazy_n("{name} blew up {count} piece with one bomb", "{name} blew up {count} pieces with one bomb"),
    notable=2,
)
FIRE = FeatKind(
    "fire",
    lazy_n("Burn {count} enemy piece with one fire", "Burn {count} enemy pieces with one fire"),
    lazy_n("{name} burnt {count} piece with one fire", "{name} burnt {count} pieces with one fire"),
    notable=2,
)
SCRAMBLE = FeatKind(
    "scramble",
    lazy_n("Switch off an enemy piece with a scrambler", "Switch off {count} enemy pieces with a scrambler"),
    lazy_n(
        "{name} switched off a piece with a scrambler",
        "{name} switched off {count} pieces with a scrambler",
    ),
)
BLACKOUT = FeatKind(
    "blackout", lazy("Leave the other side short of power"), lazy("{name} left the other side short of power")
)
RESCUES = FeatKind(
    "rescues",
    lazy_n("Save your flag from an attack", "Save your flag from {count} attacks"),
    lazy_n("{name} saved the flag from an attack", "{name} saved the flag from {count} attacks"),
    counting="total",
)
FLAG_BOMBED = FeatKind("flag-bombed", lazy("Blow up the other flag"), lazy("{name} blew up the flag"))
FLAG_BURNT = FeatKind(
    "flag-burnt",
    lazy_n("Burn the other flag", "Burn the other flag with a fire lit {count} squares away"),
    lazy_n("{name} burnt the flag", "{name} burnt the flag with a fire lit {count} squares away"),
)
SIEGE = FeatKind(
    "siege", lazy("Win by leaving the other side no room"), lazy("{name} left the other side no room")
)
FEW_LOSSES = FeatKind(
    "few-losses", lazy("Win, and lose at most two pieces"), lazy("{name} won with hardly a scratch")
)

KINDS: Final = (
    POWER, PLUGS, REACH, DESTROYED, BLAST, FIRE, SCRAMBLE, BLACKOUT, RESCUES, FLAG_BOMBED, FLAG_BURNT, SIEGE,
    FEW_LOSSES,
)  # fmt: skip
STICKERS: Final = (
    FeatSticker("bright-spark", lazy("Bright Spark"), POWER, 32),
    FeatSticker("kaboom", lazy("Kaboom!"), BLAST, 2),
    FeatSticker("scrambled", lazy("Scrambled"), SCRAMBLE),
    FeatSticker("lights-out", lazy("Lights Out"), BLACKOUT),
    FeatSticker("hard-shell", lazy("Hard Shell"), FEW_LOSSES),
    FeatSticker("dragon-breath", lazy("Dragon Breath"), FLAG_BURNT, 4),
)


def deeds_of_move(states: Sequence[GridState]) -> Iterator[Deed]:
    before, after = states[-2:]
    move = after.last_move
    assert move
    side = move.player
    if move.kind != "sacrifice":
        yield from _growth(after.field, move)
        yield from _attack(before, after, move)
    if before.threats() and not after.outcome and not winning_squares(after.field, 1 - side):
        yield Deed(RESCUES, side)


def deeds_of_win(states: Sequence[GridState], winner: int) -> Iterator[Deed]:
    """A resignation counts only where the rest of the game was sure to be lost."""
    last = states[-1]
    if not last.outcome and ENDGAME.winner(last) != winner:
        return
    if not last.outcome or last.outcome.code is Ending.NOTHING_LEFT:
        yield Deed(SIEGE, winner)
    losses = last.field.layout.rubble & ~states[0].field.layout.rubble & _ever_owned(states, winner)
    if losses.bit_count() <= _FEW_LOSSES:
        yield Deed(FEW_LOSSES, winner)


def _ever_owned(states: Sequence[GridState], side: int) -> int:
    """Nothing is built on rubble, so each square has had one piece at most."""
    moves = (state.last_move for state in states[1:])
    built = (move.square for move in moves if move and move.player == side and move.kind != "ignite")
    return sum(set(built)) | states[0].field.layout.owned[side]


def _growth(field: Field, move: LastMove) -> Iterator[Deed]:
    side = move.player
    yield Deed(REACH, side, (field.influence[side] & field.free).bit_count())
    if move.kind == "plant":
        yield Deed(
            PLUGS, side, (field.layout.plants & field.layout.owned[side] & field.terrain.plugs).bit_count()
        )
        yield Deed(POWER, side, field.made[side])


def _attack(before: GridState, after: GridState, move: LastMove) -> Iterator[Deed]:
    side, field = move.player, before.field
    enemies = field.layout.owned[1 - side]
    victims = (move.lost & enemies).bit_count()
    yield Deed(DESTROYED, side, victims)
    yield Deed(FIRE if move.kind == "ignite" else BLAST, side, victims)
    if move.exploded & enemies:
        yield Deed(DESTROYED, 1 - side)
    if move.kind in SCRAMBLERS:
        yield Deed(SCRAMBLE, side, (after.field.disabled & ~field.disabled & enemies).bit_count())
    if not after.outcome and after.field.spare(1 - side) < 0:
        yield Deed(BLACKOUT, side)
    if move.lost & field.terrain.flags[1 - side]:
        if move.kind == "ignite":
            yield Deed(FLAG_BURNT, side, _ray_length(field, side, move.square))
        else:
            yield Deed(FLAG_BOMBED, side)


def _ray_length(field: Field, side: int, square: int) -> int:
    """How far a square is from the nearest of the side's pieces that reach it."""
    own, terrain = field.layout.owned[side] & ~field.disabled, field.terrain
    sources = [source for source, _, beam in field.working_beams() if source & own and beam & square]
    for direction, pointing in enumerate(field.layout.pointing):
        sources += [source for source in each(pointing & own) if field.rays(source, direction) & square]
    x, y = terrain.position(square)
    return min(abs(x - east) + abs(y - north) for east, north in map(terrain.position, sources))
