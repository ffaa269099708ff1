"""What is offered without advice."""

from msgspec.structs import replace

from game.animal_soccer import choices
from game.animal_soccer.field import NAMES, SQUARES
from game.animal_soccer.position import Phase
from tests.support.animal_positions import before_roll, play, standing


def history(state, moves):
    states = [state]
    for move in moves.split():
        states.append(states[-1].play(move))
    return states


def shaped(states):
    return play(states[-1], " ".join(choices.keep_shape(states[-1], choices.have_run(states))))


def test_an_ending_has_one_way_for_each_outcome_and_a_line_runs_outwards():
    state = before_roll("h14", "h13 i18 f16 l17", distance="up-to").play("roll:7")
    endings = choices.endings(state)
    assert [NAMES[ways[0].end] for ways in endings[:7]] == [f"h{row}" for row in range(14, 21)]
    assert {ways[0].end for ways in endings} == {flight.end for flight in state.flights()}
    assert sum(map(len, endings)) < len(state.flights())
    for first, *_ in endings:
        kept = [one for one in state.flights() if one.end == first.end and one.result == "kept"]
        assert not kept or (first.result, first.backward) == ("kept", min(one.backward for one in kept))


def test_the_square_pass_is_neither_the_best_flight_nor_an_own_goal():
    for ball, blue in (("h29", "h28"), ("h2", "g2 i2"), ("h10", "h9 h15")):
        flight = choices.square_pass(before_roll(ball, blue).play("roll:4").flights())
        assert flight.result == "loose"


def test_keeping_shape_leaves_an_animal_that_has_run_and_gets_back_to_the_ball():
    states = history(before_roll("h10", "h9 h17 a20 h2"), "roll:6 kick:n step:h17-h18")
    after = shaped(states)
    assert choices.have_run(states) == {SQUARES["h18"]}
    assert after.phase is Phase.DEFEND and after.beside_ball(0)
    states = history(before_roll("h10", "h9 h17 a20 h2"), "roll:6 kick:n step:a20-a21")
    assert standing(shaped(states), 0).split()[2] == "a21"


def test_keeping_shape_marks_nobody():
    def runs(blue):
        return choices.keep_shape(play(before_roll("h10", blue, "a20 p25 c30"), "roll:6 kick:n done"), set())

    assert runs("h9 h17 n22") == runs("h9 h17 b4") != ["done"]


def test_keeping_shape_spoils_no_throw():
    states = history(before_roll("c10", "d10 p2", "e10 d30 p22"), "roll:5 kick:sw thrower:p22 roll:3")
    assert shaped(states).phase is Phase.THROW


def test_no_run_matters_after_the_last_roll_of_a_half():
    state = play(before_roll("h14", "h13 i18 f16 l17"), "roll:4 kick:n")
    last = replace(state, rolls=state.last_roll)
    assert choices.runs_matter(state) and choices.runs_matter(state.play("done"))
    assert not choices.runs_matter(last) and not choices.runs_matter(last.play("done"))
