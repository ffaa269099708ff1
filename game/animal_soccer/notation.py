"""Reading and writing moves. docs/animal-soccer.md has the notation."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal, get_args

from msgspec import Struct

from .field import COMPASS, NAMES, OFF, SQUARES

Verb = Literal[
    "ball", "place", "roll", "kick", "pass", "dribble", "step", "done", "fetch", "thrower", "throw"
]
_VERBS: Final[dict[str, Verb]] = {verb: verb for verb in get_args(Verb)}

DONE: Final = "done"
ROLLS: Final = {f"roll:{number}": number for number in range(1, 9)}


class Move(Struct, frozen=True):
    verb: Verb | Literal[""]
    """Empty if the text starts with no verb of this game."""
    squares: list[int]
    """One for each part after the verb: OFF if that part names no square."""


def parse(move: str) -> Move:
    verb, _, rest = move.partition(":")
    return Move(_VERBS.get(verb, ""), [SQUARES.get(name, OFF) for name in rest.split("-")])


@lru_cache(maxsize=8192)
def write(verb: Verb, *squares: int) -> str:
    return f"{verb}:{'-'.join(NAMES[square] for square in squares)}"


@lru_cache(maxsize=1024)
def write_line(verb: Verb, direction: int, length: int, roll: int) -> str:
    """A kick or a throw. It carries its length only if that is less than the roll."""
    return f"{verb}:{COMPASS[direction]}{length if length < roll else ''}"


def write_pass(direction: int, length: int, onward: int, onward_length: int) -> str:
    return f"pass:{COMPASS[direction]}{length}-{COMPASS[onward]}{onward_length}"


def write_run(start: int, path: Sequence[int]) -> list[str]:
    return [write("step", *step) for step in pairwise((start, *path))]


def write_turn(moves: Sequence[str]) -> str:
    """A turn in short: an animal's steps are joined, and a verb is not repeated."""
    words: list[str] = []
    last_verb = ""
    for move in moves:
        verb, _, rest = move.partition(":")
        start, _, end = rest.partition("-")
        if verb == last_verb == "step" and words[-1].endswith(f"-{start}"):
            words[-1] = words[-1].removesuffix(start) + end
        elif move != DONE or not words:
            words.append(rest if verb == last_verb != "roll" else move)
        last_verb = verb
    return " ".join(words)
