"""Animal Soccer's notation: the moves that are legal, and why the others are not."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Self

from msgspec.structs import replace

from game.animal_soccer import transitions
from game.animal_soccer.field import NAMES, OFF, OFFSETS, SQUARES, apart, members
from game.animal_soccer.position import RUNNING, Phase, Position
from game.core.errors import quoted
from game.core.state import IllegalMove

DONE = "done"
ROLLS = tuple(f"roll:{number}" for number in range(1, 9))

_DUE = {
    Phase.KICK_OFF: "the ball goes on a kick-off square, as in ball:h16",
    Phase.LINE_UP: "an animal is to be placed, as in place:c5",
    Phase.ROLL: "the die is to be rolled, roll:1 to roll:8",
    Phase.PLAY: "the ball is to be played, as in kick:ne, pass:n3-e2 or dribble:h16-h18",
    Phase.FETCH: "an animal fetches the ball, as in fetch:c5-h9",
    Phase.THROWER: "a thrower is to be chosen, as in thrower:c5",
    Phase.THROW: "the ball is to be thrown in, as in throw:e",
    **dict.fromkeys(RUNNING, "the animals reposition, as in step:c5-d6, or done"),
}


@lru_cache(maxsize=8192)
def write(verb: str, *squares: int) -> str:
    return f"{verb}:{'-'.join(NAMES[square] for square in squares)}"


def write_run(start: int, way: Sequence[int]) -> list[str]:
    return [write("step", *step) for step in pairwise((start, *way))]


def write_turn(moves: Sequence[str]) -> str:
    """A turn in short: an animal's steps are joined, and a verb is not repeated."""
    words: list[str] = []
    last_verb = ""
    for move in moves:
        verb, _, rest = move.partition(":")
        start, _, end = rest.partition("-")
        if verb == last_verb == "step" and words[-1].endswith(f"-{start}"):
            words[-1] = words[-1].removesuffix(start) + end
        elif move != DONE or not words:
            words.append(rest if verb == last_verb != "roll" else move)
        last_verb = verb
    return " ".join(words)


class AnimalState(Position, frozen=True, kw_only=True):
    def moves(self) -> list[str]:
        animals = sorted(animal for animal in self.teams[self.team] if animal != OFF)
        match None if self.outcome else self.phase:
            case None:
                return []
            case Phase.KICK_OFF:
                return [write("ball", square) for square in self.field.kick_off(self.attacker)]
            case Phase.LINE_UP:
                return [write("place", square) for square in members(self.places())]
            case Phase.ROLL:
                return list(ROLLS)
            case Phase.PLAY | Phase.THROW:
                return [flight.move for flight in self.flights()]
            case Phase.FETCH:
                return [write("fetch", *run) for run in product(animals, members(self.places()))]
            case Phase.THROWER:
                return [write("thrower", animal) for animal in animals]
        free = self.situation.free
        return [
            write("step", animal, animal + offset)
            for animal in animals
            for offset in OFFSETS
            if free >> animal + offset & 1 and self.keeps_the_ball(animal, animal + offset, 1)
        ] + [DONE] * self.may_stop()

    def play(self, move: str) -> Self:
        if self.outcome:
            raise IllegalMove("The game is over.")
        verb, _, rest = str(move).partition(":")
        squares = [SQUARES.get(name, OFF) for name in rest.split("-")]
        state = replace(self, events=())
        match self.phase, verb, squares:
            case Phase.KICK_OFF, "ball", [square]:
                _require(square in self.field.kick_off(self.attacker), "The ball goes on a kick-off square.")
                return transitions.put_ball(state, square)
            case Phase.LINE_UP, "place", [square]:
                self._require_free(square)
                _require(self.places() >> square & 1, "Defenders stay clear of the kick-off squares.")
                return transitions.place(state, square)
            case Phase.ROLL, _, _ if move in ROLLS:
                return transitions.roll(state, int(rest))
            case (Phase.PLAY, "kick" | "pass" | "dribble", _) | (Phase.THROW, "throw", _):
                for flight in self.flights():
                    if flight.move == move:
                        return transitions.fly(state, flight)
                raise IllegalMove(_NO_FLIGHT[verb].format(roll=self.roll))
            case Phase.FETCH, "fetch", [start, end]:
                self._require_own(start)
                _require(self.places() >> end & 1, "Put the animal on a free square beside the ball.")
                return transitions.fetch(state, start, end)
            case Phase.THROWER, "thrower", [square]:
                self._require_own(square)
                return transitions.take_thrower(state, square)
            case phase, "step", [start, end] if phase in RUNNING:
                self._require_own(start)
                self._require_free(end)
                _require(apart(start, end) == 1, "A step goes to a square beside the animal.")
                _require(self.keeps_the_ball(start, end, 1), STAY_WITH_THE_BALL)
                return transitions.step(state, start, end)
            case phase, _, _ if phase in RUNNING and move == DONE:
                _require(self.may_stop(), STAY_WITH_THE_BALL)
                return transitions.stop(state)
        raise IllegalMove(f"{quoted(move)} is not a move now: {_DUE[self.phase]}.")

    def _require_own(self, square: int) -> None:
        _require(square != OFF and square in self.teams[self.team], "Choose an animal of your own team.")

    def _require_free(self, square: int) -> None:
        _require(
            square in self.field.squares or square in self.field.posts, "That square is not on the field."
        )
        _require(self.situation.free >> square & 1, "That square is taken.")


STAY_WITH_THE_BALL = "One of your animals must end beside the ball."

_NO_FLIGHT = {
    "kick": "A kick needs a compass direction, and no animal in the way of its {roll} squares.",
    "pass": "A double pass goes {roll} clear squares, turns by a new team-mate, and ends by another.",
    "dribble": "On 1 to 3, an animal beside the ball dribbles exactly the roll, with nothing in the way.",
    "throw": "A throw goes {roll} clear squares in a straight line, and ends beside a team-mate.",
}


def _require(condition: object, refusal: str) -> None:
    if not condition:
        raise IllegalMove(refusal)
