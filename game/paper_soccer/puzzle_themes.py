"""The themes of Paper Soccer's puzzles, the most telling first."""

from ..core.i18n import lazy
from ..core.puzzle_themes import PuzzleTheme, Solution
from .events import Step
from .rules import SoccerState

_LONG_CHAIN = 5


def _steps(solution: Solution) -> list[Step]:
    return [event for state in solution.states[1:] for event in state.events if isinstance(event, Step)]


def _goes_back(solution: Solution) -> bool:
    """Whether the first step leads away from the goal."""
    start, after = solution.states[:2]
    rise = start.pitch.spot(after.ball)[1] - start.pitch.spot(start.ball)[1]
    return bool(rise > 0 if start.player else rise < 0)


def _off_the_wall(solution: Solution) -> bool:
    inside = solution.states[0].pitch.inside
    return any(step.bounced and inside[step.end].bit_count() < 8 for step in _steps(solution))


def _has_one_way(state: SoccerState) -> bool:
    """Whether the side to move has no choice at any step of its turn."""
    player = state.player
    while state.player == player and len(moves := state.moves()) == 1:
        state = state.play(moves[0])
    return state.player != player or bool(state.outcome)


THEMES = {
    "forced-reply": PuzzleTheme(
        lazy("Forced reply"),
        lazy("If they have only one way to go, you know where the ball will be."),
        lambda solution: solution.turns > 1 and _has_one_way(solution.states[-1]),
    ),
    "detour": PuzzleTheme(
        lazy("Detour"), lazy("The way to the goal can begin with a step away from it."), _goes_back
    ),
    "long-chain": PuzzleTheme(
        lazy("Long chain"),
        lazy("Old lines are stepping stones. Follow them all the way."),
        lambda solution: len(_steps(solution)) >= _LONG_CHAIN,
    ),
    "quiet-step": PuzzleTheme(
        lazy("Quiet step"),
        lazy("One small step can be stronger than a long run."),
        lambda solution: solution.turns > 1 and len(_steps(solution)) == 1,
    ),
    "wall": PuzzleTheme(
        lazy("Off the wall"),
        lazy("The edge of the pitch gives a bounce, just as a line does."),
        _off_the_wall,
    ),
    "trap": PuzzleTheme(
        lazy("Trap"),
        lazy("Leave the ball where every way out is a bad one."),
        lambda solution: solution.turns > 1,
    ),
    "finish": PuzzleTheme(
        lazy("Final shot"),
        lazy("Before each turn, look for a way to the goal."),
        lambda solution: solution.turns == 1,
    ),
}
