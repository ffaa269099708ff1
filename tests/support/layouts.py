"""Keyboard layouts, with the key codes that SDL 2.32 reported for them in a real window under X11."""

import pygame

from scenes.input import sdl

US = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"
_SCANCODES = (
    *(30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46, 20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48),
    *(4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56),
)
LAYOUTS = {
    "US": US,
    "Russian": "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
    "Greek": "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ 'ζχψωβνμ,./",
    "Colemak": "1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./",
    "Bépo": "1234567890=%bépoè vdljzwauie,ctsrnmàyx.k'qghf",
    "Dvorak": "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "AZERTY": "1234567890)=azertyuiop $qsdfghjklmùwxcvbn,;:!",
    "QWERTZ": "1234567890ß qwertzuiopü+asdfghjklöäyxcvbnm,.-",
}
"""A space is a dead key."""
_DEAD_KEY = 0x40000000


class Typist:
    """Switches the system to a layout, and gives the events of its keys while text input is off."""

    def __init__(self, monkeypatch, layout):
        self.written = LAYOUTS[layout]
        codes = (_DEAD_KEY if char == " " else ord(char) for char in self.written)
        self._codes = dict(zip(_SCANCODES, codes, strict=True))
        monkeypatch.setattr(sdl, "key_at", lambda scancode: self._codes.get(scancode, 0))

    def fields(self, char, mod=0):
        """For the key that has `char` on it."""
        scancode = _SCANCODES[self.written.index(char.lower())]
        unicode = char.lower() if char.isascii() else ""
        return {"key": self._codes[scancode], "scancode": scancode, "mod": mod, "unicode": unicode}

    def press(self, driver, char, mod=0):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.post(kind, **self.fields(char, mod))
        driver.frames(1, 0.05)
