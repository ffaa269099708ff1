"""What each make of pad has written on the buttons that we know by their Xbox names."""

from collections.abc import Mapping

from scenes.input import sdl

Family = Mapping[str, str]

XBOX: Family = {}
_PS3 = {"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle", "LB": "L1", "RB": "R1"}
_PS3 |= {"LT": "L2", "RT": "R2"}
_PS4 = _PS3 | {"Select": "Share", "Start": "Options"}
_SWITCH = {"LB": "L", "RB": "R", "LT": "ZL", "RT": "ZR", "Select": "–", "Start": "+"}
_JOY_CON = _SWITCH | {"LB": "SL", "RB": "SR"}
_BY_POSITION = {"A": "B", "B": "A", "X": "Y", "Y": "X"}

# By SDL_GameControllerType.
_PLAYSTATION = {3: _PS3, 4: _PS4, 7: _PS4 | {"Select": "Create"}}
_NINTENDO = {5: _SWITCH, 11: _JOY_CON, 12: _JOY_CON, 13: _SWITCH}


def family_of(index: int) -> Family:
    """For the mapped pad that has this index."""
    if (kind := sdl.pad_type(index)) in _NINTENDO:
        return _NINTENDO[kind] | ({} if sdl.reports_buttons_by_label() else _BY_POSITION)
    return _PLAYSTATION.get(kind, XBOX)
