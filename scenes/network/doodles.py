"""Drawings for the cards that wait for other people."""

from pygame import Rect, Surface, Vector2

from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites.animals import SPECIES
from scenes.graphics.sprites.badges import mascot_kind
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme


def draw_calling(theme: Theme, surface: Surface, box: Rect, scale: float, name: str) -> None:
    """A player's animal, who calls to an empty place on either side."""
    centre, size = Vector2(box.center), min(box.height, round(box.width / 3.6))
    animal, team = mascot_kind(name)
    surface.blit(*placed(portrait(theme, animal, size, team=team), centre))
    for way in (-1, 1):
        waves = [_arc(centre, way * size * reach, -22, 22) for reach in (0.62, 0.76, 0.9)]
        pencil.draw(theme, surface, waves, pencil.Pen(colours.GREEN, 4 * scale))
        seat = centre + Vector2(way * size * 1.42, 0)
        dashes = [_arc(seat, size * 0.34, angle, angle + 18) for angle in range(0, 360, 30)]
        pencil.draw(theme, surface, dashes, pencil.Pen(colours.FAINT, 2.6 * scale))
        surface.blit(*placed(text.line(theme, "?", round(size * 0.4), colours.FAINT), seat))


def draw_chatting(theme: Theme, surface: Surface, box: Rect, scale: float) -> None:
    """Two animals with a speech bubble each: one under the other, or in a row if `box` is wide."""
    wide = box.width > 2 * box.height
    half = box.move_to(width=box.width // 2) if wide else box.move_to(height=box.height // 2)
    size = round(min(half.height * 0.85, half.width * 0.38))
    for team, animal in enumerate(list(SPECIES)[:2]):
        way, middle = 1 - 2 * team, Vector2(half.center) + (Vector2(box.size) - half.size) * team
        surface.blit(*placed(portrait(theme, animal, size, team=team), middle - (way * size * 0.7, 0)))
        bubble = Rect(0, 0, size * 1.1, size * 0.58).move_to(
            center=middle + Vector2(way * 0.62, -0.14) * size
        )
        _draw_bubble(theme, surface, bubble, way, pencil.Pen(colours.PLAYERS[team], 3 * scale))


def _draw_bubble(theme: Theme, surface: Surface, bubble: Rect, way: int, pen: pencil.Pen) -> None:
    unit, edge = bubble.height / 8, Vector2(bubble.midleft if way > 0 else bubble.midright)
    tail = [edge + Vector2(way * x, y) * unit for x, y in ((0, -0.8), (-2.4, 2), (0, 1.2))]
    dots = [
        pencil.ring(Vector2(bubble.center) + Vector2(x * unit, 0), pen.width * 0.7, 8) for x in (-3, 0, 3)
    ]
    pencil.draw(theme, surface, [pencil.rounded_box(bubble, 2.4 * unit), tail, *dots], pen)


def _arc(centre: Vector2, radius: float, start: int, end: int) -> list[Vector2]:
    return [centre + Vector2(radius, 0).rotate(start + (end - start) * step / 6) for step in range(7)]
