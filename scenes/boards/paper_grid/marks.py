"""What helps a person choose: outputs, threats, debts, the preview and the hint."""

from collections.abc import Mapping

from pygame import Vector2

from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, SCRAMBLERS
from game.paper_grid.preview import Preview
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import art, messages
from scenes.boards.paper_grid.geometry import WAYS, Geometry
from scenes.graphics import colours, text
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.marks import badge, chevron, mark
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme


def _badge(
    theme: Theme, geometry: Geometry, writing: str, colour: colours.Colour, square: int, corner: Vector2
) -> Sprite:
    image = badge(theme, writing, round(text.SMALLEST * geometry.scale), colour)
    return placed(image, geometry.at(square) + corner * geometry.cell)


def outputs(theme: Theme, geometry: Geometry, field: Field) -> list[Sprite]:
    """The power that each cluster makes, on its top plant."""
    return [
        _badge(
            theme,
            geometry,
            messages.amount(field.output(cluster)),
            colours.SPARK,
            1 << cluster.bit_length() - 1,
            Vector2(0.36, -0.46),
        )
        for player in (0, 1)
        for cluster in field.clusters(player)
    ]


def threats(theme: Theme, geometry: Geometry, flag: int, squares: int) -> list[Sprite]:
    """A warning on each square from which a flag can be destroyed, and brackets round the flag."""
    sign = mark(theme, "danger", max(5, round(geometry.cell * 0.22)), colours.WARNING)
    viewport = (
        [placed(art.brackets(theme, geometry.cell, colours.WARNING), geometry.at(flag))] if squares else []
    )
    return viewport + [
        placed(sign, geometry.at(square) + Vector2(0, geometry.cell * 0.08)) for square in each(squares)
    ]


def savings(theme: Theme, geometry: Geometry, freed: Mapping[int, int]) -> list[Sprite]:
    return [
        _badge(theme, geometry, messages.change(power), colours.GREEN_NOTE, square, Vector2(0.15, 0.28))
        for square, power in freed.items()
    ]


def preview_marks(theme: Theme, geometry: Geometry, preview: Preview) -> list[Sprite]:
    cell, at, ink = geometry.cell, geometry.at(preview.square), colours.PLAYERS[preview.player]
    sprites = []
    for way, squares in enumerate(preview.rays):
        arrow = chevron(
            theme,
            round(cell * 0.5),
            WAYS[way].as_polar()[1],
            colours.STATIC if preview.kind in SCRAMBLERS else ink,
        )
        sprites += [placed(arrow, geometry.at(square) - WAYS[way] * cell * 0.25) for square in each(squares)]
    if preview.kind in KINDS or preview.kind == "ignite":
        ghost = art.piece(theme, preview.kind, preview.player, cell).copy()
        ghost.set_alpha(190)
        sprites.append(placed(ghost, at))
    sprites += [placed(art.scribble(theme, cell), geometry.at(square)) for square in each(preview.disabled)]
    sprites += [
        placed(art.brackets(theme, cell, colours.GREEN), geometry.at(square))
        for square in each(preview.freed)
    ]
    sprites += [placed(art.burst(theme, cell), geometry.at(square)) for square in each(preview.lost)]
    if tag := messages.tag(preview):
        image = label(
            theme, tag, round(21 * geometry.scale), colours.WARNING if messages.is_rash(preview) else ink
        )
        sprites.append(_beside(geometry, placed(image, at), sprites))
    return sprites


def _beside(geometry: Geometry, tag: Sprite, others: list[Sprite]) -> Sprite:
    """The tag moved off its square, to where it hides least."""
    across, down = (tag.rect.width + geometry.cell * 1.2) / 2, (tag.rect.height + geometry.cell * 1.2) / 2
    shifts = ((0, -down), (0, down), *((x, y) for x in (across, -across) for y in (-down, down)))
    places = [tag.rect.move(shift).clamp(geometry.area) for shift in shifts]
    return Sprite(
        tag.image, min(places, key=lambda place: len(place.collidelistall([rect for _, rect in others])))
    )
