"""Zooming and panning a large map, through real events."""

import pygame
import pytest

from scenes.framework.scene import Open
from scenes.replays.viewer import ViewerScene
from tests.support.app_driver import pixels
from tests.support.matches import match_of

ROWS = "\n".join(["." * 22 + "B..o", *["." * 26] * 16, "o..A" + "." * 22])


@pytest.fixture
def open_map(arcade, tmp_path):
    (path := tmp_path / "large.toml").write_text(f'game = "paper-grid"\nmap = """\n{ROWS}"""', "utf-8")
    return lambda moves="": arcade(match_of(path, game="paper-grid", moves=moves.split()), size=(800, 450))


def place_of(board, name):
    return board.geometry.at(board.state.field.terrain.squares[name])


def sees(board, name):
    return board.geometry.area.collidepoint(place_of(board, name))


def wheel(driver, position, notches):
    driver.point(position)
    driver.post(pygame.MOUSEWHEEL, x=0, y=notches)
    driver.frames()


def test_the_mouse_zooms_about_the_pointer_drags_and_follows_a_marker(open_map):
    driver = open_map()
    board, small = driver.scene.board, driver.scene.board.geometry.cell
    wheel(driver, (700, 300), 1)
    assert board.geometry.cell == small, "over the panel the wheel is the list's"
    wheel(driver, middle := place_of(board, "m9"), 2)
    assert board.geometry.cell == 56 * 800 / 1280 and place_of(board, "m9").distance_to(middle) < 3
    middle = place_of(board, "m9")
    driver.drag(middle, middle + pygame.Vector2(30, 0))
    driver.post(pygame.MOUSEMOTION, pos=middle + pygame.Vector2(30, 20), rel=(0, 20), buttons=(0, 1, 0))
    driver.frames()
    assert place_of(board, "m9") - middle == (30, 20) and not sees(board, "w18")
    driver.click(dict(board.map.zoom.rulers._markers)[board.state.field.terrain.flags[1]].center)
    assert sees(board, "w18") and not sees(board, "d1")
    driver.click(board.map.zoom.button.center)
    assert board.geometry.cell == small and driver.scene.match.cursor == 0


def test_keys_and_triggers_zoom_and_the_view_follows_the_cursor(open_map):
    driver = open_map()
    board, pad = driver.scene.board, driver.plug()
    for _ in range(2):
        driver.key(pygame.K_RIGHTBRACKET)
    assert board.view.step == 2 and sees(board, "d1") and not sees(board, "m1")
    board.controls.selection.square = board.state.field.terrain.squares["m1"]
    driver.key(pygame.K_RETURN)
    assert sees(board, "m1") and not board.controls.ring, "a press on what was not seen only shows it"
    driver.key(pygame.K_d)
    assert sees(board, "o1")
    driver.key(pygame.K_HOME)
    assert board.view.step == 0
    for triggers, frames, step in (((-1, 1), 1, 1), ((-1, 1), 1, 2), ((1, -1), 10, 0)):
        for pulls, held in (((-1, -1), 1), (triggers, frames)):
            pad.tilt(*pulls, pygame.CONTROLLER_AXIS_TRIGGERLEFT)
            driver.frames(held, 0.05)
        assert board.view.step == step


def test_the_view_goes_to_a_hint_and_to_the_flags_fall_which_leaves_no_trace(open_map):
    driver = open_map("plant@a1")
    board, controller = driver.scene.board, driver.scene.controller
    wheel(driver, place_of(board, "d1"), 2)
    board.suggest(["plant@z18"])
    assert sees(board, "z18") and not sees(board, "d1")
    driver.until(lambda: board.map.zoom.settled)
    canvas = board.map.zoom.picture.surface
    far_side = canvas.subsurface(0, 3 * board.geometry.cell, canvas.width, 13 * board.geometry.cell)
    before = pixels(far_side)
    controller.play("plant@z18", "sacrifice@d1")
    while driver.screen != "Result":
        driver.frames(1, 0.05)
    assert sees(board, "d1") and driver.scene._place.collidelist(board.last_turn()) < 0
    assert pixels(far_side) == before


def test_a_replay_keeps_its_view_through_a_jump_and_pans_by_keys(open_map):
    driver = open_map("plant@a1 plant@z18")
    driver.scene.ask(Open(viewer := ViewerScene(driver.context, driver.scene.match, from_start=False)))
    driver.frames()
    driver.look()
    wheel(driver, place_of(viewer.board, "m9"), 2)
    bounds = viewer.board.geometry.bounds
    viewer.jump(1)
    assert viewer.board.geometry.bounds == bounds
    driver.key(pygame.K_d)
    assert viewer.board.geometry.bounds.left == bounds.left - 2 * viewer.board.geometry.cell


def test_a_small_map_neither_zooms_nor_says_so(arcade):
    driver = arcade(match_of("skirmish", game="paper-grid"), size=(800, 450))
    wheel(driver, driver.scene.board.area.center, 1)
    assert driver.scene.board.view.step == 0 and "zoom" not in str(driver.scene.legend)


def test_the_view_comes_back_from_the_other_sides_move_unless_that_hurts(open_map):
    driver = open_map("plant@a1")
    board = driver.scene.board
    wheel(driver, place_of(board, "d1"), 2)
    driver.until(lambda: board.map.zoom.settled)
    home, states = board.geometry.bounds, list(board.states)
    board.follow(states)
    board.follow([*states, states[-1].play("plant@z18")], interactive=True)
    for _ in range(100):
        board.update(0.02)
        if sees(board, "z18"):
            break
    assert not sees(board, "d1")
    board.skip()
    assert board.geometry.bounds == home
    for move in ("plant@b1", "plant@y18", "plant@c1"):
        board.follow([*board.states, board.state.play(move)])
    board.follow([*board.states, board.state.play("south@d18")], interactive=True)
    board.skip()
    assert board.state.threats() and sees(board, "d18")


def test_zooming_in_a_corner_keeps_it_clear_of_the_rulers(open_map):
    driver = open_map()
    board = driver.scene.board
    wheel(driver, place_of(board, "a1"), 2)
    assert board.geometry.area.contains(board.geometry.rect(board.state.field.terrain.squares["a1"]))
