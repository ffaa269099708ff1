"""The Master CPU, for the classic pitch. This module loads without numba; the others need it."""

import gc
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from game.core.deadline import Deadline
from game.core.level import Level
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.level import is_classic

if TYPE_CHECKING:
    from game.paper_soccer.master.thinking import Player

NOT_INSTALLED = 'Master needs its extra: pip install ".[master]"'


def installed() -> bool:
    return all(find_spec(name) for name in ("numba", "numpy"))


def refusal(level: Level) -> str:
    if not is_classic(level):
        return "Master plays only the Classic pitch, under its default rules"
    return "" if installed() else NOT_INSTALLED


@cache
def player() -> "Player":
    """The first call compiles the search, or loads it from the cache."""
    from game.paper_soccer.master.network import SHIPPED, Weights
    from game.paper_soccer.master.thinking import Player

    ready = Player(Weights.load(SHIPPED))
    gc.collect()
    gc.freeze()  # or a collection goes through all of numba, and makes any CPU's turn 50 ms late
    return ready


def evaluate(state: BounceState, deadline: Deadline) -> float:
    return player().worth(state, deadline) * (-1 if state.player else 1)
