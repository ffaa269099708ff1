"""Redraws the pictures in docs/ from the running game.

SDL_VIDEODRIVER=dummy python -m benchmarks.screenshots
"""

from random import Random

import pygame

from game.catalog import GAMES
from game.cpu.deadline import Deadline
from game.cpu.players import take_turn
from game.files import PROGRAM
from game.levels import load_level
from game.match import Match
from game.seats import seats_for
from scenes.app import App
from scenes.match import MatchScene
from scenes.window import Window


def played(game: str, level: str, turns: int, seed: int) -> tuple[Match, list[str]]:
    """A match after some turns between Normal CPUs, and the turn that comes next."""
    match, random = Match(load_level(GAMES[game], level), seats_for(["human", "human"]), seed), Random(seed)
    while True:
        turn = take_turn(match.game, match.state, "normal", Deadline(1), random)
        if len(match.turns) == turns:
            return match, turn
        for move in turn:
            match.play(move)


def shoot(name: str, match: Match, moves: list[str], last_frames: int) -> None:
    """Play `moves` on screen, and save the picture `last_frames` into the last of them."""
    app = App(Window((1280, 720)), match)
    scene = app.manager.scene
    assert isinstance(scene, MatchScene)
    for number, move in enumerate(moves, 1):
        scene.driver.play(move)
        for _ in range(last_frames if number == len(moves) else 14):
            app.frame(1 / 60)
    pygame.image.save(app.stage.window.surface, PROGRAM / "docs" / f"{name}.png")
    app.stage.close()


def main() -> None:
    match, turn = played("paper-soccer", "classic", turns=30, seed=1)
    shoot("paper-soccer", match, turn[:-1], last_frames=19)


if __name__ == "__main__":
    main()
