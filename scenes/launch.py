"""Opens the window, after checking that this machine can."""

import os

from game.errors import BadInput
from game.net.party import Party
from game.records.reading import Contents
from game.records.saving import Save

Subject = Save | Party | Contents | None
"""What the window opens on: a match to play here or over the network, a file's contents, or the title."""


def launch(subject: Subject = None, instant: bool = False, quit_at_end: bool = False) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    mend = "run: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
    try:
        import pygame
    except ImportError as error:
        raise BadInput(f"pygame-ce cannot be loaded ({error}); {mend}") from None
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(f"plain pygame is installed in place of pygame-ce, or over it; {mend}")

    from scenes.app import App
    from scenes.window import Window

    try:
        window = Window()
    except pygame.error as error:
        raise BadInput(
            f"no window can be opened ({error}); arena, check and engine work without one"
        ) from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not (
        os.environ.get("SDL_VIDEODRIVER") or quit_at_end
    ):
        raise BadInput("there is no display to open a window on; arena, check and engine work without one")
    try:
        App(window, subject, instant, quit_at_end).run()
    finally:
        pygame.quit()
