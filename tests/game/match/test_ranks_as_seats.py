import json

import pytest

from game.core.opponents import OPPONENTS
from game.match.seats import Seat, seats_for, with_rank_teams
from game.records.archive import Tally, all_entries
from game.records.record import Record
from tests.support.matches import kept, match_of


@pytest.mark.parametrize("kind", OPPONENTS)
def test_a_record_has_a_released_kind_and_gives_the_rank_back(kind):
    match = match_of(seats=("human", kind))
    text = Record.of(match).encode().decode()
    person, cpu = json.loads(text)["seats"]
    assert "rank" not in person
    assert cpu["kind"] in ("easy", "normal", "hard") and cpu["rank"] == int(kind[-1])
    assert Record.decode(text).replay().seats == match.seats


@pytest.mark.parametrize(("kind", "rank"), [("human", 3), ("none", 3), ("easy", 9), ("easy", -1)])
def test_a_rank_that_does_not_fit_leaves_the_kind(kind, rank):
    assert Seat(kind, "Ada", rank=rank).restored() == Seat(kind, "Ada")


def test_the_tally_counts_a_rank_and_not_its_nearest_level():
    match = match_of(seats=("human", "rank2"), moves="0")
    match.resign(1)
    kept(match)
    (tally := Tally()).add(*all_entries())
    assert [tally.against("paper-soccer", cpu) for cpu in ("rank2", "easy")] == [(1, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize(
    ("kinds", "fixed", "teams"),
    [
        (("human", "rank3"), (), "elephants pigs"),
        (("human", "rank3"), ("red",), "elephants lions"),
        (("human", "rank7"), (), "elephants lions"),
        (("easy", "rank7"), (), "lions elephants"),
        (("rank8", "rank8"), (), "lions elephants"),
        (("rank8", "human"), (), "elephants lions"),
        (("easy", "rank3", "none", "human"), (), "elephants lions"),
    ],
)
def test_a_rank_brings_its_own_team_unless_that_is_taken(kinds, fixed, teams):
    level = with_rank_teams(match_of("standard", game="animal-soccer").level, seats_for(kinds), fixed)
    assert f"{level.blue} {level.red}" == teams
