"""The marks that lie over the map, and which of them are shown when."""

from math import sin

from pygame import Surface

from game.paper_grid.field import Field
from game.paper_grid.preview import freed_power
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import marks
from scenes.boards.paper_grid.art.advice import prevented_marks, turn_marks
from scenes.boards.paper_grid.geometry import Geometry
from scenes.boards.paper_grid.input.controls import Controls
from scenes.graphics import colours
from scenes.graphics.redraw import redraw
from scenes.graphics.surfaces import Sprite, fade
from scenes.graphics.theme import Theme


class Overlay:
    def __init__(self, theme: Theme, geometry: Geometry) -> None:
        self._theme = theme
        self._geometry = geometry
        self._outputs: list[Sprite] = []
        self._threats: list[Sprite] = []
        self._marks: list[Sprite] = []
        self._in_debt = False

    def show_outputs(self, field: Field) -> None:
        self._outputs = marks.outputs(self._theme, self._geometry, field)

    def show_choice(self, controls: Controls, cursor: bool) -> None:
        theme, geometry, state, selection = self._theme, self._geometry, controls.state, controls.selection
        self._threats = marks.threats(
            theme, geometry, state.field.terrain.flags[state.player], state.threats()
        )
        move, ring = controls.preview, controls.ring
        self._marks = marks.preview_marks(theme, geometry, state.field, move, not ring) if move else []
        self._in_debt = controls.interactive and state.in_debt
        if self._in_debt:
            self._marks += marks.freed_power(theme, geometry, state.field, freed_power(state))
        if controls.task:
            self._marks.insert(0, marks.task(theme, geometry, controls.task))
        if selection.square and cursor:
            playable = move or ring or selection.square & controls.marked
            colour = colours.PLAYERS[selection.player] if playable else colours.FAINT
            self._marks.append(marks.brackets(theme, geometry, selection.square, colour))
        if controls.hint:
            self._marks.append(marks.brackets(theme, geometry, controls.hint[1], colours.GREEN))

    def show_turn(self, played: int, lost: int) -> None:
        theme, geometry = self._theme, self._geometry
        self._threats, self._in_debt = [], False
        self._marks = [marks.destroyed(theme, geometry, square) for square in each(lost & ~played)]
        self._marks += [marks.task(theme, geometry, square) for square in each(played)]

    def show_advice(self, controls: Controls) -> None:
        """Over the marks of the last `show_choice`."""
        state, advice, hint = controls.state, controls.advice, controls.hint
        theme, geometry, start = self._theme, self._geometry, advice.played_from or state
        hinted = advice.squares(state) | (hint[1] if hint else 0)
        colour = colours.PLAYERS[start.player] if advice.played_from else colours.GREEN
        prevents = advice.reason.prevents if advice.reason else ()
        unchosen = hint and advice.reason and not (controls.preview or controls.ring)
        moves = [state.write(*hint)] if hint and unchosen else advice.moves
        self._marks += turn_marks(theme, geometry, start, moves, colour, labelled=not prevents)
        self._marks += prevented_marks(theme, geometry, state, prevents, hinted, self._outputs)

    def draw(self, surface: Surface, busy: bool) -> None:
        if not self._in_debt:  # the room beside the pieces is then needed for what each would pay
            surface.blits(self._outputs)
        if not busy:
            for sprite in self._threats:
                pulse = 1 if self._theme.reduced_motion else 0.8 + 0.3 * sin(7 * redraw.ambient_time())
                fade(surface, *sprite, pulse)
            surface.blits(self._marks)
