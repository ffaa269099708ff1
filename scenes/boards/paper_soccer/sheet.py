"""The lines of a game, painted into the backdrop so that a frame costs the same however many there are."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from scenes.boards.paper_soccer.background import markings
from scenes.boards.paper_soccer.geometry import Geometry
from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import Sprite, clear
from scenes.graphics.theme import Theme


class Line(NamedTuple):
    player: int
    start: int
    end: int


class Sheet:
    """From the bottom up: the ground, the last turn's highlighter, smudges, markings, and lines."""

    def __init__(
        self, theme: Theme, backdrop: Surface, geometry: Geometry, lines: list[Line], smudged: set[Line]
    ) -> None:
        self._theme = theme
        self._backdrop = backdrop
        self._geometry = geometry
        margin = 12 * geometry.scale
        self._bounds = geometry.area.inflate(margin, margin).clip(backdrop.get_rect())
        self._background = backdrop.subsurface(self._bounds).copy()
        self._markings = markings(theme, geometry)
        self.lines = lines
        self.leaves_smudges = True
        self._strokes = [self.stroke(line) for line in lines]
        self._rects = [sprite.rect for sprite in self._strokes]
        self._smudges = {line: self._smudge(line) for line in smudged}
        self._highlights: dict[Line, Sprite] = {}
        self._highlight_last_turn()
        self._repaint([self._bounds])

    def stroke(self, line: Line) -> Sprite:
        ends = self._geometry.at(line.start), self._geometry.at(line.end)
        pen = pencil.player_pen(line.player, self._geometry.line_width)
        return pencil.stroke(self._theme, ends, pen, line.start * 8 + line.end)

    def add(self, line: Line, stroke: Sprite) -> None:
        self.lines.append(line)
        self._strokes.append(stroke)
        self._rects.append(stroke.rect)
        self._repaint([stroke.rect, *self._highlight_last_turn()])

    def erase(self) -> Sprite:
        """Rub out the last line, and return its stroke."""
        line, stroke, place = self.lines.pop(), self._strokes.pop(), self._rects.pop()
        if self.leaves_smudges:
            self._smudges[line] = self._smudge(line)
            place = place.union(self._smudges[line].rect)
        self._repaint([place, *self._highlight_last_turn()])
        return stroke

    @property
    def smudged(self) -> set[Line]:
        return set(self._smudges)

    @property
    def drawn(self) -> list[Rect]:
        return list(self._rects)

    def last_turn(self) -> list[Rect]:
        return [sprite.rect for sprite in reversed(self._highlights.values())]

    def _highlight_last_turn(self) -> list[Rect]:
        """Move the highlighter, and return the places where it came or went."""
        old, self._highlights = self._highlights, {}
        for line in reversed(self.lines):
            if line.player != self.lines[-1].player:
                break
            self._highlights[line] = old.get(line) or self._highlight(line)
        changed = old.keys() ^ self._highlights.keys()
        return [(old.get(line) or self._highlights[line]).rect for line in changed]

    def _band(self, line: Line, width: float, colour: tuple[int, ...], blank: tuple[int, ...]) -> Sprite:
        start, end = self._geometry.at(line.start), self._geometry.at(line.end)
        rect = Rect(start, end - start)
        rect.normalize()
        rect.inflate_ip(2 * width, 2 * width)
        image = clear(rect.size)
        image.fill(blank)
        start, end = start - rect.topleft, end - rect.topleft
        side = (end - start).normalize().rotate(90) * width / 2
        pygame.draw.polygon(image, colour, [start + side, end + side, end - side, start - side])
        for tip in (start, end):
            pygame.draw.circle(image, colour, tip, width / 2)
        return Sprite(image, rect)

    def _highlight(self, line: Line) -> Sprite:
        highlighter = self._theme.highlighter
        return self._band(line, self._geometry.line_width * 3.6, highlighter(255), highlighter(0))

    def _smudge(self, line: Line) -> Sprite:
        grey = self._theme.blend(colours.PLAYERS[line.player], colours.FAINT, 0.6)
        width = self._geometry.line_width
        image, rect = self._band(line, width * 2.4, (*grey, 44), (*grey, 0))
        blurred = pygame.transform.box_blur(image, max(1, round(width * 0.7)))
        return Sprite(pencil.tint(self._theme, blurred, colours.WHITE, 0), rect)

    def _repaint(self, places: list[Rect]) -> None:
        backdrop = self._backdrop
        for place in places:
            backdrop.set_clip(place.clip(self._bounds))
            backdrop.blit(self._background, self._bounds)
            for sprites in (self._highlights.values(), self._smudges.values(), self._markings):
                backdrop.blits([sprite for sprite in sprites if sprite.rect.colliderect(place)])
            backdrop.blits([self._strokes[index] for index in place.collidelistall(self._rects)])
        backdrop.set_clip(None)
