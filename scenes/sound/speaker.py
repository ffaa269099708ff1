"""Plays the effects. With no audio device it stays silent."""

import os
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from time import perf_counter

import pygame

from scenes.sound.effects import EFFECTS
from scenes.sound.synth import RATE

_SAMPLES_AT_ONCE = 100
_SECONDS_A_FRAME = 0.0012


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


class Speaker:
    """Silent until `open`. Effects are then synthesised a little each frame, in the order of EFFECTS."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self.working = False
        self._ready: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._synthesis: Iterator[None] = iter(())

    def open(self) -> None:
        try:
            with _standard_error_hidden():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.working = True
        self._synthesis = self._synthesise()

    def prepare(self, seconds: float = _SECONDS_A_FRAME) -> None:
        """Go on with the synthesis for a moment."""
        end = perf_counter() + seconds
        for _ in self._synthesis:
            if perf_counter() > end:
                break

    def play(self, name: str, take: int = 0) -> None:
        """Play an effect, if it is ready: a missed sound is better than a missed frame."""
        sound = self._ready.get((name, min(take, len(EFFECTS[name]) - 1)))
        if sound and not self.muted:
            sound.play()

    def toggle(self) -> None:
        self.muted = not self.muted
        if self.working:
            pygame.mixer.stop()

    def _synthesise(self) -> Iterator[None]:
        for name, recipes in EFFECTS.items():
            for take, recipe in enumerate(recipes):
                voice, samples = recipe(), array("h")
                while chunk := [int(32767 * sample) for sample in islice(voice, _SAMPLES_AT_ONCE)]:
                    samples.extend(chunk)
                    yield
                self._ready[name, take] = pygame.mixer.Sound(buffer=samples)
