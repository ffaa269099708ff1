"""PlayOK's rated games of Paper Soccer, split by game into those for training, tuning and testing."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.paper_soccer.bounce import BounceState
from game.paper_soccer.cpu.model import Turn
from game.paper_soccer.level import CLASSIC
from game.paper_soccer.playok.parser import parse_games
from game.storage.files import INSTALL_DIR

ARCHIVE = INSTALL_DIR.parent / "shared" / "playok" / "rated.tsv"

_PARTS = ("test", "test", "tuning", *["training"] * 17)
"""The games are dealt to these in turn."""


class RatedGame(NamedTuple):
    ratings: tuple[int, int]
    turns: list[Turn]
    """The last may be unfinished."""
    winner: int
    """On the board, by resignation or on time."""

    def end(self) -> BounceState:
        state = CLASSIC.start()
        for turn in self.turns:
            state = state.follow(turn)
        assert isinstance(state, BounceState)
        return state

    def turn_starts(self) -> Iterator[BounceState]:
        """Each position in which a turn was due."""
        yield from (states := [state for state, _ in self.positions()])
        if not (end := self.end()).outcome and len(states) == len(self.turns):
            yield end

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
                int(row["result_tag"] == "1-0"),
            )
            for number, row in enumerate(csv.DictReader(file, delimiter="\t"))
            if _PARTS[number % len(_PARTS)] == part
        ]


def games_by_player(path: Path, part: str) -> list[list[tuple[RatedGame, int]]]:
    """Each player's games and side in them. The players are dealt in turn to "training" and "test".

    Only the 3,000 games of games.txt, which lies beside the archive, say who played.
    """
    players: dict[str, list[tuple[RatedGame, int]]] = {}
    for parsed in parse_games(path.with_name("games.txt").read_text(encoding="utf-8")):
        tags, turns = parsed.tags, [tuple(map(int, turn)) for turn in parsed.turns]
        game = RatedGame((int(tags["BlackElo"]), int(tags["WhiteElo"])), turns, int(tags["Result"] == "1-0"))
        for side, colour in enumerate(("Black", "White")):
            if (game, side) not in (own := players.setdefault(tags[colour], [])):  # a few are there twice
                own.append((game, side))
    return list(players.values())[part == "test" :: 2]
