"""What every scene may use."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.core.errors import quoted
from game.core.i18n import Text, tr
from game.settings.languages import use_language
from game.settings.preferences import Preferences
from game.settings.themes import default_theme, find_theme
from game.storage.background_writer import BackgroundWriter
from scenes import late
from scenes.framework.language import language_for
from scenes.graphics.theme import Theme, free_theme_caches
from scenes.graphics.window import Window
from scenes.input.devices import Devices
from scenes.input.guard import PressGuard
from scenes.sound.speaker import Speaker
from scenes.ui.toast import Toast
from scenes.ui.widget_layer import WidgetLayer

if TYPE_CHECKING:
    from game.cpu import worker as cpu_worker
    from game.cup import progress as cup_progress
else:
    cpu_worker, cup_progress = late.module("game.cpu.worker"), late.module("game.cup.progress")


class Context:
    def __init__(
        self, window: Window, instant: bool, quit_at_end: bool, writer: BackgroundWriter | None = None
    ) -> None:
        self.window = window
        self.instant = instant
        """Whether animations and the CPU's pauses are skipped."""
        self.quit_at_end = quit_at_end
        self.writer = writer or BackgroundWriter()
        self.preferences = Preferences(self.writer)
        self.settings = self.preferences.choices.settings
        self.devices = Devices(self.settings, window.locate)
        self.guard = PressGuard(enabled=not instant)
        self.speaker = Speaker(self.devices.rumble_for)
        self.return_label = ""
        """The name of the scene that a match or a replay returns to, if it is not the title."""
        self._said: set[str] = set()
        self.toast = Toast(self.preferences.notice)
        self.theme = Theme(default_theme())
        window.draw_icon(self.theme)
        self.ui = WidgetLayer(window)
        self.apply_settings()

    @cached_property
    def progress(self) -> "cup_progress.Progress":
        progress = cup_progress.Progress(self.preferences, self.writer)
        if progress.notice:
            self.toast.show(f"{self.preferences.notice} {progress.notice}".strip())
        return progress

    @cached_property
    def worker(self) -> "cpu_worker.Worker":
        return cpu_worker.Worker()

    @property
    def muted(self) -> bool:
        return self.preferences.choices.muted

    @property
    def pace(self) -> float:
        return self.settings.pace / 100

    def apply_settings(self) -> None:
        settings, audible = self.settings, not self.muted
        language = language_for(settings)
        if language != self.theme.language:
            use_language(language)
        folder = find_theme(settings.theme)
        if not folder:
            name = quoted(settings.theme)
            self.say_once(tr("The theme {name} cannot be read, so the pencil desk is in use.", name=name))
        looks = settings.colour_safe, settings.larger_text, settings.calm
        theme = Theme(folder or default_theme(), *looks, language)
        if not theme.same_as(self.theme):  # caches know a theme by identity, so an equal one is kept
            self.theme = theme
            free_theme_caches()
        effects, music = settings.effects * settings.effects_on, settings.music * settings.music_on
        volumes = (audible * (level / 10) ** 1.5 for level in (effects, music))
        self.speaker.configure(theme.source.folder, *volumes)
        if settings.full_screen != self.window.full_screen:
            self.window.toggle_full_screen()

    def save_settings(self) -> None:
        self.apply_settings()
        self.preferences.save()

    def toggle_sound(self) -> None:
        self.preferences.choices.muted = not self.muted
        self.save_settings()
        state = tr("Sound off") if self.muted else tr("Sound on")
        self.toast.show(state if self.speaker.working else tr("There is no audio device."))

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.save_settings()

    def say_once(self, words: Text) -> None:
        if (words := str(words)) and words not in self._said:
            self._said.add(words)
            self.toast.show(words)

    def close(self) -> None:
        self.writer.close()
        self.speaker.close()
        self.worker.close()
        self.devices.close()
        self.window.native.destroy()
        if self.theme.language != "en":
            use_language("en")
