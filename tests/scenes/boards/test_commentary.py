"""Every line of seeded games is checked against the positions, without the code that chose it."""

import re
from collections import Counter
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from game.animal_soccer.field import coordinates, distance
from game.core.animals import ANIMALS
from game.core.state import CHANCE
from scenes.boards.animal_soccer import commentary as animal
from scenes.boards.paper_grid import commentary as grid
from scenes.boards.paper_soccer import commentary as soccer
from tests.support.matches import match_of


def turns_of(game, level, games, most=400, weight=lambda move: 1, **options):
    """The level, and each turn's positions and moves."""
    for seed in range(games):
        match, random = match_of(level, game=game, **options), Random(seed)
        while match.cursor < most and not match.outcome:
            legal = match.state.moves()
            match.play(random.choices(legal, [weight(move) for move in legal])[0])
        states, moves = match.states, match.moves
        for start, end in pairwise(match.turn_starts):
            yield match.level, states[start : end + 1], moves[start:end]


def check(words, claims, seen):
    """`claims` has, for a pattern, whether it is true, or else the number that it must name."""
    assert words and "{" not in words and not re.search(r"@|\w:\w|\d{4}", words) and len(words) <= 40
    seen[re.sub(r"\d+", "N", words)] += 1
    for pattern, truth in claims.items():
        if found := re.search(pattern, words):
            assert int(found[1]) == truth if found.groups() else truth, words


@pytest.mark.parametrize(
    ("level", "options", "variety"),
    [("classic", {}, 28), ("small", {"restart": True}, 24), ("three-step", {}, 18), ("xr", {}, 14)],
)
def test_paper_soccer_tells_the_truth(level, options, variety):
    seen, games = Counter(), {"classic": 120, "xr": 4, "three-step": 15}.get(level, 30)
    for number, (_, turn, moves) in enumerate(turns_of("paper-soccer", level, games, **options)):
        first, last, side, sideways = turn[0], turn[-1], turn[0].player, number % 3 > 0
        spot, forwards = first.pitch.spot, -1 if side else 1
        start = turn[-2].ball if moves[-1].startswith("p") else first.ball
        (x, y), (to_x, to_y) = spot(start), spot(last.last_line.end)
        right, up = (to_y - y, x - to_x) if sideways else (to_x - x, to_y - y)
        bounces = [state.ball for state in turn[1:] if state.bounced]
        scored, conceded = (last.score[one] > first.score[one] for one in (side, 1 - side))
        posts = {*first.pitch.shape.posts(0), *first.pitch.shape.posts(1)}
        remark = soccer.remark(turn, sideways)
        words = str(remark.words)
        restarted = any(before.ball != before.last_line.end for before in turn[1:-1])
        claims = {
            r"(\d+) bounce": len(bounces),
            r"(\d+) penalt": sum(move.startswith("p") for move in moves),
            r"wall (\d+)": sum(map(first.pitch.on_outline, bounces)),
            r"(\d+) squares? forward": (to_y - y) * forwards,
            r"back (\d+)": (y - to_y) * forwards,
            r"(\d+) squares? out": first.pitch.shape.height // 2 - y * forwards,
            r"(\d+) squares? from": first.pitch.shape.height // 2 - to_y * forwards,
            "post": posts & set(map(spot, bounces)),
            "halfway": y * forwards < 0 < to_y * forwards,
            "backwards": (to_y - y) * forwards < 0,
            "A step|A slant": len(moves) == 1,
            "Weaves": len(set(moves)) > 1,
            "dash": len(set(moves)) == 1,
            "loop": first.ball in [state.ball for state in turn[1:]],
            r"\bright": right > 0,
            "the left|and left": right < 0,
            r"\bup\b": up > 0,
            "down": up < 0,
        }
        check(words, {} if restarted else claims, seen)
        check(str(remark.reworded().words), {} if restarted else claims, Counter())
        assert ("own goal" in words) == conceded
        assert conceded or bool(re.search("Goal!|[Aa] goal", words)) == scored
    assert len(seen) >= variety


def test_every_highlight_has_its_words():
    assert {*soccer._WORDS, *soccer._DIRECTED} == set(get_args(soccer.Kind))
    assert {*grid._WORDS, *grid._BY_VICTIM, "ray", "beam"} == set(get_args(grid.Kind))
    assert set(animal._WORDS) == set(get_args(animal.Kind)) and set(animal._NAMES) == set(ANIMALS)


def test_paper_grid_tells_the_truth():
    seen = Counter()

    def weight(move):
        return {"sac": 0.002, "bom": 0.6, "ign": 1, "pla": 12, "scr": 1}.get(move[:3], 1)

    for level in ("skirmish", "tinderbox", "first-strike"):
        for _, turn, moves in turns_of("paper-grid", level, 30, 120, weight):
            side, last = turn[0].player, turn[-1]
            chosen = next((n for n, state in enumerate(turn[:-1]) if not state.in_debt), len(moves) - 1)
            old, new, move = turn[chosen].field, turn[chosen + 1].field, moves[chosen]
            gone = old.layout.owned[1 - side] & ~new.layout.owned[1 - side]
            words = str(grid.remark(turn).words)
            claims = {
                r"(?:takes|Fire burns) (\d+)": gone.bit_count(),
                "(?:takes|Fire burns) a ": gone.bit_count() == 1,
                r"(?:takes|burns) \w+ plant": not gone & ~old.layout.plants,
                "bomb takes|Boom|lies in wait": move.startswith("bomb"),
                "Fire|flames": move.startswith("ignite"),
                "beam": move.startswith("scrambler"),
                r"switches off (\d+)": (
                    new.disabled & ~old.disabled & new.layout.owned[1 - side]
                ).bit_count(),
                r"(\d+) power": new.made[side],
                r"Power \w+ to (\d+)": new.made[side],
                "doubles": new.made[side] == 2 * old.made[side],
                "lead": old.made[side] < new.made[1 - side] < new.made[side],
                "Lights out": new.spare(1 - side) < 0,
                r"(?:opens|Gains|adds|Spreads) (\d+)": (
                    new.influence[side] & new.free & ~old.influence[side]
                ).bit_count(),
                r"(\d+) pieces go": sum(state.in_debt for state in turn[:-1]),
                "takes aim": last.player == side or last.threats(),
                "saved": turn[chosen].threats(),
                "above": move.startswith("north"),
                "the right": move.startswith("east"),
                "below": move.startswith("south"),
                "the left": move.startswith("west"),
            }
            check(words, {} if last.outcome else claims, seen)
            assert bool(re.search("is gone|flames|falls", words)) == bool(last.outcome)
    assert len(seen) >= 45


def test_animal_soccer_tells_the_truth():
    seen = Counter()

    def weight(move):
        return {"done": 30, "pass": 0.3}.get(move[:4], 1)

    for level, turn, moves in turns_of("animal-soccer", "goal-fest", 14, 500, weight, blue="mixed"):
        first, last, side = turn[0], turn[-1], turn[0].player
        words = str(animal.remark(level, turn).words)
        if side == CHANCE:
            check(words, {r"(\d)": int(moves[-1][-1]), "tackles": "roll:1" in moves}, seen)
            continue
        verbs, (x, y) = {move.partition(":")[0] for move in moves}, coordinates(turn[1].ball)
        gain = (y - coordinates(first.ball)[1]) * (-1 if side else 1)
        runs = [distance(*pair) for pair in zip(first.teams[side], last.teams[side], strict=True)]
        claims = {
            "passes|long ball|plays it": "kick" in verbs and turn[1].attacker == side,
            "away|nobody|kicks it out": turn[1].attacker != side or not turn[1].ball or last.outcome,
            "wing": x < 3 or x > 12,
            "forward": gain > 0,
            "across": gain == 0,
            "it back": gain <= 0,
            r"dribbles (\d)": distance(first.ball, turn[1].ball),
            "double pass": "pass" in verbs,
            "throws it": "throw" in verbs,
            "fetches": "fetch" in verbs,
            "lines up": "place" in verbs,
            r"(\d) animals": sum(map(bool, runs)),
            r"runs (\d)": max(runs),
            "stands firm": not any(runs),
        }
        check(words, claims, seen)
        assert bool(re.search("Goal!|scores", words)) == (last.score != first.score)
    assert len(seen) >= 60
