"""The search for a generated map that is fair. docs/paper-grid.md has what it achieves.

Whole games are too slow and too noisy for two seconds. Counting pointers finds nearly every rush
for nothing, and the CPU's view of a few openings weeds out more of the one-sided maps.
"""

from collections.abc import Iterator, Sequence
from math import tanh
from random import Random

from msgspec.structs import replace

from ..core.deadline import Deadline
from ..core.game import Finding, Trial
from ..core.i18n import lazy
from ..core.level import Level
from .cpu import level_moves, play_chosen
from .cpu.evaluation import heuristic
from .field import Field
from .level import GeneratedLevel
from .rules import GridState

_RUSH = 2
"""Whoever can line up with the other flag after so few pointers wins by moving first."""
_BATCH = 400
_OPENINGS, _OPENING_MOVES = 8, 10
_MOST_LEAD = 0.9
"""How many of the openings' games either side may expect to win above its half."""
_LARGEST_JUDGED = 15

FAIR = lazy("It passed a quick trial: no rush to the flag, and an even opening.")
LARGE = lazy("It has no rush and an even opening. A map this large cannot be tried any further.")
UNPROVEN = lazy("It has no rush to the flag, but time ran out before any map passed the whole trial.")
UNFAIR = lazy("No fair map was found: the first player can rush the flag. Try more blocks.")


def find_fair(level: Level, seeds: Sequence[int], deadline: Deadline) -> Finding:
    """The first of `seeds` to pass, or else the one that lasted longest."""
    assert isinstance(level, GeneratedLevel)
    best, longest = Finding(seeds[0], UNFAIR, fair=False), -1
    for seed, start in _without_rushes(level, seeds, deadline):
        lasted = _even_openings(start, Random(seed), deadline)
        if lasted == _OPENINGS:
            return Finding(seed, LARGE if level.size > _LARGEST_JUDGED else FAIR, fair=True)
        if lasted > longest:
            best, longest = Finding(seed, UNPROVEN, fair=False), lasted
        if deadline.passed():
            break
    return best


def _without_rushes(
    level: GeneratedLevel, seeds: Sequence[int], deadline: Deadline
) -> Iterator[tuple[int, GridState]]:
    """In each batch of seeds, the promising ones come first."""
    for first in range(0, len(seeds), _BATCH):
        others = []
        for seed in seeds[first : first + _BATCH]:
            start = replace(level, seed=seed).start()
            if _is_promising(start.field):
                yield seed, start
            elif not _lines_up(start.field, _RUSH):
                others.append((seed, start))
            if deadline.passed():
                yield from others
                return
        yield from others


def _is_promising(field: Field) -> bool:
    """Whether the other flag is far enough for moving first to count little, and near enough to fall."""
    beside_flag = field.terrain.beside(field.terrain.flags[1])
    return not _lines_up(field, _RUSH + 1) and bool(_reach_after(field, _RUSH + 3) & beside_flag)


def _lines_up(field: Field, pointers: int) -> bool:
    return bool(_reach_after(field, pointers) & field.all_rays(field.terrain.flags[1]))


def _reach_after(field: Field, pointers: int) -> int:
    """The squares on which the first player could build after so many pointers, unhindered."""
    reach = field.influence[0] & field.clear
    for _ in range(pointers):
        reach |= field.all_rays(reach) & field.clear
    return reach


def _even_openings(start: GridState, random: Random, deadline: Deadline) -> int:
    """How many openings are played before one side leads by too much, or the time is up."""
    lead = 0.0
    for played in range(_OPENINGS):
        state = start
        for _ in range(_OPENING_MOVES):
            state = play_chosen(state, level_moves(state, "normal", deadline, random))
            if state.outcome or deadline.passed():
                return played
        lead += tanh(heuristic(state) / 2) / (-2 if state.player else 2)
        if abs(lead) > _MOST_LEAD:
            return played
    return _OPENINGS


_PROVEN_SEEDS = (1826, 542, 550, 562, 627, 928, 1086, 1368, 1490, 1651, 1725, 1822, 1848)
TRIAL = Trial(find_fair, {"size": 11, "blocks": 14}, _PROVEN_SEEDS)
