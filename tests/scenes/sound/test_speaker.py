"""What is heard."""

import pygame
import soundfile
from numpy.fft import rfft

from game.settings.themes import all_themes
from scenes.sound.speaker import Speaker, takes_in
from tests.support.matches import match_of


def test_a_chain_of_bounces_rises_in_pitch(arcade, monkeypatch):
    driver, heard = arcade(match_of("halfway", moves="02")), []
    monkeypatch.setattr(Speaker, "play", lambda _, name, take=0: heard.append((name, take)))
    for move in "470":
        driver.scene.controller.play(move)
    driver.wait(2)
    assert [take for name, take in heard if name == "bounce"] == [0, 1]
    for theme in all_themes()[0].values():
        spectra = [
            abs(rfft(soundfile.read(take)[0][:6000], 16000)) for take in takes_in(theme.folder)["bounce"]
        ]
        pitches = [120 + spectrum[120:].argmax() for spectrum in spectra]
        assert len(pitches) == 12 and pitches == sorted(set(pitches))


def test_the_mute_key_silences_and_is_remembered(arcade):
    driver = arcade()
    driver.context.speaker.play("goal")
    assert pygame.mixer.get_busy()
    driver.key(pygame.K_m)
    driver.context.speaker.play("goal")
    assert not pygame.mixer.get_busy() and driver.context.toast.words == "Sound off"
    assert arcade().context.muted
