"""Lining up for a kick-off: a formation in one press, or each animal where it is wanted."""

from pygame import Surface

from game.animal_soccer.field import OFF, squares_in
from game.animal_soccer.formations import FORMATIONS, line_up
from game.animal_soccer.position import Phase
from game.animal_soccer.preview import moves_at, paths_of
from game.animal_soccer.rules import AnimalState
from game.core.i18n import tr, trn
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser, Target


class LineUpChooser(Chooser):
    buttons = (*FORMATIONS, "freely")

    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        super().__init__(state, parts)
        self._formations: dict[Target, list[str]] = {key: line_up(state, key) for key in FORMATIONS}
        self._previews = {key: paths_of(state, moves)[1] for key, moves in self._formations.items()}
        placed = [square for square in state.teams[state.team] if square]
        self._next_number = len(placed)
        self._freely = bool(placed)  # whoever has begun to place freely goes on
        self.cursor = placed[-1] if placed else OFF

    def sentence(self) -> str:
        if not self.cursor:
            return tr("Choose a formation, or place your animals freely.")
        if self.state.phase is Phase.KICK_OFF:
            return tr("Put the ball on one of the two kick-off squares. An animal takes the other.")
        return trn(
            "Put an animal on any light square: {count} to go.",
            "Put an animal on any light square: {count} to go.",
            self.state.to_place,
        )

    def choose(self, target: Target) -> list[str]:
        if target == "freely":
            self.cursor, self._freely = self.state.field.kick_off(self.state.attacker)[0], True
            return []
        return moves_at(self.state, target) if isinstance(target, int) else self._formations[target]

    def suggest(self, moves: list[str]) -> None:
        if key := next((key for key in FORMATIONS if self._formations[key] == moves), None):
            self.focus, self.cursor = key, OFF

    def point_at(self, square: int) -> None:
        if self._freely:  # or a mouse left on the field would take the keys away from the formations
            self.cursor = square

    def cancel(self) -> bool:
        """Once an animal is placed, going back is an undo."""
        self._freely = self._next_number > 0
        return super().cancel() and not self._freely

    def draw_under(self, surface: Surface) -> None:
        if self.cursor:
            self.highlight(surface, squares_in(self.state.places()))

    def draw_over(self, surface: Surface) -> None:
        state = self.state
        if self.cursor:
            marks.draw_ring(self.theme, surface, self.geometry.at(self.cursor), self.geometry.cell)
            if state.phase is Phase.LINE_UP and state.places() >> self.cursor & 1:
                self.team_sprites.draw_ghost(surface, state.team, self._next_number, self.cursor)
        elif self.focus in self._previews:
            self.draw_ghosts(surface, self._previews[self.focus])
