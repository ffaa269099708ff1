"""The system's clipboard."""

import pygame

from game.core.errors import BadInput
from game.core.i18n import tr


def paste() -> str:
    """Its text, or nothing."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""


def copy(text: str) -> None:
    """Raises BadInput."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise BadInput(tr("the clipboard cannot be used ({error})", error=error)) from None
