"""What helps a person choose: the legal moves, the one pointed at, and the hint."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.paper_soccer.preview import Preview
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.paper_soccer.messages import TAGS
from scenes.boards.paper_soccer.sheet import Line
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme
from scenes.input.actions import ARROWS


def _radius(geometry: Geometry) -> int:
    return round(max(geometry.cell * 0.125, min(5.5 * geometry.scale, geometry.cell * 0.36), 2))


def legal_marks(
    theme: Theme, geometry: Geometry, player: int, previews: Mapping[int, Preview]
) -> list[Sprite]:
    return [
        placed(
            mark(
                theme,
                "danger" if preview.dangerous else preview.effect,
                _radius(geometry),
                colours.PLAYERS[player],
            ),
            geometry.at(preview.end),
        )
        for preview in previews.values()
    ]


def preview_marks(
    theme: Theme, geometry: Geometry, player: int, ball: int, preview: Preview
) -> tuple[list[Sprite], list[Sprite]]:
    """The move pointed at: its line and where the ball lands, and a tag to go over everything."""
    start, end = geometry.at(ball), geometry.at(preview.end)
    colour = colours.WARNING if preview.dangerous else colours.PLAYERS[player]
    pen = pencil.Pen(colour, geometry.line_width)
    lines = [
        *pencil.dashes(start, end, geometry.line_width * 2),
        pencil.ring(end, geometry.ball_radius * 1.12),
    ]
    under = [pencil.stroke(theme, line, pen) for line in lines]
    if preview.effect not in TAGS:
        return under, []
    tag = label(theme, TAGS[preview.effect], round(21 * geometry.scale), colour)
    away = (geometry.ball_radius * 1.2 + tag.height * 0.55) * (1 if end.y > start.y + 1 else -1)
    if abs(end.y - start.y) < 1 and geometry.cell < 36 * geometry.scale:
        away -= geometry.cell
    image, rect = placed(tag, end + Vector2(0, away))
    return under, [Sprite(image, rect.clamp(geometry.area))]


def refused_marks(theme: Theme, geometry: Geometry, ball: int, way: int) -> list[Sprite]:
    """A cross where the ball cannot go."""
    centre, arm = (
        geometry.at(ball) + Vector2(ARROWS[geometry.direction(way)]) * geometry.cell * 0.75,
        _radius(geometry),
    )
    pen = pencil.Pen(colours.GRAPHITE, geometry.line_width * 0.8)
    return [
        pencil.stroke(theme, (centre - (arm, tilt), centre + Vector2(arm, tilt)), pen) for tilt in (arm, -arm)
    ]


def hint_marks(theme: Theme, geometry: Geometry, lines: Sequence[Line]) -> list[Sprite]:
    """An arrow for each step of the suggested turn."""
    pen, sprites = pencil.Pen(colours.GREEN, geometry.line_width * 1.15), []
    for line in lines:
        start, end = geometry.at(line.start), geometry.at(line.end)
        gap = geometry.cell * 0.2
        arrow = pencil.arrow(
            start.move_towards(end, gap), end.move_towards(start, gap), geometry.line_width * 3
        )
        sprites += [pencil.stroke(theme, points, pen) for points in arrow]
    return sprites
