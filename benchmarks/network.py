"""Times a move from one window to another over loopback. Prints the figures in docs/figures.md.

SDL_VIDEODRIVER=dummy python -m benchmarks.network
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Thread

from game.core.state import CHANCE
from game.match.match import ROLL
from game.registry import GAMES
from game.storage.files import INSTALL_DIR

_SECONDS = 60
_LOOPBACK = "127.0.0.1"


def play_and_time(words: list[str]) -> None:
    """Run the game with random moves for its person, and print when each was made and each first drawn."""
    import main
    from scenes.app.loop import App
    from scenes.framework.manager import SceneManager
    from scenes.network.briefing import BriefingScene
    from scenes.network.match import NetworkMatchScene

    made: dict[str, float] = {}
    drawn: dict[str, float] = {}
    serving: list[float] = []
    opened: tuple[object, float] = None, 0
    random, step, serve, end = Random(), App.step, SceneManager.serve, time.monotonic() + _SECONDS

    def timed_serve(self: SceneManager) -> bool:
        start, any_service = time.perf_counter(), serve(self)
        serving.append(time.perf_counter() - start)
        return any_service

    def timed_step(self: App, seconds: float) -> bool:
        nonlocal opened
        top = self.manager.scene
        if isinstance(top, BriefingScene) and top.focus.current:
            top.focus.current.press()  # a team, if there is one to pick, and then Ready
        scene = getattr(top, "under", top)
        if not isinstance(scene, NetworkMatchScene):
            return step(self, seconds)
        rematches = scene.session.move_log.rematches
        if scene.match.outcome:
            scene.session.requests.ask("rematch")
        elif scene is not opened[0]:  # a person takes longer over a first move than a screen takes to open
            opened = scene, time.monotonic()
        elif time.monotonic() > opened[1] + 2 and scene.controller.person_to_move and random.random() < 0.05:
            scene.controller.skip()
            state = scene.match.state
            move = ROLL if state.player == CHANCE else random.choice(state.moves())
            made[f"{rematches} {scene.match.cursor + 1}"] = time.monotonic() if move != ROLL else 0
            scene.controller.play(move)
        shown = step(self, seconds)
        if shown and not scene.superseded:
            drawn.setdefault(f"{rematches} {len(scene.board.states) - 1}", time.monotonic())
        self.manager.running = time.monotonic() < end
        return shown

    App.step, SceneManager.serve = timed_step, timed_serve  # type: ignore[method-assign]
    main.main(words)
    print(json.dumps({"made": made, "drawn": drawn, "serving": serving}))


def flood(port: int, until: subprocess.Popen[str]) -> None:
    """Some 500 connections a second, each with rubbish."""
    while until.poll() is None:
        with suppress(OSError), socket.create_connection((_LOOPBACK, port), 0.05) as connection:
            connection.sendall(os.urandom(2000))
        time.sleep(0.002)


def measure(game: str, flooded: bool, folder: Path) -> str:
    with socket.create_server((_LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    runs = [
        subprocess.Popen(
            [sys.executable, "-m", "benchmarks.network", *words],
            cwd=INSTALL_DIR,
            env=os.environ
            | {"PAPER_ARCADE_HOME": str(folder / words[0]), "PAPER_ARCADE_INTERFACE": _LOOPBACK},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        for words in (["host", game, "--port", str(port)], ["join", f"{_LOOPBACK}:{port}"])
    ]
    if flooded:
        time.sleep(4)
        Thread(target=flood, args=(port, runs[0]), daemon=True).start()
    host, guest = (json.loads(run.communicate()[0].splitlines()[-1]) for run in runs)
    delays = [
        1000 * (other["drawn"][key] - when)
        for one, other in ((host, guest), (guest, host))
        for key, when in one["made"].items()
        if when and key in other["drawn"]
    ]
    cost = 1000 * quantiles(host["serving"], n=100)[98]
    case = str(GAMES[game].title) + ", host flooded" * flooded
    usual, slow = median(delays), quantiles(delays, n=20)[18]
    return f"| {case} | {len(delays)} | {usual:.0f} ms | {slow:.0f} ms | {cost:.1f} ms |"


def main() -> None:
    for game, flooded in (*((game, False) for game in GAMES), ("paper-soccer", True)):
        with tempfile.TemporaryDirectory() as folder:
            print(measure(game, flooded, Path(folder)), flush=True)


if __name__ == "__main__":
    play_and_time(sys.argv[1:]) if sys.argv[1:] else main()
