"""Why a game of Paper Soccer ended, and why a move was refused."""

from ..core.i18n import lazy, lazy_n
from ..core.state import Code


class Ending(Code):
    GOAL = lazy("{side} scored.")
    OWN_GOAL = lazy("{side} scored an own goal.")
    DEAD_END = lazy("{side} ran into a dead end.")
    NO_TURN = lazy("{side} has no turn to play.")
    NO_RESTART = lazy("{side} has no move from the centre. It ends {blue}–{red}.")
    GOAL_USED_UP = lazy("Every line into {side}’s goal is used. It ends {blue}–{red}.")
    FIRST_TO = lazy_n(
        "{side} was first to {count} goal. It ends {blue}–{red}.",
        "{side} was first to {count} goals. It ends {blue}–{red}.",
    )
    TOO_MANY_PENALTIES = lazy_n(
        "{count} penalty in a row did not free the ball.", "{count} penalties in a row did not free the ball."
    )


class Refusal(Code):
    NOT_A_MOVE = lazy("{move} is not a move here: choose from {first} to {last}.")
    OFF_PITCH = lazy("The ball cannot leave the pitch or run along its outline.")
    ALREADY_DRAWN = lazy("A line is already drawn there.")
    CROSSES_DIAGONAL = lazy("Diagonals may not cross under Texas rules.")
    OWN_GOAL = lazy("Own goals are not allowed in this match.")
    NO_WAY_OUT = lazy("That way leads only to a dead end or an own goal, which this match does not allow.")
    PENALTY_OFF_PITCH = lazy("A penalty cannot leave the pitch or run along its outline.")
    CROSSES_LINE = lazy("A step cannot cross a line.")
    TOUCHES_LINE = lazy("A step cannot touch a line or the outline.")
    NO_ROOM = lazy_n(
        "There is no room that way to finish {count} step.",
        "There is no room that way to finish all {count} steps.",
    )
    OUT_OF_PLAY = lazy("Points on the outline are out of play.")
