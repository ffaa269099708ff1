"""A formation in the editor: one of its line-ups on the whole field, and the animals still on the bench."""

from collections.abc import Iterable

from pygame import Rect, Surface, Vector2

from game.animal_soccer.field import SQUARES, squares_in
from game.animal_soccer.formation_tools import DEFENCE
from game.animal_soccer.own_formation import WHOLE_FIELD, OwnFormation, closed_squares
from game.core.editor_tools import Tool
from game.core.i18n import tr, trn
from scenes.boards.animal_soccer.art.background import paint_background
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.editor_view import Axes, EditorView
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites.animals import FEET, animal
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.sprites.marks import badge
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme

_SHORT = 6
"""How many rows in the posts stand, in the picture of how a formation is fitted."""

_BAR = 56
"""The height of the caption above the field, and of the bench below it."""


def _animal(theme: Theme, team: int, size: int) -> Surface:
    return animal(theme, WHOLE_FIELD.species(team, 0), team, size)


def _stand(
    theme: Theme, surface: Surface, geometry: Geometry, squares: Iterable[int], team: int, height: float
) -> None:
    """Stand animals on squares. `height` is in squares."""
    size = round(geometry.cell * height)
    lift = Vector2(0, geometry.cell * 0.28 - size * (FEET - 0.5))
    for square in sorted(squares, key=lambda one: geometry.at(one).y):
        surface.blit(*placed(_animal(theme, team, size), geometry.at(square) + lift))


def _paint_ball(theme: Theme, surface: Surface, geometry: Geometry, square: int) -> None:
    Ball(theme).draw(surface, geometry.at(square), max(2, round(geometry.cell * 0.42)), 0)


class FormationView(EditorView[OwnFormation]):
    def __init__(self, tool: Tool | None) -> None:
        """Without a tool, it is a thumbnail of the kick-off."""
        self._defending, self._captions = tool is DEFENCE, tool is not None

    def paint(
        self, theme: Theme, surface: Surface, sheet: Rect, area: Rect, scale: float, level: OwnFormation
    ) -> Axes:
        bar = round(_BAR * scale) * self._captions
        geometry = Geometry(WHOLE_FIELD.start().field, area.inflate(0, -2 * bar), scale)
        paint_background(theme, surface, geometry)
        self._paint_closed(theme, surface, geometry)
        self._paint_animals(theme, surface, geometry, level)
        _paint_ball(theme, surface, geometry, geometry.field.kick_off(self._defending)[not self._defending])
        if self._captions:
            self._write_caption(theme, surface, area.move_to(height=bar), geometry)
            self._paint_bench(theme, surface, area.move_to(height=bar, bottom=area.bottom), scale, level)
        return Axes(geometry.place(0, 0), geometry.along(1, 0), geometry.along(0, 1))

    def _paint_closed(self, theme: Theme, surface: Surface, geometry: Geometry) -> None:
        """A dashed box round the squares that are closed."""
        first, *rest = (geometry.rect(square) for square in squares_in(closed_squares(self._defending)))
        pen = pencil.Pen(colours.WARNING, max(1.5, geometry.cell * 0.13))
        for start, end in pencil.box(first.unionall(rest), 0):
            pencil.draw(theme, surface, pencil.dashes(start, end, geometry.cell / 3), pen)

    def _paint_animals(self, theme: Theme, surface: Surface, geometry: Geometry, level: OwnFormation) -> None:
        cell = geometry.cell
        squares = [SQUARES[name] for name in level.squares(self._defending)]
        for number, square in enumerate(squares if self._captions else (), 1 if self._defending else 2):
            tag = badge(theme, str(number), round(text.SMALLEST * geometry.scale), colours.WHITE)
            surface.blit(tag, tag.get_rect(midtop=geometry.at(square) + Vector2(0, cell * 0.42)))
        kicker = [] if self._defending else [geometry.field.kick_off(0)[0]]
        _stand(theme, surface, geometry, [*kicker, *squares], 0, 1.7 if self._captions else 3)

    def _write_caption(self, theme: Theme, surface: Surface, bar: Rect, geometry: Geometry) -> None:
        scale = geometry.scale
        words = tr("They kick off, and we defend") if self._defending else tr("We kick off")
        text.write(theme, surface, words, bar.inflate(-20 * scale, 0), 32, scale)
        middle, reach = Vector2(bar.right - 44 * scale, bar.centery), geometry.forwards(0).normalize() * 24
        arrow = pencil.arrow(middle - reach * scale, middle + reach * scale, 12 * scale)
        pencil.draw(theme, surface, arrow, pencil.Pen(colours.BLUE, 3 * scale))
        text.write(theme, surface, tr("We attack"), bar.move(-80 * scale, 0), 24, scale, colours.BLUE, 1)

    def _paint_bench(
        self, theme: Theme, surface: Surface, bar: Rect, scale: float, level: OwnFormation
    ) -> None:
        left = max(0, level.room(self._defending) - len(level.squares(self._defending)))
        for number in range(left):
            at = bar.left + (30 + 38 * number) * scale, bar.centery
            surface.blit(*placed(_animal(theme, 0, round(44 * scale)), at))
        words = tr("A smaller team leaves out the highest numbers. A larger one fills up from Balanced.")
        if left:
            words = trn(
                "{count} to place. Left here, it stands as in Balanced.",
                "{count} to place. Left here, they stand as in Balanced.",
                left,
            )
        used = round((20 + 38 * left) * scale)
        text.write(theme, surface, words, bar.move_to(width=bar.width - used, right=bar.right), 21, scale)

    def paint_beside(
        self, theme: Theme, surface: Surface, area: Rect, scale: float, level: OwnFormation
    ) -> None:
        """How it is fitted: Red's line-up on a short field."""
        state = level.as_red(self._defending, _SHORT)
        caption = area.move_to(height=round(34 * scale))
        text.write(theme, surface, tr("As Red, on a short field"), caption, 22, scale, across=0.5)
        geometry = Geometry(
            state.field, area.move_to(height=area.height - caption.height, bottom=area.bottom), scale
        )
        paint_background(theme, surface, geometry)
        _stand(theme, surface, geometry, state.teams[1], 1, 1.9)
        _paint_ball(theme, surface, geometry, state.ball)

    def icon(self, theme: Theme, tool: Tool, size: int) -> Surface:
        return _animal(theme, 0, size)
