"""What the board is told agrees with what the rules then do."""

import pytest

from game import IllegalMove, new_game
from game.animal_soccer.field import NAMES, OFF, SQUARES
from game.animal_soccer.formations import line_up
from game.animal_soccer.messages import Refusal
from game.animal_soccer.preview import destinations, moves_at, moves_to, paths_of, within_phase
from tests.support.animal_positions import before_roll, play

RUNNING = play(before_roll("h10", "h9 h14"), "roll:3 kick:n")
FETCHING = play(before_roll("h10", "h9"), "roll:4 kick:n")


@pytest.mark.parametrize(("state", "name"), [(RUNNING, "h9"), (RUNNING, "h14"), (FETCHING, "a32")])
def test_an_animal_can_go_to_its_destinations_and_nowhere_else(state, name):
    start = SQUARES[name]
    paths = destinations(state, start)
    assert paths
    for end in NAMES:
        if end in paths:
            _, runs = paths_of(state, moves_to(state, start, end))
            assert list(runs.values()) == [[start, *paths[end]]]
        else:
            with pytest.raises(IllegalMove):
                moves_to(state, start, end)


@pytest.mark.parametrize(
    ("state", "start", "end", "code"),
    [
        (RUNNING, "h9", "h14", Refusal.SQUARE_TAKEN),
        (RUNNING, "h9", "f1", Refusal.SQUARE_TAKEN),
        (RUNNING, "h9", "h5", Refusal.TOO_FAR),
        (RUNNING, "h14", "h16", Refusal.BALL_LEFT_ALONE),
        (FETCHING, "a32", "h9", Refusal.NOT_BESIDE_THE_BALL),
    ],
)
def test_a_square_out_of_reach_is_refused_with_its_reason(state, start, end, code):
    with pytest.raises(IllegalMove) as refusal:
        moves_to(state, SQUARES[start], SQUARES[end])
    assert refusal.value.code is code


def test_one_square_makes_a_move_in_lining_up_and_in_choosing_a_thrower():
    start, out = new_game("animal-soccer"), play(before_roll("c10", "d10"), "roll:5 kick:w")
    moves = [moves_at(state, SQUARES["h16"]) for state in (start, start.play("ball:i16"), out, RUNNING)]
    assert moves == [["ball:h16"], ["place:h16"], ["thrower:h16"], []]


def test_a_formation_s_first_animal_takes_the_other_kick_off_square():
    state = new_game("animal-soccer")
    flights, runs = paths_of(state, line_up(state))
    assert (flights, list(runs), runs[0]) == ([], [0, 1, 2, 3, 4, 5], [OFF, SQUARES["h16"]])


def test_a_suggestion_is_cut_where_the_phase_changes():
    assert within_phase(RUNNING, ["step:h9-h8", "done", "step:a32-a31"]) == ["step:h9-h8", "done"]
