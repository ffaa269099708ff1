"""Lining up for a kick-off: a formation in one press, or each animal where it is wanted."""

from collections.abc import Sequence
from math import ceil
from typing import cast

from pygame import Surface

from game.animal_soccer.field import OFF, squares_in
from game.animal_soccer.formation_tools import FormationTools
from game.animal_soccer.formations import FORMATION_NAMES, FORMATIONS, Formation, line_up
from game.animal_soccer.position import Phase
from game.animal_soccer.preview import moves_at, paths_of
from game.animal_soccer.rules import AnimalState
from game.core.i18n import tr, trn
from game.storage.formations import list_formations
from scenes.boards.animal_soccer.art import marks
from scenes.boards.animal_soccer.input.chooser import BoardParts, Chooser, Target

_PER_PAGE = 3


class LineUpChooser(Chooser):
    """Where there are more formations than buttons, More turns to the next few."""

    def __init__(self, state: AnimalState, parts: BoardParts) -> None:
        super().__init__(state, parts)
        placed = [square for square in state.teams[state.team] if square]
        self._problems: list[str] = []
        files = {} if placed else list_formations(FormationTools(), self._problems)
        self._own = {f"own {path.name}": formation for path, formation in files.items()}
        self._keys: list[str] = [*FORMATIONS, *self._own]
        self._previews: dict[Target, dict[int, list[int]]] = {}
        self.labels = {**FORMATION_NAMES, **{key: one.name for key, one in self._own.items()}}
        self._turn_to(0)
        self.focus = self.buttons[0]
        self._suggested: str | None = None
        self._next_number = len(placed)
        self._freely = bool(placed)  # whoever has begun to place freely goes on
        self.cursor = placed[-1] if placed else OFF

    def _turn_to(self, first: int) -> None:
        """The last page is filled up from the first, so that More stays in its place."""
        keys, self._first = self._keys, first if first < len(self._keys) else 0
        page = keys if len(keys) <= _PER_PAGE + 1 else [*(keys * 2)[self._first :][:_PER_PAGE], "more"]
        self.buttons = (*page, "freely")

    def _moves(self, key: Target) -> list[str]:
        own = self._own.get(str(key))
        return own.line_up(self.state) if own else line_up(self.state, cast(Formation, key))

    def _advice(self) -> str:
        if own := self._own.get(str(self.focus)):
            return tr("“{name}” is a formation of your own.", name=own.name) + f" {own.about}"
        if self.focus == "more":
            page, pages = self._first // _PER_PAGE + 1, ceil(len(self._keys) / _PER_PAGE)
            return tr("Turn to more formations. This is page {page} of {pages}.", page=page, pages=pages)
        if self._problems:
            return tr("Choose a formation. One of yours is left out: {why}", why=self._problems[0])
        return tr("Choose a formation, or place your animals freely.")

    def sentence(self) -> str:
        if not self.cursor:
            return self._advice()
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
        if target == "more":
            self._turn_to(self._first + _PER_PAGE)
            return []
        return moves_at(self.state, target) if isinstance(target, int) else self._moves(target)

    def suggest(self, moves: list[str]) -> None:
        if key := next((key for key in FORMATIONS if self._moves(key) == moves), None):
            self._turn_to(0)
            self.focus, self.cursor, self._suggested = key, OFF, key

    def shows(self, moves: Sequence[str]) -> bool:
        return not self.cursor and self.focus == self._suggested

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
        elif self.focus in self._keys:
            if self.focus not in self._previews:
                self._previews[self.focus] = paths_of(state, self._moves(self.focus))[1]
            self.draw_ghosts(surface, self._previews[self.focus])
