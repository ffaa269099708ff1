"""The graph's chance of winning and the card with a rating, through real events."""

import pytest

from game.core.yardstick import RatingRange
from game.cup.resemblance import Resemblance
from tests.support.app_driver import pixels
from tests.support.classic_matches import played_by
from tests.support.input_drivers import INPUT_DRIVERS
from tests.support.matches import kept, random_match
from tests.support.tour import check_layout


def labels(viewer):
    return [words for _, words in viewer.graph.labels(viewer.progress)]


def test_the_graph_gives_both_chances_for_the_turn_on_show(arcade, no_text_is_cut):
    driver = arcade(opened=played_by("Ola", None), size=(960, 540))
    viewer = driver.scene
    driver.until(lambda: viewer.chances.done)
    driver.click(viewer.graph.at(10))
    driver.frames(2)
    blue = round(100 * viewer.chances.values[10])
    assert labels(viewer) == [f"Red {100 - blue}%", f"Ola {blue}%"]
    before = pixels(viewer.backdrop.subsurface(viewer.graph.card.move_to(width=90)))
    driver.choose("End")
    assert ("Ola 100%", "Red 100%")[viewer.whole.outcome.winner] in labels(viewer)
    assert pixels(viewer.backdrop.subsurface(viewer.graph.card.move_to(width=90))) != before


@pytest.mark.parametrize(("game", "level"), [("paper-soccer", "small"), ("animal-soccer", None)])
def test_other_levels_claim_no_per_cent_and_no_rating(arcade, game, level):
    driver = arcade(opened=random_match(game, 6, level))
    assert labels(driver.scene) == ["Blue ahead", "Red ahead"] and not driver.find("Rating")


def open_card(driver, hand):
    driver.context.progress.choose("Ola")
    driver.context.progress.entry("Jan")
    driver.choose("Replays", "match 0")
    hand.choose("Rating")
    driver.until(lambda: driver.scene.found)
    return driver.scene


@pytest.mark.parametrize("device", INPUT_DRIVERS)
def test_each_player_is_told_their_range_or_how_many_matches_it_needs(arcade, no_text_is_cut, device):
    for other in (None, None, None, None, "Jan"):
        kept(played_by("Ola", other))
    driver = arcade(size=(960, 540))
    card = open_card(driver, hand := device(driver))
    headline, details = card.words()
    assert headline.startswith("Ola plays like PlayOK players rated") and "not the Cup’s" in details
    hand.choose("Other player")
    driver.until(lambda: card.found)
    assert card.words()[0] == "Jan needs 4 more matches for a rating."
    check_layout(driver)
    hand.choose("Close")
    driver.until(lambda: driver.scene.chances.done and driver.scene.review.values)


def test_a_range_at_an_end_of_the_scale_is_open(arcade, no_text_is_cut):
    kept(played_by("Ola", None))
    card = open_card(driver := arcade(), driver)
    for rating, words in {
        (1000, 1250): "up to 1250",
        (1300, 1650): "1300 to 1650",
        (1900, 2000): "1900 or more",
    }.items():
        card.found, card.stale = Resemblance(5, RatingRange(*rating)), True
        driver.frames()
        assert card.words()[0] == f"Ola plays like PlayOK players rated {words}."
