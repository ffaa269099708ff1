import pygame
import pytest

from game.core.animals import ANIMALS
from game.cup.rating import Rating
from game.match.voices import VOICES
from game.settings.themes import all_themes
from scenes.graphics import text
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.theme import Theme
from scenes.match.rank_face import Face, draw_speech
from tests.support.matches import match_of


def face(driver):
    scene = driver.scene
    return scene.panel.faces.of(scene.match, scene.board, 1)


def test_every_mood_differs_and_every_line_fits_its_bubble(arcade, monkeypatch):
    theme = arcade().context.theme
    pictures = [portrait(theme, animal, 32, mood) for animal in ANIMALS for mood in Mood]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)
    monkeypatch.setattr(text, "shorten", lambda lines, room: pytest.fail(f"no room for {lines}"))
    monkeypatch.setattr("scenes.graphics.pencil.draw", lambda *_: None)
    surface = pygame.Surface((146, 35))  # as in the smallest window
    for theme in map(Theme, all_themes()[0].values()):
        for line in (line for voice in VOICES.values() for lines in voice.values() for line in lines):
            draw_speech(theme, surface, Face("pigs", Mood.CALM, line, ""), surface.get_rect(), 0.75)


def test_the_setting_silences_a_rank(arcade):
    driver = arcade(match_of(seats=("human", "rank3")))
    assert face(driver).line
    driver.choose("Pause", "Settings", "Players", "Opponents talk more", "Done", "Resume")
    assert face(driver) == ("pigs", Mood.CALM, "", "Rank 3, builds walls")


def test_a_face_waits_for_the_board(arcade):
    driver = arcade(match_of(seats=("human", "rank3"), moves="0000"))
    driver.scene.match.play("0")
    driver.scene.match.play("0")
    assert face(driver).mood is Mood.CALM
    driver.scene.board.follow(driver.scene.match.states)
    assert face(driver).mood is Mood.CALM
    driver.scene.board.skip()
    assert face(driver).mood is Mood.WINCING


def test_set_up_starts_on_the_suggested_rank_and_offers_the_others_by_face(arcade):
    driver = arcade(instant=True)
    progress = driver.context.progress
    progress.entry(progress.name).ratings["animal-soccer"] = Rating(1480, 5)
    driver.choose("Play", "Animal Soccer")
    assert driver.scene.setup.seats[:2] == ["human", "rank4"]
    driver.choose("Opponents")
    assert driver.scene.suggested == "rank4" and driver.find("Hard CPU") and not driver.find("Master CPU")
    driver.choose("Fox", "Start")
    assert (driver.scene.match.seats[1].kind, driver.scene.match.level.red) == ("rank6", "foxes")
