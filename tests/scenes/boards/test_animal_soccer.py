"""Animal Soccer on screen, through real events."""

from math import inf
from random import Random

import pygame
import pytest

from game import CHANCE, IllegalMove
from game.animal_soccer import GAME
from game.animal_soccer.field import SQUARES
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Phase
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.cpu.worker import Worker
from scenes.boards.animal_soccer.board import AnimalBoard
from scenes.boards.animal_soccer.input.line_up import LineUpChooser
from scenes.boards.animal_soccer.input.running import RunChooser
from scenes.graphics import text
from scenes.input.actions import ARROWS
from scenes.sound.speaker import Speaker
from tests.support.animal_positions import before_roll, play, standing
from tests.support.input_drivers import Keys, Mouse, Stick
from tests.support.matches import match_of


@pytest.fixture
def open_at(arcade, monkeypatch):
    def launch(state, moves=""):
        monkeypatch.setattr(AnimalLevel, "start", lambda _: state)
        monkeypatch.setattr(Worker, "ask", lambda *_: None)  # its process would not know this start
        match = match_of("standard", game="animal-soccer")
        for move in moves.split():
            match.play(move)
        return arcade(match)

    return launch


@pytest.fixture
def steady_cpu(monkeypatch, steady_clock):
    """The CPU thinks in this process, so it sees a patched start, and its time is a count of work."""
    monkeypatch.setattr(Worker, "start", lambda _: None)


def six(*names):
    """A team of six, filled up with animals that stand out of the way."""
    return [
        " ".join((team.split() + [f"p{row + n}" for n in range(6)])[:6])
        for team, row in zip(names, (2, 22), strict=True)
    ]


def at(driver, name):
    return driver.scene.board.geometry.at(SQUARES[name])


def press(device, button):
    driver = device.driver
    board = driver.scene.board
    if isinstance(device, Mouse):
        driver.click(board.bars.button_places(board.chooser.buttons)[button].center)
    else:
        assert board.chooser.focus == button
        device.confirm()


def decide(device, random):
    """Play the ball as Normal would, and take what else is offered. Returns the presses that it took."""
    driver = device.driver
    board, match = driver.scene.board, driver.scene.match
    chooser, count, presses = board.chooser, len(match.moves), 0
    if match.state.flights():
        move = take_turn(match.game, match.state, "normal", Deadline(inf), random)[0]
        wanted = chooser.marks.ways(next(one for one in match.state.flights() if one.move == move))[0]
        while not isinstance(device, Mouse) and chooser.aim != wanted:
            heading = chooser.marks.place(wanted) - board.geometry.at(match.state.ball)
            device.aim(*ARROWS[round((heading.as_polar()[1] + 90) / 45) % 8])
            presses += 1
            assert presses < 60
    while len(match.moves) == count:
        if not isinstance(device, Mouse):
            device.confirm()
        elif chooser.buttons:
            press(device, chooser.buttons[0])
        elif match.state.flights():
            driver.click(chooser.marks.place(wanted))
        else:
            board.skip()
            driver.click(board.geometry.at(chooser.cursor or chooser.focus))
        presses += 1
        assert presses < 60
    return presses


def play_out(driver, devices):
    """Play to the end, and count the presses."""
    match, random, presses = driver.scene.match, Random(1), 0
    while True:
        driver.until(
            lambda: (
                driver.screen == "Result"
                or (driver.scene.controller.person_to_move and not driver.scene.board.busy)
            )
        )
        if driver.screen == "Result":
            return presses
        presses += decide(devices[match.due], random)


@pytest.mark.parametrize("kind", [Mouse, Keys])
def test_a_whole_match_on_one_device(arcade, kind):
    driver = arcade(size=(960, 540), instant=True)
    device = kind(driver)
    for name in ("Play", "Animal Soccer", "level quick"):
        device.choose(name)
    device.increase("Blue’s animals")
    device.choose("Start")
    match = driver.scene.match
    assert play_out(driver, [device]) / match.state.rolls < 4.5
    assert match.state.rolls >= 30 and match.level.blue == "penguins"
    device.choose("Rematch")
    assert driver.scene.match.level.red == "penguins"


def test_a_whole_match_on_four_pads_takes_about_five_presses_a_roll(arcade, steady_cpu):
    match = match_of("standard", ["human"] * 4, game="animal-soccer", rolls=20)
    driver = arcade(match, size=(960, 540), instant=True)
    devices = [Stick(driver) for _ in range(4)]
    for device in devices:
        device.aim(-1, 0)
    assert [driver.scene.seating.pads[seat].number for seat in range(4)] == [
        device.pad.number for device in devices
    ]
    devices[2].confirm()
    assert "not Player 1’s pad" in driver.scene.note().sentence
    assert play_out(driver, devices) / 20 < 5.5


@pytest.mark.parametrize("kind", [Mouse, Stick])
def test_animals_are_placed_freely_and_a_formation_places_the_rest(arcade, kind):
    driver = arcade(match_of("standard", game="animal-soccer"), instant=True)
    device, match = kind(driver), driver.scene.match
    if kind is Mouse:
        for name in ("h16", "h17"):
            driver.click(at(driver, name))
    else:
        for nudges in ([(1, 0)] * 3, [], [(0, -1), (1, 0)]):
            for nudge in nudges:
                device.aim(*nudge)
            device.confirm()
        for _ in range(4):
            driver.press(device.pad, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    assert match.moves == ["ball:h16", "place:h17"]
    press(device, "balanced")
    assert match.state.player == 1
    driver.key(pygame.K_u)
    assert match.moves == ["ball:h16", "place:h17"]


@pytest.mark.parametrize(
    ("square", "said", "alarm"),
    [
        ("h14", "A kick. You keep the ball.", False),
        ("l14", "Only Red’s animals are beside it", True),
        ("d10", "Nobody is beside it", True),
        ("d6", "It goes backwards, so your animals may not run", True),
        ("g13", "A double pass.", False),
    ],
)
def test_every_ending_is_explained_before_it_is_played(open_at, square, said, alarm):
    driver = open_at(before_roll("h10", *six("h9 i14 c5 g12", "m15")), "roll:4")
    driver.point(at(driver, square))
    note = driver.scene.note()
    assert said in note.sentence and note.alarm == alarm


def test_a_rebound_is_traced_to_the_post_and_back(open_at):
    driver = open_at(before_roll("f29", *six("e29 g26", "a1")), "roll:7")
    driver.point(at(driver, "f26"))
    chooser = driver.scene.board.chooser
    assert "hits the post" in driver.scene.note().sentence
    assert chooser.geometry.trace(chooser.aim) == [
        at(driver, "f29"),
        at(driver, "f31").lerp(at(driver, "f32"), 0.55),
        at(driver, "f26"),
    ]


@pytest.mark.parametrize("kind", [Mouse, Keys, Stick])
def test_an_animal_runs_to_its_destination_and_one_undo_takes_it_back(open_at, kind):
    driver = open_at(before_roll("h10", *six("h9 g15", "a1")), "roll:4 kick:n")
    device, match = kind(driver), driver.scene.match
    if kind is Mouse:
        for name in ("h9", "h20", "h12"):
            driver.click(at(driver, name))
        driver.key(pygame.K_u)
        driver.drag(at(driver, "h9"), lambda: at(driver, "h10"), lambda: at(driver, "h12"))
    else:
        while driver.scene.board.chooser.focus != SQUARES["h9"]:
            device.cycle(1)
        device.confirm()
        driver.key(pygame.K_BACKSPACE) if kind is Keys else driver.press(
            device.pad, pygame.CONTROLLER_BUTTON_B
        )
        assert match.moves[-1] == "kick:n"
        device.confirm()
        for way in ((1, 1), (1, 0), (1, -1)):
            device.aim(*way)
        device.confirm()
    assert (standing(match.state, 0)[:3], match.state.steps) == ("h12", 1)
    driver.key(pygame.K_u)
    assert match.moves[-1] == "kick:n"
    driver.key(pygame.K_r)
    assert match.state.steps == 1


@pytest.mark.parametrize(
    ("ball", "moves", "said"),
    [
        ("h10", "roll:4 kick:e", "beside nobody"),
        ("h10", "roll:1", "A 1 with a defender"),
        ("h10", "roll:8 kick:w", "Blue put the ball out: Red throws in"),
        ("h10", "roll:8 kick:w thrower:p22 roll:2 done", "No throw could reach"),
        ("h29", "roll:8 kick:n", "Blue scores between the posts"),
    ],
)
def test_turnovers_throw_ins_and_goals_say_why(open_at, no_text_is_cut, ball, moves, said):
    driver = open_at(before_roll(ball, *six("h9 h28", "i11")))
    for move in moves.split():
        driver.scene.controller.play(move)
    driver.until(lambda: not driver.scene.board.busy)
    assert said in driver.scene.note().sentence
    assert driver.scene.match.state == play(before_roll(ball, *six("h9 h28", "i11")), moves)


def test_the_die_keeps_its_number_secret_until_it_rests_and_a_press_only_stops_it(open_at):
    driver = open_at(before_roll("h10", *six("h9", "a1")))
    scene, match = driver.scene, driver.scene.match
    Keys(driver).confirm()
    assert scene.note().heading == "The die is thrown"
    assert match.states[-2].player == CHANCE and scene.board.animator.die.pose.at.length() > 1
    Keys(driver).confirm()
    assert not scene.board.busy and scene.board.chooser.aim is None
    scene.board.update(0.3)
    assert (
        sum(scene.board.animator.die.pose.corners(match.state.roll), pygame.Vector3()).normalize().z > 0.999
    )
    assert not match.can_undo


def test_a_cpu_does_not_line_up_for_its_partner(arcade, monkeypatch, steady_cpu):
    start = before_roll("h10", *six("h9 g14", "a1"), rolls_gone=29)
    monkeypatch.setattr(AnimalLevel, "start", lambda _: play(start, "roll:3 kick:n done"))
    # The CPU remembers a level's start, so the patched one needs a level that no other test plays.
    match = match_of("standard", ["easy", "easy", "none", "human"], game="animal-soccer", red="elephants")
    driver = arcade(match, instant=True)
    match = driver.scene.match
    driver.until(lambda: match.due == 3)
    driver.wait(1)
    assert match.state.phase is Phase.KICK_OFF


def test_a_mouse_left_on_the_field_does_not_take_the_formations_from_the_keys(arcade):
    driver = arcade(match_of("standard", game="animal-soccer"), instant=True)
    driver.point(at(driver, "c20"))
    Keys(driver).confirm()
    assert driver.scene.match.state.player == 1


SITUATIONS = [
    (before_roll("h10", *six("h9 i14 c5 g12 e7", "m15")), "roll:4 kick:n step:h9-h8 done done"),
    (before_roll("h10", *six("h9 d7 l11 l7", "a1")), "roll:5 pass:e3-s2 done roll:2"),
    (before_roll("f29", *six("e29 g26", "a1")), "roll:7 kick:n"),
    (before_roll("h10", *six("h9", "i11")), "roll:1"),
    (before_roll("h10", *six("h9", "m11")), "roll:4 kick:e"),
    (before_roll("b2", "a1 b1 c1 a2 c2 c3", "a3 b3 p9 p10 p11 p12"), "roll:4"),
    (before_roll("h10", *six("h9", "a1")), "roll:4 kick:e fetch:a1-l11"),
    (before_roll("c10", *six("d10", "d12")), "roll:5 kick:w thrower:p22 roll:2 done throw:ne"),
    (before_roll("c10", *six("d10", "d12")), "roll:5 kick:w thrower:p22 roll:8 done"),
    (before_roll("g29", *six("f29 h32", "a1"), ending="goals"), "roll:3 kick:n done ball:h17"),
    (before_roll("h3", *six("g3", "a1"), rolls_gone=29), "roll:8 kick:s"),
    (before_roll("h29", *six("h28", "a1"), rolls_gone=59, score=(0, 1), ending="golden"), "roll:8 kick:n"),
]


def try_everything(board):
    """Yields after each aim, each animal picked up, and each press on a square."""
    chooser = board.chooser
    for flight in getattr(chooser, "flights", ()):
        chooser.aim = flight
        yield
    if isinstance(chooser, LineUpChooser):
        yield chooser.choose("freely")
    elif isinstance(chooser, RunChooser):
        held = chooser.squares()[0]
        for square in (SQUARES["a20"], held, SQUARES["a20"], SQUARES["f1"]):
            try:
                chooser.choose(square)
            except IllegalMove as refusal:
                text.line(board.theme, refusal.text, 20)
            yield
        chooser.point_at(held - 1)
        yield


@pytest.mark.parametrize("size", [(900, 500), (400, 800)], ids=["sideways", "upright"])
def test_every_word_on_the_board_is_translated(arcade, pseudo_language, monkeypatch, size):
    theme = arcade(instant=True).scene.theme
    pseudo_language.drawn.clear()
    surface = pygame.Surface(size)

    def show(board):
        board.draw(surface)
        pseudo_language.drawn.update([board.sentence(), board.standing(0).detail, board.standing(1).detail])

    for start, moves in SITUATIONS if size[0] > size[1] else SITUATIONS[3:4]:
        monkeypatch.setattr(AnimalLevel, "start", lambda _, start=start: start)
        board = AnimalBoard(GAME.editor_tools.blank, Speaker())
        board.lay_out(theme, surface, surface.get_rect(), surface.get_rect(), 0.6, captions=True)
        for move in [None, *moves.split()]:
            board.follow([*board.states, board.state.play(move)] if move else [start], interactive=True)
            while board.busy:
                board.update(0.5)
            show(board)
            for _ in try_everything(board):
                show(board)
    assert len(pseudo_language.drawn) > 10 and pseudo_language.escaped() == []


@pytest.mark.parametrize("ending", ["rolls", "golden", "goals"])
def test_the_rules_options_legend_and_endings_are_translated(pseudo_language, ending):
    level = GAME.editor_tools.blank.with_options({"ending": ending})
    texts = [words for section in AnimalBoard.rules(level) for words in section[:2]]
    texts += [meaning for entries in AnimalBoard.legend.values() for _, meaning in entries]
    for option in level.options():
        texts += [option.label, *map(option.describe, option.values)]
    texts.append(play(before_roll("h29", "h28", rolls_gone=299, ending=ending), "roll:8 kick:n").outcome.text)
    pseudo_language.drawn.update(map(str, texts))
    assert pseudo_language.escaped() == []
