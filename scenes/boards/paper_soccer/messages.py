"""What the Paper Soccer board says during a match."""

from collections.abc import Sequence

from game.core.state import SIDES
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.events import Blocked, Goal, Lift, PenaltyDue, Restart, Step
from game.paper_soccer.preview import Effect
from game.paper_soccer.rules import SoccerState
from game.paper_soccer.three_step import PENALTIES_EACH, ThreeStepState
from game.paper_soccer.xr import XrState

TAGS: dict[Effect, str] = {
    "bounce": "bounce",
    "goal": "goal!",
    "own goal": "own goal!",
    "dead end": "dead end!",
    "no way out": "no way out!",
    "block": "block",
    "trap": "wins a penalty",
    "retake": "another penalty",
    "lift": "lifted from here",
}


def warning(state: SoccerState, effect: Effect) -> str:
    """Why a dangerous move is one."""
    if effect == "own goal":
        return f"Careful: that is your own goal, and it counts for {SIDES[1 - state.player]}."
    if effect == "no way out":
        return "Careful: every way on from there ends in a dead end or an own goal."
    assert isinstance(state, BounceState)
    cost = "you would lose" if state.blocked == "loss" else "the game would be drawn"
    if state.restart:
        cost = f"{SIDES[1 - state.player]} would restart from the centre"
    return f"Careful: that is a dead end, and {cost}."


def briefing(state: SoccerState, news: str) -> str:
    """What the person to move should do, more briefly when there is news to tell first."""
    if isinstance(state, ThreeStepState) and state.penalty_due:
        return f"{news} Aim it: {state.penalty} squares, over any lines."
    if isinstance(state, ThreeStepState | XrState):
        step = f"Step {state.steps - state.steps_left + 1} of {state.steps}"
        return f"{news} {step}." if news else f"{step}: move the ball to a marked point."
    if news:
        return news
    if any(isinstance(event, Step) and event.bounced for event in state.events):
        return "A bounce! Move the ball again."
    return "Move the ball to a marked point. Reach a line or a wall to bounce and go again."


def news(states: Sequence[SoccerState]) -> str:
    """Why play has not simply gone on. Under xr rules it is told for a turn's length."""
    for event in states[-1].events:
        if isinstance(event, PenaltyDue):
            return _penalty(event)
    for state in reversed(states[-3:] if isinstance(states[-1], XrState) else states[-1:]):
        told = []
        for event in state.events:
            match event:
                case Goal(scorer, own):
                    told.append(f"{'An own goal' if own else 'A goal'} for {SIDES[scorer]}!")
                case Blocked(player):
                    told.append(f"{SIDES[player]} was blocked.")
                case Restart(player):
                    told.append(f"{SIDES[player]} restarts from the centre.")
                case Lift():
                    told.append("With no step left, the ball was lifted to the nearest point with one.")
        if told:
            return " ".join(told)
    return ""


def _penalty(due: PenaltyDue) -> str:
    taker, other = SIDES[due.player], SIDES[1 - due.player]
    return {
        "no turn": f"{other} has no room for a turn, so {taker} takes a penalty.",
        "on a line": f"The penalty ended on a line, so {taker} takes another.",
        "no room": f"The penalty left no room for a turn, so {taker} takes another.",
        "six in a row": f"After {PENALTIES_EACH} in a row, the penalties pass to {taker}.",
    }[due.cause]
