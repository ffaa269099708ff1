"""What sets the eight ranks apart. benchmarks/ranks.py and benchmarks/imitation.py measure the result."""

from typing import Final, NamedTuple


class Person(NamedTuple):
    """How a rank plays under the bounce rules."""

    rating: int
    """Of the people whom the network is to imitate."""
    variety: float
    """The temperature of the choice: 1 follows the network's chances, and less favours its likeliest turn."""
    judgment: float
    """The weight of a turn's value, against the log of its chance."""
    sight: int
    """The longest chain into the goal that it never overlooks."""
    width: int = 6
    """How many of the network's turns it considers."""
    searched: int = 0
    """Through how many bounces it looks for other turns."""


class Planner(NamedTuple):
    """How a rank plays by search."""

    noise: float
    """The most by which it misjudges a turn, in squares of progress."""
    work: int
    """About how many positions it judges."""
    uses_traps: bool = False


PEOPLE: Final = {
    1: Person(900, 1.0, 0, 3),
    2: Person(1100, 0.6, 0.5, 5),
    3: Person(1300, 0.6, 1.5, 8),
    4: Person(1500, 0.6, 2.5, 12),
    5: Person(1700, 0.6, 4, 20),
    6: Person(1900, 0.6, 6, 40, 8),
    7: Person(2000, 0.6, 12, 40, 10, 4),
    8: Person(2100, 0.6, 30, 60, 16, 16),
}

STEP_PLANNERS: Final = {
    1: Planner(12, 0),
    2: Planner(6, 0),
    3: Planner(3, 0),
    4: Planner(1.5, 0),
    5: Planner(0.3, 0),
    6: Planner(1, 100, True),
    7: Planner(0.3, 400, True),
    8: Planner(0.05, 2500, True),
}
