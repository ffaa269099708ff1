"""The preferences file, good and bad."""

import json

import pytest

from game.registry import GAMES
from game.settings.match_setup import MatchSetup
from game.settings.preferences import Preferences

SOCCER = GAMES["paper-soccer"]


def test_preferences_of_version_1_open(home):
    home.mkdir()
    setup = {"level": "small", "seats": ["hard", "human"], "options": {"restart": True, "width": 10}}
    stored = {"version": 1, "muted": True, "setups": {"paper-soccer": setup}}
    (home / "preferences.json").write_text(json.dumps(stored))
    choices = Preferences().choices
    setup = MatchSetup(SOCCER, choices.setups["paper-soccer"])
    assert (choices.muted, setup.seats, setup.level.width) == (True, ["hard", "human"], 10)


@pytest.mark.parametrize("stored", ["", "{", '{"version": 1, "muted": 3}', '{"version": 99, "muted": []}'])
def test_preferences_that_cannot_be_used_are_kept(home, stored):
    home.mkdir()
    (home / "preferences.json").write_text(stored)
    preferences = Preferences()
    assert "defaults" in preferences.notice and not preferences.choices.muted
    preferences.save()
    assert stored in [path.read_text() for path in home.iterdir()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_preferences_read_however_they_were_saved_again(home, encoding):
    preferences = Preferences()
    preferences.choices.name = "Zoë"
    preferences.save()
    path = home / "preferences.json"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert (Preferences().notice, Preferences().choices) == ("", preferences.choices)
