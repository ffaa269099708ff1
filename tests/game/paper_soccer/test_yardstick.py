"""The chance of winning, and the rating that turns resemble."""

import subprocess
import sys
from random import Random

import pytest

from benchmarks import fit_yardstick
from benchmarks.rated_games import ARCHIVE, read_games
from game.core.deadline import Deadline
from game.cpu.chances import ChanceJob, Chances
from game.paper_soccer.yardstick import YARDSTICK
from game.paper_soccer.yardstick.fit import SCALE, shipped
from game.paper_soccer.yardstick.rating import Traits, estimate, rating_range
from game.storage.files import INSTALL_DIR
from tests.support.classic_matches import played_by
from tests.support.matches import match_of


def chances(match):
    return ChanceJob(match.level, tuple(match.moves), "hard", 0, match.turn_starts).run(Deadline(0))


def test_a_match_begins_even_and_only_its_end_is_certain():
    match = played_by("Ola", None)
    first, *between, last = chances(match)
    assert 0.45 < first < 0.55 and all(0.01 <= chance <= 0.99 for chance in between)
    assert last == 1 - match.outcome.winner


def test_a_goal_within_reach_is_nearly_certain_for_either_side():
    assert chances(match_of(moves="0000"))[-1] > 0.9
    assert chances(match_of(moves="64443"))[-1] < 0.1


def test_a_chance_has_no_hindsight():
    match = played_by("Ola", None)
    assert chances(match.after(match.turn_starts[10])) == chances(match)[:11]


@pytest.mark.parametrize(
    "match",
    [match_of("small"), match_of(blocked="draw"), match_of(None, game="paper-grid")],
    ids=["pitch", "rules", "game"],
)
def test_only_the_classic_game_has_a_chance(match):
    assert Chances(match_of()).known and not Chances(match).known and Chances(match).done


@pytest.mark.skipif(not ARCHIVE.is_file(), reason="PlayOK's games are not beside the project")
def test_the_leader_wins_held_out_games_about_as_often_as_is_said():
    games = read_games(ARCHIVE, "test")[:150]
    blue = [(YARDSTICK.chance(state), game.winner == 0) for game in games for state in game.turn_starts()]
    leaders = [(max(chance, 1 - chance), won == (chance > 0.5)) for chance, won in blue]
    said, won = map(sum, zip(*(each for each in leaders if each[0] > 0.65), strict=True))
    assert won > 500 and won == pytest.approx(said, rel=0.07)


def test_a_stronger_ranks_turns_resemble_a_higher_rating():
    def rating(cpu):
        matches = [played_by("Ola", None, like=cpu, seed=seed) for seed in range(3)]
        games = [[turn.moves for turn in match.turns] for match in matches]
        return YARDSTICK.rating([(turns, side) for turns in games for side in (0, 1)])

    assert rating("rank2").high < rating("rank5").low


def test_the_range_narrows_with_more_matches_but_never_below_a_players_own_error():
    match = Traits(20, [1500 / shipped().rating_weights[0], 0, 0, 0])
    few, many, endless = (estimate(shipped(), [match] * count) for count in (5, 20, 5000))
    assert few.mean == pytest.approx(1500) and few.stdev > many.stdev > endless.stdev > 50


@pytest.mark.parametrize(("rating", "shown"), [(-500, (1000, 1100)), (4000, (1900, 2000))])
def test_play_beyond_the_scale_gives_a_range_that_is_open_at_its_end(rating, shown):
    match = Traits(20, [rating / shipped().rating_weights[0], 0, 0, 0])
    assert rating_range(shipped(), [match] * 5) == shown and set(shown) & set(SCALE)


def test_the_fit_tells_a_players_error_from_a_turns():
    random = Random(1)
    habits = [random.gauss(0, 100) for _ in range(400)]
    players = [[(0, Traits(25, [random.gauss(habit, 200)])) for _ in range(8)] for habit in habits]
    assert fit_yardstick.errors([1], players) == pytest.approx((100, 1000), rel=0.1)


def test_the_window_can_ask_for_them_without_loading_numpy():
    code = "import sys, game.cpu.chances, game.cup.resemblance; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=INSTALL_DIR, check=False).returncode == 0
