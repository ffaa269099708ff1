"""How each piece is drawn. Blue builds round things and hatches them; Red, sharp ones, and cross-hatches."""

from collections.abc import Sequence
from math import sin, tau

from pygame import Vector2

from game.paper_grid.pieces import KINDS, SCRAMBLERS
from scenes.boards.paper_grid.art.sketch import Shape, Sketch, box, disc, moved, star, turned
from scenes.graphics import colours
from scenes.graphics.theme import Theme

BOLT = ((9, -20), (-12, 4), (-2, 4), (-8, 20), (12, -5), (2, -5))

_SHEDS = (
    ((-38, 40), (-38, 6), (-36, -4), (-30, -12), (-21, -16), (-12, -16), (-3, -12), (3, -4), (5, 4),
     (38, 4), (38, 40)),
    ((-38, 40), (-38, -16), (-14, 2), (-14, -16), (10, 2), (38, 2), (38, 40)),
)  # fmt: skip
_FORTS = (
    ((-42, 45), (-42, 10), (-46, 10), (-40, -1), (-32, -6), (-24, -1), (-18, 10), (-21, 10), (-21, 20),
     (-12, 20), (-12, 11), (12, 11), (12, 20), (21, 20), (21, 10), (18, 10), (24, -1), (32, -6), (40, -1),
     (46, 10), (42, 10), (42, 45)),
    ((-41, 45), (-44, 2), (-27, 2), (-27, 15), (-10, 15), (-10, 4), (10, 4), (10, 15), (27, 15), (27, 2),
     (44, 2), (41, 45)),
)  # fmt: skip
_GUNS = {1: (6.5, 19, 22), 2: (4.5, 20, 17), 4: (4, 14, 16)}
"""By the number of barrels: half the width of one, of its head, and of the turret."""

_GATES = (((-10, 45), (-10, 32), (-6, 26), (0, 24), (6, 26), (10, 32), (10, 45)), box(-10, 26, 10, 45))


class ArmySketch(Sketch):
    def __init__(self, theme: Theme, player: int, cell: int, variant: int) -> None:
        super().__init__(theme, cell, 2 * variant + player, tilt=(0, 4, -4)[variant % 3] * theme.style.wobble)
        self._player = player
        self._colour = colours.PLAYERS[player]
        self._ink = theme.blend(self._colour, colours.GRAPHITE, 0.3 if theme.dark else 0.45)

    def piece(self, kind: str) -> None:
        match kind:
            case "flag":
                self.fort()
                self.banner(0)
            case "plant":
                self._factory()
            case "bomb":
                self._bomb()
            case _ if kind in SCRAMBLERS:
                self._coil(KINDS[kind].directions)
            case _:
                self._turret(KINDS[kind].directions)

    def fort(self) -> None:
        self.line(((-9, 14), (-9, -47)), weight=6)
        walls, dark = self.shaky(_FORTS[self._player]), self.theme.dark
        self.shade(walls, colours.SPARK, grainy=False)
        self.hatch(walls, colours.FLAME, gap=7, alpha=150)
        self.outline(walls, self._colour if dark else self._ink, 5.5)
        self.shade(_GATES[self._player], colours.HALO if dark else self._ink, grainy=False)
        for x in (-32, 32) if self.detailed else ():
            self.line(((x, 19), (x, 30)), colours.HALO if dark else self._ink, 6)

    def banner(self, phase: float) -> None:
        """`phase` goes from 0 to 1 in one wave. Blue flies a pennant, and Red a swallowtail."""

        def at(along: float, down: float) -> Vector2:
            return Vector2(-7 + 53 * along, -27 + down + 5 * along**0.5 * sin(tau * (along - phase)))

        taper, steps = (14, 1)[self._player], [n / 6 for n in range(7)]
        top, bottom = ([at(along, side * (16 - taper * along**2)) for along in steps] for side in (-1, 1))
        cloth = [*top, at(0.76 if self._player else 1.03, 0), *reversed(bottom)]
        self.shade(cloth, self._colour, grainy=False)
        self.outline(cloth, self._ink)
        self.shade(
            star(5, 12, 5, at(0.34, 1)), colours.HALO if self.theme.dark else colours.SPARK, grainy=False
        )

    def _body(self, shape: Shape, weight: float = 4.6) -> None:
        theme, shape = self.theme, self.shaky(shape, 2 if len(shape) < 9 else 1.2)
        tint = 0.2 if self.detailed else 0.35
        self.shade(shape, theme.blend(colours.CARD, self._colour, tint), grainy=False)
        for angle in (-50, 40)[: 1 + self._player]:
            self.hatch(shape, self._colour, angle, gap=8 + 4 * self._player, alpha=225, weight=3.4)
        self.outline(shape, self._ink, weight)

    def _hub(self, radius: float, centre: Vector2) -> Shape:
        half = radius * 0.92
        return moved(box(-half, -half, half, half), centre) if self._player else disc(radius, centre)

    def _turret(self, directions: Sequence[int]) -> None:
        """A gun for each way. A single one sits on its tracks, at the back of the square."""
        first, single = directions[0], len(directions) == 1
        for side in (-1, 1) if single else ():
            track = self.shaky(turned(moved(box(-7, -5, 7, 42), (27 * side, 0)), first))
            self.shade(track, colours.CARD, grainy=False)
            self.hatch(track, self._ink, 90 * first, gap=8, weight=4)
            self.trace(track, self._ink, 3.6, closed=True)
        wide, head, hub = _GUNS[len(directions)]
        half = ((wide, 5), (wide, -30), (head, -27))
        barrel = (*half, (0, -48), *((-x, y) for x, y in reversed(half)))
        for direction in directions:
            gun = self.shaky(turned(barrel, direction))
            self.shade(gun, self._colour)
            self.trace(gun, self._ink, 3.4, closed=True)
        centre = Vector2(0, 18 * single).rotate(90 * first)
        self._body(self._hub(hub, centre))
        self.shade(self._hub(7, centre), self._ink, grainy=False)

    def _factory(self) -> None:
        if self.detailed:
            drift = self.random.uniform(-3, 3)
            curls = [
                Vector2(21 - 2.3 * n, -33 - 0.25 * n + drift * n / 22)
                + Vector2(0, 3 + n / 4.5).rotate(-52 * n)
                for n in range(23)
            ]
            self.trace(curls, colours.FAINT, 2.8)
        self.solid(((15, 6), (18, -26), (31, -26), (34, 6)), self._colour, self._ink)
        self._body(_SHEDS[self._player])
        bolt = moved(BOLT, (-1, 21), 0.9)
        self.shade(
            moved(disc(15), (-1, 21)), colours.HALO if self.theme.dark else self._ink, 235, grainy=False
        )
        self.shade(bolt, colours.SPARK, grainy=False)

    def _bomb(self) -> None:
        theme, centre = self.theme, Vector2(-5, 9)
        self.line(((12, -14), (19, -28), (27, -25), (33, -32)), weight=4.5)
        self.line(((6, -6), (16, -19)), self._ink, 17)
        for spike in (0, 1, 1.5, 2, 2.5, 3, 3.5) if self._player else ():
            self.shade(
                moved(turned(((-8, -26), (0, -42), (8, -26)), spike), centre), self._colour, grainy=False
            )
        ball = self.shaky(disc(31 - 3 * self._player, centre))
        self.shade(
            ball,
            theme.blend(self._colour, colours.HALO if theme.dark else colours.BLACK, 0.85),
            grainy=not theme.dark,
        )
        self.hatch(
            ball, self._colour if theme.dark else colours.BLACK, gap=10, alpha=60 if theme.dark else 200
        )
        self.outline(ball, self._colour, 6)
        self.line(((-23, 8), (-20, -2), (-11, -8)), colours.WHITE, 6)
        self.shade(star(7, 17, 6, (32, -32)), colours.FLAME, grainy=False)
        self.shade(star(4, 9, 6, (32, -32)), colours.SPARK, grainy=False)

    def _coil(self, directions: Sequence[int]) -> None:
        """A coil between two dishes."""
        bowl = ((-33, -41), (33, -41), (27, -29), (14, -21), (0, -19), (-14, -21), (-27, -29))
        horn = ((-33, -43), (0, -35), (33, -43), (9, -18), (-9, -18))
        for direction in directions:
            self._body(turned(horn if self._player else bowl, direction))
        loops = [
            (19 * sin(n * tau / 6), -19 + 38 * n / 18 + 4 * sin(n * tau / 6 + 1.6) - 2) for n in range(19)
        ]
        self.line(turned(loops, directions[0]), colours.STATIC, 5.5)
