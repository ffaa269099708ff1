"""What to edit: something new, a draft, one's own level, or a copy of one that is shipped."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.core.editor_tools import EditorTools
from game.core.game import Game
from game.core.i18n import LazyText, lazy, tr
from game.core.level import Level
from game.editor.draft import Draft
from game.storage.formations import list_formations
from game.storage.levels import level_files, list_levels, own_folder
from scenes.boards.registry import BOARDS, EDITOR_VIEWS
from scenes.boards.thumbnails import captioned_card, left_out
from scenes.editor.editor import EditorScene
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil, text
from scenes.graphics.colours import Colour
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.ui.widgets import blank_image

_COLUMNS, _PER_PAGE = 6, 18


class _Tag(NamedTuple):
    text: LazyText
    colour: Colour = colours.GREEN


_NEW = "new"
_DRAFT, _OWN = _Tag(lazy("draft"), colours.WARNING), _Tag(lazy("yours"))


class _Item(NamedTuple):
    key: str
    level: Level
    tag: _Tag | None
    draft: Callable[[], Draft]


class LevelSelectScene(Scene):
    draws_in_build = True

    def __init__(self, context: Context, game: Game, tools: EditorTools | None = None) -> None:
        """With the game's `formation_tools`, it lists formations."""
        super().__init__(context)
        self._tools = tools or game.editor_tools
        self._game = game
        self._first = 0

    def paint(self) -> None:
        super().paint()
        self.heading(self._tools.start_heading)

    def build(self) -> None:
        viewport = self.viewport
        items, problems = self._items()
        self._first = self._first if self._first < len(items) else 0
        columns, rows = (min(_COLUMNS, max(4, ceil(len(items) / 3))), 3) if len(items) > 8 else (4, 2)
        width, height = 1222 / columns, 510 / rows
        for index, item in enumerate(items[self._first :][:_PER_PAGE]):
            row, column = divmod(index, columns)
            area = viewport.rect(36 + width * column, 104 + height * row, width - 14, height - 14)
            self.image_button(item.key, area, self._face(item, area), partial(self._edit, item))
        if len(items) > _PER_PAGE:
            area = viewport.rect(1124, 618, 120, 48)
            self.button("more", tr("More"), area, self._turn_page, colours.BLUE_NOTE)
        if problems:
            self.notice(left_out(problems), viewport.rect(36, 614, 1060, 60))
        if (tools := self._game.formation_tools) and tools is not self._tools:
            formations = partial(self.open, LevelSelectScene(self.context, self._game, tools))
            self.button(
                "formations",
                tr("Formations"),
                viewport.rect(1034, 24, 210, 56),
                formations,
                colours.GREEN_NOTE,
            )
        self.back_button()

    def _items(self) -> tuple[list[_Item], list[str]]:
        self.context.writer.wait()
        blank, problems = self._tools.blank, list[str]()
        saved = (
            self._levels(problems) if self._tools is self._game.editor_tools else self._formations(problems)
        )
        drafts = [draft for draft in Draft.stashed(problems) if draft.editor_tools is self._tools]
        items = [_Item(_NEW, blank, None, partial(Draft.new, blank))]
        items += [_Item(f"draft {n}", draft.level, _DRAFT, draft.resumed) for n, draft in enumerate(drafts)]
        return items + saved, problems

    def _formations(self, problems: list[str]) -> list[_Item]:
        own = list_formations(self._tools, problems).items()
        items = [_Item(f"formation {path.name}", one, _OWN, partial(Draft, one, path)) for path, one in own]
        samples = enumerate(self._tools.samples())
        return items + [_Item(f"sample {n}", one, None, partial(Draft.based_on, one)) for n, one in samples]

    def _levels(self, problems: list[str]) -> list[_Item]:
        game, files, items = self._game, level_files(self._game), []
        levels, broken = list_levels(game)
        problems += broken
        own = [name for name in levels if name in files and files[name].parent == own_folder(game)]
        for name in own:
            level = levels[name]
            items.append(_Item(f"level {name}", level, _OWN, partial(Draft, level, files[name])))
        for name, level in levels.items():
            if name not in own:
                items.append(_Item(f"level {name}", level, None, partial(Draft.based_on, level)))
        return items

    def _face(self, item: _Item, area: Rect) -> Surface:
        scale, level = self.viewport.scale, item.level
        if item.key == _NEW:
            return self._new_face(area)
        face, picture = captioned_card(self.theme, level.title, area.size, scale, facts=level.facts)
        area = picture.inflate(-8 * scale, -8 * scale)
        view = EDITOR_VIEWS[self._game.key].of(level)
        view.paint(self.theme, face, picture, area, scale * 0.5, level.expanded())
        BOARDS[self._game.key].sketch_idea(self.theme, face, picture, scale, level)
        if item.tag:
            tag = label(self.theme, str(item.tag.text), round(24 * scale), item.tag.colour)
            face.blit(tag, tag.get_rect(topleft=picture.topleft).move(4 * scale, 0))
        return face

    def _new_face(self, area: Rect) -> Surface:
        """A note with a pencil drawing a plus, since a blank level looks much like the first shipped one."""
        theme, scale = self.theme, self.viewport.scale
        face, note = blank_image(theme, area.size, scale)
        paper.sticky_note(theme, face, note, scale, colours.GREEN_NOTE)
        caption = note.move_to(height=round(52 * scale), bottom=note.bottom).inflate(-24 * scale, 0)
        text.write(theme, face, tr("A blank page"), caption, 26, scale, across=0.5)
        centre, arm = Vector2(note.centerx, (note.top + caption.top) / 2 + 8 * scale), note.height * 0.2
        plus = [(centre - reach, centre + reach) for reach in (Vector2(arm, 0), Vector2(0, arm))]
        pencil.draw(theme, face, plus, pencil.Pen(colours.BLUE, 8 * scale))
        draw_pencil(theme, face, plus[0][1], colours.BLUE, 2 * arm)
        return face

    def _edit(self, item: _Item) -> None:
        self.open(EditorScene(self.context, item.draft()))

    def _turn_page(self) -> None:
        self._first += _PER_PAGE
        self.stale = True
