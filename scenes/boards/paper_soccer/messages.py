"""What the Paper Soccer board says during a match."""

from collections.abc import Sequence

from game.core.i18n import lazy, tr, trc, trn
from game.core.state import SIDES, Code
from game.paper_soccer.bounce import BounceState
from game.paper_soccer.events import Blocked, Goal, Lift, PenaltyCause, PenaltyDue, Restart
from game.paper_soccer.preview import Effect
from game.paper_soccer.rules import FixedTurnState, SoccerState
from game.paper_soccer.three_step import PENALTIES_EACH, ThreeStepState
from game.paper_soccer.xr import XrState

_PENALTIES = {
    PenaltyCause.NO_TURN: lazy("{other} has no room for a turn, so {side} takes a penalty."),
    PenaltyCause.ON_A_LINE: lazy("The penalty ended on a line, so {side} takes another."),
    PenaltyCause.NO_ROOM: lazy("The penalty left no room for a turn, so {side} takes another."),
    PenaltyCause.TOO_MANY_RETAKES: lazy("After {count} in a row, the penalties pass to {side}."),
}
_DEAD_ENDS = {
    "loss": lazy("Careful: that is a dead end, and you would lose."),
    "draw": lazy("Careful: that is a dead end, and the game would be drawn."),
    "restart": lazy("Careful: that is a dead end, and {other} would restart from the centre."),
}
_ATTACKS = {  # by direction on the screen
    0: (
        lazy("{side}, attacks up"),
        lazy("{side}, attacks up; ways in: {count}"),
        lazy("{side}, attacks up; first to {count}"),
    ),
    2: (
        lazy("{side}, attacks right"),
        lazy("{side}, attacks right; ways in: {count}"),
        lazy("{side}, attacks right; first to {count}"),
    ),
    4: (
        lazy("{side}, attacks down"),
        lazy("{side}, attacks down; ways in: {count}"),
        lazy("{side}, attacks down; first to {count}"),
    ),
    6: (
        lazy("{side}, attacks left"),
        lazy("{side}, attacks left; ways in: {count}"),
        lazy("{side}, attacks left; first to {count}"),
    ),
}


class NoAim(Code):
    CLICKED = lazy("Click one of the marked points round the ball.")
    CONFIRMED = lazy("Aim in a direction first.")


def tag(effect: Effect) -> str | None:
    """The label of the move pointed at."""
    return {
        Effect.BOUNCE: trc("effect of a step", "bounce"),
        Effect.GOAL: tr("goal!"),
        Effect.OWN_GOAL: tr("own goal!"),
        Effect.DEAD_END: tr("dead end!"),
        Effect.NO_WAY_OUT: tr("no way out!"),
        Effect.BLOCK: trc("effect of a step", "block"),
        Effect.TRAP: tr("wins a penalty"),
        Effect.RETAKE: tr("another penalty"),
        Effect.LIFT: tr("lifted from here"),
    }.get(effect)


def attack(state: SoccerState, player: int, screen_direction: int) -> str:
    """Under xr rules it adds the goals that win, while there are lines enough to score them."""
    text, ways_in, first_to = _ATTACKS[screen_direction]
    if isinstance(state, XrState):
        lines = state.lines_left(player)
        in_reach = 0 < state.goals <= state.score[player] + lines
        text = first_to.fill(count=state.goals) if in_reach else ways_in.fill(count=lines)
    return str(text.fill(side=SIDES[player]))


def warning(state: SoccerState, effect: Effect) -> str:
    """Why a move is dangerous."""
    other = SIDES[1 - state.player]
    if effect is Effect.OWN_GOAL:
        return tr("Careful: that is your own goal, and it counts for {other}.", other=other)
    if effect is Effect.NO_WAY_OUT:
        return tr("Careful: every way on from there ends in a dead end or an own goal.")
    assert isinstance(state, BounceState)
    return str(_DEAD_ENDS[state.block_result].fill(other=other))


def instruction(state: SoccerState, news: str) -> str:
    """What the person to move should do, more briefly when there is news to tell first."""
    if isinstance(state, ThreeStepState) and state.penalty_due:
        aim = trn(
            "Aim it: {count} square, over any lines.",
            "Aim it: {count} squares, over any lines.",
            state.penalty,
        )
        return f"{news} {aim}"
    if isinstance(state, FixedTurnState):
        facts = {"number": state.step_number, "steps": state.steps}
        if news:
            return news + " " + tr("Step {number} of {steps}.", **facts)
        return tr("Step {number} of {steps}: move the ball to a marked point.", **facts)
    if state.bounced:
        return news or tr("A bounce! Move the ball again.")
    return news or tr("Move the ball to a marked point. Reach a line or a wall to bounce and go again.")


def news(states: Sequence[SoccerState]) -> str:
    """The last goal, block, restart, lift or penalty. Under xr rules it stays for a turn's length."""
    now = states[-1]
    for state in reversed(states[-now.steps :] if isinstance(now, XrState) else [now]):
        sentences = []
        for event in state.events:
            match event:
                case Goal(scorer, own):
                    text = lazy("An own goal for {side}!") if own else lazy("A goal for {side}!")
                    sentences.append(text.fill(side=SIDES[scorer]))
                case Blocked(player):
                    sentences.append(lazy("{side} was blocked.").fill(side=SIDES[player]))
                case Restart(player):
                    sentences.append(lazy("{side} restarts from the centre.").fill(side=SIDES[player]))
                case Lift():
                    sentences.append(
                        lazy("With no step left, the ball was lifted to the nearest point with one.")
                    )
                case PenaltyDue(player, cause):
                    facts = {"side": SIDES[player], "other": SIDES[1 - player], "count": PENALTIES_EACH}
                    sentences.append(_PENALTIES[cause].fill(**facts))
        if sentences:
            return " ".join(map(str, sentences))
    return ""
