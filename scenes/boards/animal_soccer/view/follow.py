"""The camera that follows the play. It moves the `Geometry` that everything on the field is drawn by."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from scenes.boards.animal_soccer.geometry import Geometry
from scenes.graphics.camera import Camera

_CELLS = (46, 36, 32)
"""A square at each step of the zoom, in layout units: a close-up, ordinary play, and a wider view."""
_EASING, _RUN_UP = 10, 0.3
"""How quickly it closes on its place, and the seconds in which it gathers speed."""
_ROOM, _HEADROOM = 0.6, 1.45
"""From a place that must be in view to the window's edge, in squares; and above an animal's place."""
_LEAD = 3
"""How many squares the view runs ahead of the ball, towards a goal that is too far off to show."""
_BEHIND = 5
"""There is room for the goal only if so many squares behind the ball stay in view."""
_SLACK = 3
"""The view stays where it is while a better one is no more than so many squares away."""


class Subject(NamedTuple):
    """What there is to see, as places on the field."""

    ball: Vector2
    marks: Sequence[Vector2]
    """These must be in view, with the ball."""
    goal: Sequence[Vector2]
    """The posts of the goal that is attacked, to be shown if there is room."""
    tense: bool = False
    """Whether it is worth a close-up, if that can show the goal."""


class Follower:
    def __init__(self, geometry: Geometry, glides: bool) -> None:
        self._geometry = geometry
        self._glides = glides
        self._whole = whole = geometry.cell
        close, ordinary, wider = (round(cell * geometry.scale) for cell in _CELLS)
        self._ordinary = ordinary if ordinary > whole * 1.03 else whole
        self.cells = [cell for cell in (close, ordinary, wider) if cell > whole * 1.03] + [whole]
        """A square at each step, in pixels. The last shows the whole field."""
        self.cell = whole
        """The step that it is at, or on its way to."""
        self._camera = Camera(geometry.bounds, Rect(geometry.reach), glides, _EASING)
        self._far_off = self._camera.target
        self._moving_for = 0.0

    @property
    def moving(self) -> bool:
        return self._camera.moving

    @property
    def at_rest(self) -> Geometry:
        """Where the field will lie once the camera has arrived."""
        return self._geometry.moved(self._camera.target)

    def show_whole(self) -> None:
        self._go(self._whole, self._far_off)

    def compose(self, subject: Subject) -> None:
        """Take the best view of a new position, unless the present one is nearly as good."""
        cell = self._best_cell(subject)
        if self._glides:
            best = self._best_place(subject, cell)
            near = Vector2(best.center).distance_to(self._camera.target.center) <= _SLACK * cell
            stays = (
                cell == self.cell and near and self._shows(subject.goal, best) <= self._shows(subject.goal)
            )
        else:
            stays = self.cell >= min(cell, self._ordinary)
        if stays:
            self.keep(subject)
        else:
            self._go(cell, self._best_place(subject, cell))

    def keep(self, subject: Subject) -> None:
        """Move only if something is out of view. A glide goes no further than it must; a cut centres."""
        places = [subject.ball, *subject.marks]
        if self.cell == self._whole or self._shows(places):
            return
        cell = min(self.cell, self._closest(places, self.cells))
        if cell == self.cell and self._glides:
            self._camera.keep_in_view([self._box(places, self._camera.target)], cell)
        else:
            self._go(cell, self._best_place(subject, cell))

    def come_closer(self, subject: Subject) -> None:
        """Return to ordinary play, or towards it, if there is no more need to be further off."""
        if self._glides and self.cell < min(self._ordinary, cell := self._best_cell(subject)):
            self._go(cell, self._best_place(subject, cell))

    def arrive(self) -> None:
        self._camera.arrive()
        self._geometry.move_to(self._camera.now)

    def update(self, seconds: float) -> None:
        self._moving_for = self._moving_for + seconds if self.moving else 0
        self._camera.update(seconds * min(1, self._moving_for / _RUN_UP))
        self._geometry.move_to(self._camera.now)

    def _go(self, cell: int, place: Rect) -> None:
        if place != self._camera.target:
            self.cell, self._moving_for = cell, 0
            self._camera.go_to(place)

    def _best_cell(self, subject: Subject) -> int:
        """The close-up is for play in front of goal. A camera that cuts does without it."""
        places, close = [subject.ball, *subject.marks], self.cells[0]
        if subject.tense and self._glides and self._fits(self._with_goal(subject), close):
            return close
        return self._closest(places, [cell for cell in self.cells if cell <= self._ordinary])

    def _with_goal(self, subject: Subject) -> list[Vector2]:
        behind = subject.ball + Vector2(0, -_BEHIND if subject.goal[0].y > subject.ball.y else _BEHIND)
        return [subject.ball, *subject.marks, *subject.goal, behind]

    def _closest(self, places: Sequence[Vector2], cells: Sequence[int]) -> int:
        return next((cell for cell in cells if self._fits(places, cell)), self._whole)

    def _fits(self, places: Sequence[Vector2], cell: int) -> bool:
        box, window = self._box(places, self._geometry.reach_at(cell)), self._geometry.bounds
        return box.width <= window.width and box.height <= window.height

    def _best_place(self, subject: Subject, cell: int) -> Rect:
        if cell == self._whole:
            return self._far_off
        places, reach = [subject.ball, *subject.marks], self._geometry.reach_at(cell)
        goal = sum(subject.goal, Vector2()) / len(subject.goal)
        ahead = self._box([subject.ball.move_towards(goal, _LEAD)], reach)
        trial = Camera(self._geometry.bounds, reach, eases=False)
        trial.pan(Vector2(self._geometry.bounds.center) - ahead.center)
        if self._fits(with_goal := self._with_goal(subject), cell):
            places = with_goal
        trial.keep_in_view([self._box(places, trial.target)])
        return trial.target

    def _shows(self, places: Sequence[Vector2], reach: Rect | None = None) -> bool:
        return self._geometry.bounds.contains(self._box(places, reach or self._camera.target))

    def _box(self, places: Sequence[Vector2], reach: Rect) -> Rect:
        """The pixels that the places take up while the field lies at `reach`, with a head above the first."""
        geometry = self._geometry.moved(reach)
        size = Vector2(2 * _ROOM * geometry.cell)
        corners = [map(extreme, zip(*places, strict=True)) for extreme in (min, max)]
        first, *others = (Rect(geometry.place(*place) - size / 2, size) for place in (places[0], *corners))
        return first.unionall([*others, first.move(0, (_ROOM - _HEADROOM) * geometry.cell)]).clip(reach)
