"""Writing a line, by every device."""

from random import Random

import pygame
import pytest

from scenes.dialogs.text_entry import TextScene
from scenes.framework.scene import Open
from scenes.graphics.colours import BLUE
from scenes.input.keys import Keyboard
from tests.support.app_driver import pixels
from tests.support.gamepad import sdl

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.fixture
def writing(arcade):
    """Opens the dialog. Gives the driver, and a list that gets the finished line."""

    def start(words="", longest=20, secret=False):
        driver, lines = arcade(size=(960, 540), instant=True), []
        driver.click("Settings")
        driver.scene.ask(
            Open(TextScene(driver.context, driver.scene, "", words, longest, lines.append, secret))
        )
        driver.frames(2)
        return driver, lines

    return start


def type_in(driver, words):
    driver.post(pygame.TEXTINPUT, text=words)
    driver.frames()


def field_picture(driver):
    driver.frames(2)
    return pixels(driver.picture.subsurface(driver.scene.field.rect))


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ([], "X"),
        ([(pygame.K_LEFT, 0)], "abXc"),
        ([(pygame.K_END, 0), (pygame.K_BACKSPACE, 0)], "abX"),
        ([(pygame.K_HOME, 0), (pygame.K_DELETE, 0)], "Xbc"),
        ([(pygame.K_END, 0), (pygame.K_LEFT, SHIFT), (pygame.K_LEFT, SHIFT)], "aX"),
        ([(pygame.K_END, 0), (pygame.K_a, CTRL)], "X"),
        ([(pygame.K_x, CTRL), (pygame.K_v, CTRL), (pygame.K_v, CTRL)], "abcabcX"),
    ],
)
def test_the_keyboard_edits_a_line_that_starts_selected(writing, keys, line):
    driver, lines = writing("abc")
    for key, modifiers in keys:
        driver.key(key, mod=modifiers)
    driver.write("X")
    assert lines == [line] and pygame.key.get_repeat() == (0, 0)


def test_a_held_key_repeats(writing):
    driver, _ = writing()
    type_in(driver, "abcde")
    driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0)
    driver.wait(1)
    assert driver.screen == "Text" and driver.scene.field.text == ""


def test_a_pad_writes_and_b_leaves_only_an_empty_line(writing):
    driver, lines = writing()
    pad = driver.plug()
    for button in ("A", "X", "Y", "A", "LEFTSHOULDER", "B", "A", "RIGHTSHOULDER", "A", "START"):
        driver.press(pad, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert lines == ["qqQq"]
    driver.click("Players")
    driver.click("Player 1")
    driver.press(pad, pygame.CONTROLLER_BUTTON_B)
    assert driver.screen == "Settings"


def test_the_caret_outlasts_clicks_on_keys_and_a_new_layout(writing):
    driver, lines = writing("abc")
    start = driver.scene.field.rect.midleft
    driver.drag(start, start)
    driver.choose("key 1 0", "Shift", "key 1 1")
    driver.resize((1000, 600))
    driver.choose("key 1 2", "Rub out", "Space", "Done")
    assert lines == ["qW abc"]


def test_a_paste_is_cut_to_the_limit_and_loses_its_control_characters(writing):
    driver, lines = writing("a line that came too long", longest=8)
    driver.post(pygame.DROPTEXT, text="\n a\0b\ud800<i>%{x}\n")
    driver.write("more")
    assert lines == ["a b <i>%"]


def test_a_secret_shows_only_its_length_and_cannot_be_copied(writing):
    driver, lines = writing(secret=True)
    pygame.scrap.put_text("kept")
    pictures = []
    for words in ("iii", "W W", "WW", " pw "):
        driver.key(pygame.K_a, mod=CTRL)
        driver.key(pygame.K_c, mod=CTRL)
        type_in(driver, words)
        pictures.append(field_picture(driver))
    driver.key(pygame.K_RETURN)
    assert (
        pictures[0] == pictures[1] != pictures[2] and lines == [" pw "] and pygame.scrap.get_text() == "kept"
    )


@pytest.mark.parametrize("seed", range(3))
def test_after_any_input_the_picture_is_that_of_the_text(writing, seed):
    (driver, _), random = writing(longest=120, secret=seed == 0), Random(seed)
    odd = (
        "a",
        " ",
        "fi",
        "<b>",
        "😀",
        "\u200b",
        "\u0301",
        "\xad",
        "\u202eשש",
        "W" * 50,
        "\0\r\n",
        "\udc80",
        "",
    )
    keys = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END)
    field = driver.scene.field
    for _ in range(250):
        if (chance := random.random()) < 0.4:
            driver.post(pygame.TEXTINPUT, text=random.choice(odd))
        elif chance < 0.85:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                driver.post(kind, key=random.choice(keys), mod=random.choice((0, 0, SHIFT, CTRL)))
        else:
            spot = random.randrange(field.rect.left, field.rect.right), field.rect.centery
            driver.post(random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=spot, button=1)
        driver.frames(random.randrange(2))
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.key(pygame.K_END)
    edited, driver.scene.stale = field_picture(driver), True
    assert len(field.text) <= 120 and field_picture(driver) == edited


def compose(driver, words, start=0, length=0):
    driver.post(pygame.TEXTEDITING, text=words, start=start, length=length)
    driver.frames(2)


def test_text_input_is_on_only_while_typing(writing):
    driver, _ = writing()
    assert sdl().SDL_IsTextInputActive()
    driver.key(pygame.K_ESCAPE)
    assert not sdl().SDL_IsTextInputActive()
    pygame.key.start_text_input()  # as SDL has it at a launch
    Keyboard(driver.context.devices.keys)
    assert not sdl().SDL_IsTextInputActive()


def test_a_composition_is_shown_underlined_and_keeps_the_keys_until_it_is_typed(writing, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver, lines = writing("ab", longest=4)
    field = driver.scene.field
    driver.key(pygame.K_LEFT)
    compose(driver, "ni")
    compose(driver, "nihao")
    driver.key(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_BACKSPACE)
    place = field.place_of(1, 6)
    assert (
        field.text == "anihaob" and driver.picture.get_at(place.midbottom)[:3] == driver.scene.theme[BLUE][:3]
    )
    assert places[-1] == place.move_to(top=field.rect.top, height=field.rect.height)
    driver.write("你好")
    assert lines == ["a你好b"]


def test_a_composition_can_be_dropped_come_in_pieces_and_be_cut_at_the_end(writing):
    driver, lines = writing(longest=11)
    compose(driver, "x")
    compose(driver, "")
    assert driver.scene.field.text == ""
    compose(driver, "あ" * 10, 0, 10)
    compose(driver, "いう", 10, 2)
    driver.choose("Shift", "Done")
    assert lines == ["あ" * 10 + "い"]
