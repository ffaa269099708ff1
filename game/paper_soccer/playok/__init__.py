"""PlayOK's records of Paper Soccer. Black moves first, and a result gives White's score first."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from ...core.errors import BadInput, one_line, quoted
from ...core.i18n import lazy, tr
from ...core.parsing import PLAIN_QUOTES
from ...core.record_format import FoundGame, Header, Play, RecordFormat
from ...core.state import SIDES, Code, CommonEnding, IllegalMove, Outcome, State
from ..level import CLASSIC, is_classic
from .parser import LONGEST_TAG, TAG_NAME, ParsedGame, parse_games

_WINNERS = {"0-1": 0, "1-0": 1, "1/2-1/2": None}
_RESULTS = {winner: result for result, winner in _WINNERS.items()}
_LETTERS = {"A": _RESULTS[0], "B": _RESULTS[1]}
_COLOURS = ("Black", "White")
_TURN_NAMES = (lazy("turn {turn} (Black's {number}.)"), lazy("turn {turn} (White's {number}.)"))
_DATE, _TIME = "%Y.%m.%d", "%H:%M:%S"
_LINE = 79


class _Refusal(Code):
    TURN_TOO_SHORT = lazy("The turn before, {turn}, stops on a bounce.")
    TURN_TOO_LONG = lazy("The turn is over after {steps}.")


def _read(text: str) -> Iterator[FoundGame]:
    for game in parse_games(text):
        names = [game.tags.get(colour) or side.english for colour, side in zip(_COLOURS, SIDES, strict=True)]
        header = Header(CLASSIC, names, game.tags, _started(game.tags), _clock(game.tags))
        yield FoundGame(game.line, header, partial(_replay, game))


def _replay(game: ParsedGame, play: Play) -> Outcome | None:
    if game.tag_fault:
        raise BadInput(game.tag_fault)
    state: State = CLASSIC.start()
    for index, turn in enumerate(game.turns):
        try:
            for done, step in enumerate(turn):
                if state.player != index % 2 and not state.outcome:
                    if done:
                        raise IllegalMove(_Refusal.TURN_TOO_LONG, steps=quoted(turn[:done]))
                    raise IllegalMove(_Refusal.TURN_TOO_SHORT, turn=quoted(game.turns[index - 1]))
                state = play(step)
        except IllegalMove as refusal:
            raise BadInput(f"{_turn_name(index)}, {quoted(turn)}: {refusal.text}") from None
    if game.fault:
        raise BadInput(f"{_turn_name(len(game.turns))}: {game.fault}")
    return _declared(game, state.outcome)


def _declared(game: ParsedGame, played: Outcome | None) -> Outcome | None:
    """The result that the text gives, unless the moves have `played` one out."""
    result = _LETTERS.get(game.letter, game.result)
    if played and game.letter and played.winner != _WINNERS[result]:
        problem = tr("it ends with {letter}, but the other side won; A moves first", letter=game.letter)
        raise BadInput(problem)
    if played or result not in _WINNERS:
        return None
    if (winner := _WINNERS[result]) is None:
        return Outcome(None, CommonEnding.DRAW_AGREED)
    return Outcome(winner, CommonEnding.FORFEITED, {"side": SIDES[1 - winner]})


def _turn_name(index: int) -> str:
    """As the viewer counts turns, and as the text numbers them."""
    return str(_TURN_NAMES[index % 2].fill(turn=index + 1, number=index // 2 + 1))


def _started(tags: dict[str, str]) -> datetime | None:
    with suppress(KeyError, ValueError):
        return datetime.strptime(f"{tags['Date']} {tags.get('Time', '00:00:00')}", f"{_DATE} {_TIME}")
    return None


def _clock(tags: dict[str, str]) -> int:
    """Only a plain number of seconds is a clock that we have."""
    seconds = tags.get("TimeControl", "").strip()
    return int(seconds) if re.fullmatch(r"[0-9]{1,9}", seconds) else 0


def _write(header: Header, turns: Sequence[Sequence[str]], outcome: Outcome | None) -> str:
    result = _RESULTS[outcome.winner] if outcome else "*"
    date = f"{header.started:{_DATE}}" if header.started else "????.??.??"
    tags = {"Event": "?", "Site": "Paper Arcade", "Date": date, "Round": "-", **header.tags}
    tags.update(zip(_COLOURS, header.names, strict=True), Result=result)
    if header.started and not header.tags:
        tags["Time"] = f"{header.started:{_TIME}}"
    if header.clock:
        tags["TimeControl"] = str(header.clock)
    words = [("" if index % 2 else f"{index // 2 + 1}. ") + "".join(turn) for index, turn in enumerate(turns)]
    head = [_tag(name, value) for name, value in tags.items() if re.fullmatch(TAG_NAME, name)]
    moves = textwrap.wrap(" ".join([*words, result]), _LINE, break_long_words=False, break_on_hyphens=False)
    return "\n".join([*head, "", *moves, ""])


def _tag(name: str, value: str) -> str:
    escaped = re.sub(r'["\\]', r"\\\g<0>", one_line(value[:LONGEST_TAG]).translate(PLAIN_QUOTES))
    return f'[{name} "{escaped}"]'


PLAYOK = RecordFormat(
    name="PlayOK",
    suffix=".txt",
    read=_read,
    fits=is_classic,
    write=_write,
    none_fits=lazy("none of these is Paper Soccer under the classic rules, which PlayOK's text is for"),
)
