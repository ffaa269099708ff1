"""Animal Soccer puzzles that turn on a run, a rebound or a defence, for `benchmarks.find_puzzles`.

CPUs seldom leave such positions, so these come from random attacks on a crowded goal.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple, cast

from game.animal_soccer.field import coordinates, mask_of
from game.animal_soccer.notation import DONE, ROLLS, parse
from game.animal_soccer.position import Phase, Position
from game.core.deadline import Deadline
from game.learning.replies import holds
from game.learning.solver import Solver, Turn
from game.match.match import Match
from game.match.seats import seats_for
from game.registry import GAMES
from game.storage.levels import load_level

GAME = GAMES["animal-soccer"]
_NEAR, _HALFWAY = 17, 13
"""Rows, counted from 0."""
_MOST_WORK = 12000
"""In a proof, so that the defence answers within a moment."""
_MOST_WINNING = 0.03
"""The share of first turns that may solve a puzzle."""


class Find(NamedTuple):
    solution: Turn
    rolls: tuple[int, ...] = ()
    defends: bool = False


def _phase(match: Match) -> Phase:
    return cast(Position, match.state).phase


def _places(state: Any, first_row: int) -> list[str]:
    """The moves that put an animal in the middle columns, and no further back than a row."""
    spots = ((move, coordinates(parse(move).squares[0])) for move in state.moves())
    return [move for move, (x, y) in spots if 3 <= x <= 12 and y >= first_row]


def attack(seed: int, defenders_from: int) -> Iterator[Match]:
    """Each position of one random attack by Blue in which a side begins its turn."""
    random = Random(seed)
    options = {"animals": random.choice((3, 3, 4)), "posts": 8, "goal": random.choice((2, 4, 4, 6))}
    level = load_level(GAME, "quick").with_options(options | {"rolls": 60, "ending": "goals", "goals": 1})
    match = Match(level, seats_for(["easy"] * 2), seed)
    match.play(random.choice(match.state.moves()))
    while _phase(match) is Phase.LINE_UP:
        match.play(random.choice(_places(match.state, (_NEAR, defenders_from)[match.state.player])))
    for _ in range(5):
        state: Any = match.state
        onward = []
        for roll in list(ROLLS)[1:]:
            yield _after(match, roll)
            flights = state.play(roll).flights()
            onward += [(roll, one.move) for one in flights if not one.costly and one.result == "kept"]
        if not onward:
            return
        match = _after(match, *random.choice(onward))
        for phase in (Phase.ATTACK, Phase.DEFEND):
            if _phase(match) is phase is Phase.DEFEND:
                yield _after(match)
            while _phase(match) is phase and not match.outcome:
                moves = match.state.moves()
                match.play(DONE if DONE in moves and random.random() < 0.3 else random.choice(moves))
        if match.outcome:
            return


def _after(match: Match, *moves: str) -> Match:
    match = match.after(match.cursor)
    for move in moves:
        match.play(move)
    return match


def _steps(turn: Turn) -> list[list[int]]:
    return [parse(move).squares for move in turn if move.startswith("step")]


def _runners(turn: Turn) -> int:
    return len({start for start, _ in _steps(turn)} - {end for _, end in _steps(turn)})


def _shield(state: Any, deadline: Deadline, random: Random) -> Find | None:
    """The ball is played to the goal line, and scores only once a run has shut the defenders out."""
    if state.phase is not Phase.PLAY or any(one.result == "goal" for one in state.flights()):
        return None
    finish = GAME.solver_hooks.finish
    kept = [state.play(one.move) for one in state.flights() if one.result == "kept"]
    scoring = [after for after in kept if after.outcome or finish(after, deadline)]
    solution = tuple(finish(state, deadline))
    return Find(solution) if len(scoring) == 1 < len(kept) and len(_steps(solution)) >= 2 else None


def _rebound(state: Any, deadline: Deadline, random: Random) -> Find | None:
    """The next roll scores only if the ball has first come back off a post."""
    kept = [one for one in state.flights() if one.result == "kept"]
    rebound = next((one.move for one in kept if one.rebound and not one.backward), None)
    if not rebound or len(kept) < 2 or state.roll > 4 or len(state.teams[0]) > 3:
        return None
    if GAME.solver_hooks.finish(state, deadline):
        return None
    solver = Solver(GAME, state, rolls := (random.randint(3, 6),), deadline)
    others = [state.play(one.move) for one in kept if not one.rebound]
    if any(solver.wins(other.play(DONE) if other.player == 0 else other, 1) for other in others):
        return None
    short_runs = takewhile(lambda one: len(one[0]) <= 2, solver.turns(state.play(rebound)))
    run, after = next(((run, after) for run, after in short_runs if solver.wins(after, 1)), ((), state))
    if not run or any(solver.wins(other, 1 + (other.player == 0)) for other in others):
        return None
    Solver(GAME, state, rolls, deadline.after_work(_MOST_WORK)).wins(after, 1)
    return Find((rebound, *run), rolls)


def _shooting_lanes(state: Any) -> list[int]:
    """For each direction in which the longest roll scores, a mask of the ball's squares."""
    return [mask_of(one.path) for one in state.situation.flights(8) if one.result == "goal"]


def _defence(state: Any, deadline: Deadline, random: Random) -> Find | None:
    """Two defenders or more must run, and few ways of running leave no roll that scores."""
    if state.phase is not Phase.DEFEND or state.steps not in (2, 3) or not (lanes := _shooting_lanes(state)):
        return None
    turns, good = list(Solver(GAME, state, (), deadline).turns(state)), []
    for turn, after in turns:
        closed = all(lane & mask_of(cast(Position, after).teams[1]) for lane in lanes)
        if closed and holds(GAME, state, after, deadline):
            good.append(turn)
            if _runners(turn) < 2 or len(good) > _MOST_WINNING * len(turns):
                return None
    return Find(good[0], defends=True) if good else None


class Idea(NamedTuple):
    find: Callable[[Any, Deadline, Random], Find | None]
    advice: str
    defenders_from: int = _NEAR


IDEAS = {
    "shield": Idea(
        _shield, "Keep the ball on the goal line, then stand in the way of any defender who could reach it."
    ),
    "rebound": Idea(_rebound, "A ball that hits a post comes straight back. Where could it stop?", _HALFWAY),
    "defence": Idea(
        _defence, "Block every straight line to the goal, and watch for a pass to the goal line."
    ),
}
