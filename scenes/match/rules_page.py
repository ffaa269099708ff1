"""The rules of the level being played, and the controls, on the pages of a notebook."""

from collections.abc import Sequence

from pygame import Rect

from game.core.i18n import lazy, tr
from game.core.level import Level
from scenes.boards.board import Section
from scenes.boards.registry import BOARDS
from scenes.boards.thumbnails import paint_taped_level
from scenes.framework.context import Context
from scenes.framework.scene import Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.input.actions import Action, ActionKind
from scenes.input.mentions import Key, PadButton, named
from scenes.match.diagrams import draw_diagram

_COLUMN_WIDTH, _COLUMN_HEIGHT = 490, 490
_BODY, _HEADING, _GAP = 21, 38, 14
_LEAST_DIAGRAM = 200

_EVERY_GAME = Section(
    lazy("At any time"),
    lazy(
        "{undo} takes back a move, {redo} plays it again, and {hint} asks for a hint; on a pad these are "
        "{pad_undo}, {pad_redo} and {pad_hint}. Esc or {pad_pause} pauses. {mute} turns the sound off, "
        "and {full_screen} fills the screen. Any press skips an animation. Two players can share a "
        "device, or each press a button on a pad of their own. Settings can move these keys and buttons."
    ).fill(
        undo=Key("U"),
        redo=Key("R"),
        hint=Key("H"),
        mute=Key("M"),
        full_screen=Key("F11"),
        pad_undo=PadButton("B"),
        pad_redo=PadButton("Y"),
        pad_hint=PadButton("X"),
        pad_pause=PadButton("Start"),
    ),
)


class RulesScene(Overlay):
    def __init__(self, context: Context, under: Scene, level: Level, first: Sequence[Section] = ()) -> None:
        super().__init__(context, under)
        self._level = level
        sections = [*first, *BOARDS[level.game].rules(level), _EVERY_GAME]
        self._sections = sorted(sections, key=lambda one: one.appendix)
        self._page = 0

    def lay_out(self, viewport: Viewport) -> None:
        """Each page is painted afresh. Over a match, a clean copy of the backdrop would be a third one."""
        self.put_away()
        super().lay_out(viewport)

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        paper.page(self.theme, self.backdrop, viewport.rect(70, 20, 1140, 656), viewport.scale)
        title = tr("How to play: {level}", level=self._level.title)
        used = self.write(title, viewport.rect(136, 34, 1030, 54), 40)
        paper.highlight(self.theme, self.backdrop, used.inflate(viewport.px(28), 0))

    def _columns(self) -> list[list[tuple[Section, Rect]]]:
        """The sections in order, each with its place in a column."""
        px, top = self.viewport.px, 0
        columns: list[list[tuple[Section, Rect]]] = [[]]
        for unnamed in self._sections:
            section = unnamed._replace(text=named(unnamed.text, self.context.devices))
            pixels = px(text.enlarged(self.theme, _BODY))
            lines = text.wrap(self.theme, str(section.text), pixels, px(_COLUMN_WIDTH))
            height = px(_HEADING + _LEAST_DIAGRAM * bool(section.diagram)) + len(lines) * text.leading(pixels)
            if section.appendix and not columns[-1][-1][0].appendix:
                columns += [[] for _ in range(1 + len(columns) % 2)]
                top = 0
            elif top + height > px(_COLUMN_HEIGHT) and columns[-1]:
                columns.append([])
                top = 0
            columns[-1].append((section, Rect(0, top, px(_COLUMN_WIDTH), height)))
            top += height + px(_GAP)
        return columns

    def build(self) -> None:
        viewport, columns = self.viewport, self._columns()
        self._pages = (len(columns) + 1) // 2
        self._page %= self._pages
        shown = [column for column in columns[2 * self._page : 2 * self._page + 2] if column]
        if len(shown) == 1:
            place = viewport.rect(696, 112, _COLUMN_WIDTH - 40, _COLUMN_HEIGHT - 40)
            paint_taped_level(self.theme, self.backdrop, place, viewport.scale, self._level)
        for side, column in enumerate(shown):
            corner = viewport.rect(136 + 540 * side, 102, 0, 0)
            spare = viewport.px(_COLUMN_HEIGHT) - max((place.bottom for _, place in column), default=0)
            for section, place in column:
                grown = max(0, spare) * bool(section.diagram)  # a diagram takes what is left of its column
                self._write(section, place.move(corner.topleft), grown)
                corner.top, spare = corner.top + grown, spare - grown
        self.button("close", tr("Close"), viewport.rect(1000, 606, 170, 50), self.back, colours.GREEN_NOTE)
        if self._pages > 1:
            self.button("next", tr("Turn the page"), viewport.rect(770, 606, 210, 50), lambda: self._turn(1))
            number = tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
            self.write(number, viewport.rect(136, 616, 300, 30), 20, colours.FAINT)

    def _write(self, section: Section, place: Rect, grown: int) -> None:
        scale, heading = self.viewport.scale, self.viewport.px(_HEADING)
        self.write(section.heading, place.move_to(height=heading), 28, colours.BLUE)
        body = Rect(place.left, place.top + heading, place.width, place.height - heading)
        if section.diagram:
            body.height -= self.viewport.px(_LEAST_DIAGRAM)
            picture = Rect(body.left, body.bottom, body.width, self.viewport.px(_LEAST_DIAGRAM) + grown)
            picture = picture.inflate(-16 * scale, -28 * scale)
            draw_diagram(self.theme, self.backdrop, picture, scale, self._level.game, *section.diagram)
        self.write(section.text, body, _BODY, down=0)

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.stale = True

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.RULES, ActionKind.PAUSE):
            self.back()
        elif action.step:
            self._turn(action.step)
        else:
            super().handle(action)
