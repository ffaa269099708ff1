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
from game.core.release import is_bundled
from game.registry import GAMES
from game.settings.themes import all_themes
from game.storage.files import INSTALL_DIR
from scenes.app.bench.cases import all_cases
from scenes.app.bench.idle import TITLE

_LAUNCHES = 7


def _command(module: str) -> list[str]:
    """What runs a module of this package as a script. A bundle has no `python -m`, so main.py stands in."""
    if is_bundled():
        return [sys.executable, "--measure", module]
    return [sys.executable, "-m", f"scenes.app.bench.{module}"]


def _output(home: str, module: str, *words: str) -> str:
    environment = os.environ | {"PAPER_ARCADE_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled modules
    done = subprocess.run(
        [*_command(module), *words],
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
    return float(_output(home, *words)) - start


def _table(*headings: str) -> Iterator[str]:
    yield from ("", f"| {' | '.join(headings)} |", "|---" * len(headings) + "|")


def _first_frames(home: str) -> Iterator[str]:
    """The launches take turns, so that a busy moment falls on all alike."""
    launches = {"Bare window": ["bare_frame"], "Title": ["first_frame"]}
    launches |= {game.title.english: ["first_frame", "play", game.key] for game in GAMES.values()}
    rounds = [[_launch(home, *words) for words in launches.values()] for _ in range(_LAUNCHES)]
    times = list(map(median, zip(*rounds, strict=True)))
    yield from _table("First frame", "Seconds", "× bare")
    for name, seconds in zip(launches, times, strict=True):
        yield f"| {name} | {seconds:.2f} | {seconds / times[0]:.1f} |"


def _title_start(home: str) -> Iterator[str]:
    runs = []
    for _ in range(min(3, _LAUNCHES)):
        start = time()
        whole, longest = map(float, _output(home, "title_start").split())
        runs.append((whole - start, longest))
    whole, longest = map(median, zip(*runs, strict=True))
    yield from _table("After the first frame", "Whole after", "Longest frame of two seconds")
    yield f"| Title | {whole:.2f} s | {1000 * longest:.0f} ms |"


def _frames(home: str, seconds: float, theme: str) -> Iterator[str]:
    yield from _table(f"Frames, {theme}", "Median", "× bare", "99th percentile", "× bare", "Memory")
    for name in all_cases():
        (usual, worst), (bare, bare_worst), memory = msgspec.json.decode(
            _output(home, "frames", name, str(seconds), theme)
        )
        cells = f"{usual:.1f} ms | {usual / bare:.1f} | {worst:.1f} ms | {worst / bare_worst:.1f}"
        yield f"| {name} | {cells} | {memory:.0f} MB |"


def _idle_cases() -> list[str]:
    """The title, and each game's last case, which is its heaviest."""
    return [TITLE, *(case.name for game in GAMES.values() for case in game.frame_cases[-1:])]


def _idle(home: str, seconds: float, theme: str) -> Iterator[str]:
    headings = "Idle", "× bare", "Minimised", "× bare", "Press to frame", "× always drawing"
    yield from _table(f"Waiting, {theme}", *headings)
    for name in _idle_cases():
        output = _output(home, "idle", name, str(min(1, seconds / 8)), theme)
        bare, idle, minimised, delay, usual = msgspec.json.decode(output)
        cells = f"{idle:.2f} ms | {idle / bare:.2f} | {minimised:.2f} ms | {minimised / bare:.2f}"
        yield f"| {name} | {cells} | {delay:.1f} ms | {delay / usual:.2f} |"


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
        yield from _title_start(home)
        yield from _frames(home, seconds, theme)
        yield from _idle(home, seconds, theme)
