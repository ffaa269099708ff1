"""The `check` command."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.core.errors import BadInput, errors_in, one_line
from game.core.level import Level
from game.learning import proof
from game.learning.exercise import Exercise
from game.match.match import Match
from game.records.reading import Collection, read_file


class Finding(NamedTuple):
    line: str
    wrong: bool = False


def check(path: Path, as_json: bool) -> Iterator[Finding]:
    """A line for each fault in a file, and either a JSON line for each good game or one summary."""
    try:
        if isinstance(contents := read_file(path), Exercise):
            with errors_in(path.name):
                proof.check(contents)
    except BadInput as error:
        yield Finding(str(error), wrong=True)
        return
    match contents:
        case Level():
            summary = f"a good level for {contents.game}"
        case Exercise():
            summary = f"a good {contents.kind} for {contents.level.game}"
        case Match():
            summary = f"a good record of {contents.game}. {_standing(contents)}"
            yield from [_as_json(contents)] if as_json else []
        case Collection(_, entries):
            good = wrong = 0
            for entry in entries:
                try:
                    played = entry.match()
                except BadInput as error:
                    wrong += 1
                    yield Finding(str(error), wrong=True)
                else:
                    good += 1
                    yield _as_json(played) if as_json else Finding("")
            summary = f"{good + wrong:,} games, " + (f"{wrong:,} of them wrong" if wrong else "all good")
    if not as_json:
        yield Finding(one_line(f"{path.name}: {summary}"))


def _standing(match: Match) -> str:
    return f"Turns: {match.turn_count}. {match.outcome.reason if match.outcome else 'It is not finished.'}"


def _as_json(match: Match) -> Finding:
    outcome = match.state.outcome
    fields = {"game": match.game.key, "moves": match.moves, "over": outcome is not None}
    return Finding(json.dumps(fields | {"winner": outcome.winner if outcome else None}))
