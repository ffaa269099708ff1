"""What SDL knows and pygame does not pass on. Each answer is 0 if it cannot be had."""

import ctypes
import sys
from functools import cache
from importlib import import_module


@cache
def loaded_library() -> ctypes.CDLL:
    """The copy that pygame has loaded. Windows finds it by name, and others through a module that uses it."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else import_module("pygame.base").__file__)


def _ask(function: str, *arguments: object) -> int:
    try:
        return int(getattr(loaded_library(), function)(*arguments))
    except (OSError, AttributeError):
        return 0


def usable_bounds() -> list[int]:
    """The main screen without its task bar or dock, as left, top, width and height."""
    area = (ctypes.c_int * 4)()
    _ask("SDL_GetDisplayUsableBounds", 0, area)
    return list(area)


def key_at(scancode: int) -> int:
    """The key code that the keyboard's layout gives to a place."""
    return _ask("SDL_GetKeyFromScancode", scancode)


def pad_type(index: int) -> int:
    """An SDL_GameControllerType."""
    return _ask("SDL_GameControllerTypeForIndex", index)


def reports_buttons_by_label() -> bool:
    """Whether a Nintendo pad's A is the button marked A, as by default, and not the bottom one."""
    return bool(_ask("SDL_GetHintBoolean", b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", 1))
