"""Animal Soccer's styles: bold ranks score from afar, and the others pass their way in."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from game.animal_soccer.cpu.style import LONG_SHOT
from game.animal_soccer.events import Flew, Rolled
from game.animal_soccer.position import Position
from game.match.match import Match


def measures(match: Match, side: int) -> dict[str, float]:
    """Goals and the longest possession show whether a rank locks the ball away."""
    events = [event for state in match.states if isinstance(state, Position) for event in state.events]
    flights = [event.flight for event in events if isinstance(event, Flew) and event.team == side]
    found = {"goals": match.state.score[side], "longest possession": _longest_possession(events, side)}
    if shots := [len(flight.path) for flight in flights if flight.result == "goal"]:
        found["long shots a goal"] = fmean(length >= LONG_SHOT for length in shots)
    if kept := [flight for flight in flights if flight.result == "kept"]:
        found["double passes a flight kept"] = fmean(flight.verb == "pass" for flight in kept)
    return found


def _longest_possession(events: Sequence[object], side: int) -> float:
    """In rolls."""
    teams = (event.team for event in events if isinstance(event, Rolled))
    return max((len(list(rolls)) for team, rolls in groupby(teams) if team == side), default=0)
