"""Matches for tests."""

from random import Random

from game.core.state import CHANCE
from game.match.match import Match
from game.match.seats import seats_for
from game.records.saving import Save
from game.registry import find_game
from game.storage.background_writer import BackgroundWriter
from game.storage.levels import load_level


def match_of(level="classic", seats=("human", "human"), moves=(), game="paper-soccer", **options):
    match = Match(load_level(find_game(game), level).with_options(options), seats_for(seats), seed=1)
    for move in moves:
        match.play(move)
    return match


def random_match(game, moves, level=None, seats=("human", "human")):
    """At most so many random moves, which end the game only if they must."""
    match, random = match_of(level, seats, game=game), Random(1)
    while len(match.moves) < moves and not match.outcome:
        if match.state.player == CHANCE:
            match.roll()
        else:
            legal = random.sample(match.state.moves(), k=len(match.state.moves()))
            match.play(next((move for move in legal if not match.state.play(move).outcome), legal[0]))
    return match


def kept(save):
    """Write a Save, or a new one for a match, and return it."""
    save, writer = Save(save) if isinstance(save, Match) else save, BackgroundWriter()
    save.keep(writer)
    writer.close()
    assert writer.wait() and not writer.failed
    return save


def with_missed_goal(names=()):
    """Blue could score by `0 7` off the post, steps aside, and later resigns."""
    match = match_of(seats=("human", "rank1"), moves="00016")
    match.seats = seats_for(("human", "rank1"), names)
    match.resign(0)
    return match
