"""How far somebody has got in a cup, and which of its rounds are open to them."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, Self

from ..core.i18n import trn
from ..match.cups import Cup, Round
from .cup import STARS, Star, playable_rounds
from .progress import Player

MOST_SKIPPED: Final = 2
"""How many rounds may be left out after the furthest one that is won."""


class Standing(NamedTuple):
    cup: Cup
    rounds: Sequence[Round]
    """Those that can be played on this machine."""
    stars: Mapping[str, frozenset[Star]]
    """By the round's key."""
    suggested: str
    """The rank that their rating suggests."""

    @classmethod
    def of(cls, cup: Cup, player: Player) -> Self:
        rounds = playable_rounds(cup)
        stars = {round.key: player.stars_of(round.key) for round in rounds}
        return cls(cup, rounds, stars, player.rating(cup.game.key).opponent)

    def has_won(self, round: Round) -> bool:
        return bool(self.stars[round.key])

    @property
    def has_cup(self) -> bool:
        return self.has_won(self.cup.rounds[-1])

    @property
    def passed(self) -> int:
        """The number of the furthest round that is won, or 0."""
        return max((number for number, round in enumerate(self.rounds, 1) if self.has_won(round)), default=0)

    @property
    def next_round(self) -> Round:
        """The one after the furthest win. Past the end, the first that lacks a star, if any does."""
        lacking = (round for round in self.rounds if len(self.stars[round.key]) < len(STARS))
        return self.rounds[self.passed] if self.passed < len(self.rounds) else next(lacking, self.rounds[-1])

    def needed_for(self, round: Round) -> int:
        """The number of the first round whose win would open this one; 0 if it is open.

        A rating opens the rounds up to the opponent that it suggests. Master waits until the cup is won.
        """
        if round == self.cup.master_round:
            return 0 if self.has_cup or self.has_won(round) else len(self.cup.rounds)
        index = self.rounds.index(round)
        rated = any(later.opponent == self.suggested for later in self.rounds[index:])
        return 0 if rated or index - MOST_SKIPPED <= self.passed else index - MOST_SKIPPED

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    @property
    def most_stars(self) -> int:
        return len(STARS) * len(self.rounds)

    @property
    def tally(self) -> str:
        return trn("{count} of {total}", "{count} of {total}", self.star_count, total=self.most_stars)

    def with_stars(self, round: Round, stars: frozenset[Star]) -> Self:
        return self._replace(stars={**self.stars, round.key: stars})
