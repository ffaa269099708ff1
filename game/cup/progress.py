"""What each person has achieved, by name. docs/files.md describes the file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

import msgspec

from ..core.deadline import Deadline
from ..core.i18n import LazyText, lazy
from ..core.parsing import respelt
from ..learning.missed_wins import MissedWin
from ..match.match import Counted, Match
from ..match.seats import is_default_name
from ..settings.merging import Table
from ..settings.preferences import Preferences
from ..settings.profiles import NAMELESS, choose_name, known_names, progress_name, rename_profile
from ..settings.shared_file import Layout, SharedFile
from ..storage.background_writer import BackgroundWriter
from ..storage.files import KB, home
from .carry_over import OldResult, old_results
from .cup import STARS, Star, stars
from .rating import CPU_RATINGS, Rating, add_changes
from .stickers import earned

VERSION = 1
_MOST_COUNTED = 100
MOST_SEARCHED = 200
_MOST_MISSED = 24
"""For one name in one game."""
_ROOM_FOR_MISSED = 300 * KB
"""For everybody's missed wins, which must leave the file well within its limit."""
_MISSED_OVERHEAD = 400

AIDED: Final = lazy("A match with a hint, the coach or an undo is not rated.")
_UNPLAYED: Final = lazy("A match with no moves is not rated.")
COUNTED: Final = lazy("This match has counted already.")
_REMOTE = lazy("Network matches are not rated.")
_GUEST = lazy("A match is rated when everybody in it has a name.")


class Player(msgspec.Struct):
    lessons: list[str] = []
    """The keys of the lessons and puzzles that are done."""
    stickers: list[str] = []
    """Their keys, in the order in which they were earned."""
    stars: dict[str, list[str]] = {}
    """By the round's key. Each is one of `STARS`."""
    ratings: dict[str, Rating] = {}
    """By the game's key."""
    formerly: list[str] = []
    """Their earlier names, which saved matches may still have."""
    best_runs: dict[str, int] = {}
    """The most puzzles solved in one run, by the game's key."""
    missed: dict[str, MissedWin] = {}
    """By keys that sort from the oldest to the newest."""
    searched: list[str] = []
    """The files of the last matches that have been searched for missed wins."""

    def missed_in(self, game: str) -> list[str]:
        """The keys of a game's missed wins: the unsolved before the solved, and the newest first."""
        keys = sorted((key for key, win in self.missed.items() if win.game == game), reverse=True)
        return sorted(keys, key=lambda key: self.missed[key].solved)

    def rating(self, game: str) -> Rating:
        return self.ratings.get(game, Rating())

    def stars_of(self, round_key: str) -> frozenset[Star]:
        return frozenset(star for star in STARS if star in self.stars.get(round_key, ()))


class _Contents(msgspec.Struct):
    version: int = VERSION
    players: dict[str, Player] = {}
    carried_over: bool = False
    """Whether the results from before this file existed are in the ratings."""
    counted: list[str] = []
    """The last matches to be rated, since another copy of the game may have the same one open."""


class Change(NamedTuple):
    before: Rating
    after: Rating


@dataclass
class News:
    """What a match has brought one person."""

    name: str
    seat: int
    stickers: list[str] = field(default_factory=list)
    stars: frozenset[Star] = frozenset()
    """Those that the round did not have before."""
    rating: Change | LazyText = COUNTED
    """Or else why it has not changed."""


def _respell(table: Table) -> None:
    for name, player in _tables(table.get("players")):
        table["players"][name] = player = respelt(player, Player.__struct_fields__)
        for game, rating in _tables(player.get("ratings")):
            player["ratings"][game] = respelt(rating, Rating.__struct_fields__)


def _keep_best(_base: Table, ours: Table, theirs: Table) -> Table:
    """The rule for merging best scores."""
    return theirs | {game: max(score, theirs.get(game, 0)) for game, score in ours.items()}


def _tables(table: object) -> list[tuple[str, Table]]:
    return [item for item in table.items() if isinstance(item[1], dict)] if isinstance(table, dict) else []


class Progress(SharedFile[_Contents]):
    """The chosen name is the first of the settings' names. It is NAMELESS until somebody gives one."""

    def __init__(self, preferences: Preferences, writer: BackgroundWriter | None = None) -> None:
        rules = {"/players/*/ratings/*": add_changes, "/players/*/best_runs": _keep_best}
        layout = Layout(VERSION, rules, _respell)
        super().__init__(home() / "progress.json", _Contents, layout, writer)
        self._preferences = preferences
        self._news: WeakKeyDictionary[Match, dict[str, News]] = WeakKeyDictionary()
        self._unread, self._old_results = old_results(), list[OldResult]()
        self.unseen_stars: dict[tuple[str, str], frozenset[Star]] = {}
        """By name and round: the stars of this run that the cup's page has yet to show."""
        self._adopt_lessons()

    def _adopt_lessons(self) -> None:
        """The first release lists lessons under no name. The chosen one gets those that nobody has."""
        owned = {key for player in self.contents.players.values() for key in player.lessons}
        if unowned := [key for key in self._preferences.choices.learnt if key not in owned]:
            self.entry(self.name).lessons += unowned
            self.save()

    def carry_over(self, seconds: float) -> None:
        """Read the archive for this long, if its results are not yet in the ratings. At its end, they are."""
        if self.contents.carried_over:
            return
        deadline = Deadline(seconds)
        for result in self._unread:
            self._old_results += [result] if result and result.cpu in CPU_RATINGS else []
            if deadline.passed():
                return
        self.contents.carried_over = True
        for name, game, cpu, side, winner in reversed(self._old_results):
            ours = is_default_name(name) or name == self._preferences.choices.name
            player = self.entry(self.name if ours else self._present_name(name))
            old = player.rating(game)
            player.ratings[game] = old.after(_score(winner, side), [old.points], [CPU_RATINGS[cpu]])
        if self._old_results:
            self.save()

    @property
    def name(self) -> str:
        return progress_name(self._preferences.choices.settings.names[0]) or NAMELESS

    @property
    def player(self) -> Player:
        """That of the chosen name."""
        return self.of(self.name)

    def of(self, name: str) -> Player:
        """Only to be read."""
        return self.contents.players.get(name) or Player()

    def entry(self, name: str) -> Player:
        """To be changed, and then saved."""
        return self.contents.players.setdefault(name, Player())

    @property
    def names(self) -> list[str]:
        """Everybody known here, in alphabetical order. NAMELESS is one while it is chosen or has progress."""
        names = {self.name, *self.contents.players, *known_names(self._preferences.choices)}
        return sorted(names, key=lambda name: (name.casefold(), name))

    def choose(self, name: str) -> None:
        """Have a person alone play under this name, which may be new."""
        choose_name(self._preferences.choices, name)
        self._preferences.save()

    def take_up(self, match: Match) -> None:
        """Whoever continues a round becomes the chosen name, so that their cup goes on after it."""
        if (name := next(iter(self.people(match).values()), self.name)) != self.name:
            self.choose(name)

    def rename(self, old: str, new: str) -> None:
        """Give somebody's progress another name, unless that has progress of its own."""
        players = self.contents.players
        if new != old and new not in players:
            players[new] = players.pop(old, Player())
            players[new].formerly.append(old)
            self.save()
            rename_profile(self._preferences.choices, old, new)
            self._preferences.save()

    def adopt(self, name: str) -> None:
        """The first player has written this name. If they had none, and it is new, their progress follows."""
        if self.name == NAMELESS and progress_name(name) and name not in self.names:
            self.rename(NAMELESS, name)

    def _present_name(self, name: str) -> str:
        players = self.contents.players
        renamed = (new for new, player in players.items() if name in player.formerly)
        return name if name in players or name == self.name else next(renamed, name)

    def learn(self, lesson: str) -> None:
        if lesson not in self.player.lessons:
            self.entry(self.name).lessons.append(lesson)
            self.save()
        if lesson not in (learnt := self._preferences.choices.learnt):
            learnt.append(lesson)
            self._preferences.save()

    def record_run(self, game: str, score: int) -> None:
        if score > self.player.best_runs.get(game, 0):
            self.entry(self.name).best_runs[game] = score
            self.save()

    def names_in_records(self) -> frozenset[str]:
        """The chosen name, and those of its earlier ones that nobody has taken since."""
        names = self.name, *self.player.formerly
        return frozenset(name for name in names if self._present_name(name) == self.name)

    def add_missed(self, file: str, wins: Mapping[str, MissedWin]) -> None:
        """Take in what the search of a match has found for the chosen name."""
        player = self.entry(self.name)
        player.searched = sorted({*player.searched, file})[-MOST_SEARCHED:]
        player.missed = dict(wins) | player.missed
        for game in {win.game for win in wins.values()}:
            for key in player.missed_in(game)[_MOST_MISSED:]:
                del player.missed[key]
        self._make_room()
        self.save()

    def _make_room(self) -> None:
        """Drop the missed wins that do not fit in the file: the solved first, and then the oldest."""
        owned = [(player, key) for player in self.contents.players.values() for key in player.missed]
        owned.sort(key=lambda one: (not one[0].missed[one[1]].solved, one[1]), reverse=True)
        room = _ROOM_FOR_MISSED
        for player, key in owned:
            room -= player.missed[key].size + _MISSED_OVERHEAD
            if room < 0:
                del player.missed[key]

    def solve_missed(self, key: str) -> None:
        if win := self.player.missed.get(key):
            win.solved = True
            self.save()

    def is_new_to(self, game: str) -> bool:
        """Whether the game's lessons should be offered: nobody here has met it yet."""
        choices, player = self._preferences.choices, self.player
        keys = [*choices.learnt, *player.stars, *player.ratings]
        return game not in choices.offered and all(key.partition("/")[0] != game for key in keys)

    def introduce(self, game: str) -> None:
        """Its lessons are not to be offered from now on."""
        if game not in (offered := self._preferences.choices.offered):
            offered.append(game)
            self._preferences.save()

    def people(self, match: Match) -> dict[int, str]:
        """The name for each seat here that has progress. Over the network, that is the chosen one."""
        if match.remote is not None:
            return dict.fromkeys(match.people[:1], self.name)
        names = {progress_name(match.seats[seat].name): seat for seat in reversed(match.people)}
        known = sorted((seat, name) for name, seat in names.items() if name is not None)
        return {seat: self._present_name(name) if len(match.people) == 1 else name for seat, name in known}

    def news(self, match: Match) -> Sequence[News]:
        """All that this match has brought each of `people` since it was opened."""
        known = self._news.setdefault(match, {})
        return [known.setdefault(name, News(name, seat)) for seat, name in self.people(match).items()]

    def award(self, match: Match, side: int, stickers: Iterable[str]) -> list[str]:
        """Give a side's people these stickers, by key. Returns those that are new to any of them."""
        new: list[str] = []
        keys = list(stickers)
        for news in self.news(match):
            owned = self.of(news.name).stickers
            if news.seat % 2 == side and (theirs := [key for key in keys if key not in owned]):
                self.entry(news.name).stickers += theirs
                news.stickers += theirs
                new += theirs
        if new:
            self.save()
        return list(dict.fromkeys(new))

    def record(self, match: Match) -> Sequence[News]:
        """Take in a match that has just ended. If it has ended before, no rating changes again."""
        assert match.outcome
        self.carry_over(inf)
        if match.people:
            self.introduce(match.game.key)
        everybody, mark = self.news(match), _mark(match)
        first = not match.counted and mark not in self.contents.counted
        match.counted = match.counted or Counted(match.outcome.winner, tuple(sorted(match.aided)))
        changes = self._rate(match) if first else COUNTED
        for side in {news.seat % 2 for news in everybody}:
            self.award(match, side, (sticker.key for sticker in earned(match, side)))
        won = stars(match)
        for news in everybody:
            if first or match.outcome.winner != match.counted.winner:
                news.rating = changes[news.name] if isinstance(changes, dict) else changes
            if new := won - self.of(news.name).stars_of(match.round):
                self.entry(news.name).stars.setdefault(match.round, []).extend(sorted(new))
                news.stars |= new
                key = news.name, match.round
                self.unseen_stars[key] = self.unseen_stars.get(key, frozenset()) | new
        if isinstance(changes, dict):
            self.contents.counted = [*self.contents.counted[1 - _MOST_COUNTED :], mark]
        if isinstance(changes, dict) or won:
            self.save()
        return everybody

    def _rate(self, match: Match) -> dict[str, Change] | LazyText:
        """Change the ratings, or say why not."""
        assert match.outcome
        people, game, winner = self.people(match), match.game.key, match.outcome.winner
        if match.remote is not None:
            return _REMOTE
        if not people or len(people) < len(match.people):
            return _GUEST
        if match.aided:
            return AIDED
        if not match.cursor:
            return _UNPLAYED
        before = {seat: self.of(name).rating(game) for seat, name in people.items()}
        points = [
            [
                before[seat].points if seat in before else CPU_RATINGS[match.seats[seat].kind]
                for seat in match.seats_of(side)
            ]
            for side in (0, 1)
        ]
        changes = {}
        for seat, name in people.items():
            side = seat % 2
            after = before[seat].after(_score(winner, side), points[side], points[1 - side])
            self.entry(name).ratings[game] = after
            changes[name] = Change(before[seat], after)
        return changes


def _score(winner: int | None, side: int) -> float:
    return 0.5 if winner is None else float(winner == side)


def _mark(match: Match) -> str:
    return f"{match.game.key} {match.started.timestamp() if match.started else 0:.0f} {match.seed}"
