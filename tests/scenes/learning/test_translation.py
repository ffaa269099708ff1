"""No text on the learning screens escapes translation."""

import pygame
import pytest

from game.core.state import CHANCE
from game.learning.attempt import Status
from game.learning.course import course
from game.learning.replies import Answer
from game.registry import GAMES
from scenes.framework.scene import Open
from scenes.learning.course import CourseScene
from scenes.learning.exercise import ExerciseScene
from tests.support.input_drivers import Mouse

KEY_NAMES = r"\b(Enter|Esc|Tab|Start|Select|LB|RB|LT|QWE AD ZXC)\b"


def show(driver, scene):
    driver.scene.ask(Open(scene))
    driver.frames(2)
    return scene


@pytest.fixture
def driver(arcade, pseudo_language):
    driver = arcade(instant=True)
    pseudo_language.drawn.clear()
    return driver


def test_the_list_with_a_second_page_and_a_broken_file(driver, pseudo_language, home):
    lesson = 'game = "paper-soccer"\nkind = "lesson"\nname = "1"\n[[steps]]\nsay = "1"\n'
    (folder := home / "levels" / "paper-soccer" / "lessons").mkdir(parents=True)
    for number in range(6):
        (folder / f"{number}.toml").write_text(lesson + 'moves = "0 4"' * (number == 0), "utf-8")
    show(driver, CourseScene(driver.context, GAMES["paper-soccer"]))
    driver.click("more lessons")
    assert pseudo_language.escaped(KEY_NAMES, r"\.toml") == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_step_of_the_first_lessons(driver, pseudo_language, game):
    lessons, pad = course(game, "lesson").exercises, driver.plug()
    show(driver, ExerciseScene(driver.context, lessons[0], lessons[1:]))
    for _ in range(120):
        driver.until(lambda: not driver.context.worker.thinking)
        driver.frames(2)
        if len(driver.context.preferences.choices.learnt) == sum(lesson.basic for lesson in lessons):
            break
        attempt = driver.scene.attempt
        if attempt.status is Status.TO_MOVE and attempt.match.state.player != CHANCE:
            driver.press(pad, pygame.CONTROLLER_BUTTON_X)
            driver.until(lambda: not driver.context.worker.thinking)
        driver.press(pad, pygame.CONTROLLER_BUTTON_A)
    assert driver.find("Play a first match")
    assert pseudo_language.escaped(KEY_NAMES) == []


def test_a_wrong_move_in_a_lesson(driver, pseudo_language):
    lesson = next(one for one in course(GAMES["paper-soccer"], "lesson").exercises if one.name == "Bounces")
    scene = show(driver, ExerciseScene(driver.context, lesson))
    Mouse(driver).step("0")
    assert scene.note().alarm and pseudo_language.escaped(KEY_NAMES) == []


def test_a_puzzle_that_is_failed_and_then_solved(driver, pseudo_language, monkeypatch):
    puzzle = next(one for one in course(GAMES["paper-soccer"], "puzzle").exercises if one.steps[0].turns == 2)
    scene, worker = show(driver, ExerciseScene(driver.context, puzzle)), driver.context.worker
    attempt = scene.attempt
    with monkeypatch.context() as patch:  # a search for a hint that takes two frames and finds nothing
        patch.setattr(attempt, "hint", tuple)
        patch.setattr(worker, "poll_for", lambda kind: None)
        driver.key(pygame.K_h)
        patch.setattr(worker, "poll_for", lambda kind: Answer())
        driver.frames(1)
        assert scene.note().alarm
    while attempt.status is not Status.FAILED:
        Mouse(driver).step(attempt.match.state.moves()[-1])
        driver.until(lambda: attempt.status is not Status.TO_DEFEND)
    driver.frames(2)
    driver.click("Try again")
    while attempt.status is not Status.DONE:
        driver.key(pygame.K_h)
        driver.until(lambda: not worker.thinking)
        driver.key(pygame.K_RETURN)
        driver.until(lambda: attempt.status is not Status.TO_DEFEND)
    driver.frames(2)
    assert driver.find("Finish") and pseudo_language.escaped(KEY_NAMES) == []
