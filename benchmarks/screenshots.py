"""Redraws the pictures in docs/ from the running game.

SDL_VIDEODRIVER=dummy python -m benchmarks.screenshots
"""

import os
import tempfile
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import pygame

from game.catalog import GAMES
from game.cpu.deadline import Deadline
from game.cpu.players import take_turn
from game.files import PROGRAM
from game.levels import load_level
from game.match import Match
from game.net.host import Host, Offer
from game.net.lobby import Lobby
from game.net.player import Player
from game.records.saving import Save
from game.seats import seats_for
from game.state import CHANCE
from scenes.app import App
from scenes.match import MatchScene
from scenes.network.lobby import LobbyScene
from scenes.scene import Open
from scenes.window import Window


def played(game: str, level: str, turns: int, seed: int) -> tuple[Match, list[str]]:
    """A match after at least so many turns between Normal CPUs, and the turn that comes next."""
    match, random = Match(load_level(GAMES[game], level), seats_for(["human", "human"]), seed), Random(seed)
    while True:
        if match.state.player == CHANCE:
            match.roll()
            continue
        turn = take_turn(match.game, match.state, "normal", Deadline(1), random)
        if len(match.turns) >= turns and _WORTH_SHOWING[game](match.state, turn[0]):
            return match, turn
        for move in turn:
            match.play(move)


_WORTH_SHOWING: dict[str, Callable[[Any, str], bool]] = {
    "paper-soccer": lambda state, move: True,
    "paper-grid": lambda state, move: bool(state.play(move).deed.fuses),
    "animal-soccer": lambda state, move: move.startswith("pass") and state.play(move).player == state.player,
}


def shoot(match: Match, moves: list[str], last_frames: int, hint: Sequence[str] = ()) -> None:
    """Play `moves` on screen, and save the picture `last_frames` into the last of them."""
    app = App(Window((1280, 720)), Save(match))
    scene = app.manager.scene
    assert isinstance(scene, MatchScene)
    scene.board.suggest(hint)
    app.frame(0)
    for number, move in enumerate(moves, 1):
        scene.driver.play(move)
        for _ in range(last_frames if number == len(moves) else 14):
            app.frame(1 / 60)
    pygame.image.save(app.stage.window.surface, PROGRAM / "docs" / f"{match.game.key}.png")
    app.stage.close()


def shoot_lobby() -> None:
    app = App(Window((1280, 720)), instant=True)
    app.stage.preferences.choices.name = "Lucky Frog"
    app.manager.scene.ask(Open(scene := LobbyScene(app.stage)))
    others = [Lobby(name) for name in ("Sly Fox", "Calm Panda", "Bold Lion")]
    for lobby, game, password in zip(others, ("animal-soccer", "paper-grid"), ("secret", ""), strict=False):
        lobby.party = Host(Offer(load_level(GAMES[game]), Player(lobby.name), 0, password), app.stage.scribe)
    lines = [
        (scene.lobby, "Hello!"),
        (others[0], "Anyone for a match? I’ll host."),
        (others[2], "One moment"),
    ]
    while lines or scene.lobby.chat.count < 3:
        if lines and len(scene.lobby.neighbours) == len(others):
            Lobby.say(*lines.pop(0))
        for lobby in others:
            lobby.tick()
        app.frame(1 / 60)
    pygame.image.save(app.stage.window.surface, PROGRAM / "docs" / "network.png")
    app.close()


def main() -> None:
    match, turn = played("paper-soccer", "classic", turns=30, seed=1)
    shoot(match, turn[:-1], last_frames=19)
    match, turn = played("paper-grid", "gold-rush", turns=30, seed=3)
    shoot(match, turn[:1], last_frames=64)
    match, turn = played("animal-soccer", "standard", turns=24, seed=1)
    shoot(match, [], last_frames=0, hint=turn)
    shoot_lobby()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PAPER_ARCADE_HOME=home, PAPER_ARCADE_INTERFACE="127.0.0.1")
        main()
