"""How early Paper Grid's count decides a game, and how good it is. Prints figures for docs/paper-grid.md.

python -m benchmarks.endgame [MAP...]
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import inf
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from game.core.deadline import Deadline
from game.paper_grid.endgame import ENDGAME
from game.paper_grid.endgame.count import count_moves
from game.paper_grid.rules import GridState
from game.registry import GAMES
from game.storage.levels import load_level, shipped

Player = Callable[[GridState], str]
Figures = dict[str, list[float]]

GAME = GAMES["paper-grid"]
PAIRINGS = (("normal", "normal"), ("normal", "easy"), ("normal", "normal"), ("easy", "normal"))
HARD_SECONDS = 0.02


def cpu(level: str, random: Random) -> Player:
    seconds = HARD_SECONDS if level == "hard" else inf
    return lambda state: GAME.choose_moves(state, level, Deadline(seconds), random)[0]


def play(state: GridState, blue: Player, red: Player) -> list[GridState]:
    states = [state]
    while not state.outcome:
        states.append(state := state.play((blue, red)[state.player](state)))
    return states


def winner(states: list[GridState]) -> int | None:
    assert states[-1].outcome
    return states[-1].outcome.winner


def turns(states: list[GridState]) -> list[int]:
    """Who took each turn."""
    return [state.player for state in states[:-1] if not state.in_debt]


def leader(state: GridState) -> int:
    """With as many moves each, the side that moves first loses."""
    count = count_moves(state)
    assert count
    first = state.turn ^ state.in_debt
    return first if count.moves[first] > count.moves[1 - first] else 1 - first


def dull_turns(states: list[GridState], won_by: int | None) -> Iterator[GridState]:
    """Back from the last state, while the count showed the winner ahead and no enemy piece was destroyed."""
    for after, before in pairwise(reversed(states)):
        assert after.last_move
        fought = (
            after.last_move.exploded or after.last_move.lost & before.field.layout.owned[1 - before.player]
        )
        if fought or not count_moves(before) or leader(before) != won_by:
            return
        if not before.in_debt:
            yield before


def measure_game(states: list[GridState], random: Random, figures: Figures) -> None:
    figures["turns"].append(len(turns(states)))
    for state in states:
        start = process_time()
        count_moves(state)
        figures["count ms"].append(1000 * (process_time() - start))
    for name, holds in (("sealed", ENDGAME.is_sealed), ("decided", lambda s: ENDGAME.winner(s) is not None)):
        at = next((number for number, state in enumerate(states) if holds(state)), len(states) - 1)
        figures[f"left when {name}"].append(len(turns(states[at:])))
        figures[f"dull before {name}"].append(len([*dull_turns(states[: at + 1], winner(states))]))
        if not states[at].outcome:
            (measure_estimate if name == "sealed" else measure_proof)(states[at:], random, figures)


def measure_estimate(states: list[GridState], random: Random, figures: Figures) -> None:
    """The first sealed position's count, against playing it out and against the game as it went."""

    def timed(state: GridState) -> str:
        start, move = process_time(), ENDGAME.next_move(state)
        figures["move ms"].append(1000 * (process_time() - start))
        return move

    count, rest = count_moves(states[0]), play(states[0], timed, timed)
    assert count
    loser = int(winner(rest) == 0)
    error = abs(turns(rest).count(loser) - 1 - count.moves[loser])
    figures["error when exact" if count.is_exact else "error"].append(error)
    if count.winner is None:
        figures["leader wins played out"].append(leader(states[0]) == winner(rest))
        figures["leader wins between CPUs"].append(leader(states[0]) == winner(states))


def measure_proof(states: list[GridState], random: Random, figures: Figures) -> None:
    """The first decided position, played on against Hard."""
    proven, hard = ENDGAME.winner(states[0]), cpu("hard", random)
    rest = play(states[0], *((hard, ENDGAME.next_move) if proven else (ENDGAME.next_move, hard)))
    figures["proof holds against Hard"].append(all(ENDGAME.winner(state) == proven for state in rest[:-1]))
    figures["proven side beats Hard"].append(winner(rest) == proven)
    figures["proven CPU wins"].append(winner(states) == proven)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=shipped(GAME))
    parser.add_argument("--games", type=int, default=12)
    arguments = parser.parse_args()
    total: Figures = defaultdict(list)
    for name in arguments.maps:
        figures: Figures = defaultdict(list)
        for seed in range(100, 100 + arguments.games):
            random, start = Random(seed), load_level(GAME, name).start()
            assert isinstance(start, GridState)
            blue, red = PAIRINGS[seed % len(PAIRINGS)]
            measure_game(play(start, cpu(blue, random), cpu(red, random)), random, figures)
        print(
            name,
            *(f"{key} {mean(values):.2f}" for key, values in sorted(figures.items())),
            sep="; ",
            flush=True,
        )
        for key, values in figures.items():
            total[key] += values
    for key, values in sorted(total.items()):
        high = quantiles([*values, *values], n=100)[-1]
        print(
            f"{key}: mean {mean(values):.2f}, median {median(values):.2f}, 99% {high:.2f}, of {len(values)}"
        )


if __name__ == "__main__":
    main()
