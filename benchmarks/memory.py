"""Prints the window's memory over 50 matches, for docs/figures.md.

SDL_VIDEODRIVER=dummy python -m benchmarks.memory
"""

import os
import tempfile
from itertools import cycle
from random import Random

import psutil

from game.core.state import CHANCE
from game.match.match import ROLL, Match
from game.match.seats import seats_for
from game.records.saving import Save
from game.registry import GAMES
from game.storage.levels import load_level
from scenes.app.launch import load

_MOVES = 40


def main() -> None:
    from scenes.app.loop import App
    from scenes.framework.scene import Open
    from scenes.graphics.window import Window
    from scenes.match.scene import MatchScene

    load()
    app, random = App(Window((1920, 1080))), Random(1)
    themes = cycle(("pencil", "chalkboard", "neon", "pencil"))
    app.context.speaker.open(preload=True)
    for number, game in zip(range(1, 51), cycle(GAMES.values()), strict=False):
        app.context.settings.theme = next(themes)
        app.context.apply_settings()
        match = Match(load_level(game), seats_for(["human", "human"]), number)
        app.manager.scene.ask(Open(scene := MatchScene(app.context, Save(match)), alone=True))
        app.frame(0)
        while not match.outcome:
            if match.cursor < _MOVES:
                scene.controller.play(
                    ROLL if match.state.player == CHANCE else random.choice(match.state.moves())
                )
            else:
                scene.controller.resign(0)
            app.frame(0.05)
        while app.manager.scene is scene:
            scene.controller.skip()
            app.frame(0.05)
        if number % 12 == 2:
            print(f"after {number} matches: {psutil.Process().memory_info().rss / 1e6:.0f} MB", flush=True)
    app.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PAPER_ARCADE_HOME"]:
        main()
