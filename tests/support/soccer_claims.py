"""Checks the coach's claims about Paper Soccer by brute force, with nothing but `moves` and `play`.

It shares no search with the coach. Events are read only to tell how a turn ended.
"""

from functools import reduce
from itertools import accumulate
from math import inf
from random import Random

from game import new_game
from game.core.deadline import Deadline
from game.core.reasons import CommonReason
from game.core.state import SIDES
from game.cpu.players import turn_and_end
from game.paper_soccer import GAME
from game.paper_soccer.events import Blocked, Restart

FAMILIES = {
    "classic": ("classic", {}),
    "draw": ("classic", {"blocked": "draw"}),
    "forbidden": ("classic", {"blocked": "forbidden"}),
    "texas": ("classic", {"diagonals": "texas"}),
    "crossing bounces": ("classic", {"diagonals": "bounce"}),
    "play on": ("classic", {"restart": True}),
    "play on, forbidden": ("classic", {"restart": True, "blocked": "forbidden"}),
    "three-step": ("three-step", {}),
    "four-step": ("four-step", {}),
    "xr": ("xr", {}),
}


class TooBig(Exception):
    """The brute force has used up its moves."""


def played(state, moves):
    return reduce(lambda position, move: position.play(move), moves, state)


def cpu_turn(state, cpu, work, random):
    return turn_and_end(GAME, state, cpu, Deadline(1e9).after_work(work), random)


def match_positions(family, seed, cpu="easy", **options):
    """The position before each turn of a seeded match between two CPUs."""
    level, rules = FAMILIES[family]
    state, random = new_game("paper-soccer", level, **rules, **options), Random(seed)
    while not state.outcome:
        yield state
        state = cpu_turn(state, cpu, 200, random)[1]


def _restarted(state):
    return any(isinstance(event, Restart) for event in state.events)


def _stop(state):
    return state.last_line.end if _restarted(state) else state.ball


def _ground(state, side):
    """Of where the last move left the ball."""
    return state.pitch.spot(_stop(state))[1] * (-1 if side else 1)


def _scored(before, after, side):
    return after.score[side] > before.score[side]


def _blunder(before, after):
    return _scored(before, after, 1 - before.player) or Blocked(before.player) in after.events


def _turn_over(before, after):
    return after.outcome or after.player != before.player or after.score != before.score or _restarted(after)


class Referee:
    """`holds` is True if the claim is right, and raises TooBig after `most_moves`."""

    def __init__(self, state, moves, reason, most_moves):
        self.state, self.moves, self.reason, self.left = state, moves, reason, most_moves
        self.side, self.other = state.player, 1 - state.player
        self.after, self.count = played(state, moves), reason.facts.get("count")
        self.start = state.pitch.spot(state.ball)[1] * (-1 if self.side else 1)
        self.careless, self.punished = self._prevented()

    def holds(self):
        if self.reason.code is CommonReason.PREFERRED:
            return not self.reason.prevents
        named = (self.reason.facts["side"], self.reason.facts["other"]) == (
            SIDES[self.side],
            SIDES[self.other],
        )
        return named and bool(getattr(self, self.reason.code.name.lower())())

    def _prevented(self):
        """The positions after the careless turn and after its reply. Both must be whole turns."""
        ends, start, state = [], self.state, self.state
        for move in self.reason.prevents:
            if _turn_over(start, state := state.play(move)):
                ends.append(start := state)
        assert state is start and len(ends) <= 2
        return (*ends, None, None)[:2]

    def endings(self, state):
        seen, stack = set(), [state]
        while stack:
            position = stack.pop()
            for move in position.moves():
                self.left -= 1
                if self.left < 0:
                    raise TooBig
                after = position.play(move)
                if _turn_over(state, after):
                    yield after
                elif (key := (after.free, after.ball, getattr(after, "retakes", 0))) not in seen:
                    seen.add(key)
                    stack.append(after)

    def sound_endings(self, state):
        return (after for after in self.endings(state) if not _blunder(state, after))

    def can_score(self, state):
        return any(_scored(state, after, state.player) for after in self.endings(state))

    def reach(self, state):
        return max(_ground(after, state.player) for after in self.sound_endings(state))

    def forces(self, state, side, turns, by_goal):
        if state.outcome or state.score != self.state.score:
            return _scored(self.state, state, side) if by_goal else state.outcome.winner == side
        results = (self.forces(after, side, turns - 1, by_goal) for after in self.endings(state))
        return turns > 0 and (any if state.player == side else all)(results)

    def others(self):
        ours = self.after.free, self.after.ball
        return (after for after in self.endings(self.state) if (after.free, after.ball) != ours)

    def is_unsafe(self, after):
        return _blunder(self.state, after) or (after.player == self.other and self.can_score(after))

    def sure_ground(self):
        return min(self.reach(reply) for reply in self.sound_endings(self.after))

    def is_tempting(self):
        return _ground(self.careless, self.side) >= min(self.start, _ground(self.after, self.side))

    def line(self):
        return list(accumulate(self.moves, lambda state, move: state.play(move), initial=self.state))

    def scores(self):
        return _scored(self.state, self.after, self.side)

    def wins(self):
        return self.after.outcome.winner == self.side

    def penalty(self):
        return any(
            one[0] != "p" and two[0] == "p" for one, two in zip(self.moves, self.moves[1:], strict=False)
        )

    def blocks(self):
        return any(Blocked(self.other) in state.events and state.player == self.side for state in self.line())

    def traps(self):
        return self.after.moves() and not any(self.sound_endings(self.after))

    def wins_in(self):
        return self.forces(self.after, self.side, 2 * self.count, by_goal=False)

    def scores_in(self):
        return self.forces(self.after, self.side, 2 * self.count, by_goal=True)

    def only_turn(self):
        return not any(self.others())

    def only_way_out(self):
        return _blunder(self.state, self.careless) and all(_blunder(self.state, end) for end in self.others())

    def no_defence(self):
        return all(map(self.is_unsafe, self.endings(self.state)))

    def only_safe_end(self):
        elsewhere = (end for end in self.endings(self.state) if _stop(end) != self.after.ball)
        shown = _scored(self.careless, self.punished, self.other)
        return shown and not self.can_score(self.after) and all(map(self.is_unsafe, elsewhere))

    def stops_goal(self):
        shown = _scored(self.careless, self.punished, self.other)
        return shown and self.is_tempting() and not self.can_score(self.after)

    def stops_loss_in(self, by_goal=False):
        shown = self.forces(self.punished, self.other, 2 * self.count - 2, by_goal)
        return (
            shown
            and self.is_tempting()
            and not self.forces(self.after, self.other, 2 * self.count - 1, by_goal)
        )

    def stops_goal_in(self):
        return self.stops_loss_in(by_goal=True)

    def stops_penalty(self):
        def traps(state):
            following = map(state.play, state.moves())
            going_on = [after for after in following if not _turn_over(state, after)]
            return any(after.moves()[0][0] == "p" or traps(after) for after in going_on)

        return self.is_tempting() and traps(self.careless) and not traps(self.after)

    def shuts_route(self):
        as_far = _ground(self.careless, self.side) >= _ground(self.after, self.side)
        return as_far and _ground(self.punished, self.other) - self.reach(self.after) == self.count > 0

    def gains_ground(self):
        kept = min(_ground(self.after, self.side), -self.reach(self.after)) - self.start
        return kept == self.count > 0 and not self.can_score(self.after)

    def sets_up(self):
        return self.sure_ground() - self.start == self.count > 1 and not self.can_score(self.after)

    def keeps_route(self):
        return self.is_tempting() and self.sure_ground() - self.reach(self.punished) == self.count > 0

    def held_to(self, reply):
        """How far the other side's next turn gets after `reply`, against the best defence."""

        def reach(state):
            if state.player != self.other or state.outcome or _restarted(state):
                return -inf
            if self.can_score(state):
                return inf
            return max((_ground(end, self.other) for end in self.sound_endings(state)), default=-inf)

        return min(map(reach, self.sound_endings(reply)))

    def defends_ahead(self):
        most = max(map(self.held_to, self.sound_endings(self.after)))
        return self.is_tempting() and self.held_to(self.punished) - most >= self.count > 0

    def no_rush(self):
        further = _ground(self.careless, self.side) > _ground(self.after, self.side)
        return further and _ground(self.punished, self.other) >= self.reach(self.after)

    def wins_back(self):
        return _ground(self.after, self.side) < self.start <= self.sure_ground()

    def few_ends(self):
        ours, theirs = (len(set(map(_stop, self.sound_endings(one)))) for one in (self.after, self.careless))
        return ours == self.count < theirs == self.reason.facts["more"]

    def no_bounce(self):
        return all(_turn_over(self.after, self.after.play(move)) for move in self.after.moves())

    def no_ground(self):
        return self.reach(self.after) <= _ground(self.after, self.other)

    def furthest(self):
        return self.reach(self.state) == _ground(self.after, self.side) > self.start
