"""Names in any script: a font that has their letters, and the right order."""

from functools import cache

import pygame
import pytest

from game.settings.themes import find_theme
from scenes.dialogs.text_entry import TextScene
from scenes.framework.scene import Open
from scenes.graphics import fonts, lettering, text
from scenes.graphics.theme import Theme

BLACK = (0, 0, 0)
NAMES = {
    "Ελένη": "NotoSans-Regular.ttf",
    "王小龙": "NotoSansSC-Regular.otf",
    "さくら": "NotoSansSC-Regular.otf",
    "김민준": "NotoSansKR-Regular.ttf",
    "שלום": "NotoSansHebrew-Regular.ttf",
    "محمد": "NotoSansArabic-Regular.ttf",
}


@pytest.fixture(params=["pencil"])
def theme(request):
    pygame.font.init()
    return Theme(find_theme(request.param))


def ink(image):
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")[3::4]


def seen(theme, words, typed=False):
    """The characters from left to right."""
    runs = lettering.runs(text._font_file(theme), words, typed)
    return "".join(run.words[:: -1 if run.level == 1 else 1] for run in runs)


@pytest.mark.parametrize("theme", ["pencil", "chalkboard", "neon"], indirect=True)
def test_a_name_is_drawn_and_measured_in_a_font_that_has_it(theme, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", None)  # the system is not asked
    for name, file in NAMES.items():
        font = pygame.Font(fonts.bundled_folder() / file, 30)
        if tag := {"שלום": "Hebr", "محمد": "Arab"}.get(name):
            font.set_script(tag)
            font.set_direction(pygame.DIRECTION_RTL)
        line = text.line(theme, name, 30)
        assert ink(line) == ink(font.render(name, True, BLACK))
        assert line.width == text.font(theme, 30).width(name) == font.size(name)[0]
        lines = text.wrap(theme, f"{name} {name}", 30, line.width + 5)
        assert lines == [name, name]


@pytest.mark.parametrize(
    ("words", "typed", "order"),
    [
        ("אבג wins", False, "גבא wins"),
        ("Blue: אב גד (you)", False, "Blue: דג בא (you)"),
        ("אב 12!", False, "!12 בא"),
        ("אב 1.5% גד", False, "דג 1.5% בא"),
        ("אב Bob 2 גד", True, "דג Bob 2 בא"),
        ("hi אב", True, "hi בא"),
        ("é 1, 2", True, "é 1, 2"),
    ],
)
def test_the_order_of_a_line(theme, words, typed, order):
    assert seen(theme, words, typed) == order


def test_the_system_is_asked_last_and_once_for_each_letter(theme, monkeypatch):
    asked, fira = [], str(fonts.bundled_folder() / "FiraCode-Regular.ttf")
    found = {"segoeui": __file__, "symbola": fira}  # the first is no font at all
    monkeypatch.setattr(pygame.font, "match_font", lambda family: asked.append(family) or found.get(family))
    monkeypatch.setattr(fonts, "_installed", cache(fonts._installed.__wrapped__))
    assert text.line(theme, "Paweł – Жора…", 30) and asked == []
    assert ink(text.line(theme, "\ue0a0", 30)) == ink(pygame.Font(fira, 30).render("\ue0a0", True, BLACK))
    asked.clear()
    assert text.line(theme, "a \ue0a0", 40) and asked == []


@pytest.mark.parametrize(
    "words", ["", "\u200b", "\u0301", "\u202eabc", "\u200fא\u200d", "\U0010ffff", "❤️", "ั"]
)
def test_odd_text_is_drawn(theme, words):
    font = text.font(theme, 30, typed=True)
    assert font.render(words, BLACK).height >= font.height and len(font.spans(words)) == len(words)


def test_a_hebrew_line_is_edited_from_the_right(arcade):
    driver, lines = arcade(size=(960, 540), instant=True), []
    driver.scene.ask(Open(TextScene(driver.context, driver.scene, "", "אבג", 20, lines.append)))
    driver.frames(2)
    field = driver.scene.field
    driver.click(field.rect.move(-5, 0).midright)
    assert field.edit_position == 0
    driver.key(pygame.K_LEFT)
    driver.write("ש")
    assert lines == ["אשבג"]
