"""The ways in which the ball can travel on a roll: kicks, double passes, dribbles and throws."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.animal_soccer.field import BACKWARDS, COMPASS, NAMES, OFF, OFFSETS, Field, apart, around, crowd

Result = Literal["kept", "turnover", "loose", "out", "goal", "own goal"]

LONGEST_DRIBBLE = 3


class Flight(NamedTuple):
    move: str
    path: tuple[int, ...]
    """The ball's squares on the field, the one that it starts from first."""
    way: int
    """The direction in which it starts."""
    result: Result
    backward: bool = False
    """Whether a leg is aimed at the attackers' own end, which forfeits their repositioning."""
    rebound: bool = False
    dribbler: int = OFF

    @property
    def end(self) -> int:
        return self.path[-1]


class Situation(NamedTuple):
    """Where everything stands. `team` has the ball."""

    field: Field
    team: int
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]
    ball: int

    @property
    def animals(self) -> int:
        return crowd(self.attackers + self.defenders)

    @property
    def free(self) -> int:
        return self.field.open & ~self.animals & ~(1 << self.ball)

    def flights(self, roll: int) -> list[Flight]:
        return [*self._dribbles(roll), *self._kicks(roll), *self._double_passes(roll)]

    def throws(self, roll: int) -> list[Flight]:
        return [
            flight._replace(move=f"throw:{COMPASS[flight.way]}", backward=False)
            for flight in self._kicks(roll)
            if flight.result == "kept" and not flight.rebound
        ]

    def _kicks(self, roll: int) -> Iterator[Flight]:
        animals, helped, marked = self.animals, around(crowd(self.attackers)), around(crowd(self.defenders))
        for way in range(8):
            squares, straight, scorer = self.field.flight(self.ball, way)
            path = (self.ball, *squares[:roll])
            if crowd(set(path)) & animals:
                continue
            result: Result
            if len(squares) < roll:
                result = "out" if scorer is None else "goal" if scorer == self.team else "own goal"
            else:
                result = (
                    "kept" if helped >> path[-1] & 1 else "turnover" if marked >> path[-1] & 1 else "loose"
                )
            rebound = straight < roll and path[straight] + OFFSETS[way] in self.field.posts
            yield Flight(f"kick:{COMPASS[way]}", path, way, result, way in BACKWARDS[self.team], rebound)

    def _double_passes(self, roll: int) -> Iterator[Flight]:
        clear, backwards = self.field.open & ~self.animals, BACKWARDS[self.team]
        fresh = [animal for animal in self.attackers if apart(animal, self.ball) > 1]
        near = around(crowd(fresh))
        for way, offset in enumerate(OFFSETS):
            first = _run(self.ball, offset, roll - 1, clear)
            for length, turn in enumerate(first, 1):
                if not near >> turn & 1:
                    continue
                turners = [animal for animal in fresh if apart(animal, turn) == 1]
                receivers = around(crowd(animal for animal in self.attackers if turners != [animal]))
                for onward in range(8):
                    second = _run(turn, OFFSETS[onward], roll - length, clear)
                    if onward != way and len(second) == roll - length and receivers >> second[-1] & 1:
                        move = f"pass:{COMPASS[way]}{length}-{COMPASS[onward]}{roll - length}"
                        path = (self.ball, *first[:length], *second)
                        yield Flight(move, path, way, "kept", way in backwards or onward in backwards)

    def _dribbles(self, roll: int) -> Iterator[Flight]:
        for animal in self.attackers if roll <= LONGEST_DRIBBLE else ():
            if apart(animal, self.ball) == 1:
                clear = self.field.open & ~self.animals | 1 << animal
                for way, offset in enumerate(OFFSETS):
                    run, path = _run(animal, offset, roll, clear), _run(self.ball, offset, roll, clear)
                    if len(run) == len(path) == roll:
                        move = f"dribble:{NAMES[animal]}-{NAMES[run[-1]]}"
                        yield Flight(move, (self.ball, *path), way, "kept", dribbler=animal)


def _run(square: int, offset: int, most: int, clear: int) -> list[int]:
    """The squares in a straight line after `square`, for as long as they are clear."""
    squares: list[int] = []
    while len(squares) < most and clear >> (square := square + offset) & 1:
        squares.append(square)
    return squares
