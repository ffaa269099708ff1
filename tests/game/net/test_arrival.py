import pytest

from game.core.state import IllegalMove
from game.net import GUEST
from game.net.address import Address
from game.net.arrival import Arrival
from game.net.guest import Guest
from game.net.messages import Request
from game.net.player import Player
from game.storage.background_writer import BackgroundWriter
from tests.support.net_fixtures import LOOPBACK, SHORT, record_of


def arrive(room, seat="human"):
    host = room.host("animal-soccer", options=SHORT, first="guest")
    player = Player("Bo", (seat, "none"))
    guest = room.add(Guest(Address(LOOPBACK, host.port), player, "", BackgroundWriter(), attended=True))
    room.settle(host, guest)
    return host, guest


def test_nothing_is_played_until_ready_and_the_pick_outlasts_restarts_and_a_rematch(room):
    host, guest = arrive(room)
    assert host.session.guest_choosing
    with pytest.raises(IllegalMove):
        guest.session.play("ball:h16")
    guest.session.ready("frogs")
    guest.session.play("ball:h16")
    host.session.detach()
    room.settle(host, guest)
    assert not host.session.guest_choosing and host.session.match.level.blue == "frogs"
    guest.session.requests.ask("resign")
    room.settle(host, guest)
    for peer in (host, guest):
        peer.session.requests.ask("rematch")
    room.until(lambda: guest.session.move_log.rematches)
    host, guest = room.restart(host), room.restart(guest)
    room.settle(host, guest)
    assert (host.session.match.level.blue, host.session.match.level.red) == ("lions", "frogs")
    assert record_of(host) == record_of(guest)


def test_a_cpu_and_a_resumed_match_do_not_wait(room):
    assert arrive(room, "easy")[1].session.our_move
    host, guest = arrive(room)
    guest = room.restart(guest)
    room.now += 2
    room.settle(host, guest)
    assert guest.session.our_move and not host.session.guest_choosing


def test_its_messages_are_wishes_that_cannot_be_granted(room):
    host, _ = arrive(room)
    level = host.session.match.level
    arrivals = [Arrival(choosing=True), Arrival(), Arrival(pick="lions"), Arrival(pick="mixed")]
    messages = [arrival.message(level) for arrival in arrivals]
    assert [message.at - 999_999_000 for message in messages] == [0, 1, 2, 10]
    assert [Arrival.read(message, level) for message in messages] == arrivals
    assert not any(map(host.session.move_log.allows, messages))
    assert Arrival.read(Request("rematch", GUEST, 999_999_500), level) == Arrival()


def test_ranks_travel_as_released_kinds_and_outlast_restarts(room):
    host = room.host("animal-soccer", options=SHORT, player=Player("Ada", ("rank3", "none")))
    guest = room.guest(host.port, player=Player("Bo", ("rank6", "rank1")))
    room.settle(host, guest)
    assert '"kind":"rank' not in host.session.ticket.opening
    host, guest = room.restart(host), room.restart(guest)
    room.settle(host, guest)
    for match in (host.session.match, guest.session.match):
        assert [seat.kind for seat in match.seats] == ["rank3", "rank6", "none", "rank1"]
        assert (match.level.blue, match.level.red) == ("pigs", "foxes")
