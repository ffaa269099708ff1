"""PlayOK's text, clean and as people save it."""

import csv
import json
import re
import sys
from contextlib import suppress
from time import process_time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import main
from game.core.errors import BadInput
from game.match.match import Match
from game.paper_soccer.playok import parser
from game.records import formats
from game.records.reading import read, read_file
from tests.support.matches import match_of
from tests.support.soccer_positions import PLAYOK

TAGS = '[Event "?"]\n[Black "Zoë"]\n[White "a \\"b\\" [c]"]\n[Result "0-1"]\n'
TURNS = "1. 0 2 2. 56 0 3. 1 0 4. 0 0 5. 0"
CLEAN = f"{TAGS}\n{TURNS} 0-1\n"
MOVES = list("0256010000")
BARE = re.sub(r"\d\. ", "", TURNS)

real = pytest.mark.skipif(not PLAYOK.is_dir(), reason="the PlayOK records are not in ../shared/playok")


def write(match):
    return formats.write(match, formats.format_of(match))


def games(text):
    """Each game's moves, or its refusal."""
    found = []
    for entry in formats.read(text, "text"):
        try:
            found.append(entry.match().moves)
        except BadInput as error:
            found.append(str(error))
    return found


@real
def test_check_agrees_with_the_outcome_of_every_real_game(capsys):
    began = process_time()
    assert main.main(["check", "--json", str(PLAYOK / "games.txt")]) == 0
    assert process_time() - began < 10
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    expected = csv.DictReader((PLAYOK / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    assert [(line["game"], len(line["moves"]), line["over"], line["winner"]) for line in lines] == [
        (
            "paper-soccer",
            int(row["steps"]),
            row["over"] == "true",
            int(row["winner"]) if row["winner"] else None,
        )
        for row in expected
    ]


@real
def test_every_real_game_is_written_again_word_for_word():
    written = [write(entry.match()) for entry in read_file(PLAYOK / "games.txt").entries]
    assert (
        len(written) == 3000
        and "\n".join(written).split() == (PLAYOK / "games.txt").read_text("utf-8").split()
    )


def test_a_game_is_read_with_its_names_and_written_back():
    match = read(CLEAN, "text")
    assert [seat.name for seat in match.seats] == ["Zoë", 'a "b" [c]']
    assert (match.moves, match.outcome.winner, match.outcome.reason) == (MOVES, 0, "Blue scored.")
    again = read(write(match), "text")
    assert (again.moves, again.seats) == (MOVES, match.seats)


@pytest.mark.parametrize(("result", "winner"), [("0-1", 0), ("1-0", 1), ("1/2-1/2", None)])
@pytest.mark.parametrize("turns", ["", "1. 0 2 2. 5"], ids=["no move", "mid-turn"])
def test_a_game_may_end_off_the_board(turns, result, winner):
    match = read(write(read(f'[Site "kurnik"]\n{turns} {result}', "text")), "text")
    assert (len(match.moves), match.state.outcome, match.outcome.winner) == (3 * bool(turns), None, winner)


def test_only_the_classic_rules_are_written():
    assert read(write(match_of(moves="025")), "text").outcome is None
    for match in (match_of("halfway"), match_of(blocked="draw"), match_of(None, game="paper-grid")):
        assert formats.format_of(match) is None


PASTED = {
    "odd spaces": CLEAN.replace(" ", "\xa0\u200b").replace("\n", "\t\u2028"),
    "odd quotes and dashes": re.sub(r'"(.*)"', r"“\1”", CLEAN.replace('\\"', "")).replace("-", "–"),
    "single quotes": CLEAN.replace('\\"b\\" [c]', "").replace('"', "'"),
    "one line": CLEAN.replace("\n", " "),
    "double spaced": f"{TAGS}{TURNS.replace(' ', chr(10) * 2)}\n0-1",
    "title": f"My best game, round 3 of 2014\n=====\n{CLEAN}",
    "year as a title": f"2014\n{CLEAN}",
    "dated title": f"2014-09-22\n22.09.2014 12:30\nGame 1\n{TURNS}",
    "title on the line": f"Zoë v Al: {TURNS}",
    "label": f"Moves: {BARE}",
    "words after": f"{CLEAN}\nWhat a finish, in 9 turns!",
    "no tags": TURNS,
    "no numbers": TAGS + BARE,
    "bare": BARE,
    "bare with a result": f"{BARE}\n0-1",
    "commas": BARE.replace(" ", ","),
    "commas and numbers": re.sub(r"(?<!\.) ", ", ", TURNS) + ".",
    "slashes": BARE.replace(" ", "/"),
    "spaced slashes, wrapped": "0 / 2 / 56 /\n0 / 1\n0 / 0 / 0 / 0",
    "slashes and numbers": "1. 0/2 2. 56/0\n3. 1/0 4. 0/0 5. 0",
    "dates with slashes": f"22/09/2014\n3/4/2014\nGame 1/3\nGroup A\n{TURNS}",
    "short date": f"3/4/14\n{CLEAN}",
    "winner's letter": f"{BARE} A",
    "glued numbers": TURNS.replace(". ", "."),
    "every turn numbered": " ".join(f"{n}. {turn}" for n, turn in enumerate(BARE.split(), 1)),
    "a turn a line": BARE.replace(" ", "\n"),
    "quoted mail": "> " + CLEAN.replace("\n", "\n> "),
    "remarks": CLEAN.replace("2. ", "{a trap, 1-0 soon} 2. "),
}


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_pasted_text_reads_as_the_clean_one_alone_and_repeated(text):
    assert read(text, "text").moves == MOVES
    assert games(f"{text}\n\n{text}\n{text}") == [MOVES] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_however_it_was_saved(tmp_path, encoding, newline):
    (path := tmp_path / "game.txt").write_text(CLEAN, encoding, newline=newline)
    assert (read_file(path).moves, read_file(path).seats[0].name) == (MOVES, "Zoë")


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("1. 0 4", "turn 2 (White's 1.), '4': A line is already drawn there."),
        ("1. 0 2 2. 5 6", "turn 4 (White's 2.), '6': The turn before, '5', stops on a bounce."),
        ("1. 02 5", "turn 1 (Black's 1.), '02': The turn is over after '0'."),
        ("1. 0 8", "turn 2 (White's 1.), '8': '8' is not a move here"),
        ("1. 0 2 2. 5x6 0", "turn 3 (Black's 2.): '5x6' is not a turn"),
        ("1. 0 2\nand so on\n2. 56", "turn 3 (Black's 2.): 'and so on' is not a turn"),
        ("1. 0 2 4. 1 1", "turn 3 (Black's 2.): It is numbered 4. where 2. is due"),
        (f"{TURNS} 3", "turn 10 (White's 5.), '3': The game is over."),
    ],
)
@pytest.mark.parametrize("tags", [TAGS, ""], ids=["tags", "none"])
def test_a_wrong_game_is_named_and_hides_no_other(tags, turns, message):
    first, wrong, last = games(f"{CLEAN}{tags}{turns} 0-1\n{CLEAN}")
    assert first == last == MOVES and wrong.startswith(f"text, game 2 (line 7): {message}")


@pytest.mark.parametrize("text", ["", " \n", "Dear Zoë,\nsee you at 5.", "[link text]", "\0\1\2"])
def test_text_with_no_game_is_refused(text):
    with pytest.raises(BadInput, match=r"is empty|holds no record and no level"):
        read(text, "text")


def test_the_limits_refuse_quickly(tmp_path, monkeypatch):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(65 * 2**20)
    with pytest.raises(BadInput, match="limit of 64 MB"):
        read_file(path)
    monkeypatch.setattr(parser, "MOST_GAMES", 2)
    *good, rest = read(CLEAN * 9, "text").entries
    with pytest.raises(BadInput, match="limit of 2 games"):
        rest.match()
    assert len(good) == 2


TICK = 1 / 64 if sys.platform == "win32" else 0
"""The least processor time that the system can measure."""


@pytest.mark.parametrize(
    "unit",
    [CLEAN, BARE + "\n", BARE + " 0-1 ", "[a ", '[a "', "{", " ", "0", "0 ", "0/", "1.", "a: ", "\n"],
    ids=repr,
)
def test_ten_times_the_text_takes_about_ten_times_as_long(unit):
    def seconds(size):
        began = process_time()
        games("1. " * (unit != CLEAN) + unit * (size // len(unit)))
        return process_time() - began

    assert seconds(60_000) < 25 * max(seconds(6_000), TICK) + 0.05


@settings(deadline=None, max_examples=300, database=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*CLEAN.split(), "\n", " ", " ", "[", "{", "*", "1...", "²", "٣"])
        | st.text(max_size=3)
    )
)
def test_any_text_is_refused_or_read(words):
    with suppress(BadInput):
        found = read("".join(words), "text")
        for match in [found] if isinstance(found, Match) else (entry.match() for entry in found.entries):
            assert read(write(match), "text").moves == match.moves


def test_tags_are_read_in_any_case():
    match = read('[BLACK "a"]\n[white: "b"]\n[RESULT "1-0"]\n[WhiteElo "9"]\n1. 0 3 2. 67 2', "text")
    assert match.tags == {"Black": "a", "White": "b", "Result": "1-0", "WhiteElo": "9"}
    assert ([seat.name for seat in match.seats], match.outcome.winner) == (["a", "b"], 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[Reslt "1-0"] 1. 0', "unknown key 'Reslt'; did you mean 'Result'?"),
        ('[Black "a"] [BLACK "b"] 1. 0', "'Black' and 'BLACK' are the same key; keep one of them"),
        ("0,0,0,0,0,0 B", "it ends with B, but the other side won; A moves first"),
        ("0/3/6x/2", "turn 3 (Black's 2.): '6x' is not a turn, which is digits from 0 to 7."),
    ],
)
def test_a_game_is_not_half_read(text, message):
    assert games(f"{text}\n{CLEAN}") == [f"text, game 1 (line 1): {message}", MOVES]


@pytest.mark.parametrize(
    ("text", "moves", "ending"),
    [
        ("0/3/67/20/1", "0367201", None),
        ("0/3", "03", None),
        ("0/1/2 1/2-1/2", "012", [None]),
        ("0/3/67/2/1-0", "03672", [1]),
        ("0,0,0,0,0,0 A", "000000", [0]),
        ("0/3/67/B", "0367", [1]),
        ("0 3 67\na", "0367", [0]),
    ],
)
def test_other_programs_write_slashes_and_the_winners_letter(text, moves, ending):
    match = read(text, "text")
    assert (match.moves, match.outcome and [match.outcome.winner]) == (list(moves), ending)
