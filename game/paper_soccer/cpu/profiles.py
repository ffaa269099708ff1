"""What sets the eight ranks apart. benchmarks/ranks.py and benchmarks/imitation.py measure the result."""

from typing import Final, NamedTuple, Self


class Person(NamedTuple):
    """How a rank plays under the bounce rules."""

    rating: int
    """Of the people whom the network is to imitate."""
    variety: float
    """The temperature of the choice: 1 follows the network's chances, and less favours its likeliest turn."""
    judgment: float
    """The weight of a turn's value, against the log of its chance."""
    finishing: float
    """As `judgment`, once the game is nearly won or lost."""
    sight: int
    """The longest chain into the goal that it never overlooks, and how far it looks for an escape."""
    width: int = 6
    """How many of the network's turns it considers."""
    lookahead: int = 0
    """How many positions Master's network judges beyond the best few turns."""
    finishing_lookahead: int = 0
    """How many more, once the game is nearly won or lost."""
    progress_lookahead: int = 0
    """As `lookahead`, for positions judged by progress."""

    def in_the_opening(self) -> Self:
        """With all the variety of real games, so that no one line beats it every time."""
        variety, judgment = max(1.0, self.variety), min(self.judgment, 4.0)
        return self._replace(variety=variety, judgment=judgment, lookahead=0, progress_lookahead=0)

    def without_master(self) -> Self:
        """Progress is a poorer judge than Master's network, and so is trusted less."""
        judgment, finishing = min(self.judgment, 6.0), min(self.finishing, 6.0)
        return self._replace(judgment=judgment, finishing=finishing, lookahead=self.progress_lookahead)


class Planner(NamedTuple):
    """How a rank plays under the three-step and xr rules."""

    width: int
    """Among how many turns it chooses at a glance: those that make most progress."""
    noise: float
    """The most by which it misjudges one of those, in squares of progress."""
    care: float = 0
    """The part of its turns in which it looks ahead instead, and for traps."""
    lookahead: int = 0
    """How many positions it then judges."""


PEOPLE: Final = {
    1: Person(rating=900, variety=4, judgment=0, finishing=0, sight=2),
    2: Person(rating=1100, variety=1.45, judgment=0, finishing=0, sight=3),
    3: Person(rating=1300, variety=0.4, judgment=0.1, finishing=0.15, sight=8),
    4: Person(rating=1500, variety=0.35, judgment=0.4, finishing=0.5, sight=10),
    5: Person(rating=1700, variety=0.3, judgment=1.8, finishing=3, sight=20),
    6: Person(1900, 0.3, 4.2, 30, 40, width=8, finishing_lookahead=150),
    7: Person(2000, 0.3, 25, 30, 40, width=8, lookahead=100, finishing_lookahead=80, progress_lookahead=200),
    8: Person(2100, 0.3, 25, 30, 60, width=10, lookahead=400, progress_lookahead=2000),
}

STEP_PLANNERS: Final = {
    1: Planner(70, 30),
    2: Planner(36, 8),
    3: Planner(12, 1),
    4: Planner(12, 0.3, 0.25, 70),
    5: Planner(12, 0.3, 0.6, 70),
    6: Planner(12, 0.3, 1, 100),
    7: Planner(12, 0.3, 1, 350),
    8: Planner(12, 0.3, 1, 1500),
}
