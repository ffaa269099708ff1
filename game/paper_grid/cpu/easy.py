"""Easy builds sensibly on its own account, and pays little heed to what the other side is up to."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ..field import Field
from ..pieces import POINTERS, Move
from ..rules import GridState, legal_squares, winning_squares
from ..terrain import each
from .break_ins import break_ins
from .candidates import advances, candidates, debt_payments, defences
from .evaluation import reach_by_steps

_AMPLE_POWER = 16


class Habits(NamedTuple):
    daring: float
    """How often it presses on with a short way to the flag."""
    watchful: float
    """How often it notices that its flag can be taken next move."""
    noise: float = 6
    """The range of its error in judging a move. A piece is worth 2."""
    mercy: float = 0
    """How much less it thinks of a move that destroys an enemy piece."""


_EASY = Habits(daring=0.5, watchful=0.25)


def easy_move(state: GridState, random: Random) -> Move:
    return casual_move(state, random, _EASY, lambda move: 0)


def casual_move(state: GridState, random: Random, habits: Habits, liking: Callable[[Move], float]) -> Move:
    """`liking` is added to what a move is worth."""
    if state.in_debt:
        return debt_payments(state)[0]
    daring, watchful, noise, mercy = habits
    moves = (random.random() < watchful and _rescues(state)) or _choices(state, random.random() < daring)
    enemy = state.field.layout.owned[1 - state.player]

    def appeal(move: Move) -> float:
        after = _after(state, move)
        taste = liking(move) - mercy * bool(enemy & ~after.pieces)
        return _worth(after, state.player) + noise * random.random() + taste

    return max(moves, key=appeal)


def _rescues(state: GridState) -> list[Move]:
    moves = defences(state) + candidates(state, 12) if state.threats() else []
    return [move for move in moves if not winning_squares(_after(state, move), 1 - state.player)]


def _choices(state: GridState, daring: bool) -> list[Move]:
    """Moves with a purpose. Failing those any piece, and a sacrifice only when nothing can be built."""
    ways = [way for way in break_ins(state.field, state.player) if way.turns <= 3] if daring else []
    likely = candidates(state, 12) + _ways_to_power(state)
    beside_guards = state.field.mined(state.player) & state.field.free
    return (
        [move for move in advances(state, ways) if move[1] & beside_guards or _has_purpose(state, move)][:3]
        or [move for move in likely if _has_purpose(state, move)]
        or [move for move in likely if move[0] != "sacrifice"]
        or likely
    )


def _ways_to_power(state: GridState) -> list[Move]:
    """Singles that reach a square for a plant, if none is in reach."""
    field, player = state.field, state.player
    if state.targets("plant"):
        return []
    own_plants = field.layout.plants & field.layout.owned[player]
    soil = field.free & (field.terrain.plugs | field.terrain.beside(own_plants))
    sites = state.targets("north") & ~field.mined(player)
    return [(POINTERS[way], site) for way in range(4) for site in each(field.rays(soil, way ^ 2) & sites)][:6]


def _has_purpose(state: GridState, move: Move) -> bool:
    """A plant, a ray that reaches something new, or a blow, if it leaves some land and some power."""
    player, (kind, square) = state.player, move
    before, after = state.field, _after(state, move)
    if kind == "sacrifice" or 2 * _land(after, player) < _land(before, player) - 2:
        return False
    if after.spare(player) < 1 and not legal_squares(after, player, "plant"):
        return False
    if kind not in (*POINTERS, "plant"):
        return bool(before.layout.owned[1 - player] & ~after.pieces)
    gained = after.influence[player] & ~before.influence[player] & ~square
    return kind == "plant" or bool(gained & (after.free | after.layout.rubble))


def _after(state: GridState, move: Move) -> Field:
    return state.play_unchecked(*move).field


def _land(field: Field, player: int) -> int:
    return reach_by_steps(field, player)[-1].bit_count()


def _worth(field: Field, player: int) -> float:
    """Room, power and pieces. The enemy's room counts too, so that it leaves the ways to its flag open."""
    own, enemy = field.layout.owned[player], field.layout.owned[1 - player]
    now, *_, later = reach_by_steps(field, player)
    room = 0.3 * now.bit_count() + 0.4 * later.bit_count() + 0.8 * _land(field, 1 - player)
    power = 0.7 * min(field.made[player], _AMPLE_POWER) + min(field.spare(player), 2)
    growth = 2 * bool(legal_squares(field, player, "plant"))
    return room + power + growth + 2 * (own.bit_count() - enemy.bit_count())
