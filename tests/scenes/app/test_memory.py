"""What holds pictures. `benchmarks.memory` measures the whole."""

import gc
import subprocess
import sys
import weakref
from types import FunctionType, ModuleType

import pygame
import pytest
from pygame import Surface

from game.core.opponents import OPPONENTS
from game.cpu.worker import Worker
from game.registry import GAMES
from game.storage.files import INSTALL_DIR
from scenes.framework.scene import Scene
from scenes.graphics.sprites.portraits import portrait
from scenes.settings.settings import SettingsScene
from tests.support.app_driver import pixels


def pixels_held(holder, driver):
    """In the pictures that it reaches, other than by way of another scene or what all scenes share."""
    ui = driver.context.ui.manager
    shared = (
        driver.context,
        driver.context.ui,
        ui,
        ui.get_theme(),
        ui.get_root_container(),
        ui.get_sprite_group(),
    )
    seen, waiting, total = set(map(id, (holder, *shared))), [holder], 0
    while waiting:
        for one in gc.get_referents(waiting.pop()):
            if id(one) not in seen and not isinstance(one, type | ModuleType | FunctionType | Scene):
                seen.add(id(one))
                waiting.append(one)
                total += one.width * one.height if isinstance(one, Surface) else 0
    return total


def holding_a_backdrop(scenes, driver):
    window = driver.picture.width * driver.picture.height
    return [type(scene).__name__ for scene in scenes if pixels_held(scene, driver) >= window]


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_that_is_out_of_sight_holds_no_backdrop(arcade, game):
    driver, passed = arcade(instant=True), []
    for name in ("Play", game, "Start", "Pause", "Resign", "Yes", "Next", "Review"):
        passed.append(driver.scene)
        driver.click(name)
    assert holding_a_backdrop([*passed, driver.scene], driver) == ["ReviewScene"]


@pytest.mark.parametrize(
    "path",
    [
        ("Cup", "paper-soccer/cup"),
        ("Learn", "Paper Grid", "paper-grid/lesson/power"),
        ("Editor", "Paper Soccer", "new"),
        ("Replays",),
        ("Network",),
    ],
    ids=lambda path: path[0],
)
def test_other_pages_are_put_away_and_come_back(arcade, path):
    driver, passed = arcade(instant=True), []
    for name in path:
        driver.click(name)
        passed.append(driver.scene)
    before = pixels(driver.scene.backdrop)
    driver.scene.open(SettingsScene(driver.context))
    driver.frames()
    assert holding_a_backdrop(passed, driver) == []
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is passed[-1] and pixels(driver.scene.backdrop) == before


@pytest.mark.parametrize("game", GAMES)
def test_a_paused_match_comes_back_whole_after_changes_of_size_and_theme(arcade, game):
    driver = arcade(instant=True, size=(960, 540))
    driver.context.settings.calm = True  # or Paper Grid's beams would have moved on
    driver.context.apply_settings()
    driver.choose("Play", game, "Start", "Pause")
    before, size = pixels(driver.scene.backdrop), driver.picture.size
    for new_size, theme in (((1000, 560), "neon"), (size, "pencil")):
        driver.click("Settings")
        driver.resize(new_size)
        driver.context.settings.theme = theme
        driver.context.apply_settings()
        driver.key(pygame.K_ESCAPE)
        assert driver.scene.under.backdrop.size == new_size
    assert pixels(driver.scene.backdrop) == before
    driver.click("Resume")
    assert driver.screen == "Match"


def test_a_page_under_a_card_comes_back_whole(arcade):
    driver = arcade(instant=True)
    driver.choose("Play", "Paper Soccer", "Opponents")
    before = pixels(driver.scene.backdrop)
    driver.scene.open(SettingsScene(driver.context))  # as a file that is dropped on the window would
    driver.frames()
    driver.key(pygame.K_ESCAPE)
    assert driver.screen == "SeatPicker" and pixels(driver.scene.backdrop) == before


def test_a_button_holds_one_picture_at_rest(arcade):
    driver = arcade(instant=True)
    button = driver.control("Play")
    held = [one for one in vars(button).values() if isinstance(one, Surface)]
    assert len(set(held)) == 1


def test_a_change_of_page_empties_the_caches_of_pictures(arcade):
    driver = arcade(instant=True)
    animal = OPPONENTS["rank1"].animal
    face = portrait(driver.context.theme, animal, 40)
    assert portrait(driver.context.theme, animal, 40) is face
    driver.click("Settings")
    assert portrait(driver.context.theme, animal, 40) is not face


def test_the_cpus_process_is_kept_only_for_the_same_game():
    worker, (first, second, *_) = Worker(), GAMES
    worker.turn_to(first)
    worker.start()
    worker.turn_to(first)
    assert worker.pid
    worker.turn_to(second)
    assert worker.pid is None


def test_pygame_guis_manager_goes_with_the_last_of_its_widgets(arcade):
    driver = arcade(size=(960, 540), instant=True)
    driver.click("Settings")
    manager = weakref.ref(driver.context.ui.manager)
    driver.click("Done")
    driver.frames(2)
    assert manager() is None


def test_playing_at_one_window_loads_no_openssl():
    source = "import sys; from scenes.app.launch import load; load(); sys.exit('_hashlib' in sys.modules)"
    subprocess.run([sys.executable, "-c", source], cwd=INSTALL_DIR, check=True)
