"""Started from an icon, the program has no standard streams (Windows), or ones that nobody reads."""

import re
import sys
from io import StringIO
from unittest.mock import patch

import pytest

import main
from game.core.i18n import use_translations
from game.storage.files import INSTALL_DIR
from scenes.app import error_dialog
from tests.support.pseudo_language import PseudoLanguage

CLASSIC = str(INSTALL_DIR / "levels" / "paper-soccer" / "classic.toml")


class Terminal(StringIO):
    def isatty(self):
        return True


@pytest.fixture
def start(monkeypatch):
    """Runs the program on a desktop, and returns its status and the text of each dialog."""
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr("scenes.app.console._borrow_console", lambda: None)
    monkeypatch.setattr("scenes.app.launch.load", lambda **_: 1 / 0)

    def start(*words, stderr=None):
        dialogs = []
        monkeypatch.setattr(error_dialog, "_show", dialogs.append)
        with patch.multiple(sys, stdin=None, stdout=None, stderr=stderr):
            try:
                status = main.main([str(word) for word in words])
            except SystemExit as end:
                status = end.code
            for stream in {sys.stdin, sys.stdout, sys.stderr} - {stderr}:
                stream.close()
        return status, dialogs

    return start


@pytest.mark.parametrize(
    "words",
    [
        ["--help"],
        ["check", CLASSIC],
        ["check", "--json", CLASSIC],
        ["arena", "paper-soccer", "random", "random", "--games", "1"],
        ["engine"],
    ],
)
def test_commands_work_without_streams(start, home, words):
    assert start(*words) == (0, [])
    assert not list(home.glob("*.log"))


@pytest.mark.parametrize(
    ("words", "said"),
    [(["dance"], "dance"), (["play", "chess"], "chess"), (["check", "żółw.json"], "łw.json")],
)
def test_an_error_is_shown_with_its_log(start, home, words, said):
    status, (dialog,) = start(*words)
    assert status == 2 and said in dialog and dialog.endswith(f"\n{home / 'error.log'}")
    assert said in (home / "error.log").read_text("utf-8")


def test_many_errors_fit_the_screen_and_are_all_logged(start, home):
    _, (dialog,) = start("check", *(f"{number}.json" for number in range(30)))
    assert "26 more problems" in dialog and dialog.count("\n") < 16
    assert (home / "error.log").read_text("utf-8").count("\n") == 30


def test_a_crash_is_shown_with_its_log(start, home):
    status, (dialog,) = start()
    assert status == 1 and "ZeroDivisionError" in dialog
    assert dialog.endswith(f"\n{home / 'crash.log'}")
    assert "Traceback" in (home / "crash.log").read_text("utf-8")


def test_so_is_a_part_of_the_program_that_does_not_load(start, home, monkeypatch):
    monkeypatch.setitem(sys.modules, "scenes.app.command_line", None)
    status, (dialog,) = start()
    assert status == 1 and str(home / "crash.log") in dialog


@pytest.mark.parametrize("words", [[], [INSTALL_DIR / "gone.json"]], ids=["crash", "dropped file"])
def test_the_dialog_is_in_the_players_language(start, monkeypatch, request, words):
    monkeypatch.setattr("game.settings.languages.use_language", lambda _: use_translations(PseudoLanguage()))
    request.addfinalizer(use_translations)
    _, (dialog,) = start(*words)
    assert not re.search("(?i)went wrong|cannot be read|details", dialog)


def test_a_log_that_cannot_be_written_is_not_named(start, home):
    home.touch()
    _, (dialog,) = start()
    assert "ZeroDivisionError" in dialog and ".log" not in dialog


@pytest.mark.parametrize(
    ("words", "stream", "shown"),
    [
        ([], StringIO, 1),
        (["open", CLASSIC], StringIO, 1),
        ([], Terminal, 0),
        (["play", "chess"], StringIO, 0),
        (["check", INSTALL_DIR / "gone.json"], StringIO, 0),
    ],
)
def test_with_standard_error_only_a_start_from_a_menu_has_a_dialog(start, words, stream, shown):
    status, dialogs = start(*words, stderr=(stderr := stream()))
    assert status and len(dialogs) == shown and stderr.getvalue().count("\n") == 1


def test_no_dialog_waits_where_no_window_would_be_seen(start, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert start() == (1, [])
