"""Plays the Windows bundle under wine, alone and against the Linux one. It needs an X display, and xdotool:

xvfb-run -s "-screen 0 1440x900x24" python -m bundling.play_under_wine WINDOWS_FOLDER LINUX_FOLDER
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PIL import ImageGrab

from bundling import CHECKOUT, PROGRAM, TITLE
from bundling.play import PATIENCE, UNATTENDED, Bundle, finish
from game.registry import GAMES

_USER = "Zoë Żółć Ёж"
"""No code page has all of these letters."""

_XINPUT = "xinput1_4,xinput1_3,xinput9_1_0"
"""Turned off: wine 8's leaves a thread running when SDL unloads it, which sometimes crashes the exit."""

_PICTURES = CHECKOUT / "build" / "wine"
_SHORT = {
    "paper-soccer": ("--level", "small"),
    "paper-grid": ("--level", "generate", "--set", "size=7"),
    "animal-soccer": ("--set", "rolls=10"),
}


class WineBundle:
    """On a new Windows that has no Python, in the folders of a user whose name has accents."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.scratch = scratch
        self._environment = {
            name: value for name, value in os.environ.items() if name in ("PATH", "HOME")
        } | {
            **{name: os.environ.get(name, "") for name in ("DISPLAY", "XAUTHORITY")},
            "USER": _USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(scratch / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"mscoree,mshtml,winemenubuilder.exe,{_XINPUT}=",
            "PAPER_ARCADE_INTERFACE": "127.0.0.1",
            "SDL_AUDIODRIVER": "dummy",
        }
        self.quietly("wine", "winecfg", "-v", "win10")
        user = scratch / "prefix" / "drive_c" / "users" / _USER
        shutil.copytree(folder, user / "gry é игры")
        self.program = rf"C:\users\{_USER}\gry é игры\{PROGRAM}.exe"
        self.home = user / "AppData" / "Local" / PROGRAM

    def quietly(self, *command: str) -> None:
        """With no pipe, which wine's own services would hold open."""
        nowhere = subprocess.DEVNULL
        subprocess.run(command, env=self._environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)

    def start(self, *words: str, through: tuple[str, ...] = ()) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            ["wine", *through, self.program, *words],
            cwd=self.scratch,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
        )

    def click_icon(self, *words: str) -> "subprocess.Popen[str]":
        """As the Explorer starts it, with no standard streams."""
        return self.start(*words, through=("start", "/wait"))


@contextmanager
def new_windows(folder: Path, scratch: Path) -> Iterator[WineBundle]:
    windows = WineBundle(folder, scratch)
    windows.quietly("wineserver", "--wait")
    windows.quietly("wineserver", "--persistent")
    try:
        windows.quietly("wine", "cmd", "/c", "exit")  # starts the services
        yield windows
    finally:
        windows.quietly("wineserver", "--kill")


def _wait_for(condition: Callable[[], object], what: str) -> None:
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end, f"there is still no {what}"
        time.sleep(0.5)


def _xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, encoding="utf-8").stdout


def _press_until(keys: str, condition: Callable[[], object], what: str) -> None:
    """With no window manager, keys go to the window that is given the focus."""

    def pressed() -> object:
        _xdotool(
            "search", "--onlyvisible", "--name", TITLE, "windowfocus", "key", "--window", "0", *keys.split()
        )
        return condition()

    _wait_for(pressed, what)


def _photograph(name: str) -> None:
    _wait_for(lambda: _xdotool("search", "--onlyvisible", "--name", TITLE), "window")
    time.sleep(2)
    _PICTURES.mkdir(parents=True, exist_ok=True)
    ImageGrab.grab().save(_PICTURES / f"{name}.png")


def play_each_game(windows: WineBundle, _: Bundle) -> None:
    finished = windows.home / "matches" / "finished"
    for count, game in enumerate(GAMES, 1):
        words = (*_SHORT[game], "--p1", "rank3", "--p2", "easy", "--seed", "1", *UNATTENDED)
        finish(windows.click_icon("play", game, *words))
        assert len(list(finished.glob("*.json"))) == count, f"{game} has left no record in {finished}"
    lines = finish(windows.start("check", "--json", *map(str, sorted(finished.iterdir())))).splitlines()
    assert [(one["game"], one["over"]) for one in map(json.loads, lines)] == [(game, True) for game in GAMES]


def move_by_keyboard(windows: WineBundle, _: Bundle) -> None:
    def answered() -> bool:
        records = (windows.home / "matches" / "unfinished").glob("*.json")
        return any(len(json.loads(record.read_bytes())["moves"]) > 1 for record in records)

    with windows.start("play", "paper-soccer", "--seed", "1") as match:
        try:
            _press_until("Up Return", answered, "move")
            _photograph("match")
        finally:
            match.kill()


def show_an_error_without_a_console(windows: WineBundle, _: Bundle) -> None:
    finish(windows.click_icon("--version"))
    program, log = windows.click_icon("check", r"C:\żółw.json"), windows.home / "error.log"
    _wait_for(log.exists, "log")
    _photograph("error")
    assert program.poll() is None and "żółw.json" in log.read_text("utf-8")
    _press_until("Return", lambda: program.poll() is not None, "end to the dialog")
    finish(program, status=2)


def _listens(port: int) -> bool:
    return any(
        one.laddr and one.laddr[1] == port and one.status == "LISTEN" for one in psutil.net_connections()
    )


def _play_over_loopback(game: str, host: Bundle | WineBundle, guest: Bundle | WineBundle) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    hosts, guests = (host.scratch / f"{port} {side}.json" for side in ("host", "guest"))
    words = ("--seat", "easy", "--password", "żółw", *UNATTENDED, "--record")
    with host.start("host", game, *_SHORT[game], "--port", str(port), *words, hosts.name) as server:
        try:
            _wait_for(lambda: _listens(port) or server.poll() is not None, "host")
            assert finish(guest.start("join", f"127.0.0.1:{port}", *words, guests.name)) == ""
            assert finish(server) == ""
        finally:
            server.kill()
    ours, theirs = (json.loads(record.read_bytes()) for record in (hosts, guests))
    assert ours["result"] and all(ours[key] == theirs[key] for key in ("moves", "result"))


def play_against_linux(windows: WineBundle, linux: Bundle) -> None:
    bundles: list[Bundle | WineBundle] = [windows, linux]
    for game in GAMES:
        for host, guest in permutations(bundles):
            _play_over_loopback(game, host, guest)


CHECKS = (play_each_game, move_by_keyboard, show_an_error_without_a_console, play_against_linux)


def main(windows_folder: Path, linux_folder: Path) -> None:
    with TemporaryDirectory(prefix="my gämes é ") as name, new_windows(windows_folder, Path(name)) as windows:
        linux = Bundle(linux_folder, Path(name))
        for check in CHECKS:
            check(windows, linux)
            print(f"{check.__name__.replace('_', ' ')}: passed", flush=True)
    print(f"The screenshots are in {_PICTURES}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
