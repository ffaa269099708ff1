"""What follows each legal move. Nothing here checks that a move is legal."""

from typing import TypeVar

from msgspec.structs import replace

from ..core.state import SIDES, Outcome
from .events import Event, Flew, Goal, KickOff, Moved, Rolled, Turnover, TurnoverCause
from .field import OFF, coordinates, nearest
from .flights import Flight
from .messages import Ending
from .position import MAX_ROLLS, Phase, Position

P = TypeVar("P", bound=Position)


def put_ball(state: P, square: int) -> P:
    """The ball on one kick-off square, and an attacker on the other."""
    other = sum(state.field.kick_off(state.attacker)) - square
    return replace(_moved(state, state.attacker, OFF, other), ball=square, phase=Phase.LINE_UP)


def place(state: P, square: int) -> P:
    state = _moved(state, state.team, OFF, square)
    return state if OFF in state.teams[1 - state.attacker] else replace(state, phase=Phase.ROLL)


def roll(state: P, number: int) -> P:
    state = _with_event(state, Rolled(state.attacker, number), roll=number, rolls=state.rolls + 1)
    if state.thrower_from:
        return replace(state, phase=Phase.MAKE_ROOM, steps=number)
    state = replace(state, phase=Phase.PLAY)
    if number == 1 and state.beside_ball(1 - state.attacker):
        return _turned_over(state, "tackle")
    return state if state.flights() else _turned_over(state, "no-line")


def fly(state: P, flight: Flight) -> P:
    team, thrown_from = state.attacker, state.ball
    state = _with_event(state, Flew(team, flight), ball=flight.end)
    if state.phase is Phase.THROW:
        return _defending(replace(_moved(state, team, OFF, thrown_from, thrown_from), thrower_from=OFF))
    match flight.result:
        case "goal":
            return _scored(state, Goal(team, "shot"))
        case "own-goal":
            return _scored(state, Goal(1 - team, "own-goal"))
        case "out":
            return _throw_in(state, "out")
        case "turnover" | "loose":
            return _turned_over(state, "loose" if flight.result == "loose" else "intercepted")
    if flight.dribbler:
        state = _moved(state, team, flight.dribbler, flight.dribbler_end)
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
    if state.situation.scores_on_the_line(state.roll - 1):
        return _scored(state, Goal(state.attacker, "on-the-line"))
    return _defending(state)


def fetch(state: P, start: int, end: int) -> P:
    if end in state.teams[1 - state.attacker]:
        state = _moved(state, 1 - state.attacker, end, start)
    return _next_roll(_moved(state, state.attacker, start, end))


def take_thrower(state: P, square: int) -> P:
    state = _moved(state, state.attacker, square, OFF, state.ball)
    return replace(state, thrower_from=square, phase=Phase.ROLL)


def _with_event(state: P, event: Event, **changes: object) -> P:
    return replace(state, events=(*state.events, event), **changes)


def _moved(state: P, team: int, start: int, end: int, throw_square: int = OFF) -> P:
    animals = state.teams[team]
    number = animals.index(start)
    animals = (*animals[:number], end, *animals[number + 1 :])
    teams = (state.teams[0], animals) if team else (animals, state.teams[1])
    return _with_event(state, Moved(team, number, start, end, throw_square), teams=teams)


def _given_to(state: P, team: int) -> P:
    if team == state.attacker:
        return state
    blue, red = state.possessions
    return replace(state, attacker=team, possessions=(blue + 1 - team, red + team))


def _defending(state: P) -> P:
    return replace(state, phase=Phase.DEFEND, steps=state.roll - 1) if state.roll > 1 else _next_roll(state)


def _turned_over(state: P, cause: TurnoverCause) -> P:
    team = 1 - state.attacker
    state = _with_event(_given_to(state, team), Turnover(team, cause))
    return _next_roll(state) if state.beside_ball(team) else replace(state, phase=Phase.FETCH)


def _throw_in(state: P, cause: TurnoverCause) -> P:
    team = 1 - state.attacker
    state = _with_event(state, Turnover(team, cause))
    return _end_of_period(state) or replace(_given_to(state, team), phase=Phase.THROWER)


def _fouled(state: P) -> P:
    home = nearest(state.situation.free, *coordinates(state.thrower_from))
    state = _moved(state, state.attacker, OFF, home, state.ball)
    return _throw_in(replace(state, thrower_from=OFF), "foul-throw")


def _scored(state: P, goal: Goal) -> P:
    state = _with_event(state, goal, score=(state.score[0] + 1 - goal.scorer, state.score[1] + goal.scorer))
    ending, rolls, goals = state.length
    if ending == "goals" and state.score[goal.scorer] == goals:
        return _ended(state, Ending.GOALS_REACHED, side=SIDES[goal.scorer], goals=goals)
    if ending == "golden" and state.rolls > rolls:
        return _ended(state, Ending.GOLDEN_GOAL, side=SIDES[goal.scorer])
    return _end_of_period(state) or _cleared(state, KickOff(1 - goal.scorer, "goal"))


def _next_roll(state: P) -> P:
    return _end_of_period(state) or replace(state, phase=Phase.ROLL)


def _end_of_period(state: P) -> P | None:
    """What follows if the roll just played out was the last of a half."""
    if state.rolls < state.last_roll:
        return None
    if state.rolls == MAX_ROLLS:
        return _ended(state, Ending.ROLL_LIMIT, count=MAX_ROLLS)
    if state.rolls < state.length.rolls:
        return _cleared(state, KickOff(1, "half-time"))
    if state.length.ending == "golden" and state.score[0] == state.score[1]:
        return _cleared(state, KickOff(0, "extra-time"))
    return _ended(state, Ending.FULL_TIME, count=state.rolls)


def _cleared(state: P, kick_off: KickOff) -> P:
    off = (OFF,) * len(state.teams[0])
    state = _given_to(state, kick_off.team)
    return _with_event(state, kick_off, teams=(off, off), ball=OFF, phase=Phase.KICK_OFF)


def _ended(state: P, ending: Ending, **facts: object) -> P:
    return replace(state, outcome=Outcome.on_goals(state.score, ending, **facts))
