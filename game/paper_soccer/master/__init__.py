"""The Master CPU, for the classic pitch. This module loads with neither numba nor numpy."""

import gc
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.deadline import Deadline
from ...core.errors import BadInput
from ...core.i18n import tr
from ...core.level import Level
from ...core.release import is_bundled
from ..blas import use_one_thread
from ..level import CLASSIC, is_classic
from ..rules import SoccerState

if TYPE_CHECKING:  # it needs numba
    from .searcher import Searcher


def installed() -> bool:
    return find_spec("numba") is not None


def refusal(level: Level) -> str:
    if not is_classic(level):
        return tr("Master plays only the Classic pitch, under its default rules")
    if installed():
        return ""
    if is_bundled():
        return tr("Master comes with the larger download of Paper Arcade")
    return tr('Master needs its extra: pip install ".[master]"')


@cache
def player() -> "Searcher":
    """The first call compiles the search, or loads it from the cache."""
    use_one_thread()
    # Late, so that start-up does not load numba.
    from .searcher import Searcher
    from .weights import SHIPPED, Weights

    ready = Searcher(Weights.load(SHIPPED))
    gc.collect()
    gc.freeze()  # or a collection goes through all of numba, and makes any CPU's turn 50 ms late
    return ready


def evaluate(state: SoccerState, deadline: Deadline) -> float:
    return player().value_of(state, deadline) * (-1 if state.player else 1)


def train(folder: Path, rounds: int, games: int, lines: int, rate: float, seed: int) -> None:
    """The `train` command. Raises BadInput."""
    if reason := refusal(CLASSIC):
        raise BadInput(reason)
    use_one_thread()
    # Late, so that start-up loads neither tqdm nor numba.
    from tqdm import tqdm

    from .training import Training

    training = Training(folder, seed, games)
    with tqdm(total=rounds, initial=training.rounds, unit="round") as bar:
        for progress in training.run(rounds, lines, rate):
            bar.set_postfix(positions=f"{progress.positions:,}", error=f"{progress.error:.4f}", refresh=False)
            bar.update()
    print(f"The weights are in {folder / 'classic.npz'}")
