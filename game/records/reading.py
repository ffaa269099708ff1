"""Whatever a person opens, drops or pastes: any record, a level, a formation, a lesson, a puzzle or a cup."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from ..core.editor_tools import EditorTools
from ..core.errors import BadInput, bad_choice, either, errors_in
from ..core.game import Game
from ..core.i18n import tr
from ..core.level import Level
from ..learning import proof, run
from ..learning.exercise import Exercise
from ..learning.run import PuzzleSet
from ..match.cups import Cup, is_cup
from ..match.match import Match
from ..registry import GAMES, find_game
from ..storage.files import MB, check_size, legible, read_text, with_plain_line_ends
from ..storage.formations import formation_from, is_formation
from ..storage.level_toml import parse_level
from ..storage.levels import level_from
from . import formats
from .entry import Entry
from .record import Record

SIZE_LIMIT = 64 * MB

_KINDS = ("formation", "lesson", "puzzle", "run", "cup")
_SNIFF_LENGTH = 4096
"""How many characters are looked at to tell what kind of text it is."""


class Collection(NamedTuple):
    """Several games, which are read as they are asked for."""

    name: str
    entries: Iterator[Entry]


Contents = Level | Exercise | PuzzleSet | Cup | Match | Collection


def read_file(path: Path) -> Contents:
    """Raises BadInput, naming the file."""
    name = legible(path.name or str(path))
    with errors_in(name):
        text = read_text(path, SIZE_LIMIT)
    return read(text, name)


def read(text: str, name: str) -> Contents:
    """What `text` holds, judged by its start and by the suffix of `name`. Raises BadInput, naming it."""
    with errors_in(name):
        check_size(len(text), SIZE_LIMIT)
        text = with_plain_line_ends(text)
        start, suffix = text[:_SNIFF_LENGTH], Path(name).suffix.lower()
        if not text or text.isspace():
            raise BadInput(tr("it is empty"))
        if re.search(r"""(?im)^\s*+["']?game["']?\s*+=""", start) or suffix == ".toml":
            if re.search(r"(?im)^\W{0,9}kind\W{1,9}run\b", start):
                return _puzzle_set(text)
            table = {"name": legible(Path(name).stem)} | parse_level(text)
            if is_formation(table):
                return _formation(table)
            if is_cup(table):
                return Cup.from_table(table, legible(Path(name).stem))
            return _exercise(table, name) if "kind" in table else _level(table)
        if re.search(r"\{\s*+\W[\w -]++\W\s*+:", start) or suffix == ".json":
            return Record.decode(text).replay()
        entries = formats.read(text, name)
        first = list(islice(entries, 2))
        if not first:
            raise BadInput(tr("it holds no record and no level"))
    return Collection(name, chain(first, _with_refusal(entries, name))) if first[1:] else first[0].match()


def _exercise(table: dict[str, object], name: str) -> Exercise:
    if "steps" not in table and str(table["kind"]).strip().lower() not in _KINDS:
        raise bad_choice(tr("unknown kind"), table["kind"], _KINDS)
    exercise = Exercise.from_table(table, legible(Path(name).stem))
    proof.check(exercise, prove=False)
    return exercise


def _puzzle_set(text: str) -> PuzzleSet:
    puzzles = PuzzleSet.from_table(parse_level(text, run.SIZE_LIMIT))
    puzzles.check(prove=False)
    return puzzles


def _level(table: dict[str, object]) -> Level:
    return level_from(_game_of(table), table)


def _formation(table: dict[str, object]) -> Level:
    game = _game_of(table)
    if not game.formation_tools:
        raise BadInput(tr("{game} has no formations", game=game.key))
    tools: EditorTools = game.formation_tools
    return formation_from(tools, table)


def _game_of(table: dict[str, object]) -> Game:
    if not isinstance(key := table.get("game"), str):
        raise BadInput(tr('it must say game = "GAME", where GAME is {games}', games=either(GAMES)))
    return find_game(key)


def _with_refusal(entries: Iterator[Entry], name: str) -> Iterator[Entry]:
    """The entries, and one that cannot be opened if the rest of the text is refused."""
    try:
        yield from entries
    except BadInput as error:
        yield Entry.refused(name, error)
