"""Choosing a language, and every screen in each one that is offered."""

import pygame
import pytest

from assets.locale.catalogues import read
from game.core.grammar import FORMS
from game.core.i18n import tr, use_translations
from game.core.opponents import OPPONENTS
from game.net.player import MADE_UP
from game.registry import GAMES
from game.settings.languages import LANGUAGES
from game.settings.preferences import LONGEST_NAME
from game.settings.themes import find_theme
from scenes.graphics import fonts, text
from scenes.graphics.theme import Theme
from scenes.input.alphabets import ALPHABETS
from tests.support.input_drivers import Mouse
from tests.support.matches import match_of
from tests.support.pseudo_language import KEY_NAMES, respelt
from tests.support.tour import SCREENS, tour

THEMES = ("pencil", "chalkboard", "neon")
TRANSLATED = [code for code in LANGUAGES if code != "en"]


@pytest.fixture
def offered(monkeypatch, pseudo_language):
    """The pseudo-language is offered after all the others, as xx, and is not yet in use."""
    monkeypatch.setitem(LANGUAGES, "xx", "Ы")
    monkeypatch.setattr("game.settings.languages._catalogue", lambda code: pseudo_language)
    use_translations()
    return pseudo_language


@pytest.mark.parametrize(("system", "language"), [("xx_PL", "xx"), ("zu,xx,en", "xx"), ("zu", "en")])
def test_the_systems_language_is_the_default_and_is_not_stored(
    arcade, offered, monkeypatch, system, language
):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", system)
    driver = arcade(instant=True)
    assert (driver.context.theme.language, driver.context.settings.language) == (language, "")
    assert (respelt("Settings") in offered.drawn) == (language == "xx")


def test_a_chosen_language_outranks_the_systems(arcade, offered, monkeypatch):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", "xx")
    arcade(instant=True).choose("Settings", "Language more")
    assert tr("Settings") == "Settings" and arcade(instant=True).context.theme.language == "en"


@pytest.mark.parametrize("game", GAMES)
def test_a_change_in_the_middle_of_a_match_leaves_no_english(arcade, offered, game):
    match = match_of(None, game=game)
    for _ in range(3):
        match.play(match.state.moves()[0])
    driver = arcade(match, size=(960, 540), instant=True)
    driver.choose("Pause", "Settings", "Language less")
    offered.drawn.clear()
    driver.choose("Done")
    driver.key(pygame.K_ESCAPE)
    driver.wait(0.3)
    assert driver.screen == "Match" and len(offered.drawn) > 15
    assert offered.escaped(*KEY_NAMES) == []


@pytest.mark.parametrize("theme", THEMES)
def test_every_themes_own_font_has_every_letter(theme):
    pygame.font.init()
    keys = [row for one in ALPHABETS.values() for row in (*one.keys, *one.shifted, *one.name_keys)]
    words = [one.string for code in TRANSLATED for one in read(code) if one.id and one.context != FORMS]
    letters = set(filter(str.isalpha, "".join(map("".join, (*keys, *words, *LANGUAGES.values())))))
    own = text._font_file(Theme(find_theme(theme)))
    assert sorted(letter for letter in letters if fonts.find(own, letter, "") is not own) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_screen_fits_in_each_language(arcade, no_text_is_cut, language):
    driver = arcade(size=(960, 540), instant=True)
    assert len(set(tour(driver, Mouse(driver), "pencil", larger_text=True, language=language))) == SCREENS
    names = [str(name.fill(animal=one.name)) for name in MADE_UP for one in OPPONENTS.values()]
    assert max(map(len, names)) <= LONGEST_NAME
