"""A list of matches: the user's own, or those in a file. It is read a little in each frame."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from time import perf_counter

import pygame
from pygame import Rect

from game.core.errors import BadInput, either, sentence
from game.core.i18n import Text, lazy, tr, trn
from game.core.options import Option, Value
from game.core.record_format import RecordFormat
from game.net import resume
from game.records import archive, exports, formats
from game.records.entry import Entry
from game.records.reading import Collection
from game.records.saving import Save
from game.registry import GAMES
from scenes.boards.demo import showcase_level
from scenes.boards.thumbnails import paint_taped_level
from scenes.dialogs.choice import CLOSE, Choice, explain, offer
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.routes import ToNetworkMatch
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import redraw, reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear
from scenes.input import clipboard
from scenes.input.actions import Action, ActionKind
from scenes.match.scene import MatchScene
from scenes.replays import cards, sharing
from scenes.replays.viewer import ViewerScene
from scenes.ui import legend

_COLUMNS, _PER_PAGE = 4, 8
_READING_SECONDS = 0.004
"""The part of each frame that goes to reading or exporting."""

_ALL, _UNFINISHED = "", "unfinished"
"""The values of the filter, besides the games' keys."""

_CANNOT_OPEN = lazy("That cannot be opened")
_LEGEND: legend.Legend = {
    "mouse": (("Wheel", lazy("pages")),),
    "keys": (("PgUp PgDn", lazy("pages")), ("Ctrl+V", lazy("paste"))),
    "pad": (("LB RB", lazy("pages")),),
}


def continued(context: Context, entry: Entry) -> Open:
    """Raises BadInput."""
    if entry.path and (ticket := resume.for_record(entry.path)):
        return Open(ToNetworkMatch(ticket), alone=True)
    return Open(MatchScene(context, Save.resume(entry)), alone=True)


def continue_match(scene: Scene, entry: Entry) -> None:
    try:
        scene.ask(continued(scene.context, entry))
    except BadInput as error:
        explain(scene, _CANNOT_OPEN, error)


class ListScene(Scene):
    legend = legend.joined([_LEGEND, legend.MENU])
    draws_in_build = True

    def __init__(self, context: Context, collection: Collection | None = None) -> None:
        super().__init__(context)
        context.writer.wait()
        self._collection = collection
        self._unread: Iterator[Entry] | None = collection.entries if collection else archive.all_entries()
        self._read: list[Entry] = []
        self.listed: list[Entry] = []
        self.tally = archive.Tally()
        titles: dict[Value, Text] = {key: game.title for key, game in GAMES.items()}
        shown = {_ALL: lazy("all"), **titles, _UNFINISHED: lazy("unfinished")}
        self._filter = Option.choice("show", lazy("Show"), shown)
        self._show: Value = _ALL
        self._page = 0
        self._blank_cards: list[tuple[Entry, Rect]] = []
        self._export: Iterator[str] | None = None
        self._progress = ""
        self._read_more(at_least=_PER_PAGE)

    @property
    def reading(self) -> bool:
        return self._unread is not None

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.listed) // _PER_PAGE))

    def _on_page(self) -> list[Entry]:
        return self.listed[self._page * _PER_PAGE :][:_PER_PAGE]

    def paint(self) -> None:
        super().paint()
        viewport = self.viewport
        self.heading(self._collection.name if self._collection else tr("Replays"), centre=490)
        self._side = viewport.rect(946, 10, 300, 376)
        self.index_card(self._side, heading=47, spacing=25)
        title = tr("In this file") if self._collection else tr("Against the CPU")
        self.write(title, viewport.rect(960, 16, 272, 40), 28)

    def put_away(self) -> None:
        super().put_away()
        del self._figures, self._pager

    def build(self) -> None:
        viewport = self.viewport
        self._page = min(self._page, self._pages - 1)
        self._blank_cards = []
        for index, entry in enumerate(self._on_page()):
            row, column = divmod(index, _COLUMNS)
            card = viewport.rect(36 + 225 * column, 100 + 258 * row, 211, 244)
            paper.sheet(self.theme, self.backdrop, card, viewport.scale, colours.CARD, lift=4)
            self._blank_cards.append((entry, card))
            self.image_button(f"match {index}", card, clear(card.size), partial(self._open, entry))
        if not self.listed and not self.reading:
            self._paint_empty_list()
        self._build_pager()
        self._build_side()
        self.back_button()
        self._figures = CachedRegion(self.backdrop, self._side)
        self._write_figures()

    def _paint_empty_list(self) -> None:
        """The boards that are waiting to be played on."""
        viewport = self.viewport
        for index, game in enumerate(islice(GAMES.values(), 3)):
            place = viewport.rect(41 + 300 * index, 160 + 24 * (index % 2), 276, 260)
            paint_taped_level(self.theme, self.backdrop, place, viewport.scale, showcase_level(game))
        none = tr("Every match is saved as you play, and shows here.")
        words = tr("None of those yet.") if self._read else none
        self.notice(words, viewport.rect(229, 484, 500, 76), colours.YELLOW_NOTE)

    def _build_pager(self) -> None:
        rect = self.viewport.rect
        leap = max(10, self._pages // 10)
        for left, symbol, key, pages in (
            (216, "<<", "far_back", -leap),
            (284, "<", "page_before", -1),
            (618, ">", "next_page", 1),
            (686, ">>", "far_on", leap),
        ):
            self.icon_button(symbol, key, rect(left, 624, 56, 44), partial(self._turn_page, pages))
        place = rect(354, 624, 250, 44)
        paper.sheet(self.theme, self.backdrop, place, self.viewport.scale, colours.CARD, lift=4)
        self._pager = CachedRegion(self.backdrop, place)

    def _build_side(self) -> None:
        rect = self.viewport.rect
        if not self._collection:
            self.index_card(rect(946, 392, 300, 48))
            row = Row("show", self._filter.label, self._filter.describe(self._show), self._step_filter)
            build_form(self, [row], rect(946, 393, 300, 44), label_part=0.2)
        self.button("paste", tr("Paste"), rect(946, 562, 300, 46), _paste, colours.BLUE_NOTE)
        words = tr("Drop a record or a level on the window to open it.")
        if names := [one.name for one in formats.all_formats()]:
            site = either(names)
            words = tr("Drop a record, a {site} file or a level on the window to open it.", site=site)
            label = tr("Export for {site}", site=site)
            self.button("export", label, rect(946, 622, 300, 46), self._choose_export, colours.BLUE_NOTE)
        self.notice(words, rect(946, 454, 300, 92), colours.YELLOW_NOTE)

    def _write_figures(self) -> None:
        viewport, read = self.viewport, len(self._read)
        page = tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages) + "…" * self.reading
        words = self._progress or page
        self._pager.show(words, lambda: self.write(words, viewport.rect(360, 624, 238, 44), 22, across=0.5))
        if self._collection:
            so_far = trn("{count:,} game so far.", "{count:,} games so far.", read)
            count = so_far if self.reading else trn("{count:,} game.", "{count:,} games.", read)
            self._figures.show(count, lambda: self.write(count, viewport.rect(960, 60, 272, 50), 21, down=0))
        else:
            self._figures.show(self.reading, self._write_tally)

    def _write_tally(self) -> None:
        cards.write_tally(self.theme, self.backdrop, self._side, self.viewport.scale, self.tally, self._show)

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.SCROLL, ActionKind.PICK):
            self._turn_page(max(-1, min(1, sum(action.nudge))))
        elif action.step and action.device.kind == "pad":
            self._turn_page(action.step)
        else:
            super().handle(action)

    def _turn_page(self, pages: int) -> None:
        page = max(0, min(self._pages - 1, self._page + pages))
        self._page, self.stale = page, page != self._page

    def _step_filter(self, change: int) -> None:
        self._show = self._filter.step(self._show, change)
        self.listed = list(filter(self._wanted, self._read))
        self._page, self.stale = 0, True

    def _wanted(self, entry: Entry) -> bool:
        return self._show in (_ALL, entry.game, _ALL if entry.result else _UNFINISHED)

    def _open(self, entry: Entry) -> None:
        remove = partial(self._delete, entry) if entry.path else None
        delete = [sharing.delete_choice(self, remove)] if remove else []
        try:
            viewer = ViewerScene(self.context, entry.match(), foreign=not entry.path, delete=remove)
        except BadInput as error:
            offer(self, _CANNOT_OPEN, str(error), CLOSE, *delete)
            return
        if entry.path and not entry.result:
            next_step = Choice(tr("Continue"), partial(continued, self.context, entry), colours.GREEN_NOTE)
            watch = Choice(tr("Watch"), lambda: Open(viewer))
            offer(self, tr("An unfinished match"), "", next_step, watch, *delete, CLOSE)
        else:
            self.open(viewer)

    def _delete(self, entry: Entry) -> None:
        archive.delete(entry)
        if entry.path and not entry.result and (ticket := resume.for_record(entry.path)):
            resume.remove(ticket)
        self.tally.add(entry, times=-1)
        self._read.remove(entry)
        self.listed.remove(entry)

    def _choose_export(self) -> None:
        choices = [Choice(one.name, partial(self._begin_export, one)) for one in formats.all_formats()]
        if len(choices) > 1:
            offer(self, tr("Export"), "", *choices, CLOSE)
        else:
            choices[0].do()

    def _begin_export(self, record_format: RecordFormat) -> None:
        self._export = self._export or exports.export_all(self._all_listed(), record_format)

    def _all_listed(self) -> Iterator[Entry]:
        done = 0
        while done < len(self.listed) or self.reading:
            self._read_more()
            fresh, done = self.listed[done:], len(self.listed)
            yield from fresh

    @reports_changes
    def update(self, seconds: float) -> None:
        redraw.moving(self._blank_cards)
        if self._blank_cards:
            entry, card = self._blank_cards.pop(0)
            cards.paint_card(self.theme, self.backdrop, card, self.viewport.scale, entry)
        elif self._export:
            self._export_more(self._export)
        elif self.reading:
            self._read_more()
        self._write_figures()

    def _read_more(self, at_least: int = 1) -> None:
        shown, end = len(self._on_page()), perf_counter() + _READING_SECONDS
        while self._unread and (len(self._read) < at_least or perf_counter() < end):
            if entry := next(self._unread, None):
                self._read.append(entry)
                self.listed += [entry] * self._wanted(entry)
                self.tally.add(entry)
            else:
                self._unread = None
        self.stale |= len(self._on_page()) != shown or not (self.reading or self.listed)

    def _export_more(self, export: Iterator[str]) -> None:
        end = perf_counter() + 3 * _READING_SECONDS
        try:
            while perf_counter() < end:
                self._progress = next(export)
        except (StopIteration, BadInput) as last:
            self.context.toast.show(sentence(last) if isinstance(last, BadInput) else last.value)
            self._export, self._progress = None, ""


def _paste() -> None:
    """Posts the event that Ctrl+V and text dropped on the window also lead to."""
    pygame.event.post(pygame.Event(pygame.DROPTEXT, text=clipboard.paste()))
