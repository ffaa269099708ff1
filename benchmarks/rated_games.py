"""PlayOK's rated games of Paper Soccer, split by game into those for training, tuning and testing."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.paper_soccer.bounce import BounceState
from game.paper_soccer.cpu.model import Turn
from game.paper_soccer.level import CLASSIC
from game.storage.files import INSTALL_DIR

ARCHIVE = INSTALL_DIR.parent / "shared" / "playok" / "rated.tsv"

_PARTS = ("test", "test", "tuning", *["training"] * 17)
"""The games are dealt to these in turn."""


class RatedGame(NamedTuple):
    ratings: tuple[int, int]
    turns: list[Turn]
    """The last may be unfinished."""

    def positions(self) -> Iterator[tuple[BounceState, Turn]]:
        """Each finished turn, with the position before it."""
        state = CLASSIC.start()
        assert isinstance(state, BounceState)
        for turn in self.turns:
            after = state.follow(turn)
            if after.outcome or after.player != state.player:
                yield state, turn
            state = after


def read_games(path: Path, part: str) -> list[RatedGame]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            RatedGame(
                (int(row["black_rating"]), int(row["white_rating"])),
                [tuple(map(int, turn)) for turn in row["turns"].split()],
            )
            for number, row in enumerate(csv.DictReader(file, delimiter="\t"))
            if _PARTS[number % len(_PARTS)] == part
        ]
