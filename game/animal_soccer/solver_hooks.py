"""What the puzzle solver needs to know."""

from collections.abc import Hashable
from contextlib import suppress
from functools import reduce

from ..core.deadline import Deadline
from ..core.game import SolverHooks
from ..core.state import IllegalMove
from . import transitions
from .field import around, distance, path_towards, shortest_paths, squares_in, steps_between
from .notation import DONE, write_run
from .position import Phase
from .puzzle_themes import THEMES
from .rules import AnimalState


def _position_key(state: AnimalState) -> Hashable:
    teams = tuple(frozenset(team) for team in state.teams)
    return teams, state.ball, state.attacker, state.phase, state.steps, state.rolls


def _finish(state: AnimalState, deadline: Deadline) -> list[str]:
    """A shot if there is one, and otherwise a ball kept on the goal line."""
    if state.phase is Phase.ATTACK and not state.outcome:
        return _shielding_run(state, deadline, set()) or []
    flights = state.flights() if state.phase is Phase.PLAY else []
    if shot := next((flight for flight in flights if flight.result == "goal"), None):
        return [shot.move]
    found = []
    for flight in flights:
        if flight.result == "kept" and flight.end in state.field.goal_mouths[state.team]:
            after = transitions.fly(state, flight)
            if after.score != state.score:
                return [flight.move]
            if after.phase is Phase.ATTACK and (run := _shielding_run(after, deadline, set())):
                found.append([flight.move, *run])
    return min(found, key=len, default=[])


def _way_to_ball(state: AnimalState) -> tuple[int, ...] | None:
    """A defender's squares on a way to the ball that is short enough to save the goal, if there is one."""
    situation, most = state.situation, state.roll - 1
    beside = around(1 << state.ball)
    for defender in sorted(situation.defenders, key=lambda square: distance(square, state.ball)):
        if steps_between(1 << defender, beside, situation.free, most) is not None:
            return path_towards(defender, state.ball, situation.free, most)
    return None


def _shielding_run(state: AnimalState, deadline: Deadline, seen: set[Hashable]) -> list[str] | None:
    """Steps after which the ball on the goal line is out of every defender's reach.

    Some attacker must stand on any way that a defender has, so only those squares are tried.
    """
    if state.ball not in state.field.goal_mouths[state.team] or state.beside_ball(1 - state.team):
        return None
    if (key := _position_key(state)) in seen:
        return None
    seen.add(key)
    free, way = state.situation.free, _way_to_ball(state)
    if way is None and state.may_stop():
        return [DONE]
    targets = way or tuple(squares_in(around(1 << state.ball) & free))
    reach = [(animal, shortest_paths(animal, free, state.steps)) for animal in state.on_field]
    runs = [write_run(animal, paths[end]) for animal, paths in reach for end in targets if end in paths]
    for run in sorted(runs, key=len):
        deadline.check()
        with suppress(IllegalMove):
            after = reduce(AnimalState.play, run, state)
            if after.score != state.score:
                return run
            if after.phase is Phase.ATTACK and (rest := _shielding_run(after, deadline, seen)):
                return run + rest
    return None


SOLVER_HOOKS = SolverHooks(_position_key, _finish, themes=THEMES)
