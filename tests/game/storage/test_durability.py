"""What must outlive a power cut is flushed, and never by the thread that draws."""

import errno
import os
import sys
import threading

import pytest

from game.editor.draft import Draft
from game.records import archive
from game.registry import GAMES
from game.settings.preferences import Preferences
from game.storage.background_writer import BackgroundWriter
from tests.support.matches import kept, match_of


@pytest.fixture
def flushed(monkeypatch):
    """Says whether a file, and its folder after it, have been flushed."""
    inodes = []

    def fsync(descriptor):
        assert threading.current_thread() is not threading.main_thread()
        inodes.append(os.fstat(descriptor).st_ino)

    def flushed(path):
        file = path.stat().st_ino
        if sys.platform == "win32":  # which cannot flush a folder
            return file in inodes
        return file in inodes and path.parent.stat().st_ino in inodes[inodes.index(file) :]

    monkeypatch.setattr(os, "fsync", fsync)
    return flushed


@pytest.mark.parametrize("finished", [False, True])
def test_only_a_finished_match_is_flushed(flushed, finished):
    kept(match_of(moves="000000" if finished else "0"))
    assert flushed(next(archive.folder(finished).iterdir())) == finished


def test_progress_and_a_saved_level_are_flushed(flushed, home):
    Preferences(writer := BackgroundWriter()).save()
    draft = Draft.new(GAMES["paper-soccer"].editor_tools.blank)
    draft.save(draft.destination)
    draft.update_stash(writer)
    assert writer.retry() and flushed(home / "preferences.json") and flushed(draft.destination)


def test_no_move_and_no_screen_waits_for_the_preferences(monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(20))
    Preferences(writer := BackgroundWriter()).save()
    assert writer.wait(0)
    disk.set()
    writer.close()


@pytest.mark.parametrize(("code", "saved"), [(errno.ENOSPC, False), (errno.EINVAL, True)])
def test_a_flush_may_be_unsupported_but_may_not_fail(monkeypatch, code, saved):
    def fsync(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fsync)
    Preferences(writer := BackgroundWriter()).save()
    writer.close()
    assert saved == (not writer.failed)
