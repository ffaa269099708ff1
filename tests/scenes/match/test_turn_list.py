import pygame
import pytest

from game.core.state import CHANCE
from scenes.framework.scene import Open
from scenes.replays.viewer import ViewerScene
from tests.support.app_driver import pixels
from tests.support.matches import match_of, random_match
from tests.support.rounds import pencil_cup, round_of

GAMES = [("paper-soccer", 14), ("paper-grid", 8), ("animal-soccer", 40)]


def words(driver):
    return [str(line.remark.words) for line in driver.scene.panel.turns.lines]


def test_turns_are_in_words_until_notation_is_asked_for(arcade):
    driver = arcade(match_of(moves="0256"), instant=True)
    assert words(driver) == ["A step to the right", "A step down", "Off a line, and up"]
    driver.context.settings.notation = True
    driver.scene.stale = True
    driver.frames(2)
    assert words(driver) == ["0", "2", "56"]


@pytest.mark.parametrize(("game", "moves"), GAMES)
def test_pointing_shows_a_turn_and_no_press_then_plays_or_undoes(arcade, game, moves):
    driver = arcade(match := random_match(game, moves), instant=True)
    scene, turns, played = driver.scene, driver.scene.panel.turns, match.moves
    present = pixels(driver.picture.subsurface(scene.page))
    driver.click(turns.place_of(turn := match.turn_count - 2).center)
    assert scene.board.turn_on_show[0] is match.state_after(match.turn_starts[turn - 1])
    assert pixels(driver.picture.subsurface(scene.page)) != present
    for leave in (pygame.K_RETURN, pygame.K_BACKSPACE, pygame.K_ESCAPE):
        driver.point((0, 0))
        driver.key(pygame.K_PAGEUP)
        driver.key(pygame.K_UP)
        assert turns.pointed == match.turn_count - 1 and scene.board.turn_on_show
        driver.key(leave)
        assert driver.scene is scene and not scene.board.turn_on_show and match.moves == played


def test_a_pad_looks_back_where_its_second_stick_is_taken(arcade):
    driver = arcade(match := random_match("paper-grid", 8), instant=True)
    pad, turns = driver.plug(), driver.scene.panel.turns
    driver.press(pad, pygame.CONTROLLER_BUTTON_START)
    driver.flick(pad, 1, 0)
    assert driver.scene.focus.key == "look_back"
    driver.look()
    driver.press(pad, pygame.CONTROLLER_BUTTON_A)
    driver.flick(pad, 0, -1)
    assert turns.pointed == match.turn_count - 1 and driver.scene.board.turn_on_show
    driver.press(pad, pygame.CONTROLLER_BUTTON_B)
    assert not turns.pointed and match.cursor == 8


def test_a_die_in_the_air_is_not_given_away(arcade):
    match = match_of(None, game="animal-soccer")
    while match.state.player != CHANCE:
        match.play(match.state.moves()[0])
    driver = arcade(match)
    before = words(driver)
    driver.scene.controller.play("roll")
    driver.frames(2)
    driver.post(pygame.MOUSEWHEEL, x=0, y=-1)
    driver.key(pygame.K_PAGEUP)
    assert driver.scene.board.suspense and words(driver) == before
    driver.scene.skip()
    driver.frames(2)
    assert str(match.state.roll) in words(driver)[-1]


def test_a_replay_keeps_the_later_turns_and_a_click_goes_there(arcade):
    driver, match = arcade(instant=True), match_of(moves="0202464")
    driver.scene.ask(Open(ViewerScene(driver.context, match, from_start=False)))
    driver.frames(2)
    driver.scene.jump(2)
    driver.frames(2)
    turns = driver.scene.panel.turns
    assert [line.turn for line in turns.lines if line.later] == list(range(3, match.turn_count + 1))
    driver.click(turns.place_of(4).center)
    assert driver.scene.count == match.turn_starts[4]


def test_a_round_tells_its_idea_and_then_its_turns(arcade):
    driver = arcade(round_of(), instant=True)
    rows = driver.scene.panel.turns._rows
    assert rows.preface == pencil_cup().rounds[0].description
    driver.scene.controller.play("0")
    driver.frames(2)
    assert not rows.preface and words(driver)[0] == "A step to the right"


def test_only_the_turns_in_view_are_put_into_words_and_only_once(arcade, monkeypatch):
    driver, asked = arcade(random_match("paper-soccer", 150, "xr"), instant=True), []
    remark = driver.scene.board.remark
    monkeypatch.setattr(driver.scene.board, "remark", lambda *turn: asked.append(turn) or remark(*turn))
    driver.frames(5)
    assert not asked
    driver.post(pygame.MOUSEWHEEL, x=0, y=20)
    driver.frames(5)
    assert 0 < len(asked) <= 8 < driver.scene.match.turn_count - driver.scene.panel.turns.lines[-1].turn
