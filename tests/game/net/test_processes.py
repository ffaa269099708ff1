"""`host` and `join` as real processes."""

import json
import os
import socket
import subprocess
import sys
import time
from itertools import count

import pytest

import main
from game.net import clock
from game.storage.files import INSTALL_DIR, MB, read_bytes
from tests.support.net_fixtures import LOOPBACK, free_port

UNATTENDED = ("--seat", "easy", "--speed", "instant", "--quit-at-end")


@pytest.fixture
def start(tmp_path):
    runs = []

    def run(who, *words):
        command = [
            sys.executable,
            INSTALL_DIR / "main.py",
            *words,
            *UNATTENDED,
            "--record",
            tmp_path / f"{who}.json",
        ]
        environment = os.environ | {"PAPER_ARCADE_HOME": str(tmp_path / who)}
        runs.append(
            subprocess.Popen(
                command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
            )
        )
        return runs[-1]

    yield run
    for one in runs:
        one.kill()
        one.communicate()


def until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.01)


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def finish_alike(tmp_path, *runs):
    assert [(*run.communicate(timeout=90), run.returncode) for run in runs] == [("", "", 0)] * 2
    record = (tmp_path / "host.json").read_text("utf-8")
    assert record == (tmp_path / "guest.json").read_text("utf-8") and json.loads(record)["result"]
    assert [path.read_text("utf-8") for path in tmp_path.glob("*/matches/*/*.json")] == [record] * 2
    return json.loads(record)


@pytest.mark.parametrize(
    "game",
    [
        ("paper-soccer",),
        ("paper-grid", "--level", "generate", "--set", "size=7"),
        ("animal-soccer", "--set", "rolls=10", "--partner", "easy", "--first", "guest"),
    ],
    ids=lambda game: game[0],
)
def test_two_processes_finish_each_game_with_equal_records(start, tmp_path, game):
    port = free_port()
    host = start("host", "host", *game, "--port", str(port), "--password", "p w")
    until(lambda: listening(port))
    guest = start("guest", "join", f"{LOOPBACK}:{port}", "--password", "p w")
    assert finish_alike(tmp_path, host, guest)["game"] == game[0]


def test_either_process_killed_and_started_again_resumes(start, tmp_path):
    def moves():
        record = tmp_path / "guest.json"
        return json.loads(read_bytes(record, MB))["moves"] if record.exists() else []

    port = free_port()
    words = {
        "host": ("host", "animal-soccer", "--set", "rolls=16", "--port", str(port)),
        "guest": ("join", f"localhost:{port}"),
    }
    runs = {"host": start("host", *words["host"])}
    until(lambda: listening(port))
    runs["guest"], shown = start("guest", *words["guest"]), []
    for who in runs:
        until(lambda shown=shown: len(moves()) > len(shown) + 15)
        runs[who].kill()
        runs[who].wait()
        shown, runs[who] = moves(), start(who, *words[who])
    assert finish_alike(tmp_path, *runs.values())["moves"][: len(shown)] == shown


def test_a_refusal_is_one_line_and_a_non_zero_exit(room, start, capsys):
    host = room.host(password="right")
    wrong = start("guest", "join", f"{LOOPBACK}:{host.port}", "--password", "wrong")
    room.until(lambda: wrong.poll() is not None)
    assert (wrong.returncode, wrong.stderr.read()) == (2, "paper-arcade: the password is wrong\n")
    clock.now = count(room.now, 0.25).__next__  # each reading is later, until the room restores the clock
    for words, message in (
        (["host", "paper-grid", "--port", str(host.port)], "is in use"),
        (["host", "paper-grid", "--seat", "wizard"], "unknown seat"),
        (["host", "paper-grid", "--port", str(free_port()), "--record", "/"], "not a file"),
        (["join", f"{LOOPBACK}:{free_port()}"], "nobody is hosting"),
        (["join", "a b"], "not an address"),
    ):
        assert main.main(words) == 2
        error = capsys.readouterr().err
        assert message in error and error.count("\n") == 1


def test_local_play_loads_no_network_library():
    source = (
        "import sys, scenes.app.arguments, scenes.app.commands, scenes.app.loop\n"
        "print(*{'zeroconf', 'cryptography', 'ifaddr'} & set(sys.modules), end='.')"
    )
    done = subprocess.run(
        [sys.executable, "-c", source], cwd=INSTALL_DIR, capture_output=True, encoding="utf-8"
    )
    assert done.stdout.splitlines()[-1] == "."
