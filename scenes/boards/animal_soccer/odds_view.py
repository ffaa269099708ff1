"""All that the board shows of the odds: the faces, a face's flight, a throw's landings."""

from collections.abc import Sequence

from pygame import Surface

from game.animal_soccer import odds
from game.animal_soccer.odds import Face, Prospect
from game.animal_soccer.preview import after_hint
from game.animal_soccer.rules import AnimalState
from game.core.i18n import lazy, tr
from game.core.state import SIDES
from scenes.boards.animal_soccer.art import face_pictures, marks
from scenes.boards.animal_soccer.geometry import Geometry
from scenes.boards.animal_soccer.input.chooser import Chooser
from scenes.boards.animal_soccer.input.face_pointer import FacePointer
from scenes.boards.animal_soccer.input.line_up import LineUpChooser
from scenes.boards.animal_soccer.input.running import RunChooser
from scenes.boards.animal_soccer.view import outlook
from scenes.boards.animal_soccer.view.faces import FaceRow
from scenes.graphics import colours
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.input.actions import Action

_RUN_OVER = 4
"""For how many calls the board must have been still before a run counts as over."""

_MEANINGS = {
    Prospect.GIVEAWAY: lazy("If {side} rolls {roll}, every way loses the ball."),
    Prospect.KEPT: lazy("If {side} rolls {roll}, it can keep the ball, and no more."),
    Prospect.FORWARD: lazy("If {side} rolls {roll}, it can keep the ball and gain ground."),
    Prospect.FAR_FORWARD: lazy("If {side} rolls {roll}, it can keep the ball and go far forward."),
    Prospect.GOAL: lazy("If {side} rolls {roll}, it can score."),
}
_KEY = (
    (True, lazy("A throw can end here, beside a team-mate")),
    (False, lazy("A throw needs a team-mate beside this")),
)


class OddsView:
    def __init__(self, theme: Theme, geometry: Geometry, row: FaceRow) -> None:
        self._theme, self._geometry = theme, geometry
        self.row = row
        self.pointer = FacePointer()
        self.landings: dict[int, bool] = {}
        self._chooser: Chooser | None = None
        self._viewer: int | None = None
        """The team of the person who chose last."""
        self._suggestion: Sequence[str] = ()
        self._suggested: outlook.Outlook | None = None
        self._suggested_landings: dict[int, bool] = {}
        self._still_for = 0

    def offer(self, chooser: Chooser | None) -> None:
        self._chooser, self._suggestion = chooser, ()
        self.pointer.leave()
        if chooser:
            self._viewer = chooser.state.team

    def suggest(self, moves: Sequence[str]) -> None:
        if self._chooser and moves and not isinstance(self._chooser, LineUpChooser):
            state, self._suggestion = self._chooser.state, moves
            after = after_hint(state, moves)
            self._suggested, self._suggested_landings = (
                outlook.as_suggested(state, after),
                odds.landings(after),
            )
            self.pointer.leave()

    def show(self, states: Sequence[AnimalState], revealed: int, busy: bool, helped: bool) -> None:
        self._still_for = 0 if busy or revealed < len(states) else self._still_for + 1
        if not self._chooser and self._still_for < _RUN_OVER and outlook.is_mid_run(states[-1]):
            return  # somebody else's steps come one by one, and the faces after each would cost a frame
        chooser = None if busy else self._chooser
        run = chooser.pending if isinstance(chooser, RunChooser) else None
        if not helped:
            shown = outlook.Outlook()
        elif run:
            shown = outlook.with_run(states[-1], run)
        elif chooser and self._suggested and self._shows_suggestion:
            shown = self._suggested
        else:
            shown = outlook.as_animated(states, revealed, busy)
        self.row.show(shown, self._viewer)
        self.landings = odds.landings(states[-1], run) if helped and chooser else {}
        if helped and chooser and self._shows_suggestion:
            self.landings = self._suggested_landings

    def handle(self, action: Action) -> bool:
        """Whether an action goes to the faces, and not to the chooser."""
        return self._chooser is not None and self.pointer.handle(action, self.row.places(), self._chooser)

    @property
    def _shows_suggestion(self) -> bool:
        return bool(self._chooser and self._suggestion and self._chooser.shows(self._suggestion))

    @property
    def _pointed(self) -> Face | None:
        return next((face for face in self.row.outlook.faces if face.roll == self.pointer.roll), None)

    @property
    def marked(self) -> list[int]:
        """The squares that must be in view."""
        face = self._pointed
        return [*self.landings, *(face.flight.path if face and face.flight else ())]

    def sentence(self) -> str:
        """What the face pointed at means."""
        shown, face = self.row.outlook, self._pointed
        if not face or odds.scored(shown.faces):
            return ""
        if face.roll == 1 and not face.flight:
            return tr("If {side} rolls 1, it loses the ball at once.", side=SIDES[shown.team])
        if face.flight and face.flight.lofted:
            return tr("If {side} rolls 8, it can score with a shot over the animals.", side=SIDES[shown.team])
        return str(_MEANINGS[face.prospect].fill(side=SIDES[shown.team], roll=face.roll))

    def draw_in_footer(self, surface: Surface) -> None:
        self.row.draw(surface, self.pointer.roll)
        if self.landings:
            self.row.draw_key(
                surface, [(self._landing(met, 15 * self._geometry.scale), words) for met, words in _KEY]
            )

    def _landing(self, met: bool, radius: float) -> Surface:
        pixels = round(radius)
        return (
            marks.marker(self._theme, "kept", pixels) if met else face_pictures.landing(self._theme, pixels)
        )

    def draw_on_field(self, surface: Surface) -> None:
        theme, geometry, radius = self._theme, self._geometry, round(self._geometry.cell * 0.43)
        for square, met in self.landings.items():
            surface.blit(*placed(self._landing(met, radius), geometry.at(square)))
        if (face := self._pointed) and (flight := face.flight):
            trace, result = (
                geometry.trace(flight),
                "goal" if face.prospect is Prospect.GOAL else flight.result,
            )
            colour = colours.FLAME if self.row.theirs else colours.WHITE
            trace[0] = trace[0].move_towards(trace[1], geometry.cell * 0.45)  # clear of the ball
            marks.draw_route(theme, surface, trace, colour, geometry.cell)
            surface.blit(*placed(marks.marker(theme, result, radius, flight.backward), trace[-1]))
