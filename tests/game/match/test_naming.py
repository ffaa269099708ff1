"""A side's name in place of its colour."""

import pickle

import pytest

from game.core.i18n import lazy
from game.core.reasons import Reason
from game.core.state import SIDES
from game.match.naming import named, named_text
from game.match.seats import seats_for
from game.paper_soccer.coach import Claim


@pytest.mark.parametrize(
    ("kinds", "names", "blue", "red"),
    [
        (("human", "hard"), (), "Blue", "Red"),
        (("human", "human"), ("{other} {0", "Ola"), "{other} {0", "Ola"),
        (("human", "human"), ("Ola", "Ola"), "Blue", "Red"),
        (("human", "human", "human", "none"), ("Ola", "Jan", "Ewa"), "Blue", "Jan"),
    ],
)
def test_reasons_and_remarks_use_the_same_names(kinds, names, blue, red):
    seats, facts = seats_for(kinds, names), {"side": SIDES[0], "other": SIDES[1], "count": 2}
    reason = pickle.loads(pickle.dumps(Reason(Claim.SCORES_IN, facts, ("1",))))
    said = f"After this turn {blue} can get a goal in 2 more turns, whatever {red} does."
    assert str(named(reason, seats).text) == str(named_text(reason.text, seats)) == said
    assert named(reason, seats).prevents == ("1",)
    assert named_text("{side}", seats) == "{side}" and str(named_text(lazy("Red"), seats)) == "Red"
