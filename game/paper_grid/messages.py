"""Why a game of Paper Grid ends, and why a move is refused."""

from ..core.i18n import lazy
from ..core.state import Code


class Ending(Code):
    """`side` made the last move."""

    BOMBED = lazy("{side} blew up {other}’s flag.")
    BURNT = lazy("{side} burnt {other}’s flag.")
    BOTH_BURNT = lazy("The fire that {side} lit took both flags.")
    OWN_FIRE = lazy("{side}’s flag burnt in {side}’s own fire.")
    NOTHING_LEFT = lazy("{side} had nothing left to give up but the flag.")
    SACRIFICED = lazy("{side} gave up the flag.")


class Refusal(Code):
    MALFORMED = lazy("{move} is not a move: write KIND@SQUARE, such as plant@a1.")
    OFF_MAP = lazy("That square is not on the map.")
    NOT_OWN_PIECE = lazy("You can sacrifice only a piece of your own.")
    IN_DEBT = lazy("You are {debt} short of power, and must sacrifice a piece first.")
    NOT_RUBBLE = lazy("Only rubble can be ignited.")
    ON_BLOCK = lazy("Nothing can be built on a block.")
    ON_PIECE = lazy("Nothing can be built on another piece.")
    ON_RUBBLE = lazy("Nothing can be built on rubble.")
    OUT_OF_REACH = lazy("None of your rays reaches that square.")
    IN_ENEMY_BEAM = lazy("In an enemy beam you can only build a scrambler.")
    NOTHING_TO_BURN = lazy("A fire needs a piece beside it.")
    PLANT_UNCONNECTED = lazy("A plant goes on a plug, or beside one of your plants.")
    ON_PLUG = lazy("Only a plant can go on that plug.")
    TOO_COSTLY = lazy("That costs {cost}, and you have {spare} power to spare. Plants make power.")
