"""Two sides keep one match."""

import shutil
from base64 import b64encode
from collections import Counter
from copy import copy
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from game.core.errors import BadInput
from game.core.state import CHANCE, IllegalMove
from game.match.match import ROLL, now
from game.net import GUEST, HOST, resume
from game.net import messages as m
from game.net.errors import ProtocolError, Violation
from game.net.move_log import MoveLog
from game.net.player import Player
from game.net.session import Session
from game.records.record import Record
from game.registry import GAMES
from game.storage.background_writer import BackgroundWriter
from tests.support.matches import match_of
from tests.support.net_fixtures import SHORT, play, record_of, step, to_the_first_throw


def test_a_generated_level_travels_and_both_sides_save_the_same_record(room, home):
    host, guest = room.pair("paper-grid", "generate", {"seed": 7, "size": 9}, first="guest")
    assert guest.session.match.level.map == host.offer.level.expanded().map
    assert [seat.name for seat in guest.session.match.seats] == ["Bo", "Ada"]
    play(room, host, guest, guest.session.match.state.moves()[0])
    host.session.requests.ask("resign")
    room.settle(host, guest)
    room.close()
    assert [path.read_bytes() for path in home.glob("matches/finished/*")] == [record_of(host)] * 2
    assert not list(home.glob("network/tickets/*"))


def test_team_mates_share_a_machine(room):
    host = room.host("animal-soccer", options=SHORT, player=Player("Ada", ("human", "easy")))
    guest = room.guest(host.port, player=Player("Bo", ("human", "human")))
    room.settle(host, guest)
    assert [seat.name for seat in host.session.match.seats] == ["Ada", "Bo", "Easy CPU", "Bo 2"]
    assert (host.session.match.people, guest.session.match.people) == ([0], [1, 3])
    room.play_out(host, guest)
    assert record_of(host) == record_of(guest)


@pytest.mark.parametrize("game", GAMES)
def test_over_100_cuts_and_some_restarts_both_sides_finish_with_the_same_record(room, game):
    host = room.host(game, options=SHORT if game == "animal-soccer" else {})
    relay, random, restarts = room.relay(host.port), Random(5), 0
    guest = room.guest(relay.port)
    room.settle(host, guest)
    while relay.cuts < 100:
        if relay.cut_after is None:
            relay.cut_after = random.randrange(3000)
        seen = max((one.session.match for one in (host, guest)), key=lambda match: len(match.moves)).moves[:]
        if guest.session.match.outcome and host.session.match.outcome:
            for one in (host, guest):
                one.session.requests.ask("rematch")
        elif random.random() < 0.02 and not (host.session.match.outcome or guest.session.match.outcome):
            host, guest = (room.restart(host), guest) if restarts % 2 else (host, room.restart(guest))
            restarts += 1
            assert seen in (host.session.match.moves, guest.session.match.moves)
        elif random.random() < 0.3:
            step(random.choice([host, guest]).session, random)
        room.tick()
        assert not (guest.failure or host.notice)
    relay.cut_after = None
    room.until(lambda: not host.session.requests.ours)  # a rematch may still be on its way
    room.settle(host, guest)
    host.session.requests.ask("resign")
    room.until(lambda: host.session.match.outcome)
    room.settle(host, guest)
    assert restarts and host.session.match.outcome and record_of(host) == record_of(guest)


def test_a_connection_that_goes_silent_or_is_tampered_with_is_made_anew(room):
    host = room.host()
    relay = room.relay(host.port)
    guest = room.guest(relay.port)
    room.settle(host, guest)
    relay.swallowing, room.pace = True, 0.05
    host.session.play("0")
    room.until(lambda: not (host.connected or guest.connected))
    relay.swallowing = False
    room.settle(host, guest)
    room.pace = 0
    room.settle(host, guest)
    old, relay.tamper = guest.session.connection, True
    play(room, host, guest, "2")
    assert host.session.match.moves == ["0", "2"] and guest.session.connection is not old


def test_an_undo_needs_consent_and_lapses_with_the_position(room):
    host, guest = room.pair()
    assert not host.session.requests.can_ask("undo")
    play(room, host, guest, "0", "2")
    host.session.requests.ask("undo")
    room.until(lambda: guest.session.requests.theirs)
    guest.session.requests.decline(guest.session.requests.theirs)
    room.until(lambda: not host.session.requests.ours)
    assert host.session.match.moves == ["0", "2"] and not host.session.requests.can_ask("undo")
    guest.session.requests.ask("undo")
    room.until(lambda: host.session.requests.theirs)
    play(room, host, guest, "4")
    assert not (host.session.requests.theirs or guest.session.requests.ours)
    guest.session.requests.ask("undo")
    room.until(lambda: host.session.requests.theirs)
    host.session.requests.agree(host.session.requests.theirs)
    room.settle(host, guest)
    assert host.session.match.moves == ["0"] and record_of(host) == record_of(guest)


@pytest.mark.parametrize("both", [False, True])
def test_a_rematch_needs_both_and_changes_sides(room, both):
    host, guest = room.pair()
    guest.session.requests.ask("resign")  # out of turn
    room.settle(host, guest)
    assert host.session.match.outcome.reason == "Red resigned." and not host.session.requests.can_ask("undo")
    guest.session.requests.ask("rematch")
    if not both:
        room.until(lambda: host.session.requests.theirs)
        assert host.session.match.outcome
    host.session.requests.ask("rematch")
    room.settle(host, guest)
    assert guest.session.our_move and host.session.match.remote == 0
    play(room, host, guest, "0")
    assert record_of(room.restart(host)) == record_of(guest)


def test_our_own_illegal_move_is_refused_here(room):
    host, guest = room.pair()
    for peer, move in ((guest, "0"), (host, "9"), (host, ROLL)):
        with pytest.raises(IllegalMove):
            peer.session.play(move)
    assert not host.session.move_log.steps


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (m.Steps(1, (m.Move(1, "4"),)), "'4' is illegal: A line is already drawn"),
        (m.Steps(1, (m.Move(0, "0"),)), "not that seat's turn"),
        (m.Steps(1, (m.Move(1, "0", joined=True),)), "joined"),
        (m.Steps(0, (m.Move(1, "0"),)), "step 1 came where step 2 was due"),
        (m.Steps(1, (m.Commit(bytes(32)),)), "not the time"),
        (m.Steps(1, (m.Granted(m.Request("resign", HOST, 1), now()),)), "resign was not agreed"),
        (m.Steps(1, (m.Granted(m.Request("undo", HOST, 1), now()),)), "undo was not agreed"),
        (m.Ack(1, bytes(32)), "different matches"),
        (m.Hello(1, bytes(32)), "not the time"),
    ],
)
def test_a_violation_changes_nothing_and_both_sides_hear_why(room, message, reason):
    host, guest = room.pair()
    play(room, host, guest, "0")
    guest.session.connection.send(m.Request("resign", HOST, 1))
    guest.session.connection.send(message)
    room.until(lambda: guest.failure)
    assert reason in guest.failure and reason in host.notice
    assert host.session.match.moves == ["0"] and not host.session.match.outcome
    room.settle(host, room.restart(guest))


@pytest.mark.parametrize("code", Violation)
def test_a_violation_is_sent_in_english_and_shown_in_the_readers_language(pseudo_language, code):
    ours = ProtocolError(code, number=1, due=2, limit="50,000", tag="x", move="'4'", reason="?")
    theirs = ProtocolError.from_english(str(ours))
    assert str(ours).isascii() and str(theirs.text) == str(ours.text)
    assert code is Violation.UNKNOWN or not str(theirs.text).isascii()


def test_the_guest_checks_the_host_too(room):
    host, guest = room.pair()
    host.session.connection.send(m.Steps(0, (m.Move(0, "0"), m.Move(1, "0"))))
    room.until(lambda: guest.failure)
    assert "not their turn" in guest.failure and guest.session.match.moves == ["0"]


def log_at_a_roll():
    move_log = MoveLog(Record.of(match_of(None, game="animal-soccer", **SHORT)).encode().decode(), 0)
    while move_log.match.state.player != CHANCE:
        move_log.append(m.Move(move_log.match.due, move_log.match.state.moves()[0]), move_log.next_author)
    return move_log


def test_each_side_alone_makes_a_roll_even():
    start = log_at_a_roll()
    for fixed in (0, 1):
        faces = Counter()
        for number in range(400):
            move_log, parts = copy(start), [number.to_bytes(32)] * 2
            move_log.match, move_log.steps = start.match.after(len(start.match.moves)), []
            parts[fixed] = bytes(32)
            for part in (m.Commit(sha256(parts[0]).digest()), m.Share(parts[1]), m.Reveal(parts[0])):
                move_log.append(part, move_log.next_author)
            faces[move_log.match.moves[-1]] += 1
        assert len(faces) == 8 and sum((count - 50) ** 2 / 50 for count in faces.values()) < 24.3  # p = 0.001


def test_a_throw_cannot_be_named_changed_or_escaped():
    move_log = log_at_a_roll()
    thrower, commit = move_log.next_author, m.Commit(sha256(bytes(32)).digest())
    with pytest.raises(ProtocolError):
        move_log.append(m.Move(move_log.match.due, "roll:8"), thrower)
    move_log.append(commit, thrower)
    with pytest.raises(ProtocolError):
        move_log.append(m.Share(bytes(32)), thrower)
    move_log.append(m.Share(bytes(32)), 1 - thrower)
    escapes = [m.Granted(m.Request(what, thrower, len(move_log)), now()) for what in ("undo", "resign")]
    for cheat in (m.Reveal(b"x" * 32), commit, *escapes):
        with pytest.raises(ProtocolError):
            move_log.append(cheat, thrower)
    move_log.append(m.Reveal(bytes(32)), thrower)
    assert move_log.match.moves[-1].startswith("roll") and not move_log.allows(
        m.Request("undo", thrower, len(move_log))
    )


def test_a_thrower_who_sees_the_roll_and_restarts_gets_the_same_roll(room):
    host, guest = to_the_first_throw(room)
    thrower, other = (host, guest) if host.session.our_move else (guest, host)
    thrower.session.play(ROLL)
    thrower.writer.wait()
    path = next(resume.list_tickets(thrower.session.role))[0]
    before = path.read_bytes()
    while thrower.session.move_log.pending_roll:
        other.tick()
        thrower.session.send()
        thrower.session.receive()
    seen = thrower.session.match.moves[-1]
    thrower.writer.wait()
    path.write_bytes(before)
    again = room.restart(thrower)
    assert again.session.match.state.player == CHANCE and other.session.match.state.player == CHANCE
    room.settle(again, other)
    assert again.session.match.moves[-1] == other.session.match.moves[-1] == seen


def test_chat_is_one_line_of_text_and_limited_at_both_ends(room):
    host, guest = room.pair()
    guest.session.say("<img src=x>\0\nhi")
    room.until(lambda: host.session.chat.remarks)
    assert host.session.chat.remarks[0] == ("Bo", "<img src=x> hi", False)
    with pytest.raises(BadInput, match="too fast"):
        for _ in range(9):
            guest.session.say("again")
    for _ in range(40):
        guest.session.connection.send(m.ChatMessage("spam"))
    play(room, host, guest, "0", "0")
    assert host.session.chat.count < 12


def test_a_damaged_ticket_is_explained_and_left(room):
    host, guest = room.pair()
    play(room, host, guest, "0", "2")
    room.kill(guest)
    path = next(resume.list_tickets(GUEST))[0]
    path.write_text(damaged := path.read_text("utf-8").replace('"move":"2"', '"move":"4"'), "utf-8")
    guest = room.guest(host.port)
    room.until(lambda: guest.failure)
    assert "its steps are damaged" in guest.failure and path.read_text("utf-8") == damaged


def test_stored_files_of_version_1_open_with_the_same_rolls_and_hash(home):
    """The secrets in the samples were made for them, and open nothing."""
    shutil.copytree(Path(__file__).with_name("samples"), home / "network")
    session = Session.load(home / "network" / "ticket-1.json", writer := BackgroundWriter())
    writer.close()
    assert " ".join(session.match.moves[-6:]) == "roll:3 kick:sw fetch:a2-d13 roll:8 kick:se fetch:j15-n6"
    assert session.move_log.digests[-1].hex().startswith("4518845fa5a486fd")
    assert resume.player_secret().hex().startswith("dca4d7f7")


def test_a_ticket_and_the_player_file_are_written_as_the_release_wrote_them(home):
    samples, path = Path(__file__).with_name("samples"), home / "network" / "ticket.json"
    resume.store(path, resume.load(samples / "ticket-1.json"))
    assert path.read_bytes() == (samples / "ticket-1.json").read_bytes()
    secret = b64encode(resume.player_secret())
    assert path.with_name("player.json").read_bytes() == b'{"version":1,"secret":"%s"}' % secret
