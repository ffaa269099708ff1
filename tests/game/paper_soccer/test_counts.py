"""Move counts and real games: figures that come from outside this program."""

import csv

import pytest

from tests.support.soccer_positions import PLAYOK, after, real_games, turn_endings


def sequences(state, depth, following):
    """How many sequences there are of each length up to `depth`."""
    counts = [0] * depth

    def walk(position, done):
        if done == depth - 1 and following is steps:
            counts[done] += len(position.moves())
            return
        for child in following(position):
            counts[done] += 1
            if done + 1 < depth:
                walk(child, done + 1)

    walk(state, 0)
    return counts


def steps(state):
    return map(state.play, state.moves())


@pytest.mark.parametrize(
    ("level", "options", "counts"),
    [
        ("classic", {}, [8, 56, 392, 2720, 17846, 113442, 704404, 4290384]),
        ("classic", {"diagonals": "texas"}, [8, 56, 384, 2592, 16454, 100342]),
        ("three-step", {}, [8, 56, 360, 2240, 13680]),
        ("xr", {}, [8, 56, 392, 2720, 18656, 127064]),
    ],
)
def test_move_counts(level, options, counts):
    assert sequences(after("", level, **options), len(counts), steps) == counts


def test_whole_turn_counts():
    assert sequences(after(""), 6, turn_endings) == [8, 56, 512, 5478, 82434, 1704730]


def test_real_games_replay_to_their_outcomes():
    games = real_games()
    with (PLAYOK / "expected.tsv").open() as table:
        expected = list(csv.DictReader(table, delimiter="\t"))
    assert len(games) == len(expected) == 3000
    start = after("")
    for turns, row in zip(games, expected, strict=True):
        state = start
        for number, turn in enumerate(turns):
            for move in turn:
                assert state.player == number % 2, row
                state = state.play(move)
        assert sum(map(len, turns)) == int(row["steps"]), row
        assert (state.outcome is not None) == (row["over"] == "true"), row
        assert (str(state.outcome.winner) if state.outcome else "") == row["winner"], row
