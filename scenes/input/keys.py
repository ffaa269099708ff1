"""The keyboard."""

import sys

import pygame

from scenes.input import clipboard
from scenes.input.actions import ARROWS, KEYS, Action, ActionKind
from scenes.input.bindings import KeyBindings
from scenes.input.directions import DirectionButtons, Repeater
from scenes.input.layout import PIECE_ROW, RING, Layout

_ARROW_KEYS = {"up": 0, "right": 2, "down": 4, "left": 6}
_NUMBER_PAD = tuple(f"[{digit}]" for digit in "89632147")
_GO = {place: way for ring in (RING, _NUMBER_PAD) for way, place in enumerate(ring)} | {"s": 4}

_COMMANDS = {
    "return": ActionKind.CONFIRM,
    "enter": ActionKind.CONFIRM,
    "space": ActionKind.CONFIRM,
    "backspace": ActionKind.BACK,
    "escape": ActionKind.ESCAPE,
    "tab": ActionKind.NEXT,
    "p": ActionKind.PAUSE,
    "u": ActionKind.UNDO,
    "r": ActionKind.REDO,
    "h": ActionKind.HINT,
    "f1": ActionKind.RULES,
    "m": ActionKind.MUTE,
    "f11": ActionKind.FULL_SCREEN,
}
_WHILE_TYPING = {
    "return": ActionKind.SAVE,
    "enter": ActionKind.SAVE,
    "escape": ActionKind.ESCAPE,
    "f11": ActionKind.FULL_SCREEN,
}
_EDITING = ("backspace", "delete", "left", "right", "home", "end")
_EDITING_WITH_CONTROL = ("a", "c", "x")
_REPEATING = (ActionKind.EDIT, ActionKind.UNDO, ActionKind.REDO, ActionKind.SCROLL, ActionKind.GO)
_WITH_CONTROL = {"z": ActionKind.UNDO, "y": ActionKind.REDO, "c": ActionKind.COPY, "s": ActionKind.SAVE}
_SHIFTED = {ActionKind.NEXT: ActionKind.PREVIOUS, ActionKind.UNDO: ActionKind.REDO}
_SWITCHES = ("i", "b")
_TYPED = (*PIECE_ROW, "t", "f", "g")
_PAGES = {"page up": -3, "page down": 3}
_ZOOMS = {"]": 1, "[+]": 1, "[": -1, "[-]": -1, "home": 0}

_ALT, _CONTROL = pygame.KMOD_ALT | pygame.KMOD_MODE, pygame.KMOD_CTRL | pygame.KMOD_GUI

_FULL_PIECE = 28
"""SDL sends a long composition in pieces of this many bytes, or up to three more."""


class Keyboard:
    def __init__(self, bindings: KeyBindings) -> None:
        self._bindings = bindings
        self._arrows = DirectionButtons(KEYS)
        self._command = Repeater()
        self._command_place = ""
        self._typing = False
        self._composition = ""
        self._command_down = False
        """A key sends its text after its press. If the press opened a line, the text is not for that."""
        self._early: str | None = None
        """In the frame that typing began, the letters pressed since: SDL read them with text input off."""
        pygame.key.stop_text_input()

    @property
    def typing(self) -> bool:
        """Whether letters are text, and not commands. Only then does an input method get them."""
        return self._typing

    @typing.setter
    def typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing, self._composition = typing, ""
            self._early = "" if typing else None
            self._release_all()
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def translate(self, event: pygame.Event, now: float) -> list[Action]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._command_down = event.type == pygame.KEYDOWN and not self._typing
        match event.type:
            case pygame.KEYDOWN if not self._composition:  # or the key is the input method's
                return self._key_down(event, now)
            case pygame.KEYUP:
                place = self._bindings.layout.place_of(event)
                if place == self._command_place:
                    self._command.release()
                if (name := self._bindings.default_for(place)) in _ARROW_KEYS:
                    self._arrows.release_button(_ARROW_KEYS[name], now)
                elif _COMMANDS.get(name) is ActionKind.CONFIRM and not self._typing:
                    return [Action(ActionKind.RELEASE, KEYS)]
            case pygame.KEYMAPCHANGED:
                self._bindings.layout = Layout.in_use()
            case pygame.WINDOWFOCUSLOST:
                self._release_all()
                return self._compose("")
            case pygame.TEXTINPUT if self._typing and not self._command_down:
                self._composition, self._early = "", None
                return [Action(ActionKind.TYPE, KEYS, text=event.text)]
            case pygame.TEXTEDITING if self._typing:
                before, self._early = self._composition, None
                goes_on = (event.start, event.length) == (len(before), len(event.text))
                goes_on &= len(before.encode(errors="replace")) >= _FULL_PIECE
                return self._compose(before + event.text if goes_on else event.text)
        return []

    def held(self, now: float) -> list[Action]:
        early, self._early = self._early, None
        typed = [Action(ActionKind.TYPE, KEYS, text=early)] if early else []
        return typed + self._arrows.due(now) + self._command.due(now)

    def _release_all(self) -> None:
        self._arrows.release_all()
        self._command.release()

    def _compose(self, text: str) -> list[Action]:
        before, self._composition = self._composition, text
        return [] if text == before else [Action(ActionKind.COMPOSE, KEYS, text=text)]

    def _key_down(self, event: pygame.Event, now: float) -> list[Action]:
        self._bindings.layout = layout = self._bindings.layout.corrected_by(event)
        place, modifiers = layout.place_of(event), getattr(event, "mod", 0)
        name = layout.name_at(place)
        if self._bindings.capturing:
            return [Action(ActionKind.CAPTURE, KEYS, text=name)]
        if modifiers & _ALT:  # AltGr may come with Ctrl, and then makes a letter and no shortcut
            action = Action(ActionKind.FULL_SCREEN, KEYS) if name in ("return", "enter") else None
        elif modifiers & _CONTROL and name == "v":
            action = Action(ActionKind.PASTE, KEYS, text=clipboard.paste())
        elif self._typing:
            action = _while_typing(name, modifiers)
            if self._early is not None and not modifiers & _CONTROL:
                self._early += _letter(event.key, modifiers)
        else:
            name = name if modifiers & _CONTROL else self._bindings.default_for(place)
            action = self._command_for(name, modifiers, now)
            if not action and not modifiers & _CONTROL:
                action = _plain_key(name, getattr(event, "unicode", "") or layout.label(place))
        if action and action.kind in _REPEATING:
            self._command.hold(action, now)
            self._command_place = place
        return [action] if action else []

    def _command_for(self, name: str, modifiers: int, now: float) -> Action | None:
        if kind := (_WITH_CONTROL if modifiers & _CONTROL else _COMMANDS).get(name):
            return Action(_SHIFTED.get(kind, kind) if modifiers & pygame.KMOD_SHIFT else kind, KEYS)
        if name in _ARROW_KEYS:
            return self._arrows.press(_ARROW_KEYS[name], now)
        return Action(ActionKind.SCROLL, KEYS, nudge=(0, _PAGES[name])) if name in _PAGES else None


def _letter(key: int, modifiers: int) -> str:
    """Or a space. What any other key writes cannot be told from its code."""
    char = chr(key) if key <= sys.maxunicode else ""
    capital = bool(modifiers & pygame.KMOD_SHIFT) != bool(modifiers & pygame.KMOD_CAPS)
    return (char.upper() if capital else char) if char.isalpha() or char == " " else ""


def _while_typing(name: str, modifiers: int) -> Action | None:
    if name in _EDITING or (modifiers & _CONTROL and name in _EDITING_WITH_CONTROL):
        return Action(ActionKind.EDIT, KEYS, key=pygame.key.key_code(name), modifiers=modifiers)
    return Action(_WHILE_TYPING[name], KEYS) if name in _WHILE_TYPING else None


def _plain_key(name: str, written: str) -> Action | None:
    if name in _GO:
        return Action(ActionKind.GO, KEYS, _GO[name], ARROWS[_GO[name]])
    if name in _ZOOMS:
        return Action(ActionKind.ZOOM, KEYS, _ZOOMS[name])
    if name in _SWITCHES:
        return Action(ActionKind.SWITCH, KEYS, _SWITCHES.index(name))
    text = name if name in _TYPED else written
    return Action(ActionKind.TYPE, KEYS, text=text) if len(text) == 1 and text.isprintable() else None
