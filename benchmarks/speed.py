"""First frame, frame times and memory. Prints the figures in docs/speed.md.

SDL_FRAMEBUFFER_ACCELERATION=0 xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.speed
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from time import perf_counter, time
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.files import PROGRAM
from game.levels import load_level
from game.match import Match
from game.seats import seats_for

if TYPE_CHECKING:  # the CPU's process imports this module too, and must not load pygame
    from scenes.app import App

SIZE = (1920, 1080)

_TIMED_LAUNCH = """
import os, sys, time
import main
from scenes import app

def first_frame(self, seconds, frame=app.App.frame):
    frame(self, seconds)
    print(time.time(), flush=True)
    self.manager.running = False

app.App.frame = first_frame
main.main(sys.argv[1:])
"""


def first_frame(*words: str) -> float:
    """Seconds from starting Python to showing the first frame: the median of seven launches."""
    times = []
    for _ in range(7):
        start = time()
        shown = subprocess.check_output([sys.executable, "-c", _TIMED_LAUNCH, *words], cwd=PROGRAM)
        times.append(float(shown) - start)
    return median(times)


def late_in(game: str, level: str, moves: int, seat: str, **options: object) -> Match:
    """A match that random play has taken `moves` far."""
    loaded = load_level(GAMES[game], level).with_options(options)
    for seed in range(10_000):
        match, random = Match(loaded, seats_for([seat, seat]), seed), Random(seed)
        while len(match.moves) < moves and not match.outcome:
            legal = match.state.moves()
            random.shuffle(legal)
            match.play(next((move for move in legal if not match.state.play(move).outcome), legal[0]))
        if not match.outcome:
            return match
    raise ValueError(f"no random game on {level} lasts {moves} moves")


def watch(match: Match, frames: int, each_frame: Callable[["App"], None] = lambda _: None) -> str:
    """Run at 60 frames a second, and describe the frames and the memory."""
    import psutil
    import pygame

    from scenes.app import App
    from scenes.window import Window

    app, clock = App(Window(SIZE), match), pygame.Clock()
    app.frame(0)
    app.stage.speaker.open()
    work, shown, memory = [], [], 0
    for number in range(frames):
        seconds, start = clock.tick(60) / 1000, perf_counter()
        each_frame(app)
        app.work(seconds)
        work.append(1000 * (perf_counter() - start))
        app.stage.window.native.flip()
        shown.append(1000 * (perf_counter() - start))
        if number % 20 == 0:
            family = [psutil.Process(), *psutil.Process().children()]
            memory = max(memory, sum(process.memory_info().rss for process in family))
    app.stage.close()
    worst, worst_shown = (quantiles(times, n=100)[98] for times in (work, shown))
    return f"{median(work):.1f} ms | {worst:.1f} ms | {worst_shown:.1f} ms | {memory / 1e6:.0f} MB"


def soccer(level: str, lines: int, seat: str, frames: int, **options: object) -> Callable[[], str]:
    return lambda: watch(late_in("paper-soccer", level, lines, seat, **options), frames)


CASES = {
    "Paper Soccer, `classic` from 120 lines, Hard against Hard": soccer("classic", 120, "hard", 1200),
    "Paper Soccer, `large` from 500 lines, Hard against Hard": soccer("large", 500, "hard", 1200),
    "Paper Soccer, 32 × 40 from 10 lines, Hard against Hard": soccer(
        "xr", 10, "hard", 900, width=32, height=40
    ),
    "Paper Soccer, 32 × 40 from 1,000 lines, Hard against Hard": soccer(
        "xr", 1000, "hard", 900, width=32, height=40
    ),
}


def main() -> None:
    if sys.argv[1:]:  # each case has a process of its own, so that its memory is its own
        for name in (name for name in CASES if sys.argv[1] in name):
            print(f"| {name} | {CASES[name]()} |", flush=True)
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PAPER_ARCADE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled modules
        print(f"first frame of the title: {first_frame():.2f} s")
        for game in GAMES:
            print(f"first frame of {game}: {first_frame('play', game):.2f} s", flush=True)
        for name in CASES:
            subprocess.run([sys.executable, "-m", "benchmarks.speed", name], check=True)


if __name__ == "__main__":
    main()
