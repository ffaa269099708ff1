"""What a board asks while a person chooses: where an animal may go, by what moves, and why not."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..core.state import IllegalMove
from .events import Flew, Moved
from .field import shortest_paths, squares_in
from .flights import Flight
from .messages import Refusal
from .notation import Verb, parse, write, write_run
from .position import Phase
from .rules import AnimalState

_ONE_SQUARE: dict[Phase, Verb] = {Phase.KICK_OFF: "ball", Phase.LINE_UP: "place", Phase.THROWER: "thrower"}


def moves_at(state: AnimalState, square: int) -> list[str]:
    """The move, legal or not, that choosing a square makes. Empty if one square is not enough."""
    return [write(_ONE_SQUARE[state.phase], square)] if state.phase in _ONE_SQUARE else []


def destinations(state: AnimalState, start: int) -> dict[int, tuple[int, ...]]:
    """Where the animal on `start` may run or fetch the ball, each with the squares that it steps on."""
    if state.phase is Phase.FETCH:
        return {end: (end,) for end in squares_in(state.places())}
    paths = shortest_paths(start, state.situation.free, state.steps)
    return {end: path for end, path in paths.items() if state.keeps_the_ball(start, end, len(path))}


def moves_to(state: AnimalState, start: int, end: int) -> list[str]:
    """The moves that take the animal on `start` to one of its `destinations`. Raises IllegalMove."""
    if state.phase is Phase.FETCH:
        state.play(fetch := write("fetch", start, end))
        return [fetch]
    state.require_free(end)
    if not (path := shortest_paths(start, state.situation.free, state.steps).get(end)):
        raise IllegalMove(Refusal.TOO_FAR, count=state.steps)
    if not state.keeps_the_ball(start, end, len(path)):
        raise IllegalMove(Refusal.BALL_LEFT_ALONE)
    return write_run(start, path)


def within_phase(state: AnimalState, moves: Sequence[str]) -> list[str]:
    """The first of `moves`, up to where the phase or the team to move changes."""
    after = state
    for count, move in enumerate(moves):
        if (after.phase, after.team) != (state.phase, state.team):
            return list(moves[:count])
        after = after.play(move)
    return list(moves)


def after_hint(state: AnimalState, moves: Sequence[str]) -> AnimalState:
    """The position whose faces show a hint's result: after its flight, if any, and with its runs made."""
    if state.flights():
        after = state.play(moves[0])
        return after_hint(after, moves[1:]) if after.phase is Phase.ATTACK else after
    after, teams, moves = state, [list(team) for team in state.teams], within_phase(state, moves)
    for move in moves:
        after = after.play(move)
        for event in after.events:
            if isinstance(event, Moved):
                teams[event.team][event.number] = event.end
    spent = sum(parse(move).verb == "step" for move in moves)
    return replace(state, teams=(tuple(teams[0]), tuple(teams[1])), steps=state.steps - spent)


def paths_of(state: AnimalState, moves: Sequence[str]) -> tuple[list[Flight], dict[int, list[int]]]:
    """The ball's flights in `moves`, and the squares of each animal that the team moves, by its number.

    An animal's squares begin with the one that it leaves. Any of them may be OFF.
    """
    team, flights = state.team, []
    runs: dict[int, list[int]] = {}
    for move in moves:
        state = state.play(move)
        for event in state.events:
            if isinstance(event, Flew):
                flights.append(event.flight)
            elif isinstance(event, Moved) and event.team == team:
                runs.setdefault(event.number, [event.start]).append(event.end)
    return flights, runs
