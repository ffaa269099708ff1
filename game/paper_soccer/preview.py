"""What each legal move would do, for marking it before it is played."""

from enum import Enum, auto
from typing import NamedTuple

from .bounce import BounceState
from .events import Blocked, Goal, Lift, PenaltyCause, PenaltyDue, Step
from .rules import SoccerState


class Effect(Enum):
    PLAIN = auto()
    BOUNCE = auto()
    GOAL = auto()
    OWN_GOAL = auto()
    DEAD_END = auto()
    NO_WAY_OUT = auto()
    BLOCK = auto()
    TRAP = auto()
    RETAKE = auto()
    LIFT = auto()


class Preview(NamedTuple):
    end: int
    effect: Effect

    @property
    def dangerous(self) -> bool:
        return self.effect in (Effect.OWN_GOAL, Effect.DEAD_END, Effect.NO_WAY_OUT)


def previews(state: SoccerState) -> dict[int, Preview]:
    """The legal moves, by direction."""
    return {direction: _preview(state, direction) for direction in map(state.direction_of, state.moves())}


def _preview(state: SoccerState, direction: int) -> Preview:
    after, effect = state.play(state.move_towards(direction)), Effect.PLAIN
    match after.events[:2][-1]:  # the line's first consequence, or else the line
        case Goal(own=own):
            effect = Effect.OWN_GOAL if own else Effect.GOAL
        case Blocked(player=player):
            effect = Effect.DEAD_END if player == state.player else Effect.BLOCK
        case PenaltyDue(cause=cause):
            effect = Effect.TRAP if cause is PenaltyCause.NO_TURN else Effect.RETAKE
        case Lift():
            effect = Effect.LIFT
        case Step(bounced=True) if isinstance(state, BounceState):
            effect = Effect.NO_WAY_OUT if state.has_no_way_out(direction) else Effect.BOUNCE
    return Preview(after.last_line.end, effect)
