"""Which language the window speaks."""

import pygame.system

from game.settings.languages import LANGUAGES, first_offered
from game.settings.preferences import Settings


def language_for(settings: Settings) -> str:
    """The one chosen, or else the first of the system's that is offered."""
    if settings.language in LANGUAGES:
        return settings.language
    return first_offered(locale["language"].lower() for locale in pygame.system.get_pref_locales())
