"""Deadlines that count work."""

from math import inf

from game.core.deadline import Deadline


def checks_left(deadline):
    return sum(1 for _ in iter(deadline.passed, True))


def test_it_passes_after_so_many_checks():
    assert checks_left(Deadline(inf).after_work(7)) == 7


def test_what_a_share_uses_counts_against_the_whole():
    whole = Deadline(inf).after_work(20)
    part = whole.share(0.5)
    part.spend(4)
    assert (checks_left(part), checks_left(whole)) == (6, 10)


def test_the_clock_or_a_cancelled_job_still_cuts_it_short():
    assert Deadline(0).after_work(9).share(0.5).passed()
    assert Deadline(inf, lambda: True).after_work(9).passed()
