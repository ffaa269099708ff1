"""Rounds of the Pencil Cup, for tests."""

from game.cup.cup import find_cup, round_match
from game.settings.preferences import Choices

PLAIN_WIN = "00000"
"""On the small pitch, straight up the middle."""
CHAIN_WIN = "771605211"
"""With a chain of four bounces."""


def pencil_cup():
    return find_cup("paper-soccer/cup")


def round_of(number=1, moves="", name=""):
    match = round_match(pencil_cup().rounds[number - 1], name, Choices(), seed=1)
    for move in moves:
        match.play(move)
    return match
