"""What the coach can say of a move. Each sentence suits both a hint and a review."""

from ...core.i18n import lazy, lazy_n
from ...core.state import Code


class GridReason(Code):
    TAKES_FLAG = lazy("This destroys the flag, and wins!")
    WINS = lazy_n(
        "This wins in {count} turn, whatever {other} does.",
        "This wins in {count} turns, whatever {other} does.",
    )
    SAVES_FLAG = lazy("This saves the flag. {other} was about to destroy it.")
    STOPS_ATTACK = lazy_n(
        "This stops an attack. {other} could have taken the flag in {count} turn.",
        "This stops an attack. {other} could have taken the flag in {count} turns.",
    )
    TAKES_PLANTS = lazy_n(
        "This destroys {count} piece, and {other} loses {power} power.",
        "This destroys {count} pieces, and {other} loses {power} power.",
    )
    TAKES_PIECES = lazy_n("This destroys {count} enemy piece.", "This destroys {count} enemy pieces.")
    THREATENS_FLAG = lazy("This threatens the flag, so {other} must defend.")
    SAVES_PIECES = lazy_n(
        "This saves {count} piece. {other} was about to destroy it.",
        "This saves {count} pieces. {other} was about to destroy them.",
    )
    DISABLES = lazy_n(
        "This beam switches off {count} enemy piece.", "This beam switches off {count} enemy pieces."
    )
    FREES = lazy_n(
        "This frees {count} piece from a beam, so it works again.",
        "This frees {count} pieces from a beam, so they work again.",
    )
    SHUTS_ROUTE = lazy("This shuts a route. {other} was one move from threatening the flag.")
    MAKES_POWER = lazy("This plant raises the power from {before} to {power}, to pay for more pieces.")
    AIMS_AT_PIECES = lazy_n(
        "This threatens to destroy {count} enemy piece next turn.",
        "This threatens to destroy {count} enemy pieces next turn.",
    )
    OPENS_ROUTE = lazy("This opens a route: one more move could threaten the flag.")
    REACHES_PLUGS = lazy_n(
        "This reaches {count} more plug, where a plant can make power.",
        "This reaches {count} more plugs, where plants can make power.",
    )
    GUARDS_FLAG = lazy("This bomb guards one side of the flag. No other bomb can destroy it.")
    CUTS_REACH = lazy_n(
        "This blocks the way. {other} loses {count} square to build on.",
        "This blocks the way. {other} loses {count} squares to build on.",
    )
    GAINS_REACH = lazy_n(
        "This wins land: {count} new square to build on.", "This wins land: {count} new squares to build on."
    )
    MINES = lazy_n(
        "This bomb guards {count} square. If {other} builds there, the piece blows up.",
        "This bomb guards {count} squares. If {other} builds there, the piece blows up.",
    )
    FREES_POWER = lazy("This frees {power} power, so that there is enough to build again.")
    OUTLASTS = lazy("This keeps enough moves in hand: {other} will run out first.")
    WAITS = lazy("This uses up a turn and gives up no land. Whoever runs out of moves first loses.")
    SPARE_PIECE = lazy("This piece can go: no land and no power is lost with it.")
    PAYS_DEBT = lazy_n(
        "This pays the debt with {count} piece, and keeps every plant.",
        "This pays the debt with {count} pieces, and keeps every plant.",
    )
    LOST = lazy("No move can save the flag now.")


ROUTINE = (GridReason.WAITS, GridReason.SPARE_PIECE, GridReason.PAYS_DEBT, GridReason.LOST)
