"""The themes of Paper Grid's puzzles, the most telling first."""

from collections.abc import Callable

from ..core.i18n import lazy, lazy_c
from ..core.puzzle_themes import PuzzleTheme, Solution
from .pieces import POINTERS, SCRAMBLERS
from .rules import must_lose_flag, winning_squares


def _begins_with(*kinds: str) -> Callable[[Solution], bool]:
    return lambda solution: solution.states[1].last_move.kind in kinds and not _only_outlasts(solution)


def _only_outlasts(solution: Solution) -> bool:
    """Whether the turn wins just because the other side has nothing left to give up but the flag."""
    end = solution.states[-1]
    return not end.outcome and must_lose_flag(end.field, end.player)


def _threatens_twice(solution: Solution) -> bool:
    """Whether the turn raises the squares from which the flag can be taken to two or more."""
    start, end = solution.states[0], solution.states[-1]
    before, after = (winning_squares(state.field, start.player).bit_count() for state in (start, end))
    return solution.turns > 1 and after >= 2 > before


THEMES = {
    "sacrifice": PuzzleTheme(
        lazy_c("puzzle theme", "Sacrifice"),
        lazy("A piece can be worth more as rubble."),
        _begins_with("sacrifice"),
    ),
    "fire": PuzzleTheme(
        lazy("Fire"), lazy("Rubble burns all that stands beside it."), _begins_with("ignite")
    ),
    "bomb": PuzzleTheme(lazy("Bomb"), lazy("A bomb needs only one square in reach."), _begins_with("bomb")),
    "scrambler": PuzzleTheme(
        lazy("Scrambler"), lazy("A beam reaches far, and keeps the enemy out."), _begins_with(*SCRAMBLERS)
    ),
    "power": PuzzleTheme(lazy("Power"), lazy("First the power, then the attack."), _begins_with("plant")),
    "double-threat": PuzzleTheme(
        lazy("Double threat"), lazy("Two threats are harder to stop than one."), _threatens_twice
    ),
    "reach": PuzzleTheme(
        lazy("Reach"), lazy("One ray in the right place opens the way to the flag."), _begins_with(*POINTERS)
    ),
}
