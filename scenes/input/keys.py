"""The keyboard."""

import pygame

from scenes.input import clipboard
from scenes.input.actions import ARROWS, KEYS, Action, ActionKind
from scenes.input.bindings import Bindings
from scenes.input.directions import DirectionButtons, Repeater

_ARROW_KEYS = {pygame.K_UP: 0, pygame.K_RIGHT: 2, pygame.K_DOWN: 4, pygame.K_LEFT: 6}

# By place on the keyboard, so that the ring of letters is a ring on every layout.
_RINGS = (
    ("W", "E", "D", "C", "X", "Z", "A", "Q"),
    ("KP_8", "KP_9", "KP_6", "KP_3", "KP_2", "KP_1", "KP_4", "KP_7"),
)
_GO = {getattr(pygame, f"KSCAN_{key}"): way for ring in _RINGS for way, key in enumerate(ring)}
_GO[pygame.KSCAN_S] = 4

_TOP_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"}

_COMMANDS = {
    pygame.K_RETURN: ActionKind.CONFIRM,
    pygame.K_KP_ENTER: ActionKind.CONFIRM,
    pygame.K_SPACE: ActionKind.CONFIRM,
    pygame.K_BACKSPACE: ActionKind.BACK,
    pygame.K_ESCAPE: ActionKind.ESCAPE,
    pygame.K_TAB: ActionKind.NEXT,
    pygame.K_p: ActionKind.PAUSE,
    pygame.K_u: ActionKind.UNDO,
    pygame.K_r: ActionKind.REDO,
    pygame.K_h: ActionKind.HINT,
    pygame.K_F1: ActionKind.RULES,
    pygame.K_m: ActionKind.MUTE,
    pygame.K_F11: ActionKind.FULL_SCREEN,
}
_WHILE_TYPING = {
    pygame.K_RETURN: ActionKind.SAVE,
    pygame.K_KP_ENTER: ActionKind.SAVE,
    pygame.K_ESCAPE: ActionKind.ESCAPE,
    pygame.K_F11: ActionKind.FULL_SCREEN,
}
_EDITING = (pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END)
_EDITING_WITH_CONTROL = (pygame.K_a, pygame.K_c, pygame.K_x)
_REPEATING = (ActionKind.EDIT, ActionKind.UNDO, ActionKind.REDO, ActionKind.SCROLL, ActionKind.GO)
_WITH_CONTROL = {
    pygame.K_z: ActionKind.UNDO,
    pygame.K_y: ActionKind.REDO,
    pygame.K_c: ActionKind.COPY,
    pygame.K_s: ActionKind.SAVE,
}
_SHIFTED = {ActionKind.NEXT: ActionKind.PREVIOUS, ActionKind.UNDO: ActionKind.REDO}
_SWITCHES = (pygame.K_i, pygame.K_b)
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT
_PAGES = {pygame.K_PAGEUP: -3, pygame.K_PAGEDOWN: 3}


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._arrows = DirectionButtons(KEYS)
        self._command = Repeater()
        self._command_key = 0
        self.typing = False
        """Whether letters are text, and not commands."""

    def translate(self, event: pygame.Event, now: float) -> list[Action]:
        if event.type == pygame.KEYDOWN and self._bindings.capturing:
            return [Action(ActionKind.CAPTURE, KEYS, text=pygame.key.name(event.key))]
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and not self.typing:
            event = self._as_default(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._arrows.release_all()
            self._command.release()
        elif event.type == pygame.KEYUP:
            if event.key == self._command_key:
                self._command.release()
            if event.key in _ARROW_KEYS:
                self._arrows.release_button(_ARROW_KEYS[event.key], now)
        elif event.type == pygame.TEXTINPUT and self.typing:
            return [Action(ActionKind.TYPE, KEYS, text=event.text)]
        elif event.type == pygame.KEYDOWN and (action := self._pressed(event, now)):
            if action.kind in _REPEATING:
                self._command.hold(action, now)
                self._command_key = event.key
            return [action]
        return []

    def _as_default(self, event: pygame.Event) -> pygame.Event:
        """The same event, for the default key of the command that this key is bound to."""
        name, modifiers = pygame.key.name(event.key), getattr(event, "mod", 0)
        if (default := self._bindings.default_for(name)) == name or modifiers & _SHORTCUT:
            return event
        return pygame.Event(event.type, key=pygame.key.key_code(default) if default else 0, mod=modifiers)

    def held(self, now: float) -> list[Action]:
        return self._arrows.due(now) + self._command.due(now)

    def _pressed(self, event: pygame.Event, now: float) -> Action | None:
        key, modifiers = event.key, getattr(event, "mod", 0)
        if modifiers & pygame.KMOD_LALT:
            return Action(ActionKind.FULL_SCREEN, KEYS) if key == pygame.K_RETURN else None
        control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        if control and key == pygame.K_v and not modifiers & pygame.KMOD_RALT:  # with AltGr it is a letter
            return Action(ActionKind.PASTE, KEYS, text=clipboard.paste())
        if self.typing:
            if key in _EDITING or (control and key in _EDITING_WITH_CONTROL):
                return Action(ActionKind.EDIT, KEYS, key=key, modifiers=modifiers)
            return Action(_WHILE_TYPING[key], KEYS) if key in _WHILE_TYPING else None
        if kind := (_WITH_CONTROL if control else _COMMANDS).get(key):
            return Action(_SHIFTED.get(kind, kind) if modifiers & pygame.KMOD_SHIFT else kind, KEYS)
        if key in _ARROW_KEYS:
            return self._arrows.press(_ARROW_KEYS[key], now)
        if key in _PAGES:
            return Action(ActionKind.SCROLL, KEYS, nudge=(0, _PAGES[key]))
        if control:
            return None
        if (way := _GO.get(getattr(event, "scancode", None))) is not None:
            return Action(ActionKind.GO, KEYS, way, ARROWS[way])
        if key in _SWITCHES:
            return Action(ActionKind.SWITCH, KEYS, _SWITCHES.index(key))
        # The top row gives its digits on every layout, also where they need Shift.
        text = _TOP_ROW.get(getattr(event, "scancode", None)) or getattr(event, "unicode", "")
        return Action(ActionKind.TYPE, KEYS, text=text) if text else None
