"""The eight faces on screen."""

import pygame

from game.animal_soccer.field import SQUARES
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.odds import Prospect, count, faces
from game.core.deadline import Deadline
from game.cpu.worker import Worker
from scenes.boards.animal_soccer.view.outlook import as_animated
from tests.support.animal_positions import animal_match, before_roll
from tests.support.input_drivers import Keys, Stick


def history(state, moves):
    states = [state]
    for move in moves.split():
        states.append(states[-1].play(move))
    return states


def test_the_faces_keep_a_rolls_secret_and_then_light_it_up():
    for move, roll in (("roll:4", 4), ("roll:1", 1)):  # the 1 is a tackle
        states = history(before_roll("h10", "h9 h14", "i11 a32"), move)
        assert as_animated(states, 1, busy=True)[:4] == (0, faces(states[0]), (), 0)
        assert as_animated(states, 2, busy=True)[:4] == (0, faces(states[0]), (), roll)
    assert as_animated(states, 2, busy=False)[:4] == (1, faces(states[1]), (), 0)


def test_the_faces_do_not_go_back_while_an_animal_hops():
    states = history(before_roll("h24", "h23 h28"), "roll:3 kick:n step:h28-g28")
    assert as_animated(states, 3, busy=True).faces == faces(states[-1]) != faces(states[-2])


def test_the_faces_follow_a_run_and_a_hint_and_any_device_points_at_them(arcade, monkeypatch):
    start = before_roll("h24", "h23 h28 a2 a3 a4 a5", "p2 p3 p4 p5 p6 p7")
    monkeypatch.setattr(AnimalLevel, "start", lambda _: start)
    monkeypatch.setattr(Worker, "ask", lambda *_: None)
    match = animal_match()
    for move in ("roll:3", "kick:n"):
        match.play(move)
    driver = arcade(match, size=(960, 540), instant=True)
    board, row = driver.scene.board, driver.scene.board.odds.row

    def goals():
        return count(row.outlook.faces, Prospect.GOAL)

    driver.click(board.geometry.at(SQUARES["h28"]))
    assert goals() == 0
    driver.point(board.geometry.at(SQUARES["g28"]))
    assert goals() == 3 and row.outlook.before == faces(match.state)
    board.cancel()
    board.suggest(hint := ["step:h28-g28", "done"])
    board.give_reason(match.game.explain(match.state, hint, Deadline(1)))
    driver.point(row.places()[8].center)
    assert (
        goals() == 3 and "rolls 8, it can score" in board.sentence() and SQUARES["h32"] in board.odds.marked
    )
    for device in (Keys(driver), Stick(driver)):
        while board.odds.pointer.roll != 7:
            device.aim(-1, 0)
        device.confirm()
        assert "3 rolls in 8 could score" in board.sentence() and match.moves[-1] == "kick:n"
    driver.scene.controller.play("done")
    driver.frames(2)
    assert row.theirs and len(row.places()) == 8
    board.help = "none"
    driver.key(pygame.K_LEFT)
    assert not row.places()
