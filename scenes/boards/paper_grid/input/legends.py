"""What the buttons do on the Paper Grid board: with nothing chosen, in the ring, and with a piece held."""

from game.core.i18n import lazy
from scenes.ui.legend import Legend

_CURSOR, _JUMP = lazy("cursor"), lazy("jump")
_AIM, _PLAY, _CLOSE = lazy("aim"), lazy("play"), lazy("close")
_PIECE, _BACK = lazy("piece"), lazy("put it back")

FREE: Legend = {
    "mouse": (("Click or drag", lazy("a marked square, for its ring")),),
    "keys": (("Arrows", _CURSOR), ("Tab", _JUMP), ("Enter", lazy("ring"))),
    "pad": (("Stick", _CURSOR), ("LB RB", _JUMP), ("A", lazy("ring")), ("R stick", _PIECE)),
}
RING: Legend = {
    "mouse": (("Click or drag", _PLAY), ("Right click", _CLOSE)),
    "keys": (("Arrows", _AIM), ("Tab", lazy("next")), ("Enter", _PLAY), ("Esc", _CLOSE)),
    "pad": (("Stick", _AIM), ("LB RB", lazy("next")), ("A", _PLAY), ("B", _CLOSE)),
}
HOLDING: Legend = {
    "mouse": (("Click", lazy("play on a marked square")), ("Right click", _BACK)),
    "keys": (("Arrows", _CURSOR), ("0–9 -", _PIECE), ("Enter", _PLAY), ("Esc", _BACK)),
    "pad": (("Stick", _CURSOR), ("LB RB", _PIECE), ("A", _PLAY), ("B", _BACK)),
}
HOLDING_A_SINGLE: Legend = {
    **HOLDING,
    "keys": (("WASD", _CURSOR), ("Arrows", lazy("turn it")), ("Enter", _PLAY), ("Esc", _BACK)),
}
