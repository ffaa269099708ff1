"""A decided match ends: the CPU resigns, or the rest is played out."""

from random import Random

import pygame
import pytest

from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.records import archive
from tests.support.endings import BLUE_WINS, SEALED, grid_match, next_move, quick_cpus
from tests.support.input_drivers import Keys, Mouse, Stick

pytestmark = pytest.mark.usefixtures("no_text_is_cut", "steady_clock")


@pytest.fixture
def opened(arcade, monkeypatch):
    quick_cpus(monkeypatch)
    return lambda match, **kwargs: arcade(match, size=(960, 540), **kwargs)


def test_the_cpu_resigns_after_the_last_move_is_seen_and_plays_on_if_asked(opened):
    driver = opened(match := grid_match(BLUE_WINS[:-1], ("human", "easy")))
    scene = driver.scene
    scene.skip()
    scene.controller.play(BLUE_WINS[-1])
    driver.wait(0.7)
    assert not match.outcome
    driver.until(lambda: driver.screen == "Result")
    assert "running out of room" in driver.scene.outcome.reason and scene.board.declared
    assert archive.load(*archive.folder(True).glob("*.json")).outcome.winner == 0
    driver.choose("Play on")
    driver.until(lambda: scene.controller.person_to_move)
    driver.wait(0.8)
    assert driver.scene is scene and not match.outcome and match.moves[:-1] == BLUE_WINS


def test_the_notice_about_playing_it_out_hides_no_sticker(opened):
    driver = opened(grid_match(BLUE_WINS[:-1], ("human", "easy")), instant=True)
    driver.scene.controller.play(BLUE_WINS[-1])
    driver.until(lambda: driver.screen == "Result" and driver.scene.under.stickers.shown)
    toast, scene, drawn = driver.context.toast, driver.scene, pygame.Surface((960, 540), pygame.SRCALPHA)
    toast.draw(driver.context.theme, drawn, scene.viewport, scene.toast_room)
    place = drawn.get_bounding_rect()
    assert "Play it out" in toast.words and place and not place.colliderect(scene.under.panel.sticker_room)


def test_after_the_cpus_resignation_the_flag_can_be_seen_to_fall(opened):
    driver = opened(match := grid_match(BLUE_WINS, ("human", "easy")), instant=True)
    driver.choose("Play it out")
    driver.until(lambda: driver.screen == "Result")
    assert match.state.outcome.winner == 0 and not driver.find("Play it out")


def test_a_script_of_cpus_gets_a_match_that_ends_on_the_board(opened):
    driver = opened(match := grid_match(BLUE_WINS, ("easy", "easy")))
    driver.context.quit_at_end = True
    driver.scene.skip()
    driver.until(lambda: match.outcome or match.cursor > len(BLUE_WINS))
    assert not match.outcome


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_one_device_plays_it_out_stops_it_skips_and_takes_it_back(opened, hand):
    driver = opened(match := grid_match(SEALED, ("human", "easy")))
    hand, scene, heard = hand(driver), driver.scene, []
    scene.skip()
    assert "Play it out" in scene.ending.mention(scene.note()).sentence
    hand.pause()
    hand.choose("Play it out")
    driver.context.speaker._on_effect = heard.append
    driver.wait(0.6)
    assert match.cursor - len(SEALED) > len(heard) > 0 and set(heard) == {"pencil"}
    stop, skip = {
        Mouse: (lambda: driver.click("Stop"), lambda: driver.click(scene.page.center)),
        Keys: (lambda: driver.key(pygame.K_ESCAPE), lambda: hand.confirm()),
        Stick: (lambda: driver.press(hand.pad, pygame.CONTROLLER_BUTTON_B), lambda: hand.confirm()),
    }[type(hand)]
    stop()
    assert not (scene.controller.playing_out or match.outcome)
    scene.undo()
    assert match.moves == SEALED
    driver.frames()
    driver.choose("Play it out")
    driver.look()
    skip()
    driver.frames(12)
    assert match.state.outcome
    scene.undo()
    assert match.moves == SEALED


def test_the_card_leaves_the_board_in_view_outlasts_a_burst_and_comes_once(opened):
    driver = opened(match := grid_match(BLUE_WINS, ("easy", "human")))
    scene = driver.scene.under
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert driver.screen == "Decided" and match.moves == BLUE_WINS
    assert [str(one.label) for one in driver.scene.focus.controls] == [
        "Play it out",
        "Resign",
        "Keep playing",
    ]
    assert not any(one.area.colliderect(scene.page) for one in driver.scene.focus.controls)
    driver.choose("Keep playing")
    scene.controller.play(next_move(match))
    driver.until(lambda: scene.controller.person_to_move and scene.controller.at_rest)
    driver.frames(2)
    assert driver.scene is scene


def test_a_pad_needs_the_other_pads_leave(opened):
    driver = opened(match := grid_match(SEALED), instant=True)
    blue, red = Stick(driver), Stick(driver)
    for hand in (blue, red, blue):
        hand.aim(1, 0)
    blue.pause()
    blue.choose("Play it out")
    blue.confirm()
    assert driver.screen == "Confirm" and match.moves == SEALED
    red.choose("Yes")
    driver.until(lambda: match.state.outcome)


@pytest.mark.parametrize(
    ("moves", "seats"),
    [
        (BLUE_WINS[:-1], ("human", "easy")),
        (BLUE_WINS, ("easy", "human")),
        (SEALED, ("human", "human")),
    ],
)
def test_a_person_makes_at_most_five_moves_after_the_count_has_decided(opened, moves, seats):
    """The people move as soon as they can, and take what is in focus on any card."""
    driver, random, late = opened(match := grid_match(moves, seats), instant=True), Random(1), 0
    winner = match.game.endgame.winner
    while driver.screen != "Result":
        if driver.screen == "Decided":
            driver.key(pygame.K_RETURN)
        elif driver.scene.controller.person_to_move:
            late += winner(match.state) is not None
            driver.scene.controller.play(
                *take_turn(match.game, match.state, "normal", Deadline(0.01), random)
            )
        driver.frames()
    assert late <= 5 and any(winner(state) is not None for state in match.states if not state.outcome)
