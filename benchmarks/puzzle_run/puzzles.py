"""Which chances make good puzzles, and what each is called."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from random import Random

from game.core.deadline import OutOfTime
from game.learning.proof import themes_of
from game.learning.run import Position
from game.paper_soccer.directions import VECTORS

from .chances import GAME, Chance, solver_for
from .kinds import goes_back, is_trap

_MOST_TURNS = 1500
_LISTING_WORK, _JUDGING_WORK = 20_000, 8000
"""The most moves that the solver may try to list a puzzle's first turns, and to judge any one of them."""
_MOST_WINNING = 1 / 3
"""The share of first turns that may win, or a guess would do."""


def is_fair(chance: Chance) -> bool:
    """Whether few first turns win, and the solver judges every one of them at once."""
    state = chance.state
    with suppress(OutOfTime):
        turns = list(islice(solver_for(state, _LISTING_WORK).turns(state), _MOST_TURNS + 1))
        if len(turns) <= _MOST_TURNS:
            verdicts = (solver_for(state, _JUDGING_WORK).wins(after, chance.turns - 1) for _, after in turns)
            return sum(verdicts) <= _MOST_WINNING * len(turns)
    return False


def _names(chance: Chance) -> Iterator[str]:
    """Those that are true of the solution."""
    pitch, steps = chance.state.pitch, [VECTORS[int(move)] for move in chance.solution]
    points = [pitch.spot(chance.state.ball)]
    for east, north in steps:
        points.append((points[-1][0] + east, points[-1][1] + north))
    across, turns = [x for x, _ in points], chance.turns
    swerves = [east for east, _ in steps if east]
    if is_trap(chance):
        yield from ("No way out", "Shut the door", "Boxed in", "The last exit", "Dead end ahead")
        return
    if turns == 1:
        yield from ("There for the taking", "Join the dots") if len(steps) > 3 else ("Quick one", "Tap it in")
        yield from ["From a long way out"] * (pitch.shape.height // 2 - points[0][1] >= 4)
        yield from ["In off the post"] * (abs(across[-2]) == 1)
        yield from ["Down the middle"] * all(abs(x) <= 1 for x in across)
    elif turns == 2:
        yield from ("One, two", "Set it up", "Wait for it", "Thanks for the ball")
    else:
        yield from ("Slow squeeze", "Think ahead", "Step by step", "The net closes")
    yield from ["Small but mighty"] * (turns > 1 and len(steps) == 1)
    yield from ["Back to go forward"] * goes_back(chance)
    yield from ["The long way round"] * (goes_back(chance) and len(steps) >= 7)
    yield from ["Pinball"] * (len(steps) >= 8)
    yield from ["Down the wing"] * any(abs(x) == pitch.shape.width // 2 for x in across[1:])
    yield from ["Across the pitch"] * (max(across) - min(across) >= 4)
    yield from ["Zigzag"] * (sum(a != b for a, b in pairwise(swerves)) >= 2)


def drawn(chances: Sequence[Chance], used: set[object], random: Random) -> Iterator[Position]:
    """Only Blue's, so that a run goes one way. `used` keeps out a second from any game, and lookalikes."""
    for chance in random.sample(chances, len(chances)):
        opening, motif = chance.moves[:24], (chance.state.ball, chance.solution)
        if chance.side == 0 and used.isdisjoint((opening, motif)) and is_fair(chance):
            used |= {opening, motif}
            yield Position(
                name=random.choice(list(_names(chance))),
                moves=" ".join(chance.moves),
                solution=" ".join(chance.solution),
                theme=themes_of(GAME, chance.state, chance.solution, chance.turns)[0],
                rating=chance.rating,
                found=chance.found,
            )
