"""The order of a line in which Hebrew or Arabic meets other writing.

This is Unicode's bidirectional algorithm without its control characters and its pairing of brackets.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from unicodedata import bidirectional

_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "ES": ",", "CS": ",", "ET": "%", "NSM": "^"}


def has_right_to_left(text: str) -> bool:
    return any(bidirectional(char) in ("R", "AL") for char in text)


def levels(text: str, typed: bool) -> list[int]:
    """Each character's level. Those at an odd one run from right to left.

    A `typed` line runs as its first letter does. Any other may be a sentence of ours that only begins with
    a name, so it runs from the right only if all its letters do.
    """
    kinds = "".join(_KINDS.get(bidirectional(char), " ") for char in text)
    letters = re.sub("[^LR]", "", kinds)
    base = "R" if letters[:1] == "R" and (typed or "L" not in letters) else "L"
    kinds = base + kinds + base
    for pattern in (
        r"(.)\^+",  # a mark goes with its letter
        r"%*(1)(?:,?1|%)*",  # a number takes in its signs
        r"(L)[^LR]*1",  # after Latin, it is part of that
    ):
        kinds = re.sub(pattern, lambda found: found[1] * len(found[0]), kinds)
    # What has no direction takes that of its neighbours, if they agree.
    kinds = re.sub(r"(?<=L)[^LR1]+(?=L)", lambda found: "L" * len(found[0]), kinds)
    kinds = re.sub(r"(?<=[R1])[^LR1]+(?=[R1])", lambda found: "R" * len(found[0]), kinds)
    level = {"L": 2 if base == "R" else 0, "R": 1, "1": 2}
    return [level.get(kind, level[base]) for kind in kinds[1:-1]]


def left_to_right(run_levels: Sequence[int]) -> list[int]:
    """The indices of a line's runs, in the order that they are seen."""
    order = list(range(len(run_levels)))
    for level in (2, 1):
        groups = groupby(order, lambda index: run_levels[index] >= level)  # noqa: B023
        order = [index for turned, group in groups for index in list(group)[:: -1 if turned else 1]]
    return order
