"""The players' animals on a podium: the winners jumping for joy under confetti, and a last word."""

from math import pi, sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.core.i18n import Text
from game.match.match import Match
from game.match.seats import team_name
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil
from scenes.graphics.colours import Colour
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites.flourishes import Flourishes, Scrap
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.surfaces import clear, placed

_FLOOR = 586
_HOP_SECONDS, _HOP = 0.62, 16
_BURSTS = (0.1, 0.9, 1.7)
_PAINTS = (colours.YELLOW_NOTE, colours.PINK_NOTE, colours.GRASS, colours.SPARK, colours.FLAME)


class _Step(NamedTuple):
    """A side's block of the podium, in layout units."""

    left: int
    width: int
    height: int
    size: int
    """Of an animal that has it to itself."""
    mood: Mood


_WON = _Step(70, 244, 96, 264, Mood.CELEBRATING), _Step(314, 146, 54, 138, Mood.WINCING)
_DRAWN = _Step(70, 195, 72, 196, Mood.CALM), _Step(265, 195, 72, 196, Mood.CALM)


class LastWords(NamedTuple):
    side: int
    words: Text


class Podium:
    """It paints what stays still on the scene's backdrop as it is made. `animals` is by seat."""

    def __init__(self, scene: Scene, match: Match, animals: dict[int, str], said: LastWords | None) -> None:
        assert match.outcome
        self._scene, self._theme, self._rect = scene, scene.theme, scene.viewport.rect
        self._scale = scene.viewport.scale
        self._winner = winner = match.outcome.winner
        self._confetti, self._random = Flourishes(self._theme), Random(match.seed)
        self._jumping: list[tuple[Surface, Rect]] = []
        first = winner if winner is not None else 1 - said.side if said else 0
        self._paint_rays(Vector2(self._rect(265 if winner is None else 210, 356, 0, 0).topleft))
        for side, step in zip((first, 1 - first), _DRAWN if winner is None else _WON, strict=True):
            self._paint_step(step, side, team_name(match.seats, side))
            self._stand(step, side, [animals[seat] for seat in match.seats_of(side)])
        if said:
            self._paint_bubble(said)

    def _paint_rays(self, centre: Vector2) -> None:
        """A sunburst, with confetti lying on it if somebody has won."""
        theme, reach, backdrop = self._theme, 178 * self._scale, self._scene.backdrop
        rays, middle = clear((4 * reach, 4 * reach), colours.SPARK), Vector2(2 * reach)
        for number in range(16):
            tinted = number % 2 and self._winner is not None
            paint = theme[colours.PLAYERS[self._winner or 0]] if tinted else colours.SPARK
            ray = Vector2(0, -2 * reach * (0.86 if number % 2 else 1)).rotate(22.5 * number)
            corners = [middle, middle + ray.rotate(-7.5), middle + ray.rotate(7.5)]
            pygame.draw.polygon(rays, (*paint, 60 if tinted else 70 if theme.dark else 130), corners)
        backdrop.blit(*placed(pygame.transform.smoothscale_by(rays, 0.5), centre))
        for _ in range(0 if self._winner is None else 46):
            at = self._rect(self._random.uniform(70, 455), self._random.uniform(176, 420), 0, 0).topleft
            self._scrap(Vector2(at), Vector2(), self._random.uniform(0, 180), 1).draw(theme, backdrop)

    def _scrap(self, start: Vector2, travel: Vector2, spin: float, life: float) -> Scrap:
        paints: tuple[Colour, ...] = (*[colours.PLAYERS[self._winner or 0]] * 2, *_PAINTS)
        paint, uniform = self._theme[self._random.choice(paints)], self._random.uniform
        return Scrap(start, travel, paint, uniform(3.6, 6.6) * self._scale, spin, life=life)

    def _paint_step(self, step: _Step, side: int, name: str) -> None:
        scene, colour = self._scene, colours.PLAYERS[side]
        block = self._rect(step.left, _FLOOR - step.height, step.width, step.height)
        scene.backdrop.fill(self._theme.blend(colour, colours.CARD, 0.84), block)
        pen = pencil.Pen(colour, 3.4 * self._scale)
        pencil.draw(self._theme, scene.backdrop, pencil.box(block, 4 * self._scale), pen, side)
        scene.write(name, block.inflate(-14 * self._scale, -6 * self._scale), step.height // 2, colour, 0.5)

    def _stand(self, step: _Step, side: int, animals: list[str]) -> None:
        size = round(step.size * (1 if len(animals) == 1 else 0.66) * self._scale)
        for number, animal in enumerate(animals):
            across = 0.5 if len(animals) == 1 else 0.25 + 0.5 * number
            foot = self._rect(step.left + step.width * across, _FLOOR - step.height, 0, 0).topleft
            image = portrait(self._theme, animal, size, step.mood, side)
            place = image.get_rect(midbottom=foot).move(0, size * 0.03)
            if step.mood is Mood.CELEBRATING:
                self._jumping.append((image, place))
            else:
                self._scene.backdrop.blit(image, place)

    def _paint_bubble(self, said: LastWords) -> None:
        won, drawn = said.side == self._winner, self._winner is None
        top = 176 if won else 200 if drawn else 268
        bubble = self._rect(318, top, 146, 104)
        root = Vector2(bubble.left + bubble.width * (0.24 if won else 0.5), bubble.bottom)
        tip = root + Vector2((-40, 26) if won else (-6, 24)) * self._scale
        _draw_bubble(self._scene, bubble, root, tip)
        self._scene.write(said.words, bubble.inflate(-18 * self._scale, -10 * self._scale), 22, across=0.5)

    def update(self, before: float, now: float) -> None:
        """The times are the page's age."""
        self._confetti.update(now - before)
        due = any(before <= burst < now for burst in _BURSTS)
        if due and self._winner is not None and not self._theme.reduced_motion:
            start, uniform = Vector2(self._rect(220, 340, 0, 0).topleft), self._random.uniform
            travels = (Vector2(0, -uniform(40, 200)).rotate(uniform(-80, 80)) for _ in range(50))
            self._confetti.add(
                self._scrap(start, way * self._scale, uniform(-9, 9), uniform(1.2, 2.2)) for way in travels
            )

    def draw(self, surface: Surface, age: float) -> None:
        self._confetti.draw(surface)
        for number, (image, place) in enumerate(self._jumping):
            height = 0 if self._theme.reduced_motion else redraw.liveliness()
            hop = height * max(0, sin(pi * (2 * age / _HOP_SECONDS + number)))
            surface.blit(image, place.move(0, -_HOP * hop * self._scale))


def _draw_bubble(scene: Scene, bubble: Rect, root: Vector2, tip: Vector2) -> None:
    """A speech bubble, whose tail runs from `root` on its lower edge to `tip`."""
    scale = scene.viewport.scale
    radius, inner = 16 * scale, bubble.inflate(-32 * scale, -32 * scale)
    corners = inner.bottomleft, inner.topleft, inner.topright, inner.bottomright
    rim = [
        Vector2(corner) + Vector2(0, radius).rotate(90 * number + angle)
        for number, corner in enumerate(corners)
        for angle in (0, 30, 60, 90)
    ]
    outline = [*rim, root + Vector2(10 * scale, 0), tip, root - Vector2(10 * scale, 0), rim[0]]
    pygame.draw.polygon(scene.backdrop, scene.theme[colours.CARD], outline)
    pencil.draw(scene.theme, scene.backdrop, [outline], pencil.Pen(colours.GRAPHITE, 2.4 * scale))
