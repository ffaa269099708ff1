"""Moving animals: drag one, or choose it and then its square. One press spends the steps that are left."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface, Vector2

from game.animal_soccer import choices, preview
from game.animal_soccer.field import OFF, distance
from game.animal_soccer.notation import DONE
from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState
from game.core.i18n import lazy, tr, trn
from game.core.state import IllegalMove
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser, Target, neighbour
from scenes.graphics import colours
from scenes.input.actions import MOUSE, Action, ActionKind
from scenes.ui.legend import Legend

_DRAG, _SNAP = 0.5, 1.6
"""In squares: how far the mouse moves before a click is a drag, and how far a drag may miss the range by."""

_ANIMAL, _CHOOSE = lazy("pick an animal"), lazy("choose")
_STEER, _GO, _DROP = lazy("steer"), lazy("go there"), lazy("let go")
_PICKING: Legend = {
    "mouse": (("Drag", lazy("an animal")), ("Click", lazy("an animal or a note"))),
    "keys": (("Arrows", _ANIMAL), ("Tab", lazy("next choice")), ("Enter", _CHOOSE)),
    "pad": (("Stick", _ANIMAL), ("LB RB", lazy("next choice")), ("A", _CHOOSE)),
}
_HOLDING: Legend = {
    "mouse": (("Click", _GO),),
    "keys": (("Arrows", _STEER), ("Enter", _GO), ("Backspace", _DROP)),
    "pad": (("Stick", _STEER), ("A", _GO), ("B", _DROP)),
}

Runs = dict[int, list[int]]
"""For each animal, by number: the squares that it passes."""


class RunChooser(Chooser):
    """For repositioning, fetching the ball and choosing a thrower."""

    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        super().__init__(state, parts)
        self.wants_advice = self.help == "coach"
        self.plan: list[str] = []
        """The coach's moves, or a hint's."""
        self.held = OFF
        self._shape = choices.keep_shape(state, choices.have_run(parts.history)) if state.steps_left else []
        self._shape_runs, self._arrows = self._runs_of(self._shape), Runs()
        self._paths: dict[int, tuple[int, ...]] = {}
        self._pressed_at: Vector2 | None = None
        """Where the mouse took hold of an animal, while its button is down."""
        self._dragged = False
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        advised = self.wants_advice or bool(self.plan)
        if self.state.steps_left:
            self.buttons = ("accept" if advised else "shape", "stay")
        else:
            self.buttons = ("accept",) if advised else ()
        self.focus = self.buttons[0] if self.buttons else choices.nearest_animal(self.state)

    def _runs_of(self, moves: list[str]) -> Runs:
        return {number: run for number, run in preview.paths_of(self.state, moves)[1].items() if run[0]}

    @property
    def pending(self) -> tuple[int, int] | None:
        """The start and the end of the run that is being aimed."""
        return (self.held, self.cursor) if self.cursor in self._paths else None

    @property
    def legend(self) -> Legend:
        return _HOLDING if self.held else _PICKING

    @property
    def marked(self) -> list[int]:
        shown = [square for squares in self._shown_runs().values() for square in squares if square]
        return [*super().marked, *self._paths, *shown]

    def sentence(self) -> str:
        steps = self.state.steps_left
        if not (self.held or choices.runs_matter(self.state)):
            return tr("That was the last roll, so no run can change anything. The whistle comes next.")
        if not self.held:
            tasks = messages.ADVISED_TASKS if "accept" in self.buttons else messages.TASKS
            return str(tasks[self.state.phase].fill(count=steps))
        if steps and (used := len(self._paths.get(self.cursor, ()))):
            return trn(
                "That takes {count} step, and leaves {left}.",
                "That takes {count} steps, and leaves {left}.",
                used,
                left=steps - used,
            )
        return tr("Choose a light square for it, or choose it again to let go.")

    def squares(self) -> list[int]:
        return self.state.on_field

    def targets(self) -> list[Target]:
        """From the first button, the animals lie one way and Stay the other."""
        return [*self.buttons[:1], *self.squares(), *self.buttons[1:]]

    def square_under(self, pointer: Vector2) -> int:
        """An animal's head reaches into the square above, and counts as the animal unless one is held."""
        square = super().square_under(pointer)
        below = super().square_under(pointer + Vector2(0, self.geometry.cell * 0.7))
        return below if not self.held and square not in self.squares() and below in self.squares() else square

    def point_at(self, square: int) -> None:
        self.cursor = (square or self.held) if self.held else OFF

    def steer(self, stride: Vector2) -> None:
        """The cursor keeps within the animal's range, and hops over whatever stands in it."""
        spots = {square: self.geometry.at(square) for square in (self.cursor, self.held, *self._paths)}
        here, cell = spots[self.cursor], self.geometry.cell
        ahead = (self.geometry.square_at(here + stride * cell * far) for far in (1, 2, 3))
        self.cursor = next(filter(spots.__contains__, ahead), OFF) or neighbour(spots, self.cursor, stride)

    def suggest(self, moves: list[str]) -> None:
        self.plan = preview.within_phase(self.state, moves)
        self._arrows = self._runs_of(self.plan)
        if not self.wants_advice:  # it is a hint, which one press accepts
            self.cancel()
            self._offer_buttons()

    def shows(self, moves: Sequence[str]) -> bool:
        return bool(moves) and not self.held

    def only_picks_up(self, action: Action) -> bool:
        clicked = action.kind is ActionKind.CLICK
        target = self.square_under(Vector2(action.position)) if clicked else self.cursor or self.focus
        return (
            isinstance(target, int) and target in self.squares() and not preview.moves_at(self.state, target)
        )

    def cancel(self) -> bool:
        self.held, self._paths, self._pressed_at = OFF, {}, None
        return super().cancel()

    def handle(self, action: Action) -> list[str]:
        pointer = Vector2(action.position)
        if self._pressed_at is not None and action.device == MOUSE:
            if action.kind is ActionKind.POINT:
                self._drag(self._pressed_at, pointer)
                return []
            if action.kind is ActionKind.RELEASE:
                return self._drop()
        moves = super().handle(action)
        if action.kind is ActionKind.CLICK and self.held and not moves:
            self._pressed_at, self._dragged = pointer, False
        return moves

    def _drag(self, start: Vector2, pointer: Vector2) -> None:
        cell = self.geometry.cell
        self._dragged |= pointer.distance_to(start) > _DRAG * cell
        if self._dragged:
            away = {end: pointer.distance_to(self.geometry.at(end)) for end in (self.held, *self._paths)}
            nearest = min(away, key=away.__getitem__)
            self.cursor = nearest if away[nearest] < _SNAP * cell else self.held

    def _drop(self) -> list[str]:
        """A click leaves the animal in hand. A drag ends in a run, or lets it go."""
        self._pressed_at = None
        return self.choose(self.cursor) if self._dragged else []

    def choose(self, target: Target) -> list[str]:
        if target == "accept" and not self.plan:
            raise IllegalMove(messages.InputRefusal.NO_PLAN)
        if isinstance(target, str):
            return {"accept": self.plan, "shape": self._shape, "stay": [DONE]}[target]
        if target not in self.squares():
            if not self.held:
                raise IllegalMove(messages.InputRefusal.NO_ANIMAL)
            return preview.moves_to(self.state, self.held, target)
        if moves := preview.moves_at(self.state, target):
            return moves
        if target == self.held:
            self.cancel()
        else:
            self.held = self.cursor = self.focus = target
            self._paths = preview.destinations(self.state, target)
            if self.state.phase is Phase.FETCH:
                self.cursor = min(self._paths, key=partial(distance, target))
        return []

    def draw_under(self, surface: Surface) -> None:
        theme, at, cell = self.theme, self.geometry.at, self.geometry.cell
        self.highlight(surface, self._paths)
        if isinstance(self.focus, int) and not self.pending:
            marks.draw_ring(theme, surface, at(self.held or self.focus), cell)

    def draw_over(self, surface: Surface) -> None:
        theme, at, cell, runs = self.theme, self.geometry.at, self.geometry.cell, self._shown_runs()
        if self.focus == "shape" and not self.held:
            for squares in self._shape_runs.values():
                marks.draw_dots(surface, list(map(at, squares)), cell)
        if self.cursor != self.held:
            marks.draw_ring(theme, surface, at(self.cursor), cell)
        self.draw_ghosts(surface, runs)
        for squares in runs.values():
            if squares[-1]:
                marks.draw_route(theme, surface, list(map(at, squares)), colours.HIGHLIGHTER, cell)
            else:
                marks.draw_ring(theme, surface, at(squares[0]), cell, colours.WHITE)

    def _shown_runs(self) -> Runs:
        if not self.held:
            return self._arrows
        number = self.state.teams[self.state.team].index(self.held)
        return {number: [self.held, *self._paths[self.cursor]]} if self.pending else {}
