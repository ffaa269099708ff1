"""What each kind of help offers, by presses on the choosers."""

import pytest

from game.animal_soccer import GAME
from game.animal_soccer.field import NAMES, SQUARES
from scenes.input.actions import ARROWS, MOUSE, Action, ActionKind
from tests.support.animal_pads import ConfirmAlone, laid_out
from tests.support.animal_positions import before_roll, play

SHOT = before_roll("h29", "h28 l30").play("roll:4")
RUNS = play(before_roll("h10", "h9 g15", "a1 i10"), "roll:4 kick:n")
FORWARDS, BACKWARDS = (1, 0), (-1, 0)


@pytest.fixture(scope="module")
def facing():
    board = laid_out(GAME.editor_tools.blank, (470, 340))

    def face(state, help="odds"):
        pad = ConfirmAlone(board, help)
        return pad, pad.face([state])

    return face


@pytest.mark.parametrize(("help", "scores"), [("coach", True), ("odds", False), ("none", False)])
def test_only_a_coach_starts_on_the_best_flight_or_suggests_runs(facing, help, scores):
    pad, _ = facing(SHOT, help)
    assert (pad.choose() == ["kick:n"]) == scores
    _, chooser = facing(RUNS, help)
    assert (chooser.wants_advice, chooser.focus) == (scores, "accept" if scores else "shape")


def test_without_help_a_mark_tells_nothing(facing):
    pad, chooser = facing(SHOT, "none")
    assert "tick" not in chooser.sentence() and "star" not in chooser.sentence()
    for way in (FORWARDS, BACKWARDS, (0, -1)):
        pad.flick(way)
        assert (chooser.sentence(), chooser.alarmed) == ("A kick.", False)


def test_it_is_said_when_every_way_loses_the_ball(facing):
    sentence = facing(before_roll("h10", "h9").play("roll:5"))[1].sentence()
    assert "Every way loses the ball" in sentence and "tick" not in sentence


def test_the_stick_reaches_every_mark_and_the_shoulders_every_way(facing):
    pad, chooser = facing(before_roll("h10", "h9 k12 m14 j15", "h11 i10 g11").play("roll:2"))
    reached = set()
    for way in ARROWS:
        for _ in chooser.flights:
            pad.flick(way)
            reached.add(chooser.aim)
    assert reached == set(chooser.marks.flights)
    for _ in chooser.flights:
        pad.press(ActionKind.NEXT)
        reached.add(chooser.aim)
    assert reached == set(chooser.flights)


def test_a_length_is_chosen_along_the_line_whose_giveaways_are_marked(facing):
    pad, chooser = facing(before_roll("h10", "h9 i14", distance="up-to").play("roll:7"))
    assert {flight.result for flight in chooser.marks.shown(None)} == {"kept"}
    pad.flick(FORWARDS)
    assert chooser.aim.move == "kick:n5"
    assert {one.move[:6] for one in chooser.marks.shown(chooser.aim) if one.result != "kept"} == {"kick:n"}
    for kind, move in ((ActionKind.NEXT, "kick:n6"), (ActionKind.PREVIOUS, "kick:n5")):
        pad.press(kind)
        assert chooser.aim.move == move


def test_the_cursor_goes_diagonally_hops_over_animals_and_keeps_in_range(facing):
    pad, chooser = facing(RUNS)
    pad.press(ActionKind.NEXT)
    pad.confirm()
    visited = []
    for way in ((1, 1), *[FORWARDS] * 4):
        pad.flick(way)
        visited.append(NAMES[chooser.pending[1]])
    assert visited == ["j11", "j12", "j13", "j13", "j13"]


@pytest.mark.parametrize(("drop", "moves", "held"), [("h12", 3, True), ("h14", 4, True), ("h25", 0, False)])
def test_a_dragged_animal_runs_as_near_as_it_can_or_is_let_go(facing, drop, moves, held):
    _, chooser = facing(RUNS)
    for kind, name in ((ActionKind.CLICK, "h9"), (ActionKind.POINT, drop), (ActionKind.RELEASE, drop)):
        played = chooser.handle(Action(kind, MOUSE, position=tuple(chooser.geometry.at(SQUARES[name]))))
    assert (len(played), bool(chooser.held)) == (moves, held)


def test_a_hint_is_accepted_with_one_press_even_with_an_animal_in_hand(facing):
    pad, chooser = facing(RUNS)
    chooser.choose(SQUARES["h9"])
    chooser.suggest(["step:h9-h10", "done"])
    assert pad.confirm() == ["step:h9-h10", "done"]


def test_the_fetcher_and_the_thrower_start_as_the_nearest_animal(facing):
    start = before_roll("h10", "h9", "a9 p9 h30")
    assert facing(play(start, "roll:4 kick:e"))[0].choose()[0].startswith("fetch:p9-m")
    assert facing(play(start, "roll:8 kick:w"))[0].choose() == ["thrower:a9"]
