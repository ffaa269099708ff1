"""Renders every sound into its theme's folder."""

from pathlib import Path

import numpy as np
import soundfile

from assets.studio.effects import EFFECTS
from assets.studio.kits import KITS
from assets.studio.music import TUNES, play
from assets.studio.synth import Sound, shaped
from game.storage.files import INSTALL_DIR
from scenes.sound.speaker import EFFECT_PEAK, MUSIC_PEAK, RATE


def _save(path: Path, sound: Sound, peak: float) -> None:
    """Compression moves the peak, so the level is set by what is read back."""
    level = 0.95 * peak
    while True:
        with soundfile.SoundFile(path, "w", RATE, 1, compression_level=0.8) as file:
            for part in np.array_split(sound * level / np.abs(sound).max(), 1 + len(sound) // RATE):
                file.write(part)
        if np.abs(soundfile.read(path)[0]).max() < peak:
            return
        level *= 0.95


def _trimmed(sound: Sound) -> Sound:
    return shaped(sound[: np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 300)[-1]], 0, attack=0.0003)


for theme, kit in KITS.items():
    (folder := INSTALL_DIR / "assets" / "themes" / theme / "sounds").mkdir(exist_ok=True)
    for name, effect in EFFECTS.items():
        for take, tune in enumerate(effect.tunes):
            sound = _trimmed(kit(take).space(effect.make(kit(take), tune)))
            fading = 1 - 0.15 * take * (name == "clatter")
            _save(
                folder / f"{name.replace(' ', '-')}-{take:02}.ogg",
                sound,
                EFFECT_PEAK * effect.volume * fading,
            )
    _save(folder.parent / "music.ogg", play(TUNES[theme], kit(0)), MUSIC_PEAK)
