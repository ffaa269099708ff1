"""One seat's card on the join page: empty, being filled in, or ready."""

from collections.abc import Mapping
from math import pi, sin

import pygame
from pygame import Rect, Surface

from game.core.animals import ANIMALS
from game.core.i18n import Text, lazy, tr
from game.core.state import SIDES
from game.match import seats
from scenes.framework.forms import seat_animal, seat_kind_label
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.animals import animal
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.input.actions import Device
from scenes.match.join import name_keys
from scenes.match.join.name_keys import NameKeys
from scenes.match.join.roster import ANIMAL, HELP, NAME, READY, SIDE, Person, Roster
from scenes.ui.pad_symbols import SYMBOLS, pad_symbol
from scenes.ui.widgets import arrow_image

JOIN, KIND, LEAVE, CHANGE = "join", "kind", "leave", "change"
TOP, HEIGHT = 146, 446
_ROW, _WIDEST_ROW, _ARROW = 38, 380, 32
_HOP_SECONDS = 0.3
_ABOUT_HELP = {
    "coach": lazy("Suggests every move"),
    "odds": lazy("Shows what each roll allows"),
    "none": lazy("Shows only the rules"),
}
_KEY_WORDS: Mapping[str, Text] = {
    name_keys.SHIFT: "Aa",
    name_keys.RUB_OUT: lazy("Rub out"),
    name_keys.DONE: lazy("Done"),
}


class Card:
    """`parts` are the places that can be pressed, as last shown. A key's part is its letter."""

    def __init__(self, scene: Scene, roster: Roster, number: int, left: float, width: float) -> None:
        self._scene, self._roster, self.number = scene, roster, number
        self._left, self._width = left, width
        self._colour = colours.PLAYERS[number % 2]
        self._theme, self._backdrop, self._scale = scene.theme, scene.backdrop, scene.viewport.scale
        self.parts: dict[str, Rect] = {}
        self.area = self._place(0, 0, width, HEIGHT)
        self._portraits: list[tuple[Surface, Rect]] = []
        self._posed: object = None
        self._hop = 0.0
        scene.index_card(self.area)
        self._region = CachedRegion(scene.backdrop, self.area)

    @property
    def person(self) -> Person:
        return self._roster.people[self.number]

    def show(self) -> None:
        roster, person, keys = self._roster, self.person, self.person.keys
        chosen = person.seat, person.device, person.ready, person.row, roster.kinds[self.number]
        written = keys and (keys.text, keys.key, keys.capitals)
        names = self._button("A"), self._button("B"), self._device_name(person.device)
        self._region.show((chosen, written, names, roster.captain(self.number % 2)), self._paint)
        if (pose := (person.device, person.seat.animal, person.ready)) != self._posed:
            self._posed, self._hop = pose, 0 if self._theme.reduced_motion else _HOP_SECONDS

    def update(self, seconds: float) -> None:
        redraw.moving(self._hop)
        self._hop = max(0, self._hop - seconds)

    def draw(self, surface: Surface) -> None:
        rise = 14 * self._scale * sin(pi * self._hop / _HOP_SECONDS)
        surface.fblits([(image, place.move(0, -rise)) for image, place in self._portraits])

    def step_at(self, part: str, x: float) -> int:
        """-1 or 1 if `x` is on one of a row's arrows, and otherwise 0."""
        area, arrow = self.parts[part], (_ARROW + 8) * self._scale
        return (x > area.right - arrow) - (x < area.left + arrow)

    def _place(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._scene.viewport.rect(self._left + x, TOP + y, width, height)

    def _line(self, y: float, height: float) -> Rect:
        width = min(self._width - 24, _WIDEST_ROW)
        return self._place((self._width - width) / 2, y, width, height)

    def _write(self, words: Text, box: Rect, size: int, colour: Colour = colours.GRAPHITE) -> Rect:
        return self._scene.write(words, box, size, colour, across=0.5)

    def _button(self, name: str) -> str:
        """What a pad's button is called, or the key that does the same for a person without a pad."""
        devices, device = self._scene.context.devices, self.person.device
        if device and device.kind != "pad":
            return devices.keys.label({"A": "Enter", "B": "Esc"}[name])
        return devices.buttons.label(name)

    def _device_name(self, device: Device | None) -> str:
        if device and device.kind == "pad":
            pads = [pad.device for pad in self._scene.context.devices.pads.connected]
            return tr("Pad {number}", number=[*pads, device].index(device) + 1)
        return tr("Mouse") if device and device.kind == "mouse" else tr("Keyboard")

    def _paint(self) -> None:
        person = self.person
        self.parts, self._portraits = {}, []
        if not person.device:
            self._paint_empty()
            return
        self._scene.write(self._device_name(person.device), self._place(14, 8, 130, 28), 20, self._colour)
        if person.keys:
            self._paint_keys(person.keys)
        elif person.ready:
            self._paint_ready()
        else:
            self._paint_rows()

    def _paint_empty(self) -> None:
        kind, frame = self._roster.kinds[self.number], self._place(18, 18, self._width - 36, 318)
        wanted, devices = kind == seats.HUMAN, self._scene.context.devices
        colour = self._colour if wanted else colours.FAINT
        dashes = [
            dash
            for ends in pencil.box(frame, 0)
            for dash in pencil.dashes(ends[0], ends[1], 16 * self._scale)
        ]
        pencil.draw(self._theme, self._backdrop, dashes, pencil.Pen(colour, 2.6 * self._scale))
        if face := seat_animal(kind):
            box = self._line(34, 150)
            picture = portrait(self._theme, face, box.height, team=self.number % 2)
            self._backdrop.blit(picture, picture.get_rect(center=box.center))
        else:
            self._draw_join_button(self._line(62, 110), colours.GREEN_NOTE if wanted else colours.CARD)
        self._write(
            tr("Press {button} on a pad to join", button=self._button("A")),
            self._place(26, 192, self._width - 52, 68),
            29,
            colour,
        )
        others = tr("or {key}, or click here", key=devices.keys.label("Enter"))
        self._write(others, self._place(26, 262, self._width - 52, 52), 20, colours.FAINT)
        self._write(tr("If nobody joins"), self._line(352, 28), 20, colours.FAINT)
        shares = tr("a person, sharing a device")
        self._paint_row(KIND, 386, shares if wanted else seat_kind_label(kind))
        self.parts[JOIN] = frame

    def _draw_join_button(self, box: Rect, colour: Colour) -> None:
        name = self._scene.context.devices.buttons.current_ids("A")
        if name in SYMBOLS:
            symbol = pad_symbol(name, box.height)
            self._backdrop.blit(symbol, symbol.get_rect(center=box.center))
            return
        pygame.draw.aacircle(self._backdrop, self._theme[colour], box.center, box.height / 2)
        ring = pencil.ring(box.center, box.height / 2, 32)
        pencil.draw(self._theme, self._backdrop, [ring], pencil.Pen(colours.GRAPHITE, 4 * self._scale))
        ink = colours.GRAPHITE if colour is colours.CARD else colours.BLACK
        self._write(
            self._button("A"), box.inflate(box.height - box.width, 0), 64 if len(name) < 3 else 24, ink
        )

    def _paint_rows(self) -> None:
        person, roster, seat = self.person, self._roster, self.person.seat
        self.parts[LEAVE] = self._place(self._width - 84, 8, 72, 28)
        self._scene.write(tr("Leave"), self.parts[LEAVE], 20, colours.FAINT, across=1)
        rows, helped = roster.rows[:-1], HELP in roster.rows
        top = 386 - _ROW * len(rows) - 24 * helped
        self._pose(30, top - 36)
        animals = roster.animals.describe(seat.animal)
        if roster.match.game.team_animals and roster.captain(self.number % 2) == self.number:
            animals = tr("Team: {animals}", animals=animals)
        words: dict[str, Text] = {NAME: seat.label, ANIMAL: animals}
        words[SIDE] = tr("Side: {side}", side=SIDES[self.number % 2])
        words[HELP] = tr("Help: {help}", help=seats.HELP.describe(seat.help))
        for index, row in enumerate(rows):
            self._paint_row(row, top + _ROW * index, words[row])
        if helped:
            self._write(_ABOUT_HELP[seat.help], self._line(360, 24), 18, colours.FAINT)
        self._paint_ready_note(tr("Ready?"), colours.YELLOW_NOTE)
        if person.device and person.device.kind != "mouse":
            cursor = pencil.box(self.parts[person.row], 4 * self._scale)
            pencil.draw(self._theme, self._backdrop, cursor, pencil.Pen(self._colour, 3.6 * self._scale))

    def _paint_row(self, row: str, top: float, words: Text) -> None:
        area = self.parts[row] = self._line(top, _ROW - 3)
        arrow = round(_ARROW * self._scale)
        room = area.inflate(-2 * arrow - 52 * self._scale * (row == NAME), 0)
        used = self._write(words, room, 24, self._colour if row == SIDE else colours.GRAPHITE)
        if row == NAME:
            tip = used.right + 6 * self._scale, area.centery + 10 * self._scale
            draw_pencil(self._theme, self._backdrop, tip, colours.SPARK, 28 * self._scale)
        for way, left in ((-1, area.left), (1, area.right - arrow)):
            if row != SIDE or (way < 0) == self.number % 2:
                self._backdrop.blit(
                    arrow_image(self._theme, (arrow, area.height), self._scale, way), (left, area.top)
                )

    def _paint_ready_note(self, words: str, colour: Colour) -> None:
        note = self.parts[READY] = self._place(self._width / 2 - 100, 390, 200, 42)
        paper.sticky_note(self._theme, self._backdrop, note, self._scale, colour, lift=3)
        self._write(words, note, 28)

    def _paint_ready(self) -> None:
        person = self.person
        self._pose(44, 230, cheering=True)
        self._write(person.seat.label, self._line(282, 56), 42, self._colour)
        clicks = person.device and person.device.kind == "mouse"
        words = tr("Click to change") if clicks else tr("{button} to change", button=self._button("B"))
        self._write(words, self._line(346, 28), 20, colours.FAINT)
        self._paint_ready_note(tr("Ready!"), colours.GREEN_NOTE)
        self.parts = {CHANGE: self.area}

    def _paint_keys(self, keys: NameKeys) -> None:
        self._pose(26, 120)
        line, device = self._line(152, 44), self.person.device
        self._write(f"{keys.text}_", line, 30, self._colour)
        self._backdrop.fill(
            self._theme[colours.RULING], line.move_to(top=line.bottom, height=2 * self._scale)
        )
        words = {**_KEY_WORDS, name_keys.ALPHABET: keys.alphabets.next.sample}
        width, spacing = self._width - 20, 230 / len(keys.rows)
        for index, row in enumerate(keys.rows):
            for key, (start, end) in row.items():
                place = 12 + start * width, 208 + spacing * index, (end - start) * width - 4, spacing - 6
                area = self.parts[key] = self._place(*place)
                colour = colours.BLUE_NOTE if key in words else colours.YELLOW_NOTE
                paper.sticky_note(self._theme, self._backdrop, area, self._scale / 2, colour, lift=3)
                letter = key.upper() if keys.capitals else key
                self._write(words.get(key, letter.replace(" ", "_")), area, 20 if key in words else 25)
        if device and device.kind == "pad":
            cursor = pencil.box(self.parts[keys.key], 3 * self._scale)
            pencil.draw(self._theme, self._backdrop, cursor, pencil.Pen(self._colour, 3.6 * self._scale))

    def _pose(self, top: float, height: float, cheering: bool = False) -> None:
        """The person's animal, or three for a team of several kinds."""
        box, chosen = self._line(top, height), self.person.seat.animal
        kinds = [chosen] if chosen in ANIMALS else list(ANIMALS)[:3]
        size = min(box.height, box.width // len(kinds))
        for index, kind in enumerate(kinds):
            image = animal(self._theme, kind, self.number % 2, size, cheering)
            self._portraits.append(
                (image, image.get_rect(center=box.center).move((index - len(kinds) // 2) * size, 0))
            )
