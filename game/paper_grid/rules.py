"""The rules of Paper Grid."""

from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from ..core.errors import quoted
from ..core.state import SIDES, CommonRefusal, IllegalMove, Outcome
from .field import Field
from .messages import Ending, Refusal
from .pieces import KINDS, MOVE_KINDS, SCRAMBLERS, Move
from .terrain import each


class LastMove(NamedTuple):
    """What a move did: the bombs that `exploded`, and the pieces `lost`, whether destroyed or given up."""

    player: int
    kind: str
    square: int
    exploded: int = 0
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

    def parse_move(self, move: str) -> Move:
        """The inverse of `write`. An unknown square is 0. Raises IllegalMove for an unknown kind."""
        kind, _, name = str(move).partition("@")
        if kind not in MOVE_KINDS:
            raise IllegalMove(Refusal.MALFORMED, move=quoted(move))
        return kind, self.field.terrain.squares.get(name, 0)

    @property
    def forced_kind(self) -> str | None:
        """The only kind of move allowed, while a debt is being paid."""
        return "sacrifice" if self.in_debt else None

    def targets(self, kind: str) -> int:
        """The squares on which a move of this kind is legal."""
        if self.outcome or (self.in_debt and kind != self.forced_kind):
            return 0
        return legal_squares(self.field, self.player, kind)

    def threats(self) -> int:
        """The squares from which the other player could destroy the flag of the player to move."""
        return 0 if self.outcome else winning_squares(self.field, 1 - self.player)

    def winning_move(self) -> Move | None:
        """A move that destroys the other flag, in a game that is not over."""
        if self.in_debt or not (squares := winning_squares(self.field, self.player)):
            return None
        square = next(each(squares))
        return "ignite" if square & self.field.layout.rubble else "bomb", square

    def play(self, move: str) -> Self:
        if self.outcome:
            raise IllegalMove(CommonRefusal.GAME_OVER)
        kind, square = self.parse_move(move)
        if not square & self.targets(kind):
            raise self._refusal(kind, square)
        return self.play_unchecked(kind, square)

    def _refusal(self, kind: str, square: int) -> IllegalMove:
        """Why a move that is not among the `targets` is illegal."""
        field, player = self.field, self.player
        if not square & field.terrain.on_map:
            return IllegalMove(Refusal.OFF_MAP)
        if kind == "sacrifice":
            return IllegalMove(Refusal.NOT_OWN_PIECE)
        if self.in_debt:
            return IllegalMove(Refusal.IN_DEBT, debt=-field.spare(player))
        if kind == "ignite" and not square & field.layout.rubble:
            return IllegalMove(Refusal.NOT_RUBBLE)
        if square & field.terrain.blocks:
            return IllegalMove(Refusal.ON_BLOCK)
        if kind != "ignite" and not square & field.free:
            return IllegalMove(Refusal.ON_PIECE if square & field.pieces else Refusal.ON_RUBBLE)
        if not square & field.influence[player]:
            return IllegalMove(Refusal.OUT_OF_REACH)
        if square & field.beams[1 - player] and kind not in SCRAMBLERS:
            return IllegalMove(Refusal.IN_ENEMY_BEAM)
        if kind == "ignite":
            return IllegalMove(Refusal.NOTHING_TO_BURN)
        if kind == "plant":
            return IllegalMove(Refusal.PLANT_UNCONNECTED)
        if not square & field.clear:
            return IllegalMove(Refusal.ON_PLUG)
        return IllegalMove(Refusal.TOO_COSTLY, cost=KINDS[kind].cost, spare=field.spare(player))

    def play_unchecked(self, kind: str, square: int) -> Self:
        """The position after a move that is known to be legal."""
        field, exploded = self.field, 0
        if kind == "sacrifice":
            lost = square
        elif kind == "ignite":
            lost = field.terrain.beside(square) & field.pieces
        else:
            field = field.with_piece(self.player, kind, square)
            exploded, lost = _blast(field, self.player, square)
        if lost:
            field = field.without(lost)
        last_move, turn = LastMove(self.player, kind, square, exploded, lost), self.turn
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
        fire, won = last_move.kind == "ignite", last_move.lost & flags[1 - player]
        if won and last_move.lost & flags[player]:
            ending = Ending.BOTH_BURNT
        elif won:
            ending = Ending.BURNT if fire else Ending.BOMBED
        elif must_lose_flag(self.field, player):
            ending = Ending.NOTHING_LEFT
        else:
            ending = Ending.OWN_FIRE if fire else Ending.SACRIFICED
        winner = player if won else 1 - player
        return Outcome(winner, ending, {"side": SIDES[player], "other": SIDES[1 - player]})


def legal_squares(field: Field, player: int, kind: str) -> int:
    """The squares on which `player` could make a move of this kind, if it were their turn."""
    layout, terrain = field.layout, field.terrain
    if kind == "sacrifice":
        return layout.owned[player]
    reach = field.influence[player]
    if kind not in SCRAMBLERS:
        reach &= ~field.beams[1 - player]
    if kind == "ignite":
        return reach & flammable(field)
    if kind == "plant":
        return reach & field.free & (terrain.plugs | terrain.beside(layout.plants & layout.owned[player]))
    return reach & field.clear if field.can_afford(player, kind) else 0


def flammable(field: Field) -> int:
    """The rubble that has a piece beside it to burn, whether or not anybody reaches it."""
    return field.layout.rubble & field.terrain.beside(field.pieces)


def winning_squares(field: Field, player: int) -> int:
    """The squares from which `player` could destroy the other flag in one move."""
    near = field.terrain.beside(field.terrain.flags[1 - player]) & field.influence[player]
    if not near:
        return 0
    bombs = legal_squares(field, player, "bomb") & ~field.beams[player]
    return near & (bombs | legal_squares(field, player, "ignite"))


def must_lose_flag(field: Field, player: int) -> bool:
    """Whether every move left to `player` loses their own flag."""
    flag = field.terrain.flags[player]
    if field.layout.owned[player] != flag or legal_squares(field, player, "plant"):
        return False
    safe_fires = legal_squares(field, player, "ignite") & ~field.terrain.beside(flag)
    return not safe_fires and not winning_squares(field, player)


def _blast(field: Field, player: int, square: int) -> tuple[int, int]:
    """The bombs that the piece just built sets off, and the pieces that they destroy."""
    bombs, enemies = field.layout.bombs, field.terrain.beside(square) & field.layout.owned[1 - player]
    if square & bombs:
        victims = 0 if square & field.disabled else enemies & ~bombs
        return (square, victims) if victims else (0, 0)
    exploded = enemies & bombs & ~field.disabled
    return exploded, square if exploded else 0
