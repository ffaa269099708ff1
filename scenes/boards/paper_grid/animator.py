"""The animations: the pencil drawing a piece, flickering beams, explosions, fires and the eraser."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import cos, exp, pi, sin
from random import Random

import pygame
from pygame import Surface, Vector2

from game.core.i18n import tr
from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, family
from game.paper_grid.rules import GridState, LastMove
from game.paper_grid.terrain import each
from scenes.boards.paper_grid import art
from scenes.boards.paper_grid.geometry import DIRECTIONS, Geometry
from scenes.graphics import colours
from scenes.graphics.colours import RGB
from scenes.graphics.sprites import explosion
from scenes.graphics.sprites.flourishes import Flourishes, label
from scenes.graphics.sprites.stationery import draw_eraser, draw_pencil
from scenes.graphics.surfaces import Sprite, placed
from scenes.graphics.theme import Theme
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker

_BEAM_RATE = 14
"""How often in a second a beam takes a new shape."""

_BUILD_SOUNDS = {"scrambler": "beam", "plant": "power"}

ShowField = Callable[[Field, int], None]
"""Paints a field, with one square highlighted."""


class Animator:
    """Made anew for each layout."""

    def __init__(
        self, theme: Theme, geometry: Geometry, timeline: Timeline, speaker: Speaker, show: ShowField
    ) -> None:
        self._theme = theme
        self._geometry = geometry
        self._timeline = timeline
        self._speaker = speaker
        self._show = show
        self._size = max(geometry.cell, 38 * geometry.scale)
        """The size of explosions, with a minimum for small squares."""
        self._flourishes = Flourishes(theme)
        self._random = Random(0)
        self._clock = 0.0
        self._shake = 0.0
        self._beams: list[tuple[RGB, list[list[Vector2]]]] = []
        self._unfinished: tuple[Sprite, float] | None = None
        self._pencil = (Vector2(), colours.GRAPHITE)
        self._pencil_lifted = 1.0
        self._eraser: Vector2 | None = None

    def play(self, before: GridState, after: GridState) -> None:
        """Queue the move between two positions."""
        assert after.last_move
        last_move, timeline = after.last_move, self._timeline
        if last_move.kind in KINDS:
            self._build(last_move, before.field)
        if last_move.exploded:
            self._explode(last_move)
        elif last_move.kind == "ignite":
            self._burn(last_move)
        elif last_move.kind == "sacrifice":
            timeline.cue(partial(self._crumple, last_move))
        if flags := last_move.lost & sum(after.field.terrain.flags):
            timeline.cue(partial(self._destroy_flags, flags))
        timeline.then(partial(self._show, after.field, last_move.square))
        timeline.wait(1.9 if flags else 0.6 if last_move.exploded or last_move.kind == "ignite" else 0.12)
        if after.threats() and not after.in_debt:
            timeline.cue(partial(self._speaker.play, "alarm"))

    def erase(self, last_move: LastMove, earlier: GridState, seconds: float) -> None:
        """Queue the erasing of a move, back to the position before it."""
        self._timeline.then(self._flourishes.clear)
        self._timeline.play(seconds, partial(self._move_eraser, self._geometry.at(last_move.square)))
        highlighted = earlier.last_move.square if earlier.last_move else 0
        self._timeline.then(partial(self._show, earlier.field, highlighted))

    def set_beams(self, field: Field | None) -> None:
        """Show the flickering beams of this field, or none."""
        self._beams = []
        if field is None:
            return
        for square, direction, squares in field.working_beams():
            if squares:
                colour = self._theme.blend(colours.PLAYERS[field.owner(square)], colours.STATIC, 0.35)
                self._beams.append((colour, _zigzags(self._geometry, square, direction, squares.bit_count())))

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._shake *= exp(-7 * seconds)
        self._pencil_lifted += seconds / 0.25
        self._flourishes.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        width = max(1, round(self._geometry.cell / 20))
        for number, (colour, shapes) in enumerate(self._beams):
            tick = int(self._clock * _BEAM_RATE * (not self._theme.reduced_motion)) + number
            pygame.draw.lines(surface, colours.WHITE, False, shapes[(tick + 2) % len(shapes)], width)
            pygame.draw.lines(surface, colour, False, shapes[tick % len(shapes)], width)
        if self._unfinished:
            (image, rect), part = self._unfinished
            surface.blit(image, rect, (0, 0, rect.width, rect.height * part))

    def draw_over(self, surface: Surface) -> None:
        theme, geometry = self._theme, self._geometry
        if self._pencil_lifted < 1:
            draw_pencil(theme, surface, *self._pencil, 175 * geometry.scale, self._pencil_lifted)
        if self._eraser:
            draw_eraser(theme, surface, self._eraser, 62 * geometry.scale)
        if self._shake > 0.7 and not theme.reduced_motion:
            surface.set_clip(geometry.area)
            right, down = self._shake * sin(self._clock * 71), self._shake * cos(self._clock * 53)
            surface.scroll(round(right), round(down))
            surface.set_clip(None)
        self._flourishes.draw(surface)

    def _build(self, last_move: LastMove, before: Field) -> None:
        built = before.with_piece(last_move.player, last_move.kind, last_move.square)
        timeline, play = self._timeline, self._speaker.play
        timeline.cue(partial(play, "pencil", last_move.square.bit_length() % 4))
        timeline.play(0.32, partial(self._sketch, last_move))
        timeline.then(partial(self._show, built, last_move.square))
        timeline.cue(partial(play, _BUILD_SOUNDS.get(family(last_move.kind), "land")))

    def _sketch(self, last_move: LastMove, part: float) -> None:
        """The pencil goes to and fro down the square, and the piece appears behind it."""
        at, cell = self._geometry.at(last_move.square), self._geometry.cell
        sprite = placed(art.piece(self._theme, last_move.kind, last_move.player, cell), at)
        self._unfinished = (sprite, part) if part < 1 else None
        tip = at + Vector2(0.34 * sin(part * 6 * pi), 0.84 * (part - 0.5)) * cell
        self._pencil, self._pencil_lifted = (tip, colours.PLAYERS[last_move.player]), 0.0

    def _explode(self, last_move: LastMove) -> None:
        geometry, size, random, add = self._geometry, self._size, self._random, self._flourishes.add
        victim = last_move.player if last_move.square & last_move.lost else 1 - last_move.player
        colour = colours.PLAYERS[victim]

        def light_fuses() -> None:
            self._speaker.play("fuse")
            for bomb in each(last_move.exploded):
                fuse = geometry.at(bomb) + Vector2(0.29, -0.29) * geometry.cell
                add(explosion.sparks(fuse, size, 0.45, 50, random))

        def detonate() -> None:
            self._speaker.play("blast")
            self._shake = 7 * geometry.scale
            for number, square in enumerate(each(last_move.lost)):
                add(explosion.blast(self._theme, geometry.at(square), size, 1, colour, random, 0.05 * number))

        self._timeline.cue(light_fuses)
        self._timeline.wait(0.55)
        self._timeline.cue(detonate)

    def _burn(self, last_move: LastMove) -> None:
        def light() -> None:
            self._speaker.play("fire")
            for square in each(last_move.square | last_move.lost):
                at, delay = self._geometry.at(square), 0 if square == last_move.square else 0.25
                self._flourishes.add(explosion.fire(at, self._size, self._random, delay))

        self._timeline.cue(light)
        self._timeline.wait(0.7)

    def _crumple(self, last_move: LastMove) -> None:
        self._speaker.play("crumple")
        at, colour = self._geometry.at(last_move.square), colours.PLAYERS[last_move.player]
        self._flourishes.add(explosion.scraps(self._theme, at, self._size * 0.7, 14, colour, self._random))

    def _destroy_flags(self, flags: int) -> None:
        theme, geometry, random, add = self._theme, self._geometry, self._random, self._flourishes.add
        self._speaker.play("flag")
        self._shake = 20 * geometry.scale
        size = min(self._size, 52 * geometry.scale)
        for flag in each(flags):
            at, colour = geometry.at(flag), colours.PLAYERS[geometry.terrain.flags.index(flag)]
            add(explosion.blast(theme, at, size, 3, colour, random))
            for number in range(3):
                near = at + Vector2(size * 1.6, 0).rotate(120 * number + 50)
                add(explosion.blast(theme, near, size * 0.7, 1, colour, random, 0.28 + 0.16 * number))
        words = label(theme, tr("The flag falls!"), round(64 * geometry.scale), colours.WARNING)
        self._flourishes.pop_up(words, geometry.bounds.center, geometry.area, 1.8)

    def _move_eraser(self, at: Vector2, part: float) -> None:
        self._pencil_lifted = 1.0
        scrub = Vector2(sin(part * 5 * pi), part * 2 - 1) * self._geometry.cell * 0.3
        self._eraser = at + scrub if part < 1 else None


@lru_cache(256)
def _zigzags(geometry: Geometry, square: int, direction: int, length: int) -> list[list[Vector2]]:
    """The shapes that a beam flickers between."""
    random, along = Random(square.bit_length() + direction), DIRECTIONS[direction] * geometry.cell
    start, across = geometry.at(square) + along * 0.42, along.rotate(90) * 0.2
    return [
        [start, *(start + along * n / 3 + across * random.uniform(-1, 1) for n in range(1, 3 * length))]
        for _ in range(5)
    ]
