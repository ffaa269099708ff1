"""The coach's marks: a whole turn for a watcher, and the flight that a hint prevents."""

from collections.abc import Sequence

from pygame import Surface

from game.animal_soccer.events import Flew
from game.animal_soccer.flights import Flight
from game.animal_soccer.preview import paths_of
from game.animal_soccer.rules import AnimalState
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.art.team_sprites import TeamSprites
from scenes.boards.animal_soccer.spots import route, spot
from scenes.graphics import colours
from scenes.graphics.clearings import clearing
from scenes.graphics.sprites import prevention
from scenes.graphics.surfaces import placed


class DrawnTurn:
    """Flights are white and end in their result, and runs are yellow. It keeps squares, not pixels."""

    def __init__(self, start: AnimalState, moves: Sequence[str], played: bool) -> None:
        """The animals of a turn that is not yet `played` are shown as ghosts where they would stand."""
        self._team, self._played = start.team, played
        self._flights, runs = paths_of(start, moves)
        self._runs = {number: [square for square in run if square] for number, run in runs.items()}
        self._ends = {number: run[-1] for number, run in runs.items() if run[-1]}
        self.routes = [route(start.field, flight) for flight in self._flights]
        self.routes += [list(map(spot, run)) for run in self._runs.values()]

    def draw(self, surface: Surface, team_sprites: TeamSprites) -> None:
        theme, geometry, cell = team_sprites.theme, team_sprites.geometry, team_sprites.geometry.cell
        for number, square in () if self._played else self._ends.items():
            team_sprites.draw_ghost(surface, self._team, number, square)
        for run in self._runs.values():
            marks.draw_route(theme, surface, list(map(geometry.at, run)), colours.HIGHLIGHTER, cell)
            marks.draw_ring(theme, surface, geometry.at(run[-1]), cell)
        for flight in self._flights:
            trace = geometry.trace(flight)
            if flight.lofted:
                marks.draw_arc(theme, surface, trace[0], trace[-1], cell)
            else:
                marks.draw_route(theme, surface, trace, colours.WHITE, cell)
            surface.blit(
                *placed(marks.marker(theme, flight.result, round(cell * 0.43), flight.backward), trace[-1])
            )


class PreventedFlight:
    """The flight that ends a reason's `prevents`, in dots, with a bar across its end."""

    def __init__(self, start: AnimalState, prevents: Sequence[str]) -> None:
        for move in prevents:
            start = start.play(move)
        flight: Flight = next(event.flight for event in start.events if isinstance(event, Flew))
        self.route = route(start.field, flight)

    def draw(self, surface: Surface, team_sprites: TeamSprites) -> None:
        theme, geometry, cell = team_sprites.theme, team_sprites.geometry, team_sprites.geometry.cell
        points = [geometry.place(*place) for place in self.route]
        end = points[-1]
        points[0] = points[0].move_towards(points[1], cell * 0.6)  # clear of the ball
        points[-1] = end.move_towards(points[-2], cell * 0.4)
        sprites = prevention.dotted(theme, points, cell * 0.1)
        sprites.append(placed(prevention.barred(theme, round(cell * 0.55)), end))
        words = prevention.caption(theme, geometry.scale)
        taken = [*team_sprites.outlines(geometry), *(rect for _, rect in sprites)]
        near = words.get_rect(center=end).inflate(words.width + 2 * cell, words.height + 3 * cell)
        place = clearing(words.size, near.clamp(geometry.bounds), taken, end)
        surface.blits([*sprites, (words, place)])
