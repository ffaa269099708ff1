"""What the faces promise is what the rolls then allow."""

from functools import cache
from math import inf
from random import Random

import pytest
from msgspec.structs import replace

from game import new_game
from game.animal_soccer.cpu import COACH, choose_moves
from game.animal_soccer.field import NAMES, SQUARES
from game.animal_soccer.odds import Prospect, count, faces, landings
from game.animal_soccer.position import Phase
from game.core.deadline import Deadline
from tests.support.animal_positions import before_roll, play

RULES = [{}, {"shots": "lofted", "distance": "up-to"}]


@cache
def decisions(**options):
    """Each position of a short match, with the coach's moves there."""
    state, random, found = (
        new_game("animal-soccer", posts=8, animals=4, goal=8, rolls=16, **options),
        Random(2),
        [],
    )
    while not state.outcome:
        chance = state.phase is Phase.ROLL
        moves = (
            [random.choice(state.moves())] if chance else choose_moves(state, COACH, Deadline(inf), random)
        )
        found.append((state, moves))
        state = play(state, " ".join(moves))
    return found


def run(start, end):
    return SQUARES[start], SQUARES[end]


def came_to(state, move):
    """A goal, a ball kept or a giveaway, by playing the move and taking no steps."""
    after = state.play(move)
    after = after.play("done") if after.phase is Phase.ATTACK else after
    if after.score[state.attacker] > state.score[state.attacker]:
        return Prospect.GOAL
    return (
        Prospect.KEPT
        if after.attacker == state.attacker and after.score == state.score
        else Prospect.GIVEAWAY
    )


@pytest.mark.parametrize("options", RULES)
def test_each_face_is_the_best_that_its_roll_really_allows(options):
    seen = set()
    for state, _ in decisions(**options)[: 10 if options else None]:
        for face in faces(state) if state.phase is Phase.ROLL else ():
            rolled = replace(state, rolls=0).play(f"roll:{face.roll}")
            results = {flight: came_to(rolled, flight.move) for flight in rolled.flights()}
            promised = face.prospect if face.prospect in (Prospect.GOAL, Prospect.GIVEAWAY) else Prospect.KEPT
            assert max(results.values(), default=Prospect.GIVEAWAY) == promised
            assert results[face.flight] == promised if results else face.flight is None
            seen.add(face.prospect)
    assert options or seen == set(Prospect)


def test_a_one_is_a_giveaway_with_a_defender_beside_the_ball():
    defending = play(before_roll("h10", "h9 h14", "j13 a32"), "roll:3 kick:n done")
    assert faces(defending)[0].prospect is Prospect.FORWARD
    assert faces(defending, run("j13", "i13"))[0] == (1, Prospect.GIVEAWAY, None)


def test_a_ball_kept_on_the_line_is_a_goal_only_out_of_the_defenders_reach():
    assert faces(before_roll("h28", "h27 g32", "a20 b20"))[3].prospect is Prospect.GOAL
    assert faces(before_roll("h28", "h27 g32", "a20 l32"))[3].prospect is Prospect.FAR_FORWARD
    lying = play(before_roll("h28", "h27 g32", "a20 b20"), "roll:4 kick:n")
    assert count(faces(lying), Prospect.GOAL) == 8


def test_a_pass_that_only_goes_backwards_is_graded_lower():
    assert faces(before_roll("h16", "g16 i10"))[5].prospect is Prospect.KEPT
    assert faces(before_roll("h16", "g16 i22"))[5].prospect is Prospect.FAR_FORWARD


def test_the_last_roll_of_a_half_has_no_next_roll():
    rolled = play(before_roll("h10", "h9 h14", rolls_gone=29), "roll:3")
    assert len(faces(rolled)) == 8
    assert faces(rolled.play("kick:n")) == faces(play(rolled, "kick:n done")) == ()


def test_a_run_or_a_fetch_shows_the_faces_that_follow_it():
    running = play(before_roll("h10", "h9 h14"), "roll:3 kick:n")
    assert faces(running, run("h9", "h10")) == faces(play(running, "step:h9-h10 done done"))
    fetching = play(before_roll("h10", "h9"), "roll:4 kick:n")
    assert faces(fetching, run("a32", "h15")) == faces(fetching.play("fetch:a32-h15")) != faces(fetching)


def test_an_attacker_who_leaves_the_ball_alone_is_counted_as_back_beside_it():
    running = play(before_roll("h10", "h9 h14"), "roll:3 kick:n")
    assert faces(running, run("h14", "h15")) == faces(running)


def test_a_throw_in_shows_its_landings_and_no_faces():
    state = play(before_roll("b10", "c10 a13", "a1 f11"), "roll:3 kick:w thrower:a1 roll:4")
    assert faces(state) == ()
    assert {NAMES[square]: met for square, met in landings(state).items()} == {
        "e14": False,
        "e6": False,
        "a6": False,
    }
    assert landings(state, run("f11", "f13"))[SQUARES["e14"]]
    assert [flight.end for flight in play(state, "step:f11-f12 step:f12-f13 done").flights()] == [
        SQUARES["e14"]
    ]


def test_a_lofted_shot_shows_on_the_eighth_face_alone():
    walled = ("h29", "h28 a1 b1 c1", "g31 h31 i31 j31")
    assert count(faces(before_roll(*walled)), Prospect.GOAL) == 0
    assert [
        face.roll for face in faces(before_roll(*walled, shots="lofted")) if face.prospect is Prospect.GOAL
    ] == [8]


def test_a_throw_may_land_short_when_the_ball_goes_up_to_the_roll():
    state = play(before_roll("b10", "c10 a13", "a1 d13", distance="up-to"), "roll:3 kick:w thrower:a1 roll:4")
    met = {square for square, met in landings(state).items() if met}
    assert met and met == {flight.end for flight in state.play("done").flights()}
