"""The classic pitch for compiled code: steps that can be taken back, and the network's inputs.

Points have the plain rules' numbers. A set of them is two words, the first for points below SPLIT.
"""

from typing import Any, TypeAlias

import numpy as np

from ..directions import UNTOUCHED
from .compiling import add_rows, inner, lowest_bit, record
from .weights import BALL, EXITS, FAR, GOALS, LINE, NEAR, PITCH, POINTS, REACH, ROOM, TOUCHES, WIDTH

Board: TypeAlias = Any
Net: TypeAlias = Any
Points = tuple[int, int]

SPLIT = 60
LONGEST_GAME = 320
WON, LOST = -1, -2

OFFSETS = np.array(PITCH.offsets)
INSIDE = np.frombuffer(PITCH.inside, np.uint8).copy()
IS_GOAL = np.array([point in PITCH.scorer for point in range(POINTS)])
BITS_IN = np.array([mask.bit_count() for mask in range(256)])
_LOW = (1 << SPLIT) - 1
_NORTH = sum(1 << point for point in PITCH.goals[0])
_SOUTH = sum(1 << point - SPLIT for point in PITCH.goals[1])
_KEYS = np.random.RandomState(1).randint(1, 2**62, (POINTS, 6), np.int64)
"""For each point: its four lines, and the ball there with either player to move."""

BOARD = record(
    sums=(np.int16, (2 * LONGEST_GAME + 3, WIDTH)),  # the first layer for each player after each step
    free=(np.uint8, POINTS),
    lines=(np.int64, (4, 2)),  # the points with a free step in direction 2, 3, 4 and 5
    fresh=(np.int64, 2),
    ball=np.int64,
    mover=np.int64,
    drawn=np.int64,  # the hash of the lines
    depth=np.int64,
    steps=(np.int64, LONGEST_GAME),  # the direction of each
    rows=(np.int16, 640),
)
SCRATCH = 2 * LONGEST_GAME + 2


@inner
def seen_by(player: int, point: int) -> int:
    return POINTS - 1 - point if player else point


@inner
def key_of(board: Board) -> Any:
    return board.drawn ^ _KEYS[board.ball, 4 + board.mover]


@inner
def line_row(player: int, point: int, direction: int) -> Any:
    """For a direction from 2 to 5."""
    return LINE + 4 * (POINTS - 1 - point - OFFSETS[direction] if player else point) + direction - 2


@inner
def touches(board: Board, point: int) -> Any:
    return BITS_IN[INSIDE[point] ^ board.free[point]]


@inner
def set_up(board: Board, free: Any, ball: Any, mover: Any) -> None:
    """Set out a position. `compute_sums` makes its sums."""
    board.ball, board.mover, board.drawn, board.depth = ball, mover, 0, 0
    for word in range(2):
        board.fresh[word] = 0
        for direction in range(4):
            board.lines[direction, word] = 0
    for point in range(POINTS):
        board.free[point] = mask = free[point]
        word, bit = point // SPLIT, 1 << point % SPLIT
        board.fresh[word] |= bit * (mask == UNTOUCHED)
        for direction in range(4):
            board.lines[direction, word] |= bit * (mask >> direction + 2 & 1)
            board.drawn ^= _KEYS[point, direction] * ((INSIDE[point] ^ mask) >> direction + 2 & 1)


@inner
def compute_sums(board: Board, net: Net) -> None:
    """Make the sums of a board that has just been set up."""
    for player in range(2):
        for unit in range(WIDTH):
            board.sums[player, unit] = net.bias[unit]
        for point in range(POINTS):
            count = touches(board, point)
            for number in range(count):
                board.rows[number] = TOUCHES + 8 * seen_by(player, point) + number
            for direction in range(2, 6):
                board.rows[count] = line_row(player, point, direction)
                count += (INSIDE[point] ^ board.free[point]) >> direction & 1
            add_rows(board.sums, player, player, net.first, board.rows, count)


@inner
def _flip(board: Board, start: int, direction: int) -> None:
    """Draw a line, or rub it out."""
    end = start + OFFSETS[direction]
    for point, bit in ((start, 1 << direction), (end, 1 << (direction ^ 4))):
        before = board.free[point]
        board.free[point] = before ^ bit
        board.fresh[int(point >= SPLIT)] ^= int(before | bit == UNTOUCHED) << point % SPLIT
    low, along = (start, direction - 2) if end > start else (end, (direction ^ 4) - 2)
    board.lines[along, int(low >= SPLIT)] ^= 1 << low % SPLIT
    board.drawn ^= _KEYS[low, along]


@inner
def step(board: Board, net: Net, direction: int) -> None:
    start, depth = board.ball, board.depth
    end = start + OFFSETS[direction]
    board.mover ^= int(board.free[end] == UNTOUCHED)
    _flip(board, start, direction)
    board.steps[depth], board.ball, board.depth = direction, end, depth + 1
    for player in range(2):
        board.rows[0] = line_row(player, min(start, end), direction if end > start else direction ^ 4)
        board.rows[1] = TOUCHES + 8 * seen_by(player, start) + touches(board, start) - 1
        board.rows[2] = TOUCHES + 8 * seen_by(player, end) + touches(board, end) - 1
        add_rows(board.sums, 2 * depth + 2 + player, 2 * depth + player, net.first, board.rows, 3)


@inner
def step_back(board: Board) -> None:
    board.depth -= 1
    direction, end = board.steps[board.depth], board.ball
    board.ball = end - OFFSETS[direction]
    _flip(board, board.ball, direction)
    board.mover ^= int(board.free[end] == UNTOUCHED)


@inner
def _neighbours(board: Board, low: int, high: int) -> Points:
    """The points one free step from a set."""
    to_low = to_high = 0
    for direction in range(4):
        shift = OFFSETS[direction + 2]
        free_low, free_high = board.lines[direction, 0], board.lines[direction, 1]
        to_low |= (low & free_low) << shift | (low >> shift | high << SPLIT - shift) & free_low
        to_high |= (high & free_high) << shift | (low & free_low) >> SPLIT - shift | high >> shift & free_high
    return to_low & _LOW, to_high


@inner
def _add_inputs(board: Board, count: int, first_row: int, low: int, high: int) -> int:
    sign = 1 - 2 * board.mover
    for bits, first_point in ((low, 0), (high, SPLIT)):
        row = first_row + seen_by(board.mover, first_point)
        while bits:
            board.rows[count] = row + sign * lowest_bit(bits)
            bits &= bits - 1
            count += 1
    return count


@inner
def _count_bits(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@inner
def find_inputs(board: Board) -> int:
    """WON if this turn can score, and LOST if it can end nowhere else than in a dead end or an own goal.

    Otherwise the number of inputs, from REACH on, that it has put in `rows`.
    """
    ball, mover, fresh_low, fresh_high = board.ball, board.mover, board.fresh[0], board.fresh[1]
    if IS_GOAL[ball]:
        return WON if int(ball >= SPLIT) == mover else LOST
    low, high = (1 << ball, 0) if ball < SPLIT else (0, 1 << ball - SPLIT)
    seen_low, seen_high, count, turn, north, south = low, high, 0, 0, FAR, FAR
    while low | high:
        old_low, old_high = seen_low, seen_high
        while low | high:
            low, high = _neighbours(board, low, high)
            low, high = low & ~seen_low, high & ~seen_high
            seen_low, seen_high = seen_low | low, seen_high | high
            low, high = low & ~(fresh_low | _NORTH), high & ~(fresh_high | _SOUTH)
        north = min(north, turn, FAR - 1) if seen_low & _NORTH else north
        south = min(south, turn, FAR - 1) if seen_high & _SOUTH else south
        new_low, new_high = seen_low ^ old_low, seen_high ^ old_high
        low, high = new_low & fresh_low, new_high & fresh_high
        if turn == 0 and ((south if mover else north) == 0 or not low | high):
            return WON if (south if mover else north) == 0 else LOST
        if turn < 3:
            count = _add_inputs(board, count, REACH + 2 * turn * POINTS, new_low ^ low, new_high ^ high)
            count = _add_inputs(board, count, REACH + (2 * turn + 1) * POINTS, low, high)
        turn += 1
    count = _add_inputs(board, count, REACH + 6 * POINTS, fresh_low & ~seen_low, fresh_high & ~seen_high)
    exits, near = board.free[ball], 0
    for direction in range(8):
        near |= int(board.free[ball + OFFSETS[direction]] == UNTOUCHED) << direction
    near &= exits
    board.rows[count] = BALL + seen_by(mover, ball)
    board.rows[count + 1] = EXITS + ((exits >> 4 | exits << 4) & 255 if mover else exits)
    board.rows[count + 2] = NEAR + ((near >> 4 | near << 4) & 255 if mover else near)
    board.rows[count + 3] = GOALS + (10 * south + north if mover else 10 * north + south)
    board.rows[count + 4] = ROOM + _count_bits(seen_low & fresh_low) + _count_bits(seen_high & fresh_high)
    return count + 5
