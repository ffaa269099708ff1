"""A turn to be explained, with what several of its checks need to know."""

from collections.abc import Iterator

from ...core.deadline import Deadline
from ...core.reasons import Reason
from ...core.state import SIDES
from ..bounce import BounceState
from ..rules import SoccerState
from .claims import Claim
from .lookahead import Turn, direct_turns, furthest, goal, ground, turns

_MOST_CARELESS = 12


class Case:
    def __init__(self, state: SoccerState, turn: Turn) -> None:
        self.state, self.turn, self.after = state, turn, turn.after
        self.side, self.other = state.player, 1 - state.player
        self.start = ground(state, state.ball, state.player)
        self._replies: dict[tuple[str, ...], Turn | None] = {}
        self._alternatives: list[Turn] | None = None

    def reason(self, claim: Claim, *prevented: Turn, **facts: object) -> Reason:
        names = {"side": SIDES[self.side], "other": SIDES[self.other]}
        return Reason(claim, names | facts, tuple(move for turn in prevented for move in turn.moves))

    def reply(self, turn: Turn, deadline: Deadline) -> Turn | None:
        """The `furthest` reply to a turn that hands the ball over."""
        if turn.moves not in self._replies:
            self._replies[turn.moves] = furthest(turn.after, deadline)
        return self._replies[turn.moves]

    def harmless_reply(self, deadline: Deadline) -> Turn | None:
        """The furthest reply to the turn explained, unless it scores."""
        reply = self.reply(self.turn, deadline)
        return reply if reply and not reply.scores else None

    def shot(self, turn: Turn, deadline: Deadline) -> Turn | None:
        """A reply that scores, if there is one."""
        if not turn.hands_over:
            return None
        if isinstance(turn.after, BounceState) and turn.moves not in self._replies:
            return goal(turn.after, deadline)
        reply = self.reply(turn, deadline)
        return reply if reply and reply.scores else None

    def other_turns(self, deadline: Deadline) -> Iterator[Turn]:
        return filter(self._differs, turns(self.state, deadline))

    def alternatives(self, deadline: Deadline) -> list[Turn]:
        """The other direct turns that hand the ball over, the furthest first."""
        if self._alternatives is None:
            found = direct_turns(self.state, deadline)
            self._alternatives = [turn for turn in found if turn.hands_over and self._differs(turn)]
        return self._alternatives

    def tempting(self, deadline: Deadline) -> list[Turn]:
        """The alternatives that end at least as far forward as the turn explained."""
        return self._as_far_as(self.turn.ground, deadline)

    def plausible(self, deadline: Deadline) -> list[Turn]:
        """The `tempting` alternatives, and any others that do not take the ball back."""
        return self._as_far_as(min(self.start, self.turn.ground), deadline)

    def _as_far_as(self, least: int, deadline: Deadline) -> list[Turn]:
        return [turn for turn in self.alternatives(deadline) if turn.ground >= least][:_MOST_CARELESS]

    def _differs(self, turn: Turn) -> bool:
        return (turn.after.free, turn.after.ball) != (self.after.free, self.after.ball)
