"""Which key or button gives each command, and what inputs are called on the screen."""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.i18n import LazyText, lazy, trc
from scenes.input.families import XBOX
from scenes.input.layout import BY_PLACE, Layout


class Command(NamedTuple):
    default: str
    """The name of its key or button, until the player gives it another."""
    stored_as: str
    """Its key in preferences.json, which must never change."""
    label: LazyText


KEY_COMMANDS = {
    "up": Command("up", "Up", lazy("Up")),
    "down": Command("down", "Down", lazy("Down")),
    "left": Command("left", "Left", lazy("Left")),
    "right": Command("right", "Right", lazy("Right")),
    "confirm": Command("return", "Choose, play", lazy("Choose, play")),
    "back": Command("backspace", "Back", lazy("Back")),
    "next": Command("tab", "Next choice", lazy("Next choice")),
    "undo": Command("u", "Undo", lazy("Undo")),
    "redo": Command("r", "Redo", lazy("Redo")),
    "hint": Command("h", "Hint", lazy("Hint")),
    "rules": Command("f1", "Rules", lazy("Rules")),
    "pause": Command("p", "Pause", lazy("Pause")),
    "mute": Command("m", "Sound on, off", lazy("Sound on, off")),
    "full_screen": Command("f11", "Full screen", lazy("Full screen")),
}
PAD_COMMANDS = {
    "confirm": Command("A", "Choose, play", lazy("Choose, play")),
    "back": Command("B", "Back, undo", lazy("Back, undo")),
    "hint": Command("X", "Hint, chat", lazy("Hint, chat")),
    "redo": Command("Y", "Redo", lazy("Redo")),
    "previous": Command("LB", "Choice before", lazy("Choice before")),
    "next": Command("RB", "Next choice", lazy("Next choice")),
    "rules": Command("Select", "Rules", lazy("Rules")),
    "pause": Command("Start", "Pause", lazy("Pause")),
    "first_overlay": Command("L3", "First overlay", lazy("First overlay")),
    "second_overlay": Command("R3", "Second overlay", lazy("Second overlay")),
}
_OTHER_LETTERS = "tibfg[]"
"""The keys that cannot be rebound: the chat, zoom, two overlays, and two kinds of move."""
_PHRASES = ("R stick", "Right click", "Click or drag")


def input_id(name: str) -> str:
    """How a legend refers to the key or button that SDL calls `name`."""
    return "Enter" if name == "return" else name[:1].upper() + name[1:]


def input_label(ids: str) -> str:
    """Input ids, such as "PgUp PgDn" or "Ctrl+V", with those that are words translated."""
    labels = {  # an id comes before any other that it begins with
        "Click or drag": trc("input", "Click or drag"),
        "Click": trc("input", "Click"),
        "Right click": trc("input", "Right click"),
        "Wheel": trc("input", "Wheel"),
        "Arrows": trc("input", "Arrows"),
        "Up": trc("input", "Up"),
        "Down": trc("input", "Down"),
        "Left": trc("input", "Left"),
        "Right": trc("input", "Right"),
        "Enter": trc("input", "Enter"),
        "Esc": trc("input", "Esc"),
        "Tab": trc("input", "Tab"),
        "Space": trc("input", "Space"),
        "Backspace": trc("input", "Backspace"),
        "Ctrl": trc("input", "Ctrl"),
        "Cmd": trc("input", "Cmd"),
        "Home": trc("input", "Home"),
        "PgUp": trc("input", "PgUp"),
        "PgDn": trc("input", "PgDn"),
        "Stick": trc("input", "Stick"),
        "R stick": trc("input", "R stick"),
        "Select": trc("input", "Select"),
        "Start": trc("input", "Start"),
        "Share": trc("input", "Share"),
        "Create": trc("input", "Create"),
        "Options": trc("input", "Options"),
        "Cross": trc("input", "Cross"),
        "Circle": trc("input", "Circle"),
        "Square": trc("input", "Square"),
        "Triangle": trc("input", "Triangle"),
        "Button": trc("input", "Button"),
    }
    return re.sub(rf"\b({'|'.join(labels)})\b", lambda found: labels[found[0]], ids)


class Bindings(ABC):
    """A press is turned into its command's default key or button, so no other code knows of rebinding."""

    def __init__(self, commands: Mapping[str, Command], rebound: dict[str, str]) -> None:
        """`rebound` is the settings' own table, and is changed in place."""
        self.commands = commands
        self._rebound = rebound
        self.capturing = False
        """Whether presses are reported by name, so that one can be bound."""

    def __getitem__(self, command: str) -> str:
        default, stored_as, _ = self.commands[command]
        return self._rebound.get(stored_as, default)

    def bind(self, command: str, name: str) -> None:
        """A command that had the key gets the one that this had, so that none is left without."""
        swaps = {other: self[command] for other in self.commands if self[other] == name} | {command: name}
        self._rebound |= {self.commands[other].stored_as: new for other, new in swaps.items()}
        for other, new in swaps.items():
            default, stored_as, _ = self.commands[other]
            if new == default:
                del self._rebound[stored_as]
                if self[other] != new:  # on this layout, only a choice gets that key
                    self._rebound[stored_as] = new

    def reset(self) -> None:
        self._rebound.clear()

    def current_ids(self, ids: str) -> str:
        """A legend's input ids, with each default replaced by what the player's device has in its place."""
        return ids if ids in _PHRASES else " ".join(filter(None, map(self._current_id, ids.split(" "))))

    def bound_id(self, command: str) -> str:
        return self._current_id(input_id(self.commands[command].default))

    def label(self, ids: str) -> str:
        return input_label(self.current_ids(ids))

    @abstractmethod
    def _current_id(self, one: str) -> str: ...


class ButtonBindings(Bindings):
    def __init__(self, rebound: dict[str, str]) -> None:
        super().__init__(PAD_COMMANDS, rebound)
        self.family = XBOX
        """That of the pad last used."""

    def default_for(self, name: str) -> str:
        """The default button that a press stands for: none, if its command has been rebound."""
        defaults = {key: command.default for key, command in self.commands.items()}
        bound = (default for key, default in defaults.items() if self[key] == name)
        return next(bound, "" if name in defaults.values() else name)

    def _current_id(self, one: str) -> str:
        name = next((self[key] for key, command in self.commands.items() if command.default == one), one)
        return self.family.get(name, name)


class KeyBindings(Bindings):
    def __init__(self, rebound: dict[str, str], layout: Layout) -> None:
        super().__init__(KEY_COMMANDS, rebound)
        self.layout = layout

    @property
    def _places(self) -> Mapping[str, str]:
        return _arrange(self.layout, tuple(self._rebound.items()))

    def __getitem__(self, command: str) -> str:
        return self.layout.name_at(self._places[self.commands[command].default])

    def default_for(self, place: str) -> str:
        """The default key that a press stands for: none, if that key's command is somewhere else."""
        bound = (default for default, at in self._places.items() if at == place)
        return next(bound, "" if place in self._places else place)

    def _current_id(self, one: str) -> str:
        places, layout = self._places, self.layout
        default = "return" if one == "Enter" else one.lower()
        if default in places:
            return self._id_at(places[default])
        if one == "Arrows":
            ways = ("up", "left", "down", "right")
            moved = any(places[way] != way for way in ways)
            return " ".join(self._id_at(places[way]) for way in ways) if moved else one
        if one == "Space" and "space" in places.values():
            return self._id_at(places["return"])
        if one.startswith("Ctrl+"):
            letter = default.removeprefix("ctrl+")
            modifier = "Cmd" if sys.platform == "darwin" else "Ctrl"
            return f"{modifier}+{layout.label(layout.written(letter) or letter)}"
        if one == one.upper() and BY_PLACE.issuperset(default):
            return "".join(layout.label(place) for place in default if place not in places.values())
        return one

    def _id_at(self, place: str) -> str:
        return self.layout.label(place) if len(place) == 1 else input_id(place)


@lru_cache(2)
def _arrange(layout: Layout, rebound: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    """The place of each command, by its default key."""
    defaults = {command.stored_as: command.default for command in KEY_COMMANDS.values()}
    chosen = {defaults[stored_as]: name for stored_as, name in rebound if stored_as in defaults}
    return layout.arrange([*defaults.values(), *_OTHER_LETTERS], chosen)
