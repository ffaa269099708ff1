"""What the camera should show of a position, or of the move that led to it."""

from collections.abc import Iterable
from functools import lru_cache

from pygame import Vector2

from game.animal_soccer.events import Flew, Goal, Moved
from game.animal_soccer.field import distance
from game.animal_soccer.position import Phase, Position
from scenes.boards.animal_soccer.spots import route, spot
from scenes.boards.animal_soccer.view.follow import Subject

_NEAR = 5
"""A run matters if it ends within so many squares of the ball."""
_RANGE = 8
"""A roll can score from within so many squares of the goal."""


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
    marks += _exits(state) if marks else ()
    marks += [place for places in routes for place in places]
    threatens = any(distance(state.ball, one) < _RANGE for one in state.field.goal_mouths[state.attacker])
    tense = threatens and state.phase in (Phase.ROLL, Phase.PLAY)
    return Subject(spot(state.ball), marks, _goal(state, state.attacker), tense)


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


@lru_cache(1)
def _exits(state: Position) -> list[Vector2]:
    """A flight that leaves the field is marked beyond its last square."""
    leaving = (flight for flight in state.flights() if flight.result in ("out", "goal", "own-goal"))
    return [route(state.field, flight)[-1] for flight in leaving]


def _goal(state: Position, attacker: int) -> list[Vector2]:
    """The back corners of its net."""
    mouth, behind = state.field.goal_mouths[attacker], Vector2(0, -1 if attacker else 1)
    return [spot(post) + behind for post in (mouth[0] - 1, mouth[-1] + 1)]
