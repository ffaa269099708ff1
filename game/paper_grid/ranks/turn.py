"""One move by a rank."""

from itertools import islice, zip_longest
from math import sqrt
from random import Random

from ...core.deadline import Deadline
from ...core.opponents import OPPONENTS
from ..cpu.candidates import candidates, debt_payments
from ..cpu.debts import instalment
from ..cpu.easy import casual_move
from ..cpu.evaluation import heuristic, is_separated
from ..cpu.forcing import ForcingSearch
from ..cpu.threats import ThreatCheck
from ..endgame import ENDGAME
from ..pieces import POINTERS, Move
from ..rules import GridState
from ..terrain import each
from .abilities import ABILITIES, Ability
from .lookahead import Lookahead
from .style import Style

_DEBT_WORK = 40
"""The positions in which the ways of paying a debt are tried, when a flag may depend on them."""
_SMALL_DEBT = 6
_CASUAL_LIKING, _LIKING = 5, 0.3
"""The weight of style in a casual move, where a piece is worth 2, and in a considered one, in log-odds."""
_CHECKED = 4
"""How many of its best moves a rank may reject on a second look."""
_SEPARATED_SHARE = 0.2
"""Of its lookahead, while the sides cannot reach each other."""
_ROOMY = 60
"""Up to this many pieces and squares in reach, a rank does all of its work."""


def rank_moves(state: GridState, rank: str, deadline: Deadline, random: Random) -> list[str]:
    return moves_with(state, ABILITIES[rank], OPPONENTS[rank].bold, deadline, random)


def moves_with(
    state: GridState, ability: Ability, bold: bool, deadline: Deadline, random: Random
) -> list[str]:
    if state.in_debt:
        return [state.write(*move) for move in _payments(state, ability, deadline, random)]
    if move := state.winning_move():
        return [state.write(*move)]
    style = Style(state, bold)
    if random.random() < ability.casual:
        move = casual_move(state, random, ability.habits, lambda move: _CASUAL_LIKING * style.liking(move))
        return [state.write(*move)]
    return [_Thought(state, ability, deadline).move(style, random)]


def _payments(state: GridState, ability: Ability, deadline: Deadline, random: Random) -> list[Move]:
    """Only the last few sacrifices of a debt get any thought."""
    large = -state.field.spare(state.player) > _SMALL_DEBT
    if large or random.random() < ability.casual or deadline.passed():
        return instalment(state)
    check = ThreatCheck(state, deadline.after_work(_DEBT_WORK * _pace(state)))
    if move := check.winning_move():
        return [move]

    def value(move: Move) -> float:
        after = state.play_unchecked(*move)
        return heuristic(after) * (1 if after.player == state.player else -1)

    likely = debt_payments(state)[: ability.width // 2]
    return [max([*filter(check.is_safe, likely)] or likely, key=value)]


def _pace(state: GridState) -> float:
    """The share of its work that a rank does here. On a crowded map each position takes longer."""
    field = state.field
    return min(1, sqrt(_ROOMY / (field.pieces | field.influence[0] | field.influence[1]).bit_count()))


class _Thought:
    """A considered move, in a position with no debt and no win in one."""

    def __init__(self, state: GridState, ability: Ability, deadline: Deadline) -> None:
        self._state, self._ability, self._deadline = state, ability, deadline
        self._pace = _pace(state)
        self._check = ThreatCheck(state, deadline.after_work(_DEBT_WORK * self._pace))

    def move(self, style: Style, random: Random) -> str:
        state = self._state
        turns, positions = self._ability.attack
        attack = self._forcing(state.player, positions).winning_move(state, turns)
        if attack and self._check.is_safe(attack):
            return state.write(*attack)
        if ENDGAME.is_sealed(state):
            return ENDGAME.next_move(state)
        return state.write(*self._best(style, random))

    def _forcing(self, attacker: int, positions: int) -> ForcingSearch:
        """Under a short clock, it leaves time for the rest."""
        return ForcingSearch(attacker, self._deadline.share(0.4), int(positions * self._pace))

    def _best(self, style: Style, random: Random) -> Move:
        state, ability = self._state, self._ability
        choices = self._choices(style.raids)
        likings = {move: _LIKING * style.liking(move) + ability.noise * random.random() for move in choices}
        positions = ability.lookahead * self._pace * (_SEPARATED_SHARE if is_separated(state.field) else 1)
        work = self._deadline.after_work(len(choices) + positions)
        best = Lookahead(state, ability.judge, work).best_first(likings)
        return next((move for move in best[:_CHECKED] if not self._is_refuted(move)), best[0])

    def _is_refuted(self, move: Move) -> bool:
        """Whether a second look finds that the move loses, by the count or to a forced attack."""
        turns, positions = self._ability.second_look
        after, other = self._state.play_unchecked(*move), 1 - self._state.player
        if not turns or after.outcome or after.in_debt:
            return False
        return ENDGAME.winner(after) == other or bool(
            self._forcing(other, positions).winning_move(after, turns)
        )

    def _choices(self, raids: list[Move]) -> list[Move]:
        """Likely moves that are not seen to lose the flag."""
        state, width = self._state, self._ability.width
        likely = dict.fromkeys(candidates(state, width) + raids[: width // 4])
        others = [move for move in _other_moves(state, width) if move not in likely]
        moves = [*likely, *others[: max(0, width - len(likely))]]
        safe = self._check.safe_moves(moves)
        turns, positions = self._ability.defence
        escapes = self._forcing(1 - state.player, positions).escapes(state, safe, turns) if turns else []
        return [*filter(self._check.is_safe, escapes)] or safe or moves[:1]


def _other_moves(state: GridState, most: int) -> list[Move]:
    """What `candidates` leaves out: every single that reaches something new, and every spare piece."""
    field, player = state.field, state.player
    fresh = (field.free | field.layout.rubble) & ~field.influence[player]
    sites = state.targets("north") & ~field.mined(player)
    spare = field.layout.owned[player] & ~field.layout.plants & ~field.terrain.flags[player]
    sorts = [(POINTERS[way], sites & field.rays(fresh, way ^ 2)) for way in range(4)]
    sorts += [("sacrifice", spare), ("bomb", state.targets("bomb") & field.influence[1 - player])]
    rows = zip_longest(
        *([(kind, square) for square in islice(each(squares), most)] for kind, squares in sorts)
    )
    return [move for row in rows for move in row if move]
