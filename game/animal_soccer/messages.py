"""Why a game of Animal Soccer ended, and why a move was refused."""

from ..core.i18n import lazy, lazy_n
from ..core.state import Code


class Ending(Code):
    GOALS_REACHED = lazy("{side} was first to {goals}. It ends {blue}–{red}.")
    GOLDEN_GOAL = lazy("{side} scored the golden goal. It ends {blue}–{red}.")
    ROLL_LIMIT = lazy_n(
        "The limit of {count} roll is reached. It ends {blue}–{red}.",
        "The limit of {count} rolls is reached. It ends {blue}–{red}.",
    )
    FULL_TIME = lazy_n(
        "{count} roll is played. It ends {blue}–{red}.", "All {count} rolls are played. It ends {blue}–{red}."
    )


class Refusal(Code):
    NOT_A_KICK_OFF_SQUARE = lazy("The ball goes on a kick-off square.")
    TOO_NEAR_THE_KICK_OFF = lazy("Defenders stay clear of the kick-off squares.")
    OFF_THE_FIELD = lazy("That square is not on the field.")
    SQUARE_TAKEN = lazy("That square is taken.")
    NOT_OWN_ANIMAL = lazy("Choose an animal of your own team.")
    NOT_BESIDE_THE_BALL = lazy("Put the animal on a free square beside the ball.")
    NOT_ONE_STEP = lazy("A step goes to a square beside the animal.")
    TOO_FAR = lazy_n("That is too far: you have {count} step.", "That is too far: you have {count} steps.")
    BALL_LEFT_ALONE = lazy("One of your animals must end beside the ball.")
    NO_SUCH_DRIBBLE = lazy(
        "On 1 to 3, an animal beside the ball dribbles exactly the roll, with nothing in the way."
    )

    # The English of these is public, and is the same for a count of 1.
    NO_SUCH_KICK = lazy_n(
        "A kick needs a compass direction, and no animal in the way of its {count} squares.",
        "A kick needs a compass direction, and no animal in the way of its {count} squares.",
    )
    NO_SUCH_PASS = lazy_n(
        "A double pass goes {count} clear squares, turns by a new team-mate, and ends by another.",
        "A double pass goes {count} clear squares, turns by a new team-mate, and ends by another.",
    )
    NO_SUCH_THROW = lazy_n(
        "A throw goes {count} clear squares in a straight line, and ends beside a team-mate.",
        "A throw goes {count} clear squares in a straight line, and ends beside a team-mate.",
    )

    NO_DRIBBLE_UP_TO = lazy(
        "On 1 to 3, an animal beside the ball dribbles up to the roll, with nothing in the way."
    )
    NO_KICK_UP_TO = lazy(
        "A kick goes up to the roll, with no animal in the way. It has a length, as in kick:n3, "
        "only if it stops on the field short of the roll."
    )
    NO_PASS_UP_TO = lazy("A double pass goes up to the roll, turns by a new team-mate, and ends by another.")
    NO_THROW_UP_TO = lazy(
        "A throw goes up to the roll in a clear, straight line, and ends beside a team-mate. "
        "It has a length, as in throw:e2, only if it stops short of the roll."
    )

    KICK_OFF_DUE = lazy("{move} is not a move now: the ball goes on a kick-off square, as in ball:h16.")
    PLACING_DUE = lazy("{move} is not a move now: an animal is to be placed, as in place:c5.")
    ROLL_DUE = lazy("{move} is not a move now: the die is to be rolled, roll:1 to roll:8.")
    PLAY_DUE = lazy(
        "{move} is not a move now: the ball is to be played, as in kick:ne, pass:n3-e2 or dribble:h16-h18."
    )
    FETCH_DUE = lazy("{move} is not a move now: an animal fetches the ball, as in fetch:c5-h9.")
    THROWER_DUE = lazy("{move} is not a move now: a thrower is to be chosen, as in thrower:c5.")
    THROW_DUE = lazy("{move} is not a move now: the ball is to be thrown in, as in throw:e.")
    STEPS_DUE = lazy("{move} is not a move now: the animals reposition, as in step:c5-d6, or done.")
