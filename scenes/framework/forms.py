"""Rows of a label and a control, on a ruled card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.core.cpu_levels import MASTER
from game.core.i18n import Text, lazy, tr
from game.core.level import Level
from game.core.opponents import OPPONENTS
from game.core.state import SIDES
from game.cpu.players import refusal
from game.match.seats import CPU_NAMES, HUMAN, NOBODY, step_kind
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.surfaces import clear
from scenes.ui.slider import Slider, SliderRow
from scenes.ui.widgets import Button, Callback, Region, arrow_image

_SEAT_LABELS = (lazy("{side} (first)"), lazy("{side} (second)"), lazy("{side}’s partner"))


class Row(NamedTuple):
    key: str
    label: Text
    value: Text
    step: Callable[[int], None]
    colour: Colour = colours.GRAPHITE
    opens_dialog: bool = False
    """Whether a press opens a dialog, so that the row has a pencil in place of arrows."""
    pick: Callback | None = None
    """Offers all the values at once. A press does this, and the arrows still step."""
    animal: str = ""
    """One whose face goes before the value."""
    team: int | None = None
    """The side whose shirt it wears."""


def build_form(scene: Scene, rows: Sequence[Row | SliderRow], first: Rect, label_part: float = 0.36) -> None:
    """Write the rows on the scene's backdrop, from the ruled line `first` down, and add their controls."""
    theme, ui, px, scale = scene.theme, scene.context.ui, scene.viewport.px, scene.viewport.scale
    for number, row in enumerate(rows):
        top = first.top + number * first.height + px(3)
        line = Rect(first.left + px(12), top, first.width - px(24), first.height - px(4))
        label = Rect(line.left + px(8), line.top, line.width * label_part, line.height)
        area, arrow = line.inflate(0, -px(4)), line.width * 0.08
        if isinstance(row, SliderRow):
            scene.write(row.label, label, 22)
            box = Rect(label.right, line.top, line.right - label.right, line.height)
            scene.focus.add(Slider(theme, ui.manager, row, area, box, scene.backdrop, scale))
            continue
        value = Rect(label.right + arrow, line.top, line.right - label.right - 2 * arrow, line.height)
        scene.write(row.label, label, 22, row.colour)
        _write_value(scene, row, value)
        press = row.pick or partial(row.step, 1)
        if row.opens_dialog:
            tip = line.right - px(26), line.centery + px(13)
            draw_pencil(theme, scene.backdrop, tip, colours.SPARK, px(32))
            scene.image_button(row.key, area, clear(area.size), press, row.label)
        else:
            side = Rect(0, value.top, min(px(38), area.right - value.right), value.height)
            places = {-1: side.move_to(right=value.left), 1: side.move_to(left=value.right)}
            arrows = [
                ui.add(
                    Button(row.key, place, arrow_image(theme, side.size, scale, way), partial(row.step, way))
                )
                for way, place in places.items()
            ]
            if row.pick:
                arrows.append(ui.add(Button(row.key, value, clear(value.size), row.pick)))
            scene.focus.add(Region(row.key, area, press, row.step, label=row.label, arrows=arrows))


def _write_value(scene: Scene, row: Row, box: Rect) -> None:
    size = min(box.height, scene.viewport.px(42)) if row.animal else 0
    room = Rect(box.left + size, box.top, box.width - size, box.height)
    used = scene.write(row.value, room, 22, row.colour, across=0.5)
    if row.animal:
        face = portrait(scene.theme, row.animal, size, team=row.team)
        scene.backdrop.blit(face, face.get_rect(midright=(used.left - 1, box.centery)))


def seat_animal(kind: str) -> str:
    return OPPONENTS[kind].animal if kind in OPPONENTS else ""


def seat_kind_label(kind: str) -> str:
    if opponent := OPPONENTS.get(kind):
        return tr("{name}, rank {rank}", name=opponent.name, rank=opponent.rank)
    return str({HUMAN: tr("a person"), NOBODY: tr("nobody"), **CPU_NAMES}[kind])


def seat_rows(kinds: list[str], level: Level, pick: Callable[[int], None]) -> list[Row]:
    """Who sits where, Blue's seats first. The arrows change `kinds`, and a press gives `pick` the seat."""
    rows, master = [], not refusal(MASTER, level)
    for seat in sorted(range(len(kinds)), key=lambda seat: seat % 2):
        label = _SEAT_LABELS[min(seat, 2)].fill(side=SIDES[seat % 2])
        step = partial(step_kind, kinds, seat, master=master)
        row = Row(f"seat {seat}", label, seat_kind_label(kinds[seat]), step, colours.PLAYERS[seat % 2])
        rows.append(row._replace(pick=partial(pick, seat), animal=seat_animal(kinds[seat]), team=seat % 2))
    return rows
