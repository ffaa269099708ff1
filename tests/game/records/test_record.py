"""Our own record, and the archive that holds one for every match."""

import errno
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.saves import kill_once
from game.core.errors import BadInput
from game.core.state import CHANCE
from game.records import archive
from game.records.reading import read, read_file
from game.records.record import Record
from game.records.saving import Save
from game.registry import GAMES
from game.storage.background_writer import BackgroundWriter
from game.storage.levels import list_levels
from tests.support.matches import kept, match_of, random_match

SAMPLES = Path(__file__).with_name("samples")
SOCCER = (SAMPLES / "1-paper-soccer.json").read_text("utf-8")


def reopened(match):
    return read(Record.of(match).indented().decode(), "match.json")


def changed(**keys):
    return json.dumps(json.loads(SOCCER) | keys)


@pytest.mark.parametrize(
    ("game", "level"), [(game.key, level) for game in GAMES.values() for level in list_levels(game).levels]
)
def test_a_record_gives_back_the_match_on_every_level(game, level):
    match = random_match(game, 24, level)
    again = reopened(match)
    assert Record.of(again) == Record.of(match)
    assert (again.turns, again.state.moves(), again.started) == (
        match.turns,
        match.state.moves(),
        match.started,
    )


def test_the_samples_of_version_1_open_whole():
    soccer, grid, animals = (read_file(SAMPLES / f"1-{game}.json") for game in GAMES)
    assert (soccer.level.name, soccer.level.diagonals, len(soccer.level.holes)) == ("Ponds", "texas", 2)
    assert [seat.kind for seat in soccer.seats] == ["human", "hard"] and soccer.moves == list("025")
    soccer.redo()
    assert soccer.moves == list("0256")
    assert (len(grid.moves), grid.outcome.reason, grid.state.outcome) == (8, "Red resigned.", None)
    assert (len(animals.moves), len(animals.seats), [entry.joined for entry in animals.history[:5]]) == (
        30,
        4,
        [False, True, True, True, False],
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_a_saved_match_reads_however_it_was_saved_again(encoding):
    kept(match_of(moves="025"))
    [path] = archive.folder(False).iterdir()
    path.write_text(path.read_text("utf-8").replace("Player 1", "Zoë"), encoding, newline="\r\n")
    match = next(archive.unfinished()).match()
    assert (match.moves, match.seats[0].name) == (list("025"), "Zoë")


def test_a_record_is_indented_for_people_and_compact_for_the_network():
    record = Record.of(read(SOCCER, "a.json"))
    assert record.indented().startswith(b'{\n  "version": 1,\n  "game": "paper-soccer",\n')
    assert b"\n" not in record.encode() and json.loads(record.encode()) == json.loads(record.indented())


def test_a_record_outlives_its_level_file(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        'game = "paper-soccer"\nwidth = 4\nlines = [[[0, 1], [1, 2]]]', "utf-8"
    )
    match = match_of(path, moves="0")
    path.unlink()
    assert reopened(match).level == match.level


def test_reloading_does_not_roll_the_die_again():
    match = random_match("animal-soccer", 60)
    for count in (count for count in range(60) if match.states[count].player == CHANCE):
        again = reopened(match.after(count))
        again.roll()
        assert again.moves[-1] == match.moves[count]


def test_a_huge_seed_and_an_undecodable_title_are_stored(tmp_path):
    name = os.fsdecode(b"caf\xe9.toml") if sys.platform == "linux" else "café.toml"
    (path := tmp_path / name).write_text('game = "paper-soccer"', "utf-8")
    match = match_of(path, moves="0")
    match.seed = -(10**40)
    assert (reopened(match).seed, reopened(match).level.name) == (-(10**40), "café")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SOCCER[:200], "not valid JSON"),
        ("[]", "not one of our files"),
        (changed(version=2, moves=5), "newer version"),
        (changed(version=True), "not one of our files"),
        (changed(moves="025"), "damaged: Expected `array`, got `str` - at `moves`"),
        (changed(game="chess"), "unknown game 'chess'"),
        (changed(options={"width": 7}), "its level: width must be an even number"),
        (changed(seats=[]), "cannot have 0 seats"),
        (changed(seats=[{"kind": "wizard", "name": ""}] * 2), "unknown seat 'wizard'"),
        (changed(moves=list("0251")), "turn 3, move 4, '1': A line is already drawn there"),
        (changed(moves=list("04")), "turn 2, move 2, '4'"),
        (changed(undone=["9"]), "undone: turn 3"),
        (changed(result={"winner": 2, "reason": ""}), "0, 1 or null, not 2"),
        (
            changed(level={}, options={}, moves=["0"] * 6, undone=[], result={"winner": 1, "reason": ""}),
            "give a win for Blue",
        ),
        (changed(moves=["0"] * 50_001), "limit of 50,000 moves"),
        (changed(extra=json.loads("[" * 16 + "]" * 16)), "nested too deeply; the limit is 16"),
        ('{"version": ' + "[" * 100_000, "nested too deeply"),
        (changed(extra=" " * 5_000_000), "limit of 4 MB"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_wrong_record_is_refused_with_its_reason(text, message):
    with pytest.raises(BadInput, match=f"^a.json: .*{message}"):
        read(text, "a.json")


@pytest.mark.parametrize(
    "text",
    [
        f"Our best game\n\n```\n{SOCCER}```",
        SOCCER.replace(" ", "\xa0"),
        "".join(part + "“”"[n % 2] for n, part in enumerate(SOCCER.split('"')))[:-1],
        "\ufeff" + SOCCER.replace("\n", "\r"),
    ],
    ids=["title", "spaces", "quotes", "line ends"],
)
def test_a_pasted_record_reads_as_the_clean_one(text):
    assert read(text, "Pasted text").moves == list("025")


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)


@settings(deadline=None, max_examples=200, database=None, derandomize=True)
@given(st.sampled_from(sorted(SAMPLES.glob("1-*.json"))), st.data(), JSON)
def test_any_value_anywhere_is_refused_or_plays(sample, data, value):
    record = json.loads(sample.read_text("utf-8"))
    table = data.draw(st.sampled_from([record, record["level"], record["options"], record["seats"][0]]))
    table[data.draw(st.sampled_from(sorted(table)))] = value
    with suppress(BadInput):
        match = read(json.dumps(record), "a.json")
        assert reopened(match).moves == match.moves


def places(home):
    return sorted(path.parent.name for path in home.rglob("*.json"))


def test_a_match_has_one_file_which_moves_when_it_ends_and_back_on_undo(home):
    save = kept(match_of())
    assert places(home) == []
    for move in "00000":
        save.match.play(move)
        kept(save)
        assert [entry.match().moves for entry in archive.unfinished()] == [save.match.moves]
    save.match.play("0")
    assert kept(save) and places(home) == ["finished"]
    save.match.undo()
    assert kept(save) and places(home) == ["unfinished"]


def test_two_copies_that_continue_one_match_each_keep_their_own():
    first = kept(match_of(moves="0"))
    second = Save.resume(next(archive.unfinished()))
    assert len(list(archive.unfinished())) == 1
    for save, move in ((second, "2"), (first, "1"), (second, "3")):
        save.match.play(move)
        kept(save)
    assert ["".join(entry.match().moves) for entry in archive.unfinished()] == ["023", "01"]


@pytest.mark.parametrize("text", [SOCCER[:90], changed(version=2), changed(moves=["0", "4"])], ids=range(3))
def test_a_file_that_cannot_be_opened_is_left_untouched(text):
    archive.folder(False).mkdir(parents=True)
    (path := archive.folder(False) / "a.json").write_text(text, "utf-8")
    with pytest.raises(BadInput, match=r"^a\.json: "):
        Save.resume(next(archive.unfinished()))
    assert path.read_text("utf-8") == text and list(path.parent.iterdir()) == [path]


def test_a_full_disk_is_told_once_keeps_the_old_file_and_is_tried_again(home, monkeypatch):
    def fill(path, data):
        path.write_text(data[:10].decode(), "utf-8")
        raise OSError(errno.ENOSPC, "No space left on device")

    save, writer, told = kept(match_of(moves="0")), BackgroundWriter(), []
    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", fill)
        for move in "12":
            save.match.play(move)
            save.keep(writer)
            assert writer.wait()
            told.append(writer.news())
    assert "No space left" in told[0] and told[1] == "" and save in writer.failed
    assert [archive.load(path).moves for path in archive.folder(False).iterdir()] == [["0"]]
    save.keep(writer)
    assert writer.wait() and not writer.failed and next(archive.unfinished()).match().moves == list("012")


def test_what_a_crash_left_half_written_is_cleared_away():
    kept(match_of(moves="0"))
    old, fresh = (archive.folder(False) / f".{name}.part" for name in "ab")
    old.touch(), fresh.touch(), os.utime(old, (0, 0))
    assert len(list(archive.all_entries())) == 1 and fresh.exists() and not old.exists()


def test_results_count_people_against_one_cpu_level():
    won = list("000000")
    for seats in (
        ("human", "hard"),
        ("human", "hard"),
        ("hard", "human"),
        ("human", "human"),
        ("easy", "hard"),
    ):
        kept(match_of(seats=seats, moves=won))
    kept(match_of(seats=("human", "hard"), moves="0"))
    tally = archive.Tally()
    for entry in archive.all_entries():
        tally.add(entry)
    assert [tally.against("paper-soccer", cpu) for cpu in ("easy", "hard")] == [(0, 0, 0), (2, 0, 1)]


@pytest.mark.parametrize("number", range(3))
def test_a_killed_game_has_saved_all_that_it_showed(home, number):
    kill = kill_once(number, home)
    assert kill.shown and (kill.lost, kill.broken) == (0, 0)
