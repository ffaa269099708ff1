"""A write that fails is kept and tried again."""

import errno
from pathlib import Path
from threading import Event

import pytest

from game.storage import background_writer, files
from game.storage.background_writer import BackgroundWriter


class Shelf:
    """Takes what is written, unless it is full."""

    def __init__(self):
        self.full, self.written, self.changed = True, [], Event()

    def job(self, text):
        def write():
            if self.full:
                raise OSError(errno.ENOSPC, "No space left on device")
            self.written.append(text)
            self.changed.set()

        return write


@pytest.fixture
def shelf():
    return Shelf()


@pytest.fixture
def writer(shelf, monkeypatch):
    """One whose jobs for `a` and `b` have failed."""
    monkeypatch.setattr(background_writer, "RETRY_SECONDS", 1000)
    writer = BackgroundWriter()
    for file, text in (("a", "old a"), ("b", "b"), ("a", "new a")):
        writer.submit(file, file, shelf.job(text))
        writer.wait()
    assert writer.failed == {"a", "b"}
    yield writer
    writer.close()


@pytest.mark.parametrize("how", [BackgroundWriter.retry, BackgroundWriter.close])
def test_the_last_failed_job_of_each_file_is_tried_again_in_order(writer, shelf, how):
    assert not writer.retry()
    shelf.full = False
    how(writer)
    assert shelf.written == ["new a", "b"] and not writer.failed


def test_a_failed_job_is_tried_again_unasked(writer, shelf, monkeypatch):
    monkeypatch.setattr(background_writer, "RETRY_SECONDS", 0.001)
    assert not writer.retry()
    shelf.full = False
    assert shelf.changed.wait(20)


def test_a_failed_job_never_undoes_a_later_one(writer, shelf):
    shelf.full = False
    writer.submit("a", "a", shelf.job("newest a"))
    assert writer.retry() and shelf.written == ["newest a", "b"]


def test_a_refusal_is_reported_once_until_the_disk_has_recovered(writer, shelf):
    writer.retry()
    assert [notice[0] for notice in iter(writer.news, "")] == ["a", "b"]
    shelf.full = False
    writer.retry()
    shelf.full = True
    writer.submit("a", "a", shelf.job("a"))
    writer.wait()
    assert writer.news() == "a cannot be saved (No space left on device). The game will keep trying."


@pytest.mark.parametrize(("refusals", "content"), [(1, b"new"), (5, b"new"), (6, b"old")])
def test_a_refused_replace_is_waited_out_briefly(tmp_path, monkeypatch, refusals, content):
    (path := tmp_path / "folder" / "file").parent.mkdir()
    path.write_bytes(b"old")
    replace, pauses = Path.replace, []

    def scanned(source, target):
        if len(pauses) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr(files.time, "sleep", pauses.append)
    try:
        files.write_atomic(path, b"new")
    except PermissionError:
        assert content == b"old"
    assert path.read_bytes() == content and list(path.parent.iterdir()) == [path] and sum(pauses) < 0.5
