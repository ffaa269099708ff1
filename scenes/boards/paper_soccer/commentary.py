"""A turn of Paper Soccer in words, as a small picture, and marked on the pitch."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, product

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import LazyText, lazy, lazy_n
from game.core.state import SIDES
from game.paper_soccer.commentary import Highlight, Kind, highlights
from game.paper_soccer.directions import Coord
from game.paper_soccer.rules import SoccerState
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.boards.remark import Remark
from scenes.graphics import colours, pencil
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import Sprite, clear, placed
from scenes.graphics.theme import Theme, theme_cache

_TILE = 192

_WORDS: dict[Kind, LazyText] = {
    "own-goal": lazy("Oh no, an own goal!"),
    "penalty-goal": lazy("The penalty goes in. Goal!"),
    "post-goal": lazy("In off the post. Goal!"),
    "chain-goal": lazy_n("{count} bounce, and a goal!", "{count} bounces, and a goal!"),
    "long-goal": lazy_n("A goal from {count} square out!", "A goal from {count} squares out!"),
    "goal": lazy("Into the net. Goal!"),
    "stuck": lazy("Stuck in a dead end!"),
    "blocks": lazy("{other} is left with no move!"),
    "trap": lazy("A trap! {other} has no way out"),
    "wins-penalty": lazy("{other} is boxed in. A penalty!"),
    "penalties": lazy_n("{count} penalty in a row", "{count} penalties in a row"),
    "lift": lazy("Stuck, so the ball is lifted"),
    "bouncing": lazy_n("{count} bounce so far", "{count} bounces so far"),
    "stepping": lazy_n("{count} step so far", "{count} steps so far"),
    "post": lazy_n("A bounce off the post", "{count} bounces, off the post"),
    "clears": lazy("Cleared from the goal mouth"),
    "goal-mouth": lazy("Right in front of the goal!"),
    "long-chain": lazy_n("A chain of {count} bounce!", "A chain of {count} bounces!"),
    "loop": lazy("Goes round in a loop"),
    "walls": lazy_n("Off the wall {count} time", "Off the wall {count} times"),
    "chain-back": lazy_n("A bounce, but backwards", "{count} bounces, but backwards"),
    "halfway": lazy("Over the halfway line"),
    "chain-gain": lazy_n("Bounces {count} square forward", "Bounces {count} squares forward"),
    "weave": lazy_n("Weaves through {count} bounce", "Weaves through {count} bounces"),
    "chain": lazy_n("{count} bounce in a row", "{count} bounces in a row"),
    "wall": lazy("A bounce off the wall"),
    "pushes-back": lazy("{side} pushes back"),
    "nears-goal": lazy_n("{count} square from the goal line", "{count} squares from the goal line"),
    "by-the-wall": lazy("{side} heads for the wall"),
    "squeeze": lazy("Into a tight spot"),
    "gains": lazy_n("Dodges {count} square forward", "Dodges {count} squares forward"),
    "retreats": lazy_n("Drops back {count} square", "Drops back {count} squares"),
}
_DIRECTED: dict[Kind, tuple[LazyText, ...]] = {  # clockwise from the top of the screen
    "step": (
        lazy("A step up"), lazy("A slant up and right"), lazy("A step to the right"),
        lazy("A slant down and right"), lazy("A step down"), lazy("A slant down and left"),
        lazy("A step to the left"), lazy("A slant up and left"),
    ),
    "bounce": (
        lazy("Off a line, and up"), lazy("Off a line, and to the right"),
        lazy("Off a line, and down"), lazy("Off a line, and to the left"),
    ),
    "penalty": (
        lazy("A penalty flies up"), lazy("A penalty flies to the right"),
        lazy("A penalty flies down"), lazy("A penalty flies to the left"),
    ),
    "straight": (
        lazy("A long dash up"), lazy("A long dash to the right"),
        lazy("A long dash down"), lazy("A long dash to the left"),
    ),
    "zigzag": (
        lazy("Zigzags up"), lazy("Zigzags to the right"), lazy("Zigzags down"), lazy("Zigzags to the left"),
    ),
    "curl": (lazy("Curls up"), lazy("Curls to the right"), lazy("Curls down"), lazy("Curls to the left")),
}  # fmt: skip
_MARKS: dict[Kind, str] = {
    "penalty-goal": "goal", "post-goal": "goal", "chain-goal": "goal", "long-goal": "goal", "goal": "goal",
    "own-goal": "danger", "stuck": "danger", "blocks": "danger", "trap": "danger",
}  # fmt: skip


def _words(highlight: Highlight, side: int, sideways: bool) -> LazyText:
    kind, count, direction = highlight
    if choices := _DIRECTED.get(kind):
        return choices[(direction + 2 * sideways) % 8 * len(choices) // 8]
    return _WORDS[kind].fill(count=count, side=SIDES[side], other=SIDES[1 - side])


def remark(turn: Sequence[SoccerState], sideways: bool) -> Remark:
    side, found = turn[0].player, list(islice(highlights(turn), 2))
    words, *others = (_words(highlight, side, sideways) for highlight in found)
    if shape := _MARKS.get(found[0].kind):
        return Remark(words, partial(_symbol, shape, side), stands_out=True)
    spots = [turn[0].pitch.spot(point) for point in _paths(turn)[-1]]
    path = tuple((north, east) if sideways else (east, -north) for east, north in spots)
    return Remark(
        words, lambda theme, size: _miniature(theme, size, side, path), other_words=next(iter(others), None)
    )


def _paths(turn: Sequence[SoccerState]) -> list[list[int]]:
    """The points that the ball was played through. A lift or a restart begins a new path."""
    paths: list[list[int]] = []
    for line in (state.last_line for state in turn[1:]):
        if not paths or paths[-1][-1] != line.start:
            paths.append([line.start])
        paths[-1].append(line.end)
    return paths


def _symbol(shape: str, side: int, theme: Theme, size: int) -> Surface:
    return mark(theme, shape, round(size * 0.27), colours.PLAYERS[side])


@theme_cache(24)
def _miniature(theme: Theme, size: int, side: int, path: tuple[Coord, ...]) -> Surface:
    """The turn's own line, with the ball at its end."""
    xs, ys = zip(*path, strict=True)
    low, high = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
    cell = size * 0.66 / max(1.25, *(high - low))
    points = [(spot - low.lerp(high, 0.5)) * cell + Vector2(size / 2) for spot in map(Vector2, path)]
    image = clear((size, size), theme[colours.PLAYERS[side]])
    pencil.draw(theme, image, [points], pencil.Pen(colours.PLAYERS[side], size * 0.085))
    pygame.draw.aacircle(image, theme[colours.GRAPHITE], points[-1], size * 0.15)
    pygame.draw.aacircle(image, theme[colours.BALL], points[-1], size * 0.1)
    return image


@theme_cache(1)
def _tracing_paper(theme: Theme) -> Surface:
    tile = clear((_TILE, _TILE))
    tile.fill((*theme[colours.PAPER], 150))
    return tile


def _veil(theme: Theme, area: Rect) -> list[Sprite]:
    """In tiles, which saves keeping a picture as large as the page."""
    corners = product(range(area.left, area.right, _TILE), range(area.top, area.bottom, _TILE))
    places = (Rect(corner, (_TILE, _TILE)).clip(area) for corner in corners)
    return [Sprite(_tracing_paper(theme).subsurface((0, 0), place.size), place) for place in places]


def turn_marks(theme: Theme, geometry: Geometry, sheet: Rect, turn: Sequence[SoccerState]) -> list[Sprite]:
    """The turn's line from a dot to a ring, drawn boldly on tracing paper that lies over the `sheet`."""
    side, width, sprites = turn[0].player, geometry.line_width, _veil(theme, sheet)
    colour = colours.PLAYERS[side]
    swipe = pencil.Pen(theme.blend(colours.HIGHLIGHTER, colours.PAPER, 0.55 * theme.dark), width * 4)
    bold = pencil.player_pen(side, width * 1.4)
    for path in _paths(turn):
        points = [geometry.at(point) for point in path]
        sprites += [pencil.stroke(theme, points, pen) for pen in (swipe, bold)]
        sprites.append(placed(mark(theme, "plain", round(width * 1.5), colour), points[0]))
        sprites.append(placed(mark(theme, "bounce", round(width * 2.6), colour), points[-1]))
    return sprites
