"""Animal Soccer positions by the names of squares, and whole matches."""

from math import inf
from random import Random

from msgspec.structs import replace

from game import CHANCE, new_game
from game.animal_soccer.field import NAMES, SQUARES
from game.animal_soccer.position import Phase
from game.core.deadline import Deadline
from game.cpu.players import take_turn
from tests.support.matches import match_of


def before_roll(ball, blue, red="a32 b32", attacker=0, rolls_gone=0, score=(0, 0), **options):
    teams = tuple(tuple(SQUARES[name] for name in team.split()) for team in (blue, red))
    start = new_game("animal-soccer", **options)
    return replace(
        start,
        ball=SQUARES[ball],
        teams=teams,
        attacker=attacker,
        phase=Phase.ROLL,
        rolls=rolls_gone,
        score=score,
    )


def play(state, moves):
    for move in moves.split():
        state = state.play(move)
    return state


def standing(state, team):
    return " ".join(NAMES.get(square, "off") for square in state.teams[team])


def offered(state, verb):
    return [move.split(":")[1] for move in state.moves() if move.startswith(f"{verb}:")]


def played_out(match, cpu="easy"):
    """Plays a match to its end, and yields the position before each turn."""
    random = Random(1)
    while not match.outcome:
        yield match.state
        if match.state.player == CHANCE:
            match.roll()
        else:
            for move in take_turn(match.game, match.state, cpu, Deadline(inf), random):
                match.play(move)


def animal_match(seats=("human", "human"), **options):
    return match_of("standard", seats, game="animal-soccer", **options)
