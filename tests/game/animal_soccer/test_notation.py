"""Reading and writing moves."""

from game.animal_soccer.field import OFF, SQUARES
from game.animal_soccer.notation import Move, parse, write, write_turn


def test_a_move_is_read_as_it_was_written():
    squares = [SQUARES["c5"], SQUARES["p32"]]
    assert write("fetch", *squares) == "fetch:c5-p32"
    assert parse("fetch:c5-p32") == Move("fetch", squares)


def test_unknown_verbs_and_squares_are_read_as_nothing():
    assert parse("step:c5-q9") == Move("step", [SQUARES["c5"], OFF])
    assert parse("") == parse("jump:x") == Move("", [OFF])


def test_a_turn_is_written_short():
    moves = ["kick:n", "step:c5-c6", "step:c6-d7", "step:h9-h8", "done"]
    assert (write_turn(moves), write_turn(["done"])) == ("kick:n step:c5-d7 h9-h8", "done")
    assert write_turn(["roll:1", "roll:6"]) == "roll:1 roll:6"
