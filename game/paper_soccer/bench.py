"""What the `bench` command measures of Paper Soccer."""

from collections.abc import Iterator
from random import Random
from time import perf_counter

from ..core.deadline import Deadline
from ..core.game import FrameCase
from ..core.search import Search
from . import master
from .bounce import BounceState
from .cpu.bounces import BounceModel
from .level import CLASSIC

FRAME_CASES = (
    FrameCase("Paper Soccer, `classic` from 40 lines", "classic", random_moves=40),
    FrameCase("Paper Soccer, 32 × 40 from 1,000 lines", "xr", {"width": 32, "height": 40}, random_moves=1000),
)

_MIDDLE_GAME = "3447656300213217160"


def search_speeds(seconds: float) -> Iterator[tuple[str, float]]:
    """Positions judged a second, in a middle game on the classic pitch."""
    state, seconds = CLASSIC.start(), min(1, seconds)
    for move in _MIDDLE_GAME:
        state = state.play(move)
    assert isinstance(state, BounceState)
    search, start = Search(BounceModel(state, True), Deadline(seconds), Random(1)), perf_counter()
    search.best_turn(state)
    yield "Hard", search.nodes / (perf_counter() - start)
    if master.installed():
        player, start = master.player(), perf_counter()
        before = player.judged
        player.turn(state, Deadline(seconds))
        yield "Master", (player.judged - before) / (perf_counter() - start)
