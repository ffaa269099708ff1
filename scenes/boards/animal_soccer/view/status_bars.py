"""The bars above and below the board: the score and the clock; the die, the faces, steps and buttons."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect, Surface, Vector2

from game.animal_soccer.flights import Result
from game.animal_soccer.position import Position
from game.core.i18n import LazyText, Text, lazy, trn
from game.core.state import SIDES
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.ui.focus import focus_frame
from scenes.ui.widgets import note_image

HEADER, FOOTER = 58, 118
_DIE, _CORNER = 92, 216
"""The widths of the footer's two ends. The faces lie between them."""

_LEGEND: tuple[tuple[Result, bool, LazyText], ...] = (
    ("kept", False, lazy("kept")),
    ("kept", True, lazy("backwards")),
    ("goal", False, lazy("goal")),
    ("turnover", False, lazy("turnover")),
    ("out", False, lazy("out")),
    ("loose", False, lazy("loose")),
)


class StatusBars:
    def __init__(
        self, theme: Theme, backdrop: Surface, geometry: Geometry, header: Rect, footer: Rect
    ) -> None:
        self._theme = theme
        self._backdrop, self._header, self._footer = backdrop, header, footer
        self._scale = scale = geometry.scale
        self.die_at = Vector2(footer.left + 38 * scale, footer.centery + 5 * scale)
        if not footer:  # on the field, it would lie on whatever the camera brought there
            self.die_at = Vector2(header.centerx + 256 * scale, header.centery)
        self._corner = Rect(footer.right - _CORNER * scale, footer.top, _CORNER * scale, footer.height)
        self.tray = Rect(footer.left + _DIE * scale, footer.top, 0, footer.height - 2 * scale)
        """The place of the eight faces."""
        self.tray.width = self._corner.left - self.tray.left - round(8 * scale)
        for team in (0, 1):
            side, colour = (1 if team else -1), colours.PLAYERS[team]
            name = text.line(theme, SIDES[team], round(30 * scale), colour)
            width = max(name.width, 80 * scale)
            backdrop.blit(*placed(name, (header.centerx + side * (72 * scale + width / 2), header.centery)))
            middle = Vector2(header.centerx + side * (106 * scale + width), header.centery)
            reach = geometry.forwards(team).normalize() * (26 if geometry.sideways else 14) * scale
            arrow = pencil.arrow(middle - reach, middle + reach, 12 * scale)
            pencil.draw(theme, backdrop, arrow, pencil.Pen(colour, 3 * scale))
        self._regions = CachedRegion(backdrop, header), CachedRegion(backdrop, footer)

    def button_places(self, buttons: Sequence[str]) -> dict[str, Rect]:
        """One or two lie in the corner, the first on the right, so the mouse can stay there."""
        scale, top = self._scale, self._footer.top + 53 * self._scale
        if len(buttons) > 2:
            widths: Sequence[float] = [min(230, 760 / len(buttons) - 10)] * len(buttons)
            top = self._footer.centery - 28 * scale
        else:
            buttons, widths = buttons[::-1], [[], [_CORNER - 10], [82, 114]][len(buttons)]
        places, left = {}, self._footer.right - (sum(widths) + 10 * len(widths) - 2) * scale
        for key, width in zip(buttons, widths, strict=True):
            places[key] = Rect(left, top, width * scale, 56 * scale)
            left += (width + 10) * scale
        return places

    def show(self, state: Position, legend: bool) -> None:
        """Write the score, the clock, and either the steps left or the `legend` to the ball's marks."""
        clock = messages.clock(state)
        self._regions[0].show((state.score, clock), lambda: self._write_header(state.score, *clock))
        if self._footer:
            write = self._write_legend if legend else lambda: self._write_steps(state.steps_left, state.team)
            self._regions[1].show((state.steps_left, state.team, legend), write)

    def draw_buttons(
        self, surface: Surface, buttons: Sequence[str], labels: Mapping[str, Text], focus: object
    ) -> None:
        for key, place in self.button_places(buttons).items():
            colour = colours.GREEN_NOTE if key == buttons[0] else colours.YELLOW_NOTE
            size = 22 if len(buttons) == 2 else 28
            words = labels[key] if key in labels else messages.BUTTONS[key]
            face = note_image(self._theme, str(words), place.size, self._scale, colour, size)
            surface.blit(*placed(face, place.center))
            if key == focus:
                surface.blit(*placed(focus_frame(self._theme, place.size, self._scale), place.center))

    def _write_header(self, score: tuple[int, int], period: str, left: str) -> None:
        theme, backdrop, header, scale = self._theme, self._backdrop, self._header, self._scale
        used = text.write(theme, backdrop, f"{score[0]} : {score[1]}", header, 44, scale, across=0.5)
        paper.highlight(theme, backdrop, used.inflate(24 * scale, -8 * scale).clip(header))
        box = header.inflate(-20 * scale, 0)
        text.write(theme, backdrop, period, box, 26, scale)
        if not self._footer:  # the die lies in the header
            box = box.clip(box.move_to(left=self.die_at.x + 38 * scale))
        text.write(theme, backdrop, left, box, 26, scale, across=1)

    def _write_steps(self, steps: int, team: int) -> None:
        theme, scale, colour, corner = self._theme, self._scale, colours.PLAYERS[team], self._corner
        if steps:
            box = Rect(corner.topleft, (corner.width, 27 * scale))
            words = trn("{count} step left", "{count} steps left", steps)
            text.write(theme, self._backdrop, words, box, 22, scale, colour, across=0.5)
        for step in range(steps):
            paw = Vector2(corner.midtop) + Vector2(23 * (step - steps / 2) + 9, 37 - 3 * (step % 2)) * scale
            pygame.draw.aacircle(self._backdrop, theme[colour], paw, 4.8 * scale)
            for angle in (-48, 0, 48):
                toe = paw + Vector2(7.8 * scale, 0).rotate(angle)
                pygame.draw.aacircle(self._backdrop, theme[colour], toe, 2.2 * scale)

    def _write_legend(self) -> None:
        scale = self._scale
        for number, (result, backward, name) in enumerate(_LEGEND):
            row, column = divmod(number, 2)
            at = Vector2(self._corner.midleft) + Vector2((14, 100)[column], row * 32 - 30) * scale
            self._backdrop.blit(*placed(marks.marker(self._theme, result, round(11 * scale), backward), at))
            box = Rect(at + Vector2(16, -14) * scale, ((58, 100)[column] * scale, 28 * scale))
            text.write(self._theme, self._backdrop, name, box, 20, scale)
