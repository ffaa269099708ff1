"""Plays a theme's effects and music. With no audio device it stays silent."""

import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from random import Random
from threading import Event

import pygame

from game.settings.themes import default_theme

RATE = 32_000

CHANNELS, EFFECT_PEAK, MUSIC_PEAK = 3, 0.26, 0.2
"""The shipped sounds stay under these peaks, so that all that can play at once cannot clip."""

_PRELOAD_DELAY = 0.6
"""Seconds. Until then the window shares the processor with the imports, or with the start of the CPU."""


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
    """The takes (alternative recordings) of each effect: NAME-00.ogg and so on."""
    takes = defaultdict(list)
    for path in sorted((theme / "sounds").glob("*-*.ogg")):
        takes[path.stem.rpartition("-")[0].replace("-", " ")].append(path)
    return takes


class Speaker:
    """Silent until `open`. `on_effect` is called with every effect's name, even when silent."""

    def __init__(self, on_effect: Callable[[str], None] = lambda name: None) -> None:
        self.working = False
        self._on_effect = on_effect
        self._folder: Path | None = None
        self._music_file: Path | None = None
        self._effects = self._music = 0.0
        self._takes: dict[str, list[Path]] = {}
        self._loaded: dict[Path, pygame.mixer.Sound | None] = {}
        self._loader: ThreadPoolExecutor | None = None
        self._closed = Event()
        self._last: dict[str, Path] = {}
        self._random = Random()
        self._hushed = False

    def open(self, preload: bool = False) -> None:
        """With `preload`, a thread reads the files ahead of their use, which would cost a frame 3 ms each."""
        try:
            with _standard_error_hidden():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self.working = True
        if preload:
            self._loader = ThreadPoolExecutor(1, "sounds")
            self._loader.submit(self._closed.wait, _PRELOAD_DELAY)
        self.configure(self._folder or default_theme().folder, self._effects, self._music)

    def close(self) -> None:
        self._closed.set()
        if self._loader:
            self._loader.shutdown(cancel_futures=True)
        if self.working:
            pygame.mixer.music.stop()

    def configure(self, theme: Path, effects: float, music: float) -> None:
        """Take a theme's folder, and two volumes from 0 to 1."""
        changed = theme != self._folder or not self._takes
        self._folder, self._effects, self._music = theme, effects, music
        if not self.working:
            return
        if changed:
            self._takes = takes_in(default_theme().folder) | takes_in(theme)
            self._loaded = {}
            if self._loader:
                self._loader.map(self._load, chain.from_iterable(self._takes.values()))
        if not effects:
            pygame.mixer.stop()
        pygame.mixer.music.set_volume(music)
        if self._music_file != (wanted := theme / "music.ogg" if music else None):
            self._music_file = wanted
            pygame.mixer.music.stop()
            with suppress(pygame.error, OSError):  # a theme may have no music
                if wanted:
                    pygame.mixer.music.load(os.fsencode(wanted))
                    pygame.mixer.music.play(loops=-1, fade_ms=400)

    @contextmanager
    def hushed(self) -> Iterator[None]:
        """Meanwhile no effect is played, nor its rumble."""
        self._hushed = True
        try:
            yield
        finally:
            self._hushed = False

    def play(self, name: str, take: int | None = None) -> None:
        """Play that take of an effect, or else any but the last one."""
        if self._hushed:
            return
        self._on_effect(name)
        if not (self._effects and (takes := self._takes.get(name))):
            return
        others = [path for path in takes if path != self._last.get(name)] or takes
        self._last[name] = self._random.choice(others) if take is None else takes[min(take, len(takes) - 1)]
        if sound := self._load(self._last[name]):
            sound.set_volume(self._effects)
            pygame.mixer.find_channel(True).play(sound)

    def _load(self, path: Path) -> pygame.mixer.Sound | None:
        loaded = self._loaded  # which a change of theme replaces
        if path not in loaded:
            try:
                loaded[path] = pygame.mixer.Sound(file=os.fsencode(path))  # the name may not be UTF-8
            except (pygame.error, OSError):
                loaded[path] = None
        return loaded[path]
