"""The reasons for Paper Soccer's hints, against a brute force."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random

import pytest

from game.core.deadline import Deadline
from game.core.reasons import Reason
from game.paper_soccer import GAME
from game.paper_soccer.coach import Claim
from tests.support.soccer_claims import FAMILIES, Referee, TooBig, cpu_turn, match_positions
from tests.support.soccer_positions import after

SMALL = {"width": 6, "height": 6, "goal": 2}
SMALLER = {"three-step": {"steps": 2, "penalty": 2}, "four-step": {"penalty": 2}}
SLOW = ("four-step", "xr")


def explained(state, moves, work=1000):
    return GAME.explain(state, moves, Deadline(1e9).after_work(work))


@cache
def verdicts(family):
    options = SMALL | SMALLER.get(family, {})
    matches = (match_positions(family, seed, "normal", **options) for seed in range(100))
    found = []
    for state in islice(chain.from_iterable(matches), 6 if family in SLOW else 20):
        moves = cpu_turn(state, "normal", 20, Random(0))[0]
        reason = explained(state, moves, work=6000 if family in SLOW else 1000)
        with suppress(TooBig):
            found.append((reason.code, Referee(state, moves, reason, 3000).holds()))
    return found


@pytest.mark.parametrize("family", FAMILIES)
def test_every_claim_holds_and_most_hints_have_one(family):
    assert [code for code, holds in verdicts(family) if not holds] == []
    assert Counter(type(code) for code, _ in verdicts(family)).most_common(1)[0][0] is Claim


def test_the_referee_refuses_a_false_claim():
    state = after("4444")
    reason = explained(state, ["3", "1"])
    assert reason.code is Claim.STOPS_GOAL and Referee(state, ["3", "1"], reason, 10_000).holds()
    assert not Referee(state, ["2"], reason, 10_000).holds()
    assert not Referee(state, ["3", "1"], replace(reason, code=Claim.TRAPS), 10_000).holds()


def test_nothing_is_claimed_without_time_or_for_a_bad_or_unfinished_turn():
    state = after("4444")
    assert explained(state, ["3", "1"], work=0) == Reason()
    assert explained(state, ["2"]) == explained(state, ["3"]) == explained(state, ["4", "4"]) == Reason()
