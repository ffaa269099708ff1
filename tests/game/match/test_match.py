import pytest
from msgspec import Struct

from game import CHANCE, IllegalMove
from game.core.level import Level
from game.match.match import Match, Turn
from game.match.seats import seats_for
from game.registry import GAMES
from game.storage.levels import load_level


def soccer(moves, seats=("human", "hard")):
    match = Match(load_level(GAMES["paper-soccer"]), seats_for(seats), seed=1)
    for move in moves:
        match.play(move)
    return match


class DiceState(Struct, frozen=True):
    """A roll, then two moves by player 0, for ever."""

    count: int = 0
    outcome = None

    @property
    def player(self):
        return 0 if self.count % 3 else CHANCE

    def moves(self):
        return ["a", "b"] if self.count % 3 else [f"roll:{n}" for n in range(1, 9)]

    def play(self, move):
        return DiceState(self.count + 1)


class DiceLevel(Level, frozen=True):
    def start(self):
        return DiceState()


def rolls(seed, choice):
    match = Match(DiceLevel(game="paper-soccer", name=""), seats_for(["human", "human"]), seed)
    for _ in range(80):
        match.roll()
        match.play(choice)
        match.play(choice)
    return match


def test_a_refused_move_changes_nothing():
    match = soccer("0")
    with pytest.raises(IllegalMove):
        match.play("4")
    assert match.moves == ["0"] and len(match.states) == 2


def test_turns_are_runs_of_moves():
    assert soccer("0256").turns == [Turn(0, ("0",)), Turn(1, ("2",)), Turn(0, ("5", "6"))]


def test_undo_takes_back_one_step_in_mid_turn_and_the_cpu_s_turn_with_it_otherwise():
    match = soccer("02566")
    for left in ("025", "02", ""):
        match.undo()
        assert "".join(match.moves) == left
        assert match.turns == soccer(left).turns
    assert not match.can_undo
    for restored in ("02", "025", "02566"):
        match.redo()
        assert "".join(match.moves) == restored
    assert not match.can_redo


def test_a_new_move_ends_redo_and_the_same_move_does_not():
    match = soccer("012", ("human", "human"))
    match.undo()
    match.undo()
    match.play("1")
    assert match.can_redo
    match.play("0")
    assert not match.can_redo


def test_cpus_alone_have_nothing_to_undo():
    assert not soccer("012", ("easy", "hard")).can_undo


def test_resigning_ends_the_match_and_can_be_undone():
    match = soccer("01")
    match.resign(0)
    assert (match.outcome.winner, match.outcome.reason, match.seat) == (1, "Blue resigned.", None)
    with pytest.raises(IllegalMove, match="over"):
        match.play("0")
    match.undo()
    assert (match.outcome, match.moves) == (None, ["0", "1"])


def test_a_rematch_changes_sides():
    again = soccer("01").rematch()
    assert ([seat.name for seat in again.seats], again.moves) == (["Hard CPU", "You"], [])


def test_the_seed_alone_fixes_the_die():
    assert rolls(7, "a").moves[::3] == rolls(7, "b").moves[::3] != rolls(8, "a").moves[::3]
    assert len(set(rolls(7, "a").moves[::3])) == 8


def test_undo_never_takes_back_a_roll():
    match = rolls(7, "a")
    for _ in range(5):
        match.undo()
    assert match.moves[-1].startswith("roll:") and len(match.moves) == 238
