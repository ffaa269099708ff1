"""The eight directions, and sets of them as bit masks."""

from typing import Final

Coord = tuple[int, int]
"""Squares east and north of the centre spot."""

VECTORS: Final = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
"""Direction 0 is north, and the rest follow clockwise. Odd directions are diagonals."""

FORWARD: Final = (0, 4)
"""The direction in which each player attacks."""

UNTOUCHED: Final = 0xFF
"""The mask of a point that neither a line nor the outline touches."""

DIRECTIONS_IN: Final = tuple(tuple(bit for bit in range(8) if mask >> bit & 1) for mask in range(256))
WITHOUT: Final = tuple(0xFF ^ (1 << direction) for direction in range(8))


def heading(start: Coord, end: Coord) -> tuple[int, int] | None:
    """The direction and length of the straight line between two spots, if it follows the grid."""
    east, north = end[0] - start[0], end[1] - start[1]
    length = max(abs(east), abs(north))
    if length == 0 or (east and north and abs(east) != abs(north)):
        return None
    return VECTORS.index((east // length, north // length)), length
