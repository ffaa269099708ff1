"""The recipe of every sound. An effect has one or more takes; those heard soonest come first."""

from collections.abc import Callable, Sequence
from functools import partial

from scenes.sound.synth import Voice, crackle, hiss, later, mix, note, rumble, tone, tune

_PENTATONIC = (-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14)


def _bounce(semitones: int) -> Voice:
    return mix(tone(note(semitones), 0.16, 0.42, glide=1.06), tone(150, 0.06, 0.3, glide=0.6))


def _knock(pitch: float, volume: float) -> Voice:
    """Something hard on wood."""
    return mix(
        tone(pitch, 0.05, volume * 0.7, bright=1.2),
        tone(pitch / 3, 0.07, volume * 0.4),
        hiss(0.012, volume, 0.9),
    )


EFFECTS: dict[str, Sequence[Callable[[], Voice]]] = {
    "focus": [lambda: tone(1300, 0.03, 0.12)],
    "choose": [lambda: mix(tone(660, 0.07, 0.25), later(0.05, tone(990, 0.1, 0.25)))],
    "page": [lambda: hiss(0.22, 0.5, 0.35)],
    "refuse": [lambda: mix(tone(170, 0.1, 0.35, bright=0.9), later(0.1, tone(140, 0.14, 0.35, bright=0.9)))],
    "pencil": [partial(hiss, 0.17, 0.3, 0.6 + 0.1 * take, seed=take) for take in range(4)],
    "land": [lambda: tone(190, 0.09, 0.4, glide=0.6)],
    "bounce": [partial(_bounce, semitones) for semitones in _PENTATONIC],
    "eraser": [lambda: hiss(0.3, 0.7, 0.2, strokes=4)],
    "your turn": [lambda: tune((7, 12), 0.11, 0.22)],
    "chat": [lambda: mix(tone(880, 0.08, 0.2, glide=1.5), later(0.07, tone(1320, 0.1, 0.16)))],
    "power": [lambda: mix(tone(220, 0.25, 0.25, glide=2, bright=0.8), later(0.12, tone(880, 0.15, 0.15)))],
    "crumple": [lambda: mix(crackle(0.3, 0.35, 160), hiss(0.3, 0.3, 0.4, strokes=3))],
    "beam": [lambda: mix(tone(110, 0.5, 0.3, glide=1.5, bright=2, trill=0.2), crackle(0.5, 0.25, 260))],
    "fuse": [lambda: mix(hiss(0.5, 0.25, 0.95), crackle(0.5, 0.18, 90))],
    "blast": [lambda: mix(rumble(0.9, 0.6), tone(90, 0.4, 0.35, glide=0.4))],
    "fire": [lambda: mix(hiss(0.9, 0.9, 0.16), crackle(1.1, 0.35, 45))],
    "flag": [
        lambda: mix(rumble(1.9, 0.5, 1), later(0.22, rumble(1.2, 0.3, 2)), tone(70, 0.9, 0.35, glide=0.4))
    ],
    "alarm": [lambda: tune((7, 1, 7, 1), 0.09, 0.18)],
    "clatter": [partial(_knock, 820 + 170 * take, 0.6 - 0.09 * take) for take in range(5)],
    "hop": [partial(_knock, 380 + 50 * take, 0.25) for take in range(3)],
    "kick": [partial(tone, pitch, 0.11, 0.6, glide=0.45) for pitch in (210, 280)],
    "post": [lambda: mix(_knock(1200, 0.5), tone(640, 0.3, 0.25, bright=1.5))],
    "steal": [lambda: tune((2, -5), 0.08, 0.28)],
    "lift": [lambda: tone(330, 0.35, 0.3, glide=2.4)],
    "whistle": [
        lambda: mix(*(later(at, tone(2300, long, 0.22, trill=0.04)) for at, long in ((0, 0.14), (0.15, 0.5))))
    ],
    "goal": [lambda: mix(hiss(1.3, 0.55, 0.22), tune((0, 4, 7, 12), 0.09, 0.28))],
    "stamp": [lambda: mix(tone(95, 0.2, 0.7, glide=0.5), hiss(0.05, 0.4, 0.5))],
    "win": [lambda: tune((0, 4, 7, 12, 7, 12), 0.12, 0.3)],
    "lose": [lambda: tune((-5, -6, -7, -12), 0.18, 0.3)],
}
