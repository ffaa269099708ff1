"""The numbers that `python -m benchmarks.fit_yardstick` fits."""

from functools import cache
from typing import Final

import msgspec

from ...core.yardstick import RatingRange
from ...storage.files import INSTALL_DIR

SHIPPED: Final = INSTALL_DIR / "assets" / "imitation" / "yardstick.json"

SCALE: Final = RatingRange(1000, 2000)
"""At least 98% of the ratings in the games are within it."""


class Fit(msgspec.Struct, frozen=True):
    credit: str
    chance_weights: list[float]
    """Of a position's features, in the log odds that the player to move wins."""
    rating_weights: list[float]
    """Of a match's traits, in its estimate of the rating."""
    player_error: float
    """The standard deviation of the part of that estimate's error which a player has in every match."""
    turn_error: float
    """That of the rest, for one turn. It falls with the square root of the number of turns."""


@cache
def shipped() -> Fit:
    return msgspec.json.decode(SHIPPED.read_bytes(), type=Fit)
