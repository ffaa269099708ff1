"""What a player who has no Python meets. `.ci/play-bundle` tries a real bundle."""

import sys
from pathlib import Path
from unittest import mock

import pytest

import main
from game.core.errors import BadInput
from game.core.release import VERSION
from game.cpu import preparation
from game.paper_soccer import master
from game.paper_soccer.level import CLASSIC
from game.storage.files import home
from scenes.app import commands
from scenes.app.arguments import build_parser
from scenes.app.launch import load
from scenes.graphics import text
from tests.support.app_driver import AppDriver
from tests.support.input_drivers import Keys, Mouse, Stick


@pytest.fixture
def bundled(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)


def test_version_is_printed(capsys):
    with pytest.raises(SystemExit) as end:
        main.main(["--version"])
    assert end.value.code == 0 and capsys.readouterr().out == f"paper-arcade {VERSION}\n"


@pytest.mark.parametrize("words", [["my pitch é.toml"], ["no ending"], ["a.json", "b.json"], ["gone/away"]])
def test_a_bare_path_is_opened(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("no ending").touch()
    arguments = build_parser().read(words)
    assert (arguments.run, arguments.file) == (commands.open_file, Path(words[0]))


def test_a_file_does_not_hide_the_command_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bench").touch()
    assert build_parser().read(["bench"]).run is commands.bench


def test_a_bundle_never_asks_for_pip(bundled, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame", None)
    with mock.patch("gc.disable"), pytest.raises(BadInput, match="install Paper Arcade again") as error:
        load()
    assert "larger download" in master.refusal(CLASSIC)
    assert "pip" not in f"{error.value} {master.refusal(CLASSIC)}"


def test_master_is_compiled_in_a_bundles_first_run_only(monkeypatch, tmp_path):
    monkeypatch.setattr(preparation, "cache_home", lambda: tmp_path / "cache")
    monkeypatch.setattr(preparation, "find_spec", lambda name: True)
    with mock.patch.object(preparation, "multiprocessing") as multiprocessing:
        assert preparation.fill_cache() is None
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        assert preparation.fill_cache().start.called
        job = multiprocessing.get_context().Process.call_args.kwargs
        with (
            mock.patch("psutil.Process"),
            mock.patch("signal.signal"),
            mock.patch.object(preparation, "_prepare") as prepare,
        ):
            job["target"](*job["args"])
        assert "paper-soccer" in [call.args[0] for call in prepare.call_args_list]
        assert preparation.fill_cache() is None


@pytest.mark.parametrize("kind", [Mouse, Keys, Stick])
def test_about_names_the_version_and_the_ends_of_long_paths(kind, bundled, monkeypatch):
    monkeypatch.setattr("scenes.settings.about.log_path", lambda: home() / ("deep/" * 60) / "crash.log")
    driver = AppDriver(size=(960, 540), instant=True)
    device = kind(driver)
    device.choose("Settings")
    with (
        mock.patch.object(text, "write", wraps=text.write) as write,
        mock.patch.object(text, "shorten") as cut,
    ):
        device.choose("About")
    written = [str(call.args[2]) for call in write.call_args_list]
    assert f"Version {VERSION}" in written and not cut.called
    for end in (home().name, "crash.log", "NOTICES.txt"):
        assert any(words.endswith(end) for words in written)
    device.choose("Back")
    assert driver.screen == "Settings"
    driver.close()
