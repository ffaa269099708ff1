from dataclasses import replace

import pytest

from game.match.feats import feats_of
from game.records.record import Record
from game.registry import GAMES
from tests.support.matches import match_of, random_match


@pytest.mark.parametrize("game", ["paper-soccer", "paper-grid", "animal-soccer"])
def test_feats_follow_undo_and_other_moves(game):
    match = random_match(game, 150)
    assert (before := feats_of(match)) and {feat.kind for feat in before} <= set(GAMES[game].feat_kinds)
    match.cursor //= 2
    assert feats_of(match) == [feat for feat in before if feat.move <= match.cursor]
    match.cursor //= 2
    while match.cursor < 100 and not match.outcome:
        match.play(match.state.moves()[0])
    assert feats_of(match) == feats_of(Record.of(match).replay())


def test_each_move_is_looked_at_once():
    match, looks = match_of(), []
    match.game = replace(match.game, deeds_of_move=lambda states: looks.append(len(states)) or ())
    for move in "0011":
        match.play(move)
        feats_of(match)
        feats_of(match)
    assert looks == [2, 3, 4, 5]


@pytest.mark.parametrize("count", [1, 7])
def test_every_kind_has_its_own_key_and_whole_sentences(count):
    for game in GAMES.values():
        assert len({kind.key for kind in game.feat_kinds}) == len(game.feat_kinds)
        for kind in game.feat_kinds:
            assert "{" not in str(kind.task.fill(count=count))
            assert str(kind.fact.fill(count=count, name="Ada")).startswith("Ada ")
