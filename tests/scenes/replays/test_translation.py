"""Every text of the Replays screens can be translated."""

import pygame

from game.records import archive
from game.registry import GAMES
from game.storage.files import stamped_name, write_atomic
from tests.support.matches import kept, match_of


def test_no_text_escapes_translation(arcade, pseudo_language, monkeypatch, tmp_path):
    def show(*names):
        for name in names:
            driver.click(name)
            driver.frames(9)

    monkeypatch.setattr("scenes.replays.sharing.export", lambda *file: "1")
    monkeypatch.setattr("game.records.exports.export", lambda *file: "1")
    driver = arcade()
    driver.click("Replays")
    pseudo_language.drawn.clear()
    show("export", "Back")
    write_atomic(archive.folder(True) / stamped_name(), b'{"version": 7}')
    kept(match_of(moves="0"))
    kept(match := match_of(moves="0256010003"))
    match.resign(0)
    kept(match)
    show("Replays", "export", "match 3", "Delete", "No", "match 2", "Close", "match 0", "End")
    driver.until(lambda: driver.scene.review.done, 60)
    show("Review", "Next", "Try again", "Show me", "Next", "Back", "Start", "Play on", "Back", "End")
    show(*(name for choice in range(4) for name in ("Save…", f"choice {choice}")), "Back")
    show(*["Show more"] * (len(GAMES) + 1))
    (path := tmp_path / "2").write_text("1. 0 4 1-0\n1. 02 0-1\n1. 0 2 2. 5 6 *\n1. 0 1/2-1/2", "utf-8")
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frames(9)
    show("match 3", "End", "Save…", "Keep in my replays")
    keys = "Esc|Enter|Click|Wheel|Arrows|PgUp|PgDn|Ctrl|Space|Tab|Left|Right"
    assert pseudo_language.escaped(keys, "PlayOK", r"[\da-f-]*\d[\da-f-]*|json") == []
