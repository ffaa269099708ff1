"""A game that touches nothing but the two registries works on every screen."""

import json

import pygame
import pytest

import main
from game import new_game
from game.records import archive
from game.registry import GAMES
from game.storage.levels import load_level
from tests.support import fourth_game
from tests.support.fourth_game import GAME, KEY
from tests.support.tour import check_layout


@pytest.fixture(autouse=True)
def registered(monkeypatch, no_text_is_cut):
    monkeypatch.setattr("game.cpu.worker._serve", fourth_game.serve_with_fourth_game)
    fourth_game.register()
    yield
    fourth_game.unregister()


def visit(driver, *names):
    for name in names:
        driver.click(name)
        check_layout(driver)


def play_to_the_end(driver):
    while driver.screen.endswith("Match"):
        driver.key(pygame.K_RETURN)
        driver.until(lambda: not driver.screen.endswith("Match") or driver.scene.controller.person_to_move)


def test_it_is_set_up_played_against_the_cpu_reviewed_and_listed(arcade):
    driver = arcade(size=(960, 540), instant=True, newcomer=True)
    visit(driver, "Play", KEY, "Length more", "Start", "Rules", "Close", "Pause", "Main menu")
    visit(driver, "Play", KEY, "Start")
    driver.click(driver.scene.board.axes.at((5, 0)))
    assert "not past the last" in str(driver.scene.note().sentence)
    play_to_the_end(driver)
    assert driver.scene.outcome.reason == "Panda reached the last stone."
    visit(driver, "Review")
    driver.until(lambda: driver.scene.review.done)
    assert driver.scene.review.points[0].better == ("2",)
    visit(
        driver,
        "Next",
        "Try again",
        "Show me",
        "Whole match",
        "Save…",
        "Save a picture",
        "Back",
        "Menu",
        "Replays",
    )
    assert driver.scene.tally.against(KEY, "rank1") == (0, 0, 1)
    for _ in GAMES:
        visit(driver, "Show more")
    assert [entry.game for entry in driver.scene.listed] == [KEY]


def test_it_is_continued_after_a_restart(arcade):
    first = arcade(instant=True)
    visit(first, "Play", KEY, "seat 1 less", "Start", "Start")
    first.key(pygame.K_RETURN)
    first.until(lambda: list(archive.unfinished()))
    second = arcade()
    visit(second, "Continue")
    assert (second.scene.match.game, second.scene.match.moves) == (GAME, ["1"])


def test_its_levels_are_edited_saved_and_checked(arcade, home, capsys):
    driver = arcade(size=(960, 540), instant=True)
    visit(driver, "Editor", KEY, "new")
    driver.click(driver.scene.canvas.axes.at((10, 0)))
    visit(driver, "Save", "Try it")
    assert driver.scene.match.state.left == load_level(GAME, "my-path").stones == 10
    assert main.main(["check", str(home / "levels" / KEY / "my-path.toml")]) == 0
    assert f"a good level for {KEY}" in capsys.readouterr().out


def test_its_puzzles_are_listed_and_solved(arcade, home):
    driver = arcade(instant=True)
    visit(driver, "Learn", KEY, "Back")
    (folder := home / "levels" / KEY / "puzzles").mkdir(parents=True)
    (folder / "four.toml").write_text(
        f'game = "{KEY}"\nkind = "puzzle"\nname = "Four"\n[level]\nstones = 4\n'
        '[[steps]]\nsay = "Win."\nturns = 2\nsolution = "1"\nwrong = "No."\n',
        "utf-8",
    )
    visit(driver, KEY, f"own/{KEY}/puzzle/four")
    driver.key(pygame.K_RETURN)
    driver.until(lambda: driver.scene.match.cursor == 2)
    driver.click(driver.scene.board.axes.at((4, 0)))
    driver.until(lambda: driver.context.preferences.choices.learnt == [f"own/{KEY}/puzzle/four"])


def test_it_runs_without_a_window(capsys):
    assert new_game(KEY, stones=4).play("2").play("2").outcome.winner == 1
    assert main.main(["arena", KEY, "hard", "random", "--games", "4", "--level", "random", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 4
