"""A side whose disk refuses its steps, and one whose ticket is behind what it has sent."""

from random import Random

import pytest

from game.match.match import ROLL, now
from game.net import GUEST, HOST, resume
from game.net import messages as m
from game.net.errors import Violation
from tests.support.net_fixtures import full_disks, play, record_of, step, to_the_first_throw

either_role = pytest.mark.parametrize("role", [HOST, GUEST], ids=["host", "guest"])


def pair_with_first(room, role):
    """The side in that role, which moves first, and the other."""
    pair = room.pair(first=("host", "guest")[role])
    return pair[role], pair[1 - role]


def flush(room, sender, receiver):
    """Run until all that the sender will send has come, which a line of chat shows."""
    sender.writer.wait()
    count = receiver.session.chat.received
    sender.session.say("still here")
    room.until(lambda: receiver.session.chat.received > count)


def caught_up(room, behind, other):
    room.until(lambda: behind.session.claim)
    behind.session.accept_claim()
    room.settle(behind, other)
    assert record_of(behind) == record_of(other)


@either_role
def test_a_move_waits_until_it_is_saved_while_chat_goes_on(room, monkeypatch, role):
    (ours, other), full = pair_with_first(room, role), full_disks(monkeypatch)
    full.add(role)
    ours.session.play("0")
    flush(room, ours, other)
    assert ours.session.unsaved and other.session.match.moves == []
    assert (
        ours.writer.news()
        == "The match cannot be saved (No space left on device). The game will keep trying."
    )
    full.clear()
    ours.writer.retry()
    room.settle(ours, other)
    assert not ours.session.unsaved and other.session.match.moves == ["0"]


@either_role
def test_after_a_restart_on_a_full_disk_the_match_goes_on_without_a_question(room, monkeypatch, role):
    (ours, other), full = pair_with_first(room, role), full_disks(monkeypatch)
    play(room, ours, other, "0")
    full.add(role)
    other.session.play("2")
    room.until(lambda: ours.session.our_move)
    ours.session.play("4")
    flush(room, ours, other)
    assert other.session.their_count == 1
    ours = room.restart(ours)
    full.clear()
    room.settle(ours, other)
    play(room, ours, other, "2")
    assert other.session.match.moves == ["0", "2", "2"] and record_of(ours) == record_of(other)


@pytest.mark.parametrize("part", [0, 1, 2], ids=["commit", "share", "reveal"])
def test_no_part_of_a_roll_leaves_before_it_is_saved(room, monkeypatch, part):
    pair, full = to_the_first_throw(room), full_disks(monkeypatch)
    thrower, sharer = sorted(pair, key=lambda one: not one.session.our_move)
    ours, other = (sharer, thrower) if part == 1 else (thrower, sharer)
    before = len(ours.session.move_log)
    if part == 2:
        thrower.session.play(ROLL)
        thrower.writer.wait()
    full.add(ours.session.role)
    if part < 2:
        thrower.session.play(ROLL)
    room.until(lambda: len(ours.session.move_log) > before + part)
    flush(room, ours, other)
    assert len(other.session.move_log) == before + part
    seen, ours = ours.session.match.moves[:], room.restart(ours)
    full.clear()
    room.settle(ours, other)
    assert len(other.session.move_log) == before + (3 if part else 0)
    assert part < 2 or other.session.match.moves == seen


def test_a_ticket_outlasts_a_result_that_is_not_saved(room, monkeypatch):
    (host, guest), full = room.pair(), full_disks(monkeypatch)
    play(room, host, guest, "0", "2")
    full.add(GUEST)
    host.session.requests.ask("resign")
    room.until(lambda: guest.session.match.outcome)
    guest.close()
    guest = room.restart(guest)
    full.clear()
    room.settle(host, guest)
    assert guest.session.match.outcome and record_of(host) == record_of(guest)


@either_role
def test_a_ticket_that_is_behind_catches_up_only_once_its_player_agrees(room, role):
    ours, other = pair_with_first(room, role)
    play(room, ours, other, "0", "2", "2", "4")
    ours = room.restart(ours, steps=0)
    assert not ours.session.our_move  # another first move would fork the match
    room.until(lambda: ours.session.claim)
    assert ours.session.claim.match.moves == ["0", "2", "2", "4"]
    assert ours.session.match.moves == [] and not ours.session.our_move
    assert next(resume.list_tickets(role))[1].steps == ()
    caught_up(room, ours, other)
    play(room, ours, other, "4", "4")
    assert len(other.session.match.moves) == 6


def test_catching_up_keeps_every_roll_however_many_steps_were_lost(room):
    (host, guest), random = to_the_first_throw(room), Random(1)
    while len(host.session.move_log) < m.MOST_STEPS + 10 or host.session.move_log.pending_roll:
        if host.session.match.outcome and guest.session.match.outcome:
            host.session.requests.ask("rematch"), guest.session.requests.ask("rematch")
        step(host.session, random), step(guest.session, random)
        room.tick()
    room.settle(host, guest)
    steps = host.session.move_log.steps[:]
    caught_up(room, guest := room.restart(guest, steps=1), host)
    assert guest.session.move_log.steps == steps


def test_an_undo_whose_agreement_was_lost_is_caught_up_too(room):
    host, guest = room.pair()
    play(room, host, guest, "0", "2")
    guest.session.requests.ask("undo")
    room.until(lambda: host.session.requests.theirs)
    host.session.requests.agree(host.session.requests.theirs)
    room.settle(host, guest)
    caught_up(room, guest := room.restart(guest, steps=2), host)
    assert guest.session.match.moves == ["0"]


@pytest.mark.parametrize(
    ("forged", "reason"),
    [
        (m.Move(1, "0"), "not their turn"),
        (m.Granted(m.Request("resign", GUEST, 1), now()), "resign was not agreed"),
    ],
)
def test_nothing_can_be_claimed_of_a_side_that_has_not_restarted(room, forged, reason):
    host, guest = room.pair()
    play(room, host, guest, "0")
    host.session.move_log.append(forged, GUEST)
    host.session.detach()
    room.until(lambda: guest.failure)
    assert reason in guest.failure and not guest.session.claim and len(guest.session.move_log) == 1


def test_a_claim_must_be_legal_and_cannot_grow_while_it_is_shown(room):
    host, guest = room.pair()
    play(room, host, guest, "0", "2")
    guest = room.restart(guest, steps=1)
    room.until(lambda: guest.session.claim)
    host.session.connection.send(m.Steps(2, (m.Move(0, "2"), m.Move(1, "4"))))
    flush(room, host, guest)
    caught_up(room, guest, host)
    assert guest.session.match.moves == ["0", "2"]
    host.session.move_log.steps[1] = m.Move(1, "4")
    guest = room.restart(guest, steps=1)
    room.until(lambda: guest.failure)
    assert "'4' is illegal" in guest.failure and not guest.session.claim


def test_a_roll_whose_secret_was_lost_is_not_rolled_again(room):
    pair = to_the_first_throw(room)
    thrower, other = sorted(pair, key=lambda one: not one.session.our_move)
    before = len(other.session.move_log)
    thrower.session.play(ROLL)
    thrower.session.ticket.roll_secret = None
    thrower.session._changed()
    room.until(lambda: len(other.session.move_log) == before + 2)
    thrower = room.restart(thrower, steps=before)
    room.until(lambda: thrower.session.claim)
    thrower.session.accept_claim()
    room.until(lambda: thrower.failure)
    assert "a die is never rolled twice" in thrower.failure and len(other.session.move_log) == before + 2


def test_a_release_that_cannot_catch_up_is_explained(room):
    host, guest = room.pair()
    play(room, host, guest, "0", "2")
    guest = room.restart(guest, steps=1)
    guest.session._restarted = False  # as the release, which takes its own steps for a foul
    room.until(lambda: host.notice)
    assert Violation.CANNOT_CATCH_UP.value.template in host.notice
