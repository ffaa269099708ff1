from random import Random

import pytest

from game import new_game
from game.cli.arena import Arena, summary
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.paper_grid import GAME
from game.paper_grid.rules import GridState, winning_squares
from tests.support.grid_positions import play, position, random_game

pytestmark = pytest.mark.usefixtures("steady_clock")


def turn_of(cpu, state, seconds=0.03):
    return play(state, " ".join(take_turn(GAME, state, cpu, Deadline(seconds), Random(1))))


def loses(state, player):
    """Whether `player` loses the flag before their next turn, by trying every move."""
    if state.outcome:
        return state.outcome.winner != player
    afters = map(state.play, state.moves())
    if state.in_debt:
        return (all if state.player == player else any)(loses(after, player) for after in afters)
    return state.player != player and any(
        after.outcome and after.outcome.winner != player for after in afters
    )


@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_win_in_one_is_taken_and_a_loss_in_one_is_stopped(cpu):
    wins = stops = 0
    for seed in range(150):
        start = new_game("paper-grid", "generate", size=7, seed=seed, blocks=8)
        for state, _ in random_game(start, Random(seed)):
            player = state.player
            if state.in_debt or state.field.pieces.bit_count() > 18:
                continue
            if winning_squares(state.field, player):
                assert turn_of(cpu, state).outcome.winner == player
                wins += 1
            elif winning_squares(state.field, 1 - player) and not all(
                loses(state.play(move), player) for move in state.moves()
            ):
                assert not loses(turn_of(cpu, state), player)
                stops += 1
    assert wins > 20 and stops > 20


@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_debt_is_paid_with_what_is_not_needed(cpu):
    state = play(position("poor\nPb Pb - Pa Pa - ^a\n>b . Pa Pa - - +a\n- - - - - - +a", player=1), "bomb@b2")
    assert state.in_debt
    after = turn_of(cpu, state)
    assert after.field.layout.plants & state.field.layout.plants == state.field.layout.plants


@pytest.mark.parametrize("cpu", ["normal", "hard"])
def test_a_debt_is_paid_so_that_the_win_remains(cpu):
    state = play(position("poor\nPb Pb - - -\n>b . Pa Pa ^a\n- - - - ^a\no B x <a -", player=1), "bomb@b3")
    assert state.in_debt and turn_of(cpu, state).outcome.winner == 0


@pytest.mark.parametrize("cpu", ["easy", "normal", "hard"])
def test_the_largest_map_and_a_large_debt_keep_to_the_time(cpu, steady_clock, monkeypatch):
    fringe = [" ".join([f"P{side}"] * 8 + [f"{char}{side}"] * 18) for char, side in ("vb", "^a")]
    open_ground = [" ".join(["."] * 26)] * 20
    crowded = position("\n".join([fringe[0], *open_ground, fringe[1]]))
    rows = "\n".join([" ".join(["+a"] * 26)] * 6)
    indebted = play(position(f"{' '.join(['Pa'] * 16)}\n- - - - - - - . <b\n{rows}", player=1), "bomb@h7")
    assert len(crowded.moves()) > 3000 and indebted.field.spare(0) < -100
    play_unchecked = GridState.play_unchecked

    def slow_move(*arguments):
        steady_clock.now += 0.001  # so that work done without a look at the clock counts too
        return play_unchecked(*arguments)

    monkeypatch.setattr(GridState, "play_unchecked", slow_move)
    for state in (crowded, indebted):
        began = steady_clock.now
        turn_of(cpu, state, 0.3)
        assert steady_clock.now - began < 0.6


@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy"), ("hard", "easy")])
def test_each_level_beats_a_weaker_one(pair):
    seconds = 0.02 if "hard" in pair else 1  # the others stop by themselves
    assert summary(list(Arena("paper-grid", pair, seconds=seconds).play(10)))["wins"][0] >= 8


@pytest.mark.parametrize("seed", range(5))
def test_easy_opens_with_no_sacrifice_and_no_ray_that_goes_nowhere(seed):
    state, random = new_game("paper-grid", "first-strike"), Random(seed)
    for _ in range(10):
        (move,) = take_turn(GAME, state, "easy", Deadline(1), random)
        before, player, state = state.field, state.player, state.play(move)
        assert not move.startswith("sacrifice")
        assert move.startswith(("plant", "bomb")) or state.field.influence[player] & ~before.influence[player]
