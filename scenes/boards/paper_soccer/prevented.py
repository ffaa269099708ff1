"""What a hint prevents: a careless turn and the reply to it, in dots that no real line or hint has."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.core.i18n import trc
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.paper_soccer.sheet import Line
from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import prevention
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme

_AROUND = [Vector2(1, 0).rotate(angle) for angle in range(0, 360, 45)]


def prevented_marks(
    theme: Theme, geometry: Geometry, lines: Sequence[Line], hint: Sequence[Line]
) -> list[Sprite]:
    """The careless turn ends in a square and the reply in a barred circle. Both are named."""
    if not lines:
        return []
    careless = [line for line in lines if line.player == lines[0].player]
    reply = lines[len(careless) :]
    size, width = geometry.ball_radius * 0.7, geometry.line_width * 0.7
    taken = [rect for line in (*lines, *hint) for rect in _covered(geometry, line)]

    sprites = _dots(theme, geometry, careless, colours.GRAPHITE)
    end = geometry.at(careless[-1].end)
    square = Rect(0, 0, 2 * size, 2 * size).move_to(center=end)
    sprites += [pencil.stroke(theme, side, pencil.Pen(width=width)) for side in pencil.box(square, 0)]
    words = label(theme, trc("a turn", "careless"), round(19 * geometry.scale), colours.GRAPHITE)
    tags = [_tag(geometry, words, end, taken)]
    if reply:
        end = geometry.at(reply[-1].end)
        bar = placed(prevention.barred(theme, round(geometry.ball_radius * 1.3)), end)
        sprites += [*_dots(theme, geometry, reply, colours.WARNING), bar]
        taken += [tags[0].rect, bar.rect]
        tags.append(_tag(geometry, prevention.caption(theme, geometry.scale), end, taken))
    return sprites + tags


def _dots(theme: Theme, geometry: Geometry, lines: Sequence[Line], colour: Colour) -> list[Sprite]:
    """A little to one side of the grid, so that a step that the hint shares still shows."""
    sprites = []
    for line in lines:
        start, end = geometry.at(line.start), geometry.at(line.end)
        aside = (end - start).normalize().rotate(90) * min(geometry.line_width * 1.6, geometry.cell * 0.15)
        dots = prevention.dotted(theme, (start + aside, end + aside), geometry.line_width * 0.6, colour)
        sprites += dots[1:] or dots  # one on the point itself would crowd a bend
    return sprites


def _covered(geometry: Geometry, line: Line) -> list[Rect]:
    start, end = geometry.at(line.start), geometry.at(line.end)
    parts = 3 * max(1, round(start.distance_to(end) / geometry.cell))
    points = [start.lerp(end, part / parts) for part in range(parts + 1)]
    side = geometry.cell * 0.35
    return [Rect(0, 0, side, side).move_to(center=(one + two) / 2) for one, two in pairwise(points)]


def _tag(geometry: Geometry, image: Surface, point: Vector2, taken: Sequence[Rect]) -> Sprite:
    """Beside `point`, where it hides the least."""
    reach = Vector2(image.size) / 2 + Vector2(geometry.ball_radius * 1.4)
    places = (placed(image, point + way.elementwise() * reach).rect.clamp(geometry.area) for way in _AROUND)
    return Sprite(image, min(places, key=lambda place: len(place.collidelistall(list(taken)))))
