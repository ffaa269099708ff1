"""Winning a cup: the trophy is brought out, and all eight animals cheer."""

from functools import partial
from math import sin
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.i18n import tr, trn
from game.core.opponents import OPPONENTS
from game.cup.standing import Standing
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.graphics import colours, pencil
from scenes.graphics.redraw import redraw, reports_changes
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.flourishes import Flourishes, Scrap
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.sprites.trophy import GOLD, star, trophy
from scenes.graphics.surfaces import clear, clipped, fade
from scenes.graphics.timeline import Timeline, overshoot, smooth
from scenes.input.actions import Action

_PAGE, _TROPHY = (30, 14, 1220, 664), (500, 178, 300, 400)
_PAINTS = (colours.RED, colours.SPARK, colours.BLUE, colours.GRASS, (255, 130, 170))
_SEATS = ((186, 554), (366, 554), (226, 350), (406, 350), (894, 350), (1074, 350), (934, 554), (1114, 554))
"""For each animal, its middle and the top of its desk."""
_ANIMAL = 172


class VictoryScene(Scene):
    ignores_double_press = True

    def __init__(self, context: Context, standing: Standing, name: str) -> None:
        super().__init__(context)
        self._standing, self._name = standing, name
        self._grown = self._cheering = self._clock = 0.0
        self._random = Random(0)
        self._timeline = timeline = Timeline()
        timeline.cue(partial(context.speaker.play, "drum-roll"))
        timeline.play(1.1, self._grow)
        timeline.cue(partial(context.speaker.play, "goal"))
        timeline.cue(self._throw_confetti)
        timeline.play(0.7, self._cheer)
        timeline.cue(partial(context.speaker.play, "win"))
        for _ in range(5):
            timeline.cue(self._throw_confetti)
            timeline.wait(1.1)
        if context.instant:
            timeline.skip()

    def _grow(self, part: float) -> None:
        self._grown = part

    def _cheer(self, part: float) -> None:
        self._cheering = part

    def paint(self) -> None:
        super().paint()
        theme, viewport, standing = self.theme, self.viewport, self._standing
        self._page = viewport.rect(*_PAGE)
        paper.page(theme, self.backdrop, self._page, viewport.scale)
        self._paint_rays()
        self._paint_bunting()
        self._paint_desks()
        self.write(tr("You have won!"), viewport.rect(350, 62, 600, 44), 34, across=0.5)
        self.write(standing.cup.title, viewport.rect(250, 100, 800, 76), 64, colours.BLUE, across=0.5)
        self.backdrop.blit(star(theme, viewport.px(54), True), viewport.rect(170, 604, 0, 0))
        self.write(standing.tally, viewport.rect(232, 606, 220, 52), 36)
        self.write(self._what_is_left(), viewport.rect(820, 600, 408, 64), 24, across=0.5)
        self._flourishes = Flourishes(theme)

    def _what_is_left(self) -> str:
        standing = self._standing
        if not standing.has_won(standing.rounds[-1]):
            return tr("Now Master is waiting for you.")
        if missing := standing.most_stars - standing.star_count:
            return trn("{count} star is still to be won.", "{count} stars are still to be won.", missing)
        return tr("Every star is yours!")

    def _paint_rays(self) -> None:
        area = self._page.move_to(left=self._page.left + self.viewport.px(40)).clip(self._page)
        paint = (*self.theme[colours.MARGIN], 36) if self.theme.dark else (*GOLD, 64)
        rays, middle = clear(area.size, GOLD), Vector2(self.viewport.rect(*_TROPHY).center) - area.topleft
        for angle in range(5, 360, 20):
            ends = (middle + Vector2(area.width, 0).rotate(angle + turn) for turn in (0, 10))
            pygame.draw.polygon(rays, paint, [middle, *ends])
        self.backdrop.blit(rays, area)

    def _paint_bunting(self) -> None:
        theme, scale = self.theme, self.viewport.scale
        pen, origin = pencil.Pen(colours.GRAPHITE, 2.2 * scale), self.viewport.rect(0, 0, 0, 0).topleft
        for side, (start, way) in enumerate(((70, 1), (1248, -1))):
            parts = (step / 16 for step in range(17))
            sagging = (Vector2(start + way * 380 * t, 104 - 88 * t + 130 * t * (1 - t)) for t in parts)
            rope = [point * scale + origin for point in sagging]
            for number, (left, right) in enumerate(zip(rope[:-1:2], rope[2::2], strict=True)):
                left, right = left.lerp(right, 0.08), right.lerp(left, 0.08)
                flag = [left, left.lerp(right, 0.5) + (right - left).rotate(90 * way) * 1.1, right]
                pygame.draw.polygon(self.backdrop, theme[_PAINTS[(number + 2 * side) % len(_PAINTS)]], flag)
                pencil.draw(theme, self.backdrop, [flag], pen, number)
            pencil.draw(theme, self.backdrop, [rope], pen)

    def _paint_desks(self) -> None:
        rect, scale = self.viewport.rect, self.viewport.scale
        for (x, y), opponent in zip(_SEATS, OPPONENTS.values(), strict=True):
            paper.sticky_note(self.theme, self.backdrop, rect(x - 80, y, 160, 34), scale, colours.BLUE_NOTE)
            self.write(opponent.name, rect(x - 76, y, 152, 34), 23, across=0.5)

    def build(self) -> None:
        place = self.viewport.rect(530, 602, 240, 56)
        self.button("done", tr("Hooray!"), place, self.back, colours.GREEN_NOTE)

    def _throw_confetti(self) -> None:
        theme, scale, uniform = self.theme, self.viewport.scale, self._random.uniform
        mouth = Vector2(self.viewport.rect(*_TROPHY).midtop) + Vector2(0, 34 * scale)
        for _ in range(0 if theme.reduced_motion else 90):
            travel = Vector2(uniform(-600, 600), uniform(-260, -20)) * scale
            paint, size = theme[self._random.choice(_PAINTS)], uniform(5, 9) * scale
            self._flourishes.add([Scrap(mouth, travel, paint, size, uniform(-6, 6), life=uniform(1.8, 3))])

    def handle(self, action: Action) -> None:
        if self._cheering < 1 and action.is_press:
            self._timeline.skip()
            self._throw_confetti()
        else:
            super().handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._timeline.update(seconds)
        self._flourishes.update(seconds)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        place, calm = self.viewport.rect(*_TROPHY), self.theme.reduced_motion
        image = trophy(self.theme, place.height, True, self._name)
        if self._grown < 1 and not calm:
            image = pygame.transform.smoothscale_by(image, 0.2 + 0.8 * overshoot(self._grown**2))
        fade(surface, image, image.get_rect(center=place.center), 2 * self._grown)
        for number, opponent in enumerate(OPPONENTS.values()):
            self._draw_animal(surface, number, opponent.animal)
        self._flourishes.draw(surface)

    def _draw_animal(self, surface: Surface, number: int, animal: str) -> None:
        """It comes up from behind its desk, and then jumps for joy."""
        px, (x, y), calm = self.viewport.px, _SEATS[number], self.theme.reduced_motion
        place = self.viewport.rect(x - _ANIMAL / 2, y - _ANIMAL + 22, _ANIMAL, _ANIMAL)
        risen = max(0, min(1, 2 * self._cheering - number / 8))
        jump = 0 if calm else 13 * redraw.liveliness() * abs(sin(4.4 * self._clock + 1.3 * number))
        sunk = 0 if calm else _ANIMAL * (1 - smooth(risen)) - jump
        with clipped(surface, place.move(0, -px(22))):
            image = portrait(self.theme, animal, place.width, Mood.CELEBRATING, team=1)
            fade(surface, image, place.move(0, px(sunk)), 4 * risen)
