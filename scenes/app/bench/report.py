"""Runs the measurements, each window in a process of its own, and reports them."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from statistics import median
from time import time

import msgspec

from game.cli.speed import random_play
from game.core.errors import BadInput, bad_choice
from game.core.i18n import tr
from game.registry import GAMES
from game.settings.themes import all_themes
from game.storage.files import INSTALL_DIR
from scenes.app.bench.cases import all_cases

_LAUNCHES = 7

_BARE = """
import time, pygame
pygame.display.init()
window = pygame.Window("", (1280, 720))
surface, sprite = window.get_surface(), pygame.Surface((48, 48), pygame.SRCALPHA)
surface.blit(pygame.Surface(surface.size))
surface.fblits([(sprite, (4 * n, 2 * n)) for n in range(300)])
window.flip()
print(time.time())
"""
_GAME = """
import sys, time
import main
from scenes.app import loop

def first_frame(self, seconds, frame=loop.App.frame):
    frame(self, seconds)
    print(time.time(), flush=True)
    self.manager.running = False

loop.App.frame = first_frame
sys.exit(main.main(sys.argv[1:]))
"""


def _output(home: str, *words: str) -> str:
    environment = os.environ | {"PAPER_ARCADE_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled modules
    done = subprocess.run(
        [sys.executable, *words],
        cwd=INSTALL_DIR,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BadInput(tr("a measurement failed: {why}", why=done.stderr.strip().rpartition("\n")[2]))
    return done.stdout


def _launch(home: str, *words: str) -> float:
    start = time()
    return float(_output(home, "-c", *words)) - start


def _table(*headings: str) -> Iterator[str]:
    yield from ("", f"| {' | '.join(headings)} |", "|---" * len(headings) + "|")


def _first_frames(home: str) -> Iterator[str]:
    """The launches take turns, so that a busy moment falls on all alike."""
    launches = {"Bare window": [_BARE], "Title": [_GAME]}
    launches |= {game.title.english: [_GAME, "play", game.key] for game in GAMES.values()}
    rounds = [[_launch(home, *words) for words in launches.values()] for _ in range(_LAUNCHES)]
    times = list(map(median, zip(*rounds, strict=True)))
    yield from _table("First frame", "Seconds", "× bare")
    for name, seconds in zip(launches, times, strict=True):
        yield f"| {name} | {seconds:.2f} | {seconds / times[0]:.1f} |"


def _frames(home: str, seconds: float, theme: str) -> Iterator[str]:
    yield from _table(f"Frames, {theme}", "Median", "× bare", "99th percentile", "× bare", "Memory")
    for name in all_cases():
        (usual, worst), (bare, bare_worst), memory = msgspec.json.decode(
            _output(home, "-m", "scenes.app.bench.frames", name, str(seconds), theme)
        )
        cells = f"{usual:.1f} ms | {usual / bare:.1f} | {worst:.1f} ms | {worst / bare_worst:.1f}"
        yield f"| {name} | {cells} | {memory:.0f} MB |"


def report(seconds: float, theme: str) -> Iterator[str]:
    """Lines of Markdown, as they are measured. Raises BadInput."""
    if theme not in (
        shipped := [key for key, one in all_themes()[0].items() if INSTALL_DIR in one.folder.parents]
    ):
        raise bad_choice(tr("unknown theme"), theme, shipped)
    yield from _table("Random play", "Moves a second")
    for game in GAMES.values():
        yield f"| {game.title}, `{game.default_level}` | {random_play(game, seconds / 4):,.0f} |"
    yield from _table("Search", "Positions judged a second")
    for game in GAMES.values():
        for name, speed in game.search_speeds(seconds / 4):
            yield f"| {name} | {speed:,.0f} |"
    with tempfile.TemporaryDirectory() as home:
        yield from _first_frames(home)
        yield from _frames(home, seconds, theme)
