"""Simple Animal Soccer players that try to sit on a lead. Each gives its next moves in a position."""

from collections.abc import Callable, Collection, Sequence
from math import inf
from random import Random

from game.animal_soccer.cpu import choose_moves
from game.animal_soccer.cpu.evaluation import best_first
from game.animal_soccer.field import COLUMNS, OFFSETS, around, distance, mask_of, square_at, squares_in
from game.animal_soccer.flights import Flight
from game.animal_soccer.notation import DONE, parse, write, write_run
from game.animal_soccer.position import RUNNING, Phase
from game.animal_soccer.preview import destinations
from game.animal_soccer.rules import AnimalState
from game.core.deadline import Deadline

Bot = Callable[[AnimalState, Random], Sequence[str]]


def normal(state: AnimalState, random: Random) -> Sequence[str]:
    return choose_moves(state, "normal", Deadline(inf), random)


def park(state: AnimalState, random: Random) -> Sequence[str]:
    """Stands across its goal, and leaves the ball to the animals that are over."""
    mouth = state.field.goal_mouths[1 - state.team][: len(state.teams[0]) - 1]
    if state.phase is Phase.PLAY:
        flights = best_first(state)
        return [next((one for one in flights if one.dribbler not in mouth), flights[0]).move]
    return _standing_on(mouth, state, random)


def wall(state: AnimalState, random: Random) -> Sequence[str]:
    """Takes the ball to the nearest corner, and walls in two squares there for it to go to and fro."""
    if state.phase not in (Phase.PLAY, Phase.ATTACK):
        return normal(state, random)
    rows = state.field.rows
    corners = [square_at(x, y) for x in (0, COLUMNS - 1) for y in (rows[0], rows[-1])]
    corner = min(corners, key=lambda square: distance(square, state.ball))
    pocket = (corner, corner + 1 if corner + 1 in state.field.squares else corner - 1)
    if state.phase is Phase.PLAY:
        return _towards(state, pocket)
    return _run_to(state, _wall_round(state, pocket)) or _stop(state, random)


def shuttle(state: AnimalState, random: Random) -> Sequence[str]:
    """Walls in its own goal mouth but for a gap, takes the ball in, and bounces it from post to post."""
    mouth = state.field.goal_mouths[1 - state.team]
    bricks = _wall_round(state, mouth)
    if state.ball not in mouth or state.team != state.attacker:
        del bricks[len(bricks) // 2]
    if state.phase is Phase.PLAY:
        return _towards(state, mouth)
    return _standing_on(bricks[: len(state.teams[0]) - (state.ball not in mouth)], state, random)


def keep(state: AnimalState, random: Random) -> Sequence[str]:
    """Dribbles and passes away from the defenders, and crowds round the ball to keep them off it."""
    if state.phase is Phase.PLAY:
        defenders = state.situation.defenders
        return _keeping(state, lambda flight: min(distance(flight.end, animal) for animal in defenders))
    if state.phase is Phase.ATTACK:
        return _run_to(state, _beside_ball(state)[:5]) or _stop(state, random)
    return normal(state, random)


def surround(state: AnimalState, random: Random) -> Sequence[str]:
    """Lines up on every line from the other team's kick-off, the forward ones first; then as Normal."""
    if state.phase is not Phase.LINE_UP or state.team == state.attacker:
        return normal(state, random)
    blockers, allowed = [], state.places() | mask_of(state.teams[state.team])
    for offset in sorted(OFFSETS, reverse=state.attacker == 0):
        line = [state.ball + offset * length for length in (2, 3, 4)]
        blockers += [square for square in line if allowed >> square & 1][:1]
    return _placed_on(state, blockers) or normal(state, random)[:1]


def _standing_on(squares: Sequence[int], state: AnimalState, random: Random) -> Sequence[str]:
    """Keep animals on these squares, and send the others after the ball."""
    if state.phase is Phase.LINE_UP and (placed := _placed_on(state, squares)):
        return placed
    if state.phase in (Phase.FETCH, Phase.THROWER):
        spare = [move for move in state.moves() if parse(move).squares[0] not in squares]
        return [random.choice(spare or state.moves())]
    if state.phase in RUNNING:
        return (
            _run_to(state, squares)
            or _run_to(state, _beside_ball(state)[:2], squares)
            or _stop(state, random)
        )
    return normal(state, random)[:1]


def _wall_round(state: AnimalState, pocket: Sequence[int]) -> list[int]:
    return list(squares_in(around(mask_of(pocket)) & state.field.mask & ~mask_of(pocket)))


def _towards(state: AnimalState, pocket: Sequence[int]) -> list[str]:
    return _keeping(state, lambda flight: -min(distance(flight.end, square) for square in pocket))


def _placed_on(state: AnimalState, squares: Sequence[int]) -> list[str]:
    return [write("place", square) for square in squares if state.places() >> square & 1][: state.to_place]


def _keeping(state: AnimalState, merit: Callable[[Flight], int]) -> list[str]:
    flights = best_first(state)
    return [max((one for one in flights if one.result == "kept"), key=merit, default=flights[0]).move]


def _beside_ball(state: AnimalState) -> list[int]:
    """The squares beside the ball that the team holds or could take, those nearest the other team first."""
    others = [animal for animal in state.teams[1 - state.team] if animal]
    squares = squares_in(around(1 << state.ball) & (state.situation.free | mask_of(state.on_field)))
    return sorted(squares, key=lambda square: min(distance(square, animal) for animal in others))


def _run_to(state: AnimalState, targets: Collection[int], staying: Collection[int] = ()) -> list[str]:
    """The run that brings an animal nearest to a free target, if any brings one nearer."""
    free = [square for square in targets if state.situation.free >> square & 1]

    def gap(square: int) -> int:
        return min((distance(square, target) for target in free), default=0)

    runs = [
        (gap(end), len(path), start, path)
        for start in state.on_field
        if start not in targets and start not in staying
        for end, path in destinations(state, start).items()
        if gap(end) < gap(start)
    ]
    return write_run(*min(runs)[2:]) if runs else []


def _stop(state: AnimalState, random: Random) -> Sequence[str]:
    return [DONE] if state.may_stop() else normal(state, random)
