"""What every scene may use."""

from pygame_gui import UIManager

from game.cpu.worker import Worker
from game.files import PROGRAM
from game.preferences import Preferences
from game.scribe import Scribe
from scenes.input.devices import Devices
from scenes.sound.speaker import Speaker
from scenes.ui.toast import Toast
from scenes.window import Window


class Stage:
    def __init__(
        self, window: Window, instant: bool, quit_at_end: bool, scribe: Scribe | None = None
    ) -> None:
        self.window = window
        self.instant = instant
        """Whether animations and the CPU's pauses are skipped."""
        self.quit_at_end = quit_at_end
        self.preferences = Preferences()
        self.speaker = Speaker(self.preferences.choices.muted)
        self.devices = Devices()
        self.worker = Worker()
        self.scribe = scribe or Scribe()
        self.way_out = ""
        """The name of the scene that a match or a replay returns to, if it is not the title."""
        self._said: set[str] = set()
        self.toast = Toast(self.preferences.notice)
        theme = PROGRAM / "assets" / "themes" / "widgets.json"
        self.ui = UIManager(window.surface.size, theme, enable_live_theme_updates=False)

    def toggle_sound(self) -> None:
        self.speaker.toggle()
        self.preferences.choices.muted = self.speaker.muted
        self.preferences.save()
        state = "Sound off" if self.speaker.muted else "Sound on"
        self.toast.show(state if self.speaker.working else "There is no audio device.")

    def say_once(self, words: str) -> None:
        if words not in self._said:
            self._said.add(words)
            self.toast.show(words)

    def close(self) -> None:
        self.scribe.close()
        self.worker.close()
        self.devices.close()
        self.window.native.destroy()
