"""What the camera should show of a position, or of the move that led to it."""

from collections.abc import Iterable

from pygame import Vector2

from game.animal_soccer.events import Flew, Goal, Moved
from game.animal_soccer.field import COLUMNS, Field, distance
from game.animal_soccer.position import Phase, Position
from scenes.boards.animal_soccer.spots import route, spot
from scenes.boards.animal_soccer.view.follow import Subject

_NEAR = 5
"""A run matters if it ends within so many squares of the ball."""


def scene_of(before: Position, after: Position) -> object:
    """What must change for the view to be chosen afresh: one animal's steps are no reason."""
    return before.phase, before.ball, before.attacker, after.ball


def of_position(
    state: Position, marked: Iterable[int] = (), routes: Iterable[list[Vector2]] = ()
) -> Subject | None:
    """None stands for the whole field, which is for line-ups."""
    if not state.ball or state.phase in (Phase.KICK_OFF, Phase.LINE_UP):
        return None
    marks = [spot(square) for square in marked if square]
    if state.phase in (Phase.PLAY, Phase.THROW):
        marks += [_beyond(state.field, mark) for mark in marks]
    marks += [place for places in routes for place in places]
    return Subject(
        spot(state.ball), marks, _goal(state, state.attacker), state.phase in (Phase.ROLL, Phase.PLAY)
    )


def of_move(before: Position, after: Position) -> Subject | None:
    if not (subject := of_position(before)):
        return None
    scorer = next((event.scorer for event in after.events if isinstance(event, Goal)), None)
    if flew := next((event for event in after.events if isinstance(event, Flew)), None):
        *marks, end = route(before.field, flew.flight)
        subject = Subject(end, marks, _goal(after, after.attacker))
    else:
        ends = [event.end for event in after.events if isinstance(event, Moved) and event.end]
        subject = subject._replace(marks=[spot(end) for end in ends if distance(end, before.ball) <= _NEAR])
    return subject if scorer is None else subject._replace(goal=_goal(before, scorer), tense=True)


def _beyond(field: Field, place: Vector2) -> Vector2:
    """A ball that leaves the field from a square at its edge is marked outside it."""
    east = (place.x == COLUMNS - 1) - (place.x == 0)
    north = (place.y == field.rows[-1]) - (place.y == field.rows[0])
    return place + Vector2(east, north)


def _goal(state: Position, attacker: int) -> list[Vector2]:
    """The back corners of its net."""
    mouth, behind = state.field.goal_mouths[attacker], Vector2(0, -1 if attacker else 1)
    return [spot(post) + behind for post in (mouth[0] - 1, mouth[-1] + 1)]
