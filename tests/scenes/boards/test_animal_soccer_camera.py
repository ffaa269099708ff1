"""The camera over Animal Soccer's field, and what may not hide what."""

from itertools import pairwise

import pygame
import pytest
from pygame import Rect

from game.animal_soccer.field import SQUARES
from game.animal_soccer.level import AnimalLevel
from game.cpu.worker import Worker
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.view import subjects
from scenes.boards.animal_soccer.view.follow import Follower
from tests.support.animal_positions import animal_match, before_roll, play
from tests.support.app_driver import pixels

WINDOW = Rect(14, 70, 924, 570)
"""That of a match at 1280 × 800."""


def camera(state, glides=True, window=WINDOW, marked=()):
    geometry = Geometry(state.field, window, 1, window=True)
    follower = Follower(geometry, glides)
    follower.compose(subjects.of_position(state, marked))
    follower.arrive()
    return follower, geometry


@pytest.mark.parametrize("window", [WINDOW, Rect(0, 0, 600, 900)])
@pytest.mark.parametrize("ball", ["a1", "h16", "c28", "p32"])
def test_every_ending_is_in_view_and_only_an_eight_draws_the_camera_back(ball, window):
    for roll in range(2, 9):
        state = play(before_roll(ball, "k5", "m20"), f"roll:{roll}")
        _, geometry = camera(state, window=window, marked=[flight.end for flight in state.flights()])
        assert all(window.collidepoint(geometry.trace(flight)[-1]) for flight in state.flights())
        assert geometry.cell >= 36 or roll == 8


@pytest.mark.parametrize(("ball", "cell", "goal"), [("h6", 36, False), ("h18", 36, True), ("h27", 46, True)])
def test_the_goal_is_shown_if_there_is_room_and_closely_if_it_is_in_range(ball, cell, goal):
    _, geometry = camera(before_roll(ball, "k5"))
    assert (geometry.cell, WINDOW.collidepoint(geometry.at(SQUARES["h32"]))) == (cell, goal)


def test_it_glides_one_way_and_stops_on_whole_pixels():
    follower, geometry = camera(before_roll("h6", "k5"))
    follower.compose(subjects.of_position(before_roll("h27", "k5")))
    places = []
    while follower.moving:
        follower.update(1 / 60)
        places.append(geometry.origin.x)
    assert 10 < len(places) < 60 and all(later <= earlier for earlier, later in pairwise(places))
    assert geometry.spacing == geometry.cell


def test_with_reduced_motion_it_cuts_and_only_when_the_ball_would_be_lost():
    follower, geometry = camera(before_roll("h6", "k5"), glides=False)
    views = []
    for row in range(6, 31):
        follower.compose(subjects.of_position(before_roll(f"h{row}", "k5")))
        assert not follower.moving
        follower.update(0)
        assert WINDOW.contains(geometry.rect(SQUARES[f"h{row}"]))
        views.append(tuple(geometry.reach))
    assert len(set(views)) == 2


def test_the_view_obeys_each_device_and_a_notice_keeps_off_it(arcade, monkeypatch):
    start = before_roll("h17", "g22 h12 c2", "m25 n25 o25", animals=3)
    monkeypatch.setattr(AnimalLevel, "start", lambda _: start)
    monkeypatch.setattr(Worker, "start", lambda _: None)
    match = animal_match(animals=3)
    for move in ("roll:6", "kick:n"):
        match.play(move)
    driver = arcade(match, size=(960, 540), instant=True)
    board, pad = driver.scene.board, driver.plug()
    geometry = board.geometry

    def shows(name):
        return geometry.bounds.contains(geometry.rect(SQUARES[name]))

    def pull_trigger():
        for pull in (1, -1):
            pad.tilt(pull, -1, first_axis=4)
            driver.frames(2)

    for press in (
        lambda: driver.key(pygame.K_HOME),
        pull_trigger,
        lambda: driver.click(board.window.button.center),
    ):
        press()
        assert shows("a1") and shows("p32")
        press()
        assert not shows("c2")

    following = geometry.reach
    driver.click(geometry.at(SQUARES["h12"]))
    assert board.chooser.held == SQUARES["h12"] and geometry.reach == following and not shows("h6")
    driver.point((5, 5))
    assert shows("h6") and shows("h23"), "once the mouse has left the field, the whole range is shown"

    board.cancel()
    driver.wait(1.2)
    driver.click((geometry.bounds.left + 15, geometry.at(SQUARES["c2"]).y))
    assert board.chooser.held == SQUARES["c2"] and shows("c2")

    above_the_list = Rect(0, 0, 960, 265)
    before = driver.picture
    driver.context.toast.show("A notice that is long enough to need several lines. " * 4)
    driver.frames(1, 0)
    assert pixels(driver.picture) != pixels(before)
    for part in (above_the_list, driver.scene.page):
        assert pixels(driver.picture.subsurface(part)) == pixels(before.subsurface(part))
