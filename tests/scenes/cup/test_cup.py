"""The Cup's screens, and the way from them through a round and back."""

import subprocess
import sys

import pygame

from game.cup.cup import STARS, list_cups, own_cups_folder
from game.registry import GAMES
from game.storage.files import INSTALL_DIR
from scenes.cup.page import CupScene
from scenes.framework.routes import ToCup
from scenes.framework.scene import Open
from scenes.graphics import text
from scenes.ui.widgets import Region
from tests.support.app_driver import pixels
from tests.support.input_drivers import Stick
from tests.support.matches import kept
from tests.support.rounds import PLAIN_WIN, pencil_cup, round_of
from tests.support.tour import check_layout

SMALL = (960, 540)


def open_page(driver, cup=None):
    driver.scene.ask(Open(CupScene(driver.context, cup or pencil_cup()), alone=True))
    driver.frames()
    return driver.scene


def end_round(driver, device, loser):
    driver.scene.controller.resign(loser)
    driver.until(lambda: driver.screen == "Result")
    device.confirm()
    assert driver.screen == "After"


def test_a_pad_alone_goes_from_the_title_through_the_rounds_to_the_trophy(arcade):
    driver, rounds = arcade(size=SMALL, instant=True), pencil_cup().rounds
    pad = Stick(driver)
    for name in ("Cup", "The Pencil Cup"):
        pad.choose(name)
    pad.confirm()
    end_round(driver, pad, loser=0)
    pad.choose("Try again")
    assert driver.scene.match.round == rounds[0].key and not driver.context.progress.player.stars
    end_round(driver, pad, loser=1)
    pad.choose("Next round")
    assert driver.scene.match.round == rounds[1].key
    pad.pause()
    assert not driver.find("Seats")
    pad.choose("The Cup")
    assert driver.scene.standing.star_count == 2 and driver.scene.chosen == rounds[1]
    driver.context.progress.entry("").stars[rounds[4].key] = ["win"]
    for _ in range(2):
        pad.cycle(-1)
    pad.confirm()
    end_round(driver, pad, loser=1)
    pad.choose("Lift the cup!")
    assert driver.screen == "Victory"
    for name in ("Hooray!", "trophy", "Hooray!", "Back"):
        pad.choose(name)
    assert driver.screen == "CupChoice"
    pad.choose("Back")
    assert driver.screen == "Title"


def test_a_cup_that_is_won_again_is_lifted_again(arcade):
    driver, final = arcade(size=SMALL, instant=True), pencil_cup().rounds[-1].key
    driver.context.progress.entry("").stars[final] = list(STARS)
    driver.scene.open(ToCup(final, lifts=True))
    driver.frames(2)
    driver.click("Hooray!")
    assert driver.screen == "Cup"


def test_a_click_chooses_a_round_and_a_second_plays_it_unless_it_is_shut(arcade):
    driver, rounds = arcade(size=SMALL, instant=True), pencil_cup().rounds
    page = open_page(driver)
    driver.choose(rounds[3].key, rounds[3].key)
    assert driver.scene is page and page.chosen == rounds[3] and not driver.find("play")
    driver.click(rounds[2].key)
    driver.point(driver.control(rounds[1].key).area.center)
    assert page.chosen == rounds[2]
    assert isinstance(driver.control(rounds[2].key), Region)  # as buttons, the stops held 60 MB of pictures
    driver.click(rounds[2].key)
    assert driver.scene.match.seats[1].kind == "rank3"


def test_new_stars_land_one_by_one_and_only_once_and_belong_to_a_name(arcade):
    driver = arcade(size=SMALL)
    driver.context.progress.record(round_of(1, PLAIN_WIN))
    page, counts = open_page(driver), []
    while page.chosen != page.cup.rounds[1]:
        counts.append(page.standing.star_count)
        driver.frames(1, 0.05)
    assert list(dict.fromkeys(counts)) == [0, 1, 2]
    page = open_page(driver)
    assert page.standing.star_count == 2
    driver.choose("who", "New player")
    driver.write("Ada")
    assert driver.scene is page and page.standing.star_count == 0 and page.chosen == page.cup.rounds[0]


def test_continue_resumes_a_round_whose_rule_is_one_press_away(arcade, monkeypatch):
    kept(round_of(1, "00", name="Ada"))
    driver, written, write = arcade(size=SMALL, instant=True), [], text.write
    monkeypatch.setattr(text, "write", lambda *args, **kw: written.append(str(args[2])) or write(*args, **kw))
    driver.click("Continue")
    round = pencil_cup().rounds[0]
    assert driver.context.progress.name == "Ada"
    assert {round.idea, round.task} <= set(written) and round.rule not in written
    driver.key(pygame.K_F1)
    assert round.rule in written


def test_every_round_of_every_cup_fits_its_page_in_larger_text(arcade, no_text_is_cut):
    driver = arcade(size=SMALL, instant=True)
    driver.context.settings.larger_text = True
    driver.context.apply_settings()
    for game in GAMES.values():
        (cup,) = list_cups(game).cups
        driver.context.progress.entry("").stars[cup.rounds[-1].key] = list(STARS)
        page, cards = open_page(driver, cup), set()
        check_layout(driver)
        for round in reversed(cup.rounds):
            driver.click(round.key)
            cards.add(pixels(page.backdrop.subsurface(720, 0, 200, 540)))
        assert len(cards) == len(cup.rounds)


def test_a_dropped_cup_opens_once_it_is_in_its_folder(arcade, tmp_path):
    driver, folder = arcade(size=SMALL, instant=True), own_cups_folder(GAMES["paper-soccer"])
    head, first, *_ = (
        (INSTALL_DIR / "levels/paper-soccer/cups/cup.toml").read_text("utf-8").split("[[rounds]]")
    )
    (path := tmp_path / "short.toml").write_text(f"{head}[[rounds]]{first}", "utf-8")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frames()
    assert str(folder) in driver.scene.words
    driver.click("Close")
    folder.mkdir(parents=True)
    driver.post(pygame.DROPFILE, file=str(path.rename(folder / path.name)))
    driver.frames()
    assert driver.scene.cup.key == "paper-soccer/own/short"
    check_layout(driver)


def test_the_title_loads_neither_the_screens_nor_the_files_of_the_cups():
    source = """
import sys
from game.cup import cup
from tests.support.app_driver import AppDriver
driver = AppDriver(size=(960, 540))
assert driver.find("Cup") and "scenes.cup" not in sys.modules and not cup._shipped.cache_info().misses
driver.close()
"""
    subprocess.run([sys.executable, "-c", source], cwd=INSTALL_DIR, check=True, capture_output=True)
