"""What the coach says in a review. It states as fact only what the rules show, such as a goal or a win."""

from collections.abc import Sequence

from game.core.i18n import LazyText, Text, lazy, tr
from game.core.reasons import CommonReason
from game.core.state import CHANCE, State
from game.cpu.judging import Verdict
from game.cpu.review import Kind, Review, TurningPoint
from game.match.naming import named
from game.match.seats import side_name

READING = lazy("The coach is going through the match")
_DECIDED = 0.95
"""From this worth on, the CPU takes a game for won."""


def about(review: Review, side: int, yours: LazyText, theirs: LazyText) -> LazyText:
    """`yours` if the review is for this side alone, and otherwise `theirs`, with the side's name."""
    return yours if review.sides == [side] else theirs.fill(side=side_name(review.match.seats, side))


def states_along(state: State, moves: Sequence[str]) -> list[State]:
    states = [state]
    for move in moves:
        states.append(states[-1].play(move))
    return states


def _wins(side: int, state: State) -> bool:
    return state.outcome is not None and state.outcome.winner == side


def _scores(side: int, before: State, after: State) -> bool:
    return after.score[side] > before.score[side]


def preview(review: Review, point: TurningPoint) -> Text:
    """For a replay that has stopped just before it."""
    yours, theirs = {
        Kind.MISTAKE: (
            lazy("You had a better turn here. Review shows it."),
            lazy("{side} had a better turn here. Review shows it."),
        ),
        Kind.BEST_TURN: (lazy("Your best turn comes next."), lazy("{side}’s best turn comes next.")),
        Kind.LUCK: (lazy("Your lucky throw comes next."), lazy("{side}’s lucky throw comes next.")),
    }[point.kind]
    return about(review, point.side, yours, theirs)


def fault(review: Review, point: TurningPoint, after: State, verdict: Verdict) -> str:
    """What is wrong with a turn that leads to `after`, beside the better one."""
    side, before, lead = point.side, review.before(point.turn), review.match.game.swing
    better = states_along(before, point.better)[-1]
    if _wins(1 - side, after):
        return tr("This turn loses the match at once.")
    if _scores(1 - side, before, after):
        return tr("This turn gives away a goal.")
    if _wins(side, better):
        return tr("This turn misses a win!")
    if _scores(side, before, better) and not _scores(side, before, after):
        return tr("This turn misses a goal!")
    end = states_along(after, verdict.reply)[-1]
    if _wins(1 - side, end):
        return str(
            about(review, 1 - side, lazy("This turn lets you win."), lazy("This turn lets {side} win."))
        )
    if _scores(1 - side, after, end):
        yours, theirs = lazy("This turn lets you score."), lazy("This turn lets {side} score.")
        return str(about(review, 1 - side, yours, theirs))
    if point.best > _DECIDED:
        return tr("This turn misses a way to win.")
    if point.best > lead > verdict.worth:
        return tr("This turn lets the lead slip away.")
    if verdict.worth < -lead:
        yours, theirs = (
            lazy("This turn gives you a big chance."),
            lazy("This turn gives {side} a big chance."),
        )
        return str(about(review, 1 - side, yours, theirs))
    return tr("There is a stronger turn than this one.")


def consequence(review: Review, side: int, after: State, verdict: Verdict) -> Text:
    """What the reply does to `side`, whose turn led to `after`."""
    other, end = 1 - side, states_along(after, verdict.reply)[-1]
    if _wins(other, end):
        yours, theirs = lazy("You win with this reply."), lazy("{side} wins with this reply.")
    elif _scores(other, after, end):
        yours, theirs = lazy("You score with this reply."), lazy("{side} scores with this reply.")
    elif verdict.worth < -_DECIDED:
        yours = lazy("After this reply, the coach sees no way to stop you.")
        theirs = lazy("After this reply, the coach sees no way to stop {side}.")
    elif verdict.worth < -review.match.game.swing:
        yours, theirs = lazy("This reply puts you on top."), lazy("{side} is on top after this reply.")
    else:
        return tr("After this reply, the best chance has gone.")
    return about(review, other, yours, theirs)


def picked_throw(after: State) -> str:
    """For a reply that the coach made up, which begins with the other side's best throw."""
    return tr("The coach picked the most dangerous throw.") if after.player == CHANCE else ""


def why_better(review: Review, point: TurningPoint) -> str:
    lead = review.match.game.swing
    if point.reason.code is not CommonReason.PREFERRED:
        return str(named(point.reason, review.match.seats).text)
    if point.best > lead:
        yours = lazy("The coach thinks that this turn leaves you on top.")
        theirs = lazy("The coach thinks that this turn leaves {side} on top.")
        return str(about(review, point.side, yours, theirs))
    if point.best > -lead:
        return tr("The coach thinks that this turn keeps the match close.")
    return tr("The coach thinks that this turn puts up a better fight.")


def outlook(review: Review, side: int) -> str:
    return str(about(review, side, lazy("How it looks for you"), lazy("How it looks for {side}")))


def praise(review: Review, point: TurningPoint) -> str:
    faultless = not any(one.kind is Kind.MISTAKE and one.side == point.side for one in review.points)
    yours = lazy("The coach found no big mistake in your turns.")
    theirs = lazy("The coach found no big mistake in {side}’s turns.")
    explained = point.reason.code is not CommonReason.PREFERRED
    return joined(
        tr("Well played!"),
        named(point.reason, review.match.seats).text if explained else tr("The coach likes this turn most."),
        about(review, point.side, yours, theirs) if faultless else "",
    )


def joined(*sentences: Text) -> str:
    return " ".join(filter(None, map(str, sentences)))
