"""Paper Soccer positions for tests, reached by moves or set out in a level."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game import new_game
from game.paper_soccer.level import read_level
from game.storage.files import INSTALL_DIR

PLAYOK = Path(INSTALL_DIR.parent, "shared", "playok")


def play(state, moves):
    for move in re.findall(r"p?\d", moves):
        state = state.play(move)
    return state


def after(moves, level="classic", **options):
    return play(new_game("paper-soccer", level, **options), moves)


def drawn(ball=(0, 0), **table):
    """The start of a level with these keys, with the ball put at `ball`."""
    state = read_level({"game": "paper-soccer", "name": "Test", **table}).start()
    return replace(state, ball=state.pitch.point(ball))


def game_until(wanted, level="classic", **options):
    """The states of the first seeded random game that reaches a `wanted` one, up to that."""
    for seed in range(2000):
        random, states = Random(seed), [after("", level, **options)]
        while not (state := states[-1]).outcome:
            states.append(state.play(random.choice(state.moves())))
            if wanted(states[-1]):
                return states
    raise AssertionError("random play never got there")


def state_where(wanted, level="classic", **options):
    return game_until(wanted, level, **options)[-1]


def spot(state):
    return state.pitch.spot(state.ball)


def turn_endings(state):
    """Every way to play out the turn, as final states. Under `restart`, up to the restart."""
    for move in state.moves():
        following = state.play(move)
        if following.player == state.player and len(following.events) == 1:
            yield from turn_endings(following)
        else:
            yield following


def real_games():
    """The turns of each recorded game."""
    if not PLAYOK.is_dir():
        pytest.skip("the PlayOK records are not in ../shared/playok")
    records = (PLAYOK / "games.txt").read_text("utf-8").split("[Event ")[1:]
    return [[word for word in record.rpartition("]")[2].split() if word.isdigit()] for record in records]
