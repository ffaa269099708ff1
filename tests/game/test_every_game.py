"""The contract, under seeded random play, for every registered game and shipped level."""

import pickle
from itertools import cycle
from random import Random

import pytest

from game import CHANCE, IllegalMove, new_game
from game.core.cpu_levels import CPU_LEVELS, RANKS
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from game.registry import GAMES
from game.storage.files import INSTALL_DIR

LEVELS = [(key, path.stem) for key in GAMES for path in sorted((INSTALL_DIR / "levels" / key).glob("*.toml"))]


@pytest.mark.parametrize(("game", "level"), LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_the_contract(game, level, seed):
    random, state = Random(seed), new_game(game, level)
    for _ in range(20_000):
        if state.outcome:
            break
        before = state.player, state.moves(), state.score
        assert state.player in (0, 1, CHANCE)
        assert before[1] and len(set(before[1])) == len(before[1])
        move = random.choice(before[1])
        after = state.play(move)
        assert after == state.play(move)
        assert (state.player, state.moves(), state.score) == before
        state = after
    assert state.outcome.winner in (0, 1, None)
    assert state.outcome.reason.endswith(".")
    assert state.moves() == []
    with pytest.raises(IllegalMove, match="over"):
        state.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_state_can_be_sent_to_another_process(game):
    random, state = Random(1), new_game(game)
    for _ in range(16):
        assert pickle.loads(pickle.dumps(state)).moves() == state.moves()
        state = state if state.outcome else state.play(random.choice(state.moves()))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("move", ["", "8", "00", " 0", "p9", "@", "x" * 999, None, 3, ["0"]])
def test_what_is_not_a_move_is_refused_briefly(game, move):
    with pytest.raises(IllegalMove) as refusal:
        new_game(game).play(move)
    assert 10 < len(str(refusal.value)) < 300


@pytest.mark.parametrize(("game", "level"), LEVELS)
@pytest.mark.parametrize("cpus", [*zip(CPU_LEVELS), RANKS], ids=[*CPU_LEVELS, "ranks"])
def test_every_cpu_plays_whole_legal_turns_even_with_no_time(steady_clock, game, level, cpus):
    random, state, movers = Random(1), new_game(game, level), cycle(cpus)
    for turn in range(40):
        if state.outcome:
            break
        player = state.player
        mover = "random" if turn % 3 or player == CHANCE else next(movers)
        for move in take_turn(GAMES[game], state, mover, Deadline(0.004 * (turn % 2)), random):
            assert state.player == player
            state = state.play(move)
        assert state.outcome or state.player != player


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("rank", ["rank1", "rank6"])
def test_a_rank_plays_the_same_on_a_slow_machine(steady_clock, game, rank):
    def played(step):
        steady_clock.step, random, state, moves = step, Random(1), new_game(game), []
        for turn in range(10):
            mover = "random" if turn < 6 or state.player == CHANCE else rank
            for move in take_turn(GAMES[game], state, mover, Deadline(1), random):
                state = state.play(move)
                moves.append(move)
        return moves

    assert played(0) == played(1e-4)
