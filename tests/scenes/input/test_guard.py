"""Which presses the guard refuses, by the time since a change."""

from scenes.input.actions import KEYS, Action, ActionKind
from scenes.input.guard import CARD_SECONDS, PressGuard

ENTER, UP = Action(ActionKind.CONFIRM, KEYS), Action(ActionKind.AIM, KEYS)


def refusals(*gaps):
    guard, refused = PressGuard(enabled=True), []
    guard.surprise(CARD_SECONDS)
    for gap in gaps:
        guard.update(gap)
        refused.append(guard.refuses(ENTER))
    return refused


def test_a_burst_is_refused_to_its_end_and_the_next_is_not():
    assert refusals(0.3, 0.3, 0.5, 0.7, 0.1) == [True, True, True, False, False]


def test_whoever_keeps_on_pressing_is_heard_after_two_seconds():
    assert refusals(*[0.25] * 9) == [True] * 7 + [False] * 2


def test_aiming_ends_a_burst():
    guard = PressGuard(enabled=True)
    guard.surprise(0.2)
    assert guard.refuses(ENTER)
    guard.update(0.25)
    assert not guard.refuses(UP, matters=False) and not guard.refuses(ENTER)
