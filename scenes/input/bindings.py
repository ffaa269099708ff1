"""Which key or button gives each command. A moved one is turned into its usual one, which the rest knows."""

from collections.abc import Mapping

KEY_COMMANDS = {
    "Up": "up",
    "Down": "down",
    "Left": "left",
    "Right": "right",
    "Choose, play": "return",
    "Back": "backspace",
    "Next choice": "tab",
    "Undo": "u",
    "Redo": "r",
    "Hint": "h",
    "Rules": "f1",
    "Pause": "p",
    "Sound on, off": "m",
    "Full screen": "f11",
}
PAD_COMMANDS = {
    "Choose, play": "A",
    "Back, undo": "B",
    "Hint, chat": "X",
    "Redo": "Y",
    "Choice before": "LB",
    "Next choice": "RB",
    "Rules": "Select",
    "Pause": "Start",
    "First overlay": "L3",
    "Second overlay": "R3",
}


def cap(name: str) -> str:
    """A key's or a button's name as the screen shows it."""
    return "Enter" if name == "return" else name[:1].upper() + name[1:]


class Bindings:
    """`moved` is the settings' own table, and is changed in place."""

    def __init__(self, commands: Mapping[str, str], moved: dict[str, str]) -> None:
        self.commands = commands
        self._moved = moved
        self.asking = False
        """Whether the next press is wanted by its name."""

    def __getitem__(self, command: str) -> str:
        return self._moved.get(command, self.commands[command])

    def usual(self, name: str) -> str:
        """What a press stands for: nothing, if its command has moved away."""
        given = (usual for command, usual in self.commands.items() if self[command] == name)
        return next(given, "" if name in self.commands.values() else name)

    def bind(self, command: str, name: str) -> None:
        """A command that had the key gets the one that this had, so that none is left without."""
        swaps = {other: self[command] for other in self.commands if self[other] == name} | {command: name}
        for other, new in swaps.items():
            self._moved[other] = new
            if new == self.commands[other]:
                del self._moved[other]

    def reset(self) -> None:
        self._moved.clear()

    def label(self, usual: str) -> str:
        if not self._moved:
            return usual
        if usual == "Arrows" and self._moved.keys() & (ways := ("Up", "Left", "Down", "Right")):
            return " ".join(cap(self[way]) for way in ways)
        names = {cap(name): cap(self[command]) for command, name in self.commands.items()}
        return usual if usual == "R stick" else " ".join(names.get(word, word) for word in usual.split(" "))
