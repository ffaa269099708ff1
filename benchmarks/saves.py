"""Kills the game at random moments, and opens a long list. Prints the figures in docs/figures.md.

SDL_VIDEODRIVER=dummy python -m benchmarks.saves
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.core.errors import BadInput
from game.core.game import FrameCase
from game.records import archive
from game.records.record import Record
from game.registry import GAMES
from game.storage.files import INSTALL_DIR, stamped_name, write_atomic
from scenes.app.bench.cases import match_for

# After each frame that has reached the display, this prints the moves that the board holds.
_WATCHED_GAME = """
import sys
import main
from scenes.app import loop

def step(self, seconds, step=loop.App.step):
    if step(self, seconds) and (board := getattr(self.manager.scene, "board", None)):
        print(*self.manager.scene.match.moves[: len(board.states) - 1], ".", flush=True)

loop.App.step = step
main.main(sys.argv[1:])
"""


class Kill(NamedTuple):
    shown: int
    lost: int
    broken: int
    parts: int


def kill_once(number: int, home: Path) -> Kill:
    """Let CPUs play at full speed, and kill the game up to 0.4 s after its first move."""
    game, copy = list(GAMES)[number % len(GAMES)], home / "copy.json"
    words = ["play", game, "--p1", "easy", "--p2", "easy", "--speed", "instant", "--record", str(copy)]
    environment = os.environ | {"PAPER_ARCADE_HOME": str(home)}
    command = [sys.executable, "-c", _WATCHED_GAME, *words]
    with subprocess.Popen(
        command, cwd=INSTALL_DIR, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as run:
        assert run.stdout
        lines = [next(line for line in run.stdout if line[:-2].strip() and line.endswith(".\n"))]
        threading.Timer(Random(number).uniform(0, 0.4), run.kill).start()
        lines += [line for line in run.stdout if line.endswith(".\n")]
    shown, lost, broken = lines[-1].split()[:-1], 0, 0
    files = list(home.rglob("*.json"))
    for path in files:
        try:
            lost += archive.load(path).moves[: len(shown)] != shown
        except BadInput:
            broken += 1
    return Kill(len(shown), lost + (len(files) != 2), broken, len(list(home.rglob("*.part"))))


def long_list(records: int) -> str:
    from scenes.app.loop import App
    from scenes.framework.scene import Open
    from scenes.graphics.window import Window
    from scenes.replays.listing import ListScene

    samples = [
        Record.of(match_for(game, FrameCase("", game.default_level, random_moves=30))).indented()
        for game in GAMES.values()
    ]
    for number in range(records):
        write_atomic(archive.folder(finished=True) / stamped_name(), samples[number % len(samples)])
    app = App(Window((1280, 720)))
    app.frame(0)
    start = time.perf_counter()
    app.manager.scene.ask(Open(scene := ListScene(app.context)))
    app.frame(1 / 60)
    opened = time.perf_counter() - start
    while scene.reading:
        app.frame(1 / 60)
    counted = time.perf_counter() - start
    app.context.close()
    return f"{len(scene.listed):,} records: shown in {opened:.2f} s, all counted in {counted:.1f} s"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PAPER_ARCADE_HOME=folder, PYGAME_HIDE_SUPPORT_PROMPT="1")
        kills = [kill_once(number, Path(folder, str(number))) for number in range(100)]
        print(f"100 kills: {Kill(*map(sum, zip(*kills, strict=True)))}")
        print(long_list(5000))


if __name__ == "__main__":
    main()
