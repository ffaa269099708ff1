"""Moving animals: accept the suggestion, or choose an animal and where it goes."""

from pygame import Surface, Vector2

from game.animal_soccer.events import Moved
from game.animal_soccer.field import OFF, apart, members, routes
from game.animal_soccer.position import RUNNING, Phase
from game.animal_soccer.rules import DONE, STAY_WITH_THE_BALL, AnimalState, write, write_run
from game.core.state import IllegalMove
from scenes.boards.animal_soccer import marks, messages
from scenes.boards.animal_soccer.chooser import Chooser, Table, Target
from scenes.graphics import colours

_ACCEPT, _STAY = "Accept", "Stay here"


class RunChooser(Chooser):
    """For repositioning, fetching the ball and choosing a thrower."""

    wants_advice = True

    def __init__(self, state: AnimalState, table: Table) -> None:
        self.buttons = (_ACCEPT, _STAY) if state.phase in RUNNING else (_ACCEPT,)
        super().__init__(state, table)
        self.plan: list[str] = []
        self.held = OFF
        self._arrows: dict[int, list[int]] = {}
        """For each animal in the plan, by number: the squares that it passes."""
        self._ways: dict[int, tuple[int, ...]] = {}
        self._accepted = False

    def sentence(self) -> str:
        if not self.held:
            return messages.TASKS[self.state.phase].format(steps=messages.steps(self.state.steps))
        if self.state.phase in RUNNING and self.cursor in self._ways:
            used = len(self._ways[self.cursor])
            return f"That takes {messages.steps(used)}, and leaves {self.state.steps - used}."
        return "Choose a light square for it, or choose it again to let go."

    def squares(self) -> list[int]:
        return sorted(square for square in self.state.teams[self.state.team] if square)

    def square_under(self, pointer: Vector2) -> int:
        """An animal's head reaches into the square above, and counts as the animal unless one is held."""
        square, below = (
            self.geometry.square_at(pointer + Vector2(0, self.geometry.cell * down)) for down in (0, 0.6)
        )
        return below if not self.held and square not in self.squares() and below in self.squares() else square

    def point_at(self, square: int) -> None:
        self.cursor = (square or self.held) if self.held else OFF

    def suggest(self, moves: list[str]) -> list[str]:
        state, self.plan, self._arrows = self.state, [], {}
        for move in moves:
            if (state.phase, state.team) != (self.state.phase, self.state.team):
                break
            state = state.play(move)
            self.plan.append(move)
            for event in state.events:
                if isinstance(event, Moved) and event.team == self.state.team and event.start:
                    self._arrows.setdefault(event.number, [event.start]).append(event.end)
        return self.plan if self._accepted else []

    def cancel(self) -> bool:
        self.held, self._ways = OFF, {}
        return super().cancel()

    def choose(self, target: Target) -> list[str]:
        state = self.state
        if isinstance(target, str):
            self._accepted = target == _ACCEPT  # the suggestion may still be on its way
            return self.plan if self._accepted else [DONE]
        if target in self._ways:
            fetching = state.phase is Phase.FETCH
            return (
                [write("fetch", self.held, target)] if fetching else write_run(self.held, self._ways[target])
            )
        if target == self.held:
            self.cancel()
        elif target in self.squares():
            if state.phase is Phase.THROWER:
                return [write("thrower", target)]
            self._pick_up(target)
        else:
            raise IllegalMove(self._refusal(target))
        return []

    def _pick_up(self, square: int) -> None:
        self.held = self.cursor = self.focus = square
        if self.state.phase is Phase.FETCH:
            self._ways = {end: (end,) for end in members(self.state.places())}
            self.cursor = min(self._ways, key=lambda end: apart(end, square))
        else:
            self._ways = self.state.runs(square)

    def _refusal(self, square: int) -> str:
        state = self.state
        if not self.held:
            return "Choose one of your animals first, or accept the arrows."
        if state.phase is Phase.FETCH:
            return "Put the animal on a free square beside the ball."
        if not state.situation.free >> square & 1:
            return "That square is taken."
        if square in routes(self.held, state.situation.free, state.steps):
            return STAY_WITH_THE_BALL
        return f"That is too far: you have {messages.steps(state.steps)}."

    def draw_under(self, surface: Surface) -> None:
        theme = self.theme
        at, cell = self.geometry.at, self.geometry.cell
        surface.fblits([(marks.wash(cell), self.geometry.rect(square)) for square in self._ways])
        for squares in self._shown_runs().values():
            if squares[-1]:
                marks.draw_route(
                    theme, surface, [at(square) for square in squares], colours.HIGHLIGHTER, cell
                )
            else:
                marks.draw_ring(theme, surface, at(squares[0]), cell, colours.WHITE)
        if isinstance(self.focus, int) or self.cursor:
            marks.draw_ring(theme, surface, at(self.cursor or int(self.focus or 0)), cell)

    def draw_over(self, surface: Surface) -> None:
        for number, squares in self._shown_runs().items():
            if squares[-1]:
                self.team_sprites.draw_ghost(surface, self.state.team, number, squares[-1])

    def _shown_runs(self) -> dict[int, list[int]]:
        if not self.held:
            return self._arrows
        number = self.state.teams[self.state.team].index(self.held)
        return {number: [self.held, *self._ways[self.cursor]]} if self.cursor in self._ways else {}
