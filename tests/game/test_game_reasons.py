"""Paper Grid's and Animal Soccer's reasons are true. `benchmarks.reasons` checks far more of them."""

import pickle
from dataclasses import replace
from math import inf

import pytest

from game.animal_soccer import GAME as ANIMALS
from game.animal_soccer.reason_codes import AnimalReason
from game.core.deadline import Deadline
from game.core.reasons import CommonReason
from game.paper_grid import GAME as GRID
from game.paper_grid.coach.codes import GridReason
from game.paper_grid.field import Field, opening_layout
from game.paper_grid.rules import GridState
from game.paper_grid.terrain import Terrain
from game.storage.levels import load_level
from tests.support.animal_positions import before_roll, play
from tests.support.reason_checks import animal_claim_holds, grid_claim_holds, hints, played

ROWS = "o...B...o\n.........\n.........\n.........\no...A...o"
POWERED = "plant@a1 plant@i5 plant@b1 plant@h5 plant@c1 plant@g5"


def grid(moves=""):
    return played(
        GridState(Field(terrain := Terrain(ROWS), opening_layout(terrain), True)),
        f"{POWERED} {moves}".split(),
    )


@pytest.mark.parametrize(
    ("game", "level", "holds", "games", "kinds"),
    [(GRID, "first-strike", grid_claim_holds, 4, 10), (ANIMALS, "quick", animal_claim_holds, 2, 16)],
)
def test_each_claim_in_cpu_games_is_true_and_few_hints_have_none(game, level, holds, games, kinds):
    codes = []
    for seed in range(games):
        for state, moves in hints(game, load_level(game, level), "normal", ("normal", "easy"), seed, 60):
            reason = game.explain(state, moves, Deadline(inf))
            assert holds(state, moves, reason), (seed, moves, str(reason.text))
            assert str(pickle.loads(pickle.dumps(reason)).text) == reason.text.english
            if "count" in reason.facts and reason.code is not GridReason.WINS:
                wrong = replace(reason, facts={**reason.facts, "count": reason.facts["count"] - 1})
                assert not holds(state, moves, wrong)
            codes.append(reason.code)
    assert len(set(codes)) >= kinds and codes.count(CommonReason.PREFERRED) < 0.05 * len(codes)


@pytest.mark.parametrize(
    ("before", "hint", "code", "reply"),
    [
        ("", "plant@d1", GridReason.MAKES_POWER, None),
        ("north@d1 south@f5", "bomb@d5", GridReason.TAKES_FLAG, None),
        ("north@h1 south@d5", "bomb@d1", GridReason.SAVES_FLAG, "bomb@d1"),
        ("north@f1 south@f5", "bomb@f2", GridReason.STOPS_ATTACK, "west@f2"),
        ("plant@d1", "bomb@f5", GridReason.SHUTS_ROUTE, "north@f1"),
        ("scrambler-ns@h1 south@b5", "scrambler-ns@g1", GridReason.SAVES_PIECES, "bomb@b2"),
        ("", "bomb@f1", GridReason.GUARDS_FLAG, None),
        ("plant@d1 double-ns@f5 north@f1 scrambler-ns@c5", "bomb@f2", GridReason.MINES, None),
        ("scrambler-ns@h1 plant@f5 bomb@f1 scrambler-ns@b5", "sacrifice@h1", GridReason.PAYS_DEBT, None),
        ("north@h1 south@d5", "north@g1", CommonReason.PREFERRED, None),
    ],
)
def test_paper_grid_says_why(before, hint, code, reply):
    state = grid(before)
    reason = GRID.explain(state, [hint], Deadline(inf))
    assert reason.code is code and grid_claim_holds(state, [hint], reason)
    assert reason.prevents[1:] == ((reply,) if reply else ())


def test_a_saved_flag_is_told_even_with_no_time_left():
    assert GRID.explain(grid("north@h1 south@d5"), ["bomb@d1"], Deadline(0)).code is GridReason.SAVES_FLAG


@pytest.mark.parametrize(
    ("start", "before", "hint", "said"),
    [
        (
            ("h24", "h23 h28", "a1 b1"),
            "roll:3 kick:n",
            "step:h28-g28 done",
            "3 rolls in 8 could score, up from 0",
        ),
        (("h24", "h23 h28", "a1 b1"), "roll:3", "kick:n step:h28-g28 done", "then 3 rolls in 8 could score"),
        (
            ("h24", "h23 g28", "i30 b1"),
            "roll:3 kick:n done",
            "step:i30-h30 done",
            "0 rolls in 8, down from 3",
        ),
        (("h28", "h27 g32", "a20 b20"), "roll:4", "kick:n done", "no defender can reach the ball"),
        (("h10", "h9"), "roll:4", "kick:n", "Every way loses the ball. This leaves Red 13 squares"),
        (("h10", "h9 h14", "a1 b1", 0, 29), "roll:3 kick:n", "done", "No roll is left"),
        (("b10", "c10 a13", "a1 f12"), "roll:3 kick:w thrower:a1 roll:4", "step:f12-f13 done", "1 throw"),
    ],
)
def test_animal_soccer_says_why(start, before, hint, said):
    state = play(before_roll(*start), before)
    reason = ANIMALS.explain(state, hint.split(), Deadline(0))
    assert said in str(reason.text) and animal_claim_holds(state, hint.split(), reason)
    assert bool(reason.prevents) == (reason.code is AnimalReason.FEWER_GOALS)
