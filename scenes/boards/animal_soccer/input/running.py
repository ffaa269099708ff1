"""Moving animals: accept the suggestion, or choose an animal and where it goes."""

from pygame import Surface, Vector2

from game.animal_soccer import preview
from game.animal_soccer.field import OFF, distance
from game.animal_soccer.notation import DONE
from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState
from game.core.i18n import tr, trn
from game.core.state import IllegalMove
from scenes.boards.animal_soccer import messages
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser, Target
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind


class RunChooser(Chooser):
    """For repositioning, fetching the ball and choosing a thrower."""

    wants_advice = True

    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        self.buttons = ("accept", "stay") if state.steps_left else ("accept",)
        super().__init__(state, parts)
        self.plan: list[str] = []
        self.held = OFF
        self._arrows: dict[int, list[int]] = {}
        """For each animal in the plan, by number: the squares that it passes."""
        self._paths: dict[int, tuple[int, ...]] = {}

    @property
    def pending(self) -> tuple[int, int] | None:
        """The start and the end of the run that is being aimed."""
        return (self.held, self.cursor) if self.cursor in self._paths else None

    @property
    def marked(self) -> list[int]:
        shown = [square for squares in self._shown_runs().values() for square in squares if square]
        return [*super().marked, *self._paths, *shown]

    def sentence(self) -> str:
        steps = self.state.steps_left
        if not self.held:
            return str(messages.TASKS[self.state.phase].fill(count=steps))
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

    def square_under(self, pointer: Vector2) -> int:
        """An animal's head reaches into the square above, and counts as the animal unless one is held."""
        square = self.geometry.square_at(pointer)
        below = self.geometry.square_at(pointer + Vector2(0, self.geometry.cell * 0.6))
        return below if not self.held and square not in self.squares() and below in self.squares() else square

    def point_at(self, square: int) -> None:
        self.cursor = (square or self.held) if self.held else OFF

    def suggest(self, moves: list[str]) -> None:
        self.plan = preview.within_phase(self.state, moves)
        _, runs = preview.paths_of(self.state, self.plan)
        self._arrows = {number: squares for number, squares in runs.items() if squares[0]}

    def only_picks_up(self, action: Action) -> bool:
        clicked = action.kind is ActionKind.CLICK
        target = self.square_under(Vector2(action.position)) if clicked else self.cursor or self.focus
        return (
            isinstance(target, int) and target in self.squares() and not preview.moves_at(self.state, target)
        )

    def cancel(self) -> bool:
        self.held, self._paths = OFF, {}
        return super().cancel()

    def choose(self, target: Target) -> list[str]:
        if target == "accept" and not self.plan:
            raise IllegalMove(messages.InputRefusal.NO_PLAN)
        if isinstance(target, str):
            return self.plan if target == "accept" else [DONE]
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
                self.cursor = min(self._paths, key=lambda end: distance(end, target))
        return []

    def draw_under(self, surface: Surface) -> None:
        theme, at, cell = self.theme, self.geometry.at, self.geometry.cell
        self.highlight(surface, self._paths)
        for squares in self._shown_runs().values():
            if squares[-1]:
                marks.draw_route(theme, surface, list(map(at, squares)), colours.HIGHLIGHTER, cell)
            else:
                marks.draw_ring(theme, surface, at(squares[0]), cell, colours.WHITE)
        if isinstance(square := self.cursor or self.focus, int):
            marks.draw_ring(theme, surface, at(square), cell)

    def draw_over(self, surface: Surface) -> None:
        self.draw_ghosts(surface, self._shown_runs())

    def _shown_runs(self) -> dict[int, list[int]]:
        if not self.held:
            return self._arrows
        number = self.state.teams[self.state.team].index(self.held)
        return {number: [self.held, *self._paths[self.cursor]]} if self.cursor in self._paths else {}
