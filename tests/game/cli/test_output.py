"""What each command prints, to the letter."""

from io import BytesIO, TextIOWrapper
from pathlib import Path

import pytest

import main
from game.storage.files import INSTALL_DIR

LEVELS = INSTALL_DIR / "levels"
SAMPLES = Path(__file__).parents[1] / "records" / "samples"


@pytest.fixture
def run(capsys):
    return lambda *words: (main.main([*map(str, words)]), *capsys.readouterr())


@pytest.mark.parametrize(
    ("text", "summary", "lines"),
    [
        (
            "1. 0 3 2. 67 2 1-0",
            "a good record of paper-soccer. Turns: 4. Blue resigned, or ran out of time.",
            ['["0", "3", "6", "7", "2"], "over": false, "winner": null'],
        ),
        (
            "0 3",
            "a good record of paper-soccer. Turns: 2. It is not finished.",
            ['["0", "3"], "over": false, "winner": null'],
        ),
        (
            "0 0 0 0 0 0\n1. 1 *",
            "2 games, all good",
            [
                '["0", "0", "0", "0", "0", "0"], "over": true, "winner": 0',
                '["1"], "over": false, "winner": null',
            ],
        ),
        ('game = "paper-soccer"', "a good level for paper-soccer", []),
    ],
)
def test_check(run, tmp_path, text, summary, lines):
    (path := tmp_path / "a.txt").write_text(text, "utf-8")
    assert run("check", path) == (0, f"a.txt: {summary}\n", "")
    expected = "".join(f'{{"game": "paper-soccer", "moves": {line}}}\n' for line in lines)
    assert run("check", "--json", path) == (0, expected, "")


def test_check_on_our_own_files(run):
    exercises = LEVELS / "paper-grid/lessons/power.toml", LEVELS / "animal-soccer/puzzles/01.toml"
    assert run("check", *exercises, *sorted(SAMPLES.glob("1-*.json")))[1].splitlines() == [
        "power.toml: a good lesson for paper-grid",
        "01.toml: a good puzzle for animal-soccer",
        "1-animal-soccer.json: a good record of animal-soccer. Turns: 16. It is not finished.",
        "1-paper-grid.json: a good record of paper-grid. Turns: 8. Red resigned.",
        "1-paper-soccer.json: a good record of paper-soccer. Turns: 3. It is not finished.",
    ]


def test_check_on_a_wrong_game(run, tmp_path):
    (path := tmp_path / "a.txt").write_text("1. 0 2 1-0\n1. 0 4 1-0", "utf-8")
    fault = "paper-arcade: a.txt, game 2 (line 2): turn 2 (White's 1.), '4': A line is already drawn there.\n"
    assert run("check", path) == (2, "a.txt: 2 games, 1 of them wrong\n", fault)


def test_arena(run, steady_clock, monkeypatch):
    monkeypatch.setattr("tqdm.std.time", lambda: 0)
    words = ("arena", "paper-soccer", "easy", "random", "--games", 4, "--seed", 3)
    code, out, error = run(*words)
    assert (code, error) == (0, "") and out.splitlines() == [
        "easy: won 4 of 4, scoring 100% (95% interval: 51% to 100%)",
        "random: won 0 of 4, scoring 0% (95% interval: 0% to 49%)",
        "drawn: 0; won by the first player: 2",
        "mean turns: 11.5; mean goals: 1.0",
    ]
    figures = '{"wins": [4, 0], "draws": 0, "first_player_wins": 2, "mean_turns": 11.5, "mean_goals": 1.0}'
    assert run(*words, "--json") == (0, figures + "\n", "")


def test_engine(run, monkeypatch):
    requests = b'{"game": "paper-soccer", "options": {"goal": 3}}\n\n[]\n'
    requests += b'{"game": "paper-soccer", "moves": ["4", "4", "4", "4", "4"], "cpu": "normal"}'
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(requests)))
    code, out, error = run("engine")
    assert (code, error) == (0, "") and out.splitlines() == [
        '{"error": "goal must be an even number from 2 to 60, not 3"}',
        '{"error": "a request is one JSON object on a line, in UTF-8: Expected `object`, got `array`"}',
        '{"moves": ["3"]}',
    ]
