"""The rules of Paper Grid."""

from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from game.core.errors import quoted
from game.core.state import SIDES, IllegalMove, Outcome
from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, MOVE_KINDS, SCRAMBLERS
from game.paper_grid.terrain import each


class LastMove(NamedTuple):
    """What a move did: `fuses` are the bombs that went off, and `lost` the pieces destroyed or given up."""

    player: int
    kind: str
    square: int
    fuses: int = 0
    lost: int = 0


class GridState(Struct, frozen=True):
    score: ClassVar[tuple[int, int]] = (0, 0)

    field: Field
    player: int = 0
    turn: int = 0
    """Whose turn it is, or was while its debts are being paid."""
    in_debt: bool = False
    outcome: Outcome | None = None
    last_move: LastMove | None = None
    """What the move that led here did."""

    def moves(self) -> list[str]:
        return [self.write(kind, square) for kind in MOVE_KINDS for square in each(self.targets(kind))]

    def write(self, kind: str, square: int) -> str:
        """A move in notation, legal or not."""
        return f"{kind}@{self.field.terrain.names[square]}"

    def targets(self, kind: str) -> int:
        """The squares on which a move of this kind is legal."""
        if self.outcome or (self.in_debt and kind != "sacrifice"):
            return 0
        return sites(self.field, self.player, kind)

    def play(self, move: str) -> Self:
        if self.outcome:
            raise IllegalMove("The game is over.")
        kind, _, name = str(move).partition("@")
        if kind not in MOVE_KINDS:
            raise IllegalMove(f"{quoted(move)} is not a move: write KIND@SQUARE, such as plant@a1.")
        square = self.field.terrain.squares.get(name, 0)
        if not square & self.targets(kind):
            raise IllegalMove(self.refusal(kind, square))
        return self.follow(kind, square)

    def refusal(self, kind: str, square: int) -> str:
        """Why a move that is not among the `targets` is illegal."""
        field, player, terrain = self.field, self.player, self.field.terrain
        if not square & terrain.on_map:
            return "That square is not on the map."
        if kind == "sacrifice":
            return "You can sacrifice only a piece of your own."
        if self.in_debt:
            return f"You are {-field.spare(player)} short of power, and must sacrifice a piece first."
        if kind == "ignite" and not square & field.layout.rubble:
            return "Only rubble can be ignited."
        if kind != "ignite" and not square & field.free:
            blocker = (
                "a block"
                if square & terrain.blocks
                else "another piece"
                if square & field.pieces
                else "rubble"
            )
            return f"Nothing can be built on {blocker}."
        if not square & field.influence[player]:
            return "None of your rays reaches that square."
        if square & field.beams[1 - player] and kind not in SCRAMBLERS:
            return "In an enemy beam you can only build a scrambler."
        if kind == "ignite":
            return "A fire needs a piece beside it."
        if kind == "plant":
            return "A plant goes on a plug, or beside one of your plants."
        if not square & field.clear:
            return "Only a plant can go on that plug."
        cost, spare = KINDS[kind].cost, field.spare(player)
        return f"That costs {cost}, and you have {spare} power to spare. Plants make power."

    def follow(self, kind: str, square: int) -> Self:
        """The position after a legal move. Checks nothing."""
        field, fuses = self.field, 0
        if kind == "sacrifice":
            lost = square
        elif kind == "ignite":
            lost = field.terrain.beside(square) & field.pieces
        else:
            field = field.changed(field.layout.with_piece(self.player, kind, square))
            fuses, lost = _blast(field, self.player, square)
        if lost:
            field = field.changed(field.layout.without(lost))
        last_move, turn = LastMove(self.player, kind, square, fuses, lost), self.turn
        if outcome := self._outcome(last_move):
            return type(self)(field, self.player, turn, False, outcome, last_move)
        for debtor in (turn, 1 - turn):
            if field.spare(debtor) < 0:
                return type(self)(field, debtor, turn, True, None, last_move)
        return type(self)(field, 1 - turn, 1 - turn, False, None, last_move)

    def _outcome(self, last_move: LastMove) -> Outcome | None:
        flags, player = self.field.terrain.flags, self.player
        if not last_move.lost & (flags[0] | flags[1]):
            return None
        mover, other = SIDES[player], SIDES[1 - player]
        if last_move.lost & flags[1 - player]:
            if last_move.lost & flags[player]:
                return Outcome.from_record(player, f"The fire that {mover} lit took both flags.")
            return Outcome.from_record(
                player, f"{mover} {'burnt' if last_move.kind == 'ignite' else 'blew up'} {other}’s flag."
            )
        if is_spent(self.field, player):
            return Outcome.from_record(1 - player, f"{mover} had nothing left to give up but the flag.")
        if last_move.kind == "ignite":
            return Outcome.from_record(1 - player, f"{mover}’s flag burnt in {mover}’s own fire.")
        return Outcome.from_record(1 - player, f"{mover} gave up the flag.")


def sites(field: Field, player: int, kind: str) -> int:
    """The squares on which `player` could make a move of this kind, given the turn."""
    layout, terrain = field.layout, field.terrain
    if kind == "sacrifice":
        return layout.owned[player]
    reach = field.influence[player]
    if kind not in SCRAMBLERS:
        reach &= ~field.beams[1 - player]
    if kind == "ignite":
        return reach & layout.rubble & terrain.beside(field.pieces)
    if kind == "plant":
        return reach & field.free & (terrain.plugs | terrain.beside(layout.plants & layout.owned[player]))
    return reach & field.clear if field.spare(player) >= KINDS[kind].cost else 0


def strikes(field: Field, player: int) -> int:
    """The squares from which `player` could destroy the other flag in one move."""
    near = field.terrain.beside(field.terrain.flags[1 - player]) & field.influence[player]
    if not near:
        return 0
    return near & (sites(field, player, "bomb") & ~field.beams[player] | sites(field, player, "ignite"))


def is_spent(field: Field, player: int) -> bool:
    """Whether every move left to `player` loses their own flag."""
    flag = field.terrain.flags[player]
    if field.layout.owned[player] != flag or sites(field, player, "plant") or strikes(field, player):
        return False
    return not sites(field, player, "ignite") & ~field.terrain.beside(flag)


def _blast(field: Field, player: int, square: int) -> tuple[int, int]:
    """The bombs that the piece just built sets off, and the pieces that they destroy."""
    bombs, enemies = field.layout.bombs, field.terrain.beside(square) & field.layout.owned[1 - player]
    if square & bombs:
        victims = 0 if square & field.disabled else enemies & ~bombs
        return (square, victims) if victims else (0, 0)
    fuses = enemies & bombs & ~field.disabled
    return fuses, square if fuses else 0
