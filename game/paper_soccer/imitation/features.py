"""The network's inputs, for many positions at once.

The network sees a window around the ball. It is turned so that the player to move attacks north, and
mirrored so that the ball is in the east half. Arrays have one column for each position.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..directions import UNTOUCHED, VECTORS
from ..pitch import Pitch
from ..progress import progress_of

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.intp]
Inputs = NDArray[np.int8]

ONE = 16
"""Inputs are whole numbers, this many to 1."""

_SPOTS = [(x, y) for y in range(7, -8, -1) for x in range(-8, 5)]
_BALL = _SPOTS.index((0, 0))
_EAST, _NORTH = np.array(_SPOTS).T
_NEAR, _FARTHER = (np.flatnonzero(np.maximum(abs(_EAST), abs(_NORTH)) <= reach) for reach in (3, 4))
_INDEX = {spot: index for index, spot in enumerate(_SPOTS)}
_NEIGHBOURS = np.array(
    [[_INDEX.get((x + dx, y + dy), _INDEX[x, y]) for x, y in _SPOTS] for dx, dy in VECTORS]
)
"""For each direction and point. At the window's edge, a point is its own neighbour."""
_BESIDE_BALL = _NEIGHBOURS[:, _BALL]
_DIRECTIONS = np.arange(8, dtype=np.uint8)
_BITS = (1 << _DIRECTIONS).astype(np.uint8)
_SHORT_CHAIN, _LONG_CHAIN = 2, 12
_NO_GAIN = 64

_SEEN_AS = np.array([[(sign * d + turn) % 8 for d in range(8)] for turn in (0, 4) for sign in (1, -1)])
"""For each of the four orientations, what each direction looks like."""
_MASK_SEEN_AS = ((np.arange(256)[:, None, None] >> _DIRECTIONS & 1) << _SEEN_AS).sum(2).T.astype(np.uint8)


class Positions(NamedTuple):
    """Positions on one pitch, each before a step."""

    free: Bytes
    """A row of masks for each position."""
    ball: Numbers
    player: Numbers
    rating: Numbers
    start: Numbers
    """Where the turn began."""
    steps: Numbers
    """How many steps the turn has had."""
    last: Numbers
    """The direction of the last of those, if there is one."""


class _Windows:
    """What never changes in the window, for each player and place of the ball."""

    def __init__(self, pitch: Pitch) -> None:
        half_width, half_height = pitch.shape.width // 2, pitch.shape.height // 2
        x, y = np.array([pitch.spot(point) for point in range(pitch.size)], np.int16).T
        forward = np.array([[1], [-1]], np.int16)
        self.east = np.where(x * forward < 0, -forward, forward)
        self.orientation = 2 * (forward < 0) + (self.east != forward)
        self.x, self.y, self.half_height = x, y, half_height

        xs = x[:, None] + self.east[..., None] * _EAST.astype(np.int16)
        ys = y[:, None] + forward[..., None] * _NORTH.astype(np.int16)
        self.on_page = (abs(xs) <= half_width) & (abs(ys) <= half_height + 1)
        self.points = ((half_height + 1 - ys) * (2 * half_width + 1) + xs + half_width) * self.on_page

        players = np.arange(2)[:, None, None]
        progress = np.array(progress_of(pitch), np.float32)
        gain = np.clip(progress[players, self.points] - progress[..., None], -7, 7)
        self.gain = (_NO_GAIN + 8 * gain).astype(np.uint8)
        scorer = np.array([pitch.scorer.get(point, -1) for point in range(pitch.size)], np.int8)[self.points]
        self.goal = (scorer == players) & self.on_page
        self.own_goal = (scorer == 1 - players) & self.on_page


_windows = lru_cache(maxsize=2)(_Windows)


def directions_as_seen(pitch: Pitch, positions: Positions) -> Numbers:
    """A row for each position: which of the network's outputs stands for each direction."""
    seen: Numbers = _SEEN_AS[_windows(pitch).orientation[positions.player, positions.ball]]
    return seen


def inputs_of(pitch: Pitch, positions: Positions) -> Inputs:
    """A row for each position. Its first eight inputs say which steps are free."""
    windows, place = _windows(pitch), (positions.player, positions.ball)
    masks = np.take_along_axis(positions.free, windows.points[place], 1) * windows.on_page[place]
    masks = _MASK_SEEN_AS[windows.orientation[place][:, None], masks].T.copy()
    gain, goal, own_goal = (table[place].T.copy() for table in (windows.gain, windows.goal, windows.own_goal))
    fresh = masks == UNTOUCHED
    fresh[_BALL] = False

    first, short, long = _chains(masks, fresh, goal | own_goal)
    bounces = np.bitwise_or.reduce(first[_BESIDE_BALL] * ~fresh[_BESIDE_BALL])
    flags = [
        _bits(masks[_BALL]),
        _bits(masks[_NEAR])[:4].reshape(4 * len(_NEAR), -1),
        fresh[_FARTHER],
        (long[_NEAR] & bounces != 0) & fresh[_NEAR],
        *(_bits(np.bitwise_or.reduce(chains * end)) for chains in (short, long) for end in (goal, own_goal)),
        *_place_flags(windows, positions),
        (_DIRECTIONS[:, None] == _SEEN_AS[windows.orientation[place], positions.last])
        & (positions.steps > 0),
        positions.steps > np.array([[0], [1], [3], [6]]),
    ]
    amounts: list[NDArray[np.signedinteger]] = [
        *(_endings((chains & ~first) * fresh, gain) for chains in (short, long)),
        _turn_so_far(windows, positions),
        np.array([(positions.rating - 1500) // 12]),
    ]
    rows = np.concatenate(flags, dtype=np.int8) * ONE, np.concatenate(amounts).clip(-127, 127).astype(np.int8)
    return np.concatenate(rows).T


def _bits(masks: Bytes) -> Bytes:
    bits: Bytes = masks >> _DIRECTIONS.reshape(8, *[1] * masks.ndim) & np.uint8(1)
    return bits


def _chains(masks: Bytes, fresh: NDArray[np.bool_], goals: NDArray[np.bool_]) -> tuple[Bytes, Bytes, Bytes]:
    """Where each step from the ball leads: at once, by a short chain of bounces, and by a long one.

    Eight flood fills run together, each in the bit of its first step. After a step that ends the turn,
    the chain is the opponent's.
    """
    first = np.zeros_like(masks)
    first[_BESIDE_BALL] = masks[_BALL] & _BITS[:, None]
    open_to = _bits(masks) * np.uint8(0xFF)
    open_to[:, _BALL] &= ~_BITS[:, None]
    goes_on = (first | ~fresh * np.uint8(0xFF)) * ~goals
    goes_on[_BALL] = np.bitwise_or.reduce(first[_BESIDE_BALL] * fresh[_BESIDE_BALL])
    short = reached = first
    for length in range(_LONG_CHAIN):
        further = reached | np.bitwise_or.reduce((reached & goes_on).take(_NEIGHBOURS, 0) & open_to)
        if np.array_equal(further, reached):
            break
        reached = further
        short = reached if length < _SHORT_CHAIN else short
    return first, short, reached


def _endings(ends: Bytes, gain: Bytes) -> NDArray[np.int16]:
    """For each first step: the most and the least progress that its chains end with, and how many ends."""
    used = np.flatnonzero(ends.any(1))
    bits, gain = _bits(ends[used]), gain[used]
    count = bits.sum(1, np.uint8).astype(np.int16)
    most, least = ((bits * way).max(1, initial=0).astype(np.int16) for way in (gain, 2 * _NO_GAIN - gain))
    found = count > 0
    return np.concatenate([(most - _NO_GAIN) * found, (least - _NO_GAIN) * found, 2 * count + ONE * found])


def _place_flags(windows: _Windows, positions: Positions) -> list[NDArray[np.bool_]]:
    """How near the ball is to each goal line, and to the middle of the pitch."""
    north = windows.y[positions.ball] * (1 - 2 * positions.player)
    distances = windows.half_height - north, windows.half_height + north, abs(windows.x[positions.ball])
    return [distance == np.arange(5)[:, None] for distance in distances]


def _turn_so_far(windows: _Windows, positions: Positions) -> Numbers:
    """How far east and north the ball has come in this turn."""
    ball, start, player = positions.ball, positions.start, positions.player
    east = (windows.x[ball] - windows.x[start]) * windows.east[player, ball]
    north = (windows.y[ball] - windows.y[start]) * (1 - 2 * player)
    return np.stack([east * (ONE // 2), north * (ONE // 2)])
