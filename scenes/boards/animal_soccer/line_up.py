"""Lining up for a kick-off: a formation in one press, or each animal where it is wanted."""

from pygame import Surface

from game.animal_soccer.field import OFF, SQUARES, members
from game.animal_soccer.formations import FORMATIONS, line_up
from game.animal_soccer.position import Phase
from game.animal_soccer.rules import AnimalState, write
from scenes.boards.animal_soccer import marks
from scenes.boards.animal_soccer.chooser import Chooser, Table, Target

_FREELY = "Place freely"


class LineUpChooser(Chooser):
    buttons = (*FORMATIONS, _FREELY)

    def __init__(self, state: AnimalState, table: Table) -> None:
        super().__init__(state, table)
        self._formations = {name: line_up(state, name) for name in FORMATIONS}
        placed = [square for square in state.teams[state.team] if square]
        self._begun = self._freely = bool(placed)  # whoever has begun to place freely goes on
        self.cursor = placed[-1] if placed else OFF

    def sentence(self) -> str:
        if not self.cursor:
            return "Choose a formation, or place your animals freely."
        if self.state.phase is Phase.KICK_OFF:
            return "Put the ball on one of the two kick-off squares. An animal takes the other."
        return f"Put an animal on any light square: {self.state.teams[self.state.team].count(OFF)} to go."

    def choose(self, target: Target) -> list[str]:
        if isinstance(target, int):
            return [write("ball" if self.state.phase is Phase.KICK_OFF else "place", target)]
        if target == _FREELY:
            self.cursor, self._freely = self.state.field.kick_off(self.state.attacker)[0], True
            return []
        return self._formations[target]

    def suggest(self, moves: list[str]) -> list[str]:
        if name := next((name for name in FORMATIONS if self._formations[name] == moves), None):
            self.focus, self.cursor = name, OFF
        return []

    def point_at(self, square: int) -> None:
        if self._freely:  # or a mouse left on the field would take the keys away from the formations
            self.cursor = square

    def cancel(self) -> bool:
        """Once an animal is placed, going back is an undo."""
        self._freely = self._begun
        return super().cancel() and not self._begun

    def draw_under(self, surface: Surface) -> None:
        state, geometry = self.state, self.geometry
        if self.cursor:
            kicking_off = state.phase is Phase.KICK_OFF
            squares = state.field.kick_off(state.attacker) if kicking_off else members(state.places())
            surface.fblits([(marks.wash(geometry.cell), geometry.rect(square)) for square in squares])

    def draw_over(self, surface: Surface) -> None:
        state, team = self.state, self.state.team
        if self.cursor:
            marks.draw_ring(self.theme, surface, self.geometry.at(self.cursor), self.geometry.cell)
            ghosts = (
                [self.cursor] if state.phase is Phase.LINE_UP and state.places() >> self.cursor & 1 else []
            )
        else:
            ghosts = [SQUARES[move.split(":")[1]] for move in self._formations.get(str(self.focus), ())]
            if ghosts and state.phase is Phase.KICK_OFF:
                ghosts[0] = sum(state.field.kick_off(team)) - ghosts[0]
        for number, square in enumerate(ghosts, state.teams[team].index(OFF)):
            self.team_sprites.draw_ghost(surface, team, number, square)
