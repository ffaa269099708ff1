"""What helps a person choose: outputs, threats, debts, the preview and the hint."""

from collections.abc import Mapping

from pygame import Vector2

from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, SCRAMBLERS
from game.paper_grid.preview import Preview
from game.paper_grid.rules import flammable
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import messages
from scenes.boards.paper_grid.art import drawings
from scenes.boards.paper_grid.art.labels import Room
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.marks import chevron, mark
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme


def brackets(theme: Theme, geometry: Geometry, square: int, colour: Colour) -> Sprite:
    return placed(drawings.brackets(theme, geometry.cell, colour), geometry.at(square))


def task(theme: Theme, geometry: Geometry, square: int) -> Sprite:
    return placed(drawings.target(theme, geometry.cell), geometry.at(square))


def destroyed(theme: Theme, geometry: Geometry, square: int) -> Sprite:
    return placed(drawings.burst(theme, geometry.cell), geometry.at(square))


def outputs(theme: Theme, geometry: Geometry, field: Field) -> list[Sprite]:
    """The power that each cluster makes, beside it."""
    room = Room(geometry, field.pieces | field.terrain.plugs | flammable(field))
    busy, tags = _busy(field), []
    for side, colour in enumerate(colours.PLAYERS):
        for cluster in field.clusters(side):
            tags += room.tag(theme, messages.amount(field.output(cluster)), colour, cluster, busy)
    return tags


def _busy(field: Field) -> int:
    """The squares without a piece on which there is something to see."""
    return field.influence[0] | field.influence[1] | field.terrain.plugs | field.layout.rubble


def threats(theme: Theme, geometry: Geometry, flag: int, squares: int) -> list[Sprite]:
    """Brackets round a flag, and a warning on each square from which it can be destroyed."""
    image = mark(theme, "danger", max(5, round(geometry.cell * 0.22)), colours.WARNING)
    warnings = [placed(image, geometry.at(one) + Vector2(0, geometry.cell * 0.08)) for one in each(squares)]
    return [brackets(theme, geometry, flag, colours.WARNING), *warnings] if squares else []


def freed_power(theme: Theme, geometry: Geometry, field: Field, freed: Mapping[int, int]) -> list[Sprite]:
    """A ring round each piece that could pay a debt, and beside it how much."""
    room, busy, ring = (
        Room(geometry, field.pieces),
        _busy(field),
        drawings.loop(theme, colours.GREEN, 45, geometry.cell),
    )
    sprites = [placed(ring, geometry.at(square)) for square, power in freed.items() if power > 0]
    for square, power in freed.items():
        sprites += room.tag(theme, messages.change(power), colours.GREEN, square, busy)
    return sprites


def preview_marks(
    theme: Theme, geometry: Geometry, field: Field, preview: Preview, labelled: bool = True
) -> list[Sprite]:
    cell, at, colour = geometry.cell, geometry.at(preview.square), colours.PLAYERS[preview.player]
    sprites, ray_colour = [], colours.STATIC if preview.kind in SCRAMBLERS else colour
    for step, squares in zip(DIRECTIONS, preview.rays, strict=True):
        arrow = chevron(theme, round(cell * 0.5), step.as_polar()[1], ray_colour)
        sprites += [placed(arrow, geometry.at(square) - step * cell * 0.25) for square in each(squares)]
    if preview.kind in KINDS or preview.kind == "ignite":
        ghost = drawings.piece(theme, preview.kind, preview.player, cell).copy()
        ghost.set_alpha(190)
        sprites.append(placed(ghost, at))
    sprites += [placed(drawings.snore(theme, cell), geometry.at(square)) for square in each(preview.disabled)]
    sprites += [brackets(theme, geometry, square, colours.GREEN) for square in each(preview.freed)]
    sprites += [destroyed(theme, geometry, square) for square in each(preview.lost)]
    if labelled and (words := messages.preview_label(preview)):
        colour = colours.WARNING if preview.is_dangerous else colour
        image = label(theme, words, round(21 * geometry.scale), colour)
        sprites += Room(geometry, field.pieces).near(image, preview.square, [rect for _, rect in sprites])
    return sprites
