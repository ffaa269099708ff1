import pytest

from game.cup.cup import list_cups, round_match
from game.cup.stickers import STICKERS, earned
from game.records.record import Record
from game.registry import GAMES
from game.settings.preferences import Choices
from game.storage.files import INSTALL_DIR
from tests.support.matches import match_of
from tests.support.rounds import CHAIN_WIN, round_of

OFF_THE_POST = "000017"
"""Blue's last turn bounces off the post, and in."""


def keys(match, side=0):
    return {sticker.key for sticker in earned(match, side)}


def test_there_are_two_dozen_with_their_own_keys_and_names():
    assert len({one.key for one in STICKERS}) == len({one.name for one in STICKERS}) == len(STICKERS) == 24


def test_a_feat_earns_its_sticker_for_its_own_side():
    match = match_of(moves=OFF_THE_POST)
    assert (keys(match), keys(match, 1)) == ({"winner", "good-friends", "off-the-post"}, {"good-friends"})


@pytest.mark.parametrize(
    ("opponent", "aided", "expected"),
    [
        ("rank3", (), set()),
        ("rank4", (), {"wise-owl"}),
        ("normal", (), {"wise-owl"}),
        ("rank4", (0,), set()),
        ("rank8", (0,), {"lion-tamer"}),
    ],
)
def test_stickers_for_beating_a_cpu(opponent, aided, expected):
    match = match_of(seats=("human", opponent), moves=OFF_THE_POST)
    match.aid(*aided)
    assert keys(match) - {"winner", "off-the-post"} == expected


def test_a_match_played_on_from_another_earns_none():
    match = match_of(moves=OFF_THE_POST[:-1])
    match = Record.of(match.played_on(match.seats, 1)).replay()
    match.play(OFF_THE_POST[-1])
    assert match.outcome and not keys(match)


@pytest.mark.parametrize(("number", "champion"), [(0, False), (-1, True)])
def test_the_last_round_wins_the_cup(number, champion):
    match = round_match(list_cups(GAMES["paper-soccer"]).cups[0].rounds[number], "Ada", Choices(), 1)
    match.resign(1)
    assert ("champion" in keys(match), "superstar" in keys(match)) == (champion, False)


@pytest.mark.parametrize(("number", "superstar"), [(3, False), (4, True)])
def test_three_stars_make_a_superstar_from_round_four(monkeypatch, number, superstar):
    monkeypatch.setattr("game.cup.cup.feat_count", lambda match, round: round.count)
    match = round_match(list_cups(GAMES["paper-soccer"]).cups[0].rounds[number - 1], "Ada", Choices(), 1)
    match.resign(1)
    assert ("superstar" in keys(match)) == superstar and not keys(match, 1)


def test_a_first_win_with_every_star_leaves_most_of_the_album_to_earn():
    assert keys(round_of(1, CHAIN_WIN)) == {"winner", "off-the-post"}


def test_the_docs_list_every_sticker_and_every_feat():
    page = (INSTALL_DIR / "docs" / "cup.md").read_text(encoding="utf-8")
    rows = [f"| {one.name} | {one.task} |" for one in STICKERS]
    rows += [f"`{kind.key}`" for game in GAMES.values() for kind in game.feat_kinds]
    assert [row for row in rows if row not in page] == []
