"""What the Animal Soccer board says during a match."""

from collections.abc import Collection, Sequence

from game.animal_soccer.events import Event, Flew, Goal, KickOff, Rolled, Turnover
from game.animal_soccer.flights import Flight, Result
from game.animal_soccer.position import MAX_ROLLS, Phase, Position
from game.core.i18n import lazy, lazy_n, tr, trc, trn
from game.core.state import SIDES, Code


class InputRefusal(Code):
    NO_MARK = lazy("Click one of the marks where the ball can end.")
    NO_ANIMAL = lazy("Choose one of your animals first.")
    NO_PLAN = lazy("There is nothing to accept yet. The suggestion is on its way.")


BUTTONS = {
    "more": lazy("More…"),
    "freely": lazy("Place freely"),
    "roll": lazy("Throw the die"),
    "accept": lazy("Accept"),
    "shape": lazy("Keep shape"),
    "stay": lazy("Stay"),
}
BANNERS = {
    "tackle": lazy("Tackled!"),
    "no-line": lazy("Hemmed in!"),
    "intercepted": lazy("Turnover!"),
    "loose": lazy("Loose ball!"),
    "out": lazy("Out!"),
    "foul-throw": lazy("Foul throw!"),
    "half-time": lazy("Half-time!"),
    "extra-time": lazy("Extra time!"),
}
TASKS = {
    Phase.ATTACK: lazy_n(
        "You have {count} step. Choose an animal and where it runs, to get ready for the next roll.",
        "Share out {count} steps. Choose an animal and where it runs, to get ready for the next roll.",
    ),
    Phase.DEFEND: lazy_n(
        "Defend with {count} step. Choose an animal, and run it into the ball’s way.",
        "Defend with {count} steps. Choose an animal, and run it into the ball’s way.",
    ),
    Phase.MAKE_ROOM: lazy_n(
        "Share out {count} step, so that the throw can end beside a team-mate.",
        "Share out {count} steps, so that the throw can end beside a team-mate.",
    ),
    Phase.FETCH: lazy("Choose an animal to fetch it. Any of them can."),
    Phase.THROWER: lazy("Choose an animal to throw it. Any of them can."),
}
ADVISED_TASKS = TASKS | {
    Phase.ATTACK: lazy_n(
        "Share out {count} step: accept the arrows, or choose an animal and where it runs.",
        "Share out {count} steps: accept the arrows, or choose an animal and where it runs.",
    ),
    Phase.DEFEND: lazy_n(
        "Defend with {count} step: accept the arrows, or choose an animal and where it runs.",
        "Defend with {count} steps: accept the arrows, or choose an animal and where it runs.",
    ),
    Phase.FETCH: lazy("Accept, or choose an animal to fetch it."),
    Phase.THROWER: lazy("Accept the ringed thrower, or choose another."),
}
DIRECTIONS = {
    "up": (lazy("{side}, goes up"), lazy("{side}, goes up, has ball")),
    "down": (lazy("{side}, goes down"), lazy("{side}, goes down, has ball")),
    "right": (lazy("{side}, goes right"), lazy("{side}, goes right, has ball")),
    "left": (lazy("{side}, goes left"), lazy("{side}, goes left, has ball")),
}

_CAUSES = {
    "tackle": lazy("A 1 with a defender beside the ball: {team} takes it."),
    "no-line": lazy("{other} had no clear line, so {team} takes the ball."),
    "intercepted": lazy("Only {team}’s animals are beside the ball, so {team} takes over."),
    "loose": lazy("The ball stopped beside nobody, so {team} takes over."),
    "out": lazy("{other} put the ball out: {team} throws in."),
    "foul-throw": lazy("No throw could reach a team-mate: {team} throws instead."),
    "shot": lazy("{team} scores between the posts!"),
    "own-goal": lazy("An own goal: it counts for {team}."),
    "on-the-line": lazy("{team} scores: no defender could reach the ball on the line!"),
    "half-time": lazy("Half-time: {team} kicks off."),
    "extra-time": lazy("Extra time: {team} kicks off."),
}
_RESULTS = {
    "kept": lazy("You keep the ball."),
    "turnover": lazy("Only {other}’s animals are beside it: a turnover."),
    "loose": lazy("Nobody is beside it, so {other} takes over."),
    "out": lazy("It goes out, and {other} throws in."),
    "goal": lazy("It scores!"),
    "own-goal": lazy("Careful: an own goal."),
}
_VERBS = {
    "kick": lazy("A kick."),
    "pass": lazy("A double pass."),
    "dribble": lazy("A dribble."),
    "throw": lazy("A throw."),
    "rebound": lazy("A kick that hits the post."),
    "lofted": lazy("A shot over their heads."),
}
_BACKWARDS = {
    "kick": lazy("It goes backwards, so your animals may not run afterwards."),
    "pass": lazy("One of its two legs goes backwards, so your animals may not run afterwards."),
}
_REACHES = {
    (False, False): lazy("The ball travels exactly {roll}."),
    (False, True): lazy("The ball travels up to {roll}."),
    (True, False): lazy("The ball is thrown exactly {roll}."),
    (True, True): lazy("The ball is thrown up to {roll}."),
}
"""By whether it is a throw, and whether it may fall short of the roll."""
_FAR_OFF = 60
_PERIODS = {
    "first-half": lazy("First half"),
    "second-half": lazy("Second half"),
    "extra-time": lazy("Golden goal"),
    "to-goals": lazy("First to {goals}"),
}


def clock(state: Position) -> tuple[str, str]:
    """The period, and what is left of it. One that waits for a goal shows its limit only near the end."""
    period = _PERIODS[state.period].fill(goals=state.length.goals)
    if state.last_roll == MAX_ROLLS and state.rolls_left > _FAR_OFF:
        return str(period), ""
    return str(period), trn("{count} roll left", "{count} rolls left", state.rolls_left)


def flight_task(state: Position, kinds: Collection[Result | None]) -> str:
    """How far the ball goes, and what there is to choose from. `kinds` are those of the marks."""
    reach = _REACHES[state.phase is Phase.THROW, state.field.up_to].fill(roll=state.roll)
    if None in kinds:
        advice = tr("Choose a mark.")
    elif "goal" in kinds:
        advice = tr("Choose a mark: at a star you score.")
    elif "kept" in kinds:
        advice = tr("Choose a mark: at a tick you keep it.")
    else:
        advice = tr("Every way loses the ball. Choose where it does least harm.")
    return f"{reach} {advice}"


def tag(flight: Flight, kind: Result | None) -> str:
    """The few words that go beside a previewed flight, whose mark is of that `kind`."""
    if kind == "kept" and flight.backward:
        return (
            tr("backwards: nobody may run")
            if flight.verb == "kick"
            else tr("partly backwards: nobody may run")
        )
    if kind == "goal" and flight.lofted:
        return tr("over their heads: goal!")
    return {
        "kick": trc("flight", "pass") if kind else trc("flight", "kick"),
        "pass": tr("double pass"),
        "dribble": tr("dribble"),
        "throw": trc("flight", "throw"),
        "turnover": tr("turnover"),
        "loose": tr("loose"),
        "out": tr("out"),
        "goal": tr("goal!"),
        "own-goal": tr("own goal!"),
    }[kind if kind and kind != "kept" else flight.verb]


def forecast(state: Position, flight: Flight, kind: Result | None, ways: int) -> str:
    """What a flight would do, as far as its mark tells. `ways` counts those to the same spot."""
    manner = "rebound" if flight.rebound else "lofted" if flight.lofted else flight.verb
    sentences = [str(_VERBS[manner])]
    if kind == "goal" and flight.result == "kept":
        sentences.append(tr("It stops on the goal line, where no defender can reach it."))
    if kind:
        sentences.append(str(_RESULTS[kind].fill(other=SIDES[1 - state.team])))
    if kind == "kept" and flight.backward:
        sentences.append(str(_BACKWARDS[flight.verb]))
    if ways > 1:
        sentences.append(trn("There is {count} way there.", "There are {count} ways there.", ways))
    return " ".join(sentences)


def news(states: Sequence[Position]) -> str:
    """The latest turnover, goal, change of period or backward pass since the die was last thrown."""
    for state in reversed(states[-40:]):
        sentences = [sentence for event in state.events if (sentence := _describe(event))]
        if sentences or any(isinstance(event, Rolled) for event in state.events):
            return " ".join(sentences[-2:])
    return ""


def _describe(event: Event) -> str:
    match event:
        case Turnover(team, cause) | Goal(team, cause) | KickOff(team, cause) if cause != "goal":
            return str(_CAUSES[cause].fill(team=SIDES[team], other=SIDES[1 - team]))
        case Flew(team, flight) if flight.forfeits_steps:
            return tr("{team} passed backwards, and stands still.", team=SIDES[team])
    return ""
