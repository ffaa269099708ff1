"""Each theme's instruments. Every effect and every tune is played on one of these."""

import numpy as np

from assets.studio.synth import Sound, crackle, echoed, in_a_room, mix, noise, partials, shaped, swelling


class Desk:
    """A thumb piano, pencil on paper, and knuckles on wood."""

    def __init__(self, take: int) -> None:
        self.random = np.random.default_rng(take)

    def note(self, pitch: float, seconds: float, glide: float = 1) -> Sound:
        return shaped(partials(pitch, seconds, ((1, 1, 0), (2, 0.12, 9), (5.4, 0.14, 45)), glide), 3.5)

    def bass(self, pitch: float, seconds: float) -> Sound:
        return shaped(
            partials(pitch, seconds, ((1, 1, 0), (2, 0.5, 3), (3, 0.2, 7), (4, 0.08, 12))), 2.2, 0.008
        )

    def pad(self, pitch: float, seconds: float) -> Sound:
        return shaped(partials(pitch, seconds, ((1, 1, 0), (2, 0.2, 2), (4, 0.07, 9))), 2.5, 0.01)

    def scratch(self, seconds: float, strokes: float = 1, high: float = 1) -> Sound:
        tooth = 0.7 + 0.3 * noise(seconds, 20, 160, self.random)
        return swelling(noise(seconds, 1500 * high, 5500 * high, self.random) * tooth, strokes)

    def knock(self, pitch: float) -> Sound:
        body = partials(pitch, 0.09, ((1, 1, 20), (2.3, 0.5, 60), (0.37, 0.5, 25)))
        return mix(shaped(body, 3, 0.0005), 0.6 * shaped(noise(0.015, 1000, 6000, self.random), 3, 0.0003))

    def thud(self, pitch: float, seconds: float) -> Sound:
        return shaped(partials(pitch, seconds, ((1, 1, 0), (2, 0.3, 20)), glide=0.5), 3)

    def boom(self, seconds: float) -> Sound:
        layers = ((1, 30, 260, 3.5), (0.7, 200, 1400, 9), (0.4, 1200, 6000, 22))
        bands = [
            volume * shaped(noise(seconds, low, high, self.random), decay)
            for volume, low, high, decay in layers
        ]
        return np.tanh(1.6 * mix(*bands, 0.5 * self.thud(85, seconds / 2)))

    def sizzle(self, seconds: float, pops: float) -> Sound:
        return crackle(seconds, pops, self.random)

    def space(self, sound: Sound) -> Sound:
        return in_a_room(sound, 0.2, 0.1)


class Schoolroom(Desk):
    """An upright piano, chalk on slate, and a bare room."""

    def note(self, pitch: float, seconds: float, glide: float = 1) -> Sound:
        strings = [(n * (1 + 0.0004 * n * n), n**-1.4, 2.2 * n) for n in range(1, 8)]
        pair = (partials(pitch * tuning, seconds, strings, glide) for tuning in (0.9988, 1.0012))
        return shaped(0.4 * mix(*pair), 2)

    def bass(self, pitch: float, seconds: float) -> Sound:
        return 1.3 * self.note(pitch, seconds)

    def pad(self, pitch: float, seconds: float) -> Sound:
        return self.note(pitch, seconds)

    def scratch(self, seconds: float, strokes: float = 1, high: float = 1) -> Sound:
        judder = np.abs(noise(seconds, 60, 110, self.random)) + 0.35
        drag = swelling(noise(seconds, 700 * high, 2600 * high, self.random) * judder, strokes)
        return mix(drag, 0.6 * self.knock(900 * high))

    def knock(self, pitch: float) -> Sound:
        slate = partials(pitch * 1.5, 0.06, ((1, 1, 50), (1.62, 0.8, 70), (2.9, 0.5, 90)))
        return mix(0.7 * shaped(slate, 3, 0.0003), shaped(noise(0.012, 2000, 9000, self.random), 4, 0.0002))

    def thud(self, pitch: float, seconds: float) -> Sound:
        return mix(super().thud(pitch * 0.8, seconds), 0.5 * shaped(noise(seconds, 150, 900, self.random), 6))

    def boom(self, seconds: float) -> Sound:
        """Two dusters clapped, and the piano's lowest keys."""
        cluster = [0.3 * self.note(55 * 2 ** (step / 12), seconds) for step in (0, 1, 6, 7)]
        return np.tanh(mix(shaped(noise(seconds, 90, 2200, self.random), 7) * 1.8, *cluster))

    def space(self, sound: Sound) -> Sound:
        return in_a_room(sound, 0.55, 0.3)


class Arcade(Desk):
    """Square waves, lasers and an echo."""

    def note(self, pitch: float, seconds: float, glide: float = 1) -> Sound:
        return shaped(
            0.7 * partials(pitch, seconds, [(n, 1 / n, 1.5 * n) for n in range(1, 12, 2)], glide), 1.6
        )

    def bass(self, pitch: float, seconds: float) -> Sound:
        return shaped(0.7 * partials(pitch, seconds, [(n, 1 / n, 2.5 * n) for n in range(1, 16)]), 1)

    def pad(self, pitch: float, seconds: float) -> Sound:
        saw = [(n, n**-1.7, 0) for n in range(1, 7)]
        return shaped(
            0.3 * mix(*(partials(pitch * off, seconds, saw) for off in (0.996, 1.004))), 0.5, seconds / 4
        )

    def scratch(self, seconds: float, strokes: float = 1, high: float = 1) -> Sound:
        pitch = 1300 * high * self.random.uniform(0.85, 1.15)
        return swelling(partials(pitch, seconds, ((1, 0.7, 0), (1.51, 0.3, 0)), glide=0.35), strokes)

    def knock(self, pitch: float) -> Sound:
        return self.note(pitch * 1.2, 0.045, glide=0.7)

    def thud(self, pitch: float, seconds: float) -> Sound:
        return shaped(partials(pitch * 2, seconds, ((1, 1, 0), (3, 0.2, 0)), glide=0.22), 2)

    def boom(self, seconds: float) -> Sound:
        """Noise whose steps grow ever longer."""
        steps = np.cumsum(
            0.22 * np.exp(-4 * np.linspace(0, 1, len(noise(seconds, 1, 2, self.random))))
        ).astype(int)
        return mix(
            shaped(self.random.uniform(-1, 1, steps[-1] + 1)[steps], 3), 0.6 * self.thud(110, seconds / 2)
        )

    def sizzle(self, seconds: float, pops: float) -> Sound:
        return 0.5 * self.note(pops + 60, seconds) * np.sign(noise(seconds, 15, 40, self.random))

    def space(self, sound: Sound) -> Sound:
        return echoed(sound, 0.09, 0.24)


KITS = {"pencil": Desk, "chalkboard": Schoolroom, "neon": Arcade}
