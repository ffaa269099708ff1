"""The choices that make a match."""

from game.registry import GAMES
from game.settings.match_setup import MatchSetup
from game.settings.preferences import Setup

SOCCER = GAMES["paper-soccer"]


def test_remembered_choices_that_no_longer_fit_give_way_to_defaults():
    setup = MatchSetup(SOCCER, Setup("deleted", ["human", "wizard"], {"width": 7}))
    assert setup.setup() == Setup("classic", ["human", "easy"], {})
