"""What the Animal Soccer board says during a match."""

from collections.abc import Sequence

from game.animal_soccer.events import Event, Flew, Goal, KickOff, Rolled, Turnover
from game.animal_soccer.flights import Flight
from game.animal_soccer.position import Phase, Position
from game.core.state import SIDES

SHOUTS = {
    "tackle": "Tackled!",
    "no line": "Hemmed in!",
    "intercepted": "Turnover!",
    "loose": "Loose ball!",
    "out": "Out!",
    "foul throw": "Foul throw!",
}

TASKS = {
    Phase.ATTACK: "Share out {steps}: accept the arrows, or choose an animal and where it runs.",
    Phase.DEFEND: "Defend with {steps}: accept the arrows, or choose an animal and where it runs.",
    Phase.MAKE_ROOM: "Share out {steps}, so that the throw can end beside a team-mate.",
    Phase.FETCH: "Accept, or choose an animal to fetch it.",
    Phase.THROWER: "Accept the ringed thrower, or choose another.",
}

_TURNOVERS = {
    "tackle": "A 1 with a defender beside the ball: {team} takes it.",
    "no line": "{other} had no clear line, so {team} takes the ball.",
    "intercepted": "The ball stopped beside {team}’s animals only: it is theirs.",
    "loose": "The ball stopped beside nobody, so {team} takes over.",
    "out": "{other} put the ball out: {team} throws in.",
    "foul throw": "No throw could reach a team-mate: {team} throws instead.",
}
_GOALS = {
    "shot": "{team} scores between the posts!",
    "own goal": "An own goal: it counts for {team}.",
    "on the line": "{team} scores: no defender could reach the ball on the line!",
}
_RESULTS = {
    "kept": "You keep the ball.",
    "turnover": "Only {other}’s animals are beside it: a turnover.",
    "loose": "Nobody is beside it, so {other} takes over.",
    "out": "It goes out, and {other} throws in.",
    "goal": "It scores!",
    "own goal": "Careful: an own goal.",
}
_VERBS = {"kick": "kick", "pass": "double pass", "dribble": "dribble", "throw": "throw"}


def steps(count: int) -> str:
    return f"{count} step{'s' * (count != 1)}"


def clock(state: Position) -> tuple[str, str]:
    """The period, and what is left of it."""
    ending, rolls, goals = state.length
    period = {rolls // 2: "First half", rolls: "Second half"}.get(state.last_roll, "Golden goal")
    left = state.last_roll - state.rolls
    return f"First to {goals}" if ending == "goals" else period, f"{left} roll{'s' * (left != 1)} left"


def tag(flight: Flight) -> str:
    """The few words that go beside a previewed flight."""
    if flight.result != "kept":
        return flight.result + "!" * flight.result.endswith("goal")
    verb = _VERBS[flight.move.split(":")[0]].replace("kick", "pass")
    return f"{verb}, backwards!" if flight.backward else verb


def forecast(state: Position, flight: Flight, ways: int) -> str:
    """What a flight would do. `ways` counts the flights that end on the same spot."""
    told = [f"A {_VERBS[flight.move.split(':')[0]]}{' that hits the post' * flight.rebound}."]
    told.append(_RESULTS[flight.result].format(other=SIDES[1 - state.team]))
    if flight.backward and flight.result == "kept":
        told.append("It goes backwards, so your animals may not reposition.")
    if ways > 1:
        told.append(f"There are {ways} ways there.")
    return " ".join(told)


def news(states: Sequence[Position]) -> str:
    """Why play has not simply gone on, for as long as the die is not thrown again."""
    for state in reversed(states[-40:]):
        told = [sentence for event in state.events if (sentence := _told(event))]
        if told or any(isinstance(event, Rolled) for event in state.events):
            return " ".join(told[-2:])
    return ""


def _told(event: Event) -> str:
    match event:
        case Turnover(team, cause):
            return _TURNOVERS[cause].format(team=SIDES[team], other=SIDES[1 - team])
        case Goal(team, how):
            return _GOALS[how].format(team=SIDES[team])
        case KickOff(team, cause) if cause != "goal":
            return f"{cause.capitalize()}: {SIDES[team]} kicks off."
        case Flew(team, flight) if flight.backward and flight.result == "kept":
            return f"{SIDES[team]} passed backwards, and stands still."
    return ""
