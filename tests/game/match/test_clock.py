"""The clock's rule, its place in records, and how the CPUs keep to it."""

from random import Random

import msgspec
import pytest

from game.core.deadline import Deadline
from game.core.errors import BadInput
from game.cpu.players import take_turn
from game.match.clock import Clock
from game.records import formats
from game.records.record import Record
from tests.support.held_worker import HeldWorker
from tests.support.matches import match_of


def timed(seconds=60, *arguments, **keywords):
    match = match_of(*arguments, **keywords)
    match.clock = Clock.of(seconds)
    return match


def test_a_side_that_runs_out_loses_for_good():
    match = timed(moves="0")
    match.spend(59.9)
    assert match.clock.left == (60, 0.1) and not match.outcome
    match.spend(1)
    for ended in (match, Record.decode(Record.of(match).encode().decode()).replay()):
        ended.undo()
        assert (ended.outcome.winner, ended.outcome.reason) == (0, "Red ran out of time.")
        assert ended.clock.left == (60, 0) and not ended.can_undo


def test_undo_gives_time_back_to_a_cpu_but_not_to_a_person():
    match = timed(seats=("human", "hard"))
    for move in "01":
        match.spend(7)
        match.play(move)
    match.undo()
    assert not match.moves and match.clock.left == (53, 60)


def test_a_rematch_and_a_restart_have_the_whole_time_again():
    match = timed(moves="0")
    match.round = "a round"
    match.spend(9)
    again = match.restarted()
    assert again.clock == match.rematch().clock == Clock.of(60)
    assert (again.level, again.seats, again.round, again.moves) == (match.level, match.seats, "a round", [])
    assert again.seed != match.seed


def test_a_record_without_a_clock_has_no_such_key():
    assert b"clock" not in Record.of(match_of()).encode()


@pytest.mark.parametrize(
    "clock", [{"seconds": 0, "left": [0, 0]}, {"seconds": 60, "left": [-1, 5]}, {"seconds": 60}, "fast"]
)
def test_a_record_with_a_senseless_clock_is_refused(clock):
    table = msgspec.to_builtins(Record.of(match_of())) | {"clock": clock}
    with pytest.raises(BadInput, match=r"clock|left"):
        Record.decode(msgspec.json.encode(table).decode())


@pytest.mark.parametrize(("tag", "clock"), [("300", 300), ("-", 0), ("300+2", 0), ("9" * 40, 0), ("0", 0)])
def test_playok_s_time_control_is_read_and_written(tag, clock):
    (entry,) = formats.read(f'[TimeControl "{tag}"]\n\n1. 0 1 *', "text")
    match = entry.match()
    assert match.clock == Clock.of(clock)
    assert f'[TimeControl "{tag}"]' in formats.write(match, formats.format_of(match))
    assert '[TimeControl "120"]' in formats.write(timed(120), formats.format_of(match))
    assert "TimeControl" not in formats.write(match_of(), formats.format_of(match))


def test_hard_and_rank8_keep_to_a_minute_in_a_long_match_on_a_slow_machine(steady_clock):
    steady_clock.step = 0.004
    match, worker = timed(60, "xr", ("hard", "rank8")), HeldWorker()
    while not match.outcome:
        worker.ask(match, match.seat.kind)
        began = steady_clock.now
        moves = take_turn(match.game, match.state, match.seat.kind, Deadline(worker.job.seconds), Random(1))
        match.spend(steady_clock.now - began)
        for move in moves:
            match.play(move)
    assert match.turn_count > 200 and not match.declared
    assert min(match.clock.left) < 20, "they never had to hurry"
