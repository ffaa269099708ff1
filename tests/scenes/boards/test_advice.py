"""The coach on the boards of Paper Grid and Animal Soccer, and what stepping back leaves there."""

from math import inf
from random import Random

import pygame
import pytest

from game.animal_soccer.level import AnimalLevel
from game.core.deadline import Deadline
from game.core.reasons import Reason
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.cpu.worker import Worker
from scenes.boards.thumbnails import still_board
from scenes.sound.speaker import Speaker
from tests.support.animal_positions import animal_match, before_roll
from tests.support.app_driver import pixels
from tests.support.input_drivers import Keys
from tests.support.matches import match_of

ROWS = "o...B...o\n.........\n.........\n.........\no...A...o"
THREATENED = "plant@a1 plant@i5 plant@b1 plant@h5 plant@c1 plant@g5 north@h1 south@d5"


@pytest.fixture
def grid_match(tmp_path):
    (path := tmp_path / "open.toml").write_text(f'game = "paper-grid"\nmap = """\n{ROWS}"""', "utf-8")
    return match_of(path, game="paper-grid", moves=THREATENED.split())


@pytest.fixture
def defence_match(monkeypatch):
    start = before_roll("h24", "h23 g28 a2 a3 a4 a5", "i30 p3 p4 p5 p6 p7")
    monkeypatch.setattr(AnimalLevel, "start", lambda _: start)
    monkeypatch.setattr(Worker, "ask", lambda *_: None)
    match = animal_match()
    for move in ("roll:3", "kick:n", "done"):
        match.play(move)
    return match


def picture(driver):
    surface = driver.scene.backdrop.copy()
    driver.scene.board.draw(surface)
    return pixels(surface.subsurface(driver.scene.board.area))


def test_a_hint_that_is_asked_for_says_that_it_saves_the_flag(arcade, grid_match):
    driver = arcade(grid_match, instant=True)
    driver.scene.controller.hint()
    driver.until(lambda: driver.scene.board.controls.hint)
    assert driver.scene.board.sentence() == "Hint: This saves the flag. Red was about to destroy it."
    hint, keys = grid_match.state.write(*driver.scene.board.controls.hint), Keys(driver)
    assert not driver.scene.board.controls.ring  # it would hide the danger
    keys.confirm()
    keys.confirm()
    assert driver.scene.match.moves[-1] == hint


@pytest.mark.parametrize(
    ("match", "hint"), [("grid_match", "bomb@d1"), ("defence_match", "step:i30-h30 done")]
)
def test_what_is_prevented_is_drawn_until_the_position_changes(arcade, request, no_text_is_cut, match, hint):
    match, moves = request.getfixturevalue(match), hint.split()
    driver = arcade(match, size=(960, 540), instant=True)
    board, reason = driver.scene.board, match.game.explain(match.state, moves, Deadline(inf))
    bare = picture(driver)
    for show in (board.point_out, board.suggest):
        board.position_changed()
        assert picture(driver) == bare
        show(moves)
        board.give_reason(Reason(reason.code, reason.facts))
        plain = picture(driver)
        board.give_reason(reason)
        assert bare != plain != picture(driver)
    assert str(reason.text) in board.sentence()
    driver.scene.refresh()
    driver.resize((1280, 720))
    assert str(reason.text) in board.sentence()


def history(match, seed, most):
    """The positions of a CPU game, and where each turn begins, with its moves."""
    states, turns, random = list(match.states), [], Random(seed)
    while not (state := states[-1]).outcome and len(turns) < most:
        chance = state.player == CHANCE
        moves = (
            [random.choice(state.moves())]
            if chance
            else take_turn(match.game, state, "normal", Deadline(inf), random)
        )
        turns += [] if chance else [(len(states), moves)]
        for move in moves:
            states.append(states[-1].play(move))
    return states, turns


GAMES = [("paper-grid", "first-strike"), ("animal-soccer", "goal-fest")]


@pytest.mark.parametrize(("game", "level"), GAMES)
def test_any_turn_is_drawn_for_a_watcher(arcade, monkeypatch, game, level):
    monkeypatch.setattr(Worker, "ask", lambda *_: None)
    match = match_of(level, game=game)
    driver = arcade(match, size=(960, 540), instant=True)
    board, (states, turns) = driver.scene.board, history(match, 1, 24)
    for count, moves in turns:
        for shown, draw in ((count, board.point_out), (count + len(moves), board.trace)):
            board.follow(states[:shown])
            board.skip()
            before = picture(driver)
            draw(moves)
            assert picture(driver) != before or moves == ["done"], moves


@pytest.mark.parametrize(("game", "level"), GAMES)
def test_stepping_back_from_a_blast_or_a_goal_leaves_no_trace_of_it(arcade, game, level):
    theme, match = arcade().context.theme, match_of(level, game=game)
    states, turns = history(match, 1, 200)
    loud = [
        (count, count + len(moves))
        for count, moves in turns
        if (after := states[count + len(moves) - 1]).score != states[count - 1].score
        or (game == "paper-grid" and after.last_move.lost)
    ]
    assert loud

    def laid_out(count):
        board, backdrop = still_board(match, Speaker()), pygame.Surface((480, 400))
        board.follow(states[:count])
        board.lay_out(theme, backdrop, backdrop.get_rect(), backdrop.get_rect(), 0.75)
        return board, backdrop

    def drawn(board, backdrop):
        board.draw(surface := backdrop.copy())
        if game == "animal-soccer":  # the ball has rolled, and shows other panels
            surface.fill("black", board.geometry.rect(board.state.ball).inflate(20, 20))
        return pixels(surface)

    for count, later in (loud[0], loud[-1]):
        (board, backdrop), (fresh, clean) = laid_out(count), laid_out(count)
        for shown, most in ((later, 12), (count, 100)):
            board.follow(states[:shown])
            for _ in range(most):
                if board.busy:
                    board.update(0.125)
                    fresh.update(0.125)
        assert drawn(board, backdrop) == drawn(fresh, clean)
