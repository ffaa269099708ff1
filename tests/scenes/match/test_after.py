"""The page after a match, and the choice of name."""

from itertools import cycle

import pygame
import pytest

from game.cup.cup import list_cups
from game.cup.rating import Rating
from game.cup.stickers import STICKERS
from game.records import archive
from game.registry import GAMES
from game.settings.languages import LANGUAGES
from scenes.dialogs.who import WhoScene
from tests.support.input_drivers import Keys, Stick
from tests.support.matches import match_of
from tests.support.tour import check_layout

pytestmark = pytest.mark.usefixtures("no_text_is_cut")
SMALL = (960, 540)


def about_to_score(opponent="rank1"):
    """Red has just moved, so the goal is Blue's to score."""
    return match_of("small", ("human", opponent), "1700")


def test_the_page_follows_the_stamp_unskipped_and_leads_to_the_next_opponent(arcade):
    driver = arcade(match := about_to_score(), size=SMALL)
    driver.scene.controller.play("0")
    driver.scene.skip()
    driver.until(lambda: driver.screen == "Result")
    driver.key(pygame.K_RETURN)
    assert driver.screen == "Result"
    driver.until(lambda: driver.screen == "After")
    driver.key(pygame.K_RETURN)
    page = driver.scene
    assert driver.screen == "After" and page.photograph.shown == 2
    driver.until(lambda: page.photograph.shown == match.cursor)
    driver.look()
    driver.key(pygame.K_ESCAPE)
    driver.wait(2)
    assert driver.screen == "Result" and driver.find("Undo")
    driver.key(pygame.K_RETURN)
    driver.look()
    driver.key(pygame.K_RETURN)
    assert [seat.kind for seat in driver.scene.match.seats] == ["human", "rank2"]
    assert driver.context.progress.player.rating("paper-soccer") == Rating(1075, 1)


def test_a_hint_is_saved_with_the_match_and_its_win_is_not_rated(arcade):
    driver = arcade(about_to_score(), size=SMALL, instant=True)
    driver.click("Hint")
    driver.until(lambda: driver.scene.controller.suggestions)
    driver.context.writer.wait()
    assert next(archive.unfinished()).match().aided == {0}
    driver.scene.controller.play("0")
    driver.until(lambda: driver.screen == "Result")
    driver.choose("Next", "Another pitch")
    assert driver.screen == "Setup" and not driver.context.progress.player.ratings


def test_a_round_leads_to_the_next_or_to_another_try(arcade):
    first, second, *_ = list_cups(GAMES["paper-soccer"]).cups[0].rounds
    match = about_to_score(first.opponent)
    match.round = first.key
    match.play("0")
    driver = arcade(match, size=SMALL, instant=True)
    hand = Keys(driver)
    hand.choose("Next")
    check_layout(driver)
    driver.key(pygame.K_RETURN)
    assert driver.scene.match.round == second.key
    driver.scene.controller.resign(0)
    driver.until(lambda: driver.screen == "Result")
    hand.choose("Next")
    assert str(driver.scene.focus.current.label) == "Try again"
    assert {"win", "unaided"} <= driver.context.progress.player.stars_of(first.key)


@pytest.mark.parametrize("language", LANGUAGES)
def test_stars_a_rating_and_any_stickers_fit_side_by_side(arcade, monkeypatch, language):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", language)
    match = about_to_score()
    match.round = list_cups(GAMES["paper-soccer"]).cups[0].rounds[0].key
    match.play("0")
    driver = arcade(match, size=SMALL, instant=True)
    driver.click("Next")
    (news,), keys = driver.context.progress.news(match), [sticker.key for sticker in STICKERS]
    monkeypatch.setattr(driver.context.progress, "news", lambda _: [news])
    groups = [keys[start : start + count] for count in (3, 6) for start in range(0, len(keys), count)]
    for news.stickers, points in zip(groups, cycle(range(900, 2400, 150))):
        news.rating = news.rating._replace(after=Rating(points, 1))
        driver.scene.paint()


def test_a_pad_names_the_nameless_player_and_chooses_another(arcade):
    driver = arcade(size=SMALL, instant=True)
    hand, progress = Stick(driver), driver.context.progress
    progress.learn("a lesson")

    def write(button, letter):
        driver.scene.open(WhoScene(driver.context, driver.scene))
        driver.frames(1)
        check_layout(driver)
        for name in (button, letter, "Done") if letter else (button,):
            hand.choose(name)

    write("Write my name", "q")
    write("New player", "w")
    assert (progress.name, progress.player.lessons) == ("w", [])
    write("name q", "")
    assert (progress.names, progress.player.lessons, driver.screen) == (["q", "w"], ["a lesson"], "Title")


def test_game_select_reopens_on_the_last_game(arcade):
    arcade(size=SMALL, instant=True).choose("Play", "Paper Grid")
    driver = arcade(size=SMALL, instant=True)
    driver.choose("Play")
    assert driver.scene.focus.current.key == "paper-grid"
