"""A small synthesiser. A voice is a stream of samples from -1 to 1."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat, zip_longest
from math import exp, pi, sin, sqrt, tanh, tau
from random import Random

RATE = 22_050

Voice = Iterator[float]


def tone(
    pitch: float, seconds: float, volume: float, *, glide: float = 1, bright: float = 0.25, trill: float = 0
) -> Voice:
    """A struck note that ends at `glide` times its pitch. `bright` is the share of overtones."""
    length, phase = int(seconds * RATE), 0.0
    for index in range(length):
        part = index / length
        phase += tau * pitch * (1 + (glide - 1) * part + trill * sin(index * tau * 32 / RATE)) / RATE
        wave = (sin(phase) + bright * sin(2 * phase) + bright / 2 * sin(3 * phase)) / (1 + 1.5 * bright)
        yield wave * volume * min(1, index / 60) * exp(-3 * part) * (1 - part)


def hiss(seconds: float, volume: float, sharpness: float, *, strokes: float = 1, seed: int = 0) -> Voice:
    """Filtered noise that swells and fades `strokes` times. `sharpness` is from 0 to 1."""
    length, random = int(seconds * RATE), Random(seed)
    low = lower = 0.0
    for index in range(length):
        low += sharpness * (random.uniform(-1, 1) - low)
        lower += sharpness * 0.3 * (low - lower)
        yield (low - lower) * volume * abs(sin(pi * strokes * index / length))


def rumble(seconds: float, volume: float, seed: int = 0) -> Voice:
    """A bang that grows duller as it dies away."""
    length, random, low = int(seconds * RATE), Random(seed), 0.0
    for index in range(length):
        part = index / length
        sharpness = 0.02 + 0.5 * exp(-14 * part)
        low += sharpness * (random.uniform(-1, 1) - low)
        yield tanh(low * 1.4 / sqrt(sharpness)) * volume * exp(-3 * part) * (1 - part)


def crackle(seconds: float, volume: float, pops: float, seed: int = 0) -> Voice:
    """About `pops` small snaps a second."""
    length, random, level = int(seconds * RATE), Random(seed), 0.0
    for index in range(length):
        level = random.uniform(0.3, 1) if random.random() < pops / RATE else level * 0.97
        yield random.uniform(-level, level) * volume * min(1, 4 * (1 - index / length))


def later(seconds: float, voice: Voice) -> Voice:
    return chain(repeat(0.0, int(seconds * RATE)), voice)


def mix(*voices: Voice) -> Voice:
    return map(sum, zip_longest(*voices, fillvalue=0.0))


def tune(semitones: Iterable[int], beat: float, volume: float) -> Voice:
    """Notes counted up from the C above middle C, each ringing into the next."""
    notes = enumerate(semitones)
    return mix(
        *(later(count * beat, tone(note(step), 3 * beat, volume, bright=0.5)) for count, step in notes)
    )


def note(semitones: int) -> float:
    return float(523.25 * 2 ** (semitones / 12))
