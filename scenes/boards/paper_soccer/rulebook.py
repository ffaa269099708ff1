"""The rules page of Paper Soccer, for the level and options in play."""

from game.core.i18n import lazy, tr, trn
from game.paper_soccer.level import BounceLevel, SoccerLevel, ThreeStepLevel, XrLevel
from scenes.boards.board import Section
from scenes.input.mentions import Key, PadButton

_AIM = lazy(
    "Get the ball to the back of the far goal. "
    "It counts for the side that attacks that goal, whoever moved it."
)
_STEPS = lazy(
    "Move the ball to a neighbouring point, straight or diagonally. Each step draws a line. "
    "No step runs along a line or the outline, or leaves the pitch."
)
_MARKS = lazy(
    "A ring is a legal move, a ring with a dot bounces, and a star scores. "
    "A warning triangle is an own goal or a dead end. The last turn is highlighted."
)
_CONTROLS = lazy(
    "Click a marked point. Or aim with {arrows}, two at once for a diagonal, and press {enter}. The "
    "keys {ring}, or the number pad, step at once. On a pad, aim with the stick, the d-pad or "
    "{shoulders}, and press {confirm}."
).fill(
    arrows=Key("Arrows"),
    enter=Key("Enter"),
    ring=Key("QWE AD ZXC"),
    shoulders=PadButton("LB RB"),
    confirm=PadButton("A"),
)
_TURNS = lazy(
    "Point at a line to see that turn on the pitch. Settings can list the turns as digits instead, "
    "with a compass that explains them. Typing a digit plays it."
)
_BLOCKED = {
    "loss": lazy("A player who cannot move loses."),
    "draw": lazy("If a player cannot move, the game is drawn."),
    "forbidden": lazy(
        "A step is allowed only if the turn can still end without an own goal or a dead end. "
        "A player with no such turn draws."
    ),
}
_DIAGONALS = {
    "cross": lazy("Diagonals may cross, and crossing is no bounce."),
    "bounce": lazy("Diagonals may cross, and crossing one is a bounce too."),
    "texas": lazy("Diagonals may not cross."),
}
_RULINGS = lazy("The published descriptions leave gaps, and this page has our choices.")
_ON_DEAD_ENDS = lazy("Where dead ends are forbidden, a player with no safe turn draws.")
_ON_PLAYING_ON = lazy("When a player cannot move, the other restarts, and nobody scores or loses.")
_ON_PENALTIES = lazy("After 36 penalties in a row the game is drawn.")
_ON_LIFTS = lazy(
    "If several points are as near, the ball goes to the one furthest the way of the last step. "
    "After that it goes towards the goal that Blue attacks, and then to Blue’s left."
)
_ON_THE_END = lazy("When one goal has no unused line left, most goals wins.")


def sections(level: SoccerLevel) -> list[Section]:
    if isinstance(level, BounceLevel):
        own = _bounce(level)
    elif isinstance(level, ThreeStepLevel):
        own = _three_step(level)
    else:
        assert isinstance(level, XrLevel)
        own = _xr(level)
    return [
        Section(tr("The aim"), _AIM, ("first-steps", 4)),
        Section(tr("A step"), _STEPS),
        *own,
        Section(tr("The marks"), _MARKS),
        Section(tr("Moving the ball"), _CONTROLS),
        Section(tr("The list of turns"), _TURNS),
        *_rulings(level),
    ]


def _rulings(level: SoccerLevel) -> list[Section]:
    """Only those that bear on this level, so the classic game has none."""
    rulings = []
    if isinstance(level, BounceLevel):
        if level.restart:
            rulings = [(tr("On playing on"), _ON_PLAYING_ON)]
        elif level.blocked == "forbidden":
            rulings = [(tr("On dead ends"), _ON_DEAD_ENDS)]
    elif isinstance(level, ThreeStepLevel):
        rulings = [(tr("On penalties"), _ON_PENALTIES)]
    else:
        rulings = [(tr("On lifts"), _ON_LIFTS), (tr("On the end"), _ON_THE_END)]
    preface = [(tr("Our rulings"), _RULINGS)] if rulings else []
    return [Section(heading, words, appendix=True) for heading, words in preface + rulings]


def _bounce(level: BounceLevel) -> list[Section]:
    bounces = tr(
        "A step to the outline, or to a point that a line already touches, bounces: you move again. "
        "Your turn ends on a fresh point."
    )
    bouncing = Section(tr("Bouncing"), f"{bounces} {_DIAGONALS[level.diagonals]}", ("bounces", 3))
    if not level.restart:
        return [bouncing, Section(tr("The end"), tr("The first goal wins.") + f" {_BLOCKED[level.blocked]}")]
    restarts = tr(
        "After a goal, the side that conceded restarts from the centre. When a player cannot "
        "move, the other restarts, and nobody scores or loses. The lines stay. "
        "When there is no move from the centre, most goals wins."
    )
    if level.blocked == "forbidden":
        restarts = tr("No step may force an own goal or a dead end.") + f" {restarts}"
    return [bouncing, Section(tr("Playing on"), restarts)]


def _three_step(level: ThreeStepLevel) -> list[Section]:
    turn = trn(
        "A turn is exactly {count} step, which may not touch or cross a line or the outline.",
        "A turn is exactly {count} steps, and none may touch or cross a line or the outline.",
        level.steps,
    )
    finish = tr("A step is allowed only if the turn can be finished. The first goal wins, even in mid-turn.")
    penalty = trn(
        "Leave your opponent no turn, and you take a penalty, written p0 to p7: "
        "a straight line of {count} square.",
        "Leave your opponent no turn, and you take a penalty, written p0 to p7: "
        "a straight line of {count} squares.",
        level.penalty,
    )
    path = tr("It may cross or follow lines and touch the outline, and it scores if it enters a goal.")
    retake = tr(
        "If it ends on a line or the outline, or where there is no turn, you take another. After every "
        "six in a row they pass to the other player. After 36 the game is drawn."
    )
    return [
        Section(tr("A turn"), f"{turn} {finish}", ("three-step", 1)),
        Section(tr("Penalties"), f"{penalty} {path}"),
        Section(tr("Another penalty"), retake),
    ]


def _xr(level: XrLevel) -> list[Section]:
    turn = tr(
        "A turn is three steps. They may touch and cross lines, and nothing bounces. "
        "Points on the outline are out of play, except the back of a goal."
    )
    lifts = tr("A ball with no step is lifted to the nearest point that has one.")
    end = tr(
        "After a goal, the side that conceded starts from the centre. Each line into a goal scores once. "
        "When one goal has none left, most goals wins."
    )
    if level.goals == 1:
        end = tr("The first goal wins.")
    elif level.goals:
        first = trn(
            "The first side to {count} goal wins.", "The first side to {count} goals wins.", level.goals
        )
        end = f"{first} {end}"
    return [Section(tr("A turn"), turn, ("xr", 1)), Section(tr("Lifts"), lifts), Section(tr("The end"), end)]
