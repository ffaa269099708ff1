"""Continue, the list, the viewer and the review, through real events."""

import threading
from dataclasses import replace

import pygame
import pytest

from game.match.match import Match
from game.paper_soccer.playok import PLAYOK
from game.records import archive, formats, saving
from game.records.reading import read, read_file
from game.records.record import Record
from game.registry import GAMES
from game.storage.files import stamped_name, write_atomic
from scenes.graphics import text
from scenes.input import clipboard
from tests.support.app_driver import pixels
from tests.support.input_drivers import INPUT_DRIVERS, Keys, Stick
from tests.support.matches import kept, match_of, random_match
from tests.support.tour import check_layout


def stored():
    return ["".join(entry.match().moves) for entry in archive.all_entries()]


def test_continue_resumes_mid_turn_and_another_match_destroys_nothing(arcade):
    first = arcade(match_of())
    first.type("0256")
    first.key(pygame.K_u)
    first.choose("Pause", "Main menu", "Play", "Paper Soccer", "Start")
    first.type("1")
    first.key(pygame.K_u)
    first.choose("Pause", "Main menu", "Replays", "match 1", "Continue")
    assert first.scene.match.moves == list("025")
    second = arcade()
    second.key(pygame.K_RETURN)
    assert second.scene.note().sentence == "A bounce! Move the ball again."
    second.key(pygame.K_r)
    assert stored() == ["0256", ""]


def test_a_slow_disk_stalls_no_frame_and_nothing_unsaved_is_shown(arcade, monkeypatch):
    driver, disk = arcade(match_of()), threading.Event()
    monkeypatch.setattr("scenes.match.controller.DISK_PATIENCE", 0.002)
    monkeypatch.setattr(saving, "write_atomic", lambda *file: disk.wait(20) and write_atomic(*file))
    before = pixels(driver.scene.backdrop)
    driver.type("0")
    driver.wait(1)
    assert len(driver.scene.board.states) == 1 and pixels(driver.scene.backdrop) == before and not stored()
    disk.set()
    driver.until(lambda: len(driver.scene.board.states) == 2)
    assert stored() == ["0"]


def test_a_folder_that_cannot_be_written_is_said_once_and_play_goes_on(arcade, home):
    home.write_text("", "utf-8")
    driver = arcade(match_of())
    driver.type("0")
    with pytest.raises(OSError) as refusal:  # each system has its own words
        archive.folder(finished=False).mkdir(parents=True, exist_ok=True)
    assert f"cannot be saved ({refusal.value.strerror})" in driver.context.toast.words
    driver.context.toast.show("")
    driver.type("25")
    assert driver.scene.match.moves == list("025") and not driver.context.toast.words
    driver.choose("Pause", "Main menu")
    assert driver.screen == "Choice" and driver.find("Leave anyway")


def test_a_damaged_save_is_explained_and_the_one_before_it_continues(arcade):
    kept(match_of(moves="01"))
    write_atomic(path := archive.folder(False) / stamped_name(), b'{"version": 7}')
    driver = arcade()
    assert "newer version" in driver.context.toast.words
    driver.click("Continue")
    assert driver.scene.match.moves == list("01") and path.read_text("utf-8") == '{"version": 7}'


def test_a_long_list_shows_before_it_is_read(arcade, no_text_is_cut):
    data = Record.of(match_of(seats=("human", "normal"), moves="000000")).indented()
    archive.folder(True).mkdir(parents=True)
    for number in range(5000):
        (archive.folder(True) / f"{number}.json").write_bytes(data)
    driver = arcade(size=(960, 540))
    driver.click("Replays")
    assert driver.control("match 7") and len(driver.scene.listed) < 1000
    driver.until(lambda: not driver.scene.reading)
    assert driver.scene.tally.against("paper-soccer", "normal") == (5000, 0, 0)


@pytest.mark.parametrize("kind", INPUT_DRIVERS[:3])
def test_from_the_list_to_playing_on_with_one_device(arcade, no_text_is_cut, kind):
    kept(match_of(moves="0256010000"))
    kept(random_match("paper-grid", 6))
    driver = arcade(size=(960, 540))
    hand = kind(driver)
    hand.choose("Replays")
    hand.increase("Show")
    check_layout(driver)
    hand.choose("match 0")
    viewer = driver.scene
    driver.until(lambda: viewer.count >= 2)
    check_layout(driver)
    for name, count in (
        ("End", 10),
        ("Step back", 9),
        ("Start", 0),
        ("Turn", 1),
        ("Turn", 2),
        ("Turn", 4),
        ("Turn back", 2),
        ("Step", 3),
    ):
        hand.choose(name)
        assert (viewer.count, len(viewer.board.states), viewer.playing) == (count, count + 1, False)
    hand.choose("Play on")
    hand.choose("Start")
    hand.step("4")
    assert driver.scene.match.moves[:4] == list("0254") and "0256010000" in stored()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_replayed_scrubbed_reviewed_and_pictured(arcade, home, no_text_is_cut, game):
    whole = random_match(game, 30)
    driver = arcade(opened=whole, size=(960, 540))
    viewer = driver.scene
    driver.until(lambda: viewer.count == 3 and viewer.board.busy)
    driver.drag(viewer.graph.at(1), viewer.graph.at(7))
    assert viewer.board.states == whole.states[: whole.turn_starts[7] + 1]
    driver.resize((1000, 700))
    Keys(driver).aim(-1, 0)
    assert viewer.count == whole.turn_starts[7] - 1
    driver.until(lambda: viewer.review.done, 60)
    assert sorted(viewer.review.values) == list(range(len(whole.turns) + 1))
    for point in viewer.review.points:
        viewer.jump(whole.turn_starts[point.turn])
        driver.frames()
        assert viewer.point == point
    driver.choose("Save…", "Save a picture", "Save…", "Save a picture", "Save…", "Save the record")
    first, second = (pygame.image.load(path) for path in home.glob("exports/*.png"))
    assert first.size == second.size == (1600, 1200)
    assert read_file(next(home.glob("exports/*.json"))).moves == whole.moves


def test_playok_text_arrives_by_drop_and_paste_and_leaves_by_copy_and_file(arcade, home, tmp_path):
    texts = [formats.write(match_of(moves=moves), PLAYOK) for moves in ("025", "1")]
    (path := tmp_path / "two.txt").write_text(f"{texts[0]}1. 0 4 1-0\n{texts[1]}", "utf-16")
    driver = arcade(match_of(seats=("human", "hard"), moves="0"))
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frames(2)
    driver.click("match 1")
    assert "two.txt, game 2 (line 11): turn 2" in driver.scene.words
    driver.choose("Close", "Export for PlayOK")
    driver.until(lambda: "Saved 2 of 3" in driver.context.toast.words)
    assert (home / "exports" / "games.txt").read_text("utf-8") == "\n".join(texts)
    driver.choose("match 0", "Save…", "Copy as text", "Back", "Back")
    assert clipboard.paste() == texts[0]
    driver.until(lambda: driver.scene.controller.person_to_move)
    driver.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    driver.choose("Save…", "Keep in my replays")
    assert driver.context.writer.wait() and stored()[0] == "025"


def test_a_pad_can_paste_and_is_told_when_that_is_no_record(arcade):
    driver = arcade()
    hand = Stick(driver)
    hand.choose("Replays")
    clipboard.copy("<img src=x> hello")
    hand.choose("Paste")
    assert driver.scene.words == "Pasted text: it holds no record and no level"


def test_a_match_is_deleted_only_after_a_question(arcade):
    kept(match_of(moves="000000"))
    driver = arcade()
    driver.choose("Replays", "match 0", "Save…", "Delete", "No")
    assert stored() == ["000000"] and driver.screen == "Viewer"
    driver.choose("Save…", "Delete", "Yes")
    assert stored() == [] and driver.scene.listed == []


@pytest.mark.parametrize("pasted", ['[Site "kurnik"] 1-0', "0"])
def test_a_game_with_no_move_or_one_can_be_viewed(arcade, pasted):
    driver = arcade(opened=read(pasted, "text"))
    driver.choose("End", "Turn back", "Turn", "Play", "Timeline")
    driver.until(lambda: driver.scene.review.done)
    assert driver.scene.count <= 1 and driver.scene.review.points == []


def test_an_opened_level_is_one_press_from_a_match(arcade):
    driver = arcade(opened=read('game = "paper-soccer"\nname = "Odd"\nwidth = 4', "odd.toml"))
    driver.key(pygame.K_RETURN)
    assert (driver.scene.match.level.name, driver.scene.match.level.width) == ("Odd", 4)


@pytest.mark.parametrize("more", [0, 1, 3, 9])
def test_the_results_of_any_number_of_games_stay_on_their_card(arcade, monkeypatch, more):
    for number in range(more):
        key = f"game-{number}"
        monkeypatch.setitem(GAMES, key, replace(GAMES["paper-grid"], key=key, title=f"Game {number}"))
    driver, written, write = arcade(), [], text.write
    driver.click("Replays")

    def watch(theme, surface, words, box, *rest, **named):
        if box.left >= 946 and 58 <= box.top < 392:
            written.append((str(words), box))
        return write(theme, surface, words, box, *rest, **named)

    monkeypatch.setattr(text, "write", watch)
    for game in GAMES.values():
        written.clear()
        driver.click("Show more")
        driver.frames()
        words, boxes = zip(*written, strict=True)
        assert str(game.title) in words and ("Choose other games below." in words) == bool(more)
        assert all(box.bottom <= 386 and len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_a_second_format_is_read_and_offered_for_export(arcade, monkeypatch, home):
    other = PLAYOK._replace(
        name="Other", suffix=".grid", fits=lambda level: True, write=lambda *match: "text"
    )
    monkeypatch.setitem(GAMES, "paper-grid", replace(GAMES["paper-grid"], record_format=other))
    kept(match_of(moves="0"))
    kept(random_match("paper-grid", 2))
    driver = arcade()
    driver.choose("Replays", "Export for PlayOK or Other", "Other")
    driver.until(lambda: "Saved 1 of 2" in driver.context.toast.words)
    assert (home / "exports" / "games.grid").read_text("utf-8") == "text"


def test_a_still_frame_of_the_viewer_builds_no_list_of_the_match(arcade, monkeypatch):
    driver = arcade(opened=match_of(moves="0256"))
    driver.choose("End", "Step back")
    driver.until(lambda: driver.scene.review.done and not driver.scene.board.busy, 60)
    with monkeypatch.context() as patch:
        for name in ("moves", "states", "turns", "turn_starts"):
            patch.delattr(Match, name)
        driver.frames(2)
