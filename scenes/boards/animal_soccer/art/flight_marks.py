"""The marks where the ball can end on a roll, and the picture of the flight that is aimed."""

from itertools import pairwise

from pygame import Rect, Surface, Vector2

from game.animal_soccer.choices import Ending
from game.animal_soccer.field import Field
from game.animal_soccer.flights import Flight, Result
from game.animal_soccer.odds import Prospect, prospect
from game.animal_soccer.position import Position
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.spots import route
from scenes.graphics import colours
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.surfaces import placed

_AIMED, _BOLD, _SMALL, _PLAIN = 0.56, 0.42, 0.3, 0.22
"""The radius of a mark, in squares."""

_SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (0.7, 1), (-0.7, 1))
_TAG_PLACES = [(x, y * far) for far in (1, 2, 3, 4) for x, y in _SIDES if y or far == 1]
"""Around a mark, the nearest first. At 1 the tag just clears it."""


def _mark_spot(field: Field, flight: Flight) -> Vector2:
    """Where it ends; or if it comes back to the ball, just clear of that."""
    start, second, *_ = corners = route(field, flight)
    return start.move_towards(second, 0.8) if corners[-1] == start else corners[-1]


class FlightMarks:
    """`plain` marks say only where the ball can go."""

    def __init__(self, state: Position, sprites: TeamSprites, endings: list[Ending], plain: bool) -> None:
        self._state, self._sprites, self._plain = state, sprites, plain
        self._theme, self._geometry = sprites.theme, sprites.geometry
        self._ways = {self._ending(ways[0]): ways for ways in endings}
        self.flights = [ways[0] for ways in endings]
        """The one that each mark shows."""
        self._spots = {flight: _mark_spot(state.field, flight) for flight in self.flights}
        self._scoring = {
            flight
            for flight in state.flights()
            if not state.thrower_from and prospect(state.situation, flight, state.roll) is Prospect.GOAL
        }
        self._sparse = state.field.up_to and any(map(self.is_bold, self.flights))

    def _ending(self, flight: Flight) -> tuple[int, int]:
        return flight.corners(self._state.field)[-1]

    def ways(self, flight: Flight) -> Ending:
        return self._ways[self._ending(flight)]

    def kind(self, flight: Flight) -> Result | None:
        """What its mark says. A ball on the goal line that no defender can reach is a goal."""
        return None if self._plain else "goal" if flight in self._scoring else flight.result

    def is_bold(self, flight: Flight) -> bool:
        return self.kind(flight) in ("kept", "goal")

    def warns(self, flight: Flight) -> bool:
        return flight.costly and self.kind(flight) not in (None, "goal")

    def place(self, flight: Flight) -> Vector2:
        """The pixel of its mark."""
        return self._geometry.place(*self._spots[flight if flight in self._spots else self.ways(flight)[0]])

    def shown(self, aim: Flight | None) -> list[Flight]:
        """Where any length may be played, giveaways are marked only on the line that is aimed along."""
        line = aim.direction if aim and aim.verb != "pass" else None
        return [one for one in self.flights if not self._sparse or self.is_bold(one) or one.direction == line]

    def _draw_way(self, surface: Surface, aim: Flight) -> None:
        """Of a double pass, only a leg that goes backwards has the colour of a warning."""
        trace, cell = self._geometry.trace(aim), self._geometry.cell
        if aim.lofted:
            marks.draw_dots(surface, trace, cell)
            marks.draw_arc(self._theme, surface, trace[0], trace[-1], cell)
            return
        forwards = self._geometry.forwards(self._state.team)
        for start, end in pairwise(trace):
            blameless = aim.verb == "pass" and (end - start) * forwards > -1
            colour = colours.FLAME if self.warns(aim) and not blameless else colours.WHITE
            marks.draw_route(self._theme, surface, (start, end), colour, cell)

    def draw(self, surface: Surface, aim: Flight | None) -> None:
        state = self._state
        if aim and aim.dribbler:
            number = state.teams[state.team].index(aim.dribbler)
            self._sprites.draw_ghost(surface, state.team, number, aim.dribbler_end)
        turns = aim is not None and aim.verb == "pass"  # among many marks, a corner would be lost
        if aim and not turns:
            self._draw_way(surface, aim)
        drawn = [self._draw_mark(surface, flight, self._radius(flight)) for flight in self.shown(aim)]
        if aim and turns:
            self._draw_way(surface, aim)
        if aim:
            self._draw_tag(
                surface, aim, self._draw_mark(surface, aim, _BOLD if self._plain else _AIMED), drawn
            )

    def _radius(self, flight: Flight) -> float:
        return _PLAIN if self._plain else _SMALL if self.warns(flight) else _BOLD

    def _draw_mark(self, surface: Surface, flight: Flight, radius: float) -> Rect:
        pixels = round(self._geometry.cell * radius)
        image = marks.marker(self._theme, self.kind(flight), pixels, flight.backward)
        return surface.blit(*placed(image, self.place(flight)))

    def _draw_tag(self, surface: Surface, aim: Flight, mark: Rect, others: list[Rect]) -> None:
        """Beside its mark, where it covers no animal and as few marks as it can."""
        geometry = self._geometry
        colour = colours.WARNING if self.warns(aim) else colours.GRAPHITE if self._plain else colours.GREEN
        tag = label(self._theme, messages.tag(aim, self.kind(aim)), round(21 * geometry.scale), colour)
        pieces = [*self._sprites.outlines(geometry), geometry.rect(self._state.ball), mark]
        others = [*others, *map(geometry.rect, aim.path)]
        reach = (Vector2(tag.size) + mark.size) / 2 + (2, 2)
        places = (
            tag.get_rect(center=mark.center + reach.elementwise() * Vector2(way)) for way in _TAG_PLACES
        )

        def covered(place: Rect) -> tuple[int, int]:
            return len(place.collidelistall(pieces)), len(place.collidelistall(others))

        surface.blit(tag, min((place.clamp(geometry.bounds) for place in places), key=covered))
