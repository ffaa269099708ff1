"""The cards that ask a question."""

import pygame

from game.core.i18n import tr
from scenes.dialogs.choice import CLOSE, Choice, offer
from scenes.dialogs.confirm import ConfirmScene
from scenes.framework.scene import Open
from scenes.input import clipboard


def test_the_cards_and_a_failed_choice_are_translated(arcade, pseudo_language, monkeypatch):
    def fail(_):
        raise pygame.error("0")

    monkeypatch.setattr("pygame.scrap.put_text", fail)
    driver, agreed = arcade(size=(960, 540), instant=True), []
    driver.click("Settings")
    pseudo_language.drawn.clear()
    offer(driver.scene, "", "", Choice(tr("Copy as text"), lambda: clipboard.copy("")), CLOSE)
    driver.frames()
    driver.click("Copy as text")
    assert driver.screen == "Choice" and driver.context.toast.words
    driver.click("Close")
    for answer in ("No", "Yes"):
        driver.scene.ask(Open(ConfirmScene(driver.context, driver.scene, "", "", lambda: agreed.append(1))))
        driver.frames()
        driver.click(answer)
    assert driver.screen == "Settings" and agreed == [1] and pseudo_language.escaped("English") == []
