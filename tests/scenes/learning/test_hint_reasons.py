"""Hints in lessons and puzzles say why."""

import pygame
import pytest

from game.learning.course import course
from game.registry import GAMES
from scenes.framework.scene import Open
from scenes.learning.exercise import ExerciseScene

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


def hinted(driver, exercise):
    driver.scene.ask(Open(ExerciseScene(driver.context, exercise)))
    driver.frames(2)
    driver.key(pygame.K_h)
    driver.until(lambda: not driver.context.worker.thinking)
    driver.frames()
    return driver.scene.note().footnote


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_puzzles_hint_says_what_is_proved(arcade, game):
    driver, kinds = arcade(size=(960, 540), instant=True), {}
    for puzzle in course(game, "puzzle").exercises:
        step = puzzle.steps[0]
        said = "cannot score or win" if step.defend else "cannot stop" if step.turns > 1 else "this very turn"
        kinds.setdefault(said, puzzle)
    for said, puzzle in kinds.items():
        assert said in hinted(driver, puzzle)


def test_a_lessons_hint_has_the_coachs_reason(arcade):
    lesson = next(one for one in course(GAMES["paper-grid"], "lesson").exercises if one.key.endswith("power"))
    assert "raises the power from 0 to 2" in hinted(arcade(size=(960, 540), instant=True), lesson)
