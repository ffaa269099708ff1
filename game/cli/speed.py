"""How fast the rules run."""

from random import Random
from time import perf_counter

from ..core.game import Game
from ..registry import new_game


def random_play(game: Game, seconds: float) -> float:
    """Moves a second through the public interface, in whole games."""
    opening, choose, moves, start = new_game(game.key), Random(1).choice, 0, perf_counter()
    while (spent := perf_counter() - start) < seconds or not moves:
        state = opening
        while not state.outcome:
            state = state.play(choose(state.moves()))
            moves += 1
    return moves / spent
