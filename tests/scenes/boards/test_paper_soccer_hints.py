"""A Paper Soccer hint's reason, on the panel and on the pitch."""

from itertools import product

import pygame
import pytest

from game.core.deadline import Deadline
from game.core.reasons import Reason
from game.cpu.jobs import Hint
from game.paper_soccer import GAME
from game.paper_soccer.coach import Claim
from tests.support.app_driver import pixels
from tests.support.held_worker import HeldWorker
from tests.support.matches import match_of

TURN = ["3", "1"]


def hinted(arcade, monkeypatch):
    """Blue is a step from its own goal. The hint bounces away off the post."""
    monkeypatch.setattr("scenes.framework.context.cpu_worker.Worker", HeldWorker)
    driver = arcade(match_of(moves="4444"), instant=True)
    reason = GAME.explain(driver.scene.match.state, TURN, Deadline(1e9).after_work(1000))
    driver.key(pygame.K_h)
    driver.context.worker._answer = Hint(TURN, reason)
    driver.frames(2)
    return driver, reason


def in_the_goal(driver):
    geometry = driver.scene.board.geometry
    around = pygame.Rect(0, 0, geometry.cell, geometry.cell * 3).move_to(center=geometry.place((0, -6)))
    return pixels(driver.picture.subsurface(around))


def test_the_reason_stays_while_the_hint_is_followed_and_the_danger_goes(arcade, monkeypatch):
    driver, reason = hinted(arcade, monkeypatch)
    said = "This turn leaves Red no way to score."
    assert driver.scene.note().sentence == "Follow the arrows. After the dotted turn, Red could score."
    assert driver.scene.match.hinted == {4} and not driver.scene.board._over
    with_danger = in_the_goal(driver)
    driver.scene.board.give_reason(Reason())
    driver.frames()
    assert in_the_goal(driver) != with_danger
    driver.scene.controller.play(TURN[0])
    driver.until(lambda: driver.scene.controller.at_rest)
    assert driver.scene.note().sentence == said
    assert driver.scene.board._reason == Reason(reason.code, reason.facts)
    driver.scene.controller.play(TURN[1])
    driver.until(lambda: driver.scene.controller.at_rest)
    assert driver.scene.note().sentence != said


def test_another_move_drops_the_reason(arcade, monkeypatch):
    driver, reason = hinted(arcade, monkeypatch)
    driver.scene.controller.play("5")
    driver.until(lambda: driver.scene.controller.at_rest)
    assert driver.scene.controller.person_to_move and driver.scene.note().sentence != str(reason.text)


@pytest.mark.parametrize("theme", ["pencil", "chalkboard", "neon"])
def test_every_reason_fits_the_note_in_larger_text(arcade, monkeypatch, theme):
    driver = arcade(match_of(), size=(960, 540), instant=True)
    driver.context.settings.theme, driver.context.settings.larger_text = theme, True
    driver.context.apply_settings()
    driver.frames(2)
    cut = []
    monkeypatch.setattr("scenes.graphics.text.shorten", lambda lines, room: cut.append(lines) or lines)
    driver.scene.board.suggest(["0"])
    for claim, prevents in product(Claim, ((), ("2",))):
        driver.scene.board.give_reason(
            Reason(claim, {"side": "Blue", "other": "Red", "count": 12, "more": 24}, prevents)
        )
        driver.frames()
    assert driver.scene.theme.source.folder.name == theme and cut == []
