"""The claims, the weightiest first. Each gives a reason if it holds, and may raise OutOfTime."""

from contextlib import suppress
from math import dist

from ...core.deadline import Deadline, OutOfTime
from ...core.reasons import Reason
from ..cpu.forcing import ForcingSearch
from ..endgame.count import count_moves
from ..endgame.prospects import prospects
from ..field import Field
from ..pieces import Move
from ..rules import GridState, legal_squares, winning_squares
from .codes import GridReason
from .proof import Proof, heaviest_blow, legal_moves, threatening_move, with_turn
from .turn import Turn

_LIKELY_POSITIONS = 300


def for_debt(turn: Turn) -> Reason:
    """For a turn that only pays."""
    lost, after = turn.lost(turn.player), turn.after
    paid = not after.outcome and after.field.spare(turn.player) >= 0
    if paid and not lost & turn.before.field.layout.plants:
        return turn.reason(GridReason.PAYS_DEBT, count=lost.bit_count())
    return Reason()


def _ends_the_game(turn: Turn, deadline: Deadline) -> Reason | None:
    if turn.won:
        return turn.reason(GridReason.TAKES_FLAG)
    if not (turn.after.outcome or turn.after.winning_move()):
        return None
    with suppress(OutOfTime):
        if Proof(turn.other, deadline).wins(turn.before, 1):
            return turn.reason(GridReason.LOST)
    return Reason()


def _wins_in_two(turn: Turn, deadline: Deadline) -> Reason | None:
    return turn.reason(GridReason.WINS, count=2) if Proof(turn.player, deadline).wins(turn.after, 1) else None


def _wins_in_three(turn: Turn, deadline: Deadline) -> Reason | None:
    """The CPU's quick search says whether the proof is worth its time."""
    likely = ForcingSearch(turn.player, deadline, _LIKELY_POSITIONS).winning_move(turn.before, 3)
    proven = likely and Proof(turn.player, deadline).wins(turn.after, 2)
    return turn.reason(GridReason.WINS, count=3) if proven else None


def _saves_flag(turn: Turn, deadline: Deadline) -> Reason | None:
    if not turn.before.threats() or (turn.after.in_debt and Proof(turn.other, deadline).wins(turn.after, 1)):
        return None
    return turn.reason(GridReason.SAVES_FLAG, turn.danger(GridState.winning_move))


def _stops_attack(turn: Turn, deadline: Deadline) -> Reason | None:
    danger = turn.danger(lambda state: Proof(turn.other, deadline).attack(state, 2))
    stopped = danger and not Proof(turn.other, deadline, thorough=True).wins(turn.after, 2)
    return turn.reason(GridReason.STOPS_ATTACK, danger, count=2) if stopped else None


def _takes_pieces(turn: Turn, deadline: Deadline) -> Reason | None:
    if not (count := turn.lost(turn.other).bit_count()):
        return None
    power = turn.before.field.made[turn.other] - turn.after.field.made[turn.other]
    return turn.reason(
        GridReason.TAKES_PLANTS if power > 0 else GridReason.TAKES_PIECES, count=count, power=power
    )


def _threatens_flag(turn: Turn, deadline: Deadline) -> Reason | None:
    return turn.reason(GridReason.THREATENS_FLAG) if winning_squares(turn.after.field, turn.player) else None


def _saves_pieces(turn: Turn, deadline: Deadline) -> Reason | None:
    if turn.lost(turn.player) or turn.after.in_debt or heaviest_blow(turn.after)[0]:
        return None
    count, blow = heaviest_blow(with_turn(turn.before, turn.other))
    danger = turn.danger(lambda state: blow if heaviest_blow(state) == (count, blow) else None)
    return turn.reason(GridReason.SAVES_PIECES, danger, count=count) if danger else None


def _switches_pieces(turn: Turn, deadline: Deadline) -> Reason | None:
    old, new = turn.before.field, turn.after.field
    if disabled := new.disabled & ~old.disabled & new.layout.owned[turn.other]:
        return turn.reason(GridReason.DISABLES, count=disabled.bit_count())
    if freed := old.disabled & ~new.disabled & new.layout.owned[turn.player]:
        return turn.reason(GridReason.FREES, count=freed.bit_count())
    return None


def _shuts_route(turn: Turn, deadline: Deadline) -> Reason | None:
    danger = () if turn.after.in_debt else turn.danger(lambda state: threatening_move(state, deadline))
    shut = danger and not threatening_move(turn.after, deadline)
    return turn.reason(GridReason.SHUTS_ROUTE, danger) if shut else None


def _makes_power(turn: Turn, deadline: Deadline) -> Reason | None:
    before, power = turn.before.field.made[turn.player], turn.after.field.made[turn.player]
    grows = turn.move[0] == "plant" and before < power
    return turn.reason(GridReason.MAKES_POWER, before=before, power=power) if grows else None


def _aims_at_pieces(turn: Turn, deadline: Deadline) -> Reason | None:
    count = heaviest_blow(with_turn(turn.after, turn.player))[0]
    return (
        turn.reason(GridReason.AIMS_AT_PIECES, count=count) if count > heaviest_blow(turn.before)[0] else None
    )


def _opens_route(turn: Turn, deadline: Deadline) -> Reason | None:
    is_open = threatening_move(with_turn(turn.after, turn.player), deadline)
    return (
        turn.reason(GridReason.OPENS_ROUTE)
        if is_open and not threatening_move(turn.before, deadline)
        else None
    )


def _guards_flag(turn: Turn, deadline: Deadline) -> Reason | None:
    field = turn.after.field
    guard = turn.move[1] & field.layout.bombs & field.terrain.beside(field.terrain.flags[turn.player])
    return turn.reason(GridReason.GUARDS_FLAG) if guard else None


def _moves_reach(turn: Turn, deadline: Deadline) -> Reason | None:
    """The square of the move itself does not count."""
    old, new = turn.before.field, turn.after.field
    gained = _sites(new, turn.player) & ~_sites(old, turn.player)
    cut = _sites(old, turn.other) & ~_sites(new, turn.other) & ~turn.move[1]
    if plugs := gained & new.terrain.plugs:
        return turn.reason(GridReason.REACHES_PLUGS, count=plugs.bit_count())
    if cut and cut.bit_count() >= gained.bit_count():
        danger = turn.danger(lambda state: _furthest_build(state, cut, turn.move[1]))
        return turn.reason(GridReason.CUTS_REACH, danger, count=cut.bit_count())
    return turn.reason(GridReason.GAINS_REACH, count=gained.bit_count()) if gained else None


def _mines(turn: Turn, deadline: Deadline) -> Reason | None:
    field = turn.after.field
    mined = field.mined(turn.other) & ~turn.before.field.mined(turn.other) & field.free
    contested = turn.move[0] == "bomb" and mined & prospects(field, turn.other).land
    return turn.reason(GridReason.MINES, count=mined.bit_count()) if contested else None


def _frees_power(turn: Turn, deadline: Deadline) -> Reason | None:
    old, new = turn.before.field.spare(turn.player), turn.after.field.spare(turn.player)
    builds = old < 1 and legal_squares(turn.after.field, turn.player, "north")
    return turn.reason(GridReason.FREES_POWER, power=new - old) if builds else None


def _bides_time(turn: Turn, deadline: Deadline) -> Reason | None:
    """Once the sides have closed off."""
    if not (count := count_moves(turn.after)):
        return None
    if count.winner == turn.player:
        return turn.reason(GridReason.OUTLASTS)
    old, new = (prospects(state.field, turn.player).land for state in (turn.before, turn.after))
    return None if old & ~new & ~turn.move[1] else turn.reason(GridReason.WAITS)


def _spares_piece(turn: Turn, deadline: Deadline) -> Reason | None:
    old, new, player = turn.before.field, turn.after.field, turn.player
    harmless = not _sites(old, player) & ~_sites(new, player) and new.made[player] >= old.made[player]
    return turn.reason(GridReason.SPARE_PIECE) if turn.move[0] == "sacrifice" and harmless else None


def _sites(field: Field, player: int) -> int:
    """The free squares that `player` reaches, outside the enemy's beams. Power is not asked for."""
    return field.influence[player] & field.free & ~field.beams[1 - player]


def _furthest_build(state: GridState, squares: int, origin: int) -> Move | None:
    """A piece on the one of `squares` that is furthest from `origin`."""
    position = state.field.terrain.position
    builds = (
        move for move in legal_moves(state) if move[1] & squares and move[0] in ("bomb", "plant", "north")
    )
    return max(builds, key=lambda move: dist(position(move[1]), position(origin)), default=None)


CLAIMS = (
    _ends_the_game,
    _wins_in_two,
    _saves_flag,
    _wins_in_three,
    _stops_attack,
    _takes_pieces,
    _threatens_flag,
    _saves_pieces,
    _switches_pieces,
    _shuts_route,
    _makes_power,
    _aims_at_pieces,
    _opens_route,
    _guards_flag,
    _moves_reach,
    _mines,
    _frees_power,
    _bides_time,
    _spares_piece,
)
