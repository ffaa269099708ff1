"""Why a hint is good, in terms of the faces of the next roll."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..core.i18n import LazyText, lazy_n, tr, trn
from ..core.state import SIDES
from . import odds
from .events import Flew, Moved
from .field import coordinates
from .flights import Flight
from .notation import parse
from .odds import Faces, Prospect
from .position import Phase
from .preview import within_phase
from .rules import AnimalState

_OPENED = {
    Prospect.GOAL: lazy_n("This way, {count} roll scores.", "This way, {count} rolls score."),
    Prospect.KEPT: lazy_n("This way, {count} roll keeps the ball.", "This way, {count} rolls keep the ball."),
    Prospect.FORWARD: lazy_n("This way, {count} roll gains ground.", "This way, {count} rolls gain ground."),
    Prospect.FAR_FORWARD: lazy_n(
        "This way, {count} roll goes far forward.", "This way, {count} rolls go far forward."
    ),
}
"""What a reason counts, the most telling first: the faces that allow so much, or better."""

_LEFT = {
    Prospect.GOAL: lazy_n(
        "This way, {count} roll scores for {side}.", "This way, {count} rolls score for {side}."
    ),
    Prospect.KEPT: lazy_n(
        "This way, {count} roll keeps the ball for {side}.",
        "This way, {count} rolls keep the ball for {side}.",
    ),
    Prospect.FORWARD: lazy_n(
        "This way, {count} roll gains ground for {side}.", "This way, {count} rolls gain ground for {side}."
    ),
    Prospect.FAR_FORWARD: lazy_n(
        "This way, {count} roll takes {side} far forward.", "This way, {count} rolls take {side} far forward."
    ),
}
_THROWS = lazy_n(
    "This way, {count} throw reaches a team-mate.", "This way, {count} throws reach a team-mate."
)


def after_hint(state: AnimalState, moves: Sequence[str]) -> AnimalState:
    """The position whose faces show a hint's result: after its flight, or with its runs made."""
    after, teams, moves = state, [list(team) for team in state.teams], within_phase(state, moves)
    for move in moves:
        after = after.play(move)
        for event in after.events:
            if isinstance(event, Flew):
                return after
            if isinstance(event, Moved):
                teams[event.team][event.number] = event.end
    spent = sum(parse(move).verb == "step" for move in moves)
    return replace(state, teams=(tuple(teams[0]), tuple(teams[1])), steps=state.steps - spent)


def reason(state: AnimalState, moves: Sequence[str]) -> str:
    """What the first decision of `moves` brings about. Empty if the faces have nothing to say of it."""
    if not moves or state.phase in (Phase.KICK_OFF, Phase.LINE_UP, Phase.ROLL, Phase.THROWER):
        return ""
    after = after_hint(state, moves)
    if flights := state.flights():
        return _for_flight(state, next(flight for flight in flights if flight.move == moves[0]), after)
    if state.phase is Phase.MAKE_ROOM:
        now, then = (len(one.situation.throws(state.roll)) for one in (state, after))
        return _compared(_THROWS, then, now)
    before, faces = odds.faces(state), odds.faces(after)
    if not faces:
        return tr("No roll is left before the whistle, so any run will do.")
    if odds.scored(faces):
        return tr("This way it scores: no defender can reach the ball on the line.")
    return _for_runs(before, faces, state)


def _for_runs(before: Faces, after: Faces, state: AnimalState) -> str:
    """The first count that the runs move the right way; or else what holds anyway."""
    sign, sentences = (-1, _LEFT) if state.phase is Phase.DEFEND else (1, _OPENED)
    moved = (one for one in sentences if sign * (odds.count(after, one) - odds.count(before, one)) > 0)
    measure = next(moved, Prospect.GOAL if odds.count(after, Prospect.GOAL) else Prospect.KEPT)
    said = sentences[measure].fill(side=SIDES[state.attacker])
    return _compared(said, odds.count(after, measure), odds.count(before, measure))


def _for_flight(state: AnimalState, flight: Flight, after: AnimalState) -> str:
    prospect, faces = odds.prospect(state.situation, flight, state.roll), odds.faces(after)
    if flight.result == "goal":
        return tr("It scores!")
    if prospect is Prospect.GOAL and state.phase is Phase.PLAY:
        return tr("It scores: no defender can reach the ball on the line.")
    if prospect is Prospect.GIVEAWAY:
        return _for_giveaway(state, flight)
    gains = prospect >= Prospect.FORWARD
    said = tr("It keeps the ball, and gains ground.") if gains else tr("It keeps the ball.")
    if goals := odds.count(faces, Prospect.GOAL):
        opens = trn("From there, {count} roll could score.", "From there, {count} rolls could score.", goals)
    elif kept := odds.count(faces, Prospect.KEPT):
        opens = trn(
            "From there, {count} roll could keep it.", "From there, {count} rolls could keep it.", kept
        )
    else:
        return said
    return f"{said} {opens}"


def _for_giveaway(state: AnimalState, flight: Flight) -> str:
    if flight.result == "own-goal":
        return ""
    own_line = coordinates(state.field.goal_mouths[1 - state.team][0])[1]
    rows = abs(coordinates(flight.end)[1] - own_line)
    forced = all(one.result not in ("kept", "goal") for one in state.flights())
    said = tr("Every way loses the ball.") if forced else tr("It gives the ball away.")
    where = trn(
        "This way leaves it {count} row from your goal line.",
        "This way leaves it {count} rows from your goal line.",
        rows,
    )
    return f"{said} {where}"


def _compared(sentence: LazyText, then: int, now: int) -> str:
    if then == now:
        beside = tr("That is as many as now.")
    elif now:
        beside = trn("Without it, {count} does.", "Without it, {count} do.", now)
    else:
        beside = tr("Without it, none does.")
    return f"{sentence.fill(count=then)} {beside}"
