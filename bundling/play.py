"""Plays a bundle as a player would have it, away from the checkout: python -m bundling.play FOLDER."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bundling import CHECKOUT, PROGRAM
from game.core.release import VERSION
from game.registry import GAMES

PATIENCE = 300
UNATTENDED = ("--speed", "instant", "--quit-at-end")


class Bundle:
    def __init__(self, folder: Path, scratch: Path) -> None:
        copy = shutil.copytree(folder, scratch / folder.name, symlinks=True)
        names = (PROGRAM, f"{PROGRAM}.exe", f"Contents/MacOS/{PROGRAM}")
        self._program = next(copy / name for name in names if (copy / name).is_file())
        self.has_master = any(copy.rglob("llvmlite"))
        self.scratch = scratch

    def start(self, *words: str, user: str = "home") -> "subprocess.Popen[str]":
        environment = os.environ | {
            "PAPER_ARCADE_HOME": str(self.scratch / user),
            "PAPER_ARCADE_INTERFACE": "127.0.0.1",
            "XDG_CACHE_HOME": str(self.scratch / "cache"),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_PREFERRED_LOCALES": "en",
        }
        return subprocess.Popen(
            [self._program, *words],
            cwd=self.scratch,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *words: str, status: int = 0) -> str:
        return finish(self.start(*words), status)


def finish(process: "subprocess.Popen[str]", status: int = 0) -> str:
    try:
        output = process.communicate(timeout=PATIENCE)[0]
    finally:
        process.kill()
    assert process.returncode == status, f"{process.args!r} ended with {process.returncode}: {output}"
    return output


def _cpu_processes(game: "subprocess.Popen[str]") -> set[int]:
    """Those that it starts until it ends."""
    seen, end = set(), time.monotonic() + PATIENCE
    while game.poll() is None and time.monotonic() < end:
        with suppress(psutil.Error):
            children = psutil.Process(game.pid).children()
            seen |= {child.pid for child in children if "--multiprocessing-fork" in child.cmdline()}
        time.sleep(0.05)
    return seen


def play_each_game(bundle: Bundle) -> None:
    """A CPU's process that cannot start is tried again and then done without, so its starts are counted."""
    for game in GAMES:
        words = ("--p1", "rank3", "--p2", "easy", "--seed", "1", "--record", f"{game}.json")
        match = bundle.start("play", game, *words, *UNATTENDED)
        started = len(_cpu_processes(match))
        assert finish(match) == "" and 1 <= started <= 1 + bundle.has_master, f"{started} CPU processes"
        assert json.loads(bundle.run("check", "--json", f"{game}.json"))["over"]


def play_over_loopback(bundle: Bundle) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    words = ("--seat", "easy", "--password", "turnip", *UNATTENDED)
    with bundle.start("host", "paper-soccer", "--level", "small", "--port", str(port), *words) as host:
        try:
            assert finish(bundle.start("join", f"127.0.0.1:{port}", *words, user="guest")) == ""
            assert finish(host) == ""
        finally:
            host.kill()


def read_a_players_files(bundle: Bundle) -> None:
    level = (CHECKOUT / "levels/paper-soccer/classic.toml").read_text(encoding="utf-8")
    (path := bundle.scratch / "moje boisko ż.toml").write_text(f"# Zażółć gęślą\n{level}", encoding="cp1250")
    for dropped in (path, bundle.scratch / "paper-grid.json"):
        assert float(bundle.run("--measure", "first_frame", str(dropped)).split()[-1])
    assert "gone.toml" in bundle.run("gone.toml", status=2)


def start_a_measure(bundle: Bundle) -> None:
    """As `bench` starts each."""
    assert float(bundle.run("--measure", "bare_frame").split()[-1])


def meet_master(bundle: Bundle) -> None:
    words = ("arena", "paper-soccer", "master", "easy", "--games", "2", "--seconds", "0.02", "--json")
    if bundle.has_master:
        output = bundle.run(*words)
        assert json.loads(output[output.index("{") :])["wins"] == [2, 0]
    else:
        assert "larger download" in bundle.run(*words, status=2)


def main(folder: Path) -> None:
    with TemporaryDirectory(prefix="my gämes é ", ignore_cleanup_errors=True) as scratch:
        bundle = Bundle(folder, Path(scratch))
        assert bundle.run("--version").split() == [PROGRAM, VERSION]
        for check in (play_each_game, play_over_loopback, read_a_players_files, start_a_measure, meet_master):
            check(bundle)
            print(f"{folder}: {check.__name__.replace('_', ' ')}: passed", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
