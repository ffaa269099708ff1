"""Text on the screen."""

import shutil
import weakref

import pytest

from game.settings.themes import default_theme
from game.storage.files import INSTALL_DIR
from scenes.graphics import text
from scenes.graphics.theme import Theme


def test_the_smallest_letters_are_12_pixels_high(arcade):
    arcade()
    assert text.line(Theme(default_theme()), "H", text.SMALLEST).get_bounding_rect().height >= 12


@pytest.mark.parametrize(
    "name",
    ["a<b", "<img src=x>", "\\u0000", "pygame-gui.OK %{x}", "\\u200b", "W" * 9000, "😀"],
    ids=lambda name: name[:9],
)
def test_any_level_name_is_only_text(arcade, home, name):
    (folder := home / "levels" / "paper-soccer").mkdir(parents=True)
    (folder / "odd.toml").write_text(f'game = "paper-soccer"\nname = "{name}"\nabout = "{name}"', "utf-8")
    (folder / "broken.toml").write_text("<img", "utf-8")
    driver = arcade(size=(960, 540), instant=True)
    for control in ("Play", "Paper Soccer", "More", "level odd", "Start", "Rules"):
        driver.click(control)
    assert driver.screen == "Rules"


def test_the_font_loads_from_a_path_with_accents(arcade, tmp_path, monkeypatch):
    arcade()
    shutil.copytree(INSTALL_DIR / "assets", tmp_path / "żółć é" / "assets")
    monkeypatch.setattr(text, "INSTALL_DIR", tmp_path / "żółć é")
    text._font_file.cache_clear()
    assert text.font(Theme(default_theme()), 77).width("Goal") > 100


def test_a_theme_that_is_out_of_use_is_freed_with_its_pictures(arcade):
    driver = arcade(instant=True)
    driver.click("Settings")
    driver.click("Chalkboard")
    picture = weakref.ref(text.line(driver.context.theme, "Goal", 20))
    driver.click("Neon arcade")
    assert picture() is None
