"""A small synthesiser. A sound is an array of samples."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from scenes.sound.speaker import RATE

Sound: TypeAlias = Any


def clock(seconds: float) -> Sound:
    return np.arange(max(2, int(seconds * RATE))) / RATE


def hertz(semitones: float) -> float:
    """Counted up from the C above middle C."""
    return float(523.25 * 2 ** (semitones / 12))


def shaped(sound: Sound, decay: float, attack: float = 0.002) -> Sound:
    """Rising over `attack` seconds, falling by e to the `decay`, and ending at nothing."""
    part = np.linspace(0, 1, len(sound))
    return (
        sound
        * np.minimum(1, part * len(sound) / RATE / attack)
        * np.exp(-decay * part)
        * np.minimum(1, 8 * (1 - part))
    )


def partials(
    pitch: float, seconds: float, overtones: Sequence[tuple[float, float, float]], glide: float = 1
) -> Sound:
    """Each overtone is its ratio, its volume, and how much faster it dies."""
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(pitch * glide ** (time / seconds)) / RATE
    audible = [one for one in overtones if one[0] * pitch * max(1, glide) < RATE * 0.45]
    return sum(volume * np.sin(ratio * phase) * np.exp(-dying * time) for ratio, volume, dying in audible)


def noise(seconds: float, low: float, high: float, random: np.random.Generator) -> Sound:
    """Between two frequencies, with a peak of about 1."""
    white = random.standard_normal(len(clock(seconds)))
    frequency = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.fft.irfft(
        np.fft.rfft(white) / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4), len(white)
    )
    return band / np.abs(band).max()


def swelling(sound: Sound, strokes: float = 1) -> Sound:
    return sound * np.abs(np.sin(np.linspace(0, np.pi * strokes, len(sound)))) ** 0.8


def crackle(seconds: float, pops: float, random: np.random.Generator) -> Sound:
    length = len(clock(seconds))
    snaps = (random.random(length) < pops / RATE) * random.uniform(0.3, 1, length)
    level = np.convolve(snaps, np.exp(-np.arange(200) / 40))[:length]
    return shaped(level * noise(seconds, 700, 7000, random), 0.8)


def later(seconds: float, sound: Sound) -> Sound:
    return np.concatenate([np.zeros(int(seconds * RATE)), sound])


def mix(*sounds: Sound) -> Sound:
    total = np.zeros(max(map(len, sounds)))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def in_a_room(sound: Sound, seconds: float, wet: float) -> Sound:
    walls = shaped(noise(seconds, 200, 3500, np.random.default_rng(0)), 6, attack=0.02)
    size = len(sound) + len(walls)
    tail = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(walls / np.linalg.norm(walls), size), size)
    return mix(sound, wet * tail)


def echoed(sound: Sound, gap: float, wet: float) -> Sound:
    return mix(*(later(count * gap, sound * wet**count) for count in range(4)))


def looped(sound: Sound, length: int) -> Sound:
    """With what rings on past `length` added to the start."""
    return mix(*(sound[start : start + length] for start in range(0, len(sound), length)), np.zeros(length))
