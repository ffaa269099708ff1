"""The `check` command."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..core.errors import BadInput, errors_in, one_line
from ..core.i18n import tr, trn
from ..core.level import Level
from ..learning import proof
from ..learning.exercise import Exercise
from ..learning.run import PuzzleSet
from ..match.cups import Cup
from ..match.match import Match
from ..records.reading import Collection, read_file
from ..registry import find_game
from ..storage.json_files import json_line


class Finding(NamedTuple):
    line: str
    failed: bool = False


def check(path: Path, as_json: bool) -> Iterator[Finding]:
    """A line for each fault in a file, and either a JSON line for each good game or one summary."""
    try:
        contents = read_file(path)
        with errors_in(path.name):
            if isinstance(contents, Exercise):
                proof.check(contents)
            elif isinstance(contents, PuzzleSet):
                contents.check()
    except BadInput as error:
        yield Finding(str(error), failed=True)
        return
    match contents:
        case Level() if find_game(contents.game).is_formation(contents):
            summary = tr("a good formation for {game}", game=contents.game)
        case Level():
            summary = tr("a good level for {game}", game=contents.game)
        case Exercise(kind="lesson"):
            summary = tr("a good lesson for {game}", game=contents.level.game)
        case Exercise():
            summary = tr("a good puzzle for {game}", game=contents.level.game)
        case PuzzleSet():
            summary = trn(
                "a good run for {game}, of {count} puzzle",
                "a good run for {game}, of {count} puzzles",
                len(contents.puzzles),
                game=contents.level.game,
            )
        case Cup():
            rounds = len(contents.rounds) + bool(contents.master_round)
            summary = trn(
                "a good cup for {game}, of {count} round",
                "a good cup for {game}, of {count} rounds",
                rounds,
                game=contents.game.key,
            )
        case Match():
            result = contents.outcome.text if contents.outcome else tr("It is not finished.")
            facts = {"game": contents.game.key, "turns": contents.turn_count, "result": result}
            summary = tr("a good record of {game}. Turns: {turns}. {result}", **facts)
            yield from [_as_json(contents)] if as_json else []
        case Collection(_, entries):
            good = wrong = 0
            for entry in entries:
                try:
                    played = entry.match()
                except BadInput as error:
                    wrong += 1
                    yield Finding(str(error), failed=True)
                else:
                    good += 1
                    yield _as_json(played) if as_json else Finding("")
            summary = _count(good + wrong, wrong)
    if not as_json:
        yield Finding(one_line(f"{path.name}: {summary}"))


def _count(games: int, wrong: int) -> str:
    if wrong:
        return trn(
            "{count:,} game, {wrong:,} wrong", "{count:,} games, {wrong:,} of them wrong", games, wrong=wrong
        )
    return trn("{count:,} game, good", "{count:,} games, all good", games)


def _as_json(match: Match) -> Finding:
    outcome = match.state.outcome
    fields = {"game": match.game.key, "moves": match.moves, "over": outcome is not None}
    return Finding(json_line(fields | {"winner": outcome.winner if outcome else None}))
