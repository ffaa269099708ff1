"""Plays the effects. With no audio device it stays silent."""

from array import array
from collections.abc import Iterator
from itertools import islice

import pygame

from scenes.sound.effects import EFFECTS
from scenes.sound.synth import RATE

_SAMPLES_A_FRAME = 400


class Speaker:
    """Silent until `open`. Effects are synthesised a little each frame, or when first needed."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self.working = False
        self._ready: dict[tuple[str, int], pygame.mixer.Sound] = {}
        self._unfinished: dict[tuple[str, int], Iterator[None]] = {}

    def open(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.working = True
        takes = [(name, take) for name, recipes in EFFECTS.items() for take in range(len(recipes))]
        self._unfinished = {key: self._synthesise(*key) for key in takes}

    def prepare(self) -> None:
        """Do one frame's share of the synthesis."""
        for key, work in self._unfinished.items():
            next(work, None)
            if key in self._ready:
                del self._unfinished[key]
            return

    def play(self, name: str, take: int = 0) -> None:
        """Play an effect. A take past the last one is the last."""
        key = name, min(take, len(EFFECTS[name]) - 1)
        if self.working and not self.muted:
            for _ in self._unfinished.pop(key, ()):
                pass
            self._ready[key].play()

    def toggle(self) -> None:
        self.muted = not self.muted
        if self.working:
            pygame.mixer.stop()

    def _synthesise(self, name: str, take: int) -> Iterator[None]:
        voice, samples = EFFECTS[name][take](), array("h")
        while chunk := [int(32767 * sample) for sample in islice(voice, _SAMPLES_A_FRAME)]:
            samples.extend(chunk)
            yield
        self._ready[name, take] = pygame.mixer.Sound(buffer=samples)
