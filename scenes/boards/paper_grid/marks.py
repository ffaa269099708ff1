"""What helps a person choose: outputs, threats, debts, the preview and the hint."""

from collections.abc import Mapping

from pygame import Vector2

from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, SCRAMBLERS
from game.paper_grid.preview import Preview
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import art, messages
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.marks import badge, chevron, mark
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme


def brackets(theme: Theme, geometry: Geometry, square: int, colour: Colour) -> Sprite:
    return placed(art.brackets(theme, geometry.cell, colour), geometry.at(square))


def _badge(
    theme: Theme, geometry: Geometry, words: str, colour: Colour, square: int, corner: Vector2
) -> Sprite:
    image = badge(theme, words, round(text.SMALLEST * geometry.scale), colour)
    return placed(image, geometry.at(square) + corner * geometry.cell)


def outputs(theme: Theme, geometry: Geometry, field: Field) -> list[Sprite]:
    """The power that each cluster makes, on its top plant."""
    made = {1 << one.bit_length() - 1: field.output(one) for side in (0, 1) for one in field.clusters(side)}
    return [
        _badge(theme, geometry, messages.amount(power), colours.SPARK, square, Vector2(0.36, -0.46))
        for square, power in made.items()
    ]


def threats(theme: Theme, geometry: Geometry, flag: int, squares: int) -> list[Sprite]:
    """Brackets round a flag, and a warning on each square from which it can be destroyed."""
    image = mark(theme, "danger", max(5, round(geometry.cell * 0.22)), colours.WARNING)
    warnings = [placed(image, geometry.at(one) + Vector2(0, geometry.cell * 0.08)) for one in each(squares)]
    return [brackets(theme, geometry, flag, colours.WARNING), *warnings] if squares else []


def freed_power(theme: Theme, geometry: Geometry, freed: Mapping[int, int]) -> list[Sprite]:
    return [
        _badge(theme, geometry, messages.change(power), colours.GREEN_NOTE, square, Vector2(0.15, 0.28))
        for square, power in freed.items()
    ]


def preview_marks(theme: Theme, geometry: Geometry, preview: Preview) -> list[Sprite]:
    cell, at, colour = geometry.cell, geometry.at(preview.square), colours.PLAYERS[preview.player]
    sprites, ray_colour = [], colours.STATIC if preview.kind in SCRAMBLERS else colour
    for step, squares in zip(DIRECTIONS, preview.rays, strict=True):
        arrow = chevron(theme, round(cell * 0.5), step.as_polar()[1], ray_colour)
        sprites += [placed(arrow, geometry.at(square) - step * cell * 0.25) for square in each(squares)]
    if preview.kind in KINDS or preview.kind == "ignite":
        ghost = art.piece(theme, preview.kind, preview.player, cell).copy()
        ghost.set_alpha(190)
        sprites.append(placed(ghost, at))
    sprites += [placed(art.scribble(theme, cell), geometry.at(square)) for square in each(preview.disabled)]
    sprites += [brackets(theme, geometry, square, colours.GREEN) for square in each(preview.freed)]
    sprites += [placed(art.burst(theme, cell), geometry.at(square)) for square in each(preview.lost)]
    if words := messages.preview_label(preview):
        colour = colours.WARNING if preview.is_dangerous else colour
        image = label(theme, words, round(21 * geometry.scale), colour)
        sprites.append(_beside(geometry, placed(image, at), sprites))
    return sprites


def _beside(geometry: Geometry, sprite: Sprite, others: list[Sprite]) -> Sprite:
    """A label moved off its square, to where it hides least."""
    across, down = ((length + geometry.cell * 1.2) / 2 for length in sprite.rect.size)
    shifts = ((0, -down), (0, down), *((x, y) for x in (across, -across) for y in (-down, down)))
    places = [sprite.rect.move(shift).clamp(geometry.area) for shift in shifts]
    taken = [rect for _, rect in others]
    return Sprite(sprite.image, min(places, key=lambda place: len(place.collidelistall(taken))))
