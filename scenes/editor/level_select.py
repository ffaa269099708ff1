"""What to edit: something new, a draft, one's own level, or a copy of one that is shipped."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.game import Game
from game.core.i18n import tr
from game.core.level import Level
from game.editor.draft import Draft
from game.storage.levels import level_files, list_levels, own_folder
from scenes.boards.registry import BOARDS, EDITOR_VIEWS
from scenes.boards.thumbnails import captioned_card, left_out
from scenes.editor.editor import EditorScene
from scenes.framework.context import Context
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.sprites.flourishes import label

_COLUMNS, _PER_PAGE = 6, 18


class _Item(NamedTuple):
    name: str
    level: Level
    tag: str
    draft: Callable[[], Draft]


class LevelSelectScene(Scene):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game = game
        self._first = 0

    def paint(self) -> None:
        super().paint()
        self.heading(f"Start a {str(BOARDS[self._game.key].level_word).lower()} from")
        self._desk = self.backdrop

    def build(self) -> None:
        viewport, self.backdrop = self.viewport, self._desk.copy()
        items, problems = self._items()
        self._first *= self._first < len(items)
        columns, rows = (min(_COLUMNS, max(4, -(-len(items) // 3))), 3) if len(items) > 8 else (4, 2)
        width, height = 1222 / columns, 510 / rows
        for index, item in enumerate(items[self._first :][:_PER_PAGE]):
            row, column = divmod(index, columns)
            area = viewport.rect(36 + width * column, 104 + height * row, width - 14, height - 14)
            self.face_button(item.name, area, self._face(item, area), partial(self._edit, item))
        if len(items) > _PER_PAGE:
            self.button(
                "more", tr("More"), viewport.rect(1124, 618, 120, 48), self._turn_page, colours.BLUE_NOTE
            )
        if problems:
            self.notice(left_out(problems), viewport.rect(36, 614, 1060, 60))
        self.back_button()

    def _items(self) -> tuple[list[_Item], list[str]]:
        self.context.writer.wait()
        game, blank, files = self._game, self._game.editor_tools.blank, level_files(self._game)
        levels, problems = list_levels(game)
        own = [name for name in levels if name in files and files[name].parent == own_folder(game)]
        drafts = [draft for draft in Draft.stashed(problems) if draft.game is game]
        return [
            _Item("new", blank, "new", partial(Draft, blank)),
            *(_Item(f"draft {n}", draft.level, "draft", draft.taken_up) for n, draft in enumerate(drafts)),
            *(
                _Item(f"level {name}", levels[name], "yours", partial(Draft, levels[name], files[name]))
                for name in own
            ),
            *(
                _Item(f"level {name}", level.expanded(), "", partial(Draft.based_on, level))
                for name, level in levels.items()
                if name not in own
            ),
        ], problems

    def _face(self, item: _Item, area: Rect) -> Surface:
        scale = self.viewport.scale
        face, picture = captioned_card(self.theme, item.level.name, area.size, scale)
        EDITOR_VIEWS[self._game.key].paint(
            self.theme, face, picture, picture.inflate(-8 * scale, -8 * scale), scale * 0.5, item.level
        )
        if item.tag:
            tag = label(
                self.theme,
                item.tag,
                round(24 * scale),
                colours.WARNING if item.tag == "draft" else colours.GREEN,
            )
            face.blit(tag, tag.get_rect(topleft=picture.topleft).move(4 * scale, 0))
        return face

    def _edit(self, item: _Item) -> None:
        self.ask(Open(EditorScene(self.context, item.draft())))

    def _turn_page(self) -> None:
        self._first += _PER_PAGE
        self.stale = True
