"""The rules page of Paper Soccer, for the level and options in play."""

from game.paper_soccer.level import BounceLevel, SoccerLevel, ThreeStepLevel
from scenes.boards.board import Section

_AIM = Section(
    "The aim",
    "Get the ball to the back of the far goal. "
    "It counts for the side that attacks that goal, whoever moved it.",
    ("first-steps", 4),
)
_STEPS = Section(
    "A step",
    "Move the ball to a neighbouring point, straight or diagonally. Each step draws a line. "
    "No step runs along a line or the outline, or leaves the pitch.",
)
_MARKS = Section(
    "The marks",
    "A ring is a legal move, a ring with a dot bounces, and a star scores. "
    "A warning triangle is an own goal or a dead end. The last turn is highlighted.",
)
_CONTROLS = Section(
    "Moving the ball",
    "Click a marked point. Or aim with the arrows, two at once for a diagonal, and press Enter. "
    "QWE, AD and ZXC, or the number pad, step at once. On a pad, aim with the stick, "
    "the d-pad or the shoulder buttons, and press A.",
)
_NOTATION = Section(
    "The list of turns",
    "Each step is a digit: 0 is towards the goal that Blue attacks, and 1 to 7 follow clockwise, "
    "as the compass shows. Typing a digit plays it.",
)

_BLOCKED = {
    "loss": "A player who cannot move loses.",
    "draw": "If a player cannot move, the game is drawn.",
    "forbidden": "A step is allowed only if the turn can still end without an own goal or a dead end. "
    "A player with no such turn draws (our ruling).",
}
_DIAGONALS = {
    "cross": "Diagonals may cross, and crossing is no bounce.",
    "bounce": "Diagonals may cross, and crossing one is a bounce too.",
    "texas": "Diagonals may not cross.",
}


def sections(level: SoccerLevel) -> list[Section]:
    if isinstance(level, BounceLevel):
        own = _bounce(level)
    else:
        own = _three_step(level) if isinstance(level, ThreeStepLevel) else _xr()
    return [_AIM, _STEPS, *own, _MARKS, _CONTROLS, _NOTATION]


def _bounce(level: BounceLevel) -> list[Section]:
    bouncing = Section(
        "Bouncing",
        "A step to the outline, or to a point that a line already touches, bounces: you move again. "
        f"Your turn ends on a fresh point. {_DIAGONALS[level.diagonals]}",
        ("bounces", 3),
    )
    if not level.restart:
        return [bouncing, Section("The end", f"The first goal wins. {_BLOCKED[level.blocked]}")]
    forbidden = "No step may force an own goal or a dead end. " if level.blocked == "forbidden" else ""
    return [
        bouncing,
        Section(
            "Playing on",
            f"{forbidden}After a goal, the side that conceded restarts from the centre. When a player cannot "
            "move, the other restarts, and nobody scores or loses (our ruling). The lines stay. "
            "When there is no move from the centre, most goals wins.",
        ),
    ]


def _three_step(level: ThreeStepLevel) -> list[Section]:
    return [
        Section(
            "A turn",
            f"A turn is exactly {level.steps} steps, and none may touch or cross a line or the outline. "
            "A step is allowed only if the turn can be finished. The first goal wins, even in mid-turn.",
            ("three-step", 1),
        ),
        Section(
            "Penalties",
            f"Leave your opponent no turn, and you take a penalty, written p0 to p7: a straight line of "
            f"{level.penalty} squares. It may cross or follow lines and touch the outline, and it scores "
            "if it enters a goal.",
        ),
        Section(
            "Another penalty",
            "If it ends on a line or the outline, or where there is no turn, you take another. After every "
            "six in a row they pass to the other player. After 36 the game is drawn (our ruling).",
        ),
    ]


def _xr() -> list[Section]:
    return [
        Section(
            "A turn",
            "A turn is three steps. They may touch and cross lines, and nothing bounces. "
            "Points on the outline are out of play, except the back of a goal.",
            ("xr", 1),
        ),
        Section(
            "Lifts",
            "A ball with no step is lifted to the nearest point that has one. Ties go to the point furthest "
            "the way of the last step, then to the 0 side of the compass, then the 6 side (our ruling).",
        ),
        Section(
            "The end",
            "After a goal, the side that conceded starts from the centre. Each line into a goal scores once. "
            "When one goal has none left, most goals wins (our ruling).",
        ),
    ]
