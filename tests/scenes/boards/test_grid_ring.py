"""Paper Grid's ring and its jumping cursor, through real events."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect, Vector2

from game.paper_grid import GAME
from game.paper_grid.choices import open_squares
from game.paper_grid.pieces import KINDS
from game.paper_grid.terrain import each
from game.storage.levels import load_level
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input.ring import Ring
from tests.support.grid_drivers import place_in_ring, place_of, play_with, walk
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of

ROWS = "o...B...o\n.........\n.x.....x.\n.........\no...A...o"
POWERED = "plant@a1 plant@i5 plant@b1 plant@h5 plant@c1 plant@g5"
B = pygame.CONTROLLER_BUTTON_B


@pytest.fixture
def open_match(arcade, tmp_path):
    (path := tmp_path / "open.toml").write_text(f'game = "paper-grid"\nmap = """\n{ROWS}"""', "utf-8")

    def launch(moves=POWERED, instant=True):
        match = match_of(path, game="paper-grid", moves=moves.split())
        return arcade(match, size=(800, 450), instant=instant)

    return launch


def played(driver):
    """The moves since POWERED."""
    return driver.scene.match.moves[6:]


def right_click(driver):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_RIGHT)
    driver.frames()


def test_each_device_builds_every_piece_with_one_drag_or_a_few_presses(open_match):
    driver, presses = open_match(), {}
    pad = Stick(driver)
    pad.confirm()  # only claims its seat
    for device in (Mouse(driver), Keys(driver), pad):
        for kind in KINDS:
            presses[type(device), kind] = play_with(device, f"{kind}@d1")
            assert played(driver) == [f"{kind}@d1"]
            driver.scene.controller.undo()
            driver.frames()
    longer = {key for key, count in presses.items() if count > 2}
    assert longer == {(Stick, kind) for kind in ("double-ew", "scrambler-ew", "quad")}


def test_a_drag_needs_only_the_direction_and_can_be_taken_back(open_match):
    driver = open_match()
    start = place_of(driver, "d1")
    driver.drag(start, start + Vector2(0, -150), start)
    assert not played(driver) and driver.scene.board.controls.ring
    driver.drag(start, start + Vector2(15, -170))
    assert played(driver) == ["north@d1"]


def test_pointing_previews_and_a_greyed_piece_says_what_it_costs(open_match):
    driver = open_match("plant@a1 plant@i5")
    driver.click(place_of(driver, "d1"))
    driver.point(place_in_ring(driver, "north"))
    assert "Reaches 4 squares" in driver.scene.note().sentence
    driver.point(place_in_ring(driver, "quad"))
    assert "A quad costs 4 power" in driver.scene.note().sentence
    driver.click(place_in_ring(driver, "quad"))
    driver.click(place_in_ring(driver, "bomb"))
    assert driver.scene.match.moves[2:] == ["bomb@d1"]


def test_a_square_with_nothing_legal_says_why(open_match):
    driver = open_match()
    for name, reason in (("d2", "None of your rays"), ("b3", "None of your rays"), ("e5", "another piece")):
        driver.click(place_of(driver, name))
        assert reason in driver.scene.note().sentence and not driver.scene.board.controls.ring


def test_a_lone_move_is_previewed_first_and_a_sacrifice_must_be_aimed_at(open_match):
    driver = open_match(POWERED + " north@g1 south@a5 east@g3 south@b5")
    controls, keys, plant = driver.scene.board.controls, Keys(driver), place_of(driver, "b1")
    driver.click(plant)
    driver.click(plant)
    driver.drag(plant, plant + Vector2(120, 0))
    keys.confirm()
    keys.confirm()
    assert controls.preview.kind == "sacrifice" and len(played(driver)) == 4
    driver.key(pygame.K_ESCAPE)
    driver.click(place_of(driver, "h3"))
    assert controls.ring.items == {"ignite": True} and controls.preview.lost
    driver.key(pygame.K_ESCAPE)
    play_with(keys, "sacrifice@b1")
    assert played(driver)[4:] == ["sacrifice@b1"]


def test_backing_out_closes_the_ring_or_puts_a_piece_back_and_does_nothing_else(open_match):
    driver = open_match(POWERED + " north@g1 south@a5")
    controls, pad = driver.scene.board.controls, driver.plug()
    ways = [lambda: driver.key(pygame.K_ESCAPE), lambda: driver.press(pad, B), lambda: right_click(driver)]
    for back_out in (*ways, lambda: driver.click(place_of(driver, "g4"))):
        driver.click(place_of(driver, "d1"))
        assert controls.ring
        back_out()
        assert not controls.ring and driver.screen == "Match" and len(played(driver)) == 2
    for back_out in (*ways, lambda: driver.click(driver.scene.board.toolbar.places["ring"].center)):
        driver.type("0")
        back_out()
        assert not controls.held and driver.screen == "Match" and len(played(driver)) == 2
    driver.click(driver.scene.board.toolbar.places["quad"].center)
    driver.click(place_of(driver, "d1"))
    assert played(driver)[2:] == ["quad@d1"]


def test_the_cursor_jumps_through_the_marked_squares_and_back(open_match):
    driver = open_match(POWERED + " north@g1 south@a5")
    board, visited = driver.scene.board, []
    squares = set(each(open_squares(board.state)))
    for device, step in ((Keys(driver), 1), (Stick(driver), -1)):
        for _ in squares:
            device.cycle(step)
            visited.append(board.controls.selection.square)
    count = len(squares)
    assert set(visited) == squares and visited[count:-1] == visited[: count - 1][::-1]


def test_a_drag_or_a_flick_waits_to_be_confirmed_if_the_setting_asks(open_match):
    driver = open_match()
    driver.context.settings.confirm_moves = True
    play_with(Mouse(driver), "east@d1")
    assert not played(driver) and driver.scene.note().heading == "Sure?"
    driver.click(place_in_ring(driver, "east"))
    play_with(pad := Stick(driver), "south@f5")
    assert played(driver) == ["east@d1"]
    pad.confirm()
    assert played(driver) == ["east@d1", "south@f5"]


def test_the_other_pad_neither_aims_nor_closes_nor_plays_the_ring(open_match):
    driver = open_match()
    blue, red = Stick(driver), Stick(driver)
    play_with(blue, "north@g1")
    play_with(red, "south@a5")
    walk(blue, "d1")
    blue.hold_confirm(True)
    blue.aim(0, -1)
    red.aim(1, 0)
    red.confirm()
    assert len(played(driver)) == 2
    blue.hold_confirm(False)
    assert played(driver)[2:] == ["north@d1"]


def test_presses_that_were_meant_for_something_else_play_nothing(open_match):
    driver = open_match(instant=False)
    keys = Keys(driver)
    driver.look()
    walk(keys, "d1")
    driver.scene.surprise()
    for _ in range(3):
        keys.confirm()
    assert not driver.scene.board.controls.ring
    driver.look()
    keys.hold_confirm(True)
    keys.aim(0, -1)
    driver.key(pygame.K_p)
    keys.hold_confirm(False)
    keys.choose("Resume")
    assert driver.screen == "Match" and not played(driver)


def test_in_a_lesson_escape_closes_the_ring_and_a_drag_plays(arcade):
    driver = arcade(size=(800, 450), instant=True)
    driver.choose("Learn", "Paper Grid", "paper-grid/lesson/scramblers")
    attempt = driver.scene.attempt
    move = attempt.hint()[0]
    assert driver.scene.board.controls.task == attempt.match.state.parse_move(move)[1]
    assert not driver.scene.note().footnote, "the match's advice could contradict the task"
    driver.click(place_of(driver, move.split("@")[1]))
    driver.key(pygame.K_ESCAPE)
    play_with(Mouse(driver), move)
    assert move in attempt.match.moves


@pytest.mark.parametrize("name", ["skirmish", "continent"])
def test_at_every_edge_the_items_stay_on_the_page_apart_and_off_their_square(name):
    terrain, page = load_level(GAME, name).start().field.terrain, Rect(14, 12, 924, 666)
    geometry = Geometry(terrain, Rect(292, 60, 630, 606), 1, captions=True)
    for x in (0, terrain.width // 2, terrain.width - 2, terrain.width - 1):
        for y in (0, 1, terrain.height - 1):
            layout = Ring(terrain.square(x, y), dict.fromkeys(KINDS, True), None).layout(geometry, page)
            places, size = layout.places.values(), layout.size
            assert size >= 44 and all(page.inflate(-size, -size).collidepoint(place) for place in places)
            assert min(one.distance_to(other) for one, other in combinations(places, 2)) >= size
            assert min(map(layout.centre.distance_to, places)) >= (size + geometry.cell) / 2
