from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.cli.arena import Arena, summary
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.paper_soccer import GAME
from game.paper_soccer.cpu.bounces import BounceModel
from tests.support.soccer_positions import after, drawn, play


@pytest.fixture(autouse=True)
def clock(steady_clock):
    steady_clock.step = 2e-5  # 50,000 positions a second
    return steady_clock


def turn_of(cpu, state, seconds=0.05):
    return play(state, "".join(take_turn(GAME, state, cpu, Deadline(seconds), Random(1))))


def distinct_endings(state):
    """The distinct positions in which the turn can end."""
    queue, seen = [state], set()
    for position in queue:
        for following in map(position.play, position.moves()):
            if following.free not in seen:
                seen.add(following.free)
                if following.player == state.player and not following.outcome:
                    queue.append(following)
                else:
                    yield following


def can_score(state):
    return any(end.score[state.player] > state.score[state.player] for end in distinct_endings(state))


def positions(games, **options):
    for seed in range(games):
        random, state = Random(seed), after("", **options)
        while not state.outcome:
            yield state
            state = turn_of("easy", state) if seed % 2 else state.play(random.choice(state.moves()))


@pytest.mark.parametrize("diagonals", ["cross", "bounce", "texas"])
def test_hard_takes_every_goal_and_hands_none_over_needlessly(diagonals):
    goals = escapes = 0

    def safe(end, mover):
        return end.outcome.winner == mover if end.outcome else not can_score(end)

    for state in positions(24, width=4, height=4, diagonals=diagonals):
        if next(islice(distinct_endings(state), 60, None), None):
            continue  # too many turns to list every reply to each
        if can_score(state):
            assert turn_of("hard", state, 1).outcome.winner == state.player
            goals += 1
        elif len({safe(end, state.player) for end in distinct_endings(state)}) == 2:
            assert safe(turn_of("hard", state, 0.03), state.player)
            escapes += 1
    assert goals > 10 and escapes > 10


def test_hard_scores_by_bouncing_off_a_diagonal_of_its_own_turn():
    hidden = [
        state
        for state in positions(400, width=4, height=4, diagonals="bounce")
        if not state.routes().finish(goal_only=True) and BounceModel(state, True).goal(state, Deadline(1))
    ]
    assert hidden
    assert all(turn_of("hard", state, 1).outcome.winner == state.player for state in hidden)


@pytest.mark.parametrize(("rules", "ball"), [("three-step", (4, 12)), ("xr", (1, 8))])
@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_goal_three_steps_away_is_taken(rules, ball, cpu):
    assert turn_of(cpu, drawn(ball, rules=rules)).score == (1, 0)


def test_a_penalty_is_aimed_at_the_goal():
    assert turn_of("hard", replace(drawn((5, 11), rules="three-step"), steps_left=0)).outcome.winner == 0


@pytest.mark.parametrize("cpu", ["easy", "normal", "hard"])
def test_a_turn_with_countless_endings_keeps_to_the_time(cpu, clock):
    rows = [[[-7, y], [7, y]] for y in range(-6, 7)]
    state = drawn(width=14, height=20, lines=rows)
    assert turn_of(cpu, state, 0.3).player == 1
    assert clock.now < 0.3


@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy"), ("hard", "easy")])
def test_each_level_beats_a_weaker_one(pair):
    seconds = 0.02 if "hard" in pair else 1  # the others stop by themselves
    assert summary(list(Arena("paper-soccer", pair, seconds=seconds).play(10)))["wins"][0] >= 8
