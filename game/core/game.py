"""What a game's package hands to the rest of the program."""

from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple, cast

from typing_extensions import TypeVar

from .deadline import Deadline
from .editor_tools import EditorTools
from .feats import Deed, FeatKind, FeatSticker
from .i18n import LazyText, lazy
from .level import L, Level
from .options import Value
from .puzzle_themes import PuzzleTheme
from .reasons import Reason
from .record_format import RecordFormat
from .state import Code, State
from .yardstick import Yardstick

S = TypeVar("S", bound=State, default=State)
_STYLES = lazy("plays with care"), lazy("takes risks")


class SolverHooks(NamedTuple, Generic[S]):
    """What the puzzle solver needs to know about a game's states."""

    position_key: Callable[[S], Hashable]
    """Equal for two states of one match that play alike."""
    finish: Callable[[S, Deadline], Sequence[str]]
    """The rest of a turn that wins or scores directly, or nothing. May raise OutOfTime."""
    likely: Callable[[S], Sequence[str]] = lambda state: ()
    """Legal moves to try first."""
    interrupted: Callable[[S], bool] = lambda state: False
    """Whether something must be settled before a turn can begin."""
    themes: Mapping[str, PuzzleTheme] = {}
    """What its puzzles can be about, by key. Of those that fit a solution, the first says most."""


class Master(NamedTuple, Generic[S]):
    """A game's fourth CPU level, which `Game.choose_moves` plays."""

    refusal: Callable[[Level], str]
    """Why it cannot play a level on this machine; nothing if it can."""
    prepare: Callable[[], object]
    """Does the slow part of starting it, once."""
    evaluate: Callable[[S, Deadline], float]
    train: Callable[[Path, int, int, int, float, int], None]
    """The `train` command, given its folder, rounds, games, lines, rate and seed."""
    is_cached: Callable[[], bool] = lambda: False
    """Whether `prepare` has only to load what an earlier one compiled."""


class Finding(NamedTuple):
    """The best seed that a trial came upon, and what it can say of it."""

    seed: int
    verdict: LazyText
    fair: bool


class Trial(NamedTuple):
    """How the set-up screen comes by generated levels that are fair."""

    find: Callable[[Level, Sequence[int], Deadline], Finding]
    """Tries a level with these seeds, roughly in their order."""
    options: Mapping[str, Value]
    """The options that the screen starts on."""
    proven_seeds: Sequence[int]
    """Seeds that have passed a long trial with those options."""


class FrameCase(NamedTuple):
    """A match whose frames `bench` times. Hard plays both sides, from `random_moves` into the game."""

    name: str
    level: str | Callable[[], Level]
    """A level's name, or a function that makes one."""
    options: Mapping[str, object] = {}
    random_moves: int = 0
    repeated_move: str = ""
    """If given, no CPU plays: the pointer sweeps the board, and this move is played and undone, in a loop."""


class Endgame(NamedTuple, Generic[S]):
    """For a game that can be decided long before its last move."""

    winner: Callable[[S], int | None]
    """Who wins an unfinished game whatever the other does, if that is proven."""
    is_sealed: Callable[[S], bool]
    """Whether no choice of any interest is left, so that the rest can be played out."""
    next_move: Callable[[S], str]
    """A quick, good move in a sealed position. With these moves the proven `winner` wins."""
    is_closing_in: Callable[[S, int], bool] = lambda state, player: False
    """Whether a player is within a few plain moves of winning on the board."""


class Jobs(NamedTuple):
    """How the two seats of a side split its work at one moment."""

    due: int
    """Which of the two plays next."""
    titles: tuple[LazyText, LazyText]


def _play_each(state: S, moves: Sequence[str]) -> S:
    for move in moves:
        state = state.play(move)
    return state


@dataclass(frozen=True)
class Game(Generic[S, L]):
    """One game of the arcade, with states S and levels L. Shared code sees plain `State` and `Level`."""

    key: str
    title: LazyText
    blurb: LazyText
    default_level: str
    first_level: str
    """The level of the match that follows the first lessons."""
    read_level: Callable[[Mapping[str, object]], L]
    """As `Level.from_table`."""
    choose_moves: Callable[[S, str, Deadline, Random], Sequence[str]]
    """Given a state and a CPU level or rank, one or more moves for the player to move."""
    evaluate: Callable[[S, Deadline], float]
    """How an unfinished game stands, from -1 if it is Red's to 1 if it is Blue's."""
    write_turn: Callable[[Sequence[str]], str]
    editor_tools: EditorTools[L]
    solver_hooks: SolverHooks[S]
    play_chosen: Callable[[S, Sequence[str]], S] = field(default=_play_each)
    """The state after what `choose_moves` gave. It need not check them, if that is slow."""
    explain: Callable[[S, Sequence[str], Deadline], Reason] = field(default=lambda *arguments: Reason())
    """Given a state and good moves from it, why they are good. It may search, so no frame calls it."""
    is_routine: Callable[[S], bool] = field(default=lambda state: False)
    """Whether the turn that is due is a formality, which a review does not praise."""
    routine_reasons: Container[Code] = ()
    """Nor does it praise a turn of which no more can be said than one of these."""
    formation_tools: EditorTools[Any] | None = None
    """For a game whose players line up, and can save how."""
    featured_level: str | None = None
    """The level that the set-up screen starts on and the live picture shows, if not `default_level`."""
    featured_options: Mapping[str, Value] = field(default_factory=dict, compare=False)
    """What people start on, whatever the level: on the set-up screen, and after the first lessons."""
    short_matches: Mapping[str, Mapping[str, Value]] = field(default_factory=dict, compare=False)
    """For shipped levels that take long, by name: the options that the set-up screen starts them on."""
    generated_levels: Mapping[str, Level] = field(default_factory=dict, compare=False)
    """Levels that code makes, by name. One with an option `seed` can be generated again."""
    trial: Trial | None = field(default=None, compare=False)
    master: Master[S] | None = None
    yardstick: Yardstick[S] | None = None
    endgame: Endgame[S] | None = None
    feat_kinds: Sequence[FeatKind] = field(default=(), compare=False)
    deeds_of_move: Callable[[Sequence[S]], Iterable[Deed]] = field(default=lambda states: ())
    """Given a match's positions from the opening on, what its last move did. `feats_of` adds these up."""
    deeds_of_win: Callable[[Sequence[S], int], Iterable[Deed]] = field(default=lambda states, winner: ())
    """Given all the positions and the winner, what was notable in the win. It may be by resignation."""
    stickers: Sequence[FeatSticker] = field(default=(), compare=False)
    styles: tuple[LazyText, LazyText] = field(default=_STYLES, compare=False)
    """In a few words, how the careful ranks play it, and how the bold ones do."""
    in_danger: Callable[[S, int], bool] = field(default=lambda state, side: False)
    """Whether anyone can see that a side is hard pressed. It is asked in a frame, so it must not search."""
    record_format: RecordFormat | None = None
    """Another program's text for this game, which Replays reads and writes."""
    swing: float = 0.2
    """The least change of `evaluate` that makes a turning point."""
    seats_a_side: int = 1
    seat_changes: Callable[[S, int], int] = field(default=lambda state, side: 0)
    """How often a side's seats have changed over."""
    jobs: Callable[[S, int], Jobs] | None = None
    """A side's jobs, for partners who split the work in place of changing over."""
    has_help: bool = False
    """Whether its board heeds the help of the person to move."""
    team_animals: tuple[str, ...] = ()
    """The options that hold Blue's and Red's animals, if its pieces are animals."""
    side_due: Callable[[S], int] = field(default=lambda state: state.player)
    """The side that moves next or throws the die."""
    frame_cases: Sequence[FrameCase] = field(default=(), compare=False)
    search_speeds: Callable[[float], Iterable[tuple[str, float]]] = field(default=lambda seconds: ())
    """For `bench`: given seconds to spend, the positions that each CPU level judges a second."""

    def yardstick_for(self, level: Level) -> Yardstick[S] | None:
        return self.yardstick if self.yardstick and self.yardstick.fits(level) else None

    def is_formation(self, level: Level) -> bool:
        return self.formation_tools is not None and isinstance(level, type(self.formation_tools.blank))

    def tools_for(self, level: Level) -> EditorTools:
        return cast(EditorTools, self.formation_tools if self.is_formation(level) else self.editor_tools)
