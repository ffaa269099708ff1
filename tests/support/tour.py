"""A visit to every screen with one device, which checks each layout. The tests run a few; for all of them:

python tests/support/tour.py FOLDER [LANGUAGE]

That saves a picture of each screen, in each theme and at four sizes, by pad and by mouse in turn.
"""

import os
import sys
import tempfile
from itertools import product
from pathlib import Path

import pygame

SIZES = ((960, 540), (1280, 720), (1920, 1080), (3840, 2160))
ROUTE = [
    *("Settings", "Players", "Keys", "Pad", "About", "Back", "Done"),
    *("Cup", "paper-soccer/cup", "who", "My animal", "Back", "Back", "Album", "Back"),
    *("paper-soccer/cup/bounces", ">Pause", "The Cup", "Back", "Back"),
    *("Learn", "Paper Grid", "paper-grid/lesson/power", ">Back", "Back", "Back"),
    *("Learn", "Paper Soccer", "run", ">Back", "missed", "Back", "Back", "Back"),
    *("Network", "Phrases", "Close", "Join an address", "Cancel", "Back"),
    *("Editor", "Paper Soccer", "new", ">Back", "Back", "Back"),
    *("Play", "Paper Soccer", "Opponents", "Lion", "Start", ">Pause", "Rules", "Close", "Resign"),
    *("Yes", "Next", "Review", "Whole match", "Rating", "Close", "Back", "Menu"),
    *("Play", "Paper Grid", "Clock", "Start", ">Pause", "Restart", ">Pause", "Seats", ">Back", "Main menu"),
    *("Play", "Animal Soccer", "Start", ">Pause", "Resign", "Yes", "Next", "Review"),
    *("Whole match", "Back", "Menu", "Replays", "Back"),
]
"""The controls to choose. One that begins with > is not reached through the focus."""
SCREENS = 31
"""How many different screens the route passes."""


def check_layout(driver):
    window, areas = driver.picture.get_rect(), [control.area for control in driver.scene.focus.controls]
    assert areas and all(window.contains(area) for area in areas)
    assert all(area.collidelistall(areas) == [index] for index, area in enumerate(areas))


def tour(driver, device, theme, larger_text=False, language=""):
    """Yields the name of each screen as it is reached."""
    driver.context.settings.theme, driver.context.settings.larger_text = theme, larger_text
    driver.context.settings.language = language
    driver.context.apply_settings()
    driver.frames(1)
    for name in ROUTE:
        if driver.screen == "Text" and type(device).__name__ == "Keys":  # its arrows move the caret
            device.pause()
        elif not name.startswith(">") or not hasattr(device, "focus"):
            device.choose(name.lstrip(">"))
        elif driver.screen == "Join" and hasattr(device, "pad"):  # it has a seat, which B first leaves
            for _ in range(2):
                driver.press(device.pad, pygame.CONTROLLER_BUTTON_B)
        elif driver.screen == "Editor" and hasattr(device, "pad"):
            driver.press(device.pad, pygame.CONTROLLER_BUTTON_B)
        else:
            device.pause()
        check_layout(driver)
        yield driver.screen
    assert driver.screen == "Title"


if __name__ == "__main__":
    from scenes.graphics import text
    from scenes.match import controller
    from tests import conftest  # noqa: F401 (it keeps the network on loopback)
    from tests.support.app_driver import AppDriver
    from tests.support.input_drivers import Mouse, Stick

    controller.DISK_PATIENCE = 10  # or on a busy machine a screen may come a frame late
    text.shorten = lambda lines, room: sys.exit(f"no room for {lines}")
    (folder := Path(sys.argv[1])).mkdir(exist_ok=True)
    for number, (theme, size) in enumerate(product(("pencil", "chalkboard", "neon"), SIZES)):
        with tempfile.TemporaryDirectory() as os.environ["PAPER_ARCADE_HOME"]:
            driver, seen = AppDriver(size=size, instant=True), set()
            device = (Stick, Mouse)[(number + number // 4) % 2](driver)
            for step, screen in enumerate(tour(driver, device, theme, language="".join(sys.argv[2:]))):
                if screen not in seen or screen == "Match":
                    seen.add(screen)
                    pygame.image.save(driver.picture, folder / f"{theme}-{size[1]}-{step:02}-{screen}.jpg")
            driver.close()
            print(theme, size, type(device).__name__, len(seen), "screens", flush=True)
