"""The search for a generated map that is fair. docs/paper-grid.md has what it achieves.

Whole games are too slow and too noisy for two seconds. Counting pointers finds nearly every rush
for nothing, and the CPU's view of a dozen openings finds most of the other one-sided maps.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import tanh
from random import Random

from msgspec.structs import replace

from ..core.deadline import Deadline, OutOfTime
from ..core.game import Finding, Trial
from ..core.i18n import lazy
from ..core.level import Level
from .cpu import choose_moves, play_chosen
from .cpu.evaluation import heuristic
from .field import Field
from .level import GeneratedLevel
from .rules import GridState

_RUSH = 2
"""Whoever can line up with the other flag after so few pointers wins by moving first."""
_OPEN = 3
"""If so few pointers reach the other flag, about half of the games end there."""
_BATCH = 100
_OPENINGS, _OPENING_MOVES = 12, 10
_MOST_LEAD = 1.0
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
    with suppress(OutOfTime):
        for seed, start in _without_rushes(level, seeds, deadline):
            lasted = _even_openings(start, Random(seed), deadline)
            if lasted == _OPENINGS:
                return Finding(seed, LARGE if level.size > _LARGEST_JUDGED else FAIR, fair=True)
            if lasted > longest:
                best, longest = Finding(seed, UNPROVEN, fair=False), lasted
    return best


def _without_rushes(
    level: GeneratedLevel, seeds: Sequence[int], deadline: Deadline
) -> Iterator[tuple[int, GridState]]:
    """In each batch of seeds, those whose flags lie open come first. Raises OutOfTime."""
    for first in range(0, len(seeds), _BATCH):
        closed = []
        for seed in seeds[first : first + _BATCH]:
            deadline.check()
            start = replace(level, seed=seed).start()
            field, flag = start.field, start.field.terrain.flags[1]
            if _reach_after(field, _RUSH) & field.all_rays(flag):
                continue
            if _reach_after(field, _OPEN) & field.terrain.beside(flag):
                yield seed, start
            else:
                closed.append((seed, start))
        yield from closed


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
            state = play_chosen(state, choose_moves(state, "normal", deadline, random))
            if state.outcome or deadline.passed():
                return played
        lead += tanh(heuristic(state) / 2) / (-2 if state.player else 2)
        if abs(lead) > _MOST_LEAD:
            return played
    return _OPENINGS


TRIAL = Trial(find_fair, options={"size": 11, "blocks": 14}, proven_seeds=(46, 24, 67, 83))
