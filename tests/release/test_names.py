"""The names that scripts and stored progress rely on are still there. More may be added."""

import json
import re
from pathlib import Path

import pytest

import main
from game.learning.course import course
from game.registry import find_game

PINNED = json.loads(Path(__file__).with_name("names.json").read_text("utf-8"))


@pytest.mark.parametrize("game", PINNED["exercises"])
def test_every_lesson_and_puzzle_keeps_its_key(game):
    keys = {one.key for kind in ("lesson", "puzzle") for one in course(find_game(game), kind).exercises}
    assert set(PINNED["exercises"][game]) <= keys


@pytest.mark.parametrize("command", PINNED["flags"])
def test_every_command_keeps_its_flags(command, capsys):
    with pytest.raises(SystemExit) as caught:
        main.main([command, "--help"])
    assert caught.value.code == 0
    assert set(PINNED["flags"][command]) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))
