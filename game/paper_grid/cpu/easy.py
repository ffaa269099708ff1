"""Easy builds sensibly on its own account, and pays little heed to what the other side is up to."""

from random import Random

from ..field import Field
from ..pieces import POINTERS, Move
from ..rules import GridState, winning_squares
from .break_ins import break_ins
from .candidates import advances, candidates, debt_payments, defences
from .evaluation import reach_by_steps

_DARING = 0.5
"""How often it presses on with a short way to the flag."""
_WATCHFUL = 0.4
"""How often it notices that its flag can be taken next move."""
_NOISE = 6
_AMPLE_POWER = 16


def easy_move(state: GridState, random: Random) -> Move:
    if state.in_debt:
        return debt_payments(state)[0]
    moves = (random.random() < _WATCHFUL and _rescues(state)) or _choices(state, random.random() < _DARING)
    return max(moves, key=lambda move: _worth(_after(state, move), state.player) + _NOISE * random.random())


def _rescues(state: GridState) -> list[Move]:
    moves = defences(state) + candidates(state, 12) if state.threats() else []
    return [move for move in moves if not winning_squares(_after(state, move), 1 - state.player)]


def _choices(state: GridState, daring: bool) -> list[Move]:
    """Moves with a purpose. Failing those any piece, and a sacrifice only when nothing can be built."""
    ways = [way for way in break_ins(state.field, state.player) if way.turns <= 3] if daring else []
    likely = candidates(state, 12)
    return (
        [move for move in advances(state, ways) if _has_purpose(state, move)][:3]
        or [move for move in likely if _has_purpose(state, move)]
        or [move for move in likely if move[0] != "sacrifice"]
        or likely
    )


def _has_purpose(state: GridState, move: Move) -> bool:
    """Not a sacrifice, a ray that reaches nothing new, or a piece that shuts most of its land off."""
    player, (kind, square) = state.player, move
    before, after = state.field, _after(state, move)
    if kind == "sacrifice" or 2 * _land(after, player) < _land(before, player) - 2:
        return False
    gained = after.influence[player] & ~before.influence[player] & ~square
    return kind not in POINTERS or bool(gained & (after.free | after.layout.rubble))


def _after(state: GridState, move: Move) -> Field:
    return state.play_unchecked(*move).field


def _land(field: Field, player: int) -> int:
    return reach_by_steps(field, player)[-1].bit_count()


def _worth(field: Field, player: int) -> float:
    """Room, power and pieces. Danger to its flag does not come into it."""
    own, enemy = field.layout.owned[player], field.layout.owned[1 - player]
    now, *_, later = reach_by_steps(field, player)
    room = 0.4 * now.bit_count() + 0.4 * later.bit_count()
    power = 0.7 * min(field.made[player], _AMPLE_POWER) + min(field.spare(player), 2)
    return room + power + 2 * (own.bit_count() - enemy.bit_count())
