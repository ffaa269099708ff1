"""What every scene may use."""

from pygame_gui import UIManager

from game.core.errors import quoted
from game.cpu.worker import Worker
from game.settings.preferences import Preferences
from game.settings.themes import DEFAULT, all_themes, default_theme
from game.storage.background_writer import BackgroundWriter
from game.storage.files import INSTALL_DIR
from scenes.graphics.theme import Theme
from scenes.graphics.window import Window
from scenes.input.devices import Devices
from scenes.sound.speaker import Speaker
from scenes.ui.toast import Toast


class Context:
    def __init__(
        self, window: Window, instant: bool, quit_at_end: bool, writer: BackgroundWriter | None = None
    ) -> None:
        self.window = window
        self.instant = instant
        """Whether animations and the CPU's pauses are skipped."""
        self.quit_at_end = quit_at_end
        self.preferences = Preferences()
        self.settings = self.preferences.choices.settings
        self.devices = Devices(self.settings)
        self.speaker = Speaker(self.devices.feel)
        self.worker = Worker()
        self.writer = writer or BackgroundWriter()
        self.way_out = ""
        """The name of the scene that a match or a replay returns to, if it is not the title."""
        self._said: set[str] = set()
        self.toast = Toast(self.preferences.notice)
        self.theme = Theme(default_theme())
        window.draw_icon(self.theme)
        widgets = INSTALL_DIR / "assets" / "themes" / "widgets.json"
        self.ui = UIManager(window.surface.size, widgets, enable_live_theme_updates=False)
        self.apply_settings()

    @property
    def muted(self) -> bool:
        return self.preferences.choices.muted

    @property
    def pace(self) -> float:
        return self.settings.pace / 100

    def apply_settings(self) -> None:
        settings, heard = self.settings, not self.muted
        folder = default_theme() if settings.theme == DEFAULT else all_themes()[0].get(settings.theme)
        if not folder:
            self.say_once(f"The theme {quoted(settings.theme)} cannot be read, so the pencil desk is in use.")
        theme = Theme(folder or default_theme(), settings.colour_safe, settings.larger_text, settings.calm)
        if not theme.same_as(self.theme):  # an equal one would find no picture in the caches
            self.theme = theme
        effects, music = settings.effects * settings.effects_on, settings.music * settings.music_on
        self.speaker.tune(theme.source.folder, heard * (effects / 10) ** 1.5, heard * (music / 10) ** 1.5)
        if settings.full_screen != self.window.full_screen:
            self.window.toggle_full_screen()

    def save_settings(self) -> None:
        self.apply_settings()
        self.preferences.save()

    def toggle_sound(self) -> None:
        self.preferences.choices.muted = not self.muted
        self.save_settings()
        state = "Sound off" if self.muted else "Sound on"
        self.toast.show(state if self.speaker.working else "There is no audio device.")

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.save_settings()

    def say_once(self, words: str) -> None:
        if words and words not in self._said:
            self._said.add(words)
            self.toast.show(words)

    def close(self) -> None:
        self.speaker.close()
        self.writer.close()
        self.worker.close()
        self.devices.close()
        self.window.native.destroy()
