"""A list of matches: the user's own, or those in a file. It fills as it is looked at."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter

import pygame
from pygame import Rect

from game.core.errors import BadInput, sentence
from game.core.i18n import tr
from game.core.options import Option, Value
from game.net import resume
from game.records import archive, exports
from game.records.entry import Entry
from game.records.reading import Collection
from game.records.saving import Save
from game.registry import GAMES
from scenes.dialogs.choice import CLOSE, Choice, explain, offer
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.routes import ToNetworkMatch
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clear
from scenes.input import clipboard
from scenes.input.actions import Action, ActionKind
from scenes.match.scene import MatchScene
from scenes.replays import cards
from scenes.replays.sharing import ask_to_delete
from scenes.replays.viewer import ViewerScene
from scenes.ui import legend

_COLUMNS, _PER_PAGE = 4, 8
_READING_SECONDS = 0.004
"""The part of each frame that goes to reading or exporting."""

_SHOW = Option.choice(
    "show",
    "Show",
    {"": "all", **{key: str(game.title) for key, game in GAMES.items()}, "unfinished": "unfinished"},
)
_LEGEND: legend.Legend = {
    "mouse": (("Wheel", "pages"),),
    "keys": (("PgUp PgDn", "pages"), ("Ctrl+V", "paste")),
    "pad": (("LB RB", "pages"),),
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
        explain(scene, "That cannot be opened", error)


class ListScene(Scene):
    legend = legend.joined([_LEGEND, legend.MENU])

    def __init__(self, context: Context, collection: Collection | None = None) -> None:
        super().__init__(context)
        context.writer.wait()
        self._collection = collection
        self._unread: Iterator[Entry] | None = collection.entries if collection else archive.all_entries()
        self._read: list[Entry] = []
        self.listed: list[Entry] = []
        self.tally = archive.Tally()
        self._show: Value = ""
        self._page = 0
        self._blank_cards: list[tuple[Entry, Rect]] = []
        self._export: Iterator[str] | None = None
        self._progress = ""
        self._read_on(at_least=_PER_PAGE)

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
        self.heading(self._collection.name if self._collection else "Replays", centre=490)
        self._side = viewport.rect(946, 10, 300, 376)
        self.index_card(self._side, heading=47, spacing=25)
        title = "In this file" if self._collection else "Against the CPU"
        self.write(title, viewport.rect(960, 16, 272, 40), 28)
        self._desk = self.backdrop

    def build(self) -> None:
        viewport = self.viewport
        self.backdrop = self._desk.copy()
        self._page = min(self._page, self._pages - 1)
        self._blank_cards = []
        for index, entry in enumerate(self._on_page()):
            row, column = divmod(index, _COLUMNS)
            card = viewport.rect(36 + 225 * column, 100 + 258 * row, 211, 244)
            paper.sheet(self.theme, self.backdrop, card, viewport.scale, colours.CARD, lift=4)
            self._blank_cards.append((entry, card))
            self.face_button(f"match {index}", card, clear(card.size), partial(self._open, entry))
        if not self.listed and not self.reading:
            words = (
                "Every match is saved as you play, and shows here."
                if not self._read
                else "None of those yet."
            )
            self.notice(words, viewport.rect(290, 280, 400, 100), colours.YELLOW_NOTE)
        self._build_pager()
        self._build_side()
        self.back_button()
        self._figures = CachedRegion(self.backdrop, self._side)
        self._write_figures()

    def _build_pager(self) -> None:
        rect = self.viewport.rect
        leap = max(10, self._pages // 10)
        for left, signs, name, pages in (
            (216, "<<", "far_back", -1),
            (284, "<", "page_before", -1),
            (618, ">", "next_page", 1),
            (686, ">>", "far_on", 1),
        ):
            command = partial(self._turn, pages * (leap if signs[1:] else 1))
            self.sign_button(signs, name, rect(left, 624, 56, 44), command)
        paper.sheet(
            self.theme,
            self.backdrop,
            place := rect(354, 624, 250, 44),
            self.viewport.scale,
            colours.CARD,
            lift=4,
        )
        self._pager = CachedRegion(self.backdrop, place)

    def _build_side(self) -> None:
        rect = self.viewport.rect
        if not self._collection:
            self.index_card(rect(946, 392, 300, 48))
            row = Row(_SHOW.name, _SHOW.label, _SHOW.describe(self._show), self._step_filter)
            build_form(self, [row], rect(946, 393, 300, 44), label_part=0.2)
        words = "Drop a record, a PlayOK file or a level on the window to open it."
        self.notice(words, rect(946, 454, 300, 92), colours.YELLOW_NOTE)
        self.button("paste", tr("Paste"), rect(946, 562, 300, 46), _paste, colours.BLUE_NOTE)
        self.button(
            "export_for_playok",
            tr("Export for PlayOK"),
            rect(946, 622, 300, 46),
            self._begin_export,
            colours.BLUE_NOTE,
        )

    def _write_figures(self) -> None:
        backdrop, viewport = self.backdrop, self.viewport
        words = self._progress or f"Page {self._page + 1} of {self._pages}{'…' * self.reading}"
        self._pager.show(words, lambda: self.write(words, viewport.rect(360, 624, 238, 44), 22, across=0.5))
        if self._collection:
            count = f"{len(self._read):,} games{' so far' * self.reading}."
            box = viewport.rect(960, 60, 272, 50)
            self._figures.show(count, lambda: self.write(count, box, 21, down=0))
        else:
            self._figures.show(
                self.reading,
                partial(cards.write_tally, self.theme, backdrop, self._side, viewport.scale, self.tally),
            )

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.SCROLL, ActionKind.PICK):
            self._turn(max(-1, min(1, sum(action.nudge))))
        elif action.kind in (ActionKind.NEXT, ActionKind.PREVIOUS) and action.device.kind == "pad":
            self._turn(1 if action.kind is ActionKind.NEXT else -1)
        else:
            super().handle(action)

    def _turn(self, pages: int) -> None:
        page = max(0, min(self._pages - 1, self._page + pages))
        self._page, self.stale = page, page != self._page

    def _step_filter(self, change: int) -> None:
        self._show = _SHOW.step(self._show, change)
        self.listed = list(filter(self._wanted, self._read))
        self._page, self.stale = 0, True

    def _wanted(self, entry: Entry) -> bool:
        return self._show in ("", entry.game, "" if entry.result else "unfinished")

    def _open(self, entry: Entry) -> None:
        forget = partial(self._delete, entry) if entry.path else None
        delete = [Choice("Delete", partial(ask_to_delete, self, forget), colours.PINK_NOTE)] if forget else []
        try:
            viewer = ViewerScene(self.context, entry.match(), foreign=not entry.path, delete=forget)
        except BadInput as error:
            offer(self, "That cannot be opened", str(error), CLOSE, *delete)
            return
        if entry.path and not entry.result:
            go_on = Choice("Continue", partial(continued, self.context, entry), colours.GREEN_NOTE)
            offer(
                self, "An unfinished match", "", go_on, Choice("Watch", lambda: Open(viewer)), *delete, CLOSE
            )
        else:
            self.ask(Open(viewer))

    def _delete(self, entry: Entry) -> None:
        archive.delete(entry)
        if entry.path and not entry.result and (ticket := resume.for_record(entry.path)):
            resume.remove(ticket)
        self.tally.add(entry, times=-1)
        self._read.remove(entry)
        self.listed.remove(entry)

    def _begin_export(self) -> None:
        self._export = self._export or exports.export_for_playok(self._all_listed())

    def _all_listed(self) -> Iterator[Entry]:
        done = 0
        while done < len(self.listed) or self.reading:
            self._read_on()
            fresh, done = self.listed[done:], len(self.listed)
            yield from fresh

    def update(self, seconds: float) -> None:
        if self._blank_cards:
            entry, card = self._blank_cards.pop(0)
            cards.paint_card(self.theme, self.backdrop, card, self.viewport.scale, entry)
        elif self._export:
            self._export_on(self._export)
        elif self.reading:
            self._read_on()
        self._write_figures()

    def _read_on(self, at_least: int = 1) -> None:
        shown, end = len(self._on_page()), perf_counter() + _READING_SECONDS
        while self._unread and (len(self._read) < at_least or perf_counter() < end):
            if entry := next(self._unread, None):
                self._read.append(entry)
                self.listed += [entry] * self._wanted(entry)
                self.tally.add(entry)
            else:
                self._unread = None
        self.stale |= len(self._on_page()) != shown or not (self.reading or self.listed)

    def _export_on(self, export: Iterator[str]) -> None:
        end = perf_counter() + 3 * _READING_SECONDS
        try:
            while perf_counter() < end:
                self._progress = next(export)
        except (StopIteration, BadInput) as last:
            self.context.toast.show(sentence(last) if isinstance(last, BadInput) else last.value)
            self._export, self._progress = None, ""


def _paste() -> None:
    """The same way in as Ctrl+V and text dropped on the window."""
    pygame.event.post(pygame.Event(pygame.DROPTEXT, text=clipboard.paste()))
