"""The rules of every game, their CPUs and their files. Nothing in here imports pygame."""

from game.catalog import new_game
from game.state import CHANCE, IllegalMove

__all__ = ["CHANCE", "IllegalMove", "new_game"]
