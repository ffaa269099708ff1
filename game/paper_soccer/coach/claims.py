"""What the coach can say of a turn. {side} plays it, and {other} replies."""

from ...core.i18n import LazyText, lazy, lazy_n
from ...core.reasons import Reason
from ...core.state import Code


class Claim(Code):
    SCORES = lazy("This turn scores a goal!")
    WINS = lazy("This turn ends the match, and {side} wins!")
    PENALTY = lazy("This turn leaves {other} no room to move, so it wins a penalty.")
    BLOCKS = lazy("This turn blocks {other}, so {side} restarts from the centre.")
    TRAPS = lazy("This turn is a trap: every reply ends in a dead end or an own goal.")
    WINS_IN = lazy_n(
        "After this turn {side} can win in {count} more turn, whatever {other} does.",
        "After this turn {side} can win in {count} more turns, whatever {other} does.",
    )
    SCORES_IN = lazy_n(
        "After this turn {side} can get a goal in {count} more turn, whatever {other} does.",
        "After this turn {side} can get a goal in {count} more turns, whatever {other} does.",
    )
    ONLY_TURN = lazy("This is the only turn there is.")
    ONLY_WAY_OUT = lazy("Every other turn ends in a dead end or an own goal.")
    NO_DEFENCE = lazy("No turn is safe any more, but {other} still has to find the goal.")
    ONLY_SAFE_END = lazy("This turn ends on the only safe point. From any other, {other} could score.")
    STOPS_GOAL = lazy("This turn leaves {other} no way to score.")
    STOPS_LOSS_IN = lazy_n(
        "After this turn {other} cannot force a win in {count} turn.",
        "After this turn {other} cannot force a win in {count} turns.",
    )
    STOPS_GOAL_IN = lazy_n(
        "After this turn {other} cannot force a goal in {count} turn.",
        "After this turn {other} cannot force a goal in {count} turns.",
    )
    STOPS_PENALTY = lazy("This turn leaves room to move, so {other} cannot win a penalty.")
    SHUTS_ROUTE = lazy("This turn keeps {other} away from a longer route.")
    GAINS_GROUND = lazy_n(
        "This turn gains {count} square that the reply cannot take back.",
        "This turn gains {count} squares that the reply cannot take back.",
    )
    SETS_UP = lazy_n(
        "This turn sets up the next. Together they can gain {count} square, whatever {other} replies.",
        "This turn sets up the next. Together they can gain {count} squares, whatever {other} replies.",
    )
    KEEPS_ROUTE = lazy("This turn keeps a way forward for the next one.")
    DEFENDS_AHEAD = lazy("This turn slows {other} down over the next two turns.")
    NO_RUSH = lazy("Going further does not help here: {other} would bring the ball back.")
    WINS_BACK = lazy("This turn gives up ground, but {side} can win it back next turn, whatever the reply.")
    FEW_ENDS = lazy_n(
        "This turn leaves {other} only {count} point to end on.",
        "This turn leaves {other} only {count} points to end on.",
    )
    NO_BOUNCE = lazy("This turn leaves {other} nothing to bounce off, so the reply is a single step.")
    FURTHEST = lazy("No other turn takes the ball further forward.")
    NO_GROUND = lazy("After this turn {other} cannot move the ball forward at all.")


_WITH_DOTTED_TURN: dict[Code, LazyText] = {
    Claim.STOPS_GOAL: lazy("Follow the arrows. After the dotted turn, {other} could score."),
    Claim.STOPS_LOSS_IN: lazy_n(
        "Follow the arrows. After the dotted turn, {other} could win in {count} turn.",
        "Follow the arrows. After the dotted turn, {other} could win in {count} turns.",
    ),
    Claim.STOPS_GOAL_IN: lazy_n(
        "Follow the arrows. After the dotted turn, {other} could get a goal in {count} turn.",
        "Follow the arrows. After the dotted turn, {other} could get a goal in {count} turns.",
    ),
    Claim.STOPS_PENALTY: lazy("Follow the arrows. After the dotted turn, {other} could win a penalty."),
    Claim.SHUTS_ROUTE: lazy_n(
        "Follow the arrows. After the dotted turn, {other} gets {count} square further.",
        "Follow the arrows. After the dotted turn, {other} gets {count} squares further.",
    ),
    Claim.KEEPS_ROUTE: lazy_n(
        "Follow the arrows. The dotted turn could cost you {count} square next turn.",
        "Follow the arrows. The dotted turn could cost you {count} squares next turn.",
    ),
    Claim.DEFENDS_AHEAD: lazy_n(
        "Follow the arrows. The dotted turn lets {other} get {count} square further in two turns.",
        "Follow the arrows. The dotted turn lets {other} get {count} squares further in two turns.",
    ),
    Claim.NO_RUSH: lazy("Follow the arrows. The dotted turn goes further, but {other} brings the ball back."),
}


def hint_text(reason: Reason) -> LazyText:
    """It speaks of the careless turn only for as long as that is drawn."""
    words = _WITH_DOTTED_TURN.get(reason.code) if reason.prevents else None
    return words.fill(**reason.facts) if words else reason.text
