"""The drawing on a cup's page: the road, a stop for each round, the ball that travels it, and the trophy."""

from collections.abc import Iterable
from itertools import groupby

import pygame
from pygame import Rect, Surface, Vector2

from game.cup.cup import STARS, Star
from game.cup.standing import Standing
from game.match.cups import Round
from scenes.cup.pictures import medallion_of, snapshot
from scenes.cup.road import Road, dashed
from scenes.graphics import colours, pencil, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.badges import padlock
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.sprites.marks import badge
from scenes.graphics.sprites.trophy import star, trophy
from scenes.graphics.surfaces import Sprite, fade, placed
from scenes.graphics.theme import Theme

STAR = 30
_FACE, _RADIUS, _BALL = 104, 44, 12
_SNAPSHOT = 84, 76
_TILTS = (-4, 3, -2, 4, -3, 2, -4, 3, -3)


class CupMap:
    """Paints on the backdrop, and is laid out for one standing's rounds."""

    def __init__(self, theme: Theme, backdrop: Surface, viewport: Viewport, standing: Standing) -> None:
        self._theme, self._backdrop, self._viewport = theme, backdrop, viewport
        self._origin, self._scale = Vector2(viewport.rect(0, 0, 0, 0).topleft), viewport.scale
        self._rounds, self._road = standing.rounds, Road(len(standing.cup.rounds))
        self._has_master = len(standing.rounds) > len(standing.cup.rounds)
        self.trophy_area = viewport.rect(*(722, 92, 190, 250) if self._has_master else (724, 170, 200, 264))
        self._ball, self._ball_at = Ball(theme), Vector2()
        self._trails: dict[int, list[Sprite]] = {}
        """The last one that was painted, by its end."""
        self.captions: dict[str, Rect] = {}
        """Where each round's name is written, by its key."""
        if self._has_master:  # on a note of its own, or it would seem to follow the round beside it
            note = self._beside(self._rounds[-1], -54, -92, 194, 170)
            paper.sticky_note(theme, backdrop, note, self._scale, colours.YELLOW_NOTE)
        self._paint_road()
        self._region = CachedRegion(backdrop, viewport.rect(66, 82, 862, 524))

    def _pixels(self, point: Vector2) -> Vector2:
        return self._origin + point * self._scale

    def _place(self, round: Round) -> Vector2:
        return self._road.place(self._rounds.index(round))

    def _beside(self, round: Round, x: float, y: float, width: float, height: float) -> Rect:
        at = self._place(round)
        return self._viewport.rect(at.x + x, at.y + y, width, height)

    def area(self, round: Round) -> Rect:
        return self._beside(round, -48, -84, 180, 156)

    def star_place(self, round: Round, which: Star) -> Vector2:
        step = STARS.index(which) - 1
        return self._pixels(self._place(round) + Vector2(29 * step, 56 - 6 * abs(step)))

    def _in_view(self, points: Iterable[Vector2]) -> list[list[Vector2]]:
        """The stretches that no face or trophy stands on, in pixels."""
        faces = [self._place(round) for round in self._rounds]

        def free(point: Vector2) -> bool:
            near = min(map(point.distance_to, faces)) < _RADIUS + 2
            return not near and not self.trophy_area.collidepoint(self._pixels(point))

        runs = ([*map(self._pixels, run)] for shown, run in groupby(points, free) if shown)
        return [run for run in runs if len(run) > 1]

    def _paint_road(self) -> None:
        pen = pencil.Pen(colours.FAINT, 3 * self._scale)
        for way in (self._road.points, self._road.to_master)[: 1 + self._has_master]:
            for stretch in self._in_view(way):
                pencil.draw(self._theme, self._backdrop, dashed(stretch), pen)

    def goal_of(self, standing: Standing) -> int:
        """The point of the road at which the ball waits: before the next round, or before the trophy."""
        passed = min(standing.passed, len(standing.cup.rounds))
        return self._road.before(passed, 70 if standing.has_cup else _RADIUS + _BALL + 4)

    def trail(self, start: int, end: int) -> list[Sprite]:
        """The road between two of its points, drawn over in Blue's pencil."""
        pen, points = pencil.Pen(colours.BLUE, 6.5 * self._scale), self._road.points[start : end + 1]
        return [pencil.stroke(self._theme, stretch, pen) for stretch in self._in_view(points)]

    def draw_ball(self, surface: Surface, along: float) -> None:
        """It hops over any face on its way."""
        points, index = self._road.points, int(along)
        at = points[index].lerp(points[min(index + 1, len(points) - 1)], along - index)
        nearest = min(at.distance_to(self._place(round)) for round in self._rounds) / (_RADIUS + _BALL + 4)
        self._ball.roll(at - self._ball_at, _BALL)
        self._ball_at, height = at, 70 * max(0, 1 - nearest**2) * self._scale
        self._ball.draw(surface, self._pixels(at), self._viewport.px(_BALL), height)

    def show(self, standing: Standing, reached: Standing, name: str) -> None:
        """The trail and the trophy are those of `reached`, which is behind while the ball has yet to roll."""
        self._region.show((standing, reached, name), lambda: self._paint(standing, reached, name))

    def _paint(self, standing: Standing, reached: Standing, name: str) -> None:
        if (end := self.goal_of(reached)) not in self._trails:
            self._trails = {end: self.trail(0, end)}
        self._backdrop.blits(self._trails[end])
        for number, round in enumerate(self._rounds, 1):
            self._paint_snapshot(standing, round, _TILTS[number - 1])
            self._paint_face(standing, round, number)
        prize = trophy(self._theme, self.trophy_area.height, reached.has_cup, name)
        self._backdrop.blit(*placed(prize, self.trophy_area.center))
        self._paint_tally(standing)

    def _paint_snapshot(self, standing: Standing, round: Round, tilt: float) -> None:
        px, locked = self._viewport.px, standing.needed_for(round)
        image = snapshot(self._theme, round.level, (px(_SNAPSHOT[0]), px(_SNAPSHOT[1])), self._scale, tilt)
        place = image.get_rect(center=self._beside(round, 82, -46, 0, 0).topleft)
        image = pygame.transform.grayscale(image) if locked else image
        fade(self._backdrop, image, place, 0.6 if locked else 1)
        box, colour = self._beside(round, 44, 16, 92, 48), colours.FAINT if locked else colours.GRAPHITE
        used = text.write(self._theme, self._backdrop, round.title, box, 19, self._scale, colour, 0.5, 0)
        self.captions[round.key] = used.inflate(px(10), 0)

    def _paint_face(self, standing: Standing, round: Round, number: int) -> None:
        theme, px, at = self._theme, self._viewport.px, self._pixels(self._place(round))
        image, locked = medallion_of(theme, standing, round, px(_FACE)), standing.needed_for(round)
        self._backdrop.blit(*placed(image, at - (0, px(_FACE * 0.04))))
        tag = padlock(theme, px(26)) if locked else badge(theme, str(number), px(24), colours.WHITE)
        self._backdrop.blit(*placed(tag, at + Vector2(-36, 24) * self._scale))
        for which in STARS:
            image = star(theme, px(STAR), which in standing.stars[round.key])
            self._backdrop.blit(*placed(image, self.star_place(round, which)))

    def _paint_tally(self, standing: Standing) -> None:
        px, above = self._viewport.px, self.trophy_area
        line = Rect(above.centerx - px(44), above.bottom + px(2), px(130), px(40))
        used = text.write(self._theme, self._backdrop, standing.tally, line, 28, self._scale, across=0.5)
        self._backdrop.blit(*placed(star(self._theme, px(38), True), (used.left - px(24), used.centery)))
