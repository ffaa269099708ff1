"""The window: any size, where it opens, and what is remembered of it."""

import gc
import json
from itertools import product

import pygame
import pytest
from pygame import Rect, Vector2

from game.settings.preferences import Preferences, WindowState
from scenes.app import launch
from scenes.app.loop import App
from scenes.graphics import desktop
from scenes.graphics.layout import picture_size
from scenes.graphics.window import Window
from tests.support.matches import match_of

SIDES = (0, 1, 2, 30, 100, 449, 450, 700, 799, 800, 1000, 2160, 3840, 9000, 32767)


def test_every_window_gets_a_picture_that_screens_are_laid_out_for():
    for window in product(SIDES, SIDES):
        width, height = picture_size(window)
        assert 800 <= width <= 7680 and 450 <= height <= 4320 and 0.39 < width / height < 6.01


@pytest.mark.parametrize("size", [(940, 1000), (1000, 1400), (1080, 1920), (5760, 1080), (7680, 4320)])
def test_a_real_screen_is_drawn_pixel_for_pixel(size):
    assert picture_size(size) == size


@pytest.mark.parametrize(
    ("size", "middle", "zoom"),
    [
        ((640, 480), (400, 300), 0.8),
        ((100, 700), (400, 1000), 1 / 8),
        ((4000, 300), (1350, 225), 2 / 3),
    ],
)
def test_a_match_is_played_by_mouse_in_a_tile(arcade, size, middle, zoom):
    driver = arcade(match_of(), size=size, instant=True)

    def on_screen(place):
        return Vector2(size) / 2 + (Vector2(place) - middle) * zoom

    driver.click(on_screen(driver.scene.board.geometry.place((1, 1))))
    assert driver.scene.match.moves == ["1"]
    button = driver.control("Pause").area
    spot = on_screen(button.center)
    shown = pygame.transform.average_color(
        driver.context.window.native.get_surface(), button.scale_by(zoom).move_to(center=spot)
    )
    assert shown[:3] == pytest.approx(pygame.transform.average_color(driver.picture, button)[:3], abs=20)
    driver.click(spot)
    assert driver.screen == "Pause"


def test_a_window_is_squeezed_to_nothing_and_back(arcade):
    driver = arcade(match_of(), size=(960, 540), instant=True)
    for size in ((640, 120), (40, 30), (1, 1), (1, 900), (960, 540)):
        driver.resize(size)
        driver.point((0, 0))
    assert driver.context.window.surface is driver.context.window.native.get_surface()
    driver.click("Pause")
    assert driver.screen == "Pause"


@pytest.fixture
def window_on(monkeypatch):
    """Opens a window on a desktop of 1920 × 1080 pixels, whose usable area SDL gives in points."""
    opened = []

    def open_window(area, remembered=None):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
        monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", ",".join(map(str, area)))
        opened.append(Window(remembered=remembered))
        return opened[-1]

    yield open_window
    for window in opened:
        window.native.destroy()


@pytest.mark.parametrize(
    ("area", "remembered", "place"),
    [
        ((0, 0, 1920, 1032), None, (320, 172, 1280, 720)),
        ((0, 0, 1280, 672), None, (8, 40, 1264, 624)),  # 150%
        ((0, 48, 960, 492), None, (8, 88, 944, 444)),  # 200%, with the task bar at the top
        ((0, 0, 1920, 1032), (1000, 600), (460, 232, 1000, 600)),
        ((0, 0, 1280, 672), (10**30, 600), (8, 52, 1264, 600)),
        ((0, 0, 1280, 672), (-5, 1), (400, 217, 480, 270)),
    ],
)
def test_the_window_opens_inside_the_usable_area(window_on, area, remembered, place):
    native = window_on(area, remembered and WindowState(remembered)).native
    assert (*native.position, *native.size) == place


def test_the_desktop_s_size_serves_if_sdl_cannot_be_asked(monkeypatch):
    pygame.display.init()
    monkeypatch.setattr("scenes.input.sdl.loaded_library", object)
    assert desktop.usable_area() == Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def test_maximising_and_full_screen_keep_the_ordinary_size(window_on):
    window = window_on((0, 0, 1920, 1032))
    window.native.size = (1000, 600)
    window.follow([], 1)
    window.toggle_full_screen()
    window.follow([pygame.Event(pygame.WINDOWMAXIMIZED)], 1)
    assert window.state == WindowState((1000, 600))
    window.toggle_full_screen()
    assert window.native.size == (1000, 600)

    window.native.size = (1920, 1000)  # the size can come a frame before the reason for it
    window.follow([], 0.02)
    window.follow([pygame.Event(pygame.WINDOWMAXIMIZED)], 1)
    window.toggle_full_screen()
    window.follow([pygame.Event(pygame.WINDOWRESTORED)], 1)
    window.toggle_full_screen()
    assert window.state == WindowState((1000, 600), maximised=True)


def test_the_size_is_stored_once_at_the_end_and_used_next_time(home, monkeypatch):
    sizes, stored = [], []

    def run(app):
        native = app.context.window.native
        sizes.append(native.size)
        for width in (700, 800):
            native.size = (width, 450)
            app.context.window.follow([], 1)
        stored.append(Preferences().choices.window)
        app.close()

    monkeypatch.setattr(App, "run", run)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold fonts
    monkeypatch.setattr(launch, "stop_on", lambda number: None)
    launch.launch()
    launch.launch()
    assert sizes[1] == (800, 450) and stored == [None, WindowState((800, 450))]
    kept = json.loads((home / "preferences.json").read_text("utf-8"))["window"]
    assert kept == {"size": [800, 450], "maximised": False}
