"""Gamepads without hardware: SDL's virtual joysticks, whose events take the real path into pygame."""

import ctypes
from functools import cache

from scenes.input.sdl import loaded_library


@cache
def sdl():
    """The copy of SDL that pygame has loaded; a second copy would have joysticks of its own."""
    library = loaded_library()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


MODELS = {
    "": (0, 0),
    "Xbox One": (0x045E, 0x02EA),
    "DualShock 3": (0x054C, 0x0268),
    "DualShock 4": (0x054C, 0x09CC),
    "DualSense": (0x054C, 0x0CE6),
    "Switch Pro": (0x057E, 0x2009),
    "Rudder pedals": (0x06A3, 0x0763),
}
"""The USB vendor and product of each."""


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        ("numbers", ctypes.c_uint16 * 8),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class Gamepad:
    """A mapped pad numbers its buttons as CONTROLLER_BUTTON_*; an unmapped one has a hat instead."""

    def __init__(self, mapped=True, model=""):
        shape = (1, 6, 15, 0) if mapped else (0, 2, 10, 1)  # kind, axes, buttons, hats
        description = Description((1, *shape, *MODELS[model]), name=model.encode() or None)
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.number = sdl().SDL_JoystickInstanceID(self._handle)

    def button(self, button, down):
        sdl().SDL_JoystickSetVirtualButton(self._handle, button, int(down))

    def tilt(self, x, y, first_axis=0):
        for axis, value in enumerate((x, y), first_axis):
            sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, round(value * 32767))

    def hat(self, x, y):
        sdl().SDL_JoystickSetVirtualHat(self._handle, 0, (y < 0) | (x > 0) << 1 | (y > 0) << 2 | (x < 0) << 3)

    def unplug(self):
        numbers = [sdl().SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl().SDL_NumJoysticks())]
        if self.number in numbers:
            sdl().SDL_JoystickDetachVirtual(numbers.index(self.number))
            sdl().SDL_JoystickClose(self._handle)
