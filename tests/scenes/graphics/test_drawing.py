"""What is drawn, written and heard."""

import shutil
from random import Random

import pygame
import pytest
import soundfile
from numpy.fft import rfft

from game.paper_soccer.events import Lift, PenaltyDue, Restart
from game.registry import GAMES
from game.settings.themes import all_themes
from game.storage.files import PROGRAM
from game.storage.levels import shelf
from scenes.graphics import text
from scenes.sound.speaker import Speaker, takes_in
from tests.support.app_driver import pixels
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of
from tests.support.tour import check_layout, tour


@pytest.mark.parametrize(("theme", "hand"), [("pencil", Keys), ("chalkboard", Stick), ("neon", Mouse)])
def test_every_screen_is_reached_and_fits_with_larger_text(arcade, no_text_is_cut, theme, hand):
    sitting = arcade(size=(960, 540), instant=True)
    assert len(set(tour(sitting, hand(sitting), theme, larger_text=True))) == 18


@pytest.mark.parametrize("size", [(1000, 1400), (2560, 1080), (3840, 2160)])
def test_every_screen_fits_every_window(arcade, no_text_is_cut, size):
    sitting = arcade(size=size, instant=True)
    for name in ("Play", "Paper Soccer", "Start", "Rules", "Close", "Pause", "Resign", "Yes", "Menu"):
        check_layout(sitting)
        sitting.click(name)
    assert sitting.screen == "Title"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_s_words_fit(arcade, no_text_is_cut, game):
    sitting = arcade(size=(960, 540), instant=True)
    for name in ("Play", game.title, *(f"level {name}" for name in shelf(game).levels)):
        sitting.click(name)
        check_layout(sitting)
    for name in ("Start", "Pause", "Rules", "Turn the page"):
        sitting.click(name)
        check_layout(sitting)


def test_the_smallest_letters_are_12_pixels_high(arcade):
    arcade()
    assert text.line("H", text.SMALLEST).get_bounding_rect().height >= 12


def test_a_resize_keeps_the_game_and_lines_never_shimmer(arcade):
    sitting = arcade(match_of())
    sitting.type("02566")
    sitting.key(pygame.K_u)
    sitting.wait(2)
    lines = sitting.scene.backdrop.copy()
    sitting.resize((1000, 900))
    assert not sitting.scene.board.geometry.sideways
    sitting.resize((1280, 720))
    assert sitting.scene.board.geometry.sideways
    assert pixels(sitting.scene.backdrop) == pixels(lines)


def test_undo_leaves_a_faint_smudge(arcade):
    sitting = arcade(match_of())
    middle = tuple(map(round, sitting.scene.board.geometry.place((0.5, 0.5))))

    def darkness():
        sitting.wait(1)
        return 765 - sum(sitting.scene.backdrop.get_at(middle)[:3])

    blank = darkness()
    sitting.type("1")
    drawn = darkness()
    sitting.key(pygame.K_u)
    assert blank < darkness() < blank + (drawn - blank) / 3


@pytest.mark.parametrize(
    ("moves", "spot", "said"),
    [("0111", (4, 5), "dead end, and you would lose"), ("00000", (0, 6), "your own goal")],
)
def test_danger_is_flagged_before_it_is_played(arcade, moves, spot, said):
    sitting = arcade(match_of(moves=moves))
    sitting.point(sitting.scene.board.geometry.place(spot))
    assert said in sitting.scene.note().sentence and sitting.scene.note().alarm


def test_an_illegal_try_says_why(arcade):
    sitting = arcade(match_of(moves="0"))
    sitting.click(sitting.scene.board.geometry.place((0, 0)))
    assert sitting.scene.note().sentence == "A line is already drawn there."


@pytest.mark.parametrize(
    ("level", "options", "kind", "said"),
    [
        ("three-step", {}, PenaltyDue, "takes a penalty"),
        ("xr", {}, Lift, "lifted"),
        ("small", {"restart": True}, Restart, "restarts from the centre"),
    ],
)
def test_penalties_lifts_and_restarts_are_explained(arcade, no_text_is_cut, level, options, kind, said):
    sitting = arcade(match_of(level, **options), size=(960, 540))
    match, random = sitting.scene.match, Random(1)
    while not any(isinstance(event, kind) for event in match.state.events):
        Mouse(sitting).step(random.choice(match.state.moves()))
    assert said in sitting.scene.note().sentence
    sitting.wait(4)
    assert sitting.scene.board.animator.ball_at == sitting.scene.board.geometry.at(match.state.ball)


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
    sitting = arcade(size=(960, 540), instant=True)
    for control in ("Play", "Paper Soccer", "More", "level odd", "Start", "Rules"):
        sitting.click(control)
    assert sitting.screen == "Rules"


def test_the_font_loads_from_a_path_with_accents(arcade, tmp_path, monkeypatch):
    arcade()
    shutil.copytree(PROGRAM / "assets", tmp_path / "żółć é" / "assets")
    monkeypatch.setattr(text, "PROGRAM", tmp_path / "żółć é")
    text._font_file.cache_clear()
    assert text.font(77).size("Goal")[0] > 100


def test_a_chain_of_bounces_rises_in_pitch(arcade, monkeypatch):
    sitting, heard = arcade(match_of("halfway", moves="02")), []
    monkeypatch.setattr(Speaker, "play", lambda _, name, take=0: heard.append((name, take)))
    for move in "470":
        sitting.scene.driver.play(move)
    sitting.wait(2)
    assert [take for name, take in heard if name == "bounce"] == [0, 1]
    for theme in all_themes()[0].values():
        spectra = [
            abs(rfft(soundfile.read(take)[0][:6000], 16000)) for take in takes_in(theme.folder)["bounce"]
        ]
        pitches = [120 + spectrum[120:].argmax() for spectrum in spectra]
        assert len(pitches) == 12 and pitches == sorted(set(pitches))


def test_the_mute_key_silences_and_is_remembered(arcade):
    sitting = arcade()
    sitting.stage.speaker.play("goal")
    assert pygame.mixer.get_busy()
    sitting.key(pygame.K_m)
    sitting.stage.speaker.play("goal")
    assert not pygame.mixer.get_busy() and sitting.stage.toast.words == "Sound off"
    assert arcade().stage.muted
