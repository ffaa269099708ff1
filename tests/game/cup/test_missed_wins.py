"""Wins that a person missed: finding them in the archive, and keeping them."""

from math import inf

import pytest
from msgspec.structs import replace

from game.core.deadline import Deadline
from game.cup.missed_search import next_search
from game.cup.progress import Progress
from game.learning import proof
from game.learning.attempt import Attempt
from game.learning.course import course
from game.learning.missed_wins import missed_wins
from game.learning.solver import Solver
from game.registry import GAMES
from game.settings.preferences import Preferences
from game.settings.shared_file import SIZE_LIMIT
from tests.support.matches import kept, match_of, with_missed_goal

SOCCER = GAMES["paper-soccer"]


def search(progress, game=SOCCER):
    """Returns how many matches were searched."""
    count = 0
    while (searched := next_search(progress, game).run(Deadline(inf))).file:
        progress.add_missed(*searched)
        count += 1
    return count


@pytest.mark.parametrize(
    ("game", "turns"), [*((key, 1) for key in GAMES), ("paper-soccer", 2), ("paper-grid", 2)]
)
def test_a_win_that_was_let_go_comes_back_as_a_proved_puzzle(game, turns):
    puzzles = course(GAMES[game], "puzzle").exercises
    attempt = Attempt(
        next(one for one in puzzles if (one.steps[0].turns, one.steps[0].defend) == (turns, False))
    )
    match, start = attempt.match, attempt.match.cursor
    solver = Solver(match.game, match.state, (), Deadline(inf), exact=True)
    for move in next(turn for turn, after in solver.turns(match.state) if not solver.wins(after, turns - 1)):
        match.play(move)
    if not match.outcome:
        match.resign(attempt.side)
    win = missed_wins(match, attempt.side, Deadline(inf).after_work(30_000))[start]
    assert (win.turns, win.moves.split()) == (turns, match.moves[:start])
    assert win.exercise().level.table() == match.level.table()
    proof.check(win.exercise())


def test_a_win_that_was_taken_is_not_missed():
    assert missed_wins(match_of(moves="000107"), 0, Deadline(inf)) == {}


def test_each_match_is_searched_once_and_only_for_whoever_played_it():
    match = kept(with_missed_goal()).match
    kept(with_missed_goal(["Ann"]))
    progress = Progress(Preferences())
    assert [search(progress, GAMES["paper-grid"]), search(progress), search(progress)] == [0, 1, 0]
    ((key, win),) = Progress(Preferences()).player.missed.items()
    assert (win.solution, win.against.kind, win.played, win.solved) == ("0 7", "rank1", match.started, False)
    progress.solve_missed(key)
    progress.rename("", "Bea")
    progress.choose("Bea")
    kept(with_missed_goal())
    progress = Progress(Preferences())
    assert search(progress) == 1
    assert [progress.player.missed[key].solved for key in progress.player.missed_in(SOCCER.key)] == [
        False,
        True,
    ]


def test_a_damaged_record_is_passed_over(home):
    kept(with_missed_goal())
    (path,) = (home / "matches" / "finished").iterdir()
    path.write_text(path.read_text("utf-8").replace('"6"', '"9"'), "utf-8")
    progress = Progress(Preferences())
    assert (search(progress), progress.player.missed) == (1, {})


def test_the_missed_wins_of_a_whole_class_stay_within_the_files_limit(home):
    (win,) = missed_wins(with_missed_goal(), 0, Deadline(inf)).values()
    progress = Progress(Preferences())
    for pupil in range(6):
        progress.choose(f"Pupil {pupil}")
        wins = {f"{pupil}/{number:02}": replace(win, level=win.level + "\n" * 11_000) for number in range(30)}
        progress.add_missed("file", wins)
    assert (home / "progress.json").stat().st_size < SIZE_LIMIT * 0.7
    assert Progress(Preferences()).player.missed_in(SOCCER.key) == [f"5/{n:02}" for n in range(29, 5, -1)]


def test_a_win_by_a_penalty_is_kept():
    moves = "674345447543424221705471002341232464654754131356"
    wins = missed_wins(match_of("three-step", moves=moves), 1, Deadline(inf).after_work(700))
    assert wins[45].solution == "2 0 6 p5"
