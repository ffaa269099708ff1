"""How two partners split a team's work."""

from ..core.game import Jobs
from ..core.i18n import lazy
from .position import Phase, Position

_BALL, _RUNS = lazy("plays the ball"), lazy("runs the animals")
_DEFENDS, _WAITS = lazy("defends this roll"), lazy("defends the next")
_ON_THE_BALL = (Phase.ROLL, Phase.PLAY, Phase.THROWER, Phase.THROW)


def jobs(position: Position, team: int) -> Jobs:
    """In attack one has the ball and one the runs, and they swap at each gain. They defend a roll each."""
    if team == position.attacker:
        first, titles = position.possessions[team] % 2, (_BALL, _RUNS)
        due = first if position.phase in _ON_THE_BALL else 1 - first
    else:
        due = first = (position.rolls + (position.phase in (Phase.ROLL, Phase.THROWER))) % 2
        titles = _DEFENDS, _WAITS
    return Jobs(due, (titles[first], titles[1 - first]))
