"""Two players with different languages, each of whom reads a match in their own."""

from contextlib import contextmanager

import pytest

from game.core.i18n import use_translations
from game.core.state import Code
from game.net import messages as m
from game.net.errors import ProtocolError
from game.net.player import own_name
from game.settings.preferences import Preferences
from tests.support.net_fixtures import SHORT, record_of
from tests.support.pseudo_language import PseudoLanguage, respelt


@contextmanager
def translated():
    use_translations(PseudoLanguage())
    try:
        yield
    finally:
        use_translations()


def translate(peer):
    """All that this peer does, it does in the pseudo-language. The other one stays English."""
    peer.tick = translated()(peer.tick)


@pytest.mark.parametrize("foreigner", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize(
    ("game", "level", "options"),
    [("paper-soccer", "small", {}), ("paper-grid", "skirmish", {}), ("animal-soccer", None, SHORT)],
)
def test_both_keep_the_same_english_record_and_read_their_own_ending(room, foreigner, game, level, options):
    with translated():
        host = room.host(game, level, options) if foreigner == 0 else None
    host = host or room.host(game, level, options)
    peers = host, room.guest(host.port)
    translate(peers[foreigner])
    room.settle(*peers)
    room.play_out(*peers)
    with translated():
        record, ending = record_of(peers[foreigner]), str(peers[foreigner].session.match.outcome.text)
    other = peers[1 - foreigner]
    assert record == record_of(other) and "а" not in record.decode() and "е" not in record.decode()
    assert ending == respelt(str(other.session.match.outcome.text))


def test_a_refusal_is_read_in_the_guests_language(room):
    host = room.host(password="secret")
    translate(guest := room.guest(host.port, "wrong"))
    room.until(lambda: guest.failure)
    assert (guest.failure, host.notice) == (respelt("the password is wrong"), "Bo gave a wrong password.")


@pytest.mark.parametrize("foreigner", [0, 1], ids=["host", "guest"])
def test_an_illegal_move_is_explained_to_each_in_their_own(room, foreigner):
    host, guest = peers = room.pair(first="host")
    translate(peers[foreigner])
    host.session.play("0")
    room.settle(host, guest)
    guest.session.connection.send(m.Steps(1, (m.Move(1, "4"),)))
    room.until(lambda: guest.failure)
    told, why = (host.notice, guest.failure), "A line is already drawn there"
    assert respelt(why) in told[foreigner] and why in told[1 - foreigner]


def test_no_reported_reason_can_fail_to_be_shown():
    sentences = [code.value for kind in Code.__subclasses__() for code in kind]
    for reason in (form for one in sentences for form in (one.template, one.plural)):
        for sent in {reason, reason.replace("{count}", "2")}:
            error = ProtocolError.from_english(f"x is illegal: {sent}")
            with translated():
                assert str(error.text).startswith("x" + respelt(" is illegal: "))


def test_a_made_up_name_is_in_the_players_language():
    with translated():
        assert not any(map(str.isascii, own_name(Preferences()).split()))
