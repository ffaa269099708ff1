"""The animations: the pencil drawing a piece, waving banners, explosions, fires and the eraser."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import product
from math import cos, exp, pi, sin
from random import Random

from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.paper_grid.field import Field
from game.paper_grid.pieces import KINDS, family
from game.paper_grid.rules import GridState, LastMove
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import drawings, scenery
from scenes.boards.paper_grid.art.labels import Room
from scenes.boards.paper_grid.art.rays import Rays
from scenes.boards.paper_grid.art.sketch import variant_at
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics import colours
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import explosion
from scenes.graphics.sprites.flourishes import Flourishes, label
from scenes.graphics.sprites.stationery import draw_eraser, draw_pencil
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.graphics.timeline import Timeline
from scenes.sound.speaker import Speaker

_LEAST_SHAKE = 0.7
_WAVE_RATE = 7
"""How often in a second a banner takes a new shape."""

_HEADLINE_SIZES = (56, 32, 20)
"""The largest that finds room among the pieces is used."""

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
        self._fall_size = min(self._size, 52 * geometry.scale)
        self._flourishes = Flourishes(theme)
        self._random = Random(0)
        self._clock = 0.0
        self._shake = 0.0
        self._rays: Rays | None = None
        self._banners: list[tuple[int, Rect]] = []
        self._unfinished: list[tuple[Surface, Rect, Rect]] = []
        """What the pencil has drawn so far: a picture, its place and the part of it that shows."""
        self._pencil = (Vector2(), colours.GRAPHITE)
        self._pencil_lifted = 1.0
        self._eraser: Vector2 | None = None

    def play(self, before: GridState, after: GridState) -> None:
        """Queue the move between two positions."""
        assert after.last_move
        last_move, timeline = after.last_move, self._timeline
        flags = last_move.lost & sum(after.field.terrain.flags)
        if last_move.kind in KINDS:
            self._build(last_move, before.field)
        if last_move.exploded:
            self._explode(last_move)
        elif last_move.kind == "ignite":
            self._burn(last_move)
        elif last_move.kind == "sacrifice" and not flags:
            self._give_up(last_move)
        if flags:
            timeline.cue(partial(self._destroy_flags, flags, after.field))
            timeline.wait(0.1)  # the flash hides the flag by then, and no one frame has all the work
        timeline.then(partial(self._show, after.field, last_move.square))
        timeline.wait(1.8 if flags else 0.6 if last_move.exploded or last_move.kind == "ignite" else 0.12)
        if after.threats() and not after.in_debt:
            timeline.cue(partial(self._speaker.play, "alarm"))

    def erase(self, last_move: LastMove, earlier: GridState, seconds: float) -> None:
        """Queue the erasing of a move, back to the position before it."""
        self._timeline.then(self._flourishes.clear)
        self._timeline.play(seconds, partial(self._move_eraser, self._geometry.at(last_move.square)))
        highlighted = earlier.last_move.square if earlier.last_move else 0
        self._timeline.then(partial(self._show, earlier.field, highlighted))

    def enliven(self, field: Field, switches: Mapping[str, bool]) -> None:
        """Set going what moves for as long as a field is shown."""
        self._rays = Rays(self._theme, self._geometry, field, switches)
        flags = enumerate(field.terrain.flags)
        self._banners = [
            (side, self._geometry.rect(flag)) for side, flag in flags if flag & field.pieces & ~field.disabled
        ]

    def preload(self, icon: int) -> Iterator[object]:
        """Draws a picture at each step, so that none has to be drawn in the middle of a move."""
        theme, cell = self._theme, self._geometry.cell
        yield from map(self._headline, _HEADLINE_SIZES)
        yield explosion.preload(theme, self._fall_size * 1.4)
        for variant in range(drawings.VARIANTS):
            yield scenery.scorch(theme, cell, variant)
            yield drawings.highlight(theme, cell, variant)
            yield from (scenery.kindling(theme, in_reach, cell, variant) for in_reach in (False, True))
        for kind, player in product(KINDS, (0, 1)):
            yield drawings.piece(theme, kind, player, icon)
            yield from (
                drawings.piece(theme, kind, player, cell, variant) for variant in range(drawings.VARIANTS)
            )

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._shake *= exp(-7 * seconds)
        self._pencil_lifted += seconds / 0.25
        redraw.moving(self._pencil_lifted < 1 or self._shake > _LEAST_SHAKE)
        self._flourishes.update(seconds)

    def draw_under(self, surface: Surface) -> None:
        still = self._theme.reduced_motion or not self._clock  # no time passes for a thumbnail
        theme, clock = self._theme, 0 if still else redraw.ambient_time()
        if self._rays:
            self._rays.draw(surface, clock)
        for side, place in self._banners:
            surface.blit(
                drawings.banner(theme, side, place.width, int(clock * _WAVE_RATE) % drawings.WAVES), place
            )
        surface.blits(self._unfinished)

    def draw_over(self, surface: Surface) -> None:
        theme, geometry = self._theme, self._geometry
        if self._pencil_lifted < 1:
            draw_pencil(theme, surface, *self._pencil, 175 * geometry.scale, self._pencil_lifted)
        if self._eraser:
            draw_eraser(theme, surface, self._eraser, 62 * geometry.scale)
        if self._shake > _LEAST_SHAKE and not theme.reduced_motion:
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
        variant = variant_at(*self._geometry.terrain.position(last_move.square), drawings.VARIANTS)
        image = drawings.piece(self._theme, last_move.kind, last_move.player, cell, variant)
        self._unfinished = [(*placed(image, at), Rect(0, 0, cell, cell * part))] if part < 1 else []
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

    def _give_up(self, last_move: LastMove) -> None:
        self._timeline.cue(partial(self._speaker.play, "pencil", 0))
        self._timeline.play(0.3, partial(self._cross_out, last_move.square))
        self._timeline.cue(partial(self._speaker.play, "crumple"))

    def _cross_out(self, square: int, part: float) -> None:
        """Two strokes of the pencil, each from the top down."""
        at, cell, self._unfinished = self._geometry.at(square), self._geometry.cell, []
        for number, (start, end) in enumerate(drawings.CROSS):
            if (done := min(1, 2 * part - number)) > 0:
                tip = Vector2(start).lerp(end, done) * cell / 100
                self._pencil, self._pencil_lifted = (at + tip, colours.GRAPHITE), 0.0
                if part < 1:
                    stroke = placed(drawings.cross_stroke(self._theme, cell, number), at)
                    self._unfinished.append((*stroke, Rect(0, 0, cell, cell / 2 + tip.y + 2)))

    def _destroy_flags(self, flags: int, field: Field) -> None:
        theme, geometry, size = self._theme, self._geometry, self._fall_size
        self._speaker.play("flag")
        self._shake = 20 * geometry.scale
        for flag in each(flags):
            at, colour = geometry.at(flag), colours.PLAYERS[geometry.terrain.flags.index(flag)]
            self._flourishes.add(explosion.blast(theme, at, size, 3, colour, self._random))
            for number in range(3):
                near = at + Vector2(size * 1.6, 0).rotate(120 * number + 50)
                self._flourishes.add(
                    explosion.aftershock(theme, near, size, self._random, 0.45 + 0.2 * number)
                )
        room = Room(geometry, field.pieces | flags)
        for words in map(self._headline, _HEADLINE_SIZES):
            if place := room.across(words.size):
                self._flourishes.pop_up(words, place.center, geometry.area, 1.8)
                break

    def _headline(self, size: int) -> Surface:
        return label(self._theme, tr("The flag falls!"), round(size * self._geometry.scale), colours.WARNING)

    def _move_eraser(self, at: Vector2, part: float) -> None:
        self._pencil_lifted = 1.0
        scrub = Vector2(sin(part * 5 * pi), part * 2 - 1) * self._geometry.cell * 0.3
        self._eraser = at + scrub if part < 1 else None
