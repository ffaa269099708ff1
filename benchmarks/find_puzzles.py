"""Finds puzzles in games between our CPUs, and adds them to levels/GAME/puzzles under new keys.

python -m benchmarks.find_puzzles paper-soccer
python -m benchmarks.find_puzzles animal-soccer --idea rebound

Each is called "Puzzle N" until it is given a name.
"""

import argparse
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice, product
from random import Random
from typing import Any, NamedTuple

import tomlkit

from benchmarks.animal_puzzles import IDEAS, attack
from game.animal_soccer.position import Phase
from game.core.deadline import Deadline, OutOfTime
from game.core.game import Game
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.learning.course import shipped_folder
from game.learning.proof import themes_of
from game.learning.solver import Solver, Turn
from game.match.match import Match
from game.match.seats import seats_for
from game.paper_grid.rules import winning_squares
from game.registry import GAMES
from game.storage.level_toml import write_level
from game.storage.levels import load_level

_WANTED = {"paper-soccer": (10, 14, 12), "paper-grid": (4, 12, 6), "animal-soccer": (6, 6)}
"""How many puzzles of one turn, of two, and so on."""

_LEVELS: dict[str, list[tuple[str, dict[str, Any]]]] = {
    "paper-soccer": [("classic", {}), ("small", {}), ("classic", {})],
    "paper-grid": [
        ("generate", {"size": size, "seed": seed, "blocks": 8}) for seed in range(1, 200) for size in (7, 8)
    ],
    "animal-soccer": [  # the goal ends the match, so that the animals stay where they scored it
        ("quick", {"animals": 3, "posts": 8, "goal": goal, "rolls": 60, "ending": "goals", "goals": 1})
        for goal in (2, 4, 6)
    ],
}
_MAX_TURNS = 1500
_MAX_POSITIONS = 2500
"""In a proof, so that the defence answers within a moment."""
_IDEA_WORK = 90_000


class Puzzle(NamedTuple):
    match: Match
    turns: int
    rolls: tuple[int, ...]
    solution: Turn
    hardness: float
    defends: bool = False
    advice: str = ""
    """For a failed try, in place of the game's usual."""


def _positions(game: Game, seed: int) -> Iterator[tuple[Match, tuple[int, ...]]]:
    """Promising positions of one game with Blue to move, each with a roll to come where there is a die."""
    name, options = _LEVELS[game.key][seed % len(_LEVELS[game.key])]
    match = Match(load_level(game, name).with_options(options), seats_for(["easy"] * 2), seed)
    random = Random(seed)
    while not (match.outcome or any(match.state.score)) and match.turn_count < 60:
        if match.state.player == CHANCE:
            match.roll()
            continue
        blue = match.state.player == 0
        cpu = random.choice(["normal"] if blue and game.key != "animal-soccer" else ["easy", "normal"])
        if blue and game.key == "paper-grid" and not game.solver_hooks.interrupted(match.state):
            yield match.after(match.cursor), ()
        if blue and match.last and match.last.player == CHANCE:
            yield match.after(match.cursor), (random.randint(2, 8),)
        for move in take_turn(game, match.state, cpu, Deadline(0.03), random):
            match.play(move)
    if game.key == "paper-soccer" and match.outcome and match.outcome.winner == 0:
        starts = [start for start in match.turn_starts[:-1] if match.state_after(start).player == 0]
        yield from ((match.after(start), ()) for start in starts[-3:])


def _candidates(solver: Solver, game: Game, state: Any, turns: int) -> tuple[list[tuple[Turn, Any]], int]:
    """The first turns that are worth proving, and how many choices a player has."""
    candidates: list[tuple[Turn, Any]]
    if game.key == "paper-soccer":
        candidates = list(islice(solver.turns(state), _MAX_TURNS))
        return candidates * (len(candidates) < _MAX_TURNS), len(candidates)
    candidates = [((move,), state.play(move)) for move in state.moves()]
    if game.key == "paper-grid":  # only threats
        solvent = [(turn, after) for turn, after in candidates if not after.in_debt]
        return [one for one in solvent if one[1].outcome or winning_squares(one[1].field, 0)], len(candidates)
    if state.phase is not Phase.PLAY or (turns > 1 and state.roll > 4):  # or the defenders' runs are too many
        return [], 1
    kept = [(turn, after) for turn, after in candidates if after.phase is Phase.ATTACK]
    stayed = [((*turn, "done"), after.play("done")) for turn, after in kept]
    return [one for one in candidates if one[1].phase is not Phase.ATTACK] + stayed, len(candidates)


def _as_puzzle(match: Match, turns: int, rolls: tuple[int, ...]) -> Puzzle | None:
    """If there is a forced win, none that is quicker, and few first turns that lead to it."""
    game, state = match.game, match.state
    solver = Solver(game, state, rolls, Deadline(1.5))
    if bool(game.solver_hooks.finish(state, Deadline(1))) != (turns == 1):
        return None
    candidates, choices = _candidates(solver, game, state, turns)
    good = [turn for turn, after in candidates if solver.wins(after, turns - 1)]
    if not good or len(good) > 0.15 * choices:
        return None
    if turns == 1 and game.key == "paper-soccer" and len(good[0]) < 3:
        return None
    if turns > 2 and solver.wins(state, turns - 1):
        return None
    proof = Solver(game, state, rolls, Deadline(3))
    proof.wins(dict(candidates)[good[0]], turns - 1)
    hardness = len(good[0]) + (choices / len(good)) ** 0.5 / 3 + proof.positions**0.5 / 8
    return Puzzle(match, turns, rolls, good[0], hardness) if proof.positions <= _MAX_POSITIONS else None


def _motif(puzzle: Puzzle) -> object:
    """No more than two puzzles are alike in this."""
    first = puzzle.solution[0]
    if puzzle.match.game.key == "paper-soccer":
        return puzzle.solution
    if puzzle.match.game.key == "paper-grid":
        return puzzle.turns, first.partition("@")[0], puzzle.match.level.name
    return puzzle.turns, first if first.startswith("kick") else first[:4], len(puzzle.solution)


def _text(puzzle: Puzzle, number: int, difficulty: int) -> str:
    match, turns = puzzle.match, puzzle.turns
    when = ("this turn", "in two turns", "in three turns")[turns - 1]
    if puzzle.defends:
        say = "You are Red. Run so that Blue cannot score with the next roll, whatever it is."
    elif puzzle.rolls:
        say = f"Blue scores with the next roll, which will be {puzzle.rolls[0]}, wherever the defenders run."
    elif match.game.key == "animal-soccer":
        say = "Blue scores with this roll."
    else:
        say = f"Blue wins {when}{', whatever Red does' * (turns > 1)}."
    level = tomlkit.parse(write_level(match.level))
    rules = {key: level[key] for key in level if key not in ("game", "name", "about", "order")}
    moves = textwrap.fill(" ".join(match.moves), 100, break_on_hyphens=False)
    step = {"say": say, "moves": tomlkit.string(f"\n{moves}\n", multiline=True, escape=False), "turns": turns}
    step |= {"rolls": list(puzzle.rolls)} if puzzle.rolls else {}
    step |= {"defend": True} if puzzle.defends else {}
    step |= {
        "solution": " ".join(puzzle.solution),
        "wrong": puzzle.advice or _WRONG[match.game.key][turns > 1],
    }
    theme, *_ = *themes_of(match.game, match.state, puzzle.solution, turns, puzzle.defends), ""
    head = {"game": match.game.key, "kind": "puzzle", "name": f"Puzzle {number}", "theme": theme}
    return tomlkit.dumps(head | {"order": number, "difficulty": difficulty, "level": rules, "steps": [step]})


_WRONG = {
    "paper-soccer": (
        "Every point that a line touches is a bounce. Work backwards from the goal.",
        "Look for a turn that uses up Red’s ways out.",
    ),
    "paper-grid": (
        "Look at the squares beside Red’s flag that your rays reach.",
        "Look for a move that makes two threats, or one that cannot be blocked.",
    ),
    "animal-soccer": (
        "The ball must pass the goal line between the posts, or be kept on it out of the defenders’ reach.",
        "Look for a square with more lines to the goal than the defenders can close.",
    ),
}
"""The answer to a failed try at a puzzle of one turn, and of more."""


def _with_idea(key: str) -> Iterator[Puzzle]:
    """At most one from each attack. The search is bounded by work, so every machine finds the same."""
    idea = IDEAS[key]
    for seed in count(1):
        for match in attack(seed, idea.defenders_from):
            with suppress(OutOfTime):
                if found := idea.find(match.state, Deadline(600).after_work(_IDEA_WORK), Random(seed)):
                    solution, rolls, defends = found
                    yield Puzzle(match, 1 + len(rolls), rolls, solution, len(solution), defends, idea.advice)
                    break


def _from_cpu_games(game: Game) -> list[Puzzle]:
    missing, found = list(_WANTED[game.key]), list[Puzzle]()
    for seed in count():
        for (match, rolls), turns in product(_positions(game, seed), range(len(missing), 0, -1)):
            with suppress(OutOfTime):
                puzzle = _as_puzzle(match, turns, rolls[: turns - 1]) if missing[turns - 1] else None
                if puzzle and sum(_motif(other) == _motif(puzzle) for other in found) < 2:
                    missing[turns - 1] -= 1
                    found.append(puzzle)
                    print(f"game {seed}: {turns} turns; still wanted: {missing}", flush=True)
                    break
        if not any(missing):
            break
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_WANTED)
    parser.add_argument("--idea", choices=IDEAS, help="find four Animal Soccer puzzles that turn on this")
    arguments = parser.parse_args()
    game, idea = GAMES[arguments.game], arguments.idea
    if idea and game.key != "animal-soccer":
        parser.error("--idea is for animal-soccer")
    found = list(islice(_with_idea(idea), 4)) if idea else _from_cpu_games(game)
    found.sort(key=lambda puzzle: 6 * puzzle.turns + puzzle.hardness)
    (folder := shipped_folder(game, "puzzle")).mkdir(exist_ok=True)
    last = max((int(path.stem) for path in folder.glob("[0-9]*.toml")), default=0)
    for index, puzzle in enumerate(found):
        text = _text(puzzle, last + index + 1, 1 + 3 * index // len(found))
        (folder / f"{last + index + 1:02}.toml").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
