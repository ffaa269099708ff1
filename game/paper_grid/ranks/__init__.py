"""Paper Grid's eight ranks. They share the levels' knowledge, and count work in place of time."""

from random import Random

from ...core.cpu_levels import RANKS
from ...core.deadline import Deadline
from ..cpu import level_moves
from ..rules import GridState
from .turn import rank_moves


def choose_moves(state: GridState, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    """For a rank or a level."""
    return (rank_moves if cpu in RANKS else level_moves)(state, cpu, deadline, random)
