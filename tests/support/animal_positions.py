"""Positions by the names of squares."""

from msgspec.structs import replace

from game import new_game
from game.animal_soccer.field import NAMES, SQUARES
from game.animal_soccer.position import Phase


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
