"""The loop draws only what has changed, and never leaves a stale picture."""

import time

import pygame
import pytest

from game.match.clock import Clock
from scenes.framework.scene import Scene
from scenes.graphics.redraw import AMBIENT_RATE, ATTENTION_SECONDS, redraw
from tests.support.app_driver import pixels
from tests.support.matches import match_of, random_match
from tests.support.monkey import rampage
from tests.support.net_fixtures import hosting
from tests.support.stale_pictures import DawdlingDriver, RestingDriver

SMALL = (960, 540)


@pytest.fixture
def resting(arcade):
    return lambda *arguments, **options: arcade(*arguments, driver=RestingDriver, size=SMALL, **options)


def drawn_in(driver, seconds):
    before = driver.skipped.total()
    driver.wait(seconds)
    return round(seconds / 0.05) - (driver.skipped.total() - before)


def come_to_rest(driver):
    """And be just past a frame that was drawn, so that the next is not due in any case."""
    driver.until(lambda: redraw.settled and not driver.context.worker.thinking)
    driver.app.frame(0)
    assert not drawn_in(driver, 0.05)


def minimise(driver):
    driver.post(pygame.WINDOWMINIMIZED)
    driver.frames()


def test_random_input_leaves_nothing_stale(arcade):
    driver = arcade(driver=DawdlingDriver, chance=0.05, size=SMALL)
    rampage(driver, 60, seed=0, burst=20)
    assert driver.skipped.total() > 20


@pytest.mark.parametrize(
    ("game", "theme", "a_second"),
    [("paper-soccer", "neon", 1), ("paper-grid", "pencil", AMBIENT_RATE), ("animal-soccer", "chalkboard", 1)],
)
def test_a_waiting_match_is_seldom_drawn(resting, game, theme, a_second):
    driver = resting(random_match(game, 4))
    driver.context.settings.theme = theme
    driver.context.apply_settings()
    driver.wait(1.5)
    come_to_rest(driver)
    before = pixels(driver.picture)
    assert 0 < drawn_in(driver, 1.05) <= a_second
    assert (pixels(driver.picture) != before) == (game == "paper-grid")


def test_the_title_rests_when_nobody_watches_and_wakes_at_a_touch(resting):
    driver = resting()
    driver.wait(1)
    redraw.update(ATTENTION_SECONDS)
    driver.wait(0.1)
    come_to_rest(driver)
    driver.point((5, 5))
    assert drawn_in(driver, 1) == 20


def test_a_screen_that_does_not_report_its_changes_is_always_drawn(resting):
    class Unreported(Scene):
        def update(self, seconds):
            pass

    driver = resting()
    driver.scene.open(Unreported(driver.context))
    assert drawn_in(driver, 1.5) == 30


def test_whatever_happens_shows_in_the_very_next_frame(resting):
    driver = resting(match_of())
    pad = driver.plug()
    for happen in (
        lambda: driver.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, scancode=0, unicode=""),
        lambda: driver.post(pygame.KEYUP, key=pygame.K_TAB, mod=0, scancode=0, unicode=""),
        lambda: driver.post(pygame.WINDOWEXPOSED),
        lambda: driver.context.toast.show("Hello"),
        lambda: setattr(driver.context.window.native, "size", (1000, 560)),
        lambda: pad.tilt(1, 0),
    ):
        come_to_rest(driver)
        happen()
        assert driver.app.step(0.001)


def test_a_trembling_stick_wakes_nothing(resting):
    driver = resting(match_of())
    pad = driver.plug()
    come_to_rest(driver)
    for tilt in (0.05, -0.04, 0.06):
        pad.tilt(tilt, 0)
        assert not driver.app.step(0.001)


def test_a_clock_is_drawn_once_a_second_and_runs_on_while_minimised(resting):
    match = match_of()
    match.clock = Clock.of(60)
    driver = resting(match)
    come_to_rest(driver)
    assert 2 <= drawn_in(driver, 2) <= 3
    minimise(driver)
    left = match.clock.left[0]
    assert not any(driver.app.step(0.02) for _ in range(250))
    driver.post(pygame.WINDOWRESTORED)
    assert driver.app.step(0) and match.clock.left[0] == pytest.approx(left - 5)


@pytest.mark.parametrize("game", ["paper-soccer", "paper-grid", "animal-soccer"])
def test_cpus_play_on_while_minimised(resting, game):
    driver = resting(match := match_of(None, ("easy", "easy"), game=game))
    minimise(driver)
    before = pixels(driver.picture)
    driver.until(lambda: len(match.moves) > 8)
    assert pixels(driver.picture) == before
    driver.post(pygame.WINDOWRESTORED)
    assert driver.app.step(0) and pixels(driver.picture) != before


def test_a_network_message_ends_the_sleep_between_frames(resting, room):
    def online(**options):
        driver = resting(**options)
        step = driver.app.step
        driver.app.step = lambda seconds: (step(seconds), room.tick())[0]
        return driver

    driver, theirs = hosting(online, room, instant=False, first="guest")
    come_to_rest(driver)
    theirs.play("0")
    driver.until(lambda: driver.scene.board.busy)
    come_to_rest(driver)
    driver.scene.controller.play("0")
    driver.until(lambda: theirs.our_move)
    minimise(driver)
    driver.until(lambda: redraw.settled)
    theirs.play("0")
    room.until(lambda: theirs.all_sent)
    driver.app._serve_until(time.perf_counter() + 0.2)
    assert driver.scene.match.moves == ["0"] * 3
