"""Keyboards that are not American."""

import sys

import pygame
import pytest

from game.settings.preferences import Settings
from scenes.input import sdl
from scenes.input.actions import ActionKind
from scenes.input.devices import Devices
from tests.support.layouts import LAYOUTS, US, Typist
from tests.support.matches import match_of

CTRL, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_RALT
LETTERS = {
    "U": "undo",
    "R": "redo",
    "H": "hint",
    "P": "pause",
    "M": "mute",
    "T": "type t",
    "I": "switch 0",
    "B": "switch 1",
    "F": "type f",
    "G": "type g",
}
NAMES = {
    "US": ("U R H P M T I B F G", "QWE AD ZXC", "-"),
    "Russian": ("Г К Р З Ь Е Ш И А П", "ЙЦУ ФВ ЯЧС", "-"),
    "Greek": ("Θ Ρ Η Π Μ Τ Ι Β Φ Γ", ";ςΕ ΑΔ ΖΧΨ", "-"),
    "Colemak": ("U D H P M T I B E G", "QWF AS ZXC", "-"),
    "Bépo": ("V R H J M T D K F G", "BÉP AI ÀYX", "="),
    "Dvorak": ("U R H P M T I B F G", "',. AE ;QJ", "["),
    "AZERTY": ("U R H P M T I B F G", "AZE QD WXC", ")"),
    "QWERTZ": ("U R H P M T I B F G", "QWE AD YXC", "ß"),
}


class Bench:
    """A keyboard with no screen, that says in a word or two what each press asks for."""

    def __init__(self, monkeypatch, layout, keys=()):
        pygame.display.init()
        self.typist, self.settings = Typist(monkeypatch, layout), Settings(keys=dict(keys))
        self.devices = Devices(self.settings, tuple)
        self.label = self.devices.keys.label

    def actions(self, **fields):
        return list(self.devices.translate(pygame.Event(pygame.KEYDOWN, fields)))

    def press(self, char, mod=0):
        for action in self.actions(**self.typist.fields(char, mod)):
            details = {"GO": action.direction, "SWITCH": action.direction, "TYPE": action.text}
            return f"{action.kind.name.lower()} {details.get(action.kind.name, '')}".strip()
        return None

    def bind(self, command, char):
        self.devices.keys.capturing = True
        self.devices.keys.bind(command, self.actions(**self.typist.fields(char))[0].text)
        self.devices.keys.capturing = False

    def check_letters(self):
        assert {letter: self.press(self.label(letter)) for letter in LETTERS} == LETTERS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_key_does_what_the_legend_says(monkeypatch, layout):
    bench = Bench(monkeypatch, layout)
    label, press = bench.label, bench.press
    assert (label(" ".join(LETTERS)), label("QWE AD ZXC"), label("-")) == NAMES[layout]
    bench.check_letters()
    assert [press(char) for char in label("WEDCXZAQS")] == [f"go {way}" for way in (*range(8), 4)]
    assert [press(char) for char in "1234567890" + label("-")] == [f"type {char}" for char in "1234567890-"]
    shortcuts = [press(label(f"Ctrl+{letter}").removeprefix("Ctrl+"), CTRL) for letter in "ZYCSV"]
    assert shortcuts == ["undo", "redo", "copy", "save", "paste"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_command_is_lost_whichever_key_another_is_given(monkeypatch, layout):
    bench = Bench(monkeypatch, layout)
    for char in LAYOUTS[layout].replace(" ", ""):
        bench.bind("redo", char)
        assert bench.label("R").lower() == char
        bench.check_letters()
        assert all(bench.press(one).startswith("go") for one in bench.label("WEDCXZAQS"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_released_bindings_work_on_every_layout(monkeypatch, layout):
    bench = Bench(monkeypatch, layout, {"Undo": "n", "Hint": "[5]", "Redo": "w"})
    n, w = (char if char in LAYOUTS[layout] else LAYOUTS[layout][US.index(char)] for char in "nw")
    assert (bench.press(n), bench.press(w), bench.label("U")) == ("undo", "redo", n.upper())
    assert bench.actions(key=pygame.K_KP_5, scancode=pygame.KSCAN_KP_5)[0].kind is ActionKind.HINT


def test_a_binding_outlasts_a_change_of_layout_or_gives_way_to_the_default(monkeypatch):
    russian, german = Bench(monkeypatch, "Russian"), Bench(monkeypatch, "QWERTZ")
    russian.bind("undo", "т")
    german.bind("undo", "ö")
    assert (russian.settings.keys, german.settings.keys) == ({"Undo": "n"}, {"Undo": "ö"})
    assert Bench(monkeypatch, "US", german.settings.keys).press("u") == "undo"


def test_a_layout_that_sdl_does_not_tell_is_learnt_from_its_keys(monkeypatch):
    bench = Bench(monkeypatch, "US")
    bench.typist = Typist(monkeypatch, "Dvorak")
    assert [bench.press(char) for char in "up,"] == ["undo", "pause", "go 0"]


def test_sdl_tells_the_layout():
    pygame.display.init()
    assert sdl.key_at(pygame.KSCAN_Q) == pygame.K_q


def test_while_typing_shortcuts_go_by_letter_and_alt_gr_makes_none(monkeypatch):
    bench = Bench(monkeypatch, "Russian")
    bench.devices.keyboard.typing = True
    assert bench.actions(**bench.typist.fields("ф", CTRL))[0].key == pygame.K_a
    assert [bench.press(char, CTRL | ALT_GR) for char in "фсчм"] == [None] * 4


@pytest.mark.parametrize("text_input_was_on", [False, True])
def test_a_letter_pressed_in_the_frame_that_typing_begins_is_typed_once(monkeypatch, text_input_was_on):
    bench = Bench(monkeypatch, "Russian")
    bench.devices.keyboard.typing = True
    actions = bench.actions(**bench.typist.fields("д", pygame.KMOD_LSHIFT))
    if text_input_was_on:
        actions += bench.devices.translate(pygame.Event(pygame.TEXTINPUT, text="Д"))
    actions += [*bench.devices.held(0), *bench.actions(**bench.typist.fields("а")), *bench.devices.held(0)]
    assert [action.text for action in actions] == ["Д"]


def test_a_mac_has_cmd(monkeypatch):
    bench = Bench(monkeypatch, "US")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (bench.label("Ctrl+Z"), bench.press("z", pygame.KMOD_LGUI)) == ("Cmd+Z", "undo")


def test_a_mouse_button_is_not_renamed_with_a_key(monkeypatch):
    bench = Bench(monkeypatch, "US", {"Right": "l", "Undo": "space"})
    assert [bench.label(ids) for ids in ("Right click", "Right", "Space")] == ["Right click", "L", "Enter"]


def test_right_alt_and_enter_fill_the_screen_and_play_nothing(arcade):
    driver = arcade(match_of(), size=(960, 540), instant=True)
    driver.key(pygame.K_UP)
    driver.key(pygame.K_RETURN, mod=ALT_GR, scancode=pygame.KSCAN_RETURN)
    assert driver.context.settings.full_screen and not driver.scene.match.moves


def test_the_legend_the_toolbar_the_rules_and_settings_follow_a_change_of_layout(arcade, monkeypatch, drawn):
    driver = arcade(match_of(None, game="paper-grid"), size=(960, 540), instant=True)
    typist, board = Typist(monkeypatch, "Bépo"), driver.scene.board
    drawn.clear()
    driver.post(pygame.KEYMAPCHANGED)
    typist.press(driver, "d")
    for scancode in (pygame.KSCAN_0, pygame.KSCAN_1):  # a bomb and a single, which have legends of their own
        driver.key(0, scancode=scancode)
    assert {"ÉAUI", "0–9 =", "V", "=", "D", "K"} <= set(drawn) and not board.switches["influence"]
    driver.choose("Rules", "next", "next", "next", "next")
    assert "or ÉAUI move the cursor" in " ".join(drawn) and "V takes back a move" in " ".join(drawn)
    driver.choose("Close", "Pause", "Settings", "Keys", "Undo")
    typist.press(driver, "à")
    assert "À" in drawn and driver.context.settings.keys == {"Undo": "à"}
