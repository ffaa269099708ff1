"""A cup, as its file has it. Its text is translated in the context "cup" when shown."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Meta, Struct

from ..core.animals import ANIMALS
from ..core.cpu_levels import MASTER, RANKS
from ..core.errors import BadInput, bad_choice, errors_in, one_line, quoted
from ..core.feats import FeatKind
from ..core.game import Game
from ..core.i18n import tr, trc
from ..core.level import Level
from ..core.opponents import OPPONENTS
from ..core.parsing import converted
from ..registry import find_game
from ..storage.levels import level_files, load_level

MOST_ROUNDS = len(RANKS)
"""Not counting the one against Master."""

OWN = "own/"
"""Comes before the file's name in the key of a cup of the user's."""

_Name = Annotated[str, Meta(min_length=1, max_length=30)]


class _RoundTable(Struct, kw_only=True, forbid_unknown_fields=True):
    key: str
    name: _Name
    opponent: str
    level: str
    options: dict[str, object] = {}
    idea: Annotated[str, Meta(max_length=100)]
    rule: Annotated[str, Meta(max_length=400)] = ""
    feat: str
    count: Annotated[int, Meta(ge=1, le=999)] = 1


class _File(Struct, kw_only=True, forbid_unknown_fields=True):
    game: str
    kind: str
    name: _Name
    rounds: tuple[_RoundTable, ...]


class Round(Struct, frozen=True):
    key: str
    """What its stars are kept under: the cup's key, a slash, and its own."""
    name: str
    opponent: str
    """A rank, or Master."""
    level: Level
    idea: str
    """One sentence."""
    rule: str
    """The idea in full, for the rules page."""
    feat: FeatKind
    count: int

    @property
    def cup_key(self) -> str:
        return self.key.rpartition("/")[0]

    @property
    def title(self) -> str:
        return trc("cup", self.name)

    @property
    def description(self) -> str:
        return trc("cup", self.idea)

    @property
    def explanation(self) -> str:
        return trc("cup", self.rule or self.idea)

    @property
    def task(self) -> str:
        return str(self.feat.task.fill(count=self.count))


class Cup(Struct, frozen=True):
    key: str
    """Such as `paper-grid/cup`, or `paper-grid/own/cup` for one of the user's."""
    name: str
    rounds: tuple[Round, ...]
    """To win the last of them is to win the cup."""
    master_round: Round | None

    @property
    def game(self) -> Game:
        return find_game(self.rounds[0].level.game)

    @property
    def title(self) -> str:
        return trc("cup", self.name)

    @property
    def is_own(self) -> bool:
        return self.key.partition("/")[2].startswith(OWN)

    @classmethod
    def from_table(cls, table: Mapping[str, object], stem: str) -> Self:
        """Raises BadInput."""
        file = converted(table, _File)
        if file.kind.strip().lower() != "cup":
            raise BadInput(tr('it must say kind = "cup", not {found}', found=quoted(file.kind)))
        game = find_game(file.game)
        key, rounds = f"{game.key}/{stem}", list[Round]()
        ranked = sum(_word(one.opponent) != MASTER for one in file.rounds)
        if not 1 <= ranked <= MOST_ROUNDS:
            facts = {"most": MOST_ROUNDS, "count": ranked}
            raise BadInput(tr("it must have from 1 to {most} rounds against ranks, not {count}", **facts))
        for number, one in enumerate(file.rounds, 1):
            with errors_in(tr("round {number}", number=number)):
                rounds.append(_round(game, key, one))
                _check_place(rounds)
        return cls(key, one_line(file.name), tuple(rounds[:ranked]), next(iter(rounds[ranked:]), None))


def is_cup(table: Mapping[str, object]) -> bool:
    """Whether a file is meant as one, even if it does not say so."""
    return _word(str(table.get("kind"))) == "cup" or "rounds" in map(_word, table)


def _word(text: str) -> str:
    return text.strip().lower()


def _round(game: Game, cup_key: str, table: _RoundTable) -> Round:
    if not re.fullmatch(r"[\w-]{1,40}", key := _word(table.key)):
        raise BadInput(tr("its key must be 1 to 40 letters, digits and hyphens, not {key}", key=quoted(key)))
    opponents = [*RANKS, MASTER] if game.master else RANKS
    if (opponent := _word(table.opponent)) not in opponents:
        raise bad_choice(tr("unknown opponent"), table.opponent, opponents)
    if not (kinds := {kind.key: kind for kind in game.feat_kinds}):
        raise BadInput(tr("{game} has no feats", game=game.key))
    if not (feat := kinds.get(_word(table.feat))):
        raise bad_choice(tr("unknown feat"), table.feat, kinds)
    level = _level(game, table.level.strip()).with_options(table.options)
    if game.team_animals and opponent in OPPONENTS:
        level = with_animals(level, OPPONENTS[opponent].animal)
    name, idea, rule = map(one_line, (table.name, table.idea, table.rule))
    return Round(f"{cup_key}/{key}", name, opponent, level, idea, rule, feat, table.count)


def with_animals(level: Level, opponent: str, person: str = "") -> Level:
    """The opponent's own kind play for Red. Blue has the person's, or the level's, if those are others."""
    blue, red = find_game(level.game).team_animals
    wishes = (person, getattr(level, blue), *ANIMALS)
    return level.with_options({blue: next(one for one in wishes if one not in ("", opponent)), red: opponent})


def _level(game: Game, name: str) -> Level:
    """By its name alone: a path would mean another file in each working folder."""
    names = [*level_files(game), *game.generated_levels]
    if not (known := next((one for one in (name, name.lower()) if one in names), "")):
        raise bad_choice(tr("unknown level"), name, names)
    return load_level(game, known)


def _check_place(rounds: list[Round]) -> None:
    """Of the last of `rounds`, after the others."""
    *earlier, last = rounds
    for number, other in enumerate(earlier, 1):
        if other.key == last.key:
            raise BadInput(tr("round {number} has the same key; give each round its own", number=number))
        if other.opponent == MASTER:
            raise BadInput(tr("it comes after the round against Master, which must be the last"))
