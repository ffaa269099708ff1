import pytest

from game.match.ending import Ending, explained
from game.match.play_out import SECONDS, PlayOut
from game.records.record import Record
from tests.support.endings import BLUE_WINS, SEALED, grid_match, next_move
from tests.support.matches import match_of

RED_IS_NEAR = (
    "plant@c1 plant@g9 north@g1 south@c9 plant@d1 east@c5 plant@e1 plant@f9 west@g5 plant@e9 west@g2 east@c8 "
    "bomb@d5 south@h8 north@b2 plant@g8 plant@c2 west@h3 east@b7 south@d3 north@d7 bomb@d2 sacrifice@d5 "
    "sacrifice@d7 sacrifice@b7 sacrifice@g5 double-ew@h4 west@b4"
)


def near_the_flag(red, blue="easy"):
    return match_of("first-strike", (blue, red), RED_IS_NEAR.split(), game="paper-grid")


@pytest.mark.parametrize("cpu", ["easy", "rank1"])
def test_a_beaten_cpu_waits_for_a_person_who_is_near_its_flag(cpu):
    assert Ending(near_the_flag("hard", cpu)).resigner == 0
    ending = Ending(near_the_flag("human", cpu))
    assert (ending.winner, ending.resigner, ending.is_news) == (1, None, False)


def test_a_beaten_cpu_waits_four_moves_at_most(monkeypatch):
    monkeypatch.setattr("game.paper_grid.endgame.play._NEAR", 99)
    ending, waited = Ending(match := grid_match(BLUE_WINS, ("human", "easy"))), 0
    while ending.resigner is None:
        waited += match.state.player == 0
        match.play(next_move(match))
    assert waited == 4


def test_playing_out_goes_for_a_flag_that_is_near():
    match = near_the_flag("human")
    for _ in range(3):
        match.play(next_move(match))
    assert match.outcome.winner == 1


@pytest.mark.parametrize(
    ("seats", "remote", "resigner"),
    [
        (("human", "easy"), None, 1),
        (("hard", "easy"), None, 1),
        (("human", "rank3"), None, 1),
        (("human", "easy"), 1, None),
        (("easy", "human"), None, None),
    ],
)
def test_only_a_cpu_of_this_machine_resigns_and_otherwise_people_are_told(seats, remote, resigner):
    match = grid_match(BLUE_WINS[:-1], seats)
    match.remote, ending = remote, Ending(match)
    assert (ending.resigner, ending.is_news) == (None, False)
    match.play(BLUE_WINS[-1])
    assert (ending.resigner, ending.is_news) == (resigner, resigner is None)


def test_a_game_without_an_endgame_is_never_decided():
    ending = Ending(match_of(seats=("human", "easy")))
    assert (ending.winner, ending.can_play_out, ending.resigner) == (None, False, None)


def test_playing_on_holds_until_an_undo_to_before_the_match_was_decided():
    match = grid_match(BLUE_WINS, ("human", "easy"))
    ending = Ending(match)
    ending.waive()
    match.play(next_move(match))
    assert ending.resigner is None
    match.undo()
    assert ending.winner is None
    match.redo()
    assert ending.resigner == 1


def test_a_resignation_is_explained_on_the_screen_and_plain_in_the_record():
    match = grid_match(BLUE_WINS, ("human", "easy"))
    match.resign(1)
    record = Record.of(match)
    assert record.result.reason == "Red resigned." and Ending(match).can_play_out
    assert explained(record.replay()).reason == "Red was running out of room, and resigned."
    match.undo()
    match.resign(0)
    assert explained(match).reason == "Blue resigned." and not Ending(match).can_play_out


@pytest.mark.parametrize("seats", [("human", "human"), ("human", "easy"), ("easy", "human")])
def test_playing_out_takes_seconds_and_one_undo(steady_clock, seats):
    match, frames = grid_match(SEALED, seats), 0
    play_out = PlayOut(match)
    while not play_out.over:
        play_out.update(1 / 60)
        frames += 1
        while move := play_out.due:
            match.play(move, play_out.joined)
    assert match.state.outcome and 60 < frames <= 60 * SECONDS + 2
    match = Record.of(match).replay()
    match.undo()
    assert match.cursor == len(SEALED) + (seats[0] != "human") and match.seat.human
    match.redo()
    assert match.outcome


def test_the_plan_follows_another_move_and_ends_at_an_undo():
    match = grid_match(BLUE_WINS)
    play_out = PlayOut(match)
    play_out.update(0)
    match.play(next(move for move in match.state.moves() if move != play_out.due))
    play_out.update(1)
    assert play_out.due == next_move(match)
    match.undo()
    assert play_out.over and play_out.due is None
