from random import Random

import pytest

from game.core.deadline import Deadline
from game.paper_grid import GAME
from game.paper_grid.endgame import ENDGAME
from game.paper_grid.endgame.count import count_moves
from game.paper_grid.level import MapLevel
from game.storage.levels import load_level
from tests.support.grid_positions import names, play, position, random_game

TINY_MAPS = ("o.B.\n.x#.\n.A.o", "oBx\n.x.\nxAo", "o.B\nx.x\n..#\nA.o", "oB#\nx##\noA.")


def first_decided(start, seed):
    return next(
        (state for _, state in random_game(start, Random(seed)) if ENDGAME.winner(state) is not None), None
    )


def longest_resistance(state, winner, known):
    """The most turns that the loser can take against `next_move`, trying every move. It may never win."""
    if state.outcome:
        assert state.outcome.winner == winner
        return 0
    key = state.field.layout, state.player, state.turn
    if key not in known:
        assert ENDGAME.winner(state) == winner and ENDGAME.is_sealed(state)
        moves = [ENDGAME.next_move(state)] if state.player == winner else state.moves()
        longest = max(longest_resistance(state.play(move), winner, known) for move in moves)
        known[key] = longest + (state.player != winner and not state.in_debt)
    return known[key]


def test_an_open_position_has_no_count():
    start = load_level(GAME, "skirmish").start()
    assert (count_moves(start), ENDGAME.winner(start), ENDGAME.is_sealed(start)) == (None, None, False)


@pytest.mark.parametrize("player", [0, 1])
def test_a_square_gives_two_moves_and_a_piece_one_and_the_first_to_move_loses_a_tie(player):
    state = position("poor \n Pa Pa A . . \n # # # # # \n Pb Pb B . .", player)
    count = count_moves(state)
    assert (count.moves, count.is_exact, count.winner) == ((6, 6), True, 1 - player)
    assert [names(state, squares) for squares in count.territory] == ["d3 e3", "d1 e1"]


def test_land_is_worth_nothing_without_power():
    count = count_moves(position("poor \n Pa Pa A # # # \n # # # # # # \n . . B . . ."))
    assert (count.moves, count.is_exact, count.winner, count.territory[1]) == ((2, 0), True, 0, 0)


def test_nothing_is_decided_while_fire_can_bore_through_to_the_flag():
    diagram = "poor \n Pb B >b x *a {} ^a x \n # # # # # # # A \n # # Pa Pa Pa Pa Pa Pa"
    assert not ENDGAME.is_sealed(position(diagram.format("^a")))
    assert ENDGAME.winner(position(diagram.format("."))) == 0


def test_pieces_that_a_debt_would_take_do_not_count():
    diagram = "poor \n Pb Pb B >b x {} Pa Pa Pa # A \n # # # # # # # # # # # \n ^a ^a ^a ^a ^a ^a"
    assert ENDGAME.winner(position(diagram.format("x"))) is None
    assert ENDGAME.winner(position(diagram.format("#"))) == 0


def test_a_count_with_a_fire_to_come_is_an_estimate():
    count = count_moves(position("poor \n Pb B >b x ^a # A Pa Pa Pa Pa Pa"))
    assert (count.moves, count.is_exact, count.winner) == ((6, 2), False, 0)


def test_a_position_is_not_sealed_while_filling_the_land_would_lead_fire_to_the_flag():
    rows = "--oB..o-- -.......- .....#..# ...####.. ......... ..####... #..#..... -.......- --o..Ao--"
    state = play(
        MapLevel(game="paper-grid", name="Walls", map=rows.replace(" ", "\n")).start(),
        "plant@c1 plant@g9 plant@d1 south@c9 north@g1 east@c5 plant@e1 plant@f9 double-ew@g5 north@f5 "
        "north@h5 plant@e9 west@h8 scrambler-ew@c8 west@g2 sacrifice@f5 plant@e2 ignite@f5 west@h7 bomb@g8",
    )
    assert count_moves(state) and not ENDGAME.is_sealed(state)


def test_next_move_takes_a_flag_and_defends_its_own():
    assert ENDGAME.next_move(position(">a . . B")) == "bomb@c1"
    threatened = position("# # va # # \n >b . . . A")
    assert threatened.threats()
    assert not play(threatened, ENDGAME.next_move(threatened)).winning_move()


@pytest.mark.parametrize("rows", TINY_MAPS)
def test_no_line_of_play_saves_a_lost_position(rows):
    start, searched = MapLevel(game="paper-grid", name="Tiny", map=rows).start(), 0
    for seed in range(12):
        state = first_decided(start, seed)
        if state and (count := count_moves(state)).moves[1 - count.winner] <= 4:
            longest = longest_resistance(state, count.winner, {})
            assert not count.is_exact or longest == count.moves[1 - count.winner] + 1
            searched += 1
    assert searched >= 3


@pytest.mark.parametrize("name", ["skirmish", "two-lanes", "tinderbox"])
def test_the_proven_winner_beats_a_hostile_loser(name):
    decided = [state for seed in range(4) if (state := first_decided(load_level(GAME, name).start(), seed))]
    assert decided
    for seed, state in enumerate(decided):
        winner, random = ENDGAME.winner(state), Random(seed)
        while not state.outcome:
            assert ENDGAME.winner(state) == winner
            if state.player == winner:
                state = state.play(ENDGAME.next_move(state))
            elif seed:
                _, state = next(random_game(state, random))
            else:
                state = state.play(GAME.choose_moves(state, "normal", Deadline(float("inf")), random)[0])
        assert state.outcome.winner == winner


def test_playing_out_an_exact_count_takes_just_that_many_moves():
    rows = "o..B..\n.#..o.\n######\n......\n.o..#.\n..A..o"
    state = MapLevel(game="paper-grid", name="Walled", map=rows).start()
    while not (count := count_moves(state)).is_exact:
        state = state.play(ENDGAME.next_move(state))
    turns = 0
    while not state.outcome:
        turns += state.player != count.winner
        state = state.play(ENDGAME.next_move(state))
    assert state.outcome.winner == count.winner
    assert turns == count.moves[1 - count.winner] + 1 > 10
