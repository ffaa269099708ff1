"""The end of a match: the result stamped on the page, clear of the play. The next page follows it."""

from collections.abc import Callable
from functools import cache, partial
from math import inf

import pygame
from pygame import Surface

from game.core.i18n import tr
from game.core.state import SIDES
from game.match.ending import told
from scenes.framework.routes import ToReview
from scenes.framework.scene import ButtonSpec, Leave, Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.clearings import clearing
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites.stamp import stamp, stamp_size
from scenes.graphics.surfaces import fade
from scenes.graphics.timeline import Timeline
from scenes.input.actions import Action, ActionKind
from scenes.match.after.scene import round_of
from scenes.match.after.ways_on import REMATCH, Command
from scenes.match.board_scene import BoardScene
from scenes.match.controller import MatchController
from scenes.match.ending import PLAY_IT_OUT
from scenes.ui.legend import joined

_STAMP_SECONDS, _READING_SECONDS = 1.6, 3.2
"""How long the stamp lies alone: usually, and when a notice explains Play it out."""
_STAMP_SIZES = (1.0, 0.87, 0.75)
_PLACES_TRIED = 20
"""Across, and as many down."""


class ResultScene(Overlay):
    """`page` makes the page after the match, and is told whether that has been seen before.

    The page comes by itself, once, unless somebody is busy with the board or the buttons here.
    """

    def __init__(
        self,
        under: BoardScene,
        controller: MatchController,
        undo: Command,
        rematch: Command,
        page: Callable[[bool], Scene],
    ) -> None:
        super().__init__(context := under.context, under)
        outcome = told(under.match)
        assert outcome
        self.outcome = outcome
        self.legend = joined([self.legend, under.board.view_legend])
        self._board_scene, self._panel = under, under.panel
        self._controller = controller
        self._undo = undo
        self._rematch = rematch
        self._page, self._page_seen = page, False
        self._fallen = 0.0
        self._timeline = timeline = Timeline()
        timeline.play(0.22, self._fall)
        timeline.cue(lambda: context.speaker.play("stamp"))
        timeline.wait(0.25)
        timeline.cue(lambda: context.speaker.play("lose" if self._lost_to_cpu() else "win"))
        if context.instant:
            timeline.skip()
        seconds = _READING_SECONDS if self._cpu_resigned else _STAMP_SECONDS
        self._page_due = inf if context.instant else seconds
        self.focus.key = "next"
        if self._cpu_resigned:
            context.toast.show(tr("Choose Play it out to watch the ending."))

    def _fall(self, part: float) -> None:
        self._fallen = part**2

    def _people_alone(self, side: int) -> bool:
        """Whether people play for this side and not for the other."""
        return self._panel.match.has_person(side) and not self._panel.match.has_person(1 - side)

    def _lost_to_cpu(self) -> bool:
        return self.outcome.winner is not None and self._people_alone(1 - self.outcome.winner)

    @property
    def _cpu_resigned(self) -> bool:
        return bool(self._panel.match.declared) and self._controller.ending.can_play_out

    def verdict(self) -> str:
        winner = self.outcome.winner
        if winner is None:
            return tr("A draw")
        return tr("You win!") if self._people_alone(winner) else tr("{side} wins", side=SIDES[winner])

    def paint(self) -> None:
        winner = self.outcome.winner
        colour = colours.GRAPHITE if winner is None else colours.PLAYERS[winner]
        reason = str(self.outcome.text)
        self._stamps = cache(partial(stamp, self.theme, self.verdict(), reason, colour, self.viewport.scale))
        self._put_stamp()

    def _put_stamp(self) -> None:
        """On the board, as large as it can be without hiding any play. Failing that, on the panel's note."""
        board, play = self._panel.board, self._panel.board.play_places()
        for size in _STAMP_SIZES:
            room = stamp_size(self.viewport.scale * size)
            place = clearing(room, board.area, play, board.area.center, _PLACES_TRIED)
            if place.collidelist(play) < 0:
                break
        else:
            place = self._panel.note_place
        self._stamp = self._stamps(size)
        self._place = self._stamp.get_rect(center=place.center)

    def build(self) -> None:
        match, way_out = self._panel.match, self.context.return_label or tr("Menu")
        play_out: ButtonSpec = ("play_out", PLAY_IT_OUT, self._play_out, colours.YELLOW_NOTE)
        top_row = self._top_row() + [play_out] * self._controller.can_play_out
        if len(top_row) < 3 and not round_of(match):
            top_row.insert(1, ("rematch", REMATCH, lambda: self.ask(self._rematch()), colours.YELLOW_NOTE))
        self.buttons(top_row, partial(self._panel.button_place, 0))
        words = tr("Play on") if self._cpu_resigned else tr("Undo")
        undo: ButtonSpec = ("undo", words, self._take_back, colours.BLUE_NOTE)
        review = ("review", tr("Review"), lambda: self.open(ToReview(match)), colours.YELLOW_NOTE)
        leave = ("leave", way_out, lambda: self.ask(Leave.OUT), colours.PINK_NOTE)
        self.buttons([undo] * match.can_undo + [review, leave], partial(self._panel.button_place, 1))

    def _top_row(self) -> list[ButtonSpec]:
        return [("next", tr("Next"), self._turn_page, colours.GREEN_NOTE)]

    def _turn_page(self) -> None:
        self.open(self._page(self._page_seen))
        self._page_seen, self._page_due = True, inf

    def _play_out(self) -> None:
        self._controller.play_out()
        self.ask(Leave.BACK)

    def _take_back(self) -> None:
        self.ask(self._undo())
        if not self._panel.match.outcome:
            self.ask(Leave.BACK)

    def handle(self, action: Action) -> None:
        if action.is_press:
            self._timeline.skip()
        on_panel = not self._board_scene.page.collidepoint(action.position)
        if action.kind is not ActionKind.RELEASE and (action.kind is not ActionKind.POINT or on_panel):
            self._page_due = inf
        if self._panel.turns.handle(action):
            return
        if self._panel.board.look(action):
            self._put_stamp()
        elif action.kind is ActionKind.CLICK and not on_panel:
            self._turn_page()
        elif action.kind is ActionKind.UNDO:
            self._take_back()
        elif action.kind in (ActionKind.SCROLL, ActionKind.PICK):
            self._panel.turns.scroll(action)
        else:
            super().handle(action)

    def back(self) -> None:
        self.focus.key = "leave"

    @reports_changes
    def update(self, seconds: float) -> None:
        self._timeline.update(seconds)
        self._board_scene.linger(seconds)
        self._page_due -= seconds
        if self._page_due <= 0:
            self._turn_page()

    def draw(self, surface: Surface) -> None:
        self.under.draw(surface)
        zoom = 1.8 - 0.8 * self._fallen
        image = self._stamp if self._fallen == 1 else pygame.transform.scale_by(self._stamp, zoom)
        fade(surface, image, image.get_rect(center=self._place.center), self._fallen)
