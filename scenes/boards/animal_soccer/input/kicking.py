"""Playing the ball: every place where it can end is marked, and the one pointed at is previewed."""

from pygame import Surface, Vector2

from game.animal_soccer.cpu.evaluation import best_first
from game.animal_soccer.flights import Flight
from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState
from game.core.i18n import tr
from game.core.state import IllegalMove
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser
from scenes.boards.animal_soccer.spots import route
from scenes.graphics import colours
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.surfaces import placed
from scenes.input.actions import ARROWS, Action, ActionKind


class FlightChooser(Chooser):
    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        super().__init__(state, parts)
        self.flights = best_first(state)
        """The most promising first, so that it is the one offered where several end together."""
        self._ends = {flight: tuple(route(state.field, flight)[-1]) for flight in self.flights}
        self.aim: Flight | None = None
        self._aim_before: Flight | None = None
        self._markers = {self._ends[flight]: flight for flight in reversed(self.flights)}

    @property
    def alarmed(self) -> bool:
        return self.aim is not None and self.aim.costly

    @property
    def marked(self) -> list[int]:
        return [flight.end for flight in self.flights]

    def sentence(self) -> str:
        if self.aim:
            return messages.forecast(self.state, self.aim, ways=len(self._ending_with(self.aim)))
        roll = self.state.roll
        if self.state.phase is Phase.THROW:
            return tr("The ball is thrown exactly {roll}. Choose a mark: at a tick you keep it.", roll=roll)
        return tr("The ball travels exactly {roll}. Choose a mark: at a tick you keep it.", roll=roll)

    def suggest(self, moves: list[str]) -> None:
        self.aim = next((flight for flight in self.flights if [flight.move] == moves[:1]), self.aim)

    def handle(self, action: Action) -> list[str]:
        turn = -1 if action.kind is ActionKind.PREVIOUS else 1
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                marked = self._markers.values()
                away = {flight: self.marker_place(flight).distance_to(action.position) for flight in marked}
                nearest = min(away, key=away.__getitem__)
                if away[nearest] > self.geometry.cell * 1.3:
                    self.aim = None
                elif self.aim not in self._ending_with(nearest):
                    self.aim = nearest
                if action.kind is ActionKind.CLICK and not self.aim:
                    raise IllegalMove(messages.InputRefusal.NO_MARK)
            case ActionKind.AIM | ActionKind.GO if not action.repeated:
                self._aim_towards(action.direction)
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                pointed = self.aim if action.device.kind == "mouse" else None
                self._cycle(self._ending_with(pointed) if pointed else self.flights, turn)
            case ActionKind.CONFIRM if not self.aim:
                self.aim = self.flights[0]
                return []
        return [self.aim.move] if self.aim and action.kind in (ActionKind.CLICK, ActionKind.CONFIRM) else []

    def _cycle(self, flights: list[Flight], turn: int) -> None:
        self.aim = flights[(flights.index(self.aim) + turn) % len(flights) if self.aim in flights else 0]

    def _ending_with(self, flight: Flight) -> list[Flight]:
        return [other for other in self.flights if self._ends[other] == self._ends[flight]]

    def _aim_towards(self, direction: int) -> None:
        """At the next flight that ends in that eighth of the compass, or else at one nearby."""

        def eighths(flight: Flight) -> int:
            start, second, *_ = trace = self.geometry.trace(flight)
            angle = (trace[-1] - start or second - start).angle_to(ARROWS[direction])
            return abs((round(angle / 45) + 4) % 8 - 4)

        nearest, aim = min(map(eighths, self.flights)), self.aim
        flights = [flight for flight in self.flights if eighths(flight) == nearest]
        if direction % 2 and aim not in flights and self._aim_before in flights:
            self.aim = self._aim_before  # two keys make a diagonal, and the first has aimed elsewhere
        self._cycle(flights, 0 if nearest else 1)
        self._aim_before = aim

    def marker_place(self, flight: Flight) -> Vector2:
        """Where it ends; or if it comes back to the ball, just clear of that."""
        start, second, *_ = trace = self.geometry.trace(self._markers[self._ends[flight]])
        return start.move_towards(second, self.geometry.cell * 0.8) if trace[-1] == start else trace[-1]

    def draw_under(self, surface: Surface) -> None:
        if self.aim:
            colour = colours.FLAME if self.alarmed else colours.WHITE
            marks.draw_route(self.theme, surface, self.geometry.trace(self.aim), colour, self.geometry.cell)

    def draw_over(self, surface: Surface) -> None:
        theme, aim, cell, bounds = self.theme, self.aim, self.geometry.cell, self.geometry.bounds
        if aim and aim.dribbler:
            number = self.state.teams[self.state.team].index(aim.dribbler)
            self.team_sprites.draw_ghost(surface, self.state.team, number, aim.dribbler_end)
        for flight in self._markers.values():
            marker = marks.marker(theme, flight.result, round(cell * 0.43), flight.backward)
            surface.blit(*placed(marker, self.marker_place(flight)))
        if aim:
            start, end = self.geometry.at(aim.path[0]), self.marker_place(aim)
            surface.blit(*placed(marks.marker(theme, aim.result, round(cell * 0.6), aim.backward), end))
            colour = colours.WARNING if self.alarmed else colours.GREEN
            tag = label(theme, messages.tag(aim), round(21 * self.geometry.scale), colour)
            below = end.y - 2 * cell < bounds.top or (end.y > start.y and end.y + 2 * cell <= bounds.bottom)
            offset = (cell * 0.7 + tag.height / 2) * (1 if below else -1)
            surface.blit(tag, tag.get_rect(center=end + Vector2(0, offset)).clamp(bounds))
