"""What somebody meets on their first visit to the Cup."""

import pytest

from game.match.ending import told
from game.settings.profiles import animal_of
from scenes.match.after.cast import animals_of
from tests.scenes.cup.test_cup import SMALL, open_page
from tests.scenes.learning.test_lessons import follow_the_hints
from tests.support.input_drivers import Stick
from tests.support.matches import match_of
from tests.support.rounds import PLAIN_WIN, pencil_cup, round_of
from tests.support.tour import check_layout


def test_an_animal_outlasts_naming_can_be_chosen_and_is_never_the_opponents(arcade, no_text_is_cut):
    driver = arcade(size=SMALL, instant=True)
    choices = driver.context.preferences.choices
    before = animal_of(choices, "")
    open_page(driver)
    driver.choose("who", "Write my name")
    driver.write("Ada")
    assert animal_of(choices, "Ada") == before
    driver.choose("who", "My animal")
    check_layout(driver)
    driver.choose("pandas", "Play")
    assert animal_of(choices, "Ada") == "pandas"
    assert animals_of(driver.scene.match, choices) == {0: "lions", 1: "pandas"}


def test_the_lessons_are_offered_before_a_first_round_and_lead_back_to_it(arcade):
    driver = arcade(size=SMALL, instant=True, newcomer=True)
    open_page(driver)
    hand = Stick(driver)
    hand.confirm()
    hand.choose("Teach me")
    follow_the_hints(driver, hand.pad, lambda: driver.screen == "Match")
    assert driver.scene.match.round == pencil_cup().rounds[0].key


def test_nobody_is_new_to_a_game_after_a_match_of_it_even_a_lost_one_with_hints(arcade):
    progress, match = arcade(size=SMALL, instant=True, newcomer=True).context.progress, round_of()
    match.aid(0)
    match.resign(0)
    progress.record(match)
    assert (progress.is_new_to("paper-soccer"), progress.is_new_to("paper-grid")) == (False, True)


@pytest.mark.parametrize(("name", "words"), [("Ada", "Ada scored."), ("", "Blue scored.")])
def test_the_result_has_a_persons_name_and_the_record_their_colour(name, words):
    match = round_of(1, PLAIN_WIN, name)
    assert (str(told(match).text), match.outcome.reason) == (words, "Blue scored.")


@pytest.mark.parametrize(("blue", "words"), [("human", "Panda resigned."), ("rank1", "Red resigned.")])
def test_the_result_has_a_ranks_name_unless_both_sides_have_it(blue, words):
    match = match_of(seats=(blue, "rank1"))
    match.resign(1)
    assert str(told(match).text) == words
