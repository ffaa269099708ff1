"""The drawing on each sticker. A file holds one row of the album."""

from collections.abc import Callable
from typing import Final

from scenes.graphics.sprites.sticker_art import any_game, bounces, kicks, sparks
from scenes.graphics.sprites.sticker_art.brush import Brush

DRAWINGS: Final[dict[str, Callable[[Brush], None]]] = {
    **any_game.DRAWINGS,
    **bounces.DRAWINGS,
    **sparks.DRAWINGS,
    **kicks.DRAWINGS,
}
"""By the sticker's key."""
