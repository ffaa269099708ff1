"""One sitting at the window, by the mouse, with every animation. See `benchmarks.memory`."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil

from game.core.game import Game
from game.core.state import CHANCE
from game.match.match import ROLL
from game.registry import GAMES
from tests.support.app_driver import AppDriver

_MOVES = 16
"""A match is resigned after this many."""


class Peak(NamedTuple):
    """In MB. `others` are the CPU's process and any that Python starts with it."""

    together: float
    window: float
    others: float
    screen: str

    def __str__(self) -> str:
        return f"{self.together:.0f} MB ({self.window:.0f} + {self.others:.0f}) on {self.screen}"


def _take_peak(pid: int) -> float:
    """The most that a process has held since the last call, even in the middle of a frame."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text("utf-8"))
    Path(f"/proc/{pid}/clear_refs").write_text("5", "utf-8")
    return int(found[1]) * 1024 / 1e6 if found else 0


class Walk:
    def __init__(self, theme: str) -> None:
        self._driver = driver = AppDriver(size=(1920, 1080))
        driver.context.speaker.open(preload=True)
        driver.context.settings.theme = theme
        driver.context.apply_settings()
        self._random = Random(1)
        self._peaks: list[Peak] = []

    def all_paths(self) -> Iterator[tuple[str, Peak]]:
        """Nothing is closed between them, so each begins with what the earlier ones have left."""
        for game in GAMES.values():
            self._through_play(game)
            yield f"{game.title} through Play", self._highest()
            self._through_cup(game)
            yield f"{game.title} through the Cup", self._highest()
        self._through_play(next(iter(GAMES.values())), times=2)
        yield "the first game again, twice", self._highest()
        self._choose("Replays", "match 0", "Back", "Back", "Settings", "Done")
        self._choose("Learn", "Paper Grid", "paper-grid/lesson/power", "Back", "Back", "Back")
        self._choose("Editor", "Paper Soccer", "new", "Back", "Back", "Back")
        yield "replays, settings, a lesson and the editor", self._highest()
        self._driver.close()

    def _through_play(self, game: Game, times: int = 1) -> None:
        for _ in range(times):
            self._choose("Play", str(game.title), "Opponents", "rank5", "Start")
            self._play_match()
            self._choose("Review", "Back", "Menu")

    def _through_cup(self, game: Game) -> None:
        self._choose("Cup", f"{game.key}/cup", "Album", "Back", "play")
        self._play_match()
        self._choose("The Cup", "Back", "Back")

    def _play_match(self) -> None:
        """As far as the page after it. The person's moves are random, and are handed to the controller."""
        driver, controller = self._driver, self._driver.scene.controller
        match = controller.match
        while True:
            driver.until(lambda: controller.person_to_move or driver.screen != "Match", patience=120)
            self._measure()
            if match.cursor >= _MOVES or driver.screen != "Match":
                break
            controller.play(
                ROLL if match.state.player == CHANCE else self._random.choice(match.state.moves())
            )
            driver.wait(0.3)
        if driver.screen == "Match":
            self._choose("Pause", "Settings", "Done", "Rules", "Close", "Resign", "Yes")
        driver.until(lambda: driver.screen == "After")
        driver.wait(2)
        self._measure()

    def _choose(self, *names: str) -> None:
        for name in names:
            self._driver.click(name)
            self._driver.wait(0.4)
            self._measure()

    def _measure(self) -> None:
        process = psutil.Process()
        window = _take_peak(process.pid)
        others = sum(_take_peak(child.pid) for child in process.children())
        self._peaks.append(Peak(window + others, window, others, self._driver.screen))

    def _highest(self) -> Peak:
        peaks, self._peaks = self._peaks, []
        return max(peaks)
