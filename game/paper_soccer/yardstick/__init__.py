"""The chance of winning and the rating that a player's turns resemble, both fitted on PlayOK's games."""

from collections.abc import Sequence

from ...core.yardstick import Played, RatingRange, Yardstick
from ..blas import use_one_thread
from ..bounce import BounceState
from ..level import is_classic
from ..rules import SoccerState
from .fit import SCALE, shipped


def _chance(state: SoccerState) -> float:
    use_one_thread()
    from .chance import blue_chance  # late, so that the window's process does not load numpy

    assert isinstance(state, BounceState)
    return blue_chance(shipped(), state)


def _rating(matches: Sequence[Played]) -> RatingRange:
    use_one_thread()
    from .rating import rating_range, traits_of  # late, as above

    steps = [([tuple(map(int, turn)) for turn in turns], side) for turns, side in matches]
    return rating_range(shipped(), [traits_of(turns)[side] for turns, side in steps])


YARDSTICK = Yardstick[SoccerState]("PlayOK", SCALE, is_classic, _chance, _rating)
