"""The moves that are legal in a position, and why the others are not."""

from itertools import product
from typing import Self

from msgspec.structs import replace

from ..core.errors import quoted
from ..core.state import CommonRefusal, IllegalMove
from . import transitions
from .field import OFF, OFFSETS, distance, squares_in
from .messages import Refusal
from .notation import DONE, ROLLS, parse, write
from .position import RUNNING, Phase, Position

_WRONG_PHASE = {
    Phase.KICK_OFF: Refusal.KICK_OFF_DUE,
    Phase.LINE_UP: Refusal.PLACING_DUE,
    Phase.ROLL: Refusal.ROLL_DUE,
    Phase.PLAY: Refusal.PLAY_DUE,
    Phase.FETCH: Refusal.FETCH_DUE,
    Phase.THROWER: Refusal.THROWER_DUE,
    Phase.THROW: Refusal.THROW_DUE,
    **dict.fromkeys(RUNNING, Refusal.STEPS_DUE),
}
_NO_FLIGHT = {
    "kick": (Refusal.NO_SUCH_KICK, Refusal.NO_KICK_UP_TO),
    "pass": (Refusal.NO_SUCH_PASS, Refusal.NO_PASS_UP_TO),
    "dribble": (Refusal.NO_SUCH_DRIBBLE, Refusal.NO_DRIBBLE_UP_TO),
    "throw": (Refusal.NO_SUCH_THROW, Refusal.NO_THROW_UP_TO),
}
"""Why a flight is refused, if the ball goes exactly the roll and if it may go less."""


class AnimalState(Position, frozen=True, kw_only=True):
    def moves(self) -> list[str]:
        if self.outcome:
            return []
        match self.phase:
            case Phase.KICK_OFF:
                return [write("ball", square) for square in squares_in(self.places())]
            case Phase.LINE_UP:
                return [write("place", square) for square in squares_in(self.places())]
            case Phase.ROLL:
                return list(ROLLS)
            case Phase.PLAY | Phase.THROW:
                return [flight.move for flight in self.flights()]
            case Phase.FETCH:
                return [write("fetch", *run) for run in product(self.on_field, squares_in(self.places()))]
            case Phase.THROWER:
                return [write("thrower", animal) for animal in self.on_field]
        free = self.situation.free
        return [
            write("step", animal, end)
            for animal in self.on_field
            for offset in OFFSETS
            if free >> (end := animal + offset) & 1 and self.keeps_the_ball(animal, end, 1)
        ] + [DONE] * self.may_stop()

    def play(self, move: str) -> Self:
        if self.outcome:
            raise IllegalMove(CommonRefusal.GAME_OVER)
        state, parsed = replace(self, events=()), parse(str(move))
        match self.phase, parsed.verb, parsed.squares:
            case Phase.KICK_OFF, "ball", [square]:
                _require(self.places() >> square & 1, Refusal.NOT_A_KICK_OFF_SQUARE)
                return transitions.put_ball(state, square)
            case Phase.LINE_UP, "place", [square]:
                self.require_free(square)
                _require(self.places() >> square & 1, Refusal.TOO_NEAR_THE_KICK_OFF)
                return transitions.place(state, square)
            case Phase.ROLL, "roll", _ if move in ROLLS:
                return transitions.roll(state, ROLLS[move])
            case (Phase.PLAY, "kick" | "pass" | "dribble" as verb, _) | (Phase.THROW, "throw" as verb, _):
                for flight in self.flights():
                    if flight.move == move:
                        return transitions.fly(state, flight)
                raise IllegalMove(_NO_FLIGHT[verb][self.field.up_to], count=self.roll)
            case Phase.FETCH, "fetch", [start, end]:
                self._require_own(start)
                _require(self.places() >> end & 1, Refusal.NOT_BESIDE_THE_BALL)
                return transitions.fetch(state, start, end)
            case Phase.THROWER, "thrower", [square]:
                self._require_own(square)
                return transitions.take_thrower(state, square)
            case phase, "step", [start, end] if phase in RUNNING:
                self._require_own(start)
                self.require_free(end)
                _require(distance(start, end) == 1, Refusal.NOT_ONE_STEP)
                _require(self.keeps_the_ball(start, end, 1), Refusal.BALL_LEFT_ALONE)
                return transitions.step(state, start, end)
            case phase, _, _ if phase in RUNNING and move == DONE:
                _require(self.may_stop(), Refusal.BALL_LEFT_ALONE)
                return transitions.stop(state)
        raise IllegalMove(_WRONG_PHASE[self.phase], move=quoted(move))

    def require_free(self, square: int) -> None:
        """Raises IllegalMove."""
        _require(square in self.field.squares or square in self.field.posts, Refusal.OFF_THE_FIELD)
        _require(self.situation.free >> square & 1, Refusal.SQUARE_TAKEN)

    def _require_own(self, square: int) -> None:
        _require(square != OFF and square in self.teams[self.team], Refusal.NOT_OWN_ANIMAL)


def _require(condition: object, refusal: Refusal) -> None:
    if not condition:
        raise IllegalMove(refusal)
