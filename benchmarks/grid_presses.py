"""Counts the drags and presses that Paper Grid's moves take through the ring, with each device alone.

SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy python -m benchmarks.grid_presses
"""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import mean

import pygame

from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.app_driver import AppDriver
from tests.support.grid_drivers import play_with, route
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of

GAMES = [(level, seed) for level in ("first-strike", "skirmish", "two-lanes") for seed in (1, 2)]


def moves_of(level: str, seed: int) -> list[str]:
    """Those of a game between Normal CPUs, but for a last one that gives up the flag and so asks first."""
    match, random = match_of(level, game="paper-grid"), Random(seed)
    while not match.outcome:
        player = match.state.player
        match.play(take_turn(match.game, match.state, "normal", Deadline(60), random)[0])
    return list(match.moves if match.outcome.winner == player else match.moves[:-1])


def replay(level: str, moves: list[str], kind: type) -> Iterator[tuple[int, ...]]:
    """For each move: its presses, and the cursor's shortest way there with jumps and without."""
    driver = AppDriver(match_of(level, game="paper-grid"), size=(800, 450), instant=True)
    device, scene = kind(driver), driver.scene
    for number, move in enumerate(moves):
        driver.until(lambda: scene.controller.at_rest)
        driver.frames(2)
        if driver.screen == "Decided":
            device.choose("Keep playing")
        square = scene.board.state.parse_move(move)[1]
        travel = [len(route(scene.board, square, jumps)) for jumps in (True, False)]
        yield play_with(device, move), *travel
        assert scene.match.moves[number] == move
    driver.close()


def main() -> None:
    games = [(level, moves_of(level, seed)) for level, seed in GAMES]
    for kind in (Mouse, Keys, Stick):
        rows = [row for level, moves in games for row in replay(level, moves, kind)]
        presses, jumping, stepping = zip(*rows, strict=True)
        print(f"{kind.__name__}: {len(rows)} moves, {mean(presses):.2f} a move, {dict(Counter(presses))}")
        if kind is not Mouse:
            print(f"  and {mean(jumping):.1f} for the cursor, or {mean(stepping):.1f} without jumps")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PAPER_ARCADE_HOME": home, "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1"}
        pygame.init()
        main()
