"""A field in the editor, with both teams lined up. A shortened field lies where it would on the whole one."""

from typing import Any

from pygame import Rect, Surface, Vector2

from game.animal_soccer.field import field_of
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.own_formation import OwnFormation
from game.core.editor_tools import Tool
from game.core.level import Level
from scenes.boards.animal_soccer.art.background import paint_post
from scenes.boards.animal_soccer.board import AnimalBoard
from scenes.boards.animal_soccer.formation_view import FormationView
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.editor_view import Axes, EditorView
from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker


class FieldView(EditorView[AnimalLevel]):
    def of(self, level: Level, tool: Tool | None = None) -> EditorView[Any]:
        return FormationView(tool) if isinstance(level, OwnFormation) else self

    def paint(
        self, theme: Theme, surface: Surface, sheet: Rect, area: Rect, scale: float, level: AnimalLevel
    ) -> Axes:
        whole = Geometry(field_of(level.goal, 0), area, scale)
        for start, end in pencil.box(whole.bounds.inflate(-whole.cell, -whole.cell), 0):
            dashes = pencil.dashes(start, end, whole.cell / 2)
            pencil.draw(theme, surface, dashes, pencil.Pen(colours.FAINT, 1.8 * scale))
        cut = whole.along(0, 2 * level.posts)
        board = AnimalBoard(level, Speaker())
        board.pose()
        board.lay_out(theme, surface, sheet, whole.bounds.inflate(2 - abs(cut.x), 2 - abs(cut.y)), scale)
        board.animator.die.visible = False
        board.draw(surface)
        return Axes(whole.place(0, 0), whole.along(1, 0), whole.along(0, 1))

    def icon(self, theme: Theme, tool: Tool, size: int) -> Surface:
        image = clear((size, size))
        paint_post(theme, image, Vector2(size * 0.45, size * 0.54), round(size * 0.72))
        return image
