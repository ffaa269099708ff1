"""The rules of every game, their CPUs and their files. Nothing in here imports pygame."""

from game.core.state import CHANCE, IllegalMove
from game.registry import new_game

__all__ = ["CHANCE", "IllegalMove", "new_game"]
