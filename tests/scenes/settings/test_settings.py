"""Settings, themes and sound."""

import json
import shutil

import numpy as np
import pygame
import pytest
import soundfile

from assets.studio.effects import EFFECTS
from game.registry import GAMES
from game.settings.preferences import Settings
from game.settings.themes import SIZE_LIMIT, all_themes
from game.storage.files import INSTALL_DIR
from scenes.graphics import colours, text
from scenes.graphics.theme import Theme
from scenes.input.pads import Pad
from scenes.sound.speaker import CHANNELS, EFFECT_PEAK, MUSIC_PEAK, takes_in
from tests.support.app_driver import pixels
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of, random_match
from tests.support.monkey import rampage

THEMES = ("pencil", "chalkboard", "neon")


def change(driver, **settings):
    for name, value in settings.items():
        setattr(driver.context.settings, name, value)
    driver.context.save_settings()
    driver.frames(2)


def test_every_setting_can_be_changed_by_pad_and_is_remembered(arcade, no_text_is_cut):
    driver = arcade(size=(960, 540), instant=True)
    hand = Stick(driver)
    hand.choose("Settings")
    hand.choose("Chalkboard")
    rows = ("Animation speed", "Reduced motion", "Larger text", "Colours", "Music", "Music volume")
    for name in (*rows, "Effects"):
        hand.increase(name)
    hand.focus("Effects volume")
    hand.aim(-1, 0)
    players = ("Players", "Confirm a move", "Opponents talk", "List of turns", "Player 2", "key 1 0", "Done")
    for name in (*players, "Pad", "Stick dead zone", "Rumble", "Redo"):
        hand.choose(name)
    driver.press(hand.pad, pygame.CONTROLLER_BUTTON_X)
    driver.plug(mapped=False, model="Rudder pedals")
    for name in ("Devices", driver.context.devices.pads.connected[1].device.model, "Done"):
        hand.choose(name)
    hand.choose("Keys")
    hand.choose("Undo")
    driver.key(pygame.K_n)
    hand.choose("Look and sound")
    hand.increase("Full screen")
    hand.increase("Language")
    stored, default = arcade().context.settings, Settings()
    assert stored == driver.context.settings
    assert [
        name for name in Settings.__struct_fields__ if getattr(stored, name) == getattr(default, name)
    ] == []
    assert stored.buttons == {"Hint, chat": "Y", "Redo": "X"} and stored.names == ("", "q", "", "")


def test_every_word_of_the_settings_is_translated(arcade, home, pseudo_language):
    (home / "themes" / "0").mkdir(parents=True)
    (home / "themes" / "0" / "theme.toml").write_text("#" * (SIZE_LIMIT + 1), "utf-8")
    driver = arcade(size=(960, 540), instant=True)
    driver.context.devices.keys.bind("up", "space")
    driver.choose("Settings", "theme chalkboard", "theme neon", "Reduced motion more", "Colours more")
    driver.choose(*["Animation speed more"] * 3, "Players", "Confirm a move more", "name 0")
    pad = Stick(driver)
    pad.choose("Cancel")
    pad.choose("Pad")
    driver.choose("Redo", "Cancel", "Keys", "Undo")
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_m)
    assert driver.screen == "Settings" and pseudo_language.escaped("LB|RB", "English") == []


@pytest.mark.parametrize("settings", [{"music": 99}, {"names": "x"}, {"keys": [1]}, 7])
def test_damaged_settings_give_the_defaults_and_a_notice_and_are_kept(arcade, home, settings):
    home.mkdir()
    (home / "preferences.json").write_text(
        damaged := json.dumps({"version": 1, "settings": settings}), "utf-8"
    )
    driver = arcade()
    assert driver.context.settings == Settings() and "cannot be read" in driver.context.toast.words
    change(driver, calm=True)
    assert (home / "preferences-damaged-1.json").read_text("utf-8") == damaged


def test_rebound_keys_and_buttons_work_and_show_and_the_defaults_do_nothing(arcade):
    driver = arcade(match_of(moves="02"))
    pad, match, devices = driver.plug(), driver.scene.match, driver.context.devices
    devices.keys.bind("undo", "w")
    devices.buttons.bind("redo", "LB")
    driver.key(pygame.K_u, text="u")
    assert match.moves == ["0", "2"]
    driver.key(pygame.K_w, scancode=pygame.KSCAN_W, text="w")
    assert match.moves == ["0"]
    driver.press(pad, pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    assert match.moves == ["0", "2"]
    assert (devices.keys.current_ids("U"), devices.buttons.current_ids("LB RB")) == ("W", "Y RB")


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_move_can_need_two_presses(arcade, hand):
    driver = arcade(match_of())
    change(driver, confirm_moves=True)
    hand = hand(driver)
    hand.step("2")
    hand.step("0")
    assert not driver.scene.match.moves and "Press again to play it" in driver.scene.note().sentence
    hand.step("0") if isinstance(hand, Mouse) else hand.confirm()
    assert driver.scene.match.moves == ["0"]


def test_the_dead_zone_the_pace_rumble_and_names_take_effect(arcade, monkeypatch):
    rumbles = []
    monkeypatch.setattr(Pad, "rumble", lambda _, strength, seconds: rumbles.append(strength))
    driver = arcade(match_of(moves="00000"))
    pad, board = driver.plug(), driver.scene.board
    change(driver, dead_zone=60, pace=300, names=("Ada", "", "", ""))
    driver.flick(pad, 0.7, 0)
    assert board.aim is None
    driver.flick(pad, 1, 0)
    driver.press(pad, pygame.CONTROLLER_BUTTON_A)
    driver.wait(0.9)
    assert driver.screen == "Result" and rumbles
    change(driver, rumble=False)
    driver.context.speaker.play("blast")
    driver.choose("Menu", "Play", "Paper Soccer", "Start")
    assert len(rumbles) == 1 and driver.scene.match.seats[0].name == "Ada"


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_has_no_shake(arcade, calm):
    driver = arcade(match_of(None, game="paper-grid"))
    change(driver, calm=calm)
    driver.scene.board.map.animator._shake = 20
    driver.scene.draw(picture := driver.picture)
    edge = driver.scene.board.geometry.bounds.move_to(width=30)
    assert (pixels(picture.subsurface(edge)) == pixels(driver.scene.backdrop.subsurface(edge))) == calm


def test_larger_text_is_larger_where_there_is_room(arcade):
    driver, heights = arcade(), []
    for larger in (False, True):
        change(driver, larger_text=larger)
        heights.append(
            text.write(driver.context.theme, driver.picture, "Goal", pygame.Rect(0, 0, 300, 99), 20, 1).height
        )
    assert heights[1] > 1.2 * heights[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_theme_changes_mid_match_and_changes_back_exactly(arcade, no_text_is_cut, game):
    driver, pictures = arcade(random_match(game, 6), size=(960, 540), instant=True), []
    for theme in (*THEMES, THEMES[0]):
        change(driver, theme=theme)
        pictures.append(pixels(driver.scene.backdrop))
        assert driver.context.speaker._music_file.parent.name == theme
        assert text.line(driver.context.theme, "H", text.SMALLEST).get_bounding_rect().height >= 12
    assert len(set(pictures)) == 3 and pictures[0] == pictures[3]


def luminance(colour):
    linear = [(part / 255) ** 2.2 for part in colour]
    return np.dot(linear, (0.2126, 0.7152, 0.0722)) + 0.05


@pytest.mark.parametrize("safe", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_writing_stands_out_in_every_theme(theme, safe):
    theme = Theme(all_themes()[0][theme], safe)
    for colour in (colours.GRAPHITE, colours.FAINT, *colours.PLAYERS, colours.GREEN, colours.WARNING):
        low, high = sorted(map(luminance, (theme[colour], theme[colours.PAPER])))
        assert high / low > 3.5


def test_an_own_theme_is_a_folder_and_a_broken_one_is_explained(arcade, home):
    shutil.copytree(
        INSTALL_DIR / "assets" / "themes" / "neon",
        mine := home / "themes" / "neon",
        ignore=shutil.ignore_patterns("sounds"),
    )
    for name in ("Cuprum-Medium.ttf", "music.ogg"):
        (mine / name).write_text("rubbish", "utf-8")
    driver = arcade()
    change(driver, theme="my-neon")
    assert driver.context.theme.dark and driver.context.speaker._takes["goal"][0].parents[1].name == "pencil"
    (mine / "theme.toml").write_text('name = "x"\n[colours]\nmauve = "#123456"', "utf-8")
    context = arcade().context
    assert "cannot be read" in context.toast.words and not context.theme.dark
    assert "unknown colour 'mauve'" in all_themes()[1][0]


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_theme_is_chosen_by_a_picture_in_its_own_colours(arcade, hand):
    driver = arcade(size=(960, 540), instant=True)
    driver.choose("Settings")
    shown = [driver.picture.subsurface(driver.control(f"theme {key}").area) for key in THEMES]
    light, green, violet = map(pygame.transform.average_color, shown)
    assert sum(light[:3]) > 1.5 * sum(green[:3]) and green[1] > green[2] and violet[2] > violet[1]
    hand(driver).choose("Neon arcade")
    assert driver.context.settings.theme == "neon" and driver.scene.focus.current.key == "theme neon"


def test_many_themes_have_pages_and_open_at_the_one_in_use(arcade, home, no_text_is_cut):
    for name in ("one", "two", "broken"):
        (home / "themes" / name).mkdir(parents=True)
        (home / "themes" / name / "theme.toml").write_text(
            "?" if name == "broken" else f'name = "{name}"', "utf-8"
        )
    driver = arcade(size=(960, 540), instant=True)
    driver.choose("Settings")
    assert not driver.find("theme two")
    Keys(driver).choose("More")
    driver.choose("theme two", "Done", "Settings")
    assert driver.context.settings.theme == "two" and driver.find("theme two")
    driver.choose("More", "Pencil desk")
    assert driver.context.settings.theme == "pencil"


@pytest.mark.parametrize("theme", THEMES)
def test_every_sound_has_takes_and_nothing_can_clip_and_the_music_loops(theme):
    folder = INSTALL_DIR / "assets" / "themes" / theme
    assert takes_in(folder).keys() == EFFECTS.keys() and CHANNELS * EFFECT_PEAK + MUSIC_PEAK < 1
    for takes in takes_in(folder).values():
        sounds = [soundfile.read(take)[0] for take in takes]
        assert len({sound.tobytes() for sound in sounds}) == len(takes) > 1
        assert all(0.02 < abs(sound).max() < EFFECT_PEAK and abs(sound[-1]) < 0.003 for sound in sounds)
    music, rate = soundfile.read(folder / "music.ogg")
    assert len(music) > 30 * rate and abs(music).max() < MUSIC_PEAK
    assert abs(music[0] - music[-1]) < np.quantile(abs(np.diff(music)), 0.99)


@pytest.mark.parametrize("seed", [0, 3, 6])
def test_random_events_break_nothing_and_leave_no_screen_stuck(arcade, seed):
    assert len(rampage(arcade(size=(960, 540), instant=seed > 0), 210, seed, burst=70)) >= 4
