"""What the coach can say of a decision. Each sentence suits both a hint and a review.

A count of rolls holds for the animals as they then stand, so the sentences say "could".
"""

from ..core.i18n import lazy, lazy_n
from ..core.state import Code


class AnimalReason(Code):
    SCORES = lazy("This shot scores!")
    SCORES_ON_THE_LINE = lazy("This scores: no defender can reach the ball on the line.")
    SETS_UP = lazy_n(
        "This turn keeps the ball, and then {count} roll in 8 could score.",
        "This turn keeps the ball, and then {count} rolls in 8 could score.",
    )
    ONLY_WAY = lazy("This turn plays the ball the only way that keeps it.")
    GAINS_ROWS = lazy_n(
        "This turn keeps the ball, and takes it {count} square nearer the goal.",
        "This turn keeps the ball, and takes it {count} squares nearer the goal.",
    )
    KEEPS = lazy_n(
        "This turn keeps the ball, and {count} roll in 8 could keep it again.",
        "This turn keeps the ball, and {count} rolls in 8 could keep it again.",
    )
    STAYS_SAFE = lazy_n(
        "This turn keeps the ball. {count} other way would lose it.",
        "This turn keeps the ball. {count} other ways would lose it.",
    )
    LEAST_HARM = lazy_n(
        "Every way loses the ball. This leaves {other} {count} square from the goal.",
        "Every way loses the ball. This leaves {other} {count} squares from the goal.",
    )
    CLEARS = lazy_n(
        "This gives up the ball, but pushes {other} back {count} square.",
        "This gives up the ball, but pushes {other} back {count} squares.",
    )
    MORE_GOALS = lazy_n(
        "This way, {count} roll in 8 could score, up from {before}.",
        "This way, {count} rolls in 8 could score, up from {before}.",
    )
    MORE_KEPT = lazy_n(
        "This way, {count} roll in 8 could keep the ball, up from {before}.",
        "This way, {count} rolls in 8 could keep the ball, up from {before}.",
    )
    MORE_FORWARD = lazy_n(
        "This way, {count} roll in 8 could gain ground, up from {before}.",
        "This way, {count} rolls in 8 could gain ground, up from {before}.",
    )
    MORE_FAR = lazy_n(
        "This way, {count} roll in 8 could go far forward, up from {before}.",
        "This way, {count} rolls in 8 could go far forward, up from {before}.",
    )
    MORE_TARGETS = lazy_n(
        "This way, a team-mate could get the ball on {count} square, up from {before}.",
        "This way, a team-mate could get the ball on {count} squares, up from {before}.",
    )
    FEWER_GOALS = lazy_n(
        "This shuts a way to goal. {other} could score with {count} roll in 8, down from {before}.",
        "This shuts a way to goal. {other} could score with {count} rolls in 8, down from {before}.",
    )
    FEWER_KEPT = lazy_n(
        "This way, {other} could keep the ball with {count} roll in 8, down from {before}.",
        "This way, {other} could keep the ball with {count} rolls in 8, down from {before}.",
    )
    FEWER_FORWARD = lazy_n(
        "This way, {other} could gain ground with {count} roll in 8, down from {before}.",
        "This way, {other} could gain ground with {count} rolls in 8, down from {before}.",
    )
    FEWER_FAR = lazy_n(
        "This way, {other} could go far forward with {count} roll in 8, down from {before}.",
        "This way, {other} could go far forward with {count} rolls in 8, down from {before}.",
    )
    FEWER_TARGETS = lazy_n(
        "This shuts a route. {other} could play safely to {count} square, down from {before}.",
        "This shuts a route. {other} could play safely to {count} squares, down from {before}.",
    )
    BACK_TO_THE_BALL = lazy("This brings an animal back beside the ball, where one must stay.")
    GUARDS_GOAL = lazy_n(
        "This puts {count} animal between the ball and its own goal.",
        "This puts {count} animals between the ball and their own goal.",
    )
    FALLS_BACK = lazy_n(
        "This brings the team {count} step nearer its own goal, to defend it.",
        "This brings the team {count} steps nearer its own goal, to defend it.",
    )
    CLOSES_IN = lazy_n(
        "This closes in: the team ends {count} step nearer the ball.",
        "This closes in: the team ends {count} steps nearer the ball.",
    )
    MOVES_UP = lazy_n(
        "This brings the team {count} step further up the field, for later passes.",
        "This brings the team {count} steps further up the field, for later passes.",
    )
    NO_DANGER = lazy("{other} cannot score with the next roll, so the animals can stay.")
    LAST_ROLL = lazy("No roll is left before the whistle, so any run will do.")
    COULD_SCORE = lazy_n(
        "From here, {count} roll in 8 could score.", "From here, {count} rolls in 8 could score."
    )
    COULD_KEEP = lazy_n(
        "With the animals placed like this, {count} roll in 8 could keep the ball.",
        "With the animals placed like this, {count} rolls in 8 could keep the ball.",
    )
    THROWS = lazy_n(
        "This way, {count} throw reaches a team-mate. With none, the ball is lost.",
        "This way, {count} throws reach a team-mate. With none, the ball is lost.",
    )
    SPARE_THROWER = lazy_n(
        "This thrower comes from far off, so {count} nearer animal stays to get the ball.",
        "This thrower comes from far off, so {count} nearer animals stay to get the ball.",
    )


ROUTINE = (
    AnimalReason.LEAST_HARM,
    AnimalReason.BACK_TO_THE_BALL,
    AnimalReason.NO_DANGER,
    AnimalReason.LAST_ROLL,
)
