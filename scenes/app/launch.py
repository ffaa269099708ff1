"""Opens the window, after checking that this machine can. Commands without a window never load pygame."""

import gc
import os
import signal
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from game.core.errors import BadInput
from game.core.i18n import tr
from game.core.release import is_bundled
from game.settings.languages import use_language
from game.settings.preferences import Preferences, WindowState
from scenes import late
from scenes.app.signals import Terminated, stop_on

if TYPE_CHECKING:
    from scenes.app.routes import Subject


def load(only_title: bool = False) -> None:
    """Import the window's modules, or only those of the title's first frame. Raises BadInput."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    fix = tr("run: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce")
    if is_bundled():
        fix = tr("unpack or install Paper Arcade again")
    gc.disable()  # importing makes many objects and little garbage
    try:
        import pygame
    except ImportError as error:
        raise BadInput(tr("pygame-ce cannot be loaded ({why}); {fix}", why=error, fix=fix)) from None
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(tr("plain pygame is installed in place of pygame-ce, or over it; {fix}", fix=fix))

    import_module("scenes.app.loop")
    if only_title:
        late.postpone()  # it turns the collector back on
    else:
        late.load()


def launch(subject: "Subject" = None, instant: bool = False, quit_at_end: bool = False) -> None:
    load(only_title=subject is None)
    import pygame

    from scenes.app.loop import App
    from scenes.framework.language import language_for
    from scenes.graphics.window import Window

    stop_on(signal.SIGTERM)  # before SDL makes it a request to close the window, which a scene may refuse
    choices = Preferences().choices
    try:
        window = Window(remembered=choices.window)
    except pygame.error as error:
        problem = tr("no window can be opened ({why}); arena, check and engine work without one", why=error)
        raise BadInput(problem) from None
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if invisible and not (os.environ.get("SDL_VIDEODRIVER") or quit_at_end):
        problem = tr("there is no display to open a window on; arena, check and engine work without one")
        raise BadInput(problem)
    use_language(language_for(choices.settings))  # already, for what is said about damaged files
    opened = window.state
    try:
        with suppress(Terminated):
            App(window, subject, instant, quit_at_end).run()
    finally:
        if window.state != opened:
            _remember(window.state)
        pygame.quit()


def _remember(state: WindowState) -> None:
    preferences = Preferences()
    preferences.choices.window = state
    preferences.save()
