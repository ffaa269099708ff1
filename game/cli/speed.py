"""How fast the rules and the searches run."""

from collections.abc import Iterator
from random import Random
from time import perf_counter

from game import new_game
from game.core.deadline import Deadline
from game.core.game import Game
from game.core.search import Search
from game.paper_soccer import master
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.cpu.bounces import BounceKnowledge
from game.paper_soccer.level import CLASSIC

_MIDDLE_GAME = "3447656300213217160"


def random_play(game: Game, seconds: float) -> float:
    """Moves a second through the public interface, in whole games."""
    opening, choose, moves, start = new_game(game.key), Random(1).choice, 0, perf_counter()
    while (spent := perf_counter() - start) < seconds or not moves:
        state = opening
        while not state.outcome:
            state = state.play(choose(state.moves()))
            moves += 1
    return moves / spent


def search_speeds(seconds: float) -> Iterator[tuple[str, float]]:
    """Positions judged a second, in a middle game on the classic pitch."""
    state = CLASSIC.start()
    for move in _MIDDLE_GAME:
        state = state.play(move)
    assert isinstance(state, BounceState)
    search, start = (
        Search(BounceKnowledge(state, cunning=True), Deadline(min(1, seconds)), Random(1)),
        perf_counter(),
    )
    search.best(state)
    yield "Hard", search.nodes / (perf_counter() - start)
    if master.installed():
        player, start = master.player(), perf_counter()
        before = player.judged
        player.turn(state, Deadline(min(1, seconds)))
        yield "Master", (player.judged - before) / (perf_counter() - start)
