from game.cup.stickers import STICKERS
from scenes.cup.album import AlbumScene
from scenes.graphics.sprites.sticker_art import DRAWINGS
from scenes.graphics.sprites.stickers import sticker
from tests.support.app_driver import pixels
from tests.support.input_drivers import Stick
from tests.support.tour import check_layout


def test_each_sticker_has_its_own_picture_clear_of_the_edges(arcade):
    theme = arcade(size=(960, 540)).context.theme
    pictures = [sticker(theme, one.key, 100) for one in STICKERS]
    assert list(DRAWINGS) == [one.key for one in STICKERS]
    assert len({pixels(picture) for picture in pictures}) == len(STICKERS)
    for one, picture in zip(STICKERS, pictures, strict=True):
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(200)), one.key


def test_the_album_by_pad_alone_shows_the_chosen_names_stickers(arcade, no_text_is_cut):
    driver = arcade(size=(960, 540), instant=True)
    progress = driver.context.progress
    progress.choose("Ben")
    progress.choose("Ada")
    progress.entry("Ada").stickers += ["winner", "gone-in-this-version", "kaboom"]
    hand = Stick(driver)
    driver.scene.open(album := AlbumScene(driver.context))
    driver.frames(2)
    check_layout(driver)
    assert album.chosen.key == "kaboom"
    place = driver.control("kaboom").area
    hand.choose("Dragon Breath")
    assert album.chosen.key == "dragon-breath"
    owned = pixels(album.backdrop.subsurface(place))
    hand.choose("who")
    hand.choose("Ben")
    assert driver.scene is album and pixels(album.backdrop.subsurface(place)) != owned
    for one in STICKERS:  # each card's words must fit
        album.focus.key = one.key
        album.update(0)
    hand.choose("Back")
    assert driver.screen == "Title"
