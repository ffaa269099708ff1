import pytest

from game.match.feats import best_counts, feats_of
from game.match.play_out import PlayOut
from game.paper_grid import GAME
from game.records.record import Record
from tests.support.deeds import deeds, states_after
from tests.support.endings import BLUE_WINS, SEALED, grid_match
from tests.support.grid_positions import position


def attack(diagram, move, side=0):
    seen = deeds(GAME, position(diagram), [move], side)
    return {key: size for key, size in seen.items() if key != "reach"}


def test_a_bomb_that_takes_two_pieces():
    assert attack(". . vb\n>a . . >b", "bomb@c1") == {"destroyed": 2, "blast": 2}


def test_a_fire_counts_only_the_enemys_pieces():
    assert attack(". . ^b\n>a . x >a", "ignite@c1") == {"destroyed": 1, "fire": 1}


def test_a_piece_built_beside_a_bomb_counts_for_the_bombs_owner():
    assert attack(">a . . *b", "north@c1", side=1) == {"destroyed": 1}


def test_a_flag_is_burnt_from_as_far_as_the_nearest_piece_that_reaches_the_fire():
    assert attack(">a . . . . x B", "ignite@f1")["flag-burnt"] == 5
    assert attack("# # # # # va\n# # # # # .\n>a . . . . x B", "ignite@f1")["flag-burnt"] == 2
    assert attack(">a . . B", "bomb@c1")["flag-bombed"] == 1


def test_a_scrambler_counts_the_enemy_pieces_that_it_switches_off():
    assert attack(". . ^b\n>a . .\n. . vb", "scrambler-ns@c2") == {"scramble": 2}


def test_a_blackout():
    assert attack("poor\nPa Pa # # # #\n>a . . Pb # >b", "bomb@c1")["blackout"] == 1


def test_a_rescue():
    threatened = "A . . . <b\n# # . # #\n# # ^a # #"
    assert attack(threatened, "north@c3") == {"rescues": 1}
    assert attack(threatened, "north@c2") == {}


def test_power_is_a_feat_each_time_that_it_is_a_record():
    powers = [
        feat.count for feat in feats_of(grid_match(BLUE_WINS)) if (feat.kind.key, feat.side) == ("power", 0)
    ]
    assert powers == [2, 4, 8]


@pytest.mark.parametrize(("moves", "counts"), [(BLUE_WINS, 1), (BLUE_WINS[:2], 0)])
def test_a_resignation_is_a_siege_only_if_the_game_was_lost(moves, counts):
    match = grid_match(moves)
    match.resign(1)
    assert best_counts(match, 0)["siege"] == best_counts(match, 0)["few-losses"] == counts


@pytest.mark.parametrize(("lost", "few"), [(2, True), (3, False)])
def test_few_losses(lost, few):
    start = position("^a ^a ^a # ^b ^b ^b\n# # # # # # #\n>a . . B")
    gifts = [
        f"sacrifice@{column}3" for pair in list(zip("abc", "efg", strict=True))[:lost] for column in pair
    ]
    won = GAME.deeds_of_win(states_after(start, [*gifts, "bomb@c1"]), 0)
    assert [deed.kind.key for deed in won] == ["few-losses"] * few


def test_moves_that_are_played_out_earn_nothing():
    match, by_hand = grid_match(SEALED), grid_match(SEALED)
    before, play_out = feats_of(match), PlayOut(match)
    while not play_out.over:
        play_out.update(1)
        while move := play_out.due:
            match.play(move, play_out.joined)
            by_hand.play(move)
            feats_of(match)

    def of_moves(match):
        return [feat for feat in feats_of(match) if feat.kind.key not in ("siege", "few-losses")]

    assert of_moves(match) == of_moves(Record.of(match).replay()) == before != of_moves(by_hand)
