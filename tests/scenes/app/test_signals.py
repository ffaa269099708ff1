"""Ctrl+C and SIGTERM, sent to a real process at a chosen moment."""

import subprocess
import sys

import pytest

from game.storage.files import INSTALL_DIR

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups to signal")

START = """
import os, signal, sys, main
def press(*_):
    os.killpg(0, signal.SIGINT)  # as a terminal does; the group is this test's own
signal.signal(signal.SIGINT, signal.default_int_handler)
"""
DURING_IMPORT = """
class Finder:
    def find_spec(name, *_):
        if name == {name!r}:
            try:
                press()
            except {swallowed}:
                pass
sys.meta_path.insert(0, Finder)
"""
IN_A_FINALISER = """
from scenes.app import command_line
class Dropped:
    __del__ = press
command_line.launch = lambda: Dropped() and None
"""
AS_THE_CPU_STARTS = """
from multiprocessing import util
from game.cpu.worker import Worker
from scenes.app import command_line
spawn = util.spawnv_passfds
def spawn_and_press(path, arguments, kept):
    pid = spawn(path, arguments, kept)
    if "--multiprocessing-fork" in arguments:
        press()
    return pid
util.spawnv_passfds = spawn_and_press
command_line.launch = lambda: Worker().start()
"""
WITH_UNSAVED_WORK = """
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from scenes.menus.title import TitleScene
from scenes.framework.manager import SceneManager
SceneManager.close_window = lambda _: None
TitleScene.update = lambda *_: signal.raise_signal(signal.SIGTERM)
"""
WITH_CLOSING_STUCK = """
import time
from scenes.app import command_line, signals
signals.GRACE_SECONDS = 0.01
def launch():
    try:
        press()
    finally:
        time.sleep(600)
command_line.launch = launch
"""


def outcome(moment):
    code = f"{START}{moment}\nsys.exit(main.main())"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=INSTALL_DIR, capture_output=True, start_new_session=True, timeout=60
    )
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize(
    "moment",
    [
        DURING_IMPORT.format(name="scenes", swallowed="()"),
        DURING_IMPORT.format(name="pygame.base", swallowed="BaseException"),
        IN_A_FINALISER,
        AS_THE_CPU_STARTS,
        WITH_CLOSING_STUCK,
    ],
    ids=["first import", "pygame's import", "finaliser", "CPU", "stuck"],
)
def test_ctrl_c_ends_it_quietly(moment):
    assert outcome(moment) == (130, "")


def test_sigterm_asks_nothing():
    assert outcome(WITH_UNSAVED_WORK) == (0, "")


def test_the_cpu_s_process_is_deaf_to_ctrl_c_while_it_starts():
    moment = """
from game.cpu.worker import Worker
(worker := Worker()).start()
os.kill(worker.pid, signal.SIGINT)
worker._pipe.close()
worker._process.join()
sys.exit(worker._process.exitcode)
"""
    assert outcome(moment) == (0, "")
