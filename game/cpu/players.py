"""One whole turn from a CPU level, for any game."""

from random import Random

from game.cpu import CPU_LEVELS
from game.cpu.deadline import Deadline
from game.definition import Game
from game.state import State

RANDOM = "random"
BUILT_IN = (RANDOM, *CPU_LEVELS)

# A search notices its deadline a little late, and the turn has still to be played out.
_MARGIN = 0.9


def take_turn(game: Game, state: State, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    """The rest of the turn of the player to move, as `cpu` plays it."""
    player, deadline = state.player, deadline.share(_MARGIN)
    turn: list[str] = []
    while state.player == player and not state.outcome:
        for move in (
            [random.choice(state.moves())] if cpu == RANDOM else game.think(state, cpu, deadline, random)
        ):
            state = state.play(move)
            turn.append(move)
    return turn
