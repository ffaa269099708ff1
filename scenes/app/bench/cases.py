"""The matches whose frames are timed, as each game describes them."""

from random import Random

from game.core.game import FrameCase, Game
from game.match.match import Match
from game.match.seats import HUMAN, seats_for
from game.registry import GAMES
from game.storage.levels import load_level


def all_cases() -> dict[str, tuple[Game, FrameCase]]:
    return {case.name: (game, case) for game in GAMES.values() for case in game.frame_cases}


def match_for(game: Game, case: FrameCase, people: bool = False) -> Match:
    """A match that is still going after the case's random moves."""
    level = (
        load_level(game, case.level).with_options(case.options)
        if isinstance(case.level, str)
        else case.level()
    )
    seats = seats_for([HUMAN if people or case.repeated_move else "hard"] * 2)
    for seed in range(10_000):
        match, random = Match(level, seats, seed), Random(seed)
        while match.cursor < case.random_moves and not match.outcome:
            legal = match.state.moves()
            random.shuffle(legal)
            match.play(next((move for move in legal if not match.state.play(move).outcome), legal[0]))
        if not match.outcome:
            return match
    raise ValueError(f"no random game lasts long enough for {case.name}")
