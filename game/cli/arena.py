"""Many games between two CPUs. Each opening is played twice, with sides changed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean
from typing import TypedDict

from ..core.cpu_levels import TURN_SECONDS, abridged
from ..core.deadline import Deadline
from ..core.errors import bad_choice, quoted
from ..core.i18n import lazy, tr
from ..core.state import CHANCE, IllegalMove
from ..cpu.engine import Request
from ..cpu.external_engine import ExternalEngine
from ..cpu.players import BUILT_IN, RANDOM, prepare, take_turn
from ..match.match import Match
from ..match.seats import Seat
from ..registry import find_game
from ..storage.levels import load_level, resolve_level

_EXTERNAL = "cmd:"
_OPENING_TURNS = 2
_Z = 1.96
_ILLEGAL_MOVE = lazy("the engine {command} played {move} as move {number}: {why}")
_SCORE = lazy("{player}: won {wins} of {games}, scoring {score:.0%} (95% interval: {low:.0%} to {high:.0%})")


@dataclass(frozen=True)
class Result:
    """One game. `winner` and `first` count players, 0 for A and 1 for B."""

    winner: int | None
    first: int
    turns: int
    goals: int


@dataclass
class Arena:
    game: str
    players: Sequence[str]
    level: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    seconds: float = TURN_SECONDS
    seed: int = 0

    def __post_init__(self) -> None:
        self._game = find_game(self.game)
        self._choose_level(Random(self.seed))
        self._engines: dict[int, ExternalEngine] = {}
        for player in self.players:
            if player not in BUILT_IN and not player.startswith(_EXTERNAL):
                raise bad_choice(tr("unknown player"), player, [*abridged(BUILT_IN), f"{_EXTERNAL}COMMAND"])

    def play(self, games: int) -> Iterator[Result]:
        with ExitStack() as stack:
            for index, player in enumerate(self.players):
                if player.startswith(_EXTERNAL):
                    engine = ExternalEngine(player.removeprefix(_EXTERNAL))
                    self._engines[index] = stack.enter_context(closing(engine))
            for number in range(games):
                yield _result(self.match(number), first=number % 2)

    def _choose_level(self, random: Random) -> None:
        self._name = resolve_level(self._game, self.level, random)
        self._level = load_level(self._game, self._name).with_options(self.options)

    def match(self, number: int) -> Match:
        """One game of the series, played to its end. External engines run only within `play`."""
        first = number % 2
        self._choose_level(Random(f"{self.seed}:level:{number // 2}"))
        match = self._opening(Random(f"{self.seed}:opening:{number // 2}"))
        for cpu in self.players:
            prepare(cpu, self._level)
        random = Random(f"{self.seed}:game:{number}")
        while not match.outcome:
            if match.state.player == CHANCE:
                match.roll()
            elif engine := self._engines.get(index := match.state.player ^ first):
                self._play_external(match, engine)
            else:
                self.play_turn(match, self.players[index], random)
        return match

    def _opening(self, random: Random) -> Match:
        """A match after a random turn by each side, or unstarted if such turns keep ending it."""
        seats, seed = [Seat(RANDOM, "")] * 2, random.getrandbits(32)
        for _ in range(20):
            match = Match(self._level, seats, seed)
            for _ in range(_OPENING_TURNS):
                if not match.outcome and match.state.player != CHANCE:
                    self.play_turn(match, RANDOM, random)
            if not match.outcome and not any(match.state.score):
                return match
        return Match(self._level, seats, seed)

    def play_turn(self, match: Match, cpu: str, random: Random) -> None:
        for move in take_turn(self._game, match.state, cpu, Deadline(self.seconds), random):
            match.play(move)

    def _play_external(self, match: Match, engine: ExternalEngine) -> None:
        player = match.state.player
        request = Request(self.game, self._name, match.moves, "hard", self.seconds, dict(self.options))
        for move in engine.ask(request):
            try:
                if match.state.player != player:
                    raise IllegalMove(tr("Its turn was over."))
                match.play(move)
            except IllegalMove as error:
                facts = {"move": quoted(move), "number": match.cursor + 1, "why": error.text}
                raise engine.error(_ILLEGAL_MOVE, **facts) from None


def _result(match: Match, first: int) -> Result:
    winner = match.outcome.winner if match.outcome else None
    turns = sum(turn.player != CHANCE for turn in match.turns)
    return Result(None if winner is None else winner ^ first, first, turns, sum(match.state.score))


class Summary(TypedDict):
    """The figures that `arena --json` prints."""

    wins: list[int]
    draws: int
    first_player_wins: int
    mean_turns: float
    mean_goals: float


def summary(results: Sequence[Result]) -> Summary:
    return {
        "wins": [sum(result.winner == player for result in results) for player in (0, 1)],
        "draws": sum(result.winner is None for result in results),
        "first_player_wins": sum(result.winner == result.first for result in results),
        "mean_turns": round(fmean(result.turns for result in results), 2),
        "mean_goals": round(fmean(result.goals for result in results), 2),
    }


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval of a score from 0 to 1."""
    weight = _Z**2 / games
    middle, spread = score + weight / 2, sqrt(weight * score * (1 - score) + weight**2 / 4)
    return max(0, (middle - spread) / (1 + weight)), (middle + spread) / (1 + weight)


def describe(players: Sequence[str], results: Sequence[Result]) -> str:
    """The summary in words. A draw scores half."""
    total, games, lines = summary(results), len(results), []
    for player, wins in zip(players, total["wins"], strict=True):
        score = (wins + total["draws"] / 2) / games
        low, high = interval(score, games)
        lines.append(str(_SCORE.fill(player=player, wins=wins, games=games, score=score, low=low, high=high)))
    lines.append(tr("drawn: {draws}; won by the first player: {first_player_wins}", **total))
    lines.append(tr("mean turns: {mean_turns}; mean goals: {mean_goals}", **total))
    return "\n".join(lines)
