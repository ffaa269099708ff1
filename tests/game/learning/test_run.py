"""The puzzle run: its file, its order and its best score."""

from itertools import pairwise
from random import Random

import pytest

from game.cli.check import check
from game.core.errors import BadInput
from game.cup.progress import Progress
from game.learning import proof
from game.learning.run import PUZZLES_A_STAGE, Run, has_run, run_file, shipped_set
from game.records.reading import read
from game.registry import GAMES
from game.settings.preferences import Preferences

SOCCER = GAMES["paper-soccer"]
SMALL = """game = "paper-soccer"
kind = "run"
name = "Mine"
ratings = [1200, 1600]

[[stages]]
turns = 1
say = "Score."
wrong = "No."
found = [50, 90]

[[stages.puzzles]]
name = "Off the post"
moves = "0 0 0 1"
solution = "0 7"
"""


@pytest.fixture(scope="module")
def shipped():
    return shipped_set(SOCCER)


def test_the_shipped_run_has_300_different_puzzles_from_the_easiest_kind_to_the_hardest(shipped):
    assert [game.key for game in GAMES.values() if has_run(game)] == ["paper-soccer"]
    assert len({position.moves for _, position in shipped.puzzles}) == len(shipped.puzzles) >= 300
    assert all(position.name and position.theme and position.rating for _, position in shipped.puzzles)
    found = [sum(stage.found) for stage in shipped.stages]
    assert all(easier + 2 >= harder for easier, harder in pairwise(found))  # rounding
    assert "kurnik.pl" in shipped.credit and "slunzok/papersoccer-scripts" in shipped.credit


def test_every_shipped_puzzle_is_proved(shipped):
    (finding,) = check(run_file(SOCCER), as_json=False)
    assert finding.line == f"run.toml: a good run for paper-soccer, of {len(shipped.puzzles)} puzzles"


def test_a_run_climbs_the_stages_differs_each_time_and_repeats_nothing(shipped):
    orders = []
    for seed in (1, 2):
        run, order = Run(shipped, Random(seed)), []
        while not run.over:
            order.append(run.puzzle)
            run.answer(solved=True)
        climb = [stage for stage in shipped.stages for _ in range(PUZZLES_A_STAGE)]
        assert [stage for stage, _ in order[: len(climb) + 1]] == [*climb, shipped.stages[-1]]
        assert run.score == len({position for _, position in order}) == len(shipped.puzzles)
        orders.append(order)
    assert orders[0][:5] != orders[1][:5]


def test_the_third_miss_ends_a_run_and_equalling_the_best_is_no_new_one(shipped):
    run, asked = Run(shipped, Random(1), best_before=2), []
    for solved in (True, False, False, True, False):
        assert not run.over
        asked.append(run.puzzle)
        run.answer(solved)
    assert (run.over, run.score, run.lives, run.is_best) == (True, 2, 0, False)
    assert run.missed == [asked[1], asked[2], asked[4]]


def test_a_small_file_is_read_and_tells_how_the_nearest_rating_fared():
    puzzles = read(SMALL, "mine.toml")
    proof.check(puzzles.exercise(puzzles.puzzles[0]))
    assert [puzzles.found_by(puzzles.stages[0], rating) for rating in (900, 1500)] == [(1200, 50), (1600, 90)]


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('"0 7"', '"4 4"', "stage 1, puzzle 1: step 1: its `solution` is more than one turn"),
        ('"0 7"', '"2"', "stage 1, puzzle 1: step 1: its `solution` does not win"),
        ("0 0 0 1", "0 4", "one of its moves is illegal"),
        ("[50, 90]", "[50]", "stage 1: `found` must have one figure for each"),
        ("[50, 90]", "[50, 190]", "<= 100"),
        ("solution =", 'theme = "trap"\nsolution =', "is not true of its `solution`"),
    ],
)
def test_a_fault_is_named(good, bad, message):
    with pytest.raises(BadInput, match=message):
        read(SMALL.replace(good, bad), "mine.toml").check()


def test_the_best_score_belongs_to_a_name_and_no_copy_of_the_game_lowers_it():
    first, second = Progress(Preferences()), Progress(Preferences())
    first.record_run(SOCCER.key, 9)
    first.record_run(SOCCER.key, 4)
    second.record_run(SOCCER.key, 5)
    progress = Progress(Preferences())
    assert progress.player.best_runs == {SOCCER.key: 9}
    progress.choose("Ann")
    assert progress.player.best_runs == {}
