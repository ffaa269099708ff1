"""The rule for keys, by itself and in every kind of file and request."""

import json
import re
from io import StringIO
from random import Random

import pytest

from game import new_game
from game.core.errors import BadInput
from game.core.parsing import our_keys
from game.cpu.engine import Reply, read_line, serve
from game.records.reading import read
from game.records.record import Record
from game.settings.themes import read_theme
from game.storage.level_toml import parse_level

RECORD = """{"version": 1, "game": "paper-soccer", "level": {"name": "Small", "rules": "bounce"},
"options": {"width": 6, "height": 8},
"seats": [{"kind": "human", "name": "Al"}, {"kind": "easy", "name": "E"}],
"seed": 5, "tags": {"ELO": "1"}, "result": {"winner": 1, "reason": "Blue resigned."}, "moves": ["0", "3"]}"""
LEVEL = 'game = "paper-soccer"\nname = "Mine"\nrules = "three-step"\nnorth_goal = 2\n'
LESSON = """game = "paper-soccer"\nkind = "lesson"\nname = "Up"\n[level]\nname = "Small"\nwidth = 6
[[steps]]\nsay = "Go."\naccept = ["0"]\nwhole_turn = true\nwrong = "No."\n"""


def refusal(function, *arguments):
    with pytest.raises(BadInput) as raised:
        function(*arguments)
    return str(raised.value)


def reply_to(request):
    serve([request.encode()], out := StringIO(), Random(1))
    return json.loads(out.getvalue())


@pytest.mark.parametrize("key", ["North_Goal", "northGoal", "NORTH-GOAL", " north goal ", "north\xa0goal"])
def test_a_key_is_ours_whatever_its_case_and_separators(key):
    assert our_keys({key: 1, "Other": 2}, ["north_goal"]) == {"north_goal": 1, "Other": 2}


@pytest.mark.parametrize("key", ["move", "Moved", "mvoes", "moovs"])
def test_a_near_miss_is_refused_unless_our_key_is_there_too(key):
    assert refusal(our_keys, {key: 1}, ["moves"]) == f"unknown key '{key}'; did you mean 'moves'?"
    assert our_keys({key: 1, "moves": 2}, ["moves"])["moves"] == 2


def test_a_record_is_read_whole_in_capitals():
    capitals = re.sub(r'"\w+":', lambda key: key[0].upper(), RECORD)
    match = read(capitals, "pasted")
    assert (match.level.width, match.level.height, match.outcome.reason) == (6, 8, "Blue resigned.")
    assert Record.of(match) == Record.of(read(RECORD, "pasted")) and match.tags == {"ELO": "1"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"options"', '"option"', "unknown key 'option'; did you mean 'options'?"),
        ('"winner"', '"winer"', "result: unknown key 'winer'; did you mean 'winner'?"),
        ('"name": "E"', '"names": "E"', "seats[1]: unknown key 'names'; did you mean 'name'?"),
        ('"seed"', '"Result": null, "seed"', "'Result' and 'result' are the same key; keep one of them"),
        (
            '"rules"',
            '"Width": 4, "rules"',
            "its level: 'Width' and 'width' are the same key; keep one of them",
        ),
        ('"seed"', '"moves": [], "seed"', "it is not valid JSON: the key 'moves' is given twice"),
    ],
)
def test_a_record_is_not_half_read(old, new, message):
    assert refusal(read, RECORD.replace(old, new), "pasted") == f"pasted: {message}"


def test_a_records_other_keys_are_ignored():
    more = RECORD.replace('"seed"', '"comment": 1, "speed": 2, "seed"').replace('"Al"', '"Al", "elo": 9')
    assert Record.decode(more) == Record.decode(RECORD)


@pytest.mark.parametrize("text", [LEVEL, LESSON], ids=["level", "lesson"])
@pytest.mark.parametrize("separator", ["_", "-", " ", ""])
def test_toml_is_read_in_any_spelling(text, separator):
    typed = re.sub(r"(?m)^\[*\w+", lambda key: key[0].title().replace("_", separator), text)
    assert read(typed, "pasted") == read(text, "pasted")


def test_toml_is_not_half_read():
    assert "'name' and 'Name' are the same key" in refusal(read, LEVEL + 'Name = "B"', "pasted")
    assert "'rule'; did you mean 'rules'?" in refusal(read, LEVEL.replace("rules", "rule"), "pasted")
    assert "steps[0]: unknown key 'dome'; choose say," in refusal(read, LESSON + 'dome = ""', "pasted")


def test_a_theme_and_its_colours_are_read_in_any_spelling(tmp_path):
    (tmp_path / "theme.toml").write_text(
        'Name = "A"\nMATERIAL = "Neon"\n[Colour-Safe]\nBlue = "#010203"', "utf-8"
    )
    style = read_theme(tmp_path).style
    assert (style.name, style.material, style.colour_safe) == ("A", "neon", {"blue": "#010203"})


def test_an_option_is_read_in_any_case():
    assert new_game("paper-soccer", Width=4) == new_game("paper-soccer", width=4)


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ('"Moves": ["0", "4"]', "move 2, '4': A line is already drawn there."),
        ('"moves": ["9"], "id": 1, "name": "", "gpu": 0, "movetime": 5', "move 1, '9'"),
        ('"move": ["0"]', "unknown key 'move'; did you mean 'moves'?"),
        ('"moves": [], "MOVES": ["0"]', "'moves' and 'MOVES' are the same key; keep one of them"),
        ('"moves": ["0"], "moves": []', "the key 'moves' is given twice"),
        ('"Options": {"WIDTH": 3}', "width must be an even number"),
    ],
)
def test_an_engines_request(keys, error):
    assert reply_to(f'{{"game": "paper-soccer", {keys}}}')["error"].startswith(error)


def test_an_outside_engines_reply():
    assert read_line(b'\xef\xbb\xbf{"Moves": ["0"], "nodes": 5}\r\n', Reply) == Reply(["0"])
    assert refusal(read_line, b'{"move": ["0"]}', Reply) == "unknown key 'move'; did you mean 'moves'?"


@pytest.mark.parametrize("part", ["a", '"a"', "'a'", '""', '"\\""', " 1 ", "“a”", '"#"'])
@pytest.mark.parametrize("form", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}", 'x = """\n\\""""\n{} = 1'])
def test_an_endless_dotted_key_never_reaches_the_parser(form, part):
    message = refusal(parse_level, LEVEL + form.format(".".join([part] * 10_000)))
    assert re.fullmatch(
        r"it is not valid TOML: the key on line \d has more than the limit of 16 parts", message
    )


@pytest.mark.parametrize("form", ['"{}"', "'{}'", '"""\n"{}\n"""', "'''\n'{}''''", '"\\"{}"', '"" # {}'])
def test_dots_in_text_are_no_key(form):
    assert parse_level("a.b = 1.5\nabout = " + form.format("o.x." * 40))["a"] == {"b": 1.5}
