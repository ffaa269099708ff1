"""Every way of leaving, on a disk that is full or has just been freed."""

import errno
from pathlib import Path

import pygame
import pytest

from game.core.errors import BadInput
from game.editor.draft import Draft
from game.records import archive
from game.registry import GAMES
from game.settings.preferences import Preferences
from game.storage import background_writer
from game.storage.files import INSTALL_DIR
from scenes.app.loop import App
from scenes.app.signals import Terminated
from scenes.editor.editor import EditorScene
from tests.support.matches import match_of

LOSS = "The match cannot be saved (No space left on device)."
CLOSE = "close the window"


class Disk:
    full = False


@pytest.fixture
def disk(monkeypatch):
    disk, write = Disk(), Path.write_bytes

    def write_bytes(path, data):
        if disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    monkeypatch.setattr(background_writer, "RETRY_SECONDS", 1000)
    return disk


def go(driver, *steps):
    for step in steps:
        if step == CLOSE:
            driver.post(pygame.WINDOWCLOSE)
            driver.post(pygame.QUIT)
            driver.frames()
        else:
            driver.click(step)


def stored():
    return ["".join(entry.match().moves) for entry in archive.all_entries()]


def where(driver):
    return driver.screen if driver.app.manager.running else "gone"


def unsaved_match(arcade, disk, moves):
    driver = arcade(match_of(moves="0"), size=(960, 540), instant=True)
    disk.full = True
    driver.scene.controller.play(*moves)
    driver.frames(2)
    assert stored() == ["0"]
    return driver


WAYS_OUT = pytest.mark.parametrize(
    ("moves", "steps", "end"),
    [
        ("22", [CLOSE], "gone"),
        ("22", ["Pause", "Main menu"], "Title"),
        ("00000", ["Menu"], "Title"),
        ("00000", ["Rematch"], "Match"),
    ],
)


@WAYS_OUT
def test_leaving_saves_first_if_the_disk_now_has_room(arcade, disk, moves, steps, end):
    driver = unsaved_match(arcade, disk, moves)
    disk.full = False
    go(driver, *steps)
    assert (where(driver), stored()) == (end, [f"0{moves}"])


@WAYS_OUT
def test_leaving_asks_until_the_disk_has_room(arcade, disk, moves, steps, end):
    driver = unsaved_match(arcade, disk, moves)
    go(driver, *steps[:-1])
    before = driver.scene
    go(driver, steps[-1], "Stay")
    assert driver.scene is before
    go(driver, steps[-1], "Try again")
    assert where(driver) == "Choice" and driver.scene.words.startswith(LOSS)
    disk.full = False
    go(driver, "Try again")
    assert (where(driver), stored()) == (end, [f"0{moves}"])


def test_a_match_that_is_left_anyway_is_asked_about_on_quitting_and_can_still_be_saved(arcade, disk):
    driver = unsaved_match(arcade, disk, "22")
    go(driver, "Pause", "Main menu", "Leave anyway", "Quit")
    assert where(driver) == "Choice"
    disk.full = False
    go(driver, "Try again")
    assert (where(driver), stored()) == ("gone", ["022"])


def test_a_dropped_file_leaves_the_match_open_until_another_takes_its_place(arcade, disk):
    driver = unsaved_match(arcade, disk, "22")
    driver.post(pygame.DROPFILE, file=str(INSTALL_DIR / "levels" / "paper-soccer" / "small.toml"))
    driver.frames()
    go(driver, "Start")
    assert driver.scene.words.startswith(LOSS)


def test_a_setting_that_cannot_be_stored_says_so_and_is_asked_about(arcade, disk):
    driver, disk.full = arcade(instant=True), True
    driver.key(pygame.K_m, text="m")
    assert driver.context.toast.words.startswith("Your settings and progress cannot be saved (No space")
    go(driver, "Quit")
    disk.full = False
    go(driver, "Try again")
    assert where(driver) == "gone" and Preferences().choices.muted


def test_a_draft_that_cannot_be_kept_is_asked_about_unless_it_is_thrown_away(arcade, disk):
    driver, disk.full = arcade(instant=True), True
    driver.scene.open(EditorScene(driver.context, Draft.new(GAMES["paper-soccer"].editor_tools.blank)))
    driver.frames()
    go(driver, "Width more", "Back", "Leave it as a draft")
    assert driver.scene.words.startswith("The draft cannot be saved")
    go(driver, "Stay", "Throw it away", "Quit")
    assert where(driver) == "gone"


@pytest.fixture
def run(monkeypatch):
    """Runs a driver's real loop. The window is left for the fixture to close."""

    def run(driver):
        with monkeypatch.context() as patch:
            patch.setattr(App, "close", lambda app: app.context.writer.close())
            driver.app.run()

    return run


def test_quitting_anyway_is_no_error(arcade, disk, run):
    driver = unsaved_match(arcade, disk, "22")
    go(driver, CLOSE, "Quit anyway")
    run(driver)


def test_quit_at_end_asks_nobody_and_fails(arcade, disk, run):
    driver, disk.full = arcade(match_of(moves="00000"), instant=True), True
    driver.context.quit_at_end = True
    driver.scene.controller.play("0")
    with pytest.raises(BadInput) as error:
        run(driver)
    assert str(error.value) == f"Your settings and progress cannot be saved (No space left on device). {LOSS}"


@pytest.mark.parametrize(
    ("stop", "full", "raised", "printed"),
    [
        (Terminated, True, BadInput, False),
        (Terminated, False, Terminated, False),
        (KeyboardInterrupt, True, KeyboardInterrupt, True),
    ],
)
def test_a_signal_tries_again_and_reports_a_loss(arcade, disk, run, capsys, stop, full, raised, printed):
    def interrupt(**_):
        raise stop

    driver = unsaved_match(arcade, disk, "22")
    driver.context.speaker.open, disk.full = interrupt, full
    with pytest.raises(raised):
        run(driver)
    assert (LOSS in capsys.readouterr().err, stored()) == (printed, ["0" if full else "022"])
