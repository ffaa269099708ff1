import pytest

from game.net import GUEST, HOST
from game.net.agreement import Agreement
from game.net.messages import MESSAGE, decode, encode


@pytest.fixture
def pair():
    def sender(to):
        return lambda message: both[to].receive(decode(encode(message), MESSAGE))

    both = Agreement(HOST, sender(GUEST)), Agreement(GUEST, sender(HOST))
    for one in both:
        one.greet()
    return both


def test_it_runs_once_both_wish_it_and_either_stops_it(pair):
    ada, bo = pair
    ada.wish()
    assert ada.we_ask and bo.they_ask and not (ada.running or bo.running)
    bo.wish()
    assert ada.running and bo.running and not ada.alone
    bo.stop()
    assert not any(one.running or one.we_ask or one.they_ask for one in pair)


def test_after_a_no_only_ones_own_moves_are_played_and_the_other_may_still_join(pair):
    ada, bo = pair
    ada.wish()
    bo.decline()
    assert ada.refused and not (ada.running or ada.we_ask)
    ada.wish()
    assert ada.running and ada.alone and not bo.they_ask
    bo.wish()
    assert ada.running and bo.running


def test_a_side_that_ignores_the_messages_is_not_waited_for(room):
    host, guest = room.pair("paper-grid")
    move_log, sent = guest.session.move_log, []
    agreement = Agreement(HOST, sent.append)
    agreement.wish()
    assert agreement.running and agreement.alone
    move_log.match.resign(0)
    assert not move_log.allows(*sent), "the release would take it for a rematch"
    assert host.session.play_out.understood
