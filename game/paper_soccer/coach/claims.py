"""What the coach can say of a turn. {side} plays it, and {other} replies."""

from ...core.i18n import lazy, lazy_n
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
    STOPS_GOAL = lazy("This turn leaves {other} no way to score. A careless one would open the goal.")
    STOPS_LOSS_IN = lazy_n(
        "A careless turn would let {other} win in {count} turn. This one does not.",
        "A careless turn would let {other} win in {count} turns. This one does not.",
    )
    STOPS_GOAL_IN = lazy_n(
        "A careless turn would let {other} force a goal in {count} turn. This one does not.",
        "A careless turn would let {other} force a goal in {count} turns. This one does not.",
    )
    STOPS_PENALTY = lazy("This turn leaves room to move. A careless one would let {other} win a penalty.")
    SHUTS_ROUTE = lazy_n(
        "This turn denies {other} a route. After a careless one, the reply gets {count} square further.",
        "This turn denies {other} a route. After a careless one, the reply gets {count} squares further.",
    )
    GAINS_GROUND = lazy_n(
        "This turn gains {count} square that the reply cannot take back.",
        "This turn gains {count} squares that the reply cannot take back.",
    )
    SETS_UP = lazy_n(
        "This turn sets up the next. Together they can gain {count} square, whatever {other} replies.",
        "This turn sets up the next. Together they can gain {count} squares, whatever {other} replies.",
    )
    KEEPS_ROUTE = lazy_n(
        "This turn keeps a way forward. A careless one could cost {side} {count} square next turn.",
        "This turn keeps a way forward. A careless one could cost {side} {count} squares next turn.",
    )
    DEFENDS_AHEAD = lazy_n(
        "This turn plans ahead. After a careless one, {other} gets {count} square further in two turns.",
        "This turn plans ahead. After a careless one, {other} gets {count} squares further in two turns.",
    )
    NO_RUSH = lazy("This turn does not rush. A careless one goes further, but the reply takes that back.")
    WINS_BACK = lazy("This turn gives up ground, but {side} can win it back next turn, whatever the reply.")
    FEW_ENDS = lazy_n(
        "This turn leaves {other} only {count} point to end on. A careless one would leave {more}.",
        "This turn leaves {other} only {count} points to end on. A careless one would leave {more}.",
    )
    NO_BOUNCE = lazy("This turn leaves {other} nothing to bounce off, so the reply is a single step.")
    FURTHEST = lazy("No other turn takes the ball further forward.")
    NO_GROUND = lazy("After this turn {other} cannot move the ball forward at all.")
