"""The themes of Animal Soccer's puzzles, the most telling first."""

from collections.abc import Callable

from ..core.i18n import lazy, lazy_c
from ..core.puzzle_themes import PuzzleTheme, Solution
from .events import Flew, Goal, Moved
from .flights import Flight


def _flight(test: Callable[[Flight], bool]) -> Callable[[Solution], bool]:
    return lambda solution: any(
        isinstance(event, Flew) and test(event.flight) for event in solution.states[1].events
    )


def _runs(solution: Solution) -> bool:
    """Whether an animal moves after the ball has been played."""
    events = (event for state in solution.states[2:] for event in state.events)
    return not solution.defends and any(isinstance(event, Moved) for event in events)


def _scores_on_the_line(solution: Solution) -> bool:
    return Goal(solution.states[0].player, "on-the-line") in solution.states[-1].events


THEMES = {
    "defence": PuzzleTheme(
        lazy("Defence"),
        lazy("Count every line to the goal, and close them all."),
        lambda solution: solution.defends,
    ),
    "rebound": PuzzleTheme(
        lazy("Rebound"),
        lazy("A post gives the ball back, and uses up the roll."),
        _flight(lambda one: one.rebound),
    ),
    "run": PuzzleTheme(
        lazy_c("puzzle theme", "Run"), lazy("The animals without the ball make the goal."), _runs
    ),
    "on-the-line": PuzzleTheme(
        lazy("On the line"),
        lazy("A ball kept on the goal line scores if no defender can reach it."),
        _scores_on_the_line,
    ),
    "shot": PuzzleTheme(
        lazy("Shot"),
        lazy("Look for a clear line to the goal first."),
        _flight(lambda one: one.result == "goal"),
    ),
    "dribble": PuzzleTheme(
        lazy("Dribble"),
        lazy("A dribble keeps the ball, and finds a better square for the shot."),
        _flight(lambda one: one.verb == "dribble"),
    ),
    "pass": PuzzleTheme(
        lazy_c("puzzle theme", "Pass"),
        lazy("Play the ball to a square from which the shot cannot be stopped."),
        _flight(lambda one: one.result == "kept" and one.verb != "dribble"),
    ),
}
