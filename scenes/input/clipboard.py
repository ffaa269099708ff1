"""The system's clipboard."""

import pygame

from game.core.errors import BadInput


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
        raise BadInput(f"the clipboard cannot be used ({error})") from None
