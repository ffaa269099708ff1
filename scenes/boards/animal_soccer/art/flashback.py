"""The field as another turn left it, with the ways that the ball and the animals went."""

from collections.abc import Sequence

from pygame import Surface, Vector2

from game.animal_soccer.events import Flew, Moved
from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.art.goal_net import GoalNet
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.spots import route, spot
from scenes.graphics import colours
from scenes.graphics.sprites.ball import Ball
from scenes.graphics.theme import Theme


class Flashback:
    def __init__(
        self, theme: Theme, level: AnimalLevel, geometry: Geometry, turn: Sequence[Position]
    ) -> None:
        self._theme, self._geometry, self._ball = theme, geometry, Ball(theme)
        cleared = next((n for n in range(1, len(turn)) if turn[n - 1].ball and not turn[n].ball), len(turn))
        self.state = turn[cleared - 1]
        """A goal or half-time clears the field, so it is then the position just before."""
        events = [event for state in turn[1 : cleared + 1] for event in state.events]
        self._flights = [route(self.state.field, one.flight) for one in events if isinstance(one, Flew)]
        self._runs: dict[tuple[int, int], list[Vector2]] = {}
        for step in events:
            if isinstance(step, Moved) and step.start and step.end:
                self._runs.setdefault((step.team, step.number), [spot(step.start)]).append(spot(step.end))
        self._ball_at = self._flights[-1][-1] if self._flights else spot(self.state.ball)
        self._nets = [GoalNet(theme, geometry, attacker) for attacker in (0, 1)]
        self._animals = TeamSprites(theme, level, geometry)
        self._animals.snap_to(self.state)

    @property
    def routes(self) -> list[list[Vector2]]:
        return [*self._flights, *self._runs.values()]

    def draw(self, surface: Surface) -> None:
        geometry = self._geometry
        for net in self._nets:
            net.draw(surface)
        self._animals.update(0)
        self._animals.draw(surface, self._ball_at)
        for colour, routes in ((colours.WHITE, self._runs.values()), (colours.HIGHLIGHTER, self._flights)):
            for places in routes:
                pixels = [geometry.place(*place) for place in places]
                marks.draw_route(self._theme, surface, pixels, colour, geometry.cell)
        if self.state.ball:
            self._ball.draw(surface, geometry.place(*self._ball_at), round(geometry.cell * 0.44), 0)
