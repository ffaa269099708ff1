from game.match.story import deciding_moment, facts
from tests.support.endings import BLUE_WINS
from tests.support.matches import match_of
from tests.support.rounds import CHAIN_WIN, round_of


def told(match):
    return [str(fact.words) for fact in facts(match, 3)]


def test_the_moment_is_the_goal_that_settled_it_and_not_a_later_one():
    match = match_of("xr", goals=2)
    while not match.outcome:
        match.play(min(match.state.moves(), key="071625344".find))
    _, end, caption = deciding_moment(match)
    scores = [state.score for state in match.states]
    assert (scores[end - 1], scores[end], scores[-1], str(caption)) == (
        (0, 0),
        (1, 0),
        (2, 0),
        "The winning goal",
    )


def test_a_match_that_was_played_out_is_shown_up_to_the_last_chosen_move():
    match = match_of("skirmish", moves=BLUE_WINS, game="paper-grid")
    while not match.outcome:
        match.play(match.game.endgame.next_move(match.state), joined=match.cursor > len(BLUE_WINS))
    assert deciding_moment(match).end == len(BLUE_WINS)
    assert "Player 1 left the other side no room" in told(match)


def test_one_turn_is_told_once():
    assert told(round_of(1, CHAIN_WIN)) == ["You made a chain of 4 bounces", "The match took 5 turns"]


def test_a_match_without_a_move_says_only_that():
    match = match_of()
    match.resign(0)
    assert deciding_moment(match)[:2] == (0, 0)
    assert told(match) == ["It ended before the first move"]
