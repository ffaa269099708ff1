"""What is drawn, written and heard."""

import shutil
from random import Random

import pygame
import pytest
import soundfile
from numpy.fft import rfft

from game.paper_soccer.events import Lift, PenaltyDue, Restart
from game.registry import GAMES
from game.settings.themes import all_themes, default_theme
from game.storage.files import INSTALL_DIR
from game.storage.levels import list_levels
from scenes.graphics import text
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker, takes_in
from tests.support.app_driver import pixels
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of
from tests.support.tour import check_layout, tour


@pytest.mark.parametrize(("theme", "hand"), [("pencil", Keys), ("chalkboard", Stick), ("neon", Mouse)])
def test_every_screen_is_reached_and_fits_with_larger_text(arcade, no_text_is_cut, theme, hand):
    driver = arcade(size=(960, 540), instant=True)
    assert len(set(tour(driver, hand(driver), theme, larger_text=True))) == 18


@pytest.mark.parametrize("size", [(1000, 1400), (2560, 1080), (3840, 2160)])
def test_every_screen_fits_every_window(arcade, no_text_is_cut, size):
    driver = arcade(size=size, instant=True)
    for name in ("Play", "Paper Soccer", "Start", "Rules", "Close", "Pause", "Resign", "Yes", "Menu"):
        check_layout(driver)
        driver.click(name)
    assert driver.screen == "Title"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_s_words_fit(arcade, no_text_is_cut, game):
    driver = arcade(size=(960, 540), instant=True)
    for name in ("Play", game.title, *(f"level {name}" for name in list_levels(game).levels)):
        driver.click(name)
        check_layout(driver)
    for name in ("Start", "Pause", "Rules", "Turn the page"):
        driver.click(name)
        check_layout(driver)


def test_the_smallest_letters_are_12_pixels_high(arcade):
    arcade()
    assert text.line(Theme(default_theme()), "H", text.SMALLEST).get_bounding_rect().height >= 12


def test_a_resize_keeps_the_game_and_lines_never_shimmer(arcade):
    driver = arcade(match_of())
    driver.type("02566")
    driver.key(pygame.K_u)
    driver.wait(2)
    lines = driver.scene.backdrop.copy()
    driver.resize((1000, 900))
    assert not driver.scene.board.geometry.sideways
    driver.resize((1280, 720))
    assert driver.scene.board.geometry.sideways
    assert pixels(driver.scene.backdrop) == pixels(lines)


def test_undo_leaves_a_faint_smudge(arcade):
    driver = arcade(match_of())
    middle = tuple(map(round, driver.scene.board.geometry.place((0.5, 0.5))))

    def darkness():
        driver.wait(1)
        return 765 - sum(driver.scene.backdrop.get_at(middle)[:3])

    blank = darkness()
    driver.type("1")
    drawn = darkness()
    driver.key(pygame.K_u)
    assert blank < darkness() < blank + (drawn - blank) / 3


@pytest.mark.parametrize(
    ("moves", "spot", "said"),
    [("0111", (4, 5), "dead end, and you would lose"), ("00000", (0, 6), "your own goal")],
)
def test_danger_is_flagged_before_it_is_played(arcade, moves, spot, said):
    driver = arcade(match_of(moves=moves))
    driver.point(driver.scene.board.geometry.place(spot))
    assert said in driver.scene.note().sentence and driver.scene.note().alarm


def test_an_illegal_try_says_why(arcade):
    driver = arcade(match_of(moves="0"))
    driver.click(driver.scene.board.geometry.place((0, 0)))
    assert driver.scene.note().sentence == "A line is already drawn there."


@pytest.mark.parametrize(
    ("level", "options", "kind", "said"),
    [
        ("three-step", {}, PenaltyDue, "takes a penalty"),
        ("xr", {}, Lift, "lifted"),
        ("small", {"restart": True}, Restart, "restarts from the centre"),
    ],
)
def test_penalties_lifts_and_restarts_are_explained(arcade, no_text_is_cut, level, options, kind, said):
    driver = arcade(match_of(level, **options), size=(960, 540))
    match, random = driver.scene.match, Random(1)
    while not any(isinstance(event, kind) for event in match.state.events):
        Mouse(driver).step(random.choice(match.state.moves()))
    assert said in driver.scene.note().sentence
    driver.wait(4)
    assert driver.scene.board.animator.ball_at == driver.scene.board.geometry.at(match.state.ball)


def test_the_turn_list_is_in_digits(arcade):
    assert arcade(match_of(moves="0256")).scene.panel.rows(9) == [
        ("1.", 0, "0"),
        ("2.", 1, "2"),
        ("3.", 0, "56"),
    ]


@pytest.mark.parametrize(
    "name",
    ["a<b", "<img src=x>", "\\u0000", "pygame-gui.OK %{x}", "\\u200b", "W" * 9000, "😀"],
    ids=lambda name: name[:9],
)
def test_any_level_name_is_only_text(arcade, home, name):
    (folder := home / "levels" / "paper-soccer").mkdir(parents=True)
    (folder / "odd.toml").write_text(f'game = "paper-soccer"\nname = "{name}"\nabout = "{name}"', "utf-8")
    (folder / "broken.toml").write_text("<img")
    driver = arcade(size=(960, 540), instant=True)
    for control in ("Play", "Paper Soccer", "More", "level odd", "Start", "Rules"):
        driver.click(control)
    assert driver.screen == "Rules"


def test_the_font_loads_from_a_path_with_accents(arcade, tmp_path, monkeypatch):
    arcade()
    shutil.copytree(INSTALL_DIR / "assets", tmp_path / "żółć é" / "assets")
    monkeypatch.setattr(text, "INSTALL_DIR", tmp_path / "żółć é")
    text._font_file.cache_clear()
    assert text.font(Theme(default_theme()), 77).size("Goal")[0] > 100


def test_a_chain_of_bounces_rises_in_pitch(arcade, monkeypatch):
    driver, heard = arcade(match_of("halfway", moves="02")), []
    monkeypatch.setattr(Speaker, "play", lambda _, name, take=0: heard.append((name, take)))
    for move in "470":
        driver.scene.controller.play(move)
    driver.wait(2)
    assert [take for name, take in heard if name == "bounce"] == [0, 1]
    for theme in all_themes()[0].values():
        spectra = [
            abs(rfft(soundfile.read(take)[0][:6000], 16000)) for take in takes_in(theme.folder)["bounce"]
        ]
        pitches = [120 + spectrum[120:].argmax() for spectrum in spectra]
        assert len(pitches) == 12 and pitches == sorted(set(pitches))


def test_the_mute_key_silences_and_is_remembered(arcade):
    driver = arcade()
    driver.context.speaker.play("goal")
    assert pygame.mixer.get_busy()
    driver.key(pygame.K_m)
    driver.context.speaker.play("goal")
    assert not pygame.mixer.get_busy() and driver.context.toast.words == "Sound off"
    assert arcade().context.muted
