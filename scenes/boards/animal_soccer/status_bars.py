"""The paper above and below the board: the score and the clock, the die's place, steps left and buttons."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface, Vector2

from game.animal_soccer.flights import Result
from game.animal_soccer.position import RUNNING, Position
from game.core.state import SIDES
from scenes.boards.animal_soccer import marks, messages
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.ui.focus import focus_frame
from scenes.ui.widgets import note_face

HEAD, FOOT = 58, 122

_KEY: tuple[tuple[Result, bool, str], ...] = (
    ("kept", False, "kept"),
    ("kept", True, "kept, backwards"),
    ("goal", False, "goal"),
    ("turnover", False, "turnover"),
    ("loose", False, "loose"),
    ("out", False, "out"),
)


class Tray:
    def __init__(self, theme: Theme, backdrop: Surface, geometry: Geometry, head: Rect, foot: Rect) -> None:
        self._theme = theme
        self._backdrop, self._head, self._foot = backdrop, head, foot
        self._scale = scale = geometry.scale
        self.die_at = Vector2(foot.left + 78 * scale, foot.centery + 5 * scale)
        for team in (0, 1):
            side, colour = (1 if team else -1), colours.PLAYERS[team]
            middle = Vector2(head.centerx + side * 190 * scale, head.centery)
            reach = geometry.forwards(team).normalize() * (26 if geometry.sideways else 14) * scale
            pencil.draw(
                theme,
                backdrop,
                pencil.arrow(middle - reach, middle + reach, 12 * scale),
                pencil.Pen(colour, 3 * scale),
            )
            backdrop.blit(
                *placed(
                    text.line(theme, str(SIDES[team]), round(30 * scale), colour),
                    middle - (side * 72 * scale, 0),
                )
            )
        self._patches = CachedRegion(backdrop, head), CachedRegion(backdrop, foot)

    def button_places(self, buttons: Sequence[str]) -> dict[str, Rect]:
        """The first of two is on the right, where a single one is, so the mouse can stay there."""
        buttons = buttons[::-1] if len(buttons) == 2 else buttons
        scale, width = self._scale, min(230, 690 / max(1, len(buttons)) - 14)
        left = self._foot.right - (len(buttons) * (width + 14) + 4) * scale
        return {
            name: Rect(
                left + n * (width + 14) * scale, self._foot.centery - 24 * scale, width * scale, 54 * scale
            )
            for n, name in enumerate(buttons)
        }

    def show(self, state: Position, key: bool) -> None:
        """Write the score, the clock, and either the steps left or the `key` to the ball's marks."""
        clock = messages.clock(state)
        self._patches[0].show((state.score, clock), lambda: self._write_head(state.score, *clock))
        if not self._foot:
            return
        steps = state.steps if state.phase in RUNNING and not state.outcome else 0
        self._patches[1].show(
            (steps, state.team, key), self._write_key if key else lambda: self._write_steps(steps, state.team)
        )

    def draw_buttons(self, surface: Surface, buttons: Sequence[str], focus: object) -> None:
        for name, place in self.button_places(buttons).items():
            colour = colours.GREEN_NOTE if name == buttons[0] else colours.YELLOW_NOTE
            surface.blit(*placed(note_face(self._theme, name, place.size, self._scale, colour), place.center))
            if name == focus:
                surface.blit(*placed(focus_frame(self._theme, place.size, self._scale), place.center))

    def _write_head(self, score: tuple[int, int], period: str, left: str) -> None:
        theme = self._theme
        backdrop, head, scale = self._backdrop, self._head, self._scale
        used = text.write(theme, backdrop, f"{score[0]} : {score[1]}", head, 44, scale, across=0.5)
        paper.highlight(theme, backdrop, used.inflate(24 * scale, -8 * scale).clip(head))
        for across, writing in enumerate((period, left)):
            text.write(theme, backdrop, writing, head.inflate(-20 * scale, 0), 26, scale, across=across)

    def _write_steps(self, steps: int, team: int) -> None:
        theme = self._theme
        scale, corner = self._scale, Vector2(self._foot.left + 170 * self._scale, self._foot.centery)
        if steps:
            box = Rect(corner - (0, 36 * scale), (220 * scale, 34 * scale))
            text.write(
                theme, self._backdrop, f"{messages.steps(steps)} left", box, 26, scale, colours.PLAYERS[team]
            )
        for step in range(steps):
            paw = corner + Vector2(10 + 25 * step, 26 - 9 * (step % 2)) * scale
            pygame.draw.aacircle(self._backdrop, theme[colours.PLAYERS[team]], paw, 6 * scale)
            for angle in (-48, 0, 48):
                toe = paw + Vector2(9.5 * scale, 0).rotate(angle)
                pygame.draw.aacircle(self._backdrop, theme[colours.PLAYERS[team]], toe, 2.7 * scale)

    def _write_key(self) -> None:
        scale = self._scale
        for number, (result, backward, name) in enumerate(_KEY):
            row, column = divmod(number, 3)
            at = Vector2(
                self._foot.left + (260, 430, 680)[column] * scale,
                self._foot.centery + (row * 40 - 18) * scale,
            )
            self._backdrop.blit(*placed(marks.token(self._theme, result, round(13 * scale), backward), at))
            text.write(
                self._theme,
                self._backdrop,
                name,
                Rect(at + Vector2(24, -16) * scale, (190 * scale, 32 * scale)),
                23,
                scale,
            )
