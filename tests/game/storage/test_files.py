"""Bytes into text, and versioned JSON."""

import subprocess
import sys
import tracemalloc

import msgspec
import pytest

from game.core.errors import BadInput
from game.settings.preferences import Preferences
from game.storage import json_files
from game.storage.files import INSTALL_DIR, MB, read_bytes, read_text, to_text
from tests.support.matches import kept, match_of

LEVEL = 'game = "paper-soccer"\nname = "{}"\nabout = "{}"\nwidth = 6\n'
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize(
    ("encoding", "name", "about"),
    [
        ("cp1250", "Łódź Śląsk", "Małe boisko za szkołą."),
        ("cp1251", "Москва", "Малое поле за школой."),
        ("cp932", "小さいピッチ", ""),
        *(("cp1252", name, "") for name in ("Pré", "Zoë", "Größe", "São João", "Al’s “big” one", "€ cup")),
        *(("cp1252", name, "") for name in ("Château", "Tromsø")),
        *((encoding, name, "") for encoding in UNICODE for name in ("a+b-c ~{", "é", "Łódź", "😀")),
    ],
)
def test_a_short_text_reads_in_any_encoding(encoding, name, about):
    text = LEVEL.format(name, about)
    assert to_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_one_accent_far_into_a_large_file_is_read(tmp_path, encoding):
    text = '[Black "anna"]\n1. 0 3 2. 67 2 1-0\n' * 50_000 + '[Black "Zoë"]\n'
    (path := tmp_path / "games.txt").write_text(text, encoding)
    assert read_text(path, 4 * MB)[-20:] == text[-20:]


@pytest.mark.parametrize("data", [b"", b"\0\1\2\xff" * 9, b"\x89PNG\r\n\x1a\n", b"\xff\xfe\0", b"\x81\x98"])
@pytest.mark.filterwarnings("error")
def test_any_bytes_become_text(data):
    assert isinstance(to_text(data), str)


def test_what_the_program_ships_or_wrote_needs_no_detector_and_no_toml_writer():
    Preferences().save()
    kept(match_of(moves="0"))
    script = """
import sys
import tracemalloc
from game.learning.course import course
from game.records import archive, reading
from game.registry import GAMES
from game.settings import preferences, themes
from game.storage.levels import list_levels

assert not preferences.Preferences().notice and themes.all_themes() and next(archive.all_entries()).match()
assert all(list_levels(game) and course(game, "lesson") for game in GAMES.values())
assert not {"chardet", "tomlkit"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], cwd=INSTALL_DIR, check=True)


class Note(msgspec.Struct):
    text: str


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"version": 2, "text": 5}', "newer version"),
        (b'{"version": 1, "text": 5}', "damaged: Expected `str`, got `int` - at `text`"),
        (b'{"text": ""}', "not one of our files"),
        (b'Title {"version": 1, "text": ""}', "not valid JSON"),
        (b'{"version": 1, "text": "\xff"}', "not valid JSON"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_a_file_that_only_the_program_writes_is_never_repaired(data, message):
    with pytest.raises(BadInput, match=message):
        json_files.decode(data, Note, 1)


def test_a_small_file_takes_a_small_buffer_whatever_its_limit(tmp_path):
    (path := tmp_path / "small").write_bytes(b"ball")
    tracemalloc.start()
    data, (_, peak) = read_bytes(path, 64 * MB), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert data == b"ball" and peak < MB


def test_a_file_that_grows_as_it_is_opened_is_read_whole_within_its_limit(tmp_path, monkeypatch):
    (path := tmp_path / "growing").write_bytes(b"b")
    status = path.stat()
    path.write_bytes(b"ball" * 512)
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "stat", lambda _: status)
        assert read_bytes(path, 2048) == b"ball" * 512
        with pytest.raises(BadInput, match="larger than"):
            read_bytes(path, 1024)
