"""Who sits where in a new match that begins at a position of a replay."""

import random
from collections.abc import Callable
from functools import partial

from game.core.i18n import tr
from game.cpu.players import refusal
from game.match import clock
from game.match.match import Match
from game.match.seats import HUMAN, NOBODY, seats_for, with_rank_teams
from game.records.saving import Save
from scenes.dialogs.seat_picker import pick_seat
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form, seat_rows
from scenes.framework.scene import Open, Overlay, Scene
from scenes.graphics import colours
from scenes.match.scene import MatchScene

_ROW = 48


class PlayOnScene(Overlay):
    """At first, a person has the side to move, against the match's own CPU or the suggested rank.

    The clock starts afresh, and at first is set as the match's was.
    """

    draws_in_build = True

    def __init__(self, context: Context, under: Scene, shown: Match) -> None:
        super().__init__(context, under)
        self._shown = shown
        suggested = context.progress.player.rating(shown.game.key).opponent
        cpu = next((seat.kind for seat in shown.seats if seat.kind not in (HUMAN, NOBODY)), suggested)
        cpu = "hard" if refusal(cpu, shown.level) else cpu
        self._kinds = [HUMAN if side == shown.due % 2 else cpu for side in (0, 1)]
        self._kinds += [NOBODY] * (2 * shown.game.seats_a_side - 2)
        self._seconds = shown.clock.seconds if shown.clock else 0
        self.focus.key = "start"

    def paint(self) -> None:
        super().paint()
        height = 180 + _ROW * (len(self._kinds) + 1)
        self._top = 345 - height / 2
        self.card(tr("Play on from here"), self._top, height, 480)

    def build(self) -> None:
        rect, level = self.viewport.rect, self._shown.level
        rows = seat_rows(self._kinds, level, partial(pick_seat, self, self._kinds, level))
        rows.append(Row("clock", tr("Clock"), clock.describe(self._seconds), self._step_clock))
        rows = [row._replace(step=partial(self._step, row.step)) for row in rows]
        build_form(self, rows, rect(400, self._top + 86, 480, _ROW))
        foot = self._top + 104 + _ROW * len(rows)
        self.button("back", tr("Back"), rect(430, foot, 190, 52), self.back, colours.PINK_NOTE)
        self.button("start", tr("Start"), rect(660, foot, 190, 52), self._start, colours.GREEN_NOTE)

    def _step(self, step: Callable[[int], None], change: int) -> None:
        step(change)
        self.context.speaker.play("choose")
        self.stale = True

    def _step_clock(self, change: int) -> None:
        self._seconds = clock.stepped(self._seconds, change)

    def _start(self) -> None:
        seats = seats_for(self._kinds, self.context.settings.names)
        match = self._shown.played_on(seats, random.getrandbits(32))
        match.clock = clock.Clock.of(self._seconds)
        match.level = with_rank_teams(match.level, seats)
        self.ask(Open(MatchScene(self.context, Save(match)), alone=True))
