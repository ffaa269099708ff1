"""Continue, the list, the viewer and the review, through real events."""

import threading

import pygame
import pytest

from game.records import archive, playok, saving
from game.records.reading import read, read_file
from game.records.record import Record
from game.registry import GAMES
from game.storage.files import stamped_name, write_whole
from scenes.input import clipboard
from tests.support.app_driver import pixels
from tests.support.input_drivers import HANDS, Keys, Mouse, Stick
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
    sitting, disk = arcade(match_of()), threading.Event()
    monkeypatch.setattr("scenes.match.controller.DISK_PATIENCE", 0.002)
    monkeypatch.setattr(saving, "write_whole", lambda *file: disk.wait(20) and write_whole(*file))
    before = pixels(sitting.scene.backdrop)
    sitting.type("0")
    sitting.wait(1)
    assert len(sitting.scene.board.states) == 1 and pixels(sitting.scene.backdrop) == before and not stored()
    disk.set()
    sitting.until(lambda: len(sitting.scene.board.states) == 2)
    assert stored() == ["0"]


def test_a_folder_that_cannot_be_written_is_said_once_and_play_goes_on(arcade, home):
    home.write_text("")
    sitting = arcade(match_of())
    sitting.type("0")
    assert "cannot be saved (Not a directory)" in sitting.stage.toast.words
    sitting.stage.toast.show("")
    sitting.type("25")
    assert sitting.scene.match.moves == list("025") and not sitting.stage.toast.words
    sitting.choose("Pause", "Main menu")
    assert sitting.screen == "Question"


def test_a_damaged_save_is_explained_and_the_one_before_it_continues(arcade):
    kept(match_of(moves="01"))
    write_whole(path := archive.folder(False) / stamped_name(), b'{"version": 7}')
    sitting = arcade()
    assert "newer version" in sitting.stage.toast.words
    sitting.click("Continue")
    assert sitting.scene.match.moves == list("01") and path.read_text() == '{"version": 7}'


def test_a_long_list_shows_before_it_is_read(arcade):
    data = Record.of(match_of(seats=("human", "normal"), moves="000000")).encode()
    archive.folder(True).mkdir(parents=True)
    for number in range(5000):
        (archive.folder(True) / f"{number}.json").write_bytes(data)
    sitting = arcade(size=(960, 540))
    sitting.click("Replays")
    assert sitting.control("match 7") and len(sitting.scene.listed) < 1000
    sitting.until(lambda: not sitting.scene.reading)
    assert sitting.scene.tally.against("paper-soccer", "normal") == (5000, 0, 0)


@pytest.mark.parametrize("kind", HANDS[:3])
def test_from_the_list_to_playing_on_with_one_device(arcade, no_text_is_cut, kind):
    kept(match_of(moves="0256010000"))
    kept(random_match("paper-grid", 6))
    sitting = arcade(size=(960, 540))
    hand = kind(sitting)
    hand.choose("Replays")
    hand.increase("Show")
    check_layout(sitting)
    hand.choose("match 0")
    viewer = sitting.scene
    sitting.until(lambda: viewer.count >= 2)
    check_layout(sitting)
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
    assert sitting.scene.match.moves[:4] == list("0254") and "0256010000" in stored()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_replayed_scrubbed_reviewed_and_pictured(arcade, home, no_text_is_cut, game):
    whole = random_match(game, 30)
    sitting = arcade(opened=whole, size=(960, 540))
    viewer = sitting.scene
    sitting.until(lambda: viewer.count == 3 and viewer.board.busy)
    sitting.drag(viewer.graph.at(1), viewer.graph.at(7))
    assert viewer.board.states == whole.states[: whole.turn_starts[7] + 1]
    sitting.resize((1000, 700))
    Keys(sitting).aim(-1, 0)
    assert viewer.count == whole.turn_starts[7] - 1
    sitting.until(lambda: viewer.review.done, 60)
    assert sorted(viewer.review.edges) == list(range(len(whole.turns) + 1))
    for point in viewer.review.points:
        viewer.jump(whole.turn_starts[point.turn])
        unmarked = viewer.backdrop.copy()
        viewer.board.draw(unmarked)
        sitting.frames()
        viewer.board.draw(marked := viewer.backdrop.copy())
        assert viewer.point == point and (
            pixels(marked.subsurface(viewer.page)) != pixels(unmarked.subsurface(viewer.page))
        ) >= bool(point.better)
    sitting.choose("Save…", "Save a picture", "Save…", "Save a picture", "Save…", "Save the record")
    first, second = (pygame.image.load(path) for path in home.glob("exports/*.png"))
    assert first.size == second.size == (1600, 1200)
    assert read_file(next(home.glob("exports/*.json"))).moves == whole.moves


def test_review_marks_the_goal_that_was_missed_and_shows_it(arcade):
    sitting = arcade(match_of(moves="025601000"))
    Mouse(sitting).step("3")
    sitting.choose("Pause", "Resign", "Yes")
    sitting.wait(1)
    sitting.click("Review")
    viewer = sitting.scene
    sitting.until(lambda: viewer.review.done, 60)
    missed = viewer.review.points[-1]
    state = viewer.whole.states[9]
    for move in missed.better:
        state = state.play(move)
    assert (missed.turn, state.outcome.winner, round(viewer.review.edges[8], 2)) == (8, 0, 1)
    sitting.click(viewer.graph.at(8))
    assert "Blue played 3. Better" in viewer.note().sentence
    sitting.click("Back")
    assert sitting.screen == "End"


def test_playok_text_arrives_by_drop_and_paste_and_leaves_by_copy_and_file(arcade, home, tmp_path):
    texts = [playok.write(match_of(moves=moves)) for moves in ("025", "1")]
    (path := tmp_path / "two.txt").write_text(f"{texts[0]}1. 0 4 1-0\n{texts[1]}", "utf-16")
    sitting = arcade(match_of(seats=("human", "hard"), moves="0"))
    sitting.post(pygame.DROPFILE, file=str(path))
    sitting.frames(2)
    sitting.click("match 1")
    assert "two.txt, game 2 (line 11): turn 2" in sitting.scene.words
    sitting.choose("Close", "Export for PlayOK")
    sitting.until(lambda: "Saved 2 of 3" in sitting.stage.toast.words)
    assert (home / "exports" / "games.txt").read_text() == "\n".join(texts)
    sitting.choose("match 0", "Save…", "Copy as text", "Back", "Back")
    assert clipboard.paste() == texts[0]
    sitting.until(lambda: sitting.scene.driver.person_to_move)
    sitting.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    sitting.choose("Save…", "Keep in my replays")
    assert sitting.stage.scribe.wait() and stored()[0] == "025"


def test_a_pad_can_paste_and_is_told_when_that_is_no_record(arcade):
    sitting = arcade()
    hand = Stick(sitting)
    hand.choose("Replays")
    clipboard.copy("<img src=x> hello")
    hand.choose("Paste")
    assert sitting.scene.words == "Pasted text: it holds no record and no level"


def test_a_match_is_deleted_only_after_a_question(arcade):
    kept(match_of(moves="000000"))
    sitting = arcade()
    sitting.choose("Replays", "match 0", "Save…", "Delete", "No")
    assert stored() == ["000000"] and sitting.screen == "Viewer"
    sitting.choose("Save…", "Delete", "Yes")
    assert stored() == [] and sitting.scene.listed == []


@pytest.mark.parametrize("text", ['[Site "kurnik"] 1-0', "0"])
def test_a_game_with_no_move_or_one_can_be_viewed(arcade, text):
    sitting = arcade(opened=read(text, "text"))
    sitting.choose("End", "Turn back", "Turn", "Play", "Timeline")
    sitting.until(lambda: sitting.scene.review.done)
    assert sitting.scene.count <= 1 and sitting.scene.review.points == []


def test_an_opened_level_is_one_press_from_a_match(arcade):
    sitting = arcade(opened=read('game = "paper-soccer"\nname = "Odd"\nwidth = 4', "odd.toml"))
    sitting.key(pygame.K_RETURN)
    assert (sitting.scene.match.level.name, sitting.scene.match.level.width) == ("Odd", 4)
