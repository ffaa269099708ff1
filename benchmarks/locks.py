"""Whether a lead in Animal Soccer can be locked in, and how many goals a match has under each set of rules.

python -m benchmarks.locks [goals] [BOT...]

Prints the tables of docs/animal-soccer.md. A bot plays Red, and starts a goal ahead of the CPU.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from math import inf
from random import Random
from statistics import fmean

from msgspec.structs import replace

from benchmarks.balance import print_row
from benchmarks.lock_bots import Bot, keep, normal, park, shuttle, surround, wall
from game.animal_soccer import GAME
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState
from game.core.deadline import Deadline

RULES = {
    f"`{shots}`, `{distance}`": {"shots": shots, "distance": distance}
    for distance, shots in product(("exact", "up-to"), ("ground", "lofted"))
}
FIELDS = {
    "standard": {},
    "goal 10": {"goal": 10},
    "11 a side": {"animals": 11},
    "11 a side, goal 10": {"animals": 11, "goal": 10},
}
GROUND, LOFTED, _, UP_TO = RULES
TRIALS: dict[Bot, list[tuple[str, str]]] = {
    park: [
        *product(["standard"], (GROUND, LOFTED, UP_TO)),
        ("goal 10", LOFTED),
        *product(["11 a side, goal 10"], (GROUND, LOFTED)),
    ],
    shuttle: [("standard", LOFTED), ("standard", UP_TO)],
    wall: [("standard", LOFTED), ("standard", UP_TO)],
    keep: [("standard", LOFTED), ("standard", UP_TO)],
    surround: [("standard", LOFTED), ("11 a side", LOFTED)],
    normal: [("standard", LOFTED), ("standard", UP_TO)],
}
"""The fields and rules on which each bot is tried."""

_LONG = 20


def cpu(level: str) -> Bot:
    return lambda state, random: GAME.choose_moves(state, level, Deadline(inf), random)


def opening(field: str, rules: str) -> AnimalState:
    return AnimalLevel(game=GAME.key, name=field).with_options(FIELDS[field] | RULES[rules]).start()


def played(state: AnimalState, bots: Sequence[Bot], seed: int) -> Iterator[AnimalState]:
    """The position before each roll, and the last."""
    random, die = Random(seed), Random(f"die {seed}")
    while not state.outcome:
        if state.phase is Phase.ROLL:
            yield state
            state = state.play(die.choice(state.moves()))
        else:
            state = GAME.play_chosen(state, bots[state.team](state, random))
    yield state


def lock_figures(matches: list[list[AnimalState]]) -> list[object]:
    scores = [match[-1].score for match in matches]
    lead = matches[0][0].score[1]
    won, lost = sum(red > blue for blue, red in scores), sum(red < blue for blue, red in scores)
    kick_offs = [
        _is_reds(after)
        for match in matches
        for before, (first, after) in zip([None, *match], pairwise(match), strict=False)
        if not _is_reds(first) and (before is None or before.score != first.score)
    ]
    return [
        f"{won}–{len(scores) - won - lost}–{lost}",
        f"{fmean(red - lead for _, red in scores):.1f}–{fmean(blue for blue, _ in scores):.1f}",
        sum(_longest_possession(match) >= _LONG for match in matches),
        f"{fmean(kick_offs):.0%}",
    ]


def _longest_possession(match: list[AnimalState]) -> int:
    """Red's most rolls in a row within one half."""
    spells = groupby(match[:-1], lambda state: (_is_reds(state), state.period))
    return max((len(list(rolls)) for (red, _), rolls in spells if red), default=0)


def _is_reds(state: AnimalState) -> bool:
    return state.attacker == 1


def print_locks(bots: list[Bot], rival: Bot, lead: int, seeds: range) -> None:
    print_row("Bot", "Field", "Rules", "Won–drawn–lost", "Goals", f"Kept it {_LONG} rolls", "Kick-offs won")
    for bot in bots:
        for field, rules in TRIALS[bot]:
            start = replace(opening(field, rules), score=(0, lead))
            matches = [list(played(start, (rival, bot), seed)) for seed in seeds]
            print_row(f"`{bot.__name__}`", field, rules, *lock_figures(matches))


def print_goals(player: Bot, seeds: range) -> None:
    print_row("Rules", "Goals a match", "Goalless")
    for rules in RULES:
        matches = (list(played(opening("standard", rules), (player, player), seed)) for seed in seeds)
        goals = [sum(match[-1].score) for match in matches]
        print_row(rules, f"{fmean(goals):.1f}", goals.count(0))


def main() -> None:
    bots = {bot.__name__: bot for bot in TRIALS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["goals", *bots])
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--cpu", default="normal")
    parser.add_argument("--lead", type=int, default=1, help="the goals that a bot starts with")
    arguments = parser.parse_args()
    player, seeds = cpu(arguments.cpu), range(1, arguments.matches + 1)
    if "goals" in arguments.parts:
        print_goals(player, seeds)
    if chosen := [bots[name] for name in arguments.parts if name != "goals"]:
        print_locks(chosen, player, arguments.lead, seeds)


if __name__ == "__main__":
    main()
