"""The rules page of Animal Soccer, for the options in play."""

from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import MAX_ROLLS
from game.core.i18n import lazy, tr, trn
from scenes.boards.board import Section
from scenes.input.mentions import Key, PadButton

_ROLL = {
    "exact": lazy(
        "The team with the ball throws the die, and the ball travels exactly that far in a straight line. "
        "Animals block it, and a post sends it straight back. On 1 to 3, an animal beside the ball may "
        "dribble, and go along with it."
    ),
    "up-to": lazy(
        "The team with the ball throws the die, and the ball travels in a straight line, that far or less. "
        "Animals block it, and a post sends it straight back. On 1 to 3, an animal beside the ball may "
        "dribble, and go along with it. Steps follow the roll, however short the pass."
    ),
}
_SHOTS = {
    "ground": Section(
        lazy("Shots"), lazy("Shots stay on the ground, so an animal in the way stops one, whatever the roll.")
    ),
    "lofted": Section(
        lazy("A lofted shot"),
        lazy(
            "On an 8, a straight kick that would score flies over every animal in its way. Standing in "
            "the goal does not stop it: keep the ball out of range."
        ),
    ),
}
_WHERE_IT_ENDS = lazy(
    "Beside one of yours, corners included, you keep it. Beside defenders only, it is theirs. "
    "Beside nobody, they put any animal next to it and take over. You also lose it on a 1 with a "
    "defender beside it, or with no clear line."
)
_REPOSITIONING = lazy(
    "If you keep the ball, your animals share up to the roll in steps, and one must end beside the "
    "ball. After a backward pass they get none. The defenders then share one step fewer "
    "than the roll. After a turnover nobody moves."
)
_DOUBLE_PASS = {
    "exact": lazy(
        "The ball may turn once, beside a team-mate who was not next to it, and must then end beside "
        "another. The two legs add up to the roll."
    ),
    "up-to": lazy(
        "The ball may turn once, beside a team-mate who was not next to it, and must then end beside "
        "another. The two legs add up to the roll, or less."
    ),
}
_ON_THE_LINE = lazy("A ball that you keep between the posts is a goal too, if no defender can get beside it.")
_THROW_IN = {
    "exact": lazy(
        "When the ball goes out, the other team picks a thrower, rolls, shares that many steps, and "
        "throws exactly that far to a team-mate. If no throw can, the other side throws. A throw never "
        "scores, and a 1 is no turnover."
    ),
    "up-to": lazy(
        "When the ball goes out, the other team picks a thrower, rolls, shares that many steps, and "
        "throws that far or less to a team-mate. If no throw can, the other side throws. A throw never "
        "scores, and a 1 is no turnover."
    ),
}
_KICK_OFF = lazy(
    "The ball and one attacker take the two kick-off squares, and the defenders stay "
    "clear of those. The side that conceded kicks off, and Red starts the second half."
)
_TEAM_MATES = lazy(
    "Two can share a team. They change over each time it gains the ball. "
    "Undo never goes back past a throw of the die."
)
_PLAYING_THE_BALL = lazy(
    "Click a mark; a right click shows another way there. With keys or a pad, aim and confirm; aim "
    "the same way again for the next choice on that side."
)
_MOVING_ANIMALS = lazy(
    "Drag an animal to a light square, or choose it and then the square. {key}, or {button} on a pad, lets "
    "go of it. Keep shape spends the steps left on spreading out. Accept follows yellow arrows."
).fill(key=Key("Backspace"), button=PadButton("B"))
_FACES = lazy(
    "Under the field is what each face of the next roll would allow: a goal, a pass kept, or only a "
    "giveaway. Arrowheads mean ground gained. The faces change as you aim a run. Point at one, or go left "
    "from the notes, to see its best flight."
)
_COMMON_SECTIONS = (
    Section(lazy("Kick-off"), _KICK_OFF),
    Section(lazy("Team-mates"), _TEAM_MATES),
    Section(lazy("Playing the ball"), _PLAYING_THE_BALL),
    Section(lazy("Moving animals"), _MOVING_ANIMALS),
    Section(lazy("The eight faces"), _FACES),
)
_RULINGS = (
    (
        lazy("Our rulings"),
        lazy(
            "The published description leaves gaps, and this page has our choices. The size of the teams "
            "and of the goals, the length of a match, lofted shots and shorter kicks are ours too."
        ),
    ),
    (
        lazy("On the ball"),
        lazy(
            "It flies straight and, unless you choose otherwise, exactly the roll. Animals block it, a "
            "post sends it straight back, and with no line at all it is lost. A dribbler goes the same "
            "way and as far. A double pass turns by an animal who was not beside it."
        ),
    ),
    (
        lazy("On the animals"),
        lazy("After a turnover nobody moves. An attacker must end the repositioning beside the ball."),
    ),
    (
        lazy("On restarts"),
        lazy(
            "The kick-off squares are the middle two on the attackers’ side of the halfway line, and Blue "
            "starts extra time. At a throw-in a 1 is no turnover, and a throw never scores or rebounds."
        ),
    ),
    (
        lazy("On team-mates"),
        lazy("Partners change over each time their team gains the ball, or share each possession."),
    ),
)


def sections(level: AnimalLevel) -> list[Section]:
    aim = tr("Get the ball over the far goal line, between the posts.")
    return [
        Section(tr("The aim"), f"{aim} {_length(level)}", ("scoring", 2)),
        Section(tr("A roll"), _ROLL[level.distance], ("passing", 2)),
        Section(tr("Where it ends"), _WHERE_IT_ENDS),
        Section(tr("Repositioning"), _REPOSITIONING),
        _SHOTS[level.shots],
        Section(tr("A double pass"), _DOUBLE_PASS[level.distance], ("double-passes", 1)),
        Section(tr("On the line"), _ON_THE_LINE),
        Section(tr("A throw-in"), _THROW_IN[level.distance], ("throw-ins", 5)),
        *_COMMON_SECTIONS,
        *(Section(heading, words, appendix=True) for heading, words in _RULINGS),
    ]


def _length(level: AnimalLevel) -> str:
    if level.ending == "goals":
        return trn(
            "The first to {goals} wins, or whoever leads after {count} roll.",
            "The first to {goals} wins, or whoever leads after {count} rolls.",
            MAX_ROLLS,
            goals=level.goals,
        )
    halves = trn(
        "The match is {count} roll, in two halves.", "The match is {count} rolls, in two halves.", level.rolls
    )
    golden = trn(
        "If it is level, the next goal wins, up to {count} roll.",
        "If it is level, the next goal wins, up to {count} rolls.",
        MAX_ROLLS,
    )
    return " ".join([halves, golden if level.ending == "golden" else tr("Most goals wins.")])
