"""The options `shots` and `distance`."""

from math import inf

import pytest

from game import IllegalMove
from game.animal_soccer import GAME
from game.animal_soccer.events import Turnover
from game.animal_soccer.field import SQUARES
from game.animal_soccer.position import Phase
from game.core.deadline import Deadline
from game.records.record import Record
from game.storage.level_toml import write_level
from tests.support.animal_positions import animal_match, before_roll, offered, play

PARKED = "g32 h32 i32 j32"
LOFTED, UP_TO = {"shots": "lofted"}, {"distance": "up-to"}


@pytest.mark.parametrize("distance", ["exact", "up-to"])
def test_a_shot_on_an_8_flies_over_both_teams(distance):
    state = before_roll("h25", "h24 h27", PARKED, shots="lofted", distance=distance).play("roll:8")
    assert [flight.move for flight in state.flights() if flight.lofted] == ["kick:n"]
    assert state.play("kick:n").score == (1, 0) and "n3" not in offered(state, "kick")
    assert GAME.solver_hooks.finish(state, Deadline(inf)) == ["kick:n"]


@pytest.mark.parametrize(
    ("ball", "blue", "red", "roll", "way", "options"),
    [
        pytest.param("h28", "h27", PARKED, 8, "n", {}, id="on the ground"),
        pytest.param("h28", "h27", PARKED, 7, "n", LOFTED, id="on a 7"),
        pytest.param("h24", "h23", "h28", 8, "n", LOFTED, id="only as far as the line"),
        pytest.param("c28", "c27", "c30", 8, "n", LOFTED, id="wide"),
        pytest.param("f28", "e27", "f30", 8, "n", LOFTED, id="off a post"),
        pytest.param("h4", "h5", "h2", 8, "s", LOFTED, id="an own goal"),
    ],
)
def test_no_other_kick_is_lofted(ball, blue, red, roll, way, options):
    assert way not in offered(before_roll(ball, blue, red, **options).play(f"roll:{roll}"), "kick")


def test_red_lofts_southwards_and_from_an_angle():
    state = before_roll("c6", "g1 h1 i1 j1", "b7", attacker=1, **LOFTED)
    assert play(state, "roll:8 kick:se").score == (0, 1)


def kicks(state, way):
    return {one.move: one.result for one in state.flights() if one.move.rstrip("1234567") == f"kick:{way}"}


def test_a_shorter_kick_carries_its_length_and_one_kick_leaves_the_field():
    state = before_roll("h30", "h29", "k30", **UP_TO).play("roll:5")
    assert kicks(state, "n") == {"kick:n1": "loose", "kick:n2": "loose", "kick:n": "goal"}
    assert kicks(state, "e") == {"kick:e1": "kept", "kick:e2": "turnover"}
    for move in ("kick:n3", "kick:w5", "kick:w0", "kick:e3"):
        with pytest.raises(IllegalMove, match="up to the roll"):
            state.play(move)


def test_a_shorter_kick_rebounds_only_if_it_reaches_the_post():
    state = before_roll("f30", "e30", **UP_TO).play("roll:4")
    rebounds = {one.move: one.end for one in state.flights() if one.rebound}
    assert rebounds == {"kick:n2": SQUARES["f30"], "kick:n3": SQUARES["f29"], "kick:n": SQUARES["f28"]}


@pytest.mark.parametrize("roll", range(1, 9))
def test_up_to_has_the_flights_of_every_lower_roll_once_and_writes_the_whole_roll_alike(roll):
    def flights(number, **options):
        return before_roll("i28", "i27 h30 k29 e28", "j31 g26", **options).play(f"roll:{number}").flights()

    def meaning(flight):
        return flight._replace(move=flight.verb)

    lower = {meaning(one) for number in range(1, roll + 1) for one in flights(number)}
    expected = [one for one in lower if roll <= 3 or not one.dribbler]
    assert sorted(map(meaning, flights(roll, **UP_TO))) == sorted(expected)
    assert set(flights(roll)) <= set(flights(roll, **UP_TO))


def test_steps_follow_the_roll_however_short_the_kick():
    state = play(before_roll("h10", "h9", **UP_TO), "roll:6 kick:e1")
    assert (state.steps, state.play("done").steps) == (6, 5)


def test_up_to_still_loses_the_ball_to_a_tackle_or_with_no_line_at_all():
    assert before_roll("h10", "h9", "h11", **UP_TO).play("roll:1").events[-1] == Turnover(1, "tackle")
    assert before_roll("a1", "a2", "b2 b1").play("roll:4").attacker == 0  # it can be kicked out
    ring = "g9 h9 i9 g10", "i10 g11 h11 i11"
    assert before_roll("h10", *ring, **UP_TO).play("roll:4").events[-1] == Turnover(1, "no-line")


def test_a_throw_may_be_short_and_is_foul_only_if_no_length_finds_a_team_mate():
    def throwing(red, **options):
        return play(before_roll("a10", "b11", red, **options), "roll:2 kick:w thrower:p30 roll:4 done")

    assert offered(throwing("c9 p30", **UP_TO), "throw") == ["e1", "e2", "e3", "se1", "se2"]
    assert throwing("f10 p30", **UP_TO).moves() == ["throw:e"]
    assert throwing("c9 p30").phase is throwing("h10 p30", **UP_TO).phase is Phase.THROWER


@pytest.mark.parametrize("options", [{}, {"shots": "ground", "distance": "exact"}, LOFTED, UP_TO])
def test_the_options_are_written_only_where_they_differ_from_the_release(options):
    match = animal_match(**options)
    record = Record.of(match).encode().decode()
    for name, value in (LOFTED | UP_TO).items():
        assert (name in record) == (name in write_level(match.level)) == (options.get(name) == value)
    assert Record.decode(record).replay().level == match.level
