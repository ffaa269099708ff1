"""The matches whose frames are timed."""

from collections.abc import Callable
from itertools import count, product
from random import Random
from typing import TYPE_CHECKING

from game.match.match import Match
from game.match.seats import seats_for
from game.paper_grid.level import MapLevel
from game.paper_grid.pieces import POINTERS
from game.paper_grid.rules import GridState
from game.registry import GAMES
from game.storage.levels import load_level

if TYPE_CHECKING:  # the list of cases is read without pygame
    from scenes.app.loop import App

Case = tuple[Match, Callable[["App"], None]]
"""A match, and what is done to it before each frame."""


def late_in(game: str, level: str, moves: int, seat: str, **options: object) -> Match:
    """A match that random play has taken `moves` far."""
    loaded = load_level(GAMES[game], level).with_options(options)
    for seed in range(10_000):
        match, random = Match(loaded, seats_for([seat, seat]), seed), Random(seed)
        while match.cursor < moves and not match.outcome:
            legal = match.state.moves()
            random.shuffle(legal)
            match.play(next((move for move in legal if not match.state.play(move).outcome), legal[0]))
        if not match.outcome:
            return match
    raise ValueError(f"no random game on {level} lasts {moves} moves")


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


def flag_falls() -> Case:
    """The pointer sweeps the full map, and the flag is given up and taken back, again and again."""
    import pygame

    from scenes.match.scene import MatchScene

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
                scene.controller.play(state.write("sacrifice", state.field.terrain.flags[state.player]))
            elif frame == 149:
                scene.undo()

    return crowded_map(), each_frame


def cpus(game: str, level: str, moves: int = 0, **options: object) -> Callable[[], Case]:
    return lambda: (late_in(game, level, moves, "hard", **options), lambda app: None)


CASES = {
    "Paper Soccer, `classic` from 40 lines": cpus("paper-soccer", "classic", 40),
    "Paper Soccer, 32 × 40 from 1,000 lines": cpus("paper-soccer", "xr", 1000, width=32, height=40),
    "Paper Grid, `continent`": cpus("paper-grid", "continent"),
    "Paper Grid, 521 pieces and the flag’s fall": flag_falls,
    "Animal Soccer, 22 animals": cpus("animal-soccer", "whole-zoo"),
}
