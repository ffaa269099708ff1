"""Files and folders whose names are not UTF-8."""

import ctypes
import os
import shutil
import struct
import sys

import pygame
import pytest

from game.learning.course import course, shipped_folder
from game.records import archive
from game.records.reading import read_file
from game.records.saving import Save
from game.registry import GAMES
from game.settings.preferences import Preferences
from game.settings.themes import all_themes
from game.storage.files import INSTALL_DIR
from game.storage.levels import load_level, own_folder
from tests.support.gamepad import sdl
from tests.support.matches import match_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
SOCCER = GAMES["paper-soccer"]
CAFE = b"caf\xe9".decode(errors="surrogateescape")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PAPER_ARCADE_HOME", os.fspath(tmp_path / CAFE))
    own_folder(SOCCER).mkdir(parents=True)
    return tmp_path / CAFE


def drop(path):
    """Through SDL itself, since pygame passes a posted event on untouched."""
    copy = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", sdl()))
    sdl().SDL_PushEvent(struct.pack("IIP40x", pygame.DROPFILE, 0, copy(os.fsencode(path))))


def test_a_level_is_dropped_played_and_remembered(arcade):
    (path := own_folder(SOCCER) / f"{CAFE}.toml").write_text('game = "paper-soccer"\nwidth = 6\n', "utf-8")
    first = arcade(instant=True)
    drop(path)
    first.frames()
    first.click("Start")
    first.type("0")
    assert archive.load(next(archive.folder(False).iterdir())).level.name == "café"
    second = arcade(instant=True)
    second.choose("Play", "Paper Soccer")
    assert second.scene.setup.level == load_level(SOCCER, CAFE) == load_level(SOCCER, "café")


def test_a_lesson_stays_learnt():
    (folder := own_folder(SOCCER) / "lessons").mkdir()
    shutil.copy(min(shipped_folder(SOCCER, "lesson").iterdir()), folder / f"{CAFE}.toml")
    preferences = Preferences()
    preferences.choices.learnt = [one.key for one in course(SOCCER, "lesson").exercises if "own" in one.key]
    preferences.save()
    assert Preferences().choices.learnt == ["own/paper-soccer/lesson/café"]


def test_a_theme_is_remembered_and_heard(arcade, home):
    shutil.copytree(INSTALL_DIR / "assets" / "themes" / "neon", folder := home / "themes" / CAFE)
    preferences = Preferences()
    preferences.choices.settings.theme = next(key for key in all_themes()[0] if "caf" in key)
    preferences.save()
    context = arcade().context
    assert context.theme.source.folder == folder and not context.toast.words
    assert context.speaker._load(next(folder.rglob("choose*")))


def test_a_record_is_kept_under_such_a_name(home):
    Save(match_of(moves="0")).copy_to(path := home / f"{CAFE}.json")
    assert read_file(path).moves == ["0"] and not list(home.glob(".*"))
