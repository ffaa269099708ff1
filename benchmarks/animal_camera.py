"""Measures how large Animal Soccer's animals are on screen, over the decisions of seeded matches.

SDL_VIDEODRIVER=dummy python -m benchmarks.animal_camera [MATCHES]
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from math import inf
from random import Random
from statistics import median
from typing import NamedTuple, cast

from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState
from game.core.deadline import Deadline
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.match.match import Match
from game.match.seats import seats_for
from game.records.saving import Save
from game.registry import GAMES
from game.storage.levels import load_level
from scenes.app.loop import App
from scenes.boards.animal_soccer.art.team_sprites import HEIGHT, toy
from scenes.boards.animal_soccer.board import AnimalBoard
from scenes.graphics.window import Window
from scenes.match.scene import MatchScene


class Decision(NamedTuple):
    height: int
    """Of the shorter of the two teams' animals, in pixels."""
    moved: bool
    hidden: int
    """How many of its marks are out of view."""


def play(level: str, seed: int) -> Match:
    match = Match(load_level(GAMES["animal-soccer"], level), seats_for(["human", "human"]), seed)
    random = Random(seed)
    while not match.outcome:
        if match.state.player == CHANCE:
            match.roll()
        else:
            for move in take_turn(match.game, match.state, "normal", Deadline(inf), random):
                match.play(move)
    return match


def decisions(match: Match, size: tuple[int, int], reduced_motion: bool) -> Iterator[Decision]:
    """Each roll, flight and team's runs but not the line-ups, once the camera has come to rest."""
    app = App(Window(size), Save(Match(match.level, match.seats, 0)))
    app.context.settings.calm = reduced_motion
    app.context.apply_settings()
    app.manager.follow_window()
    scene = app.manager.scene
    assert isinstance(scene, MatchScene) and isinstance(scene.board, AnimalBoard) and scene.board.window
    board, follower = scene.board, scene.board.window.follower
    geometry, view = board.geometry, None
    states = cast(list[AnimalState], match.states)
    for count, state in enumerate(states[1:-1], 2):
        before = board.state
        board.follow(states[:count], interactive=True)
        board.update(0)
        while board.busy or follower.moving:
            board.update(0.25)
        if board.chooser and state.phase not in (Phase.KICK_OFF, Phase.LINE_UP, before.phase):
            pixels = round(geometry.cell * HEIGHT)
            toys = (toy(board.theme, board.level.species(team, 0), team, pixels, False) for team in (0, 1))
            height = min(image.get_bounding_rect(128).height for image in toys)
            hidden = sum(not geometry.bounds.contains(geometry.rect(one)) for one in board.chooser.marked)
            yield Decision(height, view != (view := geometry.reach), hidden)
    app.close()


def main(count: int) -> None:
    for level in ("quick", "standard"):
        matches = [play(level, seed) for seed in range(count)]
        for size, reduced in (((1280, 800), False), ((1280, 720), False), ((1280, 800), True)):
            heights, moved, hidden = zip(
                *(one for match in matches for one in decisions(match, size, reduced)), strict=True
            )
            large = sum(height >= 56 for height in heights) / len(heights)
            print(
                f"{level} {size}{' reduced motion' * reduced}: {len(heights)} decisions, "
                f"median {median(heights)} px, {large:.0%} at 56 px or more, least {min(heights)} px, "
                f"a new view at {sum(moved) / len(moved):.0%}, {sum(hidden)} marks out of view"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PAPER_ARCADE_HOME"] = folder
        main(int(sys.argv[1]) if sys.argv[1:] else 5)
