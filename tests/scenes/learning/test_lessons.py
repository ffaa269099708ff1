"""Lessons and puzzles at the window."""

import pygame
import pytest

from game.core.state import CHANCE
from game.learning.attempt import Status
from game.learning.course import course, has_lessons
from game.registry import GAMES
from game.settings.preferences import Preferences
from scenes.framework.scene import Open
from scenes.learning.course import first_lessons
from scenes.learning.exercise import ExerciseScene
from tests.support.app_driver import pixels
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.tour import check_layout

pytestmark = pytest.mark.usefixtures("no_text_is_cut")


def follow_the_hints(driver, pad, until):
    """With X and A alone."""
    for _ in range(120):
        driver.until(lambda: not driver.context.worker.thinking)
        driver.frames(2)
        if until():
            return
        attempt = driver.scene.attempt
        if attempt.status is Status.TO_MOVE and attempt.match.state.player != CHANCE:
            driver.press(pad, pygame.CONTROLLER_BUTTON_X)
            driver.until(lambda: not driver.context.worker.thinking)
        driver.press(pad, pygame.CONTROLLER_BUTTON_A)
    raise AssertionError(f"stuck at {driver.scene.note()}")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_newcomer_with_a_pad_goes_through_every_lesson_and_to_a_first_match(arcade, game):
    driver = arcade(size=(960, 540), instant=True, newcomer=True)
    hand = Stick(driver)
    for name in ("Play", game.title, "Start", "Teach me"):
        hand.choose(name)
    follow_the_hints(driver, hand.pad, lambda: driver.screen == "Match")
    assert [seat.kind for seat in driver.scene.match.seats] == ["human", "rank1"]
    assert game.featured_options.items() <= driver.scene.match.level.table().items()
    driver.choose("Pause", "Main menu", "Learn", game.title)
    hand.confirm()
    follow_the_hints(driver, hand.pad, lambda: driver.screen == "Course")
    lessons = [lesson.key for lesson in course(game, "lesson").exercises]
    assert arcade().context.preferences.choices.learnt == lessons


def test_no_lesson_of_animal_soccer_is_passed_by_confirm_alone(arcade):
    driver = arcade(size=(960, 540), instant=True)
    for lesson in course(GAMES["animal-soccer"], "lesson").exercises:
        driver.scene.ask(Open(scene := ExerciseScene(driver.context, lesson)))
        driver.frames(2)
        for _ in range(3 * len(lesson.steps) + 2):
            driver.key(pygame.K_RETURN)
        assert driver.scene is scene and not driver.context.preferences.choices.learnt, lesson.name


def test_the_lessons_are_offered_once_for_each_game(arcade):
    driver = arcade(instant=True, newcomer=True)
    driver.choose("Play", "Paper Grid", "Start", "Just play")
    assert driver.screen == "Match"
    driver = arcade(instant=True, newcomer=True)
    driver.choose("Play", "Paper Grid", "Start", "Pause", "Main menu", "Play", "Paper Soccer", "Start")
    assert driver.screen == "Choice"


@pytest.mark.parametrize("hand", [Mouse, Keys])
def test_a_puzzle_is_failed_tried_again_and_solved(arcade, hand):
    driver = arcade(instant=True)
    hand = hand(driver)
    for name in ("Learn", "Paper Soccer", "paper-soccer/puzzle/01"):
        hand.choose(name)
    scene = driver.scene
    hand.step(next(move for move in scene.match.state.moves() if scene.match.state.play(move).player))
    driver.until(lambda: scene.note().heading == "Not this time")
    hand.choose("Try again")
    for move in scene.attempt.step.solution.split():
        hand.step(move)
    driver.until(lambda: scene.note().heading == "Solved!")
    hand.choose("Next puzzle")
    assert driver.scene.note().heading == "Tap, tap, tap"
    assert driver.context.preferences.choices.learnt == ["paper-soccer/puzzle/01"]


def test_a_change_of_position_waits_for_a_press_turns_the_page_and_is_named(arcade):
    driver = arcade()
    driver.choose("Learn", "Paper Grid", "paper-grid/lesson/scramblers")
    scene = driver.scene
    scene.attempt.play(scene.attempt.hint())
    driver.until(lambda: driver.find("Next position"))
    middle = pygame.Rect(scene.page.left + 4, scene.page.centery, 80, 80)
    driver.click("Next position")
    driver.wait(0.25)
    turning = driver.picture.subsurface(middle)
    driver.wait(1)
    assert pixels(turning) != pixels(driver.picture.subsurface(middle))
    assert scene.note().sentence.startswith("A new position. ")


def test_a_game_may_have_no_lessons_and_no_puzzles(arcade, monkeypatch, tmp_path):
    game = GAMES["paper-grid"]
    assert has_lessons(game)
    monkeypatch.setattr("game.learning.course.shipped_folder", lambda game, kind: tmp_path / "missing")
    driver = arcade(instant=True)
    driver.choose("Learn", game.title)
    assert driver.screen == "Course" and not (
        driver.scene.lessons or driver.scene.puzzles or has_lessons(game)
    )
    check_layout(driver)
    assert type(first_lessons(driver.context, game)) is type(driver.scene)
    Stick(driver).choose("Back")
    assert driver.screen != "Course"


def test_two_copies_of_the_game_keep_each_others_progress():
    copies = Preferences(), Preferences()
    for copy, key in zip(copies, "ab", strict=True):
        copy.choices.learnt.append(key)
        copy.save()
    assert sorted(Preferences().choices.learnt) == ["a", "b"]


def test_a_miss_and_a_solution_each_reach_their_hook_once_and_a_solution_is_stamped(arcade):
    calls = []

    class Counting(ExerciseScene):
        def solved(self):
            calls.append("solved")

        def missed(self):
            calls.append("missed")

    driver = arcade(instant=True)
    driver.scene.ask(
        Open(scene := Counting(driver.context, course(GAMES["paper-soccer"], "puzzle").exercises[0]))
    )
    driver.frames(2)
    corner = scene.page.move_to(size=(scene.page.width // 4, scene.page.height))
    before = pixels(driver.picture.subsurface(corner))
    Mouse(driver).step(
        next(move for move in scene.match.state.moves() if scene.match.state.play(move).player)
    )
    driver.until(lambda: calls)
    driver.frames(3)
    driver.click("Try again")
    for move in scene.attempt.step.solution.split():
        Mouse(driver).step(move)
    driver.frames(3)
    assert calls == ["missed", "solved"] and pixels(driver.picture.subsurface(corner)) != before


def test_the_page_offers_the_next_puzzle_after_one_is_solved_and_its_card_follows_the_focus(arcade):
    driver = arcade(instant=True)
    driver.choose("Learn", "Paper Grid")
    assert driver.scene.focus.key == "paper-grid/lesson/power"
    driver.click("paper-grid/puzzle/01")
    driver.scene.attempt.play(driver.scene.attempt.hint())
    driver.frames(3)
    driver.click("Back")
    assert driver.scene.focus.key == "paper-grid/puzzle/02"
    card = pygame.Rect(960, 40, 290, 400)
    before = pixels(driver.picture.subsurface(card))
    driver.key(pygame.K_RIGHT)
    assert (
        driver.scene.focus.key == "paper-grid/puzzle/03" and pixels(driver.picture.subsurface(card)) != before
    )
