"""Seeded games, through the public interface alone, go as they did in the release (commit 7387c68).

That commit wrote fingerprints.json. A difference is a broken promise: mend the code, and leave the file.
"""

import hashlib
import json
import re
from pathlib import Path
from random import Random

import pytest

from game import CHANCE, IllegalMove, new_game

PINNED = json.loads(Path(__file__).with_name("fingerprints.json").read_text("utf-8"))

MALFORMED = ("", " ", "8", "-1", "00", "north", "plant", "@a1", "kick", "step:a1", "roll:9", "é'\"", "x" * 99)
GRID_KINDS = (
    "north",
    "east",
    "south",
    "west",
    "double-ns",
    "double-ew",
    "quad",
    "scrambler-ns",
    "scrambler-ew",
    "bomb",
    "plant",
    "ignite",
    "sacrifice",
)
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
SQUARE = re.compile(r"\b[a-z]\d+\b")


def pick(random, items):
    """Only `random()` gives the same numbers in every version of Python."""
    return items[int(random.random() * len(items))]


def attempts(game, legal, seen, random):
    """Moves of every kind, most of them illegal. `seen` has the squares that the game has named."""

    def square():
        if random.random() < 0.75:
            return pick(random, seen)
        return f"{pick(random, 'abcdefghijklmnopqrst')}{pick(random, range(34))}"

    yield pick(random, MALFORMED)
    if game == "paper-soccer":
        yield from (f"{mark}{way}" for mark in ("", "p") for way in range(8))
    elif game == "paper-grid":
        yield from (f"{kind}@{square()}" for kind in GRID_KINDS)
        yield from (move.replace("scrambler-ns", "north") for move in legal if "scrambler-ns" in move)
    else:
        yield from (f"{verb}:{square()}" for verb in ("ball", "place", "thrower"))
        yield from (f"{verb}:{square()}-{square()}" for verb in ("step", "fetch", "dribble"))
        yield from (f"{verb}:{pick(random, COMPASS)}" for verb in ("kick", "throw"))
        yield from (f"pass:{pick(random, COMPASS)}1-{pick(random, COMPASS)}2", "roll:1", "done")
        verb, _, rest = pick(random, legal).partition(":")
        if "-" in rest and (start := SQUARE.match(rest)):
            column, row = start[0][0], int(start[0][1:])
            yield f"{verb}:{start[0]}-{square()}"
            yield from (f"{verb}:{start[0]}-{column}{row + change}" for change in (-1, 1))


def choose(state, legal, random, careful):
    """A careful player takes a flag that is in reach, and otherwise keeps the game going."""
    if "done" in legal and random.random() < 0.6:
        return "done"
    if not careful:
        return pick(random, legal)
    for move in legal:
        outcome = move.startswith(("bomb", "ignite")) and state.play(move).outcome
        if outcome and outcome.winner == state.player:
            return move
    for _ in range(8):
        move = pick(random, legal)
        if not move.startswith("sacrifice") and not state.play(move).outcome:
            return move
    return pick(random, legal)


def refusal(state, move):
    with pytest.raises(IllegalMove) as caught:
        state.play(move)
    return str(caught.value)


def in_general(sentence):
    return re.sub(r"\d+", "N", re.sub(r"^.* is not a move", "MOVE is not a move", sentence))


def digest(items):
    return hashlib.sha256(json.dumps(items).encode()).hexdigest()[:16]


def fingerprint(case):
    game, positions, refusals, endings = case["game"], [], [], []
    for seed in case["seeds"]:
        random, probing = Random(seed), Random(1000 + seed)
        state, seen, move = new_game(game, case["level"], **case["options"]), ["a1"], ""
        for count in range(case["longest"] + 1):
            legal = list(state.moves())
            positions.append(["chance" if state.player == CHANCE else state.player, legal, list(state.score)])
            if state.outcome:
                endings.append([count, state.outcome.winner, state.outcome.reason])
                refusals += [[late, refusal(state, late)] for late in (move, "")]
                break
            seen += SQUARE.findall(f"{move} {pick(probing, legal)}")
            if len(legal) < 9 or probing.random() < 0.3:
                tried = attempts(game, legal, seen[-60:], probing)
                refusals += [[wrong, refusal(state, wrong)] for wrong in tried if wrong not in legal]
            move = choose(state, legal, random, careful=seed % 2 == 0)
            state = state.play(move)
    return {
        "endings": [f"move {count}, winner {winner}: {reason}" for count, winner, reason in endings],
        "play": digest([positions, endings]),
        "sentences": set(map(in_general, {sentence for _, sentence in refusals})),
        "refusals": digest(refusals),
    }


def title(case):
    options = (f"{name}={value}" for name, value in case["options"].items())
    return " ".join([case["game"], case["level"] or "default", *options])


@pytest.mark.parametrize("case", PINNED["cases"], ids=title)
def test_seeded_games_go_and_are_refused_as_in_the_release(case):
    found = fingerprint(case)
    assert found["endings"] == case["endings"]
    assert found["play"] == case["play"], "a player, a list of moves or a score differs"
    assert found["sentences"] == {PINNED["sentences"][number] for number in case["sentences"]}
    assert found["refusals"] == case["refusals"], "a refusal has other numbers, or is for another move"


@pytest.mark.parametrize(
    ("game", "level", "options"),
    [
        ("chess", None, {}),
        ("paper-soccer", "no-such-level", {}),
        ("paper-soccer", None, {"colour": "red"}),
        ("paper-soccer", None, {"width": 7}),
        ("paper-grid", "generate", {"size": 6}),
        ("animal-soccer", None, {"ending": "never"}),
    ],
)
def test_anything_unknown_or_out_of_range_is_a_value_error(game, level, options):
    with pytest.raises(ValueError):
        new_game(game, level, **options)


def test_chance_and_illegal_move_are_what_they_were():
    assert CHANCE == -1 and issubclass(IllegalMove, ValueError)


@pytest.mark.parametrize("case", PINNED["rare"], ids=lambda case: case["said"])
def test_what_random_games_seldom_reach_is_said_as_in_the_release(case):
    state = new_game(case["game"], Path(__file__).with_name(case["level"]))
    for move in case["moves"].split():
        state = state.play(move)
    if "refused" in case:
        assert refusal(state, case["refused"]) == case["said"]
    else:
        assert (state.outcome.winner, state.outcome.reason) == (case["winner"], case["said"])
