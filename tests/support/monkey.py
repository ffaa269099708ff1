"""Seeded random events, through every scene. The test runs a few; for the long run:

SDL_VIDEODRIVER=dummy python tests/support/monkey.py 50000
"""

import os
import sys
import tempfile
from collections import Counter
from random import Random

import pygame

KEYS = [
    *[pygame.K_RETURN] * 8,
    *[pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT] * 3,
    *(pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_ESCAPE),
    *map(ord, "urhmpibt0123456789fg-"),
]
WAYS_OUT = (
    "Cancel",
    "Throw it away",
    "Main menu",
    "Menu",
    "Lobby",
    "Editor",
    "Lessons",
    "Leave",
    "Done",
    "Back",
    "Close",
    "No",
)


def one_event(driver, random, pads):
    chance, (width, height) = random.random(), driver.context.window.surface.size
    controls = [one for one in driver.scene.focus.controls if one.is_enabled and one.key != "quit"]
    if chance < 0.36:
        key = random.choice(KEYS)
        for kind in (pygame.KEYDOWN, pygame.KEYUP)[: random.choice((1, 2, 2, 2))]:
            mod = random.choice([0] * 12 + [pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
            driver.post(kind, key=key, mod=mod, scancode=0, unicode=chr(key) if 32 < key < 127 else "")
    elif chance < 0.72:
        if controls and chance < 0.53:
            spot = random.choice(controls).area.center
        else:
            spot = random.randrange(width), random.randrange(height)
        driver.point(spot)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=spot, button=1 if chance < 0.7 else 3)
    elif chance < 0.93 and pads:
        pad = random.choice(pads)
        if chance < 0.86:
            pad.button(button := random.choice([0] * 6 + list(range(15))), True)
            driver.frames(1, 0.05)
            pad.button(button, False)
        else:
            pad.tilt(
                *random.choice([(0, 0), (random.uniform(-1, 1), random.uniform(-1, 1))]),
                random.choice((0, 2)),
            )
    elif chance < 0.945:
        pads.pop(0).unplug() if len(pads) > random.randrange(3) else pads.append(driver.plug(chance < 0.94))
    elif chance < 0.96:
        driver.post(pygame.MOUSEWHEEL, y=random.choice((-1, 1)), x=0)
    elif chance < 0.975:
        driver.post(pygame.TEXTINPUT, text=random.choice(("a", "<b>", "é\0", "😀", "47")))
    elif chance < 0.997:
        driver.post(random.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))
    else:
        driver.resize((random.randrange(960, 1200), random.randrange(540, 800)))
    driver.frames(1, 0.05)


def find_the_way_home(driver, pads):
    """By the mouse and Esc alone. No screen may be stuck."""
    while pads:
        pads.pop().unplug()
    driver.post(pygame.WINDOWFOCUSLOST)
    for _ in range(25):
        driver.frames(2, 0.05)
        if driver.screen == "Title":
            return
        way = next((name for name in WAYS_OUT if (one := driver.find(name)) and one.is_enabled), None)
        driver.click(way) if way else driver.key(pygame.K_ESCAPE)
    raise AssertionError(f"there is no way back from the {driver.screen} screen")


def rampage(driver, events, seed, burst=90):
    """Each burst begins at another button of the title. Returns how many events each screen got."""
    random, pads, seen = Random(seed), [], Counter()
    buttons = ["Play", "Learn", "Play", "Editor", "Replays", "Play", "Network", "Settings", "Continue"]
    for number in range(-(-events // burst)):
        if driver.find(button := buttons[(number + seed) % len(buttons)]):
            driver.click(button)
        if button == "Play":
            driver.choose(random.choice(driver.scene.focus.controls[:3]).key, "Start")
        for _ in range(burst):
            seen[driver.screen] += 1
            one_event(driver, random, pads)
        find_the_way_home(driver, pads)
        for bindings in (driver.context.devices.keys, driver.context.devices.buttons):
            bindings.reset()
    return seen


if __name__ == "__main__":
    from tests import conftest
    from tests.support.app_driver import AppDriver

    conftest.socket.getaddrinfo = conftest.only_loopback
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAPER_ARCADE_HOME"] = home
        driver = AppDriver(size=(960, 540))
        print(dict(rampage(driver, int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0).most_common()))
        driver.close()
