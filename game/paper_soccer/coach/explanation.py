"""Finds the most telling claim about a turn that can be proven in the time there is."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, islice

from ...core.deadline import Deadline, OutOfTime
from ...core.reasons import Reason
from ...core.state import SIDES
from ..bounce import BounceState
from ..events import Blocked, Goal, Penalty, PenaltyDue
from ..rules import FixedTurnState, SoccerState
from ..three_step import ThreeStepState
from .claims import Claim
from .lookahead import (
    Turn,
    counts_goals,
    direct_turns,
    forcing_turn,
    furthest,
    goal,
    ground,
    prevails,
    restarted,
    turns,
)

_MOST_CARELESS = 12
_CLEAR_LEAD = 2
"""In squares. A smaller difference between two turns is told only if there is nothing else to tell."""

_Check = Callable[[Deadline], Reason | None]


def explain(state: SoccerState, moves: Sequence[str], deadline: Deadline) -> Reason:
    """`moves` are the rest of the turn of the player to move."""
    positions = list(accumulate(moves, lambda position, move: position.play(move), initial=state))
    case = _Case(state, Turn(state.player, tuple(moves), positions[-1]))
    if claim := _deed(positions):
        return case.reason(claim)
    after = positions[-1]
    if after.player == state.player or after.outcome or any(map(restarted, positions[1:])):
        return Reason()
    for check, share in case.checks():
        with suppress(OutOfTime):
            if reason := check(deadline.share(share)):
                return reason
    return Reason()


def _deed(positions: Sequence[SoccerState]) -> Claim | None:
    """What the turn does at once, with no need to look ahead."""
    side, outcome = positions[0].player, positions[-1].outcome
    events = [event for position in positions[1:] for event in position.events]
    if Goal(side, own=False) in events:
        return Claim.SCORES
    if outcome:
        return Claim.WINS if outcome.winner == side else None
    if Blocked(1 - side) in events:
        return Claim.BLOCKS
    for position in positions[1:]:
        drawn, *results = position.events
        if not isinstance(drawn, Penalty) and any(isinstance(result, PenaltyDue) for result in results):
            return Claim.PENALTY
    return None


class _Case:
    """A turn that hands the ball to the other side, and the checks of what can be said of it."""

    def __init__(self, state: SoccerState, turn: Turn) -> None:
        self._state, self._turn, self._after = state, turn, turn.after
        self._side, self._other = state.player, 1 - state.player
        self._start = ground(state, state.ball, state.player)
        self._replies: dict[tuple[str, ...], Turn | None] = {}
        self._alternatives: list[Turn] | None = None

    def reason(self, claim: Claim, *prevented: Turn, **facts: object) -> Reason:
        names = {"side": SIDES[self._side], "other": SIDES[self._other]}
        return Reason(claim, names | facts, tuple(move for turn in prevented for move in turn.moves))

    def checks(self) -> list[tuple[_Check, float]]:
        """The most telling first, each with its share of the time that is then left."""
        return [
            (self._traps, 0.2),
            (partial(self._wins_in, 1), 0.2),
            (partial(self._wins_in, 2), 0.1),
            (self._has_no_choice, 0.1),
            (self._has_no_defence, 0.3),
            (self._is_only_safe_end, 0.15),
            (self._stops_goal, 0.3),
            (partial(self._wins_in, 3), 0.1),
            (self._stops_loss_in_two, 0.2),
            (self._stops_penalty, 0.3),
            (partial(self._shuts_route, _CLEAR_LEAD), 0.4),
            (self._gains_ground, 0.5),
            (self._sets_up, 0.2),
            (partial(self._keeps_route, _CLEAR_LEAD), 0.3),
            (self._gives_no_bounce, 0.3),
            (self._gives_no_ground, 0.3),
            (partial(self._shuts_route, 1), 0.3),
            (self._goes_furthest, 0.7),
            (partial(self._keeps_route, 1), 1),
        ]

    def _traps(self, deadline: Deadline) -> Reason | None:
        trapped = all(reply.blunders for reply in turns(self._after, deadline))
        return self.reason(Claim.TRAPS) if trapped else None

    def _wins_in(self, count: int, deadline: Deadline) -> Reason | None:
        if not prevails(self._after, self._side, 2 * count, deadline):
            return None
        return self.reason(Claim.SCORES_IN if counts_goals(self._state) else Claim.WINS_IN, count=count)

    def _has_no_choice(self, deadline: Deadline) -> Reason | None:
        blunders = []
        for turn in self._other_turns(deadline):
            if not turn.blunders:
                return None
            blunders.append(turn)
        if not blunders:
            return self.reason(Claim.ONLY_TURN)
        return self.reason(Claim.ONLY_WAY_OUT, min(blunders, key=lambda turn: len(turn.moves)))

    def _has_no_defence(self, deadline: Deadline) -> Reason | None:
        if not self._concedes(self._turn, deadline):
            return None
        if all(turn.blunders or self._concedes(turn, deadline) for turn in self._other_turns(deadline)):
            return self.reason(Claim.NO_DEFENCE)
        return None

    def _is_only_safe_end(self, deadline: Deadline) -> Reason | None:
        elsewhere = (turn for turn in turns(self._state, deadline) if turn.end != self._turn.end)
        if self._concedes(self._turn, deadline):
            return None
        if not all(turn.blunders or self._concedes(turn, deadline) for turn in elsewhere):
            return None
        for turn in self._direct_alternatives(deadline):
            if shot := self._concedes(turn, deadline):
                return self.reason(Claim.ONLY_SAFE_END, turn, shot)
        return None

    def _stops_goal(self, deadline: Deadline) -> Reason | None:
        if self._concedes(self._turn, deadline):
            return None
        for turn in self._careless(min(self._start, self._turn.ground), deadline):
            if shot := self._concedes(turn, deadline):
                return self.reason(Claim.STOPS_GOAL, turn, shot)
        return None

    def _stops_loss_in_two(self, deadline: Deadline) -> Reason | None:
        if prevails(self._after, self._other, 3, deadline):
            return None
        claim = Claim.STOPS_GOAL_IN if counts_goals(self._state) else Claim.STOPS_LOSS_IN
        for turn in self._careless(min(self._start, self._turn.ground), deadline):
            if reply := forcing_turn(turn.after, 3, deadline):
                return self.reason(claim, turn, reply, count=2)
        return None

    def _stops_penalty(self, deadline: Deadline) -> Reason | None:
        def trap(turn: Turn) -> Turn | None:
            replies = turns(turn.after, deadline)
            return next((reply for reply in replies if isinstance(reply.after.last_line, Penalty)), None)

        if not isinstance(self._state, ThreeStepState) or trap(self._turn):
            return None
        for turn in self._careless(self._turn.ground, deadline):
            reply = self._reply(turn, deadline)
            if reply and isinstance(reply.after.last_line, Penalty) and not _penalty_due(turn.after):
                return self.reason(Claim.STOPS_PENALTY, turn, reply)
        return None

    def _shuts_route(self, least: int, deadline: Deadline) -> Reason | None:
        if not (ours := self._safe_reply(deadline)):
            return None
        for turn in self._careless(self._turn.ground, deadline):
            reply = self._reply(turn, deadline)
            if reply and (lead := reply.ground - ours.ground) >= least:
                return self.reason(Claim.SHUTS_ROUTE, turn, reply, count=lead)
        return None

    def _gains_ground(self, deadline: Deadline) -> Reason | None:
        reply = self._safe_reply(deadline)
        kept = min(self._turn.ground, -reply.ground) - self._start if reply else 0
        return self.reason(Claim.GAINS_GROUND, count=kept) if kept > 0 else None

    def _sets_up(self, deadline: Deadline) -> Reason | None:
        """It must promise more than going straight on would."""
        least = self._start + 1 + (self._state.steps if isinstance(self._state, FixedTurnState) else 1)
        sure = self._sure_ground(least, deadline)
        return None if sure is None else self.reason(Claim.SETS_UP, count=sure - self._start)

    def _keeps_route(self, least: int, deadline: Deadline) -> Reason | None:
        if (sure := self._sure_ground(-self._state.pitch.shape.height, deadline)) is None:
            return None
        for turn in self._careless(self._turn.ground, deadline):
            for reply in direct_turns(turn.after, deadline):
                onward = _next_turn(reply, deadline)
                if onward and not onward.scores and (cost := sure - onward.ground) >= least:
                    return self.reason(Claim.KEEPS_ROUTE, turn, reply, count=cost)
        return None

    def _gives_no_bounce(self, deadline: Deadline) -> Reason | None:
        after = self._after
        if not isinstance(after, BounceState) or any(after.play(move).bounced for move in after.moves()):
            return None
        if not (ours := self._safe_reply(deadline)):
            return None
        for turn in self._careless(self._turn.ground, deadline):
            reply = self._reply(turn, deadline)
            if reply and len(reply.moves) > 1 and reply.ground > ours.ground:
                return self.reason(Claim.NO_BOUNCE, turn, reply)
        return self.reason(Claim.NO_BOUNCE)

    def _gives_no_ground(self, deadline: Deadline) -> Reason | None:
        reply = self._safe_reply(deadline)
        return self.reason(Claim.NO_GROUND) if reply and -reply.ground >= self._turn.ground else None

    def _goes_furthest(self, deadline: Deadline) -> Reason | None:
        if self._turn.ground <= self._start or not self._safe_reply(deadline):
            return None
        best = furthest(self._state, deadline)
        return (
            self.reason(Claim.FURTHEST)
            if best and best.ground == self._turn.ground and not best.scores
            else None
        )

    def _sure_ground(self, least: int, deadline: Deadline) -> int | None:
        """How far forward the next turn can end after any reply; None if that is short of `least`."""
        grounds = []
        for reply in turns(self._after, deadline):
            if not reply.blunders:
                onward = _next_turn(reply, deadline)
                if onward is None or onward.ground < least:
                    return None
                grounds.append(onward.ground)
        return min(grounds, default=None)

    def _concedes(self, turn: Turn, deadline: Deadline) -> Turn | None:
        """The reply that scores, if there is one."""
        if not _hands_over(turn):
            return None
        if isinstance(turn.after, BounceState):
            return goal(turn.after, deadline)
        reply = self._reply(turn, deadline)
        return reply if reply and reply.scores else None

    def _reply(self, turn: Turn, deadline: Deadline) -> Turn | None:
        if turn.moves not in self._replies:
            self._replies[turn.moves] = furthest(turn.after, deadline)
        return self._replies[turn.moves]

    def _safe_reply(self, deadline: Deadline) -> Turn | None:
        """The furthest reply, unless it scores. Ground is not worth a word then."""
        reply = self._reply(self._turn, deadline)
        return reply if reply and not reply.scores else None

    def _other_turns(self, deadline: Deadline) -> Iterator[Turn]:
        return (turn for turn in turns(self._state, deadline) if not self._is_the_same(turn))

    def _is_the_same(self, turn: Turn) -> bool:
        return (turn.after.free, turn.after.ball) == (self._after.free, self._after.ball)

    def _direct_alternatives(self, deadline: Deadline) -> list[Turn]:
        if self._alternatives is None:
            found = direct_turns(self._state, deadline)
            self._alternatives = [turn for turn in found if _hands_over(turn) and not self._is_the_same(turn)]
        return self._alternatives

    def _careless(self, least: int, deadline: Deadline) -> Iterator[Turn]:
        """Turns that a player might well choose: direct ones that end at least so far forward."""
        return islice(
            (turn for turn in self._direct_alternatives(deadline) if turn.ground >= least), _MOST_CARELESS
        )


def _hands_over(turn: Turn) -> bool:
    """Whether the other side now plays on from where the ball stopped."""
    after = turn.after
    return after.player != turn.player and not after.outcome and not restarted(after)


def _penalty_due(state: SoccerState) -> bool:
    return isinstance(state, ThreeStepState) and state.penalty_due


def _next_turn(reply: Turn, deadline: Deadline) -> Turn | None:
    return furthest(reply.after, deadline) if _hands_over(reply) else None
