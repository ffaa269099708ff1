"""Paper Grid on screen, through real events."""

from random import Random

import pygame
import pytest

from game.core.deadline import Deadline
from game.core.errors import BadInput
from game.cpu.players import take_turn
from game.paper_grid import GAME
from game.paper_grid.level import GENERATED, MapLevel
from game.paper_grid.pieces import KINDS, MOVE_KINDS
from game.paper_grid.preview import preview
from scenes.boards.paper_grid import messages, status
from scenes.boards.paper_grid.board import GridBoard
from scenes.input.actions import ARROWS
from scenes.sound.speaker import Speaker
from tests.support.grid_drivers import place_of, play_with, walk
from tests.support.grid_positions import play, position, random_game
from tests.support.input_drivers import DPad, Keys, Mouse, Stick, UnmappedHat
from tests.support.matches import match_of

ROWS = "o...B...o\n.........\n.x.....x.\n.........\no...A...o"
POWERED = "plant@a1 plant@i5 plant@b1 plant@h5 plant@c1 plant@g5"


@pytest.fixture
def open_match(arcade, tmp_path):
    (path := tmp_path / "open.toml").write_text(f'game = "paper-grid"\nmap = """\n{ROWS}"""', "utf-8")
    return lambda moves="", **kwargs: arcade(match_of(path, game="paper-grid", moves=moves.split()), **kwargs)


@pytest.mark.parametrize("kind", [Mouse, Keys, DPad, UnmappedHat])
def test_a_whole_game_on_one_device(arcade, steady_clock, kind):
    driver, random = arcade(size=(960, 540), instant=True), Random(2)
    device = kind(driver)
    for name in ("Play", "Paper Grid", "Start"):
        device.choose(name)
    match, controller = driver.scene.match, driver.scene.controller
    while True:
        driver.until(lambda: driver.screen == "Result" or (controller.person_to_move and controller.at_rest))
        driver.frames(2)  # the CPU may resign, or the match be announced as decided
        if driver.screen == "Decided":
            device.choose("Keep playing")
        if driver.screen == "Result":
            break
        move, count = (
            take_turn(match.game, match.state, "normal", Deadline(0.05), random)[0],
            len(match.moves),
        )
        play_with(device, move)
        if driver.screen == "Confirm":
            device.choose("Yes")
        assert match.moves[count] == move
    device.choose("Rematch")
    assert [seat.kind for seat in driver.scene.match.seats] == ["rank1", "human"]


def test_keys_choose_the_eleven_pieces_and_arrows_turn_a_single(open_match):
    driver, chosen = open_match(), []
    for key in "1234567890-":
        driver.type(key)
        chosen.append(driver.scene.board.controls.kind)
    driver.type("3")
    for key in (pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT):
        driver.key(key)
        chosen.append(driver.scene.board.controls.kind)
    assert chosen == [*KINDS, "north", "east", "south", "west"]


def test_a_pad_reaches_any_piece_with_a_flick_and_at_most_one_shoulder_press(open_match):
    driver, reached = open_match(POWERED), set()
    device = Stick(driver)
    walk(device, "d1")
    for direction in ARROWS:
        for button in (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER):
            for tilt in (direction, (0, 0)):
                device.pad.tilt(*tilt, first_axis=2)
                driver.frames()
            reached.add(driver.scene.board.controls.kind)
            driver.press(device.pad, button)
            reached.add(driver.scene.board.controls.kind)
    assert reached == set(KINDS)


@pytest.mark.parametrize(
    ("moves", "key", "square", "sentence"),
    [
        (POWERED, "7", "f1", "Reaches 8 squares. Leaves 4 power to spare."),
        (POWERED + " north@g1 south@a5", "0", "g4", "Destroys 1 piece of Red’s. Red’s spare power: -4."),
        (POWERED + " north@g1 south@a5", "8", "g4", "Disables 1 piece of Red’s and 1 piece of yours."),
        (POWERED + " north@d1 bomb@d5", "1", "d4", "An enemy bomb would destroy this piece at once."),
        (POWERED + " north@d1 south@a5", "0", "d5", "destroys Red’s flag, and wins!"),
        (POWERED + " north@d1", "3", "a5", "Careful: Blue could then destroy your flag."),
    ],
)
def test_pointing_previews_the_move(open_match, moves, key, square, sentence):
    driver = open_match(moves)
    driver.type(key)
    driver.point(place_of(driver, square))
    assert sentence in driver.scene.note().sentence


def test_a_held_piece_is_refused_only_when_it_is_tried(open_match):
    driver = open_match(POWERED)
    driver.type("7")
    driver.point(place_of(driver, "f2"))
    assert "Choose a piece, then a marked square." in driver.scene.note().sentence
    driver.click(place_of(driver, "f2"))
    assert "None of your rays reaches that square." in driver.scene.note().sentence


def status_at(driver, square):
    driver.point(place_of(driver, square))
    return status.line(driver.scene.board.controls, None, False)[2]


def test_a_threat_to_the_flag_is_shown(open_match):
    note = open_match(POWERED + " north@d1").scene.note()
    assert note.alarm and "Blue can destroy your flag" in note.sentence


def test_giving_up_the_flag_asks_first(open_match):
    driver = open_match()
    match, device = driver.scene.match, Mouse(driver)
    play_with(device, "sacrifice@e1")
    driver.click(driver.control("Yes").area.center)
    assert driver.screen == "Confirm"
    driver.look()
    Keys(driver).confirm()
    assert driver.screen == "Match" and match.moves == []
    play_with(device, "sacrifice@e1")
    device.choose("Yes")
    assert match.outcome.winner == 1


def test_a_debt_is_guided(open_match):
    driver = open_match(POWERED + " north@g1 quad@a5 east@d1 south@c5 bomb@g4")
    assert "You owe 1 power" in driver.scene.note().sentence
    assert "frees 4 power" in status_at(driver, "a5") and "adds 2 to your debt" in status_at(driver, "h5")
    assert "cannot burn" in status_at(driver, "b3") and "can ignite it" in status_at(driver, "g5")
    driver.click(place_of(driver, "a5"))
    assert driver.scene.match.state.in_debt and driver.scene.board.controls.kind == "sacrifice"
    driver.click(place_of(driver, "a5"))
    assert not driver.scene.match.state.in_debt and driver.scene.match.state.player == 1


def test_each_overlay_has_a_switch_for_every_device(open_match):
    driver = open_match(POWERED + " scrambler-ns@d1")
    board, pad = driver.scene.board, driver.plug()

    def colours():
        return [
            driver.scene.backdrop.get_at(place_of(driver, name) + pygame.Vector2(x, 20))
            for name, x in (("h1", 20), ("d3", 9))
        ]

    shown = colours()
    driver.type("ib")
    assert all(new != old for new, old in zip(colours(), shown, strict=True))
    driver.press(pad, pygame.CONTROLLER_BUTTON_LEFTSTICK)
    driver.click(board.toolbar.places["beams"].center)
    assert colours() == shown
    for name in ("Pause", "beams"):
        driver.click(name)
    assert board.switches == {"influence": True, "beams": False}


def test_an_explosion_is_heard_and_undo_restores_the_picture(open_match, monkeypatch):
    driver, heard = open_match(POWERED + " north@g1 south@a5"), []
    monkeypatch.setattr(Speaker, "play", lambda _, name, take=0: heard.append(name))
    bounds = driver.scene.board.geometry.bounds
    before = pygame.image.tobytes(driver.scene.backdrop.subsurface(bounds), "RGB")
    for move in ("bomb@g4", "ignite@g5"):
        driver.scene.controller.play(move)
    driver.wait(4)
    assert [name for name in heard if name in ("fuse", "blast", "fire")] == ["fuse", "blast", "fire"]
    for _ in range(2):
        driver.key(pygame.K_u)
    driver.wait(1)
    assert pygame.image.tobytes(driver.scene.backdrop.subsurface(bounds), "RGB") == before


def test_a_hint_is_played_by_confirming(open_match):
    driver = open_match(POWERED + " north@d1 south@a5")
    driver.key(pygame.K_h)
    driver.until(lambda: "Hint" in driver.scene.note().sentence)
    driver.look()
    Keys(driver).confirm()
    assert driver.scene.match.outcome.winner == 0


def test_all_that_is_said_in_a_game_fits(arcade, steady_clock, no_text_is_cut):
    driver = arcade(match_of("gold-rush", game="paper-grid"), size=(960, 540), instant=True)
    scene, random, sentences = driver.scene, Random(3), set()
    while len(scene.match.moves) < 70 and not scene.match.outcome:
        move = take_turn(scene.match.game, scene.match.state, "normal", Deadline(1), random)[0]
        for pointed in (random.choice(scene.match.state.moves()), move):
            scene.board.suggest([pointed])
            scene.refresh()
            sentences.add(scene.note().sentence)
        scene.controller.play(move)
        scene.controller.skip()
        scene.refresh()
    assert len(sentences) > 50


def test_everything_that_the_board_draws_is_translated(open_match, pseudo_language):
    driver = open_match()
    board, controller = driver.scene.board, driver.scene.controller
    pseudo_language.drawn.clear()
    driver.resize((1300, 730))
    for move in f"{POWERED} north@g1 quad@a5 scrambler-ns@f1 south@c5 bomb@g4 sacrifice@a5 quad@f5".split():
        for pointed in ("a1", "c3", "f5"):
            driver.point(place_of(driver, pointed))
        if move in board.state.moves():
            board.suggest([move])
            driver.scene.refresh()
            controller.play(move)
            controller.skip()
    for place in board.toolbar.places.values():
        driver.point(place.center)
    sacrifice = board.state.write("sacrifice", board.state.field.terrain.flags[board.state.player])
    pseudo_language.drawn.update(board.question(sacrifice))
    controller.play(sacrifice)
    driver.wait(1)
    assert len(pseudo_language.drawn) > 60
    assert pseudo_language.escaped(r"[\w-]+@\w+", "Click|Esc", "^open$") == []  # the test's own level


def test_every_sentence_of_a_game_is_translated(pseudo_language):
    shown, random = pseudo_language.drawn, Random(1)
    for size in (7, 8, 9):
        for before, state in random_game(GENERATED.with_options({"size": size}).start(), random):
            previewed = preview(before, state.last_move.kind, state.last_move.square)
            shown |= {messages.preview_text(before, previewed), messages.preview_label(previewed)}
            shown |= {messages.instruction(before, kind) for kind in MOVE_KINDS}
            shown.add(messages.last_move_text(state))
        shown.add(str(state.outcome.text))
    assert len(shown) > 200 and pseudo_language.escaped() == []


def test_the_rules_options_and_editor_are_translated(pseudo_language):
    tools = GAME.editor_tools
    texts = [meaning for entries in GridBoard.legend.values() for _, meaning in entries]
    texts += [words for tool in tools.tools for words in (tool.name, tool.help)]
    for doubling in (True, False):
        level = GENERATED.with_options({"doubling": doubling})
        texts += [words for section in GridBoard.rules(level) for words in section[:2]]
    for option in (*GENERATED.options(), *(option for option, _ in tools.settings(tools.blank))):
        texts += [option.label, *map(option.describe, option.values[:2])]
    for rows in ("oA.\no..", "oA.\no#B"):
        texts.append(tools.fault(MapLevel(game=GAME.key, name="", map=rows)).text)
    for rows in ("", "oA?", "oAA", "oA.\noB", "." * 27, "oA.\no..", "oA.\no#B"):
        with pytest.raises(BadInput) as caught:
            MapLevel(game=GAME.key, name="", map=rows).start()
        texts.append(caught.value)
    pseudo_language.drawn.update(map(str, texts))
    assert pseudo_language.escaped("LB|RB|WASD") == []


@pytest.mark.parametrize(
    ("diagram", "move", "start"),
    [
        ("- Pb -\n>a . ^b", "bomb@b1", "Destroys 2 pieces of Red’s."),
        ("- Pb -\n>a x ^a", "ignite@b1", "Destroys 1 piece of Red’s and 2 pieces of yours."),
        ("Ha . ^a", "sacrifice@a1", "Frees 1 piece of yours."),
    ],
)
def test_a_preview_counts_each_side_s_pieces(diagram, move, start):
    state = position(diagram)
    assert messages.preview_text(state, preview(state, *state.parse_move(move))).startswith(start)


def test_a_bomb_s_victims_are_counted():
    state = play(position("- Pb -\n>a . ^b"), "bomb@b1")
    assert messages.last_move_text(state) == "Blue’s bomb on b1 destroyed 2 pieces."
