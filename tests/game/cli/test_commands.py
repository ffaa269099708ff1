"""The command line, as real processes."""

import json
import locale
import os
import re
import shlex
import subprocess
import sys
from itertools import count

import pytest

import main
from game import new_game
from game.cli.arena import Result, describe, interval
from game.storage.files import INSTALL_DIR
from scenes.app.arguments import build_parser

COMMAND = [sys.executable, str(INSTALL_DIR / "main.py")]
CLASSIC = str(INSTALL_DIR / "levels" / "paper-soccer" / "classic.toml")


def run(*words, stdin=b"", **environment):
    done = subprocess.run(
        [*COMMAND, *words], input=stdin, capture_output=True, timeout=90, env=os.environ | environment
    )
    return done.returncode, *(data.decode(locale.getencoding()) for data in (done.stdout, done.stderr))


def external(*words):
    return "cmd:" + (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(words)


def script(source):
    return external(sys.executable, "-c", source)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["dance"], "invalid choice"),
        (["play"], "required: GAME"),
        (["play", "chess"], "unknown game 'chess'; choose paper-soccer, paper-grid or animal-soccer"),
        (["play", "paper-soccer", "--set", "width=7"], "even number"),
        (["play", "paper-soccer", "--set", "width"], "OPTION=VALUE"),
        (["play", "paper-soccer", "--p2", "wizard"], "human, rank1 to rank8, easy, normal, hard or master"),
        (["play", "paper-soccer", "--level", "/"], "unknown level"),
        (["play", "paper-grid", "--p3", "easy"], "has two seats"),
        (["play", "animal-soccer", "--p1", "none"], "human, rank1 to rank8, easy, normal, hard or master"),
        (["play", "paper-grid", "--level", "generate", "--set", "size=27"], "from 7 to 26"),
        (["play", "paper-soccer", "--record", "/"], "it is not a file"),
        (["play", "paper-soccer", "--record", f"{CLASSIC}/a.json"], "it cannot be written"),
        (["open", "no such.json"], "no such.json: it cannot be read"),
        (["check"], "required: FILE"),
        (["arena", "paper-soccer", "easy", "human"], "cmd:COMMAND"),
        (["arena", "paper-soccer", "easy", "easy", "--games", "0"], "from 1 to"),
        (["arena", "paper-soccer", "easy", "easy", "--seconds", "nan"], "from 0.001 to"),
        (["arena", "paper-soccer", "easy", "cmd:"], "cannot be started"),
        (["arena", "paper-soccer", "easy", "cmd:/no/such/engine"], "cannot be started"),
        (["arena", "paper-soccer", "easy", script("pass")], "stopped without answering"),
        (["arena", "paper-soccer", "easy", script("print('hello')")], "must answer"),
        (["arena", "paper-soccer", "easy", script("""print('{"moves": ["9"]}')""")], "played '9'"),
        (["arena", "paper-soccer", "easy", script("""print('{"error": "tired"}')""")], "tired"),
    ],
)
def test_bad_input_gets_one_line(words, message):
    code, out, error = run(*words)
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert message in error


def test_arena_reports_json_and_a_seed_repeats_it():
    words = ("arena", "paper-soccer", "easy", "random", "--games", "6", "--seed", "3", "--json")
    result = json.loads(run(*words)[1])
    assert list(result) == ["wins", "draws", "first_player_wins", "mean_turns", "mean_goals"]
    assert sum(result["wins"]) + result["draws"] == 6
    assert json.loads(run(*words)[1]) == result


def test_arena_plays_an_external_engine_and_shows_progress_when_it_is_long(monkeypatch, capsys):
    monkeypatch.setattr("tqdm.std.time", count(step=10).__next__)
    engine = script(
        "import itertools, main, game.core.deadline as deadline; "
        "deadline.perf_counter = itertools.count(step=0.001).__next__; main.main(['engine'])"
    )
    assert main.main(["arena", "paper-soccer", engine, "random", "--games", "2", "--seed", "1"]) == 0
    out, error = capsys.readouterr()
    assert "won 2 of 2" in out and "1/2" in error


def test_a_score_comes_with_wilsons_interval():
    results = [Result(winner, 0, 1, 1) for winner in [0] * 81 + [1] * 182]
    assert "a: won 81 of 263, scoring 31% (95% interval: 26% to 37%)" in describe("ab", results)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_engine_answers_each_line_and_outlives_bad_ones():
    ask = {"game": "paper-soccer", "level": "classic", "moves": list("44444"), "cpu": "hard", "seconds": 0.1}
    wrong = [
        {"moves": ["0", "4"]},
        {"cpu": "wizard"},
        {"seconds": -1},
        {"moves": list("444444")},
        {"level": "\0"},
    ]
    lines = [b"\xff{", b"[" * 9999, *(json.dumps(ask | change).encode() for change in [*wrong, {}])]
    code, out, error = run("engine", stdin=b"\n".join(lines))
    *refusals, answer = map(json.loads, out.splitlines())
    assert (code, error, [list(refusal) for refusal in refusals]) == (0, "", [["error"]] * 7)
    assert "move 2" in refusals[2]["error"]
    state = new_game("paper-soccer")
    for move in ask["moves"] + answer["moves"]:
        state = state.play(move)
    assert state.outcome.winner == 1


@pytest.mark.parametrize(
    "words", [["engine"], ["arena", "paper-soccer", "easy", "easy", "--games", "1"], ["check", CLASSIC]]
)
def test_commands_without_a_window_do_not_import_pygame(words):
    code, _, imports = run(*words, PYTHONPROFILEIMPORTTIME="1")
    assert code == 0 and "game.registry" in imports and "pygame" not in imports


@pytest.mark.parametrize("audio", ["none-such", "alsa"])
def test_a_cpu_match_plays_to_the_end_with_no_audio_device(audio):
    words = ("play", "paper-soccer", "--p1", "easy", "--p2", "normal", "--speed", "instant", "--quit-at-end")
    assert run(*words, SDL_AUDIODRIVER=audio) == (0, "", "")


def test_plain_pygame_is_named_at_start_up(tmp_path):
    (tmp_path / "pygame.py").write_text("", "utf-8")
    code, _, error = run(PYTHONPATH=str(tmp_path))
    assert code == 2 and "pip install pygame-ce" in error and error.count("\n") == 1


def test_no_display_is_one_line():
    code, _, error = run(SDL_VIDEODRIVER="none-such")
    assert code == 2 and "no window" in error and error.count("\n") == 1


def test_a_fault_of_ours_is_one_line_and_a_log(home, monkeypatch, capsys):
    monkeypatch.setattr("scenes.app.command_line.launch", lambda: 1 / 0)
    assert main.main([]) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert "Traceback" in (home / "crash.log").read_text("utf-8")


def test_the_python_examples_in_the_docs_run():
    pages = [INSTALL_DIR / "README.md", *(INSTALL_DIR / "docs").glob("*.md")]
    examples = [
        code for page in pages for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
    ]
    assert examples
    for code in examples:
        exec(code, {})


def test_the_commands_in_the_docs_are_understood():
    pages = [INSTALL_DIR / "README.md", *(INSTALL_DIR / "docs").glob("*.md")]
    lines = [
        line for page in pages for line in re.findall(r"^paper-arcade (.*)", page.read_text("utf-8"), re.M)
    ]
    assert len(lines) > 7 and all(build_parser().parse_args(shlex.split(line)).run for line in lines)


def test_the_level_examples_in_the_docs_load(tmp_path):
    pages = (INSTALL_DIR / "docs").glob("*.md")
    examples = [
        code for page in pages for code in re.findall(r"```toml\n(.*?)```", page.read_text("utf-8"), re.S)
    ]
    assert examples
    for code in examples:
        (tmp_path / "example.toml").write_text(code, "utf-8")
        assert main.main(["check", str(tmp_path / "example.toml")]) == 0


@pytest.mark.parametrize("words", [("paper-grid", "--level", "random"), ("animal-soccer", "--p4", "normal")])
def test_cpus_play_a_match_to_its_end_in_the_window_and_it_is_recorded(words, tmp_path, home):
    flags = ("--p1", "easy", "--p2", "easy", "--seed", "1", "--speed", "instant", "--quit-at-end")
    record = tmp_path / "a.json"
    assert run("play", *words, *flags, "--record", record) == (0, "", "")
    line = json.loads(run("check", "--json", record)[1])
    assert (list(line), line["game"], line["over"]) == (["game", "moves", "over", "winner"], words[0], True)
    assert [path.read_text("utf-8") for path in home.glob("matches/finished/*")] == [
        record.read_text("utf-8")
    ]


def test_check_goes_on_past_what_is_wrong(tmp_path):
    (games := tmp_path / "łódź.txt").write_text("1. 0 2 1-0\n1. 0 4 1-0\n1. 1 *", "utf-8")
    code, out, error = run("check", games, tmp_path / "none", CLASSIC, PYTHONIOENCODING="ascii")
    assert code == 2 and "3 games, 1 of them wrong" in out and "classic.toml: a good level" in out
    assert "game 2 (line 2): turn 2" in error and error.count("\n") == 2
    lines = run("check", "--json", games, CLASSIC)[1].splitlines()
    assert [json.loads(line)["moves"] for line in lines] == [["0", "2"], ["1"]]


def test_a_record_is_never_written_over_another_kind_of_file(tmp_path):
    (path := tmp_path / "essay.txt").write_text("My summer", "utf-8")
    code, _, error = run("play", "paper-soccer", "--record", path)
    assert code == 2 and "is left as it is" in error and path.read_text("utf-8") == "My summer"


def test_bench_prints_each_table_with_figures_in_it(monkeypatch, capsys):
    monkeypatch.setattr("scenes.app.bench.report._LAUNCHES", 1)
    monkeypatch.setattr(
        "scenes.app.bench.report.all_cases", lambda: ["Paper Grid, 521 pieces and the flag’s fall"]
    )
    monkeypatch.setattr("scenes.app.bench.report._idle_cases", lambda: ["Animal Soccer, 22 animals"])
    assert main.main(["bench", "--theme", "velvet"]) == 2 and "choose pencil" in capsys.readouterr().err
    assert main.main(["bench", "--seconds", "0.1", "--theme", "neon"]) == 0
    tables = [table.splitlines()[2:] for table in capsys.readouterr().out.strip().split("\n\n")]
    assert list(map(len, tables)) == [3, 1, 5, 1, 1, 1]
    cells = [cell for table in tables for row in table for cell in row.split("|")[2:-1]]
    assert all(float(cell.split()[0].replace(",", "")) > 0 for cell in cells)
