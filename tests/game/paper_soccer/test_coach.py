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


EXAMPLES = [
    ("SCORES", "classic", "14675714", "2 7 1 1"),
    (
        "WINS",
        "play on, forbidden",
        "544135207410524503477571421716661721231354417036536547270121774",
        "6 7 0 3 0 0",
    ),
    ("PENALTY", "three-step", "10345053", "1 4 p7 p1 p6"),
    ("TRAPS", "xr", "107454", "1 7 1"),
    ("WINS_IN", "three-step", "2075", "6 0"),
    ("SCORES_IN", "xr", "10745417174441075435016435772535213205613746660254701", "4 3 6"),
    ("ONLY_TURN", "xr", "10745417174441075435016435772535213205613746660254701436", "4 3 6"),
    ("ONLY_WAY_OUT", "xr", "275634100235771344670544161743271124472554124653642314", "6 4 7"),
    (
        "NO_DEFENCE",
        "xr",
        "107454171744410754350164357725352132056137466602547014364363207663221445207",
        "2 7 2",
    ),
    ("ONLY_SAFE_END", "texas", "1670365530", "0 7 1 3 6"),
    ("STOPS_GOAL", "texas", "1670365", "5 3"),
    ("STOPS_LOSS_IN", "texas", "7571342132744541250167", "6 5"),
    ("STOPS_GOAL_IN", "xr", "1074550110354771423007444772255217723217632056063", "6 7 2"),
    ("STOPS_PENALTY", "three-step", "", "2 0"),
    ("SHUTS_ROUTE", "classic", "1", "4"),
    ("GAINS_GROUND", "classic", "05214", "7 2 7"),
    ("SETS_UP", "texas", "167036553", "0"),
    ("KEEPS_ROUTE", "play on, forbidden", "14", "3"),
    ("DEFENDS_AHEAD", "texas", "16703", "6 5"),
    ("NO_RUSH", "texas", "1", "6"),
    ("WINS_BACK", "texas", "146767135531006", "4 3 2 0"),
    ("FEW_ENDS", "play on, forbidden", "14135", "7 2"),
    ("NO_BOUNCE", "classic", "", "1"),
    ("FURTHEST", "classic", "1467", "5"),
    ("NO_GROUND", "xr", "10745417174441075435016435772535", "2 1 3"),
    (
        "BLOCKS",
        "play on, forbidden",
        "722335720253647600653177053524612107746352300054171411363171776114200",
        "6 4 1 0 3 5 2 7 7 4 5 0 2 5 6 5 4 1 4 2",
    ),
]


@pytest.mark.parametrize(("claim", "family", "before", "turn"), EXAMPLES)
def test_an_example_of_each_claim(claim, family, before, turn):
    level, rules = FAMILIES[family]
    state = after(before, level, **rules, **SMALL, **SMALLER.get(family, {}))
    reason = explained(state, turn.split(), work=20_000)
    assert reason.code is Claim[claim]
    assert Referee(state, turn.split(), reason, 100_000).holds()
    assert "{" not in str(reason.text)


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
