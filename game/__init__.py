"""The rules of every game, their CPUs and their files. Nothing in here imports pygame."""

from .core.state import CHANCE, IllegalMove
from .registry import new_game

__all__ = ["CHANCE", "IllegalMove", "new_game"]
