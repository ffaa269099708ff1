"""Why a decision is good, mostly in terms of the faces of the next roll. docs/coach.md has more."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..core.deadline import Deadline
from ..core.reasons import Reason
from ..core.state import SIDES
from . import odds
from .field import coordinates, distance
from .flights import Flight
from .notation import DONE, ROLLS, parse
from .odds import Faces, Prospect
from .position import Phase
from .preview import after_hint
from .reason_codes import AnimalReason
from .rules import AnimalState

_MEASURES = {
    Prospect.GOAL: (AnimalReason.MORE_GOALS, AnimalReason.FEWER_GOALS),
    Prospect.KEPT: (AnimalReason.MORE_KEPT, AnimalReason.FEWER_KEPT),
    Prospect.FORWARD: (AnimalReason.MORE_FORWARD, AnimalReason.FEWER_FORWARD),
    Prospect.FAR_FORWARD: (AnimalReason.MORE_FAR, AnimalReason.FEWER_FAR),
}
"""The faces that allow so much or better, the most telling first, as attackers and defenders change them."""

_FAR_OFF = 4
"""How many squares from the ball a thrower must be to come from far off."""


def explain(state: AnimalState, moves: Sequence[str], deadline: Deadline) -> Reason:
    """What `moves` bring about. It counts and does not search."""
    reason = _for_decision(state, moves) if moves else None
    return (
        Reason(reason.code, {"other": SIDES[1 - state.team], **reason.facts}, reason.prevents)
        if reason
        else Reason()
    )


def _for_decision(state: AnimalState, moves: Sequence[str]) -> Reason | None:
    match state.phase:
        case Phase.PLAY | Phase.THROW:
            return _for_flight(state, moves)
        case Phase.ATTACK:
            return _for_attack(state, after_hint(state, moves))
        case Phase.DEFEND:
            return _for_defence(state, after_hint(state, moves))
        case Phase.KICK_OFF | Phase.LINE_UP:
            return _for_line_up(state, moves)
        case Phase.FETCH:
            return _chances(odds.faces(after_hint(state, moves)))
        case Phase.MAKE_ROOM:
            return _counted(AnimalReason.THROWS, len(after_hint(state, moves).situation.throws(state.roll)))
        case Phase.THROWER:
            away = distance(parse(moves[0]).squares[0], state.ball)
            nearer = sum(distance(animal, state.ball) < away for animal in state.on_field)
            return _counted(AnimalReason.SPARE_THROWER, nearer) if away >= _FAR_OFF else None
    return None


def _for_flight(state: AnimalState, moves: Sequence[str]) -> Reason | None:
    """With the runs that follow it."""
    flight = next(flight for flight in state.flights() if flight.move == moves[0])
    if flight.result == "goal":
        return Reason(AnimalReason.SCORES)
    if flight.result != "kept":
        return _for_giveaway(state, flight)
    if odds.scored(faces := odds.faces(after := after_hint(state, moves))) or after.score != state.score:
        return Reason(AnimalReason.SCORES_ON_THE_LINE)
    losing = [one for one in state.flights() if one.result not in ("kept", "goal")]
    tempting = (max(losing, key=lambda one: _rows_up(state, one.end)).move,) if losing else ()
    alone = losing and len(losing) == len(state.flights()) - 1
    return (
        _counted(AnimalReason.SETS_UP, odds.count(faces, Prospect.GOAL))
        or (Reason(AnimalReason.ONLY_WAY, prevents=tempting) if alone else None)
        or _counted(AnimalReason.GAINS_ROWS, _rows_up(state, flight.end) - _rows_up(state, state.ball))
        or _counted(AnimalReason.STAYS_SAFE, len(losing), tempting)
        or _counted(AnimalReason.KEEPS, odds.count(faces, Prospect.KEPT))
    )


def _for_giveaway(state: AnimalState, flight: Flight) -> Reason | None:
    if flight.result == "own-goal":
        return None
    rows = _rows_up(state, flight.end)
    if all(one.result not in ("kept", "goal") for one in state.flights()):
        return _counted(AnimalReason.LEAST_HARM, rows)
    return _counted(AnimalReason.CLEARS, rows - _rows_up(state, state.ball))


def _for_attack(state: AnimalState, after: AnimalState) -> Reason | None:
    before, faces = odds.faces(state), odds.faces(after)
    if odds.scored(faces):
        return Reason(AnimalReason.SCORES_ON_THE_LINE)
    if not state.may_stop():
        return Reason(AnimalReason.BACK_TO_THE_BALL)
    if not faces:
        return Reason(AnimalReason.LAST_ROLL)
    for least, (code, _) in _MEASURES.items():
        if (count := odds.count(faces, least)) > (was := odds.count(before, least)):
            return Reason(code, {"count": count, "before": was})
    if (count := len(_targets(after))) > (was := len(_targets(state))):
        return Reason(AnimalReason.MORE_TARGETS, {"count": count, "before": was})
    return _counted(AnimalReason.MOVES_UP, _advance(state, after)) or _chances(faces)


def _for_defence(state: AnimalState, after: AnimalState) -> Reason | None:
    before, faces = odds.faces(state), odds.faces(after)
    if not faces:
        return Reason(AnimalReason.LAST_ROLL)
    for least, (_, code) in _MEASURES.items():
        if (count := odds.count(faces, least)) < (was := odds.count(before, least)):
            pairs = zip(before, faces, strict=True)
            stopped = [old for old, new in pairs if old.prospect >= least > new.prospect]
            face = max(stopped, key=lambda one: (one.prospect, one.roll))
            assert face.flight
            return Reason(
                code, {"count": count, "before": was}, (DONE, f"roll:{face.roll}", face.flight.move)
            )
    old, new = _targets(state), _targets(after)
    if len(new) < len(old):
        shut = min(old.keys() - new.keys(), key=lambda square: _rows_up(state, square))
        return Reason(AnimalReason.FEWER_TARGETS, {"count": len(new), "before": len(old)}, (DONE, *old[shut]))
    if after.teams == state.teams and not odds.count(faces, Prospect.GOAL):
        return Reason(AnimalReason.NO_DANGER)
    nearer = _steps_to_ball(state) - _steps_to_ball(after)
    return _counted(AnimalReason.FALLS_BACK, -_advance(state, after)) or _counted(
        AnimalReason.CLOSES_IN, nearer
    )


def _for_line_up(state: AnimalState, moves: Sequence[str]) -> Reason | None:
    after = state
    for move in moves:
        after = after.play(move)
    if state.team == state.attacker:
        return _chances(odds.faces(replace(after, phase=Phase.ROLL)))
    behind = [
        one for one in after.teams[state.team] if one and _rows_up(state, one) < _rows_up(state, after.ball)
    ]
    return _counted(AnimalReason.GUARDS_GOAL, len(behind))


def _chances(faces: Faces) -> Reason | None:
    goals, kept = odds.count(faces, Prospect.GOAL), odds.count(faces, Prospect.KEPT)
    return _counted(AnimalReason.COULD_SCORE, goals) or _counted(AnimalReason.COULD_KEEP, kept)


def _counted(code: AnimalReason, count: int, prevents: tuple[str, ...] = ()) -> Reason | None:
    return Reason(code, {"count": count}, prevents) if count > 0 else None


def _targets(state: AnimalState) -> dict[int, tuple[str, str]]:
    """Where the next roll could leave the ball with a team-mate, each with a roll and a flight."""
    situation, tackled = state.situation, state.beside_ball(1 - state.attacker)
    return {
        flight.end: (move, flight.move)
        for move, roll in ROLLS.items()
        if roll > 1 or not tackled
        for flight in situation.flights(roll)
        if flight.result == "kept"
    }


def _rows_up(state: AnimalState, square: int) -> int:
    """How far a square is from the goal line of the team to move."""
    return abs(coordinates(square)[1] - coordinates(state.field.goal_mouths[1 - state.team][0])[1])


def _steps_to_ball(state: AnimalState) -> int:
    return sum(distance(animal, state.ball) for animal in state.on_field)


def _advance(state: AnimalState, after: AnimalState) -> int:
    """The rows that the animals of the team to move go up the field, all together."""
    runs = zip(state.teams[state.team], after.teams[state.team], strict=True)
    return sum(_rows_up(state, end) - _rows_up(state, start) for start, end in runs)
