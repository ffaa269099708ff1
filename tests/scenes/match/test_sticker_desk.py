import pygame

from game.cup.stickers import STICKERS
from game.match.seats import seats_for
from scenes.match.sticker_desk import Landing, _label
from tests.support.app_driver import pixels
from tests.support.matches import match_of

LEAD_UP, CHAIN = "206442135423647", "12550200"
"""Blue's next turn bounces six times or more."""


def about_to_chain(names=("Ada", "Ben")):
    match = match_of(moves=LEAD_UP)
    match.seats = seats_for(["human", "human"], names)
    return match


def chain(driver):
    driver.scene.controller.play(*CHAIN)
    driver.scene.skip()
    driver.frames(2)


def test_a_sticker_lands_once_with_a_sound_and_only_on_the_list_of_turns(arcade, monkeypatch):
    driver, sounds = arcade(about_to_chain(), size=(960, 540)), []
    monkeypatch.setattr(driver.context.speaker, "_on_effect", sounds.append)
    chain(driver)
    desk, room = driver.scene.stickers, driver.scene.panel.sticker_room
    assert (desk.shown.sticker.key, desk.shown.name) == ("boing", "Ada")
    assert [driver.context.progress.of(name).stickers for name in ("Ada", "Ben")] == [["boing"], []]
    for _ in range(8):
        driver.frames(1, 0.1)
        layer = pygame.Surface((960, 540), pygame.SRCALPHA)
        desk.draw(layer, room, 0.75)
        assert room.inflate(16, 16).contains(layer.get_bounding_rect())
    assert sounds.count("sticker") == 1
    desk.update(5)
    driver.scene.controller.undo()
    chain(driver)
    assert desk.shown is None and driver.context.progress.of("Ada").stickers == ["boing"]


def test_nothing_lands_for_a_guest(arcade):
    driver = arcade(about_to_chain(("Player 3", "Ben")), size=(960, 540))
    chain(driver)
    assert driver.scene.stickers.shown is None


def test_the_stickers_of_a_win_land_in_turn_beside_the_stamp(arcade):
    driver = arcade(match_of(moves="00001"), size=(960, 540))
    desk, landed = driver.scene.stickers, []
    driver.scene.controller.play("7")
    driver.until(lambda: driver.screen == "Result")
    result = driver.scene
    for _ in range(24):
        result.update(0.25)
        landed += [desk.shown.sticker.key] if desk.shown else []
    assert list(dict.fromkeys(landed)) == ["off-the-post", "good-friends", "winner"]


def test_every_label_fits_whatever_room_the_panel_leaves(arcade, no_text_is_cut):
    driver = arcade(size=(960, 540))
    for height in (60, 114, 210):
        size = (225, round(height * 0.75))
        labels = {pixels(_label(driver.context.theme, Landing(one, ""), size, 0.75)) for one in STICKERS}
        assert len(labels) == len(STICKERS)
