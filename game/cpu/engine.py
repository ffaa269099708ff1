"""The engine protocol: one JSON request a line in, one JSON reply a line out. It is always in English."""

import re
from collections.abc import Iterable
from random import Random
from time import perf_counter
from typing import Annotated, TextIO, TypeVar

import msgspec

from ..core.cpu_levels import TURN_SECONDS
from ..core.deadline import Deadline
from ..core.errors import BadInput, bad_choice, quoted
from ..core.parsing import spelt_for
from ..core.state import CHANCE, IllegalMove
from ..registry import find_game
from ..storage.json_files import json_line, parse_whole
from ..storage.levels import load_level
from .players import BUILT_IN, prepare, take_turn

M = TypeVar("M", bound=msgspec.Struct)

LONGEST_TURN = 3600
MALFORMED = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Request(msgspec.Struct, omit_defaults=True):
    game: str
    level: str | None = None
    moves: list[str] | None = None
    cpu: str | None = None
    seconds: Annotated[float, msgspec.Meta(gt=0, le=LONGEST_TURN)] | None = None
    options: dict[str, object] = {}


class Reply(msgspec.Struct, omit_defaults=True):
    moves: list[str] | None = None
    error: str | None = None


def read_line(line: bytes, kind: type[M]) -> M:
    """Raises BadInput for a wrong key, and one of MALFORMED for any other fault."""
    return msgspec.convert(spelt_for(parse_whole(line.decode("utf-8-sig")), kind), kind)


def answer(request: Request, random: Random) -> list[str]:
    """The rest of the turn in the position that `request` describes. Raises BadInput."""
    started = perf_counter()
    game, cpu = find_game(request.game), "hard" if request.cpu is None else request.cpu
    if cpu not in BUILT_IN:
        raise bad_choice("unknown cpu", cpu, BUILT_IN)
    level = load_level(game, request.level).with_options(request.options)
    state = level.start()
    for number, move in enumerate(request.moves or (), 1):
        try:
            state = state.play(move)
        except IllegalMove as error:
            raise BadInput(f"move {number}, {quoted(move)}: {error}") from None
    if state.outcome:
        raise BadInput(f"the game is over: {state.outcome.reason}")
    if state.player == CHANCE:
        raise BadInput("the die is to be rolled; add the roll to the moves")
    left = (request.seconds or TURN_SECONDS) - (perf_counter() - started)
    prepare(cpu, level)
    return take_turn(game, state, cpu, Deadline(left), random)


def serve(lines: Iterable[bytes], out: TextIO, random: Random) -> None:
    """Answer every request. A bad one gets an error, and the next is still answered."""
    for line in lines:
        if not line.strip():
            continue
        try:
            reply = Reply(moves=answer(read_line(line, Request), random))
        except BadInput as error:
            reply = Reply(error=str(error))
        except MALFORMED as error:
            reply = Reply(error=f"a request is one JSON object on a line, in UTF-8: {error}")
        print(re.sub("[^ -~]+", _escaped, json_line(reply)), file=out, flush=True)


def _escaped(chars: re.Match[str]) -> str:
    """As JSON's escapes, so that a reply is ASCII and the same in any console encoding."""
    return "".join(rf"\u{unit}" for unit in chars[0].encode("utf-16-be").hex(" ", 2).split())
