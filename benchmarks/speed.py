"""First frame, frame times and memory. Prints the figures in docs/speed.md.

SDL_FRAMEBUFFER_ACCELERATION=0 xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.speed
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import count, product
from random import Random
from statistics import median, quantiles
from time import perf_counter, time
from typing import TYPE_CHECKING

from game.catalog import GAMES
from game.files import PROGRAM
from game.levels import load_level
from game.match import Match
from game.paper_grid.level import MapLevel
from game.paper_grid.pieces import POINTERS
from game.paper_grid.state import GridState
from game.records.saving import Save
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

    app, clock = App(Window(SIZE), Save(match)), pygame.Clock()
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


def crowded_map() -> Match:
    """The largest map, with pieces on most squares and beams down the lanes between them."""
    rows = ["o..B" + "." * 22, *["." * 26] * 24, "." * 22 + "A..o"]
    level = MapLevel(game="paper-grid", name="Full", map="\n".join(rows))
    field, random = level.start().field, Random(1)
    layout = field.layout
    for x, y in product(range(26), range(1, 25)):
        kind = "plant" if y in (1, 2, 23, 24) else random.choice([*POINTERS, "bomb", "plant"])
        if x % 5 != 4 or y in (1, 12, 24):
            kind = "scrambler-ns" if x % 5 == 4 and y == 12 else kind
            layout = layout.with_piece(int(y > 12), kind, field.terrain.square(x, y))

    class Crowded(MapLevel, frozen=True):
        def start(self) -> GridState:
            return GridState(field.changed(layout))

    return Match(Crowded(game=level.game, name=level.name), seats_for(["human", "human"]), 1)


def flag_falls() -> str:
    """The pointer sweeps the full map, and the flag is given up and taken back, again and again."""
    import pygame

    from scenes.match import MatchScene

    frames = count()

    def each_frame(app: "App") -> None:
        scene, frame = app.manager.scene, next(frames) % 150
        if isinstance(scene, MatchScene) and isinstance(state := scene.match.state, GridState):
            at = scene.board.area.topleft + pygame.Vector2(scene.board.area.size) * frame / 40
            if frame < 40:
                pygame.event.post(
                    pygame.Event(pygame.MOUSEMOTION, pos=tuple(at), rel=(1, 1), buttons=(0, 0, 0))
                )
            elif frame == 40:
                scene.driver.play(state.write("sacrifice", state.field.terrain.flags[state.player]))
            elif frame == 149:
                scene.undo()

    return watch(crowded_map(), 1200, each_frame)


def cpu_match(game: str, level: str, **options: object) -> Callable[[], str]:
    return lambda: watch(late_in(game, level, 0, "hard", **options), 1800)


CASES = {
    "Paper Soccer, `classic` from 120 lines, Hard against Hard": soccer("classic", 120, "hard", 1200),
    "Paper Soccer, `large` from 500 lines, Hard against Hard": soccer("large", 500, "hard", 1200),
    "Paper Soccer, 32 × 40 from 10 lines, Hard against Hard": soccer(
        "xr", 10, "hard", 900, width=32, height=40
    ),
    "Paper Soccer, 32 × 40 from 1,000 lines, Hard against Hard": soccer(
        "xr", 1000, "hard", 900, width=32, height=40
    ),
    "Paper Grid, 26 × 26 with 521 pieces: previews, and the flag’s fall": flag_falls,
    "Paper Grid, `continent`, Hard against Hard": cpu_match("paper-grid", "continent"),
    "Animal Soccer, 22 animals and the die, Hard against Hard": cpu_match("animal-soccer", "whole-zoo"),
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
