"""The join page. Each device fills in its own card; one that is ready moves the focus that all share."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import Surface

from game.core.i18n import lazy, lazy_c, tr
from game.core.state import SIDES
from game.match.seats import PARTNERS, other_way
from scenes.dialogs.seat_picker import pick_seat
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.input.actions import KEYS, MOUSE, Action, ActionKind, Device
from scenes.input.seating import Seating
from scenes.match.join.card import CHANGE, JOIN, KIND, LEAVE, Card
from scenes.match.join.name_keys import DONE, RUB_OUT, SHIFT, NameKeys
from scenes.match.join.roster import NAME, READY, SIDE, Person, Roster
from scenes.ui.legend import ANYWHERE, Legend
from scenes.ui.widgets import Region

_SIDE_LEFTS, _SIDE_WIDTH, _GAP = (30, 660), 590, 12
_JOIN, _CHOOSE, _LEAVE, _START = lazy("join, ready"), lazy("choose"), lazy("leave"), lazy("start")
_LEGEND: Legend = {
    "mouse": (("Click", _CHOOSE), *ANYWHERE),
    "keys": (("Enter", _JOIN), ("Arrows", _CHOOSE), ("Esc", _LEAVE), ("P", _START)),
    "pad": (("A", _JOIN), ("Stick", _CHOOSE), ("B", _LEAVE), ("Start", _START)),
}
_WRITING: Legend = {
    "mouse": (("Click", lazy("a key, or just type")),),
    "keys": (("Enter", lazy("done")), ("Esc", lazy("cancel"))),
    "pad": (
        ("A", lazy_c("type a letter", "write")),
        ("B", lazy("rub out")),
        ("X", lazy("space")),
        ("Y", lazy("shift")),
        ("Start", lazy("done")),
    ),
}
_SHORT_CUTS = {ActionKind.BACK: RUB_OUT, ActionKind.HINT: " ", ActionKind.REDO: SHIFT}
_SHORT_CUTS |= {ActionKind.PAUSE: DONE, ActionKind.SAVE: DONE}
_MOVES, _BACKS = (ActionKind.AIM, ActionKind.GO), (ActionKind.BACK, ActionKind.ESCAPE)


class JoinScene(Scene):
    """`begin` is given the devices' seats once the match has its people. `seated` have joined already."""

    draws_in_build = True

    def __init__(
        self,
        context: Context,
        roster: Roster,
        begin: Callable[[Seating], Open],
        seated: Mapping[int, Device] = {},
    ) -> None:
        super().__init__(context)
        self.roster, self._begin = roster, begin
        self.focus.key = "start"
        for number, device in seated.items():
            roster.join(device, number)
            roster.people[number].ready = True
        if opener := roster.of(context.devices.last_used):
            opener.ready = False

    @property
    def shown_legend(self) -> Legend:
        return _WRITING if self._writer(self.context.devices.last_used) else _LEGEND

    def paint(self) -> None:
        super().paint()
        self.heading(tr("Who is playing?"))
        for side, colour in enumerate((colours.BLUE_NOTE, colours.PINK_NOTE)):
            banner = self.viewport.rect(_SIDE_LEFTS[side], 96, _SIDE_WIDTH, 40)
            paper.sticky_note(self.theme, self.backdrop, banner, self.viewport.scale, colour)
            self.write(SIDES[side], banner, 32, colours.PLAYERS[side], across=0.5)

    def build(self) -> None:
        roster, rect = self.roster, self.viewport.rect
        width = (_SIDE_WIDTH + _GAP) / (len(roster.kinds) // 2)
        self.cards = [
            Card(self, roster, seat, _SIDE_LEFTS[seat % 2] + seat // 2 * width, width - _GAP)
            for seat in range(len(roster.kinds))
        ]
        words = tr("Play on") if roster.match.cursor else tr("Start")
        self.button("start", words, rect(990, 608, 260, 64), self._start, colours.GREEN_NOTE)
        self.back_button()
        self._built_with_partners = roster.has_partners
        if roster.has_partners:
            self.index_card(place := rect(30, 616, 440, 48))
            row = Row("partners", PARTNERS.label, PARTNERS.describe(roster.partners), self._step_partners)
            build_form(self, [row], place, label_part=0.26)
        left = 490 if roster.has_partners else 30
        self._note = rect(left, 612, 970 - left, 56)
        paper.sticky_note(self.theme, self.backdrop, self._note, self.viewport.scale, colours.YELLOW_NOTE)
        self._status = CachedRegion(self.backdrop, self._note)
        self._fixed = list(self.focus.controls)
        self._refresh()

    def _refresh(self) -> None:
        """Repaint only what has changed, so that one person's press does not undo another's click."""
        self.focus.controls = list(self._fixed)
        for card in self.cards:
            card.show()
            if JOIN in card.parts:
                step, pick = partial(self.roster.step_kind, card.number), partial(self._pick, card.number)
                self.focus.add(
                    Region(f"join {card.number}", card.parts[JOIN], partial(self._join_too, card.number))
                )
                self.focus.add(Region(f"seat {card.number}", card.parts[KIND], pick, step))
        words, room = self.status(), self._note.inflate(-self.viewport.px(24), 0)
        self._status.show(words, partial(self.write, words, room, 22, across=0.5))
        self.shows_focus = any(person.ready and person.device != MOUSE for person in self.roster.people)
        typing = self._writer(KEYS) is not None
        self.stale |= typing != self.takes_text or self.roster.has_partners != self._built_with_partners
        self.takes_text = typing

    def status(self) -> str:
        if choosing := self.roster.choosing:
            names = tr(", ").join(person.seat.label for person in choosing)
            return tr("Still choosing: {names}", names=names)
        if any(self.roster.seats[seat].human for seat in self.roster.free):
            return tr("Join with a device each, or start now and share one.")
        return tr("Everybody is ready!")

    def _writer(self, device: Device) -> Person | None:
        """Whose name a device is writing. A keyboard with no card open writes for the mouse."""
        idle = all(person.device != device for person in self.roster.choosing)
        devices = (KEYS, MOUSE) if device == KEYS and idle else (device,)
        return next((one for one in self.roster.people if one.keys and one.device in devices), None)

    def handle(self, action: Action) -> None:
        before = self.roster.seats, list(self.roster.kinds)
        self._act_on(action)
        if (self.roster.seats, self.roster.kinds) != before:
            self.context.speaker.play("focus")
        self._refresh()

    def _act_on(self, action: Action) -> None:
        roster, person = self.roster, self.roster.of(action.device)
        if action.kind is ActionKind.UNPLUGGED:
            while person := roster.of(action.device):
                roster.leave(person)
        elif action.kind is ActionKind.CLICK:
            self._click(action.position)
        elif action.device == MOUSE:
            return
        elif (writer := self._writer(action.device)) and writer.keys:
            self._write_name(writer, writer.keys, action)
        elif action.kind is ActionKind.PAUSE:
            self._start()
        elif person and not person.ready:
            self._choose(person, action)
        elif person and action.kind in _BACKS:
            person.ready = False
        elif action.kind in _BACKS:
            if len(roster.free) == len(roster.people):  # or one press too many would undo the others' choices
                self.back()
        elif person or not roster.free:
            super().handle(action)
        elif action.kind is ActionKind.CONFIRM:
            self._join(action.device, roster.free[0])

    def _join(self, device: Device, number: int) -> None:
        self.roster.join(device, number)
        self.context.speaker.play("choose")

    def _join_too(self, number: int) -> None:
        """A device that is ready takes a further seat, for somebody who shares it."""
        self._join(self.context.devices.last_used, number)

    def _choose(self, person: Person, action: Action) -> None:
        rows, (across, down) = self.roster.rows, action.nudge if action.kind in _MOVES else (0, action.step)
        if down:
            person.row = rows[(rows.index(person.row) + down) % len(rows)]
            self.context.speaker.play("focus")
        elif across:
            self.roster.step(person, person.row, across)
        elif action.kind is ActionKind.CONFIRM:
            self._press(person, NAME if person.row == NAME else READY)
        elif action.kind in _BACKS:
            self._press(person, LEAVE)

    def _press(self, person: Person, part: str) -> None:
        self.context.speaker.play("choose")
        if part == NAME:
            self.roster.write_name(person, self.theme.language)
        elif part == LEAVE:
            self.roster.leave(person)
        elif part in (READY, CHANGE):
            person.ready, self.focus.key = part == READY, "start"
        else:
            self.roster.step(person, part, -1 if part == SIDE and self.roster.people.index(person) % 2 else 1)

    def _pick(self, seat: int) -> None:
        pick_seat(self, self.roster.kinds, self.roster.match.level, seat)

    def _click(self, position: tuple[float, float]) -> None:
        """The mouse may work any card."""
        parts = (
            (card, part)
            for card in self.cards
            for part, area in card.parts.items()
            if area.collidepoint(position)
        )
        if not (found := next(parts, None)):
            return
        card, part = found
        change = card.step_at(part, position[0])
        if part == JOIN:
            self._join(MOUSE, card.number)
        elif part == KIND and change:
            self.roster.step_kind(card.number, change)
        elif part == KIND:
            self._pick(card.number)
        elif card.person.keys:
            self._press_key(card.person, card.person.keys, part)
        elif change and part in self.roster.rows and part not in (SIDE, READY):
            self.roster.step(card.person, part, change)
        else:
            self._press(card.person, part)

    def _write_name(self, person: Person, keys: NameKeys, action: Action) -> None:
        match action.kind:
            case ActionKind.TYPE | ActionKind.PASTE:
                keys.write(action.text)
            case ActionKind.EDIT if action.key == pygame.K_BACKSPACE:
                keys.press(RUB_OUT)
            case ActionKind.ESCAPE | ActionKind.BACK if action.kind is ActionKind.ESCAPE or not keys.text:
                person.keys = None
            case ActionKind.AIM:
                keys.move(*action.nudge)
            case ActionKind.CONFIRM:
                self._press_key(person, keys, keys.key)
            case kind if kind in _SHORT_CUTS:
                self._press_key(person, keys, _SHORT_CUTS[kind])

    def _press_key(self, person: Person, keys: NameKeys, key: str) -> None:
        self.context.speaker.play("focus")
        if key == DONE:
            self.roster.finish_name(person)
            person.row = self.roster.rows[self.roster.rows.index(NAME) + 1]
        else:
            keys.press(key)

    def _step_partners(self, _: int) -> None:
        self.roster.partners = other_way(self.roster.partners)
        self.stale = True

    def _start(self) -> None:
        """Whoever starts is ready. Everybody else must have said so."""
        device = self.context.devices.last_used
        for person in self.roster.choosing:
            if person.device == device or {person.device, device} == {KEYS, MOUSE}:
                self.roster.finish_name(person)
                person.ready = True
        if self.roster.choosing:
            self.context.speaker.play("refuse")
            self._refresh()
        else:
            self.context.progress.adopt(self.roster.name_of_nameless)
            self.ask(self._begin(self.roster.apply()))
            self.context.preferences.save()

    @reports_changes
    def update(self, seconds: float) -> None:
        for card in self.cards:
            card.update(seconds)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        for card in self.cards:
            card.draw(surface)
