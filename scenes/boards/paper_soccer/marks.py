"""What helps a person choose: the legal moves, the one pointed at, and the hint."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Vector2

from game.paper_soccer.preview import Effect, Preview
from game.paper_soccer.rules import SoccerState
from scenes.boards.paper_soccer import messages
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.paper_soccer.sheet import Line
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme
from scenes.input.actions import ARROWS

_SHAPES = {Effect.GOAL: "goal", Effect.BOUNCE: "bounce"}


def _radius(geometry: Geometry) -> int:
    return round(max(geometry.cell * 0.125, min(5.5 * geometry.scale, geometry.cell * 0.36), 2))


def legal_marks(
    theme: Theme, geometry: Geometry, player: int, previews: Mapping[int, Preview]
) -> list[Sprite]:
    radius, colour, sprites = _radius(geometry), colours.PLAYERS[player], []
    for preview in previews.values():
        shape = "danger" if preview.dangerous else _SHAPES.get(preview.effect, "plain")
        sprites.append(placed(mark(theme, shape, radius, colour), geometry.at(preview.end)))
    return sprites


def preview_marks(
    theme: Theme, geometry: Geometry, state: SoccerState, preview: Preview
) -> tuple[list[Sprite], list[Sprite]]:
    """The move pointed at: its line and where the ball lands, and a tag to go over everything."""
    start, end = geometry.at(state.ball), geometry.at(preview.end)
    colour = colours.WARNING if preview.dangerous else colours.PLAYERS[state.player]
    pen = pencil.Pen(colour, geometry.line_width)
    ring = pencil.ring(end, geometry.ball_radius * 1.12)
    under = [pencil.stroke(theme, line, pen) for line in (*pencil.dashes(start, end, pen.width * 2), ring)]
    if not (words := messages.tag(preview.effect)):
        return under, []
    tag = label(theme, words, round(21 * geometry.scale), colour)
    place = _tag_place(geometry, tag.get_rect(), under[-1].rect, geometry.ball_place(state.ball))
    return under, [Sprite(tag, place)]


def _tag_place(geometry: Geometry, tag: Rect, ring: Rect, ball: Rect) -> Rect:
    """Beside the ring, and clear of it and of the ball even at the edge of the page."""
    above, below = tag.move_to(midbottom=ring.midtop), tag.move_to(midtop=ring.midbottom)
    places = [below, above] if ring.centery > ball.centery + 1 else [above, below]
    places += [tag.move_to(midleft=ring.midright), tag.move_to(midright=ring.midleft)]
    both = ring.union(ball)
    places += [tag.move_to(midbottom=both.midtop), tag.move_to(midtop=both.midbottom)]
    on_page = [place.clamp(geometry.area) for place in places]
    return min(on_page, key=lambda place: len(place.collidelistall([ring, ball])))


def refused_marks(theme: Theme, geometry: Geometry, ball: int, direction: int) -> list[Sprite]:
    """A cross where the ball cannot go."""
    centre = geometry.at(ball) + Vector2(ARROWS[geometry.direction(direction)]) * geometry.cell * 0.75
    pen, arm = pencil.Pen(colours.WARNING, geometry.line_width * 0.8), _radius(geometry)
    return [pencil.stroke(theme, (centre - (arm, y), centre + Vector2(arm, y)), pen) for y in (arm, -arm)]


def hint_marks(theme: Theme, geometry: Geometry, lines: Sequence[Line]) -> list[Sprite]:
    """An arrow for each step of the suggested turn."""
    pen, sprites = pencil.Pen(colours.GREEN, geometry.line_width * 1.15), []
    for line in lines:
        start, end, gap = geometry.at(line.start), geometry.at(line.end), geometry.cell * 0.2
        start, end = start.move_towards(end, gap), end.move_towards(start, gap)
        arrow = pencil.arrow(start, end, geometry.line_width * 3)
        sprites += [pencil.stroke(theme, points, pen) for points in arrow]
    return sprites
