"""The rules of every game, their CPUs and their files. Nothing in here imports pygame."""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.state import CHANCE, IllegalMove

if TYPE_CHECKING:
    from .registry import new_game
else:

    def __getattr__(name: str) -> object:
        """The games are loaded when one is first asked for, so that the title need not wait for them."""
        registry = import_module(".registry", __name__)
        if name == "new_game":
            return registry.new_game
        if name not in globals():  # where the import has put the games' packages
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]


__all__ = ["CHANCE", "IllegalMove", "new_game"]
