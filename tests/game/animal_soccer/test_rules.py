"""A position for each sentence of the rules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import CHANCE, IllegalMove, new_game
from game.animal_soccer.events import Goal, KickOff, Turnover
from game.animal_soccer.field import NAMES, OFF, distance
from game.animal_soccer.formations import FORMATIONS, line_up
from game.animal_soccer.messages import Ending, Refusal
from game.animal_soccer.position import Phase
from tests.support.animal_positions import before_roll, offered, play, standing


def ball(state):
    return NAMES[state.ball]


def test_the_attackers_take_the_kick_off_squares_and_the_defenders_keep_clear():
    state = new_game("animal-soccer", animals=3)
    assert state.moves() == ["ball:h16", "ball:i16"]
    state = state.play("ball:h16")
    assert standing(state, 0) == "i16 off off" and len(state.moves()) == 512 - 4 - 2
    state = play(state, "place:a1 place:h17")
    assert state.player == 1 and len(state.moves()) == 512 - 4 - 12 - 1
    with pytest.raises(IllegalMove, match="stay clear"):
        state.play("place:g15")
    state = play(state, "place:f16 place:h18 place:p32")
    assert (state.player, state.moves()) == (CHANCE, [f"roll:{number}" for number in range(1, 9)])


@pytest.mark.parametrize("formation", FORMATIONS)
@pytest.mark.parametrize("options", [{}, {"animals": 11, "posts": 8, "goal": 10}, {"animals": 3}])
def test_a_formation_lines_up_the_whole_team(formation, options):
    state = new_game("animal-soccer", **options)
    for _ in range(2):
        state = play(state, " ".join(line_up(state, formation)))
    assert state.player == CHANCE


def test_a_one_with_a_defender_beside_the_ball_turns_it_over_at_once():
    start = before_roll("h10", "h9", "i11")
    state = start.play("roll:1")
    assert (state.attacker, state.player, state.events[-1]) == (1, CHANCE, Turnover(1, "tackle"))
    assert start.play("roll:2").player == before_roll("h10", "h9", "j11").play("roll:1").player == 0


def test_the_ball_travels_exactly_the_roll_and_animals_block_it():
    state = before_roll("h10", "h9 j12", "e10 h15").play("roll:4")
    assert offered(state, "kick") == ["n", "e", "se", "sw", "nw"]
    assert ball(state.play("kick:nw")) == "d14"
    assert "n" not in offered(before_roll("h10", "h9", "h14").play("roll:4"), "kick")


def test_a_post_turns_the_ball_straight_back():
    assert ball(play(before_roll("f29", "e29"), "roll:7 kick:n")) == "f26"
    assert ball(play(before_roll("f29", "e29"), "roll:2 kick:n")) == "f31"
    assert "n" not in offered(before_roll("f29", "f28").play("roll:7"), "kick")
    assert ball(play(before_roll("h32", "h31", goal=2), "roll:4 kick:e")) == "h32"
    assert play(before_roll("b28", "c28"), "roll:8 kick:ne").events[-1] == Turnover(1, "out")


def test_with_no_line_at_all_possession_turns_over():
    ring = ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"]
    state = before_roll("b2", " ".join(ring), "p9 p10").play("roll:4")
    assert state.events[-1] == Turnover(1, "no-line")
    assert offered(state, "fetch") == [f"{one}-{to}" for one in ("p9", "p10") for to in ring]
    state = state.play("fetch:p9-c3")  # with no square free, it swaps
    assert (standing(state, 0)[-5:], standing(state, 1), state.player) == ("b3 p9", "c3 p10", CHANCE)


def test_a_dribble_moves_an_animal_and_the_ball_together():
    start = before_roll("h10", "h9 p1")
    state = play(start, "roll:3 dribble:h9-h12")
    assert (ball(state), standing(state, 0), state.steps) == ("h13", "h12 p1", 3)
    assert ball(play(start, "roll:2 dribble:h9-h7")) == "h8"
    assert offered(start.play("roll:4"), "dribble") == []


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (("b10", "c10"), "c10-a10"),
        (("f30", "g30"), "g30-g32"),
        (("g30", "f30"), "f30-f32"),
        (("h10", "g10", "g11"), "g10-g12"),
        (("h10", "g10 h12"), "g10-g12"),
    ],
)
def test_neither_dribbler_nor_ball_leaves_the_field_or_meets_anything(position, move):
    dribbles = offered(before_roll(*position).play("roll:2"), "dribble")
    assert dribbles and move not in dribbles
    assert len(offered(before_roll("b10", "a10").play("roll:2"), "dribble")) == 5


def test_a_double_pass_turns_beside_a_new_attacker_and_ends_beside_another():
    start = before_roll("h10", "h9 g14 n12")
    state = play(start, "roll:8 pass:n3-e5")
    assert (ball(state), state.phase, state.steps) == ("m13", Phase.ATTACK, 8)
    assert "n3-e5" not in offered(before_roll("h10", "h9 g14 n12", "k13").play("roll:8"), "pass")
    assert "n3-n1" not in offered(before_roll("h10", "h9 g13 i15").play("roll:4"), "pass")
    assert "n3-ne1" not in offered(before_roll("h10", "h9 h14").play("roll:4"), "pass")
    assert "n1-e3" not in offered(before_roll("h10", "g10 l11").play("roll:4"), "pass")
    assert "n3-s3" in offered(start.play("roll:6"), "pass")


def test_a_double_pass_never_rebounds():
    assert "ne2-n4" not in offered(before_roll("d28", "c28 g30 e29").play("roll:6"), "pass")


@pytest.mark.parametrize(
    ("blue", "red", "attacker", "phase"),
    [("h9 g15", "i15", 0, Phase.ATTACK), ("h9", "i15", 1, Phase.ROLL), ("h9", "a1", 1, Phase.FETCH)],
)
def test_where_the_ball_ends_decides_who_has_it(blue, red, attacker, phase):
    state = play(before_roll("h10", blue, red), "roll:4 kick:n")
    assert (state.attacker, state.phase) == (attacker, phase)


def test_any_defender_fetches_a_loose_ball_and_then_rolls():
    state = play(before_roll("h10", "h9"), "roll:4 kick:n")
    assert len(state.moves()) == 2 * 8
    state = state.play("fetch:b32-h15")
    assert (standing(state, 1), state.player, state.attacker) == ("a32 h15", CHANCE, 1)


def test_attackers_share_the_roll_and_defenders_one_less():
    state = play(before_roll("h10", "h9 g14"), "roll:3 kick:n step:h9-h10 step:h10-i11 step:g14-h14")
    assert (state.player, state.steps) == (1, 2)
    assert play(state, "step:a32-a31 step:b32-c31").player == state.play("done").player == CHANCE
    assert play(before_roll("h10", "h9 g12"), "roll:1 kick:n done").player == CHANCE


@pytest.mark.parametrize(
    ("moves", "player"),
    [("roll:3 kick:sw", 1), ("roll:3 kick:e", 0), ("roll:5 pass:e3-s2", 1), ("roll:2 dribble:h9-h7", 0)],
)
def test_a_backward_leg_forfeits_the_attackers_steps(moves, player):
    assert play(before_roll("h10", "h9 d7 l11 l7"), moves).player == player


def test_an_attacker_must_be_able_to_end_beside_the_ball():
    state = play(before_roll("h10", "h9 h14"), "roll:3 kick:n step:h14-h15")
    for move in ("done", "step:h15-h16"):
        with pytest.raises(IllegalMove, match="must end beside the ball"):
            state.play(move)
    assert state.play("step:h9-h8").moves() == ["step:h15-i14", "step:h15-h14", "step:h15-g14"]


@pytest.mark.parametrize(
    "move", ["step:h9-h11", "step:h9-h9", "step:a32-a31", "step:h14-h13", "step:h9-q9", "step:h9"]
)
def test_a_step_goes_to_a_free_adjacent_square(move):
    with pytest.raises(IllegalMove):
        play(before_roll("h10", "h9 h14"), f"roll:3 kick:n {move}")


@pytest.mark.parametrize(
    ("start", "moves", "score"),
    [
        ("h29", "roll:4 kick:n", (1, 0)),
        ("g29", "roll:4 kick:ne", (1, 0)),
        ("h3", "roll:8 kick:s", (0, 1)),
        ("e29", "roll:4 kick:n", (0, 0)),
    ],
)
def test_a_ball_that_passes_the_line_between_the_posts_scores(start, moves, score):
    state = play(before_roll(start, chr(ord(start[0]) - 1) + start[1:]), moves)
    assert state.score == score
    if any(score):
        assert (state.player, state.moves()[0]) == (score[0], f"ball:h{16 + score[0]}")


@pytest.mark.parametrize(
    ("blue", "red", "scored"),
    [
        ("f29 h32", "h31", False),
        ("f29 h32", "d29", False),
        ("f29 h32", "d28", True),
        ("f29 h32", "e32", False),
        ("f29 h32 f31 f30", "e32", True),  # its way is shut
    ],
)
def test_a_ball_kept_on_the_line_scores_if_no_defender_can_reach_it(blue, red, scored):
    state = play(before_roll("g29", blue, red), "roll:3 kick:n")
    assert state.score == (0, 0)
    assert (Goal(0, "on-the-line") in state.play("done").events) == scored


def test_posts_moved_up_the_field_end_it_there():
    assert play(before_roll("h23", "h22", "a9", posts=8), "roll:2 kick:n").score == (1, 0)
    state = play(before_roll("a23", "b22", "a9", posts=8), "roll:5 kick:n")
    assert (ball(state), state.phase) == ("a24", Phase.THROWER)


OUT = before_roll("c10", "d10 e11", "h12 d12 c20")


def test_a_throw_in():
    state = play(OUT, "roll:5 kick:w")
    assert (ball(state), state.player, offered(state, "thrower")) == ("a10", 1, ["d12", "h12", "c20"])
    state = play(state, "thrower:c20 roll:2")
    assert (state.player, state.steps, state.rolls) == (1, 2, 2)
    state = play(state, "step:h12-h13 done")
    assert state.moves() == ["throw:ne"]
    state = state.play("throw:ne")
    assert (ball(state), standing(state, 1), state.player, state.steps) == ("c12", "h13 d12 a10", 0, 1)
    assert (state.play("done").attacker, state.play("done").player) == (1, CHANCE)


def test_a_one_is_no_turnover_at_a_throw_in():
    state = play(before_roll("a10", "b10 e11", "b12 c20"), "roll:5 kick:w thrower:c20 roll:1")
    assert (state.player, state.phase) == (1, Phase.MAKE_ROOM)


@pytest.mark.parametrize(
    ("steps", "home"), [("done", "h12 d12 c20"), ("step:h12-g12 step:g12-f12 done", "f12 d12 c20")]
)
def test_after_a_foul_throw_the_thrower_goes_back_and_the_other_team_throws(steps, home):
    state = play(OUT, f"roll:5 kick:w thrower:c20 roll:8 {steps}")
    assert (standing(state, 1), ball(state), state.player) == (home, "a10", 0)
    assert state.events[-1] == Turnover(0, "foul-throw") and state.phase is Phase.THROWER


def test_a_thrower_whose_square_is_taken_goes_north_of_it():
    state = play(before_roll("c10", "d10", "p20 p21"), "roll:5 kick:w thrower:p20 roll:2 step:p21-p20 done")
    assert standing(state, 1) == "p21 p20"


def test_a_throw_never_scores():
    state = play(before_roll("b30", "i31 p9", "b29", attacker=1), "roll:5 kick:w thrower:p9 roll:8 done")
    assert state.score == (0, 0) and state.moves() == ["throw:e"]
    state = play(
        before_roll("a26", "h31 p9", "b26", attacker=1), "roll:5 kick:w thrower:p9 roll:6 done throw:ne"
    )
    assert (ball(state), state.score, state.player) == ("g32", (0, 0), 1)


def test_the_last_roll_of_a_half_is_played_out_and_red_starts_the_second():
    state = play(before_roll("h10", "h9 g14", rolls_gone=29), "roll:3 kick:n done")
    assert state.player == 1 and state.play("done").events == (KickOff(1, "half-time"),)
    assert play(before_roll("h29", "h28", rolls_gone=29, attacker=0), "roll:8 kick:n").score == (1, 0)
    assert play(before_roll("h3", "a9", "h4", rolls_gone=29, attacker=1), "roll:8 kick:s").player == 1


def test_a_throw_in_still_due_lapses():
    assert play(before_roll("c10", "d10", rolls_gone=29), "roll:5 kick:w").phase is Phase.KICK_OFF
    assert play(before_roll("c10", "d10", rolls_gone=59), "roll:5 kick:w").outcome.winner is None


def test_first_to_so_many_goals_and_the_golden_goal():
    shot = "roll:8 kick:n"
    assert not play(before_roll("h29", "h28", score=(1, 2), rolls_gone=59, ending="goals"), shot).outcome
    assert play(before_roll("h29", "h28", score=(2, 2), ending="goals"), shot).outcome.winner == 0
    level = play(before_roll("h29", "h28", score=(0, 1), rolls_gone=59, ending="golden"), shot)
    assert level.events[-1] == KickOff(0, "extra-time")
    assert play(before_roll("h29", "h28", rolls_gone=60, ending="golden"), shot).outcome.winner == 0
    for ending in ("goals", "golden"):
        state = before_roll("c10", "d10", rolls_gone=299, ending=ending)
        assert play(state, "roll:5 kick:w").outcome.winner is None


@pytest.mark.parametrize(
    ("options", "code", "reason"),
    [
        ({"rolls_gone": 59}, Ending.FULL_TIME, "All 60 rolls are played."),
        ({"ending": "goals", "goals": 1}, Ending.GOALS_REACHED, "Blue was first to 1."),
        ({"ending": "golden", "rolls_gone": 60}, Ending.GOLDEN_GOAL, "Blue scored the golden goal."),
        ({"ending": "goals", "rolls_gone": 299}, Ending.ROLL_LIMIT, "The limit of 300 rolls is reached."),
    ],
)
def test_an_outcome_has_a_code_and_the_score(options, code, reason):
    outcome = play(before_roll("h29", "h28", **options), "roll:8 kick:n").outcome
    assert (outcome.code, outcome.facts["blue"], outcome.facts["red"]) == (code, 1, 0)
    assert outcome.reason == f"{reason} It ends 1–0."


@pytest.mark.parametrize(
    ("move", "code", "facts"),
    [("kick:s", Refusal.NO_SUCH_KICK, {"count": 1}), ("{x}", Refusal.PLAY_DUE, {"move": "'{x}'"})],
)
def test_a_refusal_has_a_code_and_its_facts(move, code, facts):
    with pytest.raises(IllegalMove) as refusal:
        play(before_roll("h10", "h9"), f"roll:1 {move}")
    assert (refusal.value.code, refusal.value.facts) == (code, facts)


@settings(deadline=None, max_examples=25, database=None, derandomize=True)
@given(st.integers(3, 11), st.sampled_from([2, 4, 10]), st.integers(0, 8), st.integers(0, 10**6))
def test_random_play_loses_no_animal_and_shares_no_square(animals, goal, posts, seed):
    state, random, rolls = new_game("animal-soccer", animals=animals, goal=goal, posts=posts), Random(seed), 0
    while not state.outcome:
        moves = state.moves()
        assert 0 < len(moves) < 512
        rolls += state.player == CHANCE
        state = state.play(random.choice(moves))
        things = [square for square in (*state.teams[0], *state.teams[1], state.ball) if square != OFF]
        assert len(set(things)) == len(things) and set(things) <= state.field.squares
        if state.phase not in (Phase.KICK_OFF, Phase.LINE_UP):
            assert len(things) == 2 * animals + 1 - bool(state.thrower_from)
        if state.player == CHANCE and not state.thrower_from:
            assert any(distance(animal, state.ball) == 1 for animal in state.teams[state.attacker])
    assert rolls == 60
