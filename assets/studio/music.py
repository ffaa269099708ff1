"""Each theme's tune, and the band that plays it.

A part is written in quavers: a note such as e5, - to hold it, and . to rest. In the accompaniment, which
repeats each bar, a digit is that note of the bar's chord, and x the whole chord or a beat.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assets.studio.kits import Desk
from assets.studio.synth import Sound, hertz, looped, noise, shaped
from scenes.sound.speaker import RATE

_STEPS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_CHORDS = {
    "": (0, 4, 7, 12),
    "m": (0, 3, 7, 12),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "M7": (0, 4, 7, 11),
}


class Tune(NamedTuple):
    tempo: int
    swing: float
    chords: str
    melody: str
    bass: str
    harmony: str
    ripple: str
    drum: str
    brush: str


TUNES = {
    "pencil": Tune(
        88,
        0.28,
        "cM7 am7 dm7 g7 cM7 am7 fM7 g7 fM7 em7 dm7 cM7 fM7 em7 dm7 g7",
        """
        e5 - g5 e5 . d5 c5 -   . . a4 c5 e5 - . .   f5 - a5 f5 . e5 d5 -   . . b4 d5 g5 - . .
        e5 - g5 e5 . b5 a5 g5  e5 - - . c5 - e5 .   a5 - g5 e5 f5 - c5 -   d5 - - - . . . .
        . c5 f5 a5 c6 - a5 -   b5 - g5 - e5 - . .   . d5 f5 a5 g5 - f5 -   e5 - - - . . . .
        . c5 f5 a5 c6 - d6 -   b5 - g5 - e5 - g5 .  f5 - e5 d5 a4 - c5 -   d5 - - - . . . .
        """,
        "1 - - . 3 - . 3",
        ". . x - . x - -",
        ". . . . . . . .",
        "x . . . . x . .",
        ". . x . . . x x",
    ),
    "chalkboard": Tune(
        126,
        0,
        "f f gm c7 c7 c7 f f f f7 bb gm f c7 f f dm dm gm gm c7 c7 f a7 dm dm bb gm f c7 f c7",
        """
        a4 - c5 - f5 -     a5 - - - g5 f5   g5 - d5 - bb4 -   c5 - - - . .
        g4 - bb4 - e5 -    g5 - - - f5 e5   f5 - c5 - a4 -    c5 - - - . .
        a4 - c5 - f5 -     a5 - - - c6 -    bb5 - f5 - d5 -   g5 - - - a5 bb5
        a5 - f5 - c5 -     e5 - - - g5 -    f5 - - - - -      . . . . e5 -
        d5 - f5 - a5 -     a5 - g5 - f5 -   g5 - - - d5 -     bb4 - - - . .
        c5 - e5 - g5 -     bb5 - a5 - g5 -  a5 - - - f5 -     e5 - - - c#5 -
        d5 - f5 - a5 -     d6 - - - c6 -    bb5 - f5 - d5 -   g5 - - - bb5 -
        a5 - c6 - a5 -     g5 - - - e5 -    f5 - - - - -      . . . . . .
        """,
        "1 - - - . .",
        ". . x . x .",
        ". . . . . .",
        ". . . . . .",
        ". . . . x .",
    ),
    "neon": Tune(
        104,
        0,
        "am f c g am f c e7 f g am am f g em e7",
        """
        e5 - - - a5 - - g5   a5 - - - . . f5 -   e5 - - - g5 - c5 -   d5 - - - - - . .
        e5 - - - a5 - - b5   c6 - - - a5 - f5 -  g5 - - - e5 - c5 -   b4 - - - - - . .
        . . a4 c5 f5 - e5 -  d5 - - - b4 - g4 -  c5 - - - e5 - a5 -   - - - - . . . .
        . . a5 g5 f5 - a5 -  b5 - - - g5 - d5 -  e5 - - - g5 - b5 -   g#5 - - - - - . .
        """,
        "1 1 4 1 1 4 1 4",
        "x - - - - - - -",
        "1 3 4 2 3 4 3 2",
        "x . . . x . . .",
        ". x . x . x . x",
    ),
}


def _semitones(name: str) -> tuple[int, str]:
    """Above C, and the rest of the name."""
    found = re.fullmatch(r"([a-g])([#b]?)(.*)", name)
    assert found
    return _STEPS[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]], found[3]


def _notes(part: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each with its start and its length."""
    for start, sign in enumerate(part):
        if sign not in ("-", "."):
            rest = part[start + 1 :]
            yield start, 1 + next((held for held, more in enumerate(rest) if more != "-"), len(rest)), sign


def play(tune: Tune, kit: Desk) -> Sound:
    """Once through, ending where it begins."""
    chords, quaver, bar = tune.chords.split(), 30 / tune.tempo, len(tune.bass.split())
    assert len(tune.melody.split()) == bar * len(chords)
    length = round(bar * len(chords) * quaver * RATE)
    track = np.zeros(length + 4 * RATE)

    def put(start: int, volume: float, sound: Sound) -> None:
        at = round((start + tune.swing * (start % 2)) * quaver * RATE)
        track[at : at + len(sound)] += sound * volume * kit.random.uniform(0.85, 1)

    def part(pattern: str) -> Iterator[tuple[int, float, list[int]]]:
        for start, held, sign in _notes(pattern.split() * len(chords)):
            root, kind = _semitones(chords[start // bar])
            tones = [(root + 5) % 12 - 5 + step for step in _CHORDS[kind]]
            yield start, held * quaver, tones if sign == "x" else [tones[int(sign) - 1]]

    for start, held, name in _notes(tune.melody.split()):
        step, octave = _semitones(name)
        put(start, 0.42, kit.note(hertz(step + 12 * (int(octave) - 5)), held * quaver + 0.25))
    for start, seconds, (tone,) in part(tune.bass):
        put(start, 0.5, kit.bass(hertz(tone - 24 - 12 * bool(tune.ripple.strip(". "))), seconds))
    for start, seconds, tones in part(tune.harmony):
        for tone in tones[1:]:
            put(start, 0.15, kit.pad(hertz(tone - 12), seconds + 0.2))
    for start, seconds, (tone,) in part(tune.ripple):
        put(start, 0.11, kit.note(hertz(tone - 12), seconds))
    for start, _, _ in part(tune.drum):
        put(start, 0.4, kit.thud(90, 0.16))
    for start, _, _ in part(tune.brush):
        put(start, 0.07, shaped(noise(0.09, 3500, 9000, kit.random), 4))
    return looped(kit.space(track), length)
