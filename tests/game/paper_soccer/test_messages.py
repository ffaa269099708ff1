"""Endings and refusals carry codes and facts, and all that the rules say can be translated."""

import pickle
import re

import pytest
from msgspec.structs import replace

from game import IllegalMove
from game.core.errors import BadInput
from game.core.state import SIDES, CommonRefusal
from game.paper_soccer import GAME, master
from game.paper_soccer.level import CLASSIC, RULES
from game.paper_soccer.messages import Ending, Refusal
from tests.support.soccer_positions import after, drawn, play, state_where

BLUE, RED = SIDES


def english_in(text):
    return re.findall("[A-Za-z]{2,}", str(text))


def penalty(ball, **table):
    return replace(drawn(ball, rules="three-step", **table), steps_left=0)


@pytest.mark.parametrize(
    ("state", "code", "facts"),
    [
        (lambda: after("444444"), Ending.GOAL, {"side": RED}),
        (lambda: after("000000"), Ending.OWN_GOAL, {"side": RED}),
        (lambda: after("01111"), Ending.DEAD_END, {"side": BLUE}),
        (
            lambda: play(penalty((4, 0), lines=[[[4, 0], [4, 1]]]), "p2p6" * 18),
            Ending.TOO_MANY_PENALTIES,
            {"count": 36},
        ),
    ],
)
def test_an_ending_has_its_code_and_facts(state, code, facts):
    outcome = state().outcome
    assert (outcome.code, outcome.facts) == (code, facts)
    assert pickle.loads(pickle.dumps(outcome)) == outcome


@pytest.mark.parametrize(
    ("code", "level", "options"),
    [
        (Ending.NO_TURN, "classic", {"width": 2, "height": 4, "blocked": "forbidden"}),
        (Ending.NO_RESTART, "classic", {"width": 4, "height": 4, "restart": True}),
        (Ending.GOAL_USED_UP, "xr", {"width": 4, "height": 4}),
    ],
)
def test_an_ending_is_translated_but_its_reason_stays_english(code, level, options, pseudo_language):
    state = state_where(lambda state: state.outcome and state.outcome.code is code, level, **options)
    assert state.outcome.facts["side"] == SIDES[state.player]
    assert SIDES[state.player].english in state.outcome.reason and not english_in(state.outcome.text)


@pytest.mark.parametrize(
    ("state", "move", "code", "facts"),
    [
        (lambda: after("444444"), "0", CommonRefusal.GAME_OVER, {}),
        (lambda: after(""), "8", Refusal.NOT_A_MOVE, {"move": "'8'", "first": "0", "last": "7"}),
        (lambda: after("2222"), "2", Refusal.OFF_PITCH, {}),
        (lambda: after("0"), "4", Refusal.ALREADY_DRAWN, {}),
        (lambda: after("16", diagonals="texas"), "3", Refusal.CROSSES_DIAGONAL, {}),
        (lambda: after("00000", blocked="forbidden"), "0", Refusal.OWN_GOAL, {}),
        (lambda: after("0111", blocked="forbidden"), "1", Refusal.NO_WAY_OUT, {}),
        (lambda: penalty((5, 0)), "p2", Refusal.PENALTY_OFF_PITCH, {}),
        (lambda: after("16", "three-step"), "3", Refusal.CROSSES_LINE, {}),
        (lambda: after("02", "three-step"), "5", Refusal.TOUCHES_LINE, {}),
        (
            lambda: drawn((9, 11), rules="three-step", lines=[[[8, 10], [8, 14]]]),
            "0",
            Refusal.NO_ROOM,
            {"count": 3},
        ),
        (lambda: drawn((6, 0), rules="xr"), "2", Refusal.OUT_OF_PLAY, {}),
    ],
)
def test_a_refusal_has_its_code_and_facts(state, move, code, facts, pseudo_language):
    with pytest.raises(IllegalMove) as caught:
        state().play(move)
    assert (caught.value.code, caught.value.facts) == (code, facts)
    assert english_in(caught.value) and not english_in(caught.value.text)


@pytest.mark.parametrize(
    "table",
    [
        {"goal": 10},
        {"north_goal": 4},
        {"south_goal": 4},
        {"corners": 9},
        {"corners": 4},
        {"holes": [[[1, 1], [2, 2]]]},
        {"holes": [[[-1, -1], [1, -1], [1, 1], [-1, 1]]]},
        {"holes": [[[-4, 2], [4, 2], [4, 3], [-4, 3]]]},
        {"holes": [[[-4, -2], [4, -2], [4, -3], [-4, -3]]]},
        {"lines": [[[1, 1]]]},
        {"lines": [[[1, 1], [9, 1]]]},
        {"lines": [[[1, 1], [3, 2]]]},
        {"rules": "three-step", "width": 10},
    ],
)
def test_the_faults_of_a_pitch_are_translated(table, pseudo_language):
    with pytest.raises(BadInput) as caught:
        drawn(**table)
    assert set(english_in(caught.value)) <= {"lines"}  # a key of the file


@pytest.mark.parametrize("rules", RULES)
def test_the_options_are_translated(rules, pseudo_language):
    for option, _ in GAME.editor_tools.settings(GAME.editor_tools.with_setting(CLASSIC, "rules", rules)):
        assert not english_in(" ".join(map(str, [option.label, *map(option.describe, option.values)])))


def test_master_s_refusals_are_translated(pseudo_language):
    for level in (CLASSIC, replace(CLASSIC, width=6)):
        assert master.refusal(level) and not english_in(master.refusal(level))
