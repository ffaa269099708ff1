"""What each rank can do."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ...core.cpu_levels import RANKS
from ..cpu.easy import Habits
from ..cpu.evaluation import heuristic
from ..rules import GridState
from .judgement import judge


class Ability(NamedTuple):
    habits: Habits
    """How it plays a casual move."""
    casual: float
    """The share of its moves that are casual. The rest of the fields are for the others."""
    noise: float = 0
    """The range of its error in judging a move, in log-odds."""
    width: int = 10
    """How many moves it considers."""
    lookahead: int = 0
    """The positions that it judges beyond those."""
    attack: tuple[int, int] = (0, 0)
    """The turns and positions in which it looks for a forced attack."""
    defence: tuple[int, int] = (0, 0)
    """The same, for the other side's."""
    second_look: tuple[int, int] = (0, 0)
    """The same, for an attack that the move it has chosen would allow."""
    judge: Callable[[GridState], float] = heuristic


_CAREFUL, _BOLD = Habits(daring=0.1, watchful=0.5), Habits(daring=0.9, watchful=0.3)

_ABILITIES = (
    Ability(Habits(daring=0.1, watchful=0.1, noise=20, mercy=20), casual=1),
    Ability(Habits(daring=0.7, watchful=0.2), casual=1),
    Ability(_CAREFUL, casual=0.55, noise=1.2, attack=(2, 10)),
    Ability(_BOLD, casual=0.36, noise=1.1, attack=(3, 20)),
    Ability(_CAREFUL, casual=0, noise=0.85, width=12, attack=(4, 30), defence=(2, 30)),
    Ability(_BOLD, casual=0, noise=0.3, width=18, lookahead=50, attack=(4, 40), defence=(3, 50)),
    Ability(
        _CAREFUL,
        casual=0,
        noise=0.3,
        width=24,
        lookahead=120,
        attack=(5, 80),
        defence=(4, 100),
        second_look=(3, 30),
        judge=judge,
    ),
    Ability(
        _BOLD,
        casual=0,
        noise=0.1,
        width=40,
        lookahead=1200,
        attack=(7, 250),
        defence=(4, 300),
        second_look=(6, 150),
        judge=judge,
    ),
)
ABILITIES: Final = dict(zip(RANKS, _ABILITIES, strict=True))
