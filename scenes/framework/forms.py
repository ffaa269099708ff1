"""Rows of a label and a value between two arrows, on a ruled card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.core.cpu_levels import MASTER
from game.core.i18n import Text
from game.core.level import Level
from game.core.state import SIDES
from game.cpu.players import refusal
from game.match.seats import HUMAN, NOBODY, step_kind
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.graphics.colours import Colour
from scenes.graphics.sprites.stationery import draw_pencil
from scenes.graphics.surfaces import clear
from scenes.ui.widgets import Stepper


class Row(NamedTuple):
    key: str
    label: Text
    value: Text
    step: Callable[[int], None]
    colour: Colour = colours.GRAPHITE
    written: bool = False
    """Whether a press opens it for writing, so that it has a pencil and no arrows."""


def build_form(scene: Scene, rows: Sequence[Row], first: Rect, label_part: float = 0.36) -> None:
    """Write the rows on the scene's backdrop, from the ruled line `first` down, and add their controls."""
    px, scale = scene.viewport.px, scene.viewport.scale
    for number, row in enumerate(rows):
        line = Rect(
            first.left + px(12),
            first.top + number * first.height + px(3),
            first.width - px(24),
            first.height - px(4),
        )
        label = Rect(line.left + px(8), line.top, line.width * label_part, line.height)
        arrow = line.width * 0.08
        value = Rect(label.right + arrow, line.top, line.right - label.right - 2 * arrow, line.height)
        scene.write(row.label, label, 22, row.colour)
        scene.write(row.value, value, 22, row.colour, across=0.5)
        area = line.inflate(0, -px(4))
        if row.written:
            draw_pencil(
                scene.theme,
                scene.backdrop,
                (line.right - px(26), line.centery + px(13)),
                colours.SPARK,
                px(32),
            )
            scene.face_button(row.key, area, clear(area.size), partial(row.step, 1), row.label)
        else:
            scene.focus.add(
                Stepper(scene.theme, scene.context.ui, row.key, row.label, area, value, scale, row.step)
            )


def who(kind: str) -> str:
    return {HUMAN: "a person", NOBODY: "nobody"}.get(kind, f"{kind.title()} CPU")


def seat_rows(kinds: list[str], level: Level) -> list[Row]:
    """Who sits where, Blue's seats first. The rows change `kinds`."""
    rows = []
    for seat in sorted(range(len(kinds)), key=lambda seat: seat % 2):
        kind, side = kinds[seat], seat % 2
        label = f"{SIDES[side]}’s partner" if seat > 1 else f"{SIDES[side]} ({'second' if side else 'first'})"
        rows.append(
            Row(
                f"seat {seat}",
                label,
                who(kind),
                partial(step_kind, kinds, seat, master=not refusal(MASTER, level)),
                colours.PLAYERS[side],
            )
        )
    return rows
