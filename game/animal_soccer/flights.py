"""The ways in which the ball can travel on a roll: kicks, double passes, dribbles and throws."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Literal, NamedTuple

from .field import BACKWARDS, OFF, OFFSETS, Field, around, distance, mask_of, steps_between
from .notation import parse, write, write_line, write_pass

Result = Literal["kept", "turnover", "loose", "out", "goal", "own-goal"]

LONGEST_DRIBBLE = 3
LOFTING_ROLL = 8


class Flight(NamedTuple):
    move: str
    path: tuple[int, ...]
    """The ball's squares on the field, the one that it starts from first."""
    direction: int
    """That of its first leg."""
    result: Result
    backward: bool = False
    """Whether a leg is aimed at the attackers' own end, which forfeits their repositioning."""
    rebound: bool = False
    dribbler: int = OFF
    lofted: bool = False
    """Whether it is a shot that flies over an animal."""

    @property
    def end(self) -> int:
        return self.path[-1]

    @property
    def verb(self) -> str:
        return parse(self.move).verb

    @property
    def dribbler_end(self) -> int:
        return self.dribbler + self.end - self.path[0]

    @property
    def forfeits_steps(self) -> bool:
        return self.backward and self.result == "kept"

    @property
    def costly(self) -> bool:
        """Whether it gives up the ball or the repositioning."""
        return self.backward or self.result not in ("kept", "goal")

    def corners(self, field: Field) -> list[tuple[int, int]]:
        """The squares on which it turns or ends, each with the square that it overruns into.

        That is a post, a square off the field, or the same square if the ball simply turns or stops.
        """
        corners, heading = [], OFFSETS[self.direction]
        leaves = self.result in ("out", "goal", "own-goal")
        for square, onward in pairwise((*self.path, OFF)):
            if self.rebound and square + heading in field.posts and (onward or leaves):
                corners.append((square, square + heading))
                heading = -heading
            elif onward and onward - square != heading:
                corners.append((square, square))
                heading = onward - square
        return [*corners, (self.end, self.end + heading if leaves else self.end)]


class Situation(NamedTuple):
    """Where everything stands. `team` has the ball."""

    field: Field
    team: int
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]
    ball: int

    @property
    def animals(self) -> int:
        return mask_of(self.attackers + self.defenders)

    @property
    def free(self) -> int:
        return self.field.mask & ~self.animals & ~(1 << self.ball)

    def scores_on_the_line(self, steps: int) -> bool:
        """Whether the ball lies in the goal mouth, and no defender can get beside it in `steps`."""
        if self.ball not in self.field.goal_mouths[self.team]:
            return False
        return steps_between(mask_of(self.defenders), around(1 << self.ball), self.free, steps) is None

    def flights(self, roll: int) -> list[Flight]:
        return [*self._dribbles(roll), *self._kicks(roll), *self._double_passes(roll)]

    def throws(self, roll: int) -> list[Flight]:
        return [
            kick._replace(move=write_line("throw", kick.direction, len(kick.path) - 1, roll), backward=False)
            for kick in self._kicks(roll)
            if kick.result == "kept" and not kick.rebound
        ]

    def _lengths(self, roll: int) -> range:
        """How far the ball may travel."""
        return range(1 if self.field.up_to else roll, roll + 1)

    def _kicks(self, roll: int) -> Iterator[Flight]:
        animals, backwards = self.animals, BACKWARDS[self.team]
        ours, theirs = around(mask_of(self.attackers)), around(mask_of(self.defenders))
        lofted_shots = self.field.lofted_shots(self.ball, self.team) if roll == LOFTING_ROLL else ()
        for direction in range(8):
            squares, straight, scorer = self.field.ball_path(self.ball, direction)
            clear = next((index for index, square in enumerate(squares) if animals >> square & 1), roll)
            for length in self._lengths(roll):
                leaves, blocked = len(squares) < length, clear < length
                # All the lengths that leave the field are one kick, that of the whole roll.
                if (leaves and length < roll) or (blocked and not (leaves and direction in lofted_shots)):
                    continue
                path = (self.ball, *squares[:length])
                result: Result
                if leaves:
                    result = "out" if scorer is None else "goal" if scorer == self.team else "own-goal"
                else:
                    end = 1 << path[-1]
                    result = "kept" if ours & end else "turnover" if theirs & end else "loose"
                rebound = straight < length and path[straight] + OFFSETS[direction] in self.field.posts
                move = write_line("kick", direction, length, roll)
                yield Flight(move, path, direction, result, direction in backwards, rebound, lofted=blocked)

    def _double_passes(self, roll: int) -> Iterator[Flight]:
        clear, backwards = self.field.mask & ~self.animals, BACKWARDS[self.team]
        distant = [animal for animal in self.attackers if distance(animal, self.ball) > 1]
        near, shortest = around(mask_of(distant)), self._lengths(roll)[0]
        for direction, offset in enumerate(OFFSETS):
            first = _line(self.ball, offset, roll - 1, clear)
            for length, turn in enumerate(first, 1):
                if not near >> turn & 1:
                    continue
                turners = [animal for animal in distant if distance(animal, turn) == 1]
                receivers = around(mask_of(animal for animal in self.attackers if turners != [animal]))
                for onward in range(8):
                    second = _line(turn, OFFSETS[onward], roll - length, clear) if onward != direction else []
                    for further in range(max(1, shortest - length), len(second) + 1):
                        if receivers >> second[further - 1] & 1:
                            move = write_pass(direction, length, onward, further)
                            path = (self.ball, *first[:length], *second[:further])
                            backward = direction in backwards or onward in backwards
                            yield Flight(move, path, direction, "kept", backward)

    def _dribbles(self, roll: int) -> Iterator[Flight]:
        for animal in self.attackers if roll <= LONGEST_DRIBBLE else ():
            if distance(animal, self.ball) == 1:
                clear = self.field.mask & ~self.animals | 1 << animal
                for (direction, offset), length in product(enumerate(OFFSETS), self._lengths(roll)):
                    run, path = _line(animal, offset, length, clear), _line(self.ball, offset, length, clear)
                    if len(run) == len(path) == length:
                        move = write("dribble", animal, run[-1])
                        yield Flight(move, (self.ball, *path), direction, "kept", dribbler=animal)


def _line(square: int, offset: int, most: int, clear: int) -> list[int]:
    """The squares in a straight line after `square`, for as long as they are clear."""
    squares: list[int] = []
    while len(squares) < most and clear >> (square := square + offset) & 1:
        squares.append(square)
    return squares
