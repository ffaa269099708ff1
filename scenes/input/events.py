"""Takes a frame's events from pygame."""

import os

import pygame

from game.storage.files import to_text


def take_events() -> list[pygame.Event]:
    """Drops are fetched first: pygame raises on one that is not UTF-8, and loses the whole batch."""
    pygame.event.pump()
    return _drops(pygame.DROPFILE) + _drops(pygame.DROPTEXT) + pygame.event.get(pump=False)


def _drops(kind: int) -> list[pygame.Event]:
    try:
        return pygame.event.get(kind, pump=False)
    except (SystemError, UnicodeDecodeError) as error:
        if not isinstance(cause := error.__cause__ or error, UnicodeDecodeError):
            raise
        if kind == pygame.DROPFILE:
            return [pygame.Event(kind, file=os.fsdecode(cause.object))]
        return [pygame.Event(kind, text=to_text(cause.object))]
