"""One whole turn from a CPU level, for any game."""

from collections.abc import Iterable
from random import Random

from ..core.cpu_levels import ALL_CPUS, MASTER
from ..core.deadline import Deadline
from ..core.errors import BadInput, either
from ..core.game import Game
from ..core.i18n import tr
from ..core.level import Level
from ..core.state import State
from ..registry import GAMES, find_game

RANDOM = "random"
BUILT_IN = (RANDOM, *ALL_CPUS)

# A search notices its deadline a little late, and the turn has still to be played out.
_MARGIN = 0.9


def refusal(cpu: str, level: Level) -> str:
    """Why a seat of this kind cannot play a level on this machine; nothing if it can."""
    if cpu != MASTER:
        return ""
    if master := find_game(level.game).master:
        return master.refusal(level)
    games = either(str(game.title) for game in GAMES.values() if game.master)
    return tr("Master plays only {games}", games=games)


def check_seats(kinds: Iterable[str], level: Level) -> None:
    """Raises BadInput."""
    for kind in kinds:
        if reason := refusal(kind, level):
            raise BadInput(reason)


def strongest(level: Level) -> str:
    return "hard" if refusal(MASTER, level) else MASTER


def prepare(cpu: str, level: Level) -> None:
    """Do what must not count against a turn's time. Raises BadInput."""
    check_seats([cpu], level)
    if cpu == MASTER and (master := find_game(level.game).master):
        master.prepare()


def take_turn(game: Game, state: State, cpu: str, deadline: Deadline, random: Random) -> list[str]:
    """The rest of the turn of the player to move, as `cpu` plays it."""
    return turn_and_end(game, state, cpu, deadline, random)[0]


def turn_and_end(
    game: Game, state: State, cpu: str, deadline: Deadline, random: Random
) -> tuple[list[str], State]:
    """As `take_turn`, with the position after it."""
    player, deadline, choose = state.player, deadline.share(_MARGIN), game.choose_moves
    turn: list[str] = []
    while state.player == player and not state.outcome:
        moves = [random.choice(state.moves())] if cpu == RANDOM else choose(state, cpu, deadline, random)
        state = game.play_chosen(state, moves)
        turn += moves
    return turn, state
