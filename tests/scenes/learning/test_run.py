"""The puzzle run and a person's missed wins, at the window."""

from random import Random

import pygame
import pytest

from game.core import dates
from game.core.deadline import Deadline
from game.learning.attempt import Status
from game.learning.solver import Solver
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import kept, with_missed_goal
from tests.support.tour import check_layout

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("scenes.learning.run.Random", lambda: Random(1))


def solve(driver, hand):
    for move in driver.scene.attempt.step.solution.split():
        hand.step(move)
    driver.until(lambda: driver.find("next"))
    assert driver.scene.attempt.status is Status.DONE


def give_up(driver, hand):
    driver.look()
    if isinstance(hand, Mouse):
        hand.choose("Give up")
    elif isinstance(hand, Keys):
        driver.type("h")
    else:
        driver.press(hand.pad, pygame.CONTROLLER_BUTTON_X)
    hand.choose("Yes")
    driver.until(lambda: driver.find("next"))


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_run_ends_on_the_third_miss_with_a_new_best(arcade, hand):
    driver = arcade(instant=True, size=(960, 540))
    hand = hand(driver)
    for name in ("Learn", "Paper Soccer", "Puzzle run"):
        hand.choose(name)
    run = driver.scene.run
    solve(driver, hand)
    assert driver.context.progress.player.best_runs == {"paper-soccer": 1}
    for lives in (2, 1, 0):
        hand.choose("Next puzzle")
        give_up(driver, hand)
        assert run.lives == lives
    check_layout(driver)
    hand.choose("See your score")
    assert (driver.screen, run.is_best) == ("RunResult", True)
    check_layout(driver)
    hand.choose("missed 0")
    solve(driver, hand)
    hand.choose("Done")
    hand.choose("Run again")
    assert (driver.scene.run.best_before, driver.scene.run.lives) == (1, 3)
    assert driver.context.progress.player.lessons == []


def test_steps_can_be_taken_back_but_a_finished_wrong_turn_costs_one_life(arcade):
    driver = arcade(instant=True)
    driver.choose("Learn", "Paper Soccer", "Puzzle run")
    scene, hand = driver.scene, Mouse(driver)
    hand.step(scene.attempt.step.solution.split()[0])
    hand.choose("Take back")
    assert (scene.attempt.started, scene.run.lives) == (False, 3)
    solver = Solver(scene.match.game, scene.match.state, (), Deadline(60))
    for move in next(turn for turn, after in solver.turns(scene.match.state) if not solver.wins(after, 0)):
        hand.step(move)
    driver.until(lambda: driver.find("answer"))
    assert scene.attempt.step.wrong in scene.note().sentence and "A real player" in scene.note().footnote
    driver.choose("See the answer", "Back")
    driver.type("u")
    assert (scene.attempt.status, scene.run.results) == (Status.FAILED, [False])
    driver.choose("Back", "Yes")
    assert driver.screen == "RunResult"
    driver.choose("Back")
    assert driver.screen == "Course"


def test_a_missed_win_is_found_offered_and_marked_once_solved(arcade):
    match = kept(with_missed_goal()).match
    driver = arcade(instant=True)
    driver.choose("Learn", "Paper Soccer")
    course = driver.scene
    driver.until(lambda: course.extras()[-1].detail == "1 is waiting for you")
    (key,) = driver.context.progress.player.missed
    driver.choose("Your missed wins", key)
    assert f"Panda got away here on {dates.written(match.started)}." in driver.scene.note().sentence
    solve(driver, Mouse(driver))
    driver.choose("Finish", "Back")
    driver.until(lambda: course.extras()[-1].detail == "All solved!")
