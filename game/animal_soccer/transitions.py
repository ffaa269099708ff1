"""What follows each legal move. Nothing here checks that a move is legal."""

from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from game.animal_soccer.events import Event, Flew, Goal, KickOff, Moved, Rolled, Turnover
from game.animal_soccer.field import OFF, around, crowd, nearest, position, steps_between
from game.animal_soccer.flights import Flight
from game.animal_soccer.position import MOST_ROLLS, Phase, Position
from game.core.state import SIDES, CommonEnding, Outcome

P = TypeVar("P", bound=Position)


def put_ball(state: P, square: int) -> P:
    """The ball on one kick-off square, and an attacker on the other."""
    other = sum(state.field.kick_off(state.attacker)) - square
    return replace(_moved(state, state.attacker, OFF, other), ball=square, phase=Phase.LINE_UP)


def place(state: P, square: int) -> P:
    state = _moved(state, state.team, OFF, square)
    return state if OFF in state.teams[1 - state.attacker] else replace(state, phase=Phase.ROLL)


def roll(state: P, number: int) -> P:
    state = _told(state, Rolled(state.attacker, number), roll=number, rolls=state.rolls + 1)
    if state.thrower_from:
        return replace(state, phase=Phase.MAKE_ROOM, steps=number)
    state = replace(state, phase=Phase.PLAY)
    if number == 1 and _beside_ball(state, 1 - state.attacker):
        return _turned_over(state, "tackle")
    return state if state.flights() else _turned_over(state, "no line")


def fly(state: P, flight: Flight) -> P:
    team, thrown_from = state.attacker, state.ball
    state = _told(state, Flew(team, flight), ball=flight.end)
    if state.phase is Phase.THROW:
        return _defending(replace(_moved(state, team, OFF, thrown_from, thrown_from), thrower_from=OFF))
    match flight.result:
        case "goal":
            return _scored(state, Goal(team, "shot"))
        case "own goal":
            return _scored(state, Goal(1 - team, "own goal"))
        case "out":
            return _throw_in(state, "out")
        case "turnover" | "loose":
            return _turned_over(state, "loose" if flight.result == "loose" else "intercepted")
    if flight.dribbler:
        state = _moved(state, team, flight.dribbler, flight.dribbler + flight.end - flight.path[0])
    state = replace(state, phase=Phase.ATTACK, steps=state.roll)
    return stop(state) if flight.backward else state


def step(state: P, start: int, end: int) -> P:
    state = replace(_moved(state, state.team, start, end), steps=state.steps - 1)
    return state if state.steps else stop(state)


def stop(state: P) -> P:
    """The end of a team's repositioning."""
    state = replace(state, steps=0)
    if state.phase is Phase.DEFEND:
        return _next_roll(state)
    if state.phase is Phase.MAKE_ROOM:
        state = replace(state, phase=Phase.THROW)
        return state if state.flights() else _fouled(state)
    if state.ball in state.field.mouths[state.attacker]:
        defenders, beside = crowd(state.teams[1 - state.attacker]), around(1 << state.ball)
        if steps_between(defenders, beside, state.situation.free, state.roll - 1) is None:
            return _scored(state, Goal(state.attacker, "on the line"))
    return _defending(state)


def fetch(state: P, start: int, end: int) -> P:
    if end in state.teams[1 - state.attacker]:
        state = _moved(state, 1 - state.attacker, end, start)
    return _next_roll(_moved(state, state.attacker, start, end))


def take_thrower(state: P, square: int) -> P:
    return replace(
        _moved(state, state.attacker, square, OFF, state.ball), thrower_from=square, phase=Phase.ROLL
    )


def _told(state: P, event: Event, **changes: Any) -> P:
    return replace(state, events=(*state.events, event), **changes)


def _moved(state: P, team: int, start: int, end: int, throw_square: int = OFF) -> P:
    animals = state.teams[team]
    number = animals.index(start)
    animals = (*animals[:number], end, *animals[number + 1 :])
    teams = (state.teams[0], animals) if team else (animals, state.teams[1])
    return _told(state, Moved(team, number, start, end, throw_square), teams=teams)


def _beside_ball(state: Position, team: int) -> bool:
    return bool(crowd(state.teams[team]) & around(1 << state.ball))


def _given_to(state: P, team: int) -> P:
    gained = team != state.attacker
    gains = state.gains[0] + (gained and team == 0), state.gains[1] + (gained and team == 1)
    return replace(state, attacker=team, gains=gains)


def _defending(state: P) -> P:
    return replace(state, phase=Phase.DEFEND, steps=state.roll - 1) if state.roll > 1 else _next_roll(state)


def _turned_over(state: P, cause: Literal["tackle", "no line", "intercepted", "loose"]) -> P:
    team = 1 - state.attacker
    state = _told(_given_to(state, team), Turnover(team, cause))
    return _next_roll(state) if _beside_ball(state, team) else replace(state, phase=Phase.FETCH)


def _throw_in(state: P, cause: Literal["out", "foul throw"]) -> P:
    team = 1 - state.attacker
    state = _told(state, Turnover(team, cause))
    return _whistle(state) or replace(_given_to(state, team), phase=Phase.THROWER)


def _fouled(state: P) -> P:
    home = nearest(state.situation.free, *position(state.thrower_from))
    state = _moved(state, state.attacker, OFF, home, state.ball)
    return _throw_in(replace(state, thrower_from=OFF), "foul throw")


def _scored(state: P, goal: Goal) -> P:
    state = _told(state, goal, score=(state.score[0] + 1 - goal.scorer, state.score[1] + goal.scorer))
    ending, rolls, goals = state.length
    if ending == "goals" and state.score[goal.scorer] == goals:
        return _ended(state, f"{SIDES[goal.scorer]} was first to {goals}.")
    if ending == "golden" and state.rolls > rolls:
        return _ended(state, f"{SIDES[goal.scorer]} scored the golden goal.")
    return _whistle(state) or _cleared(state, KickOff(1 - goal.scorer, "goal"))


def _next_roll(state: P) -> P:
    return _whistle(state) or replace(state, phase=Phase.ROLL)


def _whistle(state: P) -> P | None:
    """What follows if the roll just played out was the last of a half."""
    if state.rolls < state.last_roll:
        return None
    if state.rolls == MOST_ROLLS:
        return _ended(state, f"The limit of {MOST_ROLLS} rolls is reached.")
    if state.rolls < state.length.rolls:
        return _cleared(state, KickOff(1, "half-time"))
    if state.length.ending == "golden" and state.score[0] == state.score[1]:
        return _cleared(state, KickOff(0, "extra time"))
    return _ended(state, f"All {state.rolls} rolls are played.")


def _cleared(state: P, kick_off: KickOff) -> P:
    off = (OFF,) * len(state.teams[0])
    return _told(_given_to(state, kick_off.team), kick_off, teams=(off, off), ball=OFF, phase=Phase.KICK_OFF)


def _ended(state: P, cause: str) -> P:
    return replace(
        state,
        outcome=Outcome.on_goals(
            state.score, CommonEnding.RECORDED, reason=f"{cause} It ends {state.score[0]}–{state.score[1]}."
        ),
    )
