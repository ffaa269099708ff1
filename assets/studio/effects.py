"""The recipe of every effect. `tune` is a factor on its pitches, which differs from take to take."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from assets.studio.kits import Desk
from assets.studio.synth import Sound, hertz, later, mix, noise, partials, shaped, swelling

_VARIED = (1.0, 0.955, 1.045)
_PENTATONIC = (-12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14)


class Effect(NamedTuple):
    volume: float
    make: Callable[[Desk, float], Sound]
    tunes: tuple[float, ...] = _VARIED


def _phrase(kit: Desk, tune: float, semitones: Iterable[int], beat: float) -> Sound:
    notes = enumerate(semitones)
    return mix(*(later(count * beat, kit.note(hertz(step) * tune, 3.5 * beat)) for count, step in notes))


def _jingle(volume: float, semitones: tuple[int, ...], beat: float) -> Effect:
    return Effect(volume, lambda kit, tune: _phrase(kit, tune, semitones, beat), (1, 2 ** (-2 / 12)))


def _whistle(kit: Desk, tune: float) -> Sound:
    def blow(seconds: float) -> Sound:
        pea = partials(2300 * tune, seconds, ((1, 1, 0), (1.014, 0.7, 0)))
        return mix(shaped(pea, 0.3, 0.015), kit.note(1150 * tune, seconds))

    return mix(blow(0.13), later(0.17, blow(0.45)))


def _goal(kit: Desk, tune: float) -> Sound:
    crowd = shaped(noise(1.5, 400, 2200, kit.random), 2, attack=0.25)
    return mix(0.9 * crowd, _phrase(kit, tune, (0, 4, 7, 12, 16), 0.09))


def _rattle(kit: Desk, tune: float) -> Sound:
    return mix(kit.knock(1300 * tune), later(0.045, 0.6 * kit.knock(1650 * tune)))


def _sticker(kit: Desk, tune: float) -> Sound:
    slap = mix(kit.thud(240 * tune, 0.07), 0.7 * kit.scratch(0.06, high=0.8))
    return mix(slap, later(0.08, 0.7 * _phrase(kit, tune, (7, 12, 16, 19, 24), 0.055)))


def _drum_roll(kit: Desk, tune: float) -> Sound:
    def beat() -> Sound:
        return mix(kit.thud(190 * tune, 0.06), 0.8 * shaped(noise(0.07, 900, 6000, kit.random), 3, 0.001))

    return mix(*(later(0.042 * count, (0.3 + 0.035 * count) * beat()) for count in range(19)))


EFFECTS = {
    "focus": Effect(0.22, lambda kit, tune: kit.knock(1100 * tune)),
    "choose": Effect(0.5, lambda kit, tune: _phrase(kit, tune, (4, 11), 0.05)),
    "page": Effect(0.4, lambda kit, tune: kit.scratch(0.24, high=0.45 * tune)),
    "refuse": Effect(
        0.6, lambda kit, tune: mix(kit.bass(170 * tune, 0.11), later(0.1, kit.bass(140 * tune, 0.16)))
    ),
    "pencil": Effect(0.4, lambda kit, tune: kit.scratch(0.17, high=tune), (1, 0.85, 1.1, 0.93)),
    "land": Effect(0.65, lambda kit, tune: kit.thud(200 * tune, 0.1)),
    "bounce": Effect(
        0.7,
        lambda kit, tune: mix(kit.note(hertz(0) * tune, 0.2, glide=1.03), 0.5 * kit.thud(150, 0.05)),
        tuple(2 ** (step / 12) for step in _PENTATONIC),
    ),
    "eraser": Effect(0.5, lambda kit, tune: kit.scratch(0.32, strokes=4, high=0.35 * tune)),
    "your turn": _jingle(0.55, (7, 12), 0.11),
    "chat": Effect(
        0.45, lambda kit, tune: mix(kit.note(880 * tune, 0.08, 1.5), later(0.07, kit.note(1320 * tune, 0.12)))
    ),
    "power": Effect(
        0.6,
        lambda kit, tune: mix(kit.note(220 * tune, 0.26, 2), later(0.13, 0.6 * kit.note(880 * tune, 0.2))),
    ),
    "crumple": Effect(
        0.6, lambda kit, tune: mix(kit.sizzle(0.3, 160 * tune), 0.5 * kit.scratch(0.3, 3, 0.6))
    ),
    "beam": Effect(0.65, lambda kit, tune: mix(kit.note(110 * tune, 0.5, 1.5), 0.7 * kit.sizzle(0.5, 260))),
    "fuse": Effect(0.45, lambda kit, tune: mix(kit.scratch(0.5, high=1.6 * tune), kit.sizzle(0.5, 90))),
    "blast": Effect(1, lambda kit, tune: kit.boom(0.95 * tune)),
    "fire": Effect(
        0.85, lambda kit, tune: mix(swelling(noise(1, 90, 700 * tune, kit.random)), 0.8 * kit.sizzle(1.1, 45))
    ),
    "flag": Effect(
        1, lambda kit, tune: mix(kit.boom(1.9 * tune), later(0.25, 0.6 * kit.boom(1.2))), (1, 0.9)
    ),
    "alarm": _jingle(0.5, (7, 1, 7, 1), 0.09),
    "tick": Effect(0.3, lambda kit, tune: kit.knock(1900 * tune), (1, 0.8)),
    "clatter": Effect(0.8, lambda kit, tune: kit.knock(820 * tune), (1, 1.2, 1.4, 1.6, 1.8)),
    "rattle": Effect(0.45, _rattle),
    "drum roll": Effect(0.7, _drum_roll, (1, 0.93)),
    "hop": Effect(0.4, lambda kit, tune: kit.knock(380 * tune), (1, 1.13, 1.26)),
    "kick": Effect(0.85, lambda kit, tune: mix(kit.thud(220 * tune, 0.12), 0.3 * kit.knock(500)), (1, 1.3)),
    "post": Effect(0.8, lambda kit, tune: mix(kit.knock(1200 * tune), 0.6 * kit.note(640 * tune, 0.35))),
    "steal": _jingle(0.55, (2, -5), 0.08),
    "lift": Effect(0.5, lambda kit, tune: kit.note(330 * tune, 0.35, 2.4)),
    "whistle": Effect(0.4, _whistle, (1, 0.96)),
    "goal": Effect(0.95, _goal, (1, 2 ** (-2 / 12), 2 ** (2 / 12))),
    "stamp": Effect(0.95, lambda kit, tune: mix(kit.thud(95 * tune, 0.22), 0.5 * kit.knock(300))),
    "sticker": Effect(0.75, _sticker, (1, 2 ** (-2 / 12))),
    "right": _jingle(0.6, (0, 7, 16), 0.07),
    "win": _jingle(0.8, (0, 4, 7, 12, 7, 12), 0.12),
    "lose": _jingle(0.7, (-5, -6, -7, -12), 0.18),
}
