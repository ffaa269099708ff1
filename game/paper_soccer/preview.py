"""What each legal move would do, for marking it before it is played."""

from typing import Literal, NamedTuple

from game.paper_soccer.bounce import BounceState
from game.paper_soccer.events import Blocked, Goal, Lift, Penalty, PenaltyDue, Step
from game.paper_soccer.rules import SoccerState

Effect = Literal[
    "plain", "bounce", "goal", "own goal", "dead end", "no way out", "block", "trap", "retake", "lift"
]


class Preview(NamedTuple):
    move: str
    end: int
    effect: Effect

    @property
    def dangerous(self) -> bool:
        return self.effect in ("own goal", "dead end", "no way out")


def previews(state: SoccerState) -> dict[int, Preview]:
    """The legal moves, by direction."""
    names = state.move_names()
    return {names.index(move): _preview(state, move) for move in state.moves()}


def _preview(state: SoccerState, move: str) -> Preview:
    drawn, *consequences = state.play(move).events
    assert isinstance(drawn, Step | Penalty)
    effect: Effect = "plain"
    match consequences[:1]:
        case [Goal(own=own)]:
            effect = "own goal" if own else "goal"
        case [Blocked(player=player)]:
            effect = "dead end" if player == state.player else "block"
        case [PenaltyDue(cause=cause)]:
            effect = "trap" if cause == "no turn" else "retake"
        case [Lift()]:
            effect = "lift"
        case _ if isinstance(state, BounceState) and isinstance(drawn, Step) and drawn.bounced:
            effect = "no way out" if state.dooms(int(move)) else "bounce"
    return Preview(move, drawn.end, effect)
