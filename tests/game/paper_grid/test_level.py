import pytest

from game.core.errors import BadInput
from game.editor.draft import Draft
from game.match.match import Match
from game.match.seats import seats_for
from game.paper_grid import GAME
from game.records.record import Record
from game.storage.level_toml import write_level
from game.storage.levels import level_from


def level_with(**keys):
    return level_from(GAME, {"game": GAME.key, "name": "Yard", "map": "oB.\n.Ao", **keys})


@pytest.mark.parametrize(
    ("keys", "facts"),
    [
        ({}, ("3 × 2",)),
        ({"style": " Siege"}, ("Siege", "3 × 2")),
        ({"style": "raid", "Usual turns": 40}, ("Raid", "3 × 2", "about 40 turns")),
    ],
)
def test_a_card_says_what_is_known_of_its_map(keys, facts):
    assert level_with(**keys).facts == facts


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"style": "duel"}, "style must be raid or siege, not 'duel'"),
        ({"usual_turns": 0}, "usual_turns must be a whole number from 1 to 9999, not 0"),
        ({"usual_turns": True}, "usual_turns must be a whole number"),
    ],
)
def test_bad_words_for_a_card_are_refused(keys, message):
    with pytest.raises(BadInput, match=message):
        level_with(**keys)


def test_what_a_card_says_is_never_written_nor_copied():
    level = level_with(style="raid", usual_turns=40)
    assert level.table().keys() == {"game", "name", "about", "order", "doubling", "map"}
    assert b"raid" not in Record.of(Match(level, seats_for(["human", "human"]), 1)).encode()
    assert write_level(level) == write_level(level_with())
    assert Draft.based_on(level).level.facts == ("3 × 2",)
