"""Animal Soccer puzzles that turn on a run, a rebound or a defence, for `benchmarks.find_puzzles`.

CPUs seldom leave such positions, so these come from contextlib import suppress
from random attacks on a crowded goal.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from game.animal_soccer import GAME
from game.animal_soccer.field import SQUARES, coordinates, distance, mask_of
from game.animal_soccer.notation import DONE, ROLLS, parse
from game.animal_soccer.position import Phase
from game.core.deadline import Deadline, OutOfTime
from game.learning.replies import holds
from game.learning.solver import Solver, Turn
from game.match.match import Match
from game.match.seats import seats_for
from game.storage.levels import load_level

_MOST_WORK = 12000
"""In a proof, so that the defence answers within a moment."""
_MOST_WINNING = 0.03
"""The share of first turns that may solve a puzzle."""


class Find(NamedTuple):
    solution: Turn
    rolls: tuple[int, ...] = ()
    defends: bool = False


def _near_the_goal(move: str) -> bool:
    x, y = coordinates(SQUARES[move.partition(":")[2]])
    return 3 <= x <= 12 and y >= 17


def attack(seed: int) -> Iterator[Match]:
    """Each position of one random attack by Blue in which a side begins its turn."""
    random = Random(seed)
    options = {"animals": random.choice((3, 3, 4)), "posts": 8, "goal": random.choice((2, 4, 4, 6))}
    level = load_level(GAME, "quick").with_options(options | {"rolls": 60, "ending": "goals", "goals": 1})
    match = Match(level, seats_for(["easy"] * 2), seed)
    match.play(random.choice(match.state.moves()))
    while match.state.phase is Phase.LINE_UP:
        match.play(random.choice(list(filter(_near_the_goal, match.state.moves()))))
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
            if match.state.phase is phase is Phase.DEFEND:
                yield _after(match)
            while match.state.phase is phase and not match.outcome:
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


def _support(state: Any, deadline: Deadline, random: Random) -> Find | None:
    """The next roll scores only if a team-mate has run to the right place."""
    if state.phase is not Phase.PLAY or state.roll != 2 or len(state.teams[0]) > 3:
        return None
    if GAME.solver_hooks.finish(state, deadline) or coordinates(state.ball)[1] < 19:
        return None
    solver = Solver(GAME, state, rolls := (random.randint(2, 4),), deadline)
    turns, good = list(solver.turns(state)), []
    for turn, after in turns:
        if solver.wins(after, 1):
            good.append(turn)
            if not _steps(turn) or len(good) > _MOST_WINNING * len(turns):
                return None
    return Find(good[0], rolls) if good else None


def _rebound(state: Any, deadline: Deadline, random: Random) -> Find | None:
    """The next roll scores only if the ball has first come back off a post."""
    kept = [one for one in state.flights() if one.result == "kept"]
    rebounds = [one for one in kept if one.rebound and not one.backward and distance(one.end, state.ball)]
    if not rebounds or len(kept) < 2 or state.roll != 4 or len(state.teams[0]) > 3:
        return None
    if GAME.solver_hooks.finish(state, deadline):
        return None
    solution = rebounds[0].move, DONE
    after, others = state.play(solution[0]), [state.play(one.move) for one in kept if not one.rebound]
    if after.phase is not Phase.ATTACK or (after := after.play(DONE)).outcome:
        return None
    for roll in range(2, 9):
        with suppress(OutOfTime):
            if Solver(GAME, state, (roll,), deadline.after_work(_MOST_WORK)).wins(after, 1):
                solver = Solver(GAME, state, (roll,), deadline)
                also_wins = any(solver.wins(other, 1 + (other.player == 0)) for other in others)
                return None if also_wins else Find(solution, (roll,))
    return None


def _shooting_lanes(state: Any) -> list[int]:
    """For each direction in which the longest roll scores, a mask of the ball's squares."""
    return [mask_of(one.path) for one in state.situation.flights(8) if one.result == "goal"]


def _defence(state: Any, deadline: Deadline, random: Random) -> Find | None:
    """Two defenders or more must run, and few ways of running leave no roll that scores."""
    if state.phase is not Phase.DEFEND or state.steps not in (2, 3) or not (lanes := _shooting_lanes(state)):
        return None
    turns, good = list(Solver(GAME, state, (), deadline).turns(state)), []
    for turn, after in turns:
        closed = all(lane & mask_of(after.teams[1]) for lane in lanes)
        if closed and holds(GAME, state, after, deadline):
            good.append(turn)
            if _runners(turn) < 2 or len(good) > _MOST_WINNING * len(turns):
                return None
    return Find(good[0], defends=True) if good else None


FINDERS: dict[str, Callable[[Any, Deadline, Random], Find | None]] = {
    "shield": _shield,
    "support": _support,
    "rebound": _rebound,
    "defence": _defence,
}
