"""PlayOK's records of Paper Soccer. Black moves first, and a result gives White's score first."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial

from game.core.errors import BadInput, one_line, quoted
from game.core.parsing import PLAIN_QUOTES
from game.core.state import SIDES, IllegalMove, Outcome
from game.match.match import Match
from game.match.seats import HUMAN, Seat
from game.paper_soccer.level import CLASSIC, is_classic
from game.records.entry import Entry
from game.paper_soccer.playok.parser import LONGEST_TAG, TAG_NAME, WrittenGame, written_games

_WINNERS = {"0-1": 0, "1-0": 1, "1/2-1/2": None}
_COLOURS = ("Black", "White")
_DATE, _TIME = "%Y.%m.%d", "%H:%M:%S"
_LINE = 79


def read(text: str, source: str) -> Iterator[Entry]:
    """The games in `text`, one at a time. Raises BadInput only past the limit of games."""
    for number, game in enumerate(written_games(text), 1):
        place = f"{source}, game {number} (line {game.line})"
        yield Entry(place, partial(_replay, game), CLASSIC.game, _seats(game))


def _seats(game: WrittenGame) -> tuple[Seat, ...]:
    return tuple(
        Seat(HUMAN, game.tags.get(colour) or SIDES[side].english) for side, colour in enumerate(_COLOURS)
    )


def _replay(game: WrittenGame) -> Match:
    match = Match(CLASSIC, _seats(game), seed=0)
    match.tags, match.started = game.tags, _started(game.tags)
    for index, turn in enumerate(game.turns):
        try:
            if index and match.state.player != index % 2 and not match.outcome:
                raise IllegalMove(f"The turn before, {quoted(game.turns[index - 1])}, stops on a bounce.")
            _play_turn(match, turn)
        except IllegalMove as refusal:
            raise BadInput(f"{_turn_name(index)}, {quoted(turn)}: {refusal}") from None
    if game.fault:
        raise BadInput(f"{_turn_name(len(game.turns))}: {game.fault}")
    if game.result in _WINNERS and not match.outcome:
        winner = _WINNERS[game.result]
        reason = (
            "A draw was agreed." if winner is None else f"{SIDES[1 - winner]} resigned, or ran out of time."
        )
        match.declared = Outcome.from_record(winner, reason)
    return match


def _play_turn(match: Match, turn: str) -> None:
    player = match.state.player
    for done, step in enumerate(turn):
        if match.state.player != player and not match.outcome:
            raise IllegalMove(f"The turn is over after {quoted(turn[:done])}.")
        match.play(step)


def _turn_name(index: int) -> str:
    """As the viewer counts turns, and as the text numbers them."""
    return f"turn {index + 1} ({_COLOURS[index % 2]}'s {index // 2 + 1}.)"


def _started(tags: dict[str, str]) -> datetime | None:
    with suppress(KeyError, ValueError):
        return datetime.strptime(f"{tags['Date']} {tags.get('Time', '00:00:00')}", f"{_DATE} {_TIME}")
    return None


def fits(match: Match) -> bool:
    """Whether a match was played on the pitch and under the rules that PlayOK's text implies."""
    return is_classic(match.level)


def write(match: Match) -> str:
    """Raises BadInput unless the match `fits`."""
    if not fits(match):
        raise BadInput("PlayOK's text is only for Paper Soccer on the classic pitch, under its default rules")
    results = {winner: result for result, winner in _WINNERS.items()}
    result = results[match.outcome.winner] if match.outcome else "*"
    date = f"{match.started:{_DATE}}" if match.started else "????.??.??"
    tags = {"Event": "?", "Site": "Paper Arcade", "Date": date, "Round": "-"} | match.tags
    tags |= {colour: seat.name for colour, seat in zip(_COLOURS, match.seats, strict=True)} | {
        "Result": result
    }
    if match.started and not match.tags:
        tags["Time"] = f"{match.started:{_TIME}}"
    words = [
        ("" if index % 2 else f"{index // 2 + 1}. ") + "".join(turn.moves)
        for index, turn in enumerate(match.turns)
    ]
    head = [_tag(name, value) for name, value in tags.items() if re.fullmatch(TAG_NAME, name)]
    moves = textwrap.wrap(" ".join([*words, result]), _LINE, break_long_words=False, break_on_hyphens=False)
    return "\n".join([*head, "", *moves, ""])


def _tag(name: str, value: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", one_line(value[:LONGEST_TAG]).translate(PLAIN_QUOTES))
    return f'[{name} "{escaped}"]'
