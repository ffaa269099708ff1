"""Themes, verdicts and defences."""

import pytest
from msgspec.structs import replace

from game.animal_soccer.position import Phase
from game.core.deadline import Deadline
from game.core.errors import BadInput
from game.learning import proof
from game.learning.attempt import Attempt, Status
from game.learning.course import course, read_exercise, shipped_folder
from game.learning.solver import Solver
from game.registry import GAMES

ANIMALS = GAMES["animal-soccer"]


@pytest.fixture(autouse=True)
def slow_steady_clock(steady_clock):
    steady_clock.step = 1e-4


def path_of(game, stem):
    return shipped_folder(GAMES[game], "puzzle") / f"{stem}.toml"


def with_theme(theme):
    return [one for one in course(ANIMALS, "puzzle").exercises if one.theme == theme]


def first_turns(attempt):
    match = attempt.match
    return Solver(match.game, match.state, (), Deadline(600)).turns(match.state)


def tried(attempt, turn):
    """The attempt after a first turn and its reply."""
    attempt.try_again()
    attempt.play(turn)
    if attempt.status is Status.TO_DEFEND:
        attempt.reply(attempt.job().run(Deadline(30)))
    return attempt


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_shipped_puzzle_has_a_theme_and_a_name_of_its_own(game):
    puzzles = course(game, "puzzle").exercises
    assert all(puzzle.idea and not puzzle.name.startswith("Puzzle") for puzzle in puzzles)
    assert len({puzzle.name for puzzle in puzzles}) == len(puzzles)


@pytest.mark.parametrize(
    ("theme", "message"), [("fire", "'fire' is not true of its `solution`"), ("luck", "unknown theme 'luck'")]
)
def test_a_theme_must_be_the_games_and_true(tmp_path, theme, message):
    text = path_of("paper-grid", "02").read_text("utf-8").replace('theme = "bomb"', f'theme = "{theme}"')
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(BadInput, match=message):
        proof.check(read_exercise(path), prove=False)


@pytest.mark.parametrize(
    ("stem", "themes"),
    [("07", ["detour", "long-chain", "wall", "finish"]), ("10", ["quiet-step", "trap"]), ("13", ["trap"])],
)
def test_the_themes_of_a_solution_come_from_the_rules(stem, themes):
    attempt = Attempt(read_exercise(path_of("paper-soccer", stem)))
    match, step = attempt.match, attempt.step
    assert proof.themes_of(match.game, match.state, step.solution.split(), step.turns) == themes


@pytest.mark.parametrize("stem", ["10", "12", "13"])
def test_the_verdict_on_every_first_turn_is_that_of_plain_minimax(stem):
    def wins(state, left):
        if state.outcome:
            return state.outcome.winner == 0
        if state.player == 0:
            afters = map(state.play, state.moves())
            return left > 0 and any(
                wins(after, left - after.player * (not after.outcome)) for after in afters
            )
        return all(wins(state.play(move), left) for move in state.moves())

    attempt = Attempt(read_exercise(path_of("paper-soccer", stem)))
    for turn, after in list(first_turns(attempt))[:12]:
        assert (tried(attempt, turn).status is Status.FAILED) != wins(after, 1)
        assert wins(attempt.match.state, 1) == wins(after, 1)


def test_a_wrong_first_move_in_paper_grid_is_refuted_with_a_turn_to_spare():
    attempt = Attempt(read_exercise(path_of("paper-grid", "11")))
    tried(attempt, attempt.match.state.moves()[:1])
    assert attempt.status is Status.FAILED and attempt.refuted and attempt.turns_left == 1
    assert len(attempt.played) > 1 and not attempt.match.state.winning_move()


def test_animal_soccer_has_four_or_more_of_each_new_kind():
    assert all(len(with_theme(theme)) >= 4 for theme in ("run", "rebound", "defence"))


def test_a_defence_that_leaves_a_roll_is_scored_against():
    for puzzle in with_theme("defence"):
        attempt = tried(Attempt(puzzle), ["done"])
        assert attempt.status is Status.FAILED and attempt.conceded and attempt.played[1].startswith("roll:")
        assert tried(attempt, attempt.step.solution.split()).status is Status.DONE


def test_a_defence_gets_a_hint_from_the_search_too():
    attempt = Attempt(with_theme("defence")[0])
    attempt.play(attempt.hint()[:1])
    turn = attempt.played + list(attempt.job().run(Deadline(30)).moves)
    assert tried(attempt, turn).status is Status.DONE


@pytest.mark.parametrize(
    ("change", "message"),
    [({"solution": "done"}, "still lets the other side"), ({"turns": 2}, "needs `turns = 1`")],
)
def test_check_refuses_a_defence_that_is_none(change, message):
    puzzle = with_theme("defence")[0]
    with pytest.raises(BadInput, match=message):
        proof.check(replace(puzzle, steps=(replace(puzzle.steps[0], **change),)))


def test_a_shielding_run_is_found_exactly_when_trying_every_run_finds_one():
    verdicts = []
    for puzzle in with_theme("run"):
        attempt = Attempt(puzzle)
        attempt.play(attempt.hint()[:1])
        state = attempt.match.state
        for after in map(state.play, state.moves() if state.steps <= 3 and attempt.step.turns == 1 else ()):
            if after.phase is Phase.ATTACK and not after.outcome:
                ends = Solver(ANIMALS, after, (), Deadline(600)).turns(after)
                verdicts.append(any(end.score[0] for _, end in ends))
                assert bool(ANIMALS.solver_hooks.finish(after, Deadline(600))) == verdicts[-1]
    assert set(verdicts) == {True, False}
