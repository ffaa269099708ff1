"""The rules page of Animal Soccer, for the options in play."""

from game.animal_soccer.level import AnimalLevel
from game.animal_soccer.position import MOST_ROLLS
from scenes.boards.board import Section


def sections(level: AnimalLevel) -> list[Section]:
    halves = f"The match is {level.rolls} rolls, in two halves."
    length = {
        "rolls": f"{halves} Most goals wins.",
        "golden": f"{halves} If it is level, the next goal wins, up to {MOST_ROLLS} rolls.",
        "goals": f"The first to {level.goals} wins, or whoever leads after {MOST_ROLLS} rolls.",
    }[level.ending]
    return [
        Section(
            "The aim", f"Get the ball over the far goal line, between the posts. {length}", ("scoring", 2)
        ),
        Section(
            "A roll",
            "The team with the ball throws the die, and the ball travels exactly that far in a straight line "
            "(our ruling). Animals block it, and a post sends it straight back. On 1 to 3, an animal beside "
            "the ball may dribble, and go along with it.",
            ("passing", 2),
        ),
        Section(
            "Where it ends",
            "Beside one of yours, corners included, you keep it. Beside defenders only, it is theirs. "
            "Beside nobody, they put any animal next to it and take over. You also lose it on a 1 with a "
            "defender beside it, or with no clear line.",
        ),
        Section(
            "Repositioning",
            "If you keep the ball, your animals share up to the roll in steps, and one must end beside the "
            "ball (our ruling). After a backward pass they get none. The defenders then share one step fewer "
            "than the roll. After a turnover nobody moves (our ruling).",
        ),
        Section(
            "A double pass",
            "The ball may turn once, beside a team-mate who was not next to it, and must then end beside "
            "another. The two legs add up to the roll.",
            ("double-passes", 1),
        ),
        Section(
            "On the line",
            "A ball that you keep between the posts is a goal too, if no defender can get beside it.",
        ),
        Section(
            "A throw-in",
            "When the ball goes out, the other team picks a thrower, rolls, shares that many steps, and "
            "throws exactly that far to a team-mate. If no throw can, the other side throws. A throw never "
            "scores, and a 1 is no turnover (our ruling).",
            ("throw-ins", 5),
        ),
        Section(
            "Kick-off",
            "The ball and one attacker take the two kick-off squares (our ruling), and the defenders stay "
            "clear of those. The side that conceded kicks off, and Red starts the second half.",
        ),
        Section(
            "Team-mates",
            "Two can share a team. They change over each time it gains the ball (our ruling). "
            "Undo never goes back past a throw of the die.",
        ),
        Section(
            "Playing the ball",
            "Click a mark; a right click shows another way there. With keys or a pad, aim and confirm; aim "
            "the same way again for the next choice on that side.",
        ),
        Section(
            "Moving animals",
            "Accept follows the yellow arrows. Or choose an animal and then a light square, and the rest is "
            "suggested again. B or Backspace lets go of an animal.",
        ),
    ]
