"""Redraws the pictures in docs/ from the running game.

SDL_VIDEODRIVER=dummy python -m benchmarks.screenshots
"""

import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from math import inf
from random import Random
from typing import Any

import pygame
from PIL import Image

from game.core.deadline import Deadline
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.cup.cup import STARS, Star, list_cups
from game.cup.rating import Rating
from game.cup.stickers import STICKERS
from game.match.match import ROLL, Match
from game.match.seats import seats_for
from game.net.host import Host, Offer
from game.net.lobby import Lobby
from game.net.player import Player
from game.records.saving import Save
from game.registry import GAMES
from game.storage.files import INSTALL_DIR
from game.storage.levels import load_level
from scenes.app.loop import App
from scenes.framework.routes import ToCup, ToReview
from scenes.framework.scene import Open
from scenes.graphics.window import Window
from scenes.match.scene import MatchScene
from scenes.network.lobby import LobbyScene
from tests.support.app_driver import AppDriver

_FRAME = 0.05
_NAMES = ("Ola", "Tom")


def played(game: str, level: str, turns: int, seed: int) -> tuple[Match, list[str]]:
    """A match after at least so many turns between Normal CPUs, and the turn that comes next."""
    match, random = (
        Match(load_level(GAMES[game], level), seats_for(["human", "human"], _NAMES), seed),
        Random(seed),
    )
    while True:
        if match.state.player == CHANCE:
            match.roll()
            continue
        turn = take_turn(match.game, match.state, "normal", Deadline(1), random)
        if match.turn_count >= turns and _WORTH_SHOWING[game](match.state, turn[0]):
            return match, turn
        for move in turn:
            match.play(move)


_WORTH_SHOWING: dict[str, Callable[[Any, str], bool]] = {
    "paper-soccer": lambda state, move: True,
    "paper-grid": lambda state, move: bool(state.play(move).last_move.exploded),
    "animal-soccer": lambda state, move: move.startswith("pass") and state.play(move).player == state.player,
}


def still(app: App, size: tuple[int, int]) -> Image.Image:
    picture = pygame.transform.smoothscale(app.context.window.surface, size)
    return Image.frombytes("RGB", size, pygame.image.tobytes(picture, "RGB"))


def frames(app: App, seconds: float) -> list[Image.Image]:
    shown = []
    for _ in range(round(seconds / _FRAME)):
        app.frame(_FRAME)
        shown.append(still(app, (800, 450)))
    return shown


def film(match: Match, turns: int, size: tuple[int, int], theme: str = "pencil") -> Iterator[Image.Image]:
    """Each frame, at 20 a second, of the next turns of Normal CPUs in people's seats."""
    app, random = App(Window((1280, 720)), Save(match)), Random(1)
    for name in _NAMES:  # or a new sticker would lie on the list of turns
        app.context.progress.entry(name).stickers = [sticker.key for sticker in STICKERS]
    app.context.settings.theme = theme
    app.context.apply_settings()
    app.frame(0)
    scene = app.manager.scene
    assert isinstance(scene, MatchScene)
    for _ in range(turns):
        chance = match.state.player == CHANCE
        for move in [ROLL] if chance else take_turn(match.game, match.state, "normal", Deadline(1), random):
            scene.controller.play(move)
            scene.controller.update(0)
            while scene.board.busy or scene.controller.behind:
                app.frame(_FRAME)
                yield still(app, size)
        if match.outcome:
            break
    app.close()


def animate(match: Match, turns: int) -> None:
    save_film(match.game.key, film(match, turns, (800, 450)))


def save_film(name: str, frames: Iterable[Image.Image]) -> None:
    first, *rest = frames
    durations = [round(1000 * _FRAME)] * len(rest) + [1200]
    first.save(
        INSTALL_DIR / "docs" / f"{name}.webp",
        save_all=True,
        append_images=rest,
        duration=durations,
        quality=70,
    )


def shoot_themes() -> None:
    sheet = Image.new("RGB", (1280, 360))
    soccer, grid = played("paper-soccer", "classic", 30, 1), played("paper-grid", "short-fuse", 18, 8)
    for column, (theme, (match, _)) in enumerate((("chalkboard", soccer), ("neon", grid))):
        sheet.paste(list(film(match, 1, (640, 360), theme))[2], (640 * column, 0))
    sheet.save(INSTALL_DIR / "docs" / "themes.webp", quality=88)


def shoot_cup() -> None:
    app = App(Window((1280, 720)))
    progress, cup = app.context.progress, list_cups(GAMES["paper-soccer"]).cups[0]
    progress.choose("Ada")
    progress.entry("Ada").ratings[cup.game.key] = Rating(1640, 7)

    def win(*stars: tuple[Star, ...]) -> None:
        """The rounds from the first on, and return to the page from the last of them."""
        won = {round.key: earned for round, earned in zip(cup.rounds, stars, strict=False)}
        progress.entry("Ada").stars = {key: list(earned) for key, earned in won.items()}
        key, earned = won.popitem()
        progress.unseen_stars["Ada", key] = frozenset(earned)
        app.manager.scene.ask(Open(ToCup(key), alone=True))
        frames(app, 0.4)

    win(STARS, STARS[:2], STARS, STARS[::2], STARS)
    save_film("cup", frames(app, 2.8))
    win(*[STARS] * len(cup.rounds))
    frames(app, 6.4)
    still(app, (1280, 720)).save(INSTALL_DIR / "docs" / "trophy.webp", quality=85)
    app.close()


def shoot_review() -> None:
    """The three steps of the worst mistake in a match that a weak rank has lost in a person's seat."""
    game, random = GAMES["paper-soccer"], Random(10)
    match = Match(load_level(game), seats_for(["human", "rank6"]), 1)
    while not match.outcome:
        for move in take_turn(game, match.state, ("rank2", "rank6")[match.due], Deadline(inf), random):
            match.play(move)
    driver, shown = AppDriver(), []
    driver.scene.ask(Open(ToReview(match)))
    driver.frames()
    driver.until(lambda: driver.scene.review.own_done, patience=120)
    for step in range(3):
        if step:
            driver.click("next")
        shown += frames(driver.app, 3.5)
    save_film("review", shown)
    driver.close()


def shoot_learn() -> None:
    driver = AppDriver(instant=True)
    driver.choose("Learn", "Paper Soccer")
    driver.wait(1)
    still(driver.app, (1280, 720)).save(INSTALL_DIR / "docs" / "learn.webp", quality=85)
    driver.close()


def shoot_lobby() -> None:
    app = App(Window((1280, 720)), instant=True)
    app.context.preferences.choices.name = "Lucky Frog"
    app.manager.scene.ask(Open(scene := LobbyScene(app.context)))
    others = [Lobby(name) for name in ("Sly Fox", "Calm Panda", "Bold Lion")]
    for lobby, game, password in zip(others, ("animal-soccer", "paper-grid"), ("secret", ""), strict=False):
        lobby.peer = Host(Offer(load_level(GAMES[game]), Player(lobby.name), 0, password), app.context.writer)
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
    pygame.image.save(app.context.window.surface, INSTALL_DIR / "docs" / "network.png")
    app.close()


def main() -> None:
    animate(played("paper-soccer", "classic", turns=30, seed=1)[0], turns=6)
    animate(played("paper-grid", "short-fuse", turns=18, seed=8)[0], turns=4)
    animate(played("animal-soccer", "quick", turns=12, seed=1)[0], turns=5)
    shoot_themes()
    shoot_cup()
    shoot_review()
    shoot_learn()
    shoot_lobby()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PAPER_ARCADE_HOME=home, PAPER_ARCADE_INTERFACE="127.0.0.1")
        main()
