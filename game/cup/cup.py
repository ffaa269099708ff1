"""Finding the cups, the match of a round, and the stars that it earns."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final, Literal, NamedTuple

from ..core.animals import ANIMALS
from ..core.errors import BadInput, errors_in
from ..core.game import Game
from ..core.i18n import tr
from ..core.opponents import OPPONENTS
from ..cpu.players import refusal
from ..match.cups import OWN, Cup, Round, with_animals
from ..match.feats import best_counts
from ..match.match import Match
from ..match.seats import CPU_NAMES, HUMAN, NOBODY, seats_for
from ..registry import GAMES
from ..settings.preferences import Choices
from ..settings.profiles import recalled
from ..storage.files import INSTALL_DIR, legible, read_text
from ..storage.level_toml import SIZE_LIMIT, parse_level
from ..storage.levels import own_folder, toml_files

Star = Literal["win", "unaided", "feat"]
STARS: Final[tuple[Star, ...]] = ("win", "unaided", "feat")


class CupList(NamedTuple):
    cups: list[Cup]
    problems: list[str]
    """A line for each file that is broken."""


def own_cups_folder(game: Game) -> Path:
    return own_folder(game) / "cups"


def _read(game: Game, path: Path, prefix: str = "") -> Cup:
    with errors_in(path.name):
        stem = legible(path.stem)
        cup = Cup.from_table({"name": stem} | parse_level(read_text(path, SIZE_LIMIT)), prefix + stem)
        if cup.game.key != game.key:
            raise BadInput(tr('it must say game = "{game}"', game=game.key))
        return cup


@cache
def _shipped(game_key: str) -> list[Cup]:
    return [_read(GAMES[game_key], path) for path in toml_files(INSTALL_DIR / "levels" / game_key / "cups")]


def list_cups(game: Game) -> CupList:
    """The shipped cups, and then the user's own. A broken file is reported and hides no other."""
    cups, problems = list(_shipped(game.key)), []
    for path in toml_files(own_cups_folder(game)):
        try:
            cups.append(_read(game, path, OWN))
        except BadInput as error:
            problems.append(str(error))
    return CupList(cups, problems)


def find_cup(key: str) -> Cup | None:
    game = GAMES.get(key.partition("/")[0])
    return next((cup for cup in list_cups(game).cups if cup.key == key), None) if game else None


def playable_rounds(cup: Cup) -> Sequence[Round]:
    """With the round against Master, if it can play that on this machine."""
    extra = cup.master_round
    return [*cup.rounds, extra] if extra and not refusal(extra.opponent, extra.level) else cup.rounds


class Place(NamedTuple):
    """A round in its cup."""

    cup: Cup
    round: Round

    @property
    def number(self) -> int:
        """Counted from 1."""
        return [*self.cup.rounds, self.cup.master_round].index(self.round) + 1

    @property
    def is_final(self) -> bool:
        return self.number == len(self.cup.rounds)

    @property
    def next_round(self) -> Round | None:
        """None after the final, which leads to the trophy."""
        return next(iter(self.cup.rounds[self.number :]), None)


def find_round(key: str) -> Place | None:
    """Nothing for the key of an ordinary match, which is empty, or of a round that is gone."""
    if cup := find_cup(key.rpartition("/")[0]):
        return next(
            (Place(cup, one) for one in (*cup.rounds, cup.master_round) if one and one.key == key), None
        )
    return None


def round_match(round: Round, name: str, choices: Choices, seed: int) -> Match:
    """The person of that name plays Blue."""
    person, opponent = seats_for([HUMAN, round.opponent], [name])
    person, level = recalled(choices, person), round.level
    if level.team_options and round.opponent in OPPONENTS and person.animal in ANIMALS:
        level = with_animals(level, OPPONENTS[round.opponent].animal, person.animal)
    match = Match(level, [person, opponent], seed)
    match.round = round.key
    return match


def challenger(match: Match, round: Round) -> int | None:
    """The side of the person who plays alone against the round's opponent, if the seats are so."""
    kinds = [seat.kind for seat in match.seats if seat.kind != NOBODY]
    fair = kinds in ([HUMAN, round.opponent], [round.opponent, HUMAN]) and match.remote is None
    return kinds.index(HUMAN) if fair else None


def feat_count(match: Match, round: Round) -> int:
    """How far the person has got with the round's feat, which is done at `round.count`."""
    side = challenger(match, round)
    return 0 if side is None else best_counts(match, side)[round.feat.key]


def star_task(round: Round, star: Star) -> str:
    if star == "win":
        return tr("Beat {opponent}", opponent=CPU_NAMES[round.opponent])
    return tr("Win with no hint, coach or undo") if star == "unaided" else round.task


def stars(match: Match) -> frozenset[Star]:
    """What a match earns for `match.round`: nothing unless it is a round, and the person has won it."""
    if not match.outcome or not (place := find_round(match.round)):
        return frozenset()
    side = challenger(match, place.round)
    if side is None or side != match.outcome.winner:
        return frozenset()
    earned = (True, side not in match.aided, feat_count(match, place.round) >= place.round.count)
    return frozenset(star for star, has in zip(STARS, earned, strict=True) if has)
