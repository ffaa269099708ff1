"""Editing one level: tools above the page, its settings beside it, and what is wrong below."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.editor_tools import MIRROR, Tool
from game.core.errors import BadInput, sentence
from game.core.i18n import lazy, lazy_c, tr
from game.core.level import Level
from game.core.options import Option, Value
from game.editor.draft import Draft
from game.match.match import Match
from game.match.seats import HUMAN, seats_for
from game.records.saving import Save
from scenes.boards.editor_view import EditorView
from scenes.boards.registry import EDITOR_VIEWS
from scenes.dialogs.text_entry import TextScene
from scenes.editor import saving
from scenes.editor.canvas import Canvas
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.scene import Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.marks import mark
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.surfaces import clear, placed
from scenes.input.actions import Action, ActionKind
from scenes.match.scene import MatchScene
from scenes.ui.legend import Legend
from scenes.ui.widgets import Region, note_image

_PAGE, _CARD = (14, 74, 850, 540), (884, 12, 382, 560)
_CARD_HEADING, _ICON = 124, 30
_CANVAS = "page"
_TEST_CPU = "normal"
_TEXT_FIELDS = {"name": (lazy("Title"), 40), "about": (lazy_c("a level", "About"), 96)}
"""The heading and the greatest length of each."""

_LEGEND: Legend = {
    "mouse": (
        ("Click or drag", lazy("draw")),
        ("Right click", lazy("next tool")),
        ("Ctrl+Z", lazy("undo")),
        ("Ctrl+S", lazy("save")),
    ),
    "keys": (
        ("Arrows", lazy("cursor")),
        ("Enter", lazy("draw")),
        ("H", lazy("keep drawing")),
        ("Tab", lazy("tool")),
        ("F1", lazy("settings")),
        ("U", lazy("undo")),
        ("P", lazy("try")),
        ("Esc", lazy("back")),
    ),
    "pad": (
        ("A", lazy("draw")),
        ("X", lazy("keep drawing")),
        ("LB RB", lazy("tool")),
        ("Select", lazy("settings")),
        ("B", lazy("undo")),
        ("Y", lazy("redo")),
        ("Start", lazy("try")),
    ),
}
_PLACE, _LINE_UP = lazy("add, pick up, put down"), lazy("other kick-off")
_PIECE_LEGEND: Legend = {
    "mouse": (("Click", _PLACE), ("Right click", _LINE_UP), *_LEGEND["mouse"][2:]),
    "keys": (_LEGEND["keys"][0], ("Enter", _PLACE), ("Tab", _LINE_UP), *_LEGEND["keys"][4:]),
    "pad": (("A", _PLACE), ("LB RB", _LINE_UP), *_LEGEND["pad"][3:]),
}
_MOVE, _CHOOSE, _TO_PAGE = lazy("move"), lazy("choose"), lazy("back to the page")
_PANEL_LEGEND: Legend = {
    "mouse": (("Click", _CHOOSE), *_LEGEND["mouse"][1:]),
    "keys": (("Arrows", _MOVE), ("Enter", _CHOOSE), ("F1", _TO_PAGE), *_LEGEND["keys"][-3:]),
    "pad": (
        ("Stick", _MOVE),
        ("A", _CHOOSE),
        ("B", _TO_PAGE),
        ("LB RB", lazy("tool")),
        ("Start", lazy("try")),
    ),
}


class EditorScene(Scene):
    legend = _LEGEND
    ignores_double_press = True
    return_label = lazy("Editor")

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context)
        self.draft = draft
        self.canvas = Canvas(draft)
        self.error = ""
        self._stashed = draft.level
        self.focus.key = _CANVAS

    @property
    def files(self) -> tuple[Path, ...]:
        return (self.draft.stash,) if self.draft.unsaved else ()

    @property
    def _editor_view(self) -> EditorView:
        return EDITOR_VIEWS[self.draft.game.key].of(self.draft.level, self.canvas.tool)

    @property
    def _on_page(self) -> bool:
        current = self.focus.current
        return current is not None and current.key == _CANVAS

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        self.page = viewport.rect(*_PAGE)
        paper.page(self.theme, self.backdrop, self.page, viewport.scale)
        size, tools = viewport.px(_ICON), self.draft.editor_tools.tools
        self._icons = {tool: self._editor_view.icon(self.theme, tool, size) for tool in tools}
        self._picture = CachedRegion(self.backdrop, self.page)
        margin = viewport.px(24)
        self._card = CachedRegion(self.backdrop, viewport.rect(*_CARD).inflate(margin, margin))
        self._status = CachedRegion(self.backdrop, viewport.rect(4, 618, 872, 72))

    def put_away(self) -> None:
        super().put_away()
        del self._picture, self._card, self._status, self._beside

    def build(self) -> None:
        rect = self.viewport.rect
        self.focus.add(Region(_CANVAS, self.page, partial(self._guarded, self.canvas.use)))
        tools = self.draft.editor_tools.tools
        width = min(170 if len(tools) > 2 else 220, (_PAGE[2] + 8) / len(tools))
        for number, tool in enumerate(tools):
            place = rect(14 + number * width, 12, width - 8, 50)
            face = self._tool_face(tool, place)
            self.image_button(f"tool {tool.key}", place, face, partial(self._choose_tool, tool), tool.name)
        self._card.show(object(), self._build_card)
        blue = colours.BLUE_NOTE
        self._undo_button = self.button("undo", tr("Undo"), rect(884, 584, 120, 42), self._undo, blue)
        self._redo_button = self.button("redo", tr("Redo"), rect(1015, 584, 120, 42), self._redo, blue)
        self.button("back", tr("Back"), rect(1146, 584, 120, 42), self.back, colours.PINK_NOTE)
        self.button("try_it", tr("Try it"), rect(884, 636, 186, 44), self._play_test, colours.GREEN_NOTE)
        self.button("save", tr("Save"), rect(1080, 636, 186, 44), self._save)
        self._built_for = self._card_state()
        self._refresh()

    def _tool_face(self, tool: Tool, place: Rect) -> Surface:
        px, chosen = self.viewport.px, tool == self.canvas.tool
        colour = colours.YELLOW_NOTE if chosen else colours.CARD
        face = note_image(self.theme, "", place.size, self.viewport.scale, colour).copy()
        note = place.move_to(center=face.get_rect().center)
        face.blit(*placed(self._icons[tool], (note.left + px(21), note.centery)))
        box = Rect(note.left + px(40), note.top, note.width - px(42), note.height)
        size = 24 if place.width > px(130) else text.SMALLEST
        text.write(self.theme, face, tool.name, box, size, self.viewport.scale)
        if chosen:
            pygame.draw.rect(face, self.theme[colours.GRAPHITE], note, max(2, px(2.5)), px(4))
        return face

    def _card_state(self) -> object:
        """All that the card shows."""
        level = self.draft.level
        return level.name, level.about, [value for _, value in self.draft.editor_tools.settings(level)]

    def _build_card(self) -> None:
        viewport, level, (left, top, width, height) = self.viewport, self.draft.level, _CARD
        settings = [(MIRROR, self.canvas.mirror)] * self.draft.editor_tools.mirrors
        rows = [
            Row(option.name, option.label, option.describe(value), partial(self._step, option, value))
            for option, value in (*settings, *self.draft.editor_tools.settings(level))
        ]
        spacing = min(46, (height - _CARD_HEADING - 6) // max(1, len(rows)))
        self.index_card(viewport.rect(*_CARD), heading=_CARD_HEADING, spacing=spacing)
        for key, words, place, size, colour in (
            ("name", level.name, viewport.rect(left + 14, top + 8, width - 28, 42), 34, colours.GRAPHITE),
            ("about", level.about, viewport.rect(left + 14, top + 54, width - 28, 68), 19, colours.FAINT),
        ):
            box = place.inflate(-viewport.px(12), 0).move_to(width=place.width - viewport.px(44))
            self.write(words or tr("Add a sentence about it"), box, size, colour)
            tip = place.right - viewport.px(26), place.centery + viewport.px(14)
            draw_pencil(self.theme, self.backdrop, tip, colours.SPARK, viewport.px(36))
            heading, _ = _TEXT_FIELDS[key]
            self.image_button(key, place, clear(place.size), partial(self._edit_text, key), heading)
        build_form(self, rows, viewport.rect(left, top + _CARD_HEADING, width, spacing))
        used = _CARD_HEADING + spacing * len(rows)
        self._room = viewport.rect(left + 10, top + used + 3, width - 20, max(1, height - used - 12))
        self._beside = CachedRegion(self.backdrop, self._room)

    def handle(self, action: Action) -> None:
        canvas, on_page = self.canvas, self._on_page
        if action.is_press:
            self.error = ""
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                if self.page.collidepoint(action.position) or canvas.pen_down:
                    self._guarded(partial(canvas.follow_mouse, action))
                super().handle(action)
            case ActionKind.AIM | ActionKind.GO if on_page and any(action.nudge):
                at_edge = not canvas.nudge(action.nudge)
                if at_edge and not (action.repeated or canvas.corners or canvas.pen_down):
                    self.focus.leave(action.nudge)
            case ActionKind.HINT if on_page:
                self._guarded(canvas.toggle_pen)
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                tools = self.draft.editor_tools.tools
                self._choose_tool(tools[(tools.index(canvas.tool) + action.step) % len(tools)])
            case ActionKind.RULES:
                self.focus.key = "save" if on_page else _CANVAS
            case ActionKind.BACK if not on_page:
                self._to_page()
            case ActionKind.UNDO | ActionKind.BACK | ActionKind.ESCAPE if canvas.cancel():
                pass
            case ActionKind.UNDO | ActionKind.BACK if self.draft.can_undo or action.kind is ActionKind.UNDO:
                self._undo()
            case ActionKind.REDO:
                self._redo()
            case ActionKind.SAVE:
                self._save()
            case ActionKind.PAUSE:
                self._play_test()
            case _:
                super().handle(action)
        self._stash()

    def back(self) -> None:
        if self.draft.unsaved:
            saving.ask_before_leaving(self, self.draft)
        else:
            super().back()

    def _guarded(self, change: Callable[[], object]) -> None:
        try:
            change()
        except BadInput as error:
            self.error = sentence(error)
            self.context.speaker.play("refuse")

    def _to_page(self) -> None:
        self.focus.key = _CANVAS
        self.context.guard.changed()

    def _choose_tool(self, tool: Tool) -> None:
        self.canvas.cancel()
        self.canvas.tool, self.stale, self.focus.key = tool, True, _CANVAS

    def _step(self, option: Option, value: Value, change: int) -> None:
        def step() -> None:
            following, draft = option.step(value, change), self.draft
            if option is MIRROR:
                self.canvas.mirror = str(following)
            else:
                draft.change(draft.editor_tools.with_setting(draft.level, option.name, following))
            self.context.speaker.play("choose")

        self._guarded(step)
        self.stale = True

    def _edit_text(self, key: str) -> None:
        def done(words: str) -> None:
            if words or key == "about":
                self.draft.change(replace(self.draft.level, **{key: words}))
                self._stash()

        heading, longest = _TEXT_FIELDS[key]
        self.open(TextScene(self.context, self, heading, getattr(self.draft.level, key), longest, done))

    def _undo(self) -> None:
        self._retrace(self.draft.undo)
        if not self.draft.can_undo:  # one B more would leave
            self.context.guard.changed()

    def _redo(self) -> None:
        self._retrace(self.draft.redo)

    def _retrace(self, step: Callable[[], None]) -> None:
        before = self.draft.level
        self.canvas.cancel()
        step()
        if tool := self.draft.editor_tools.tool_that_shows(before, self.draft.level):
            self.canvas.tool, self.stale = tool, True

    def _refused(self) -> bool:
        """Whether the level cannot be played. If so, the note says why."""
        if fault := self.draft.fault:
            self.error = tr("Mend this first: {problem}", problem=fault.text)
            self.context.speaker.play("refuse")
        return fault is not None

    def _play_test(self) -> None:
        if not self._refused():
            self.canvas.cancel()
            level, side, moves = self.draft.editor_tools.try_out(self.draft.level, self.canvas.tool)
            kinds = [_TEST_CPU, HUMAN] if side else [HUMAN, _TEST_CPU]
            match = Match(level, seats_for(kinds), random.getrandbits(32))
            for move in moves:
                match.play(move, joined=bool(match.last and match.last.player == match.state.player))
            self.open(MatchScene(self.context, Save(match)))

    def _save(self) -> None:
        if not self._refused():
            self._guarded(partial(saving.save_from, self, self.draft))

    def _stash(self) -> None:
        if self.draft.level != self._stashed:
            self._stashed = self.draft.level
            self.draft.update_stash(self.context.writer)
            self.context.speaker.play("pencil", random.randrange(4))

    @reports_changes
    def update(self, seconds: float) -> None:
        self._stash()
        self.stale |= self._card_state() != self._built_for
        self._refresh()

    def _refresh(self) -> None:
        pieces, level = self.canvas.tool.shape == "piece", self.draft.level
        self.legend = (_PIECE_LEGEND if pieces else _LEGEND) if self._on_page else _PANEL_LEGEND
        shown = level, pieces and self.canvas.tool
        self._picture.show(shown, partial(self._paint_level, level))
        paint = self._editor_view.paint_beside
        self._beside.show(
            shown, partial(paint, self.theme, self.backdrop, self._room, self.viewport.scale, level)
        )
        message, colour = status = self.status()
        self._status.show(status, partial(self.notice, message, self.viewport.rect(14, 628, 850, 52), colour))
        self._undo_button.allow(self.draft.can_undo)
        self._redo_button.allow(self.draft.can_redo)

    def _paint_level(self, level: Level) -> None:
        scale, self._fault = self.viewport.scale, self.draft.fault
        area = paper.writing_area(self.page, scale)
        self.backdrop.set_clip(self.page)
        self.canvas.fit(self._editor_view.paint(self.theme, self.backdrop, self.page, area, scale, level))
        if self._fault and self._fault.spot:
            at = self.canvas.axes.at(self._fault.spot) + pygame.Vector2(0.4, -0.3) * self.canvas.axes.cell
            self.backdrop.blit(*placed(mark(self.theme, "danger", self.viewport.px(10), colours.WARNING), at))
        self.backdrop.set_clip(None)

    def status(self) -> tuple[str, Colour]:
        """What is wrong, or else how the tool is used, and the colour of the note that says so."""
        if self.error:
            return self.error, colours.PINK_NOTE
        if self.canvas.corners and self.canvas.tool.shape == "piece":
            return tr("Choose where it goes, or choose it again to take it off."), colours.YELLOW_NOTE
        if self._fault and not self.draft.is_blank:
            return " ".join([tr("Not playable yet."), self._fault.text]), colours.PINK_NOTE
        usage = tr("{tool}: {help}", tool=self.canvas.tool.name, help=self.canvas.tool.help)
        return " ".join([usage, tr("Not saved yet.")]) if self.draft.unsaved else usage, colours.YELLOW_NOTE

    def draw_over(self, surface: Surface) -> None:
        if self._on_page:
            self.canvas.draw(self.theme, surface, self.viewport.scale, self._icons[self.canvas.tool])
        super().draw_over(surface)
