"""Playing the ball: every place where it can end has one mark, and the one aimed at is previewed."""

from collections.abc import Sequence

from pygame import Surface, Vector2

from game.animal_soccer import choices
from game.animal_soccer.cpu.evaluation import best_first
from game.animal_soccer.flights import Flight
from game.animal_soccer.rules import AnimalState
from game.core.i18n import lazy
from game.core.state import IllegalMove
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art.flight_marks import FlightMarks
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser
from scenes.boards.animal_soccer.spots import route
from scenes.input.actions import ARROWS, Action, ActionKind
from scenes.ui.legend import Legend

_REACH, _PULL = 1.3, 0.25
"""In squares: how far from a mark the mouse still points at it, and how much nearer a bold one seems."""

_AIM, _CHOOSE = lazy("aim; again for shorter"), lazy("choose")
_LENGTHS: Legend = {
    "mouse": (("Click", lazy("a mark")), ("Right click", lazy("another way"))),
    "keys": (("Arrows", _AIM), ("Tab", lazy("next, or longer")), ("Enter", _CHOOSE)),
    "pad": (("Stick", _AIM), ("LB RB", lazy("shorter, longer")), ("A", _CHOOSE)),
}


class FlightChooser(Chooser):
    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        super().__init__(state, parts)
        endings = choices.endings(state)
        self.marks = FlightMarks(state, self.team_sprites, endings, plain=self.help == "none")
        self.flights = [flight for ways in endings for flight in ways]
        """In the order of "next choice": round the ball, or for a coach the most promising first."""
        if self.help == "coach":
            self.flights = [flight for flight in best_first(state) if flight in self.flights]
        self.aim: Flight | None = None
        self._aim_before: Flight | None = None

    @property
    def alarmed(self) -> bool:
        return self.aim is not None and self.marks.warns(self.aim)

    @property
    def legend(self) -> Legend | None:
        return _LENGTHS if self.state.field.up_to and self.help != "coach" else None

    @property
    def marked(self) -> list[int]:
        return [flight.end for flight in self.flights]

    def sentence(self) -> str:
        if not self.aim:
            return messages.flight_task(self.state, set(map(self.marks.kind, self.flights)))
        return messages.forecast(
            self.state, self.aim, self.marks.kind(self.aim), len(self.marks.ways(self.aim))
        )

    def suggest(self, moves: list[str]) -> None:
        self.aim = next((flight for flight in self.state.flights() if [flight.move] == moves[:1]), self.aim)

    def shows(self, moves: Sequence[str]) -> bool:
        return self.aim is not None and self.aim.move in moves[:1]

    def handle(self, action: Action) -> list[str]:
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                self._point_at(Vector2(action.position))
                if action.kind is ActionKind.CLICK and not self.aim:
                    raise IllegalMove(messages.InputRefusal.NO_MARK)
            case ActionKind.AIM | ActionKind.GO if not action.repeated:
                self._aim_towards(action)
            case ActionKind.NEXT | ActionKind.PREVIOUS | ActionKind.CONFIRM if not self.aim:
                self.aim = self.flights[0] if self.help == "coach" else choices.square_pass(self.flights)
                return []
            case ActionKind.NEXT | ActionKind.PREVIOUS if self.aim:
                pointed = action.device.kind == "mouse"
                self._cycle(self.marks.ways(self.aim) if pointed else self.flights, action.step)
        return [self.aim.move] if self.aim and action.kind in (ActionKind.CLICK, ActionKind.CONFIRM) else []

    def _cycle(self, flights: list[Flight], turn: int) -> None:
        self.aim = flights[(flights.index(self.aim) + turn) % len(flights) if self.aim in flights else 0]

    def _point_at(self, pointer: Vector2) -> None:
        def away(flight: Flight) -> float:
            squares = self.marks.place(flight).distance_to(pointer) / self.geometry.cell
            return squares - _PULL * self.marks.is_bold(flight)

        nearest = min(self.marks.flights, key=away)
        if away(nearest) > _REACH:
            self.aim = None
        elif not self.aim or nearest not in self.marks.ways(self.aim):
            self.aim = nearest

    def _aim_towards(self, action: Action) -> None:
        """At the next mark in that eighth of the screen, seen from the ball, or else at one nearby."""

        def eighths(flight: Flight) -> int:
            heading = self.marks.place(flight) - self.geometry.at(self.state.ball)
            return abs((round(heading.angle_to(ARROWS[action.direction]) / 45) + 4) % 8 - 4)

        nearest, aim = min(map(eighths, self.marks.flights)), self.aim
        stops = self._stops([flight for flight in self.marks.flights if eighths(flight) == nearest])
        if action.joins and aim not in stops:  # the first of the two keys has aimed elsewhere
            self.aim = self._aim_before
        self._cycle(stops, 0 if nearest else 1)
        self._aim_before = aim

    def _stops(self, flights: list[Flight]) -> list[Flight]:
        """Those that the stick visits, from the furthest inwards: the bold marks, and then the rest."""
        if self.help == "coach":
            return sorted(flights, key=self.flights.index)

        def order(flight: Flight) -> tuple[bool, float]:
            start, *_, end = route(self.state.field, flight)
            return not self.marks.is_bold(flight), -start.distance_to(end)

        return sorted(flights, key=order)

    def draw_over(self, surface: Surface) -> None:
        self.marks.draw(surface, self.aim)
