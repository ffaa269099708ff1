"""A press acts only on what its player has seen, and may touch."""

import pygame
import pytest
from msgspec.structs import replace

from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Phase
from game.cpu.worker import Worker
from game.learning.course import course
from game.registry import GAMES
from scenes.framework.scene import Open
from scenes.learning.exercise import ExerciseScene
from tests.support.animal_positions import before_roll, play
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")


@pytest.fixture
def answers(monkeypatch):
    """The CPU gives the turns that a test puts in this list, and no others."""
    turns = []
    monkeypatch.setattr(Worker, "start", lambda _: None)
    monkeypatch.setattr(Worker, "ask", lambda *_: None)
    monkeypatch.setattr(Worker, "poll", lambda _: turns.pop(0) if turns else None)
    return turns


@pytest.fixture
def opened(arcade, answers):
    return lambda match=None, **kwargs: arcade(match, size=(960, 540), **kwargs)


def click(driver, position):
    """As quick as a press of a key, and without a look."""
    driver.click(position)
    driver.wait(0.1)


def beyond(driver, move):
    board = driver.scene.board
    ball, end = (board.geometry.at(state.ball) for state in (board.state, board.state.play(move)))
    return end + (end - ball).normalize() * 20


@pytest.mark.parametrize("hand", [Keys, Stick])
def test_hurrying_the_cpu_accepts_no_defence_and_nor_does_a_press_before_the_arrows(
    opened, answers, monkeypatch, hand
):
    teams = "h9 g15 p2 p3 p4 p5", "a1 p22 p23 p24 p25 p26"
    start = play(before_roll("h10", *teams), "roll:4")
    monkeypatch.setattr(AnimalLevel, "start", lambda _: start)
    match = match_of("standard", ("easy", "human"), game="animal-soccer")
    match.change_seat(1, replace(match.seats[1], help="coach"))
    driver = opened(match)
    hand, match = hand(driver), driver.scene.match
    hand.aim(0, 1)  # a pad claims its seat
    answers.append(["kick:n", "step:h9-h10", "done"])
    driver.frames(2)
    hand.confirm()
    assert match.state.phase is Phase.DEFEND and not driver.scene.board.busy
    driver.look()
    hand.confirm()
    assert "nothing to accept yet" in driver.scene.note().sentence
    answers.append(["step:a1-a2", "done"])
    for pause in (0, 0, 0.35, 0.35, 0):  # a press takes 0.15 s, so the slowest are half a second apart
        driver.wait(pause)
        hand.confirm()
    assert match.state.phase is Phase.DEFEND and "accept the arrows" in driver.scene.note().sentence
    driver.wait(0.5)
    hand.confirm()
    assert match.moves[3:5] == ["step:a1-a2", "done"]


def test_moves_typed_ahead_are_not_played_on_the_cpus_answer_but_one_after_a_glance_is(opened, answers):
    driver = opened(match_of(seats=("human", "easy")))
    driver.type("0")
    answers.append(["2"])
    driver.type("1234")
    assert driver.scene.match.moves == ["0", "2"]
    driver.wait(0.3)
    driver.type("1")
    assert driver.scene.match.moves == ["0", "2", "1"]


@pytest.mark.parametrize("hand", [Mouse, Keys, Stick])
def test_a_burst_through_the_winning_move_stops_at_the_result(opened, hand):
    driver = opened(match_of(moves="00000"))
    hand, next_button = hand(driver), driver.scene.panel.button_place(0, 0, 2).center
    press = getattr(hand, "confirm", lambda: click(driver, next_button))
    hand.step("0")
    for _ in range(6):
        press()
    assert driver.screen == "Result"
    driver.wait(0.6)
    press()
    press()
    assert driver.screen == "After"


@pytest.mark.parametrize("moves", ["", "02"], ids=["the turn passes", "a bounce"])
def test_a_double_click_plays_one_move(opened, moves):
    driver = opened(match_of(moves=moves))
    spot = beyond(driver, "5")
    for _ in range(2):
        click(driver, spot)
    assert driver.scene.match.moves == [*moves, "5"]
    driver.click(beyond(driver, "3"))
    assert driver.scene.match.moves == [*moves, "5", "3"]


def test_a_key_that_is_struck_twice_does_not_play_for_the_opponent(opened):
    driver = opened(match_of())
    driver.type("00")
    assert driver.scene.match.moves == ["0"]


@pytest.mark.parametrize("way", ["digits", "letters", "aim and confirm", "confirm alone"])
def test_a_chain_of_ones_own_bounces_loses_no_press(opened, way):
    driver = opened(match_of(moves="0303"))
    arrow = driver.scene.board.geometry.direction(6)
    letter = "wedcxzaq"[arrow]
    cursor = {0: pygame.K_UP, 2: pygame.K_RIGHT, 4: pygame.K_DOWN, 6: pygame.K_LEFT}[arrow]
    for number, digit in enumerate("666"):
        aim = [cursor] if way == "aim and confirm" or not number else []
        keys = {"digits": [ord(digit)], "letters": [ord(letter)]}.get(way, [*aim, pygame.K_RETURN])
        for key in keys:
            scancode = getattr(pygame, f"KSCAN_{letter.upper()}") if way == "letters" else 0
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                driver.post(kind, key=key, scancode=scancode, mod=0, unicode="")
    driver.frames(1)
    assert driver.scene.match.turns[-1] == (0, ("6", "6", "6"))


def test_a_double_press_on_resume_plays_nothing_and_a_double_b_undoes_nothing(opened):
    driver = opened(match_of(moves="0"))
    hand = Stick(driver)
    hand.aim(1, 0)
    for button in (A, B):
        hand.pause()
        for _ in range(2):
            driver.press(hand.pad, button)
        assert driver.screen == "Match" and driver.scene.match.moves == ["0"]


def test_the_pause_for_an_unplugged_pad_outlasts_a_burst_and_a_held_key(opened):
    driver = opened(match_of())
    blue = Stick(driver)
    blue.step("0")
    driver.post(pygame.KEYDOWN, key=pygame.K_DOWN)
    driver.frames(1)
    blue.pad.unplug()
    driver.frames(1)
    for _ in range(4):
        Keys(driver).confirm()
    driver.wait(0.5)
    assert driver.screen == "Pause" and driver.scene.focus.current.key == "resume"


def test_a_burst_stops_at_a_lessons_next_button(opened):
    driver = opened()
    puzzle, *rest = course(GAMES["paper-soccer"], "puzzle").exercises
    driver.scene.ask(Open(scene := ExerciseScene(driver.context, puzzle, rest)))
    driver.frames(1)
    driver.look()
    driver.type("".join(scene.attempt.step.solution.split()))
    for _ in range(5):
        Keys(driver).confirm()
    assert driver.scene is scene and scene.note().heading == "Solved!"
    driver.wait(0.6)
    Keys(driver).confirm()
    assert driver.scene.note().heading == rest[0].title


def test_at_instant_speed_every_press_counts(opened):
    driver = opened(match_of(), instant=True)
    driver.type("000000")
    for _ in ("Next", "Rematch"):
        Keys(driver).confirm()
    assert driver.screen == "Match" and driver.scene.match.moves == []


@pytest.fixture
def two_pads(opened):
    """Red has answered Blue's first move."""
    driver = opened(match_of(), instant=True)
    blue, red = Stick(driver), Stick(driver)
    blue.step("0")
    red.step("2")
    return driver, blue, red, driver.scene.match


def test_a_pad_undoes_and_redoes_its_own_move_at_once_and_anothers_by_consent(two_pads):
    driver, blue, red, match = two_pads
    driver.press(red.pad, B)
    assert match.moves == ["0"]
    driver.press(red.pad, Y)
    for button, moves in ((B, ["0"]), (Y, ["0", "2"])):
        before = match.moves
        driver.press(blue.pad, button)
        blue.choose("Yes")
        assert driver.screen == "Confirm" and "another player" in driver.context.toast.words
        red.choose("No")
        assert driver.screen == "Match" and match.moves == before
        driver.press(blue.pad, button)
        red.choose("Yes")
        assert driver.screen == "Match" and match.moves == moves


def test_a_pad_asks_a_player_on_the_keys_and_may_withdraw(opened):
    driver = opened(match_of(), instant=True)
    driver.type("0")
    red, match = Stick(driver), driver.scene.match
    for screen in ("Confirm", "Match", "Confirm"):
        driver.press(red.pad, B)
        assert driver.screen == screen and match.moves == ["0"]
    Keys(driver).choose("Yes")
    assert match.moves == []


def test_a_pad_alone_undoes_its_move_with_the_cpus(opened, answers):
    driver = opened(match_of(seats=("human", "easy")), instant=True)
    driver.type("0")
    answers.append(["2"])
    driver.until(lambda: driver.scene.controller.person_to_move)
    driver.press(driver.plug(), B)
    assert driver.screen == "Match" and driver.scene.match.moves == []


def test_a_pad_resigns_for_its_own_side_and_only_that_side_takes_it_back(two_pads):
    driver, blue, red, match = two_pads
    red.pause()
    red.choose("Resign")
    red.choose("Yes")
    assert match.outcome.reason == "Red resigned."
    blue.choose("Undo")
    assert driver.screen == "Confirm" and match.outcome
    red.choose("Yes")
    assert driver.screen == "Match" and not match.outcome and match.moves == ["0", "2"]


def test_a_pad_gets_no_hint_in_anothers_turn(two_pads):
    driver, _, red, _ = two_pads
    driver.press(red.pad, X)
    assert "not Blue’s pad" in driver.scene.note().sentence
