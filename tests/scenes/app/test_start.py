"""What the title's first frame waits for, and what is loaded after it."""

import json
import subprocess
import sys

import pygame
import pytest

from game.records import archive
from game.storage.files import INSTALL_DIR, stamped_name, write_atomic
from scenes import late

NOT_BEFORE_THE_FIRST_FRAME = (
    *("game.registry", "game.paper_soccer", "game.paper_grid", "game.animal_soccer", "game.match.match"),
    *("game.cli", "game.cpu", "game.cup", "game.editor", "game.learning", "game.net"),
    *("scenes.app.arguments", "scenes.app.routes", "scenes.boards", "scenes.cup", "scenes.editor"),
    *("scenes.learning", "scenes.match", "scenes.network", "scenes.replays"),
    *("argparse", "chardet", "cryptography", "hashlib", "multiprocessing", "numba", "numpy", "psutil"),
    *("pygame_gui", "tomlkit", "tqdm", "zeroconf"),
)

_LAUNCH = """
import json, sys, main, pygame
from functools import partialmethod
from scenes.app.loop import App

def watched(app, seconds, frame):
    frame(app, seconds)
    scene = app.manager.scene
    print(json.dumps([type(scene).__name__, list(sys.modules), pygame.mixer.get_init()]))
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, scancode=0, unicode=""))
    app.manager.running = not seconds

App.frame, App.step = (partialmethod(watched, frame=frame) for frame in (App.frame, App.step))
sys.exit(main.main([]))
"""


def test_the_first_frame_is_the_title_and_a_press_on_it_is_heeded_in_the_next():
    done = subprocess.run(
        [sys.executable, "-c", _LAUNCH], cwd=INSTALL_DIR, capture_output=True, encoding="utf-8", timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
    (first, modules, mixer), (second, _, _) = map(json.loads, done.stdout.splitlines()[-2:])
    assert (first, second, mixer) == ("TitleScene", "GameSelectScene", None)
    assert not set(modules) & set(NOT_BEFORE_THE_FIRST_FRAME)


@pytest.fixture
def finish_loading(monkeypatch):
    """The games count as not yet loaded until this is called."""
    monkeypatch.setattr(late, "pending", lambda: True)
    return lambda: monkeypatch.setattr(late, "pending", lambda: False)


def test_a_button_that_is_held_while_the_games_arrive_is_still_pressed(arcade, finish_loading):
    driver = arcade(size=(960, 540))
    place = driver.control("Learn").area.center
    driver.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
    driver.frames()
    assert not driver.find("Paper Grid")
    finish_loading()
    driver.frames(2)
    assert driver.find("Paper Grid")
    driver.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    driver.frames()
    assert driver.screen == "GameSelect"


def test_continue_works_before_the_games_have_arrived(arcade, monkeypatch):
    driver = arcade(size=(960, 540), instant=True)
    driver.choose("Paper Soccer", "Start")
    driver.scene.controller.play("0")
    driver.context.writer.wait()
    monkeypatch.setattr(late, "pending", lambda: True)
    driver = arcade(size=(960, 540))
    driver.key(pygame.K_RETURN)
    assert driver.scene.controller.match.moves[0] == "0"


def test_continue_is_withdrawn_if_no_saved_match_opens(arcade, finish_loading):
    write_atomic(archive.folder(False) / stamped_name(), b'{"version": 7}')
    driver = arcade(size=(960, 540))
    assert driver.find("Continue")
    finish_loading()
    driver.frames()
    assert not driver.find("Continue") and driver.scene.focus.current.key == "play"
    assert "left as it is" in driver.context.toast.words
