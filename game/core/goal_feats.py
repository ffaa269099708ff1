"""The feats of any game that counts goals."""

from collections.abc import Iterator, Sequence
from typing import Final

from .feats import Deed, FeatKind
from .i18n import lazy, lazy_n
from .state import State

GOALS: Final = FeatKind(
    "goals",
    lazy_n("Score a goal", "Score {count} goals"),
    lazy_n("{name} scored a goal", "{name} scored {count} goals"),
    notable=2,
    counting="total",
)
COMEBACK: Final = FeatKind(
    "comeback",
    lazy_n("Win after being a goal behind", "Win after being {count} goals behind"),
    lazy_n("{name} won after being a goal behind", "{name} won after being {count} goals behind"),
)
CLEAN_SHEET: Final = FeatKind(
    "clean-sheet", lazy("Win without letting in a goal"), lazy("{name} did not let in a single goal")
)
MARGIN: Final = FeatKind(
    "margin",
    lazy_n("Win by {count} goal", "Win by {count} goals"),
    lazy_n("{name} won by {count} goal", "{name} won by {count} goals"),
    notable=3,
)
GOAL_KINDS: Final = (GOALS, COMEBACK, CLEAN_SHEET, MARGIN)


def deeds_of_win_on_goals(states: Sequence[State], winner: int) -> Iterator[Deed]:
    """Nothing unless the winner is ahead, which after a resignation it need not be."""
    leads = [state.score[winner] - state.score[1 - winner] for state in states]
    if leads[-1] <= 0:
        return
    yield Deed(MARGIN, winner, leads[-1])
    if not states[-1].score[1 - winner]:
        yield Deed(CLEAN_SHEET, winner)
    if min(leads) < 0:
        yield Deed(COMEBACK, winner, -min(leads))
