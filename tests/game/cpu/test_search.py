from game.core.deadline import Deadline


def test_a_deadline_on_the_steady_clock_passes_after_a_fixed_number_of_readings(steady_clock):
    steady_clock.step = 0.125
    deadline = Deadline(1)
    assert [deadline.passed() for _ in range(8)] == [False] * 7 + [True]
