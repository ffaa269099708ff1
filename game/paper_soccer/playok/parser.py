"""Finds the games in PlayOK's text, however it was saved or pasted. It reads each line once."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from ...core.errors import BadInput, quoted
from ...core.i18n import lazy, tr
from ...core.parsing import PLAIN_DASHES, PLAIN_QUOTES, PLAIN_SPACES, our_keys
from ...core.state import IllegalMove, State
from ..level import CLASSIC

MOST_GAMES = 200_000
MOST_TURNS = 200
"""Every turn but the last ends on an untouched point, and the pitch has 63."""

TAG_NAME = r"[A-Za-z][A-Za-z0-9_]{0,39}"
LONGEST_TAG = 255

_MISNUMBERED = lazy("It is numbered {found} where {due}. is due, so turns are missing or repeated.")
_GAME_TAGS = frozenset(("event", "site", "date", "black", "white", "result"))
"""Any of these makes a game, even with no turn."""
_READ_TAGS = ("Event", "Site", "Date", "Time", "Round", "Black", "White", "Result")
_QUOTED = rf'[ \t]*+[:=]?[ \t]*+"((?:[^"\\]|\\.){{0,{LONGEST_TAG}}}+)" *+'
_UNQUOTED = rf"[ \t]([^\]]{{0,{LONGEST_TAG}}}+)"
_TAG = re.compile(rf"\[ *+({TAG_NAME})(?:{_QUOTED}|{_UNQUOTED})\]")
_REMARK = re.compile(r"\{[^{}]*+\}")
_LABEL = re.compile(r"[^\W\d].*?(?::\s(?=\s*+\d)|\s(?=1\.\s*+\d\b))")
_SLASHED = re.compile(r"[>\"'’\u2018`/\s]*+\d.*/")
_SLASHED_OPENING = re.compile(r"\D*+(?:1[.)] *+)?[0-7][ /]++[0-7]\b(?!/\d{4})")
_DRAW_OR_SLASH = re.compile(r"(1/2 ?[-:] ?1/2)|/")
_WINNERS_LETTER = re.compile(r"(?:^|(?<=\d)[\s,;/]++)([ABab])[.\"'’]?$")
_WORD = re.compile(
    r"(?P<result>(?:1 ?[-:] ?0|0 ?[-:] ?1|(?:1/2|½) ?[-:] ?(?:1/2|½)|\*)(?![\w-]))"
    r"|(?P<number>[1-9][0-9]{0,3})(?:\.++|\))(?![0-9]++\.[0-9])"
    r"|(?P<turn>[0-9]++(?![^\s,;|\"'’\u2018.]|\.[0-9]))"
    r"|(?P<other>[^\s,;|\"'’\u2018>`.][^\s,;]*+)"
)


class ParsedGame(Struct):
    """A game as the text has it. `fault` says what is wrong with the text after its `turns`."""

    line: int = 0
    tags: dict[str, str] = {}
    turns: list[str] = []
    result: str = ""
    letter: str = ""
    """The winner as other programs give it: A moved first, and B second."""
    fault: str = ""
    tag_fault: str = ""


def parse_games(text: str) -> Iterator[ParsedGame]:
    reader = _Reader()
    for number, line in enumerate(text.translate(PLAIN_SPACES | PLAIN_QUOTES).split("\n"), 1):
        if line and not line.isspace():
            yield from reader.read(number, line)
    yield from reader.close()


class _Reader:
    """A game ends at its result, or where another's tags or numbers begin.

    With neither tags nor numbers, it also ends with the line whose moves finish it.
    """

    def __init__(self) -> None:
        self._line = self._count = 0
        self._begin()

    def _begin(self) -> None:
        self._game = ParsedGame()
        self._numbered = self._slashed = False
        self._stray = ""
        """A line of prose after the turns so far, which is harmless unless more turns follow."""
        self._state: State | None = CLASSIC.start()
        self._played = 0

    def read(self, number: int, line: str) -> Iterator[ParsedGame]:
        self._line, parts = number, _TAG.split(line) if "[" in line else [line]
        for index in range(0, len(parts), 4):
            if parts[index].strip():
                yield from self._words(parts[index])
            if index + 1 < len(parts):
                name, exact, loose = parts[index + 1 : index + 4]
                value = re.sub(r"\\(.)", r"\1", exact) if loose is None else loose.strip(" \t\"'’\u2018")
                yield from self._tag(name[0].upper() + name[1:], value)

    def close(self, followed: bool = False) -> Iterator[ParsedGame]:
        """End the game being read. If it is `followed` by one, a year or a date may be its title."""
        game = self._game
        number = len(game.turns) == 1 and len(game.turns[0]) > 1
        date = self._slashed and len(game.turns) <= 3 and not (game.fault or game.letter)
        title = followed and self._bare and (number or date)
        tagged = not _GAME_TAGS.isdisjoint(map(str.lower, game.tags))
        if (game.turns or game.result or game.fault or tagged) and not title:
            self._count += 1
            if self._count > MOST_GAMES:
                raise BadInput(tr("it has more than the limit of {limit:,} games", limit=MOST_GAMES))
            try:
                game.tags = our_keys(game.tags, _READ_TAGS)
            except BadInput as error:
                game.tag_fault = str(error)
            result = (game.result or game.tags.get("Result", "")).translate(PLAIN_DASHES)
            game.result = result.replace(" ", "").replace(":", "-").replace("½", "1/2")
            yield game
        self._begin()

    @property
    def _bare(self) -> bool:
        """Whether the game has neither tags nor move numbers."""
        return not (self._game.tags or self._numbered)

    def _over(self) -> bool:
        """Whether the turns so far are legal, and end the game."""
        steps, self._played = "".join(self._game.turns[self._played :]), len(self._game.turns)
        try:
            for step in steps:
                self._state = self._state and self._state.play(step)
        except IllegalMove:
            self._state = None
        return bool(self._state and self._state.outcome)

    def _tag(self, name: str, value: str) -> Iterator[ParsedGame]:
        if self._game.turns or self._game.fault or name in self._game.tags:
            yield from self.close(followed=True)
        self._game.line = self._game.line or self._line
        self._game.tags[name] = value

    def _words(self, text: str) -> Iterator[ParsedGame]:
        text = _REMARK.sub(" ", text).translate(PLAIN_DASHES).strip()
        if (label := _LABEL.match(text[:LONGEST_TAG])) and (not self._game.turns or self._over()):
            text = text[label.end() :]
        letter = _WINNERS_LETTER.search(text)
        slashed = self._has_slashed_turns(moves := text[: letter.start()] if letter else text)
        moves = _DRAW_OR_SLASH.sub(lambda found: found[1] or " ", moves) if slashed else moves
        if self._is_prose(moves):
            self._stray = self._stray or (text if self._game.turns else "")
            return
        yield from self._moves(moves, slashed)
        if letter and self._game.turns:
            self._game.letter = letter[1].upper()
            yield from self.close()

    def _has_slashed_turns(self, text: str) -> bool:
        """Whether slashes part turns here, as they do not in a date or a fraction."""
        if not _SLASHED.match(text.replace("1/2-1/2", "")):
            return False
        goes_on = self._slashed and not self._over()
        return goes_on or text.count("/") > 2 or bool(_SLASHED_OPENING.match(text))

    def _moves(self, text: str, slashed: bool) -> Iterator[ParsedGame]:
        if self._bare and self._over() and (first := _WORD.search(text)) and not first["result"]:
            yield from self.close()
        for word in _WORD.finditer(text):
            if word["number"] and int(word["number"]) == 1 and self._game.turns and ".." not in word[0]:
                yield from self.close(followed=True)
            game = self._game
            game.line, self._slashed = game.line or self._line, self._slashed or slashed
            if word["result"]:
                game.result = word[0]
                yield from self.close()
                if self._is_prose(text[word.end() : word.end() + LONGEST_TAG]):
                    return
            elif not game.fault:
                game.fault = self._take(word)

    def _is_prose(self, text: str) -> bool:
        kinds = [word.lastgroup for word in islice(_WORD.finditer(text), 12)]
        if "other" not in kinds:
            return False
        if self._numbered or self._game.turns:  # in the middle of a game, anything like a move counts
            return kinds[0] == "other" and (set(kinds) == {"other"} or self._over())
        return 2 * kinds.count("other") >= len(kinds) and not (self._game.tags and kinds[0] != "other")

    def _take(self, word: re.Match[str]) -> str:
        """Add a turn or check a number, and return what is wrong, if anything."""
        turns = self._game.turns
        if self._stray or word["other"]:
            text = quoted(self._stray or word[0])
            return tr("{text} is not a turn, which is digits from 0 to 7.", text=text)
        if word["number"]:
            self._numbered, due = True, len(turns) // 2 + 1
            if int(word["number"]) not in (due, len(turns) + 1):
                return str(_MISNUMBERED.fill(found=word[0], due=due))
        elif len(turns) == MOST_TURNS:
            return tr("The game has more than the limit of {limit} turns.", limit=MOST_TURNS)
        else:
            turns.append(word[0])
        return ""
