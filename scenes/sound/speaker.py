"""Plays a theme's effects and music. With no audio device it stays silent."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import pygame

from game.themes import default_theme

RATE = 32_000

CHANNELS, EFFECT_PEAK, MUSIC_PEAK = 3, 0.26, 0.2
"""The shipped sounds stay under these peaks, so that all that can play at once cannot clip."""


@contextmanager
def _standard_error_hidden() -> Iterator[None]:
    """ALSA prints a page of complaints from C when there is no sound card."""
    if sys.platform != "linux":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def takes_in(theme: Path) -> dict[str, list[Path]]:
    """The files of each effect: NAME-00.ogg and so on."""
    takes = defaultdict(list)
    for path in sorted((theme / "sounds").glob("*-*.ogg")):
        takes[path.stem.rpartition("-")[0].replace("-", " ")].append(path)
    return takes


class Speaker:
    """Silent until `open`. `felt` is told of every effect, heard or not."""

    def __init__(self, felt: Callable[[str], None] = lambda name: None) -> None:
        self.working = False
        self._felt = felt
        self._theme: Path | None = None
        self._playing: Path | None = None
        self._effects = self._music = 0.0
        self._takes: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound | None] = {}
        self._unloaded: list[Path] = []
        self._last: dict[str, Path] = {}
        self._random = Random()

    def open(self) -> None:
        try:
            with _standard_error_hidden():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self.working = True
        self.tune(self._theme or default_theme().folder, self._effects, self._music)

    def close(self) -> None:
        if self.working:
            pygame.mixer.music.stop()

    def tune(self, theme: Path, effects: float, music: float) -> None:
        """Take a theme's folder, and two volumes from 0 to 1."""
        changed = theme != self._theme or not self._takes
        self._theme, self._effects, self._music = theme, effects, music
        if not self.working:
            return
        if changed:
            self._takes = takes_in(default_theme().folder) | takes_in(theme)
            self._loaded, self._unloaded = {}, [path for takes in self._takes.values() for path in takes]
        if not effects:
            pygame.mixer.stop()
        pygame.mixer.music.set_volume(music)
        if self._playing != (wanted := theme / "music.ogg" if music else None):
            self._playing = wanted
            pygame.mixer.music.stop()
            with suppress(pygame.error, OSError):  # a theme may have no music
                if wanted:
                    pygame.mixer.music.load(wanted)
                    pygame.mixer.music.play(loops=-1, fade_ms=400)

    def prepare(self) -> None:
        """Load one more file ahead of its use."""
        if self._unloaded and self._effects:
            self._load(self._unloaded.pop())

    def play(self, name: str, take: int | None = None) -> None:
        """Play that take of an effect, or else any but the last one."""
        self._felt(name)
        if not (self._effects and (takes := self._takes.get(name))):
            return
        others = [path for path in takes if path != self._last.get(name)] or takes
        self._last[name] = self._random.choice(others) if take is None else takes[min(take, len(takes) - 1)]
        if sound := self._load(self._last[name]):
            sound.set_volume(self._effects)
            pygame.mixer.find_channel(True).play(sound)

    def _load(self, path: Path) -> pygame.mixer.Sound | None:
        if path not in self._loaded:
            self._loaded[path] = None
            with suppress(pygame.error, OSError):
                self._loaded[path] = pygame.mixer.Sound(path)
        return self._loaded[path]
