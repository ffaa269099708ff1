"""Every lesson and puzzle, the solver, and their files."""

import pytest

import main
from game.core.deadline import Deadline
from game.core.errors import BadInput
from game.core.state import CHANCE, IllegalMove
from game.learning import proof
from game.learning.attempt import Attempt, Status
from game.learning.course import course, read_exercise
from game.learning.solver import Solver
from game.match.match import ROLL
from game.registry import GAMES
from game.storage.files import INSTALL_DIR

FILES = sorted(
    path for kind in ("lessons", "puzzles") for path in INSTALL_DIR.glob(f"levels/*/{kind}/*.toml")
)
BOUNCES = INSTALL_DIR / "levels" / "paper-soccer" / "lessons" / "bounces.toml"
RAYS = INSTALL_DIR / "levels" / "paper-grid" / "lessons" / "rays.toml"
ANIMAL_PUZZLE = INSTALL_DIR / "levels" / "animal-soccer" / "puzzles" / "12.toml"


@pytest.fixture(autouse=True)
def slow_steady_clock(steady_clock):
    steady_clock.step = 1e-3


def answer(attempt):
    return attempt.job().run(Deadline(30))


def finish_the_step(attempt):
    """By the hints, against the solver's defence."""
    while attempt.status in (Status.TO_MOVE, Status.TO_DEFEND):
        if attempt.status is Status.TO_DEFEND:
            attempt.reply(answer(attempt))
        else:
            attempt.play(
                [ROLL] if attempt.match.state.player == CHANCE else attempt.hint() or answer(attempt).moves
            )


@pytest.mark.parametrize("path", FILES, ids=lambda path: "/".join(path.parts[-3:]))
def test_every_lesson_and_puzzle_is_proved_and_played_through(path):
    proof.check(exercise := read_exercise(path))
    assert (exercise.level.game, f"{exercise.kind}s") == path.parts[-3:-1]
    attempt = Attempt(exercise)
    while True:
        finish_the_step(attempt)
        assert attempt.status is Status.DONE
        assert attempt.found_the_idea
        if attempt.on_last_step:
            break
        attempt.next_step()


@pytest.mark.parametrize(("game", "least"), [("paper-soccer", 30), ("paper-grid", 20), ("animal-soccer", 10)])
def test_each_game_has_its_course_from_easy_to_hard(game, least):
    lessons, puzzles = (course(GAMES[game], kind).exercises for kind in ("lesson", "puzzle"))
    first = 3 if game == "paper-soccer" else 4
    assert [lesson.basic for lesson in lessons] == [True] * first + [False] * (len(lessons) - first)
    stars = [puzzle.difficulty for puzzle in puzzles]
    assert len({puzzle.steps[0].moves for puzzle in puzzles}) >= least
    assert stars == sorted(stars) and set(stars) == {1, 2, 3}


def test_the_solver_agrees_with_plain_minimax_on_every_first_turn():
    def wins(state, left):
        if state.outcome:
            return state.outcome.winner == 0
        if state.player == 0:
            return left > 0 and any(
                wins(after, left - after.player * (not after.outcome))
                for after in map(state.play, state.moves())
            )
        return all(wins(state.play(move), left) for move in state.moves())

    verdicts = set()
    for name in ("10", "12", "13"):
        state = Attempt(read_exercise(BOUNCES.parents[1] / "puzzles" / f"{name}.toml")).match.state
        solver = Solver(GAMES["paper-soccer"], state, (), Deadline(30))
        for _, after in solver.turns(state):
            verdicts.add((solver.wins(after, 1), wins(after, 1)))
    assert verdicts == {(True, True), (False, False)}


def test_any_correct_solution_is_accepted_and_a_wrong_one_is_refuted():
    endings = set()
    for puzzle in course(GAMES["paper-soccer"], "puzzle").exercises[8:14]:
        attempt = Attempt(puzzle)
        solver = Solver(attempt.match.game, attempt.match.state, (), Deadline(30))
        turns = [
            (turn, solver.wins(after, attempt.turns_left - 1))
            for turn, after in solver.turns(attempt.match.state)
        ]
        for turn, correct in [one for one in turns if one[1]] + [one for one in turns if not one[1]][:1]:
            attempt.try_again()
            attempt.play(turn)
            finish_the_step(attempt)
            assert (attempt.status is Status.DONE) == correct
            endings.add((correct, " ".join(turn) == attempt.step.solution))
    assert endings == {(True, True), (True, False), (False, False)}


def test_a_wrong_try_in_a_lesson_is_answered_and_not_played():
    attempt = Attempt(read_exercise(BOUNCES))
    for move, words in (("0", "That point is fresh"), ("6", "already drawn")):
        with pytest.raises(IllegalMove, match=words):
            attempt.play([move])
    assert not attempt.started


def test_a_win_that_a_lesson_did_not_ask_for_is_played_and_reported_by_check(tmp_path, capsys):
    (path := tmp_path / "mine.toml").write_text(
        RAYS.read_text("utf-8").replace("bomb@e5", "north@f5"), "utf-8"
    )
    assert main.main(["check", str(path)]) == 2
    assert "step 3: it refuses 'bomb@e5', which wins" in capsys.readouterr().err
    proof.check(exercise := read_exercise(path), prove=False)
    attempt = Attempt(exercise)
    for _ in range(2):
        finish_the_step(attempt)
        attempt.next_step()
    attempt.play(["bomb@e5"])
    assert attempt.status is Status.WON_INSTEAD and attempt.match.outcome.winner == 0
    attempt.try_again()
    assert attempt.status is Status.TO_MOVE and not attempt.match.outcome


def test_check_finds_a_refused_step_that_bounces_on_to_a_goal(tmp_path):
    text = BOUNCES.with_stem("first-steps").read_text("utf-8")
    text = text.replace('turns = 1\nsolution = "0"', 'accept = ["0", "1", "7"]')
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    with pytest.raises(BadInput, match="step 4: it refuses '2'"):
        proof.check(read_exercise(path))


def test_the_first_grid_lessons_take_the_flag_by_bomb_and_by_fire_and_swap_no_board():
    endings = []
    for lesson in course(GAMES["paper-grid"], "lesson").exercises[:4]:
        finish_the_step(attempt := Attempt(lesson))
        while not attempt.on_last_step:
            attempt.next_step()
            assert not attempt.new_position
            finish_the_step(attempt)
        endings += [attempt.match.outcome.reason] if attempt.match.outcome else []
    assert endings == ["Blue blew up Red’s flag.", "Blue burnt Red’s flag."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('moves = "0 2"', 'moves = "0 4"', "step 1: one of its moves is illegal"),
        ('kind = "lesson"', 'kind = "quiz"', "unknown kind 'quiz'; choose lesson or puzzle"),
        ('accept = ["5"]', 'accept = ["6"]', "step 1: no legal move fits"),
        ('accept = ["5"]', 'accept = ["5"]\nturns = 1', "but not both"),
        ('solution = "0 7"', 'solution = "5"', "step 3: its `solution` must be a whole first turn"),
        ('solution = "0 7"', 'solution = "4"', "step 3: its `solution` does not win"),
        ('kind = "lesson"', 'kind = "riddle"', "riddle"),
        ("width = 6", "width = 7", "its level: width must be"),
        ("say =", "says =", "says"),
    ],
)
def test_check_says_what_is_wrong_with_a_lesson(tmp_path, capsys, old, new, message):
    (path := tmp_path / "mine.toml").write_text(BOUNCES.read_text("utf-8").replace(old, new), "utf-8")
    assert main.main(["check", str(BOUNCES), str(path)]) == 2
    said = capsys.readouterr()
    assert message in said.err and "mine.toml" in said.err and "a good lesson" in said.out


@pytest.mark.parametrize(
    ("rolls", "message"), [("[]", "one roll for each turn after the first"), ("[9]", "must be from 1 to 8")]
)
def test_a_puzzle_with_a_die_must_give_its_faces(tmp_path, rolls, message):
    (path := tmp_path / "mine.toml").write_text(
        ANIMAL_PUZZLE.read_text("utf-8").replace("[3]", rolls), "utf-8"
    )
    with pytest.raises(BadInput, match=message):
        proof.check(read_exercise(path), prove=False)


def test_a_face_is_the_nth_move_of_the_chance_state_and_no_win_rests_on_an_unknown_one():
    attempt = Attempt(read_exercise(ANIMAL_PUZZLE))
    game, start = attempt.match.game, attempt.match.state
    chance = attempt.match.states[-2]
    assert Solver(game, start, [3, 8], Deadline(1)).roll(chance, 2) == [chance.moves()[2]]
    assert Solver(game, start, [3], Deadline(1)).verdict(chance, 1) is None
    for rolls in ([], [9]):
        assert not Solver(game, start, rolls, Deadline(1)).wins(chance, 1)


def test_own_lessons_join_the_course_and_a_broken_one_hides_none(home):
    (folder := home / "levels" / "paper-soccer" / "lessons").mkdir(parents=True)
    (folder / "bounces.toml").write_bytes(
        BOUNCES.read_text("utf-8").replace('"lesson"', '"Lesson"').encode("utf-16")
    )
    (folder / "broken.toml").write_text("steps = 3", "utf-8")
    lessons, problems = course(GAMES["paper-soccer"], "lesson")
    assert len({lesson.key for lesson in lessons if lesson.name == "Bounces"}) == 2 and len(problems) == 1
    with pytest.raises(BadInput, match=r"broken\.toml"):
        read_exercise(folder / "broken.toml")


@pytest.mark.parametrize(
    ("puzzle", "moves", "found"),
    [
        ("paper-grid/puzzles/01", "bomb@c7", True),
        ("paper-grid/puzzles/01", "bomb@d3", False),
        ("paper-grid/puzzles/02", "ignite@e7", False),
        ("paper-soccer/puzzles/09", "5 0 2 7 5", True),
        ("paper-soccer/puzzles/09", "6 0 3 5 7", False),
    ],
)
def test_a_win_without_the_theme_counts_but_is_told_apart(puzzle, moves, found):
    attempt = Attempt(read_exercise(INSTALL_DIR / "levels" / f"{puzzle}.toml"))
    attempt.play(moves.split())
    finish_the_step(attempt)
    assert (attempt.status, attempt.found_the_idea) == (Status.DONE, found)
