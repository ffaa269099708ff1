"""What the teacher's note says in a lesson or a puzzle: the task, and the verdict on a try."""

from game.core.i18n import tr, trc
from game.core.state import SIDES
from game.learning.attempt import Attempt, Status
from scenes.graphics import colours
from scenes.match.panel import Note


def task(attempt: Attempt) -> str:
    say = trc("lesson", attempt.step.say)
    if attempt.new_position:
        say = tr("A new position.") + " " + say
    return f"{_theme_line(attempt)} {say}".strip()


def success_note(attempt: Attempt, may_retry: bool) -> Note:
    if attempt.status is Status.WON_INSTEAD:
        words = tr("Well spotted. This step teaches something else, so try it again.")
        return Note(tr("That wins too!"), words, colours.GREEN)
    idea = attempt.exercise.idea
    heading = tr("Solved!") if attempt.exercise.kind == "puzzle" else tr("Well done")
    if not attempt.found_the_idea:
        invitation = ""
        if idea and may_retry:
            invitation = tr("Try again to find the way that fits the theme: {theme}.", theme=idea.title)
        return Note(heading, tr("You found another way!"), colours.GREEN, footnote=invitation)
    words = trc("lesson", attempt.step.done) or (str(idea.moral) if idea else "")
    return Note(heading, words, colours.GREEN, footnote=_theme_line(attempt))


def failure_note(attempt: Attempt) -> Note:
    advice = trc("lesson", attempt.step.wrong)
    return Note(tr("Not this time"), _why_it_failed(attempt), colours.RED, footnote=advice)


def _why_it_failed(attempt: Attempt) -> str:
    outcome, other = attempt.match.outcome, SIDES[1 - attempt.side]
    if attempt.conceded:
        scored = any(attempt.match.state.score)
        return str(outcome.text) if outcome and not scored else tr("{side} scores.", side=other)
    if attempt.refuted:
        return tr("{side} has this answer, and you can no longer make it in time.", side=other)
    return tr("{side} holds out, and the chance has gone.", side=other)


def _theme_line(attempt: Attempt) -> str:
    idea = attempt.exercise.idea
    return tr("Theme: {theme}.", theme=idea.title) if idea else ""
