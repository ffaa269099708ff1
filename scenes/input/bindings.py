"""Which key or button gives each command, and what inputs are called on the screen."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.core.i18n import LazyText, lazy, trc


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
        "PgUp": trc("input", "PgUp"),
        "PgDn": trc("input", "PgDn"),
        "Stick": trc("input", "Stick"),
        "R stick": trc("input", "R stick"),
        "Select": trc("input", "Select"),
        "Start": trc("input", "Start"),
        "Button": trc("input", "Button"),
    }
    return re.sub(rf"\b({'|'.join(labels)})\b", lambda found: labels[found[0]], ids)


class Bindings:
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

    def default_for(self, name: str) -> str:
        """The default key or button that a press stands for: none, if its command has been rebound."""
        defaults = {key: command.default for key, command in self.commands.items()}
        bound = (default for key, default in defaults.items() if self[key] == name)
        return next(bound, "" if name in defaults.values() else name)

    def bind(self, command: str, name: str) -> None:
        """A command that had the key gets the one that this had, so that none is left without."""
        swaps = {other: self[command] for other in self.commands if self[other] == name} | {command: name}
        for other, new in swaps.items():
            default, stored_as, _ = self.commands[other]
            self._rebound[stored_as] = new
            if new == default:
                del self._rebound[stored_as]

    def reset(self) -> None:
        self._rebound.clear()

    def current_ids(self, ids: str) -> str:
        """A legend's input ids, with each default replaced by what is bound in its place."""
        if not self._rebound or ids == "R stick":
            return ids
        now = {input_id(command.default): input_id(self[key]) for key, command in self.commands.items()}
        if ids == "Arrows" and any(now[way] != way for way in ("Up", "Left", "Down", "Right")):
            ids = "Up Left Down Right"
        return " ".join(now.get(one, one) for one in ids.split(" "))
