"""The preferences file, good and bad."""

import errno
import json
from pathlib import Path

import msgspec
import pytest

from game.registry import GAMES
from game.settings.match_setup import MatchSetup
from game.settings.preferences import Choices, Preferences
from game.storage import files
from game.storage.background_writer import BackgroundWriter

SOCCER = GAMES["paper-soccer"]


def test_preferences_of_version_1_open(home):
    home.mkdir()
    setup = {"level": "small", "seats": ["hard", "human"], "options": {"restart": True, "width": 10}}
    stored = {"version": 1, "muted": True, "setups": {"paper-soccer": setup}}
    (home / "preferences.json").write_text(json.dumps(stored), "utf-8")
    choices = Preferences().choices
    setup = MatchSetup(SOCCER, choices.setups["paper-soccer"])
    assert (choices.muted, setup.seats, setup.level.width) == (True, ["hard", "human"], 10)


@pytest.mark.parametrize("stored", ["", "{", "[1]", '{"version": 99, "muted": []}'])
def test_preferences_that_cannot_be_used_are_kept(home, stored):
    home.mkdir()
    (home / "preferences.json").write_text(stored, "utf-8")
    preferences = Preferences()
    assert "defaults" in preferences.notice and not preferences.choices.muted
    preferences.save()
    assert stored in [path.read_text("utf-8") for path in home.iterdir()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_preferences_read_however_they_were_saved_again(home, encoding):
    preferences = Preferences()
    preferences.choices.name = "Zoë"
    preferences.save()
    path = home / "preferences.json"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert (Preferences().notice, Preferences().choices) == ("", preferences.choices)


def stored_in(home, table):
    home.mkdir()
    (home / "preferences.json").write_text(text := json.dumps(table), "utf-8")
    return text


GOOD_SETUP = {"level": "small", "seats": ["hard", "human"]}


@pytest.mark.parametrize(
    ("bad", "key"),
    [
        ({"settings": {"theme": "neon", "music": 0}}, "settings.music"),
        ({"settings": {"theme": "neon", "keys": {"Undo": 5}}}, "settings.keys.Undo"),
        ({"setups": {"paper-soccer": GOOD_SETUP, "paper-grid": {"level": 3}}}, "setups.paper-grid"),
        ({"learnt": ["power", None]}, "learnt"),
        ({"window": {"size": [5]}}, "window"),
        ({"version": "one"}, "version"),
    ],
)
def test_one_bad_value_is_named_and_costs_nothing_else(home, bad, key):
    good = {"settings": {"theme": "neon"}, "learnt": ["power"], "setups": {"paper-soccer": GOOD_SETUP}}
    original = stored_in(home, {"version": 1} | good | bad)
    preferences = Preferences()
    assert preferences.notice == f"In preferences.json, '{key}' cannot be read. Everything else is kept."
    assert preferences.choices == msgspec.convert(good, Choices)
    preferences.save()
    assert (Preferences().notice, Preferences().choices) == ("", preferences.choices)
    assert (home / "preferences-damaged-1.json").read_text("utf-8") == original


def test_a_damaged_file_stays_while_it_cannot_be_mended_and_is_copied_once(home, monkeypatch):
    original = stored_in(home, {"version": 1, "muted": 3, "learnt": ["power"]})
    preferences, replace = Preferences(writer := BackgroundWriter()), Path.replace

    def refuse(source, target):
        if target.name == "preferences.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    with monkeypatch.context() as disk:
        disk.setattr(Path, "replace", refuse)
        preferences.choices.name = "Bo"
        preferences.save()
        assert not writer.retry() and (home / "preferences.json").read_text("utf-8") == original
    assert writer.losses() == "Your settings and progress cannot be saved (No space left on device)."
    writer.close()
    assert (Preferences().choices.name, Preferences().choices.learnt) == ("Bo", ["power"])
    left = {path.name for path in home.iterdir()} - {".lock"}  # which only Windows needs
    assert left == {"preferences-damaged-1.json", "preferences.json"}


def test_two_copies_keep_each_others_changes_and_unknown_keys(home):
    settings = {"later": 2, "keys": {"Undo": "n"}}
    stored_in(home, {"version": 1, "later": 1, "settings": settings, "setups": {"paper-soccer": GOOD_SETUP}})
    first, second = Preferences(), Preferences()
    one, other = first.choices, second.choices
    one.settings.theme, one.settings.names, one.settings.music = "neon", ("Ada", "", "", ""), 1
    one.settings.keys.clear()
    one.learnt.append("a")
    one.setups["paper-soccer"].options = {"width": 10}
    other.muted, other.settings.names, other.settings.music = True, ("", "Bo", "", ""), 2
    other.settings.keys["Redo"] = "y"
    other.learnt.append("b")
    other.setups["paper-soccer"].level = "classic"
    for copy in (first, second, first):
        copy.save()
    both = Preferences().choices
    assert (both.settings.theme, both.muted, both.settings.music, both.learnt) == (
        "neon",
        True,
        2,
        ["a", "b"],
    )
    assert (both.settings.names, both.settings.keys) == (("Ada", "Bo", "", ""), {"Redo": "y"})
    assert both.setups == other.setups
    table = json.loads((home / "preferences.json").read_text("utf-8"))
    assert (table["later"], table["settings"]["later"]) == (1, 2)


def test_a_copy_does_not_write_while_another_does(home, monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    home.mkdir()
    with files.locked(home):
        Preferences(writer := BackgroundWriter()).save()
        assert not writer.retry() and "another copy" in writer.losses()
    writer.close()
    assert not writer.failed


def test_a_change_back_to_what_was_loaded_is_stored():
    preferences = Preferences()
    for preferences.choices.muted in (True, False):
        preferences.save()
        assert Preferences().choices == preferences.choices


def test_a_file_that_a_newer_version_has_written_meanwhile_is_left_alone(home):
    preferences = Preferences(writer := BackgroundWriter())
    newer = stored_in(home, {"version": 2})
    preferences.save()
    writer.close()
    assert "newer version" in writer.losses() and (home / "preferences.json").read_text("utf-8") == newer


def test_keys_are_read_in_any_case(home):
    home.mkdir()
    (home / "preferences.json").write_text(
        '{"Version": 1, "Settings": {"Theme": "neon", "Dead zone": 20}}', "utf-8"
    )
    settings = Preferences().choices.settings
    assert (settings.theme, settings.dead_zone) == ("neon", 20)
