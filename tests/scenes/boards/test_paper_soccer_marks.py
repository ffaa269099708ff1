"""What the Paper Soccer board draws and says."""

from random import Random

import pygame
import pytest

from game.paper_soccer.events import Lift, PenaltyDue, Restart
from tests.support.app_driver import pixels
from tests.support.input_drivers import Mouse
from tests.support.matches import match_of


def test_a_resize_keeps_the_game_and_lines_never_shimmer(arcade):
    driver = arcade(match_of())
    driver.type("02566")
    driver.key(pygame.K_u)
    driver.wait(2)
    lines = driver.scene.backdrop.copy()
    driver.resize((1000, 900))
    assert not driver.scene.board.geometry.sideways
    driver.resize((1280, 720))
    assert driver.scene.board.geometry.sideways
    assert pixels(driver.scene.backdrop) == pixels(lines)


def test_undo_leaves_a_faint_smudge(arcade):
    driver = arcade(match_of())
    middle = tuple(map(round, driver.scene.board.geometry.place((0.5, 0.5))))

    def darkness():
        driver.wait(1)
        return 765 - sum(driver.scene.backdrop.get_at(middle)[:3])

    blank = darkness()
    driver.type("1")
    drawn = darkness()
    driver.key(pygame.K_u)
    assert blank < darkness() < blank + (drawn - blank) / 3


@pytest.mark.parametrize(
    ("moves", "spot", "said"),
    [("0111", (4, 5), "dead end, and you would lose"), ("00000", (0, 6), "your own goal")],
)
def test_danger_is_flagged_before_it_is_played(arcade, moves, spot, said):
    driver = arcade(match_of(moves=moves))
    driver.point(driver.scene.board.geometry.place(spot))
    assert said in driver.scene.note().sentence and driver.scene.note().alarm


def test_an_illegal_try_says_why(arcade):
    driver = arcade(match_of(moves="0"))
    driver.click(driver.scene.board.geometry.place((0, 0)))
    assert driver.scene.note().sentence == "A line is already drawn there."


@pytest.mark.parametrize(
    ("level", "options", "kind", "said"),
    [
        ("three-step", {}, PenaltyDue, "takes a penalty"),
        ("xr", {}, Lift, "lifted"),
        ("small", {"restart": True}, Restart, "restarts from the centre"),
    ],
)
def test_penalties_lifts_and_restarts_are_explained(arcade, no_text_is_cut, level, options, kind, said):
    driver = arcade(match_of(level, **options), size=(960, 540))
    match, random = driver.scene.match, Random(1)
    while not any(isinstance(event, kind) for event in match.state.events):
        Mouse(driver).step(random.choice(match.state.moves()))
    assert said in driver.scene.note().sentence
    driver.wait(4)
    assert driver.scene.board.animator.ball_at == driver.scene.board.geometry.at(match.state.ball)
