"""Seats, undo and the die."""

from game import CHANCE
from game.animal_soccer.position import Phase
from tests.support.animal_positions import animal_match, played_out


def test_a_seed_repeats_a_match():
    first, second = animal_match(), animal_match()
    assert list(played_out(first)) == list(played_out(second))
    assert len({move for move in first.moves if move.startswith("roll")}) == 8


def test_a_team_s_seat_changes_each_time_it_gains_the_ball():
    match = animal_match(("human", "easy", "human", "none"))
    throwers = [match.due for state in played_out(match) if state.player == CHANCE]
    spells = [seat for before, seat in zip([None, *throwers], throwers, strict=False) if seat != before]
    assert spells[:6] == [0, 1, 2, 1, 0, 1]
    assert [seat.kind for seat in match.rematch().seats] == ["easy", "human", "none", "human"]
    assert (match.rematch().level.red, match.rematch().level.blue) == ("elephants", "lions")


def test_undo_stays_within_a_roll():
    match = animal_match()
    state = next(state for state in played_out(match) if state.phase is Phase.DEFEND and state.rolls > 3)
    while match.can_undo:
        match.undo()
    assert match.moves[-1] == f"roll:{state.roll}" and match.state.rolls == state.rolls
