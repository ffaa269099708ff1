"""Which faces to show, as the animation runs and as a person chooses."""

from collections.abc import Sequence
from typing import NamedTuple

from game.animal_soccer import odds
from game.animal_soccer.events import Moved, Rolled
from game.animal_soccer.odds import Faces, Run
from game.animal_soccer.position import Phase, Position


class Outlook(NamedTuple):
    team: int = 0
    """The team that throws the die."""
    faces: Faces = ()
    before: Faces = ()
    """The faces without the runs that are aimed or suggested, if there are any."""
    rolled: int = 0
    suggested: bool = False


def as_animated(states: Sequence[Position], revealed: int, busy: bool) -> Outlook:
    """It keeps a roll's secret, but does not wait for animals to hop."""
    while revealed < len(states) and all(isinstance(event, Moved) for event in states[revealed].events):
        revealed += 1
    state = states[revealed - 1]
    if state.phase is Phase.PLAY:
        return Outlook(state.attacker, odds.faces(state), rolled=state.roll)
    if busy and revealed > 1 and any(isinstance(event, Rolled) for event in state.events):
        thrown = states[revealed - 2]  # the roll alone has lost the ball
        return Outlook(thrown.attacker, odds.faces(thrown), rolled=state.roll)
    return Outlook(state.attacker, odds.faces(state))


def is_mid_run(state: Position) -> bool:
    """Whether an animal has just stepped, and its team has steps left."""
    return bool(state.steps_left) and all(isinstance(event, Moved) for event in state.events)


def with_run(state: Position, run: Run) -> Outlook:
    return Outlook(state.attacker, odds.faces(state, run), odds.faces(state))


def as_suggested(state: Position, after: Position) -> Outlook | None:
    """None if a flight leaves its team no next roll to show."""
    if after.attacker != state.attacker or not (faces := odds.faces(after)):
        return None
    return Outlook(state.attacker, faces, () if state.flights() else odds.faces(state), suggested=True)
