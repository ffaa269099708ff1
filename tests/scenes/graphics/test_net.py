"""A goal's net."""

import pygame
from pygame import Vector2

from game.settings.themes import default_theme
from scenes.graphics.pencil import Pen
from scenes.graphics.sprites.net import Net
from scenes.graphics.theme import Theme


def test_no_thread_is_drawn_from_only_two_points(arcade, monkeypatch):
    """pygame draws such a line differently only now and then, so comparing pictures could miss it."""
    arcade()
    counts = []
    monkeypatch.setattr(pygame.draw, "aalines", lambda _, colour, closed, points: counts.append(len(points)))
    posts = Vector2(19, 60), Vector2(261, 60)
    Net(Theme(default_theme()), posts, Vector2(0, -19), (200, 0, 0), Pen(), 1).draw(pygame.Surface((1, 1)))
    assert min(counts) > 2
