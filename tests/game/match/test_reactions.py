from itertools import pairwise

import pytest

from game.core.animals import ANIMALS
from game.match.reactions import Reactions, last_words
from game.match.voices import VOICES, Occasion
from tests.support.matches import match_of, random_match

SEATS = ("human", "rank6")


def played(reactions, moves):
    for move in moves:
        reactions.match.play(move)
        reactions.follow()
    return reactions.current


def test_every_animal_has_lines_of_its_own_for_every_occasion():
    lines = [line.english for voice in VOICES.values() for some in voice.values() for line in some]
    assert len(set(lines)) == len(lines)
    assert all(len(VOICES[animal][occasion]) > 1 for animal in ANIMALS for occasion in Occasion)


def test_the_greeting_lasts_until_the_person_has_played():
    reactions = Reactions(match_of(seats=SEATS[::-1]), 0)
    assert played(reactions, "0").line in VOICES["foxes"][Occasion.GREETING]
    assert played(reactions, "0") is None


def test_it_winces_near_its_goal_and_an_undo_takes_back_its_last_words():
    match = match_of(seats=SEATS)
    reactions = Reactions(match, 1)
    assert played(reactions, "000") == (Occasion.IN_TROUBLE, "")
    assert not last_words(match, 1)
    assert played(reactions, "000") == (Occasion.LOST, last_words(match, 1))
    assert last_words(match, 1) in VOICES["foxes"][Occasion.LOST] and not last_words(match, 0)
    match.undo()
    reactions.follow()
    assert reactions.current is None


def test_a_rematch_ends_with_other_words_and_cpus_alone_say_nothing():
    first, alone = match_of(seats=SEATS), match_of(seats=("easy", "rank6"))
    second = first.rematch()
    for match, loser in ((first, 0), (second, 1), (alone, 0)):
        match.resign(loser)
    assert {last_words(first, 1), last_words(second, 0)} < set(VOICES["foxes"][Occasion.WON])
    assert last_words(first, 1) != last_words(second, 0) and not last_words(alone, 1)


@pytest.mark.parametrize("game", ["paper-soccer", "animal-soccer"])
def test_lines_are_spaced_and_never_repeated_back_to_back(game):
    whole = random_match(game, 250, seats=SEATS)
    reactions, said = Reactions(whole.after(0), 1), []
    for move in whole.moves:
        before = reactions.current
        if (
            (now := played(reactions, [move]))
            and now is not before
            and now.line
            and not reactions.match.outcome
        ):
            said.append((reactions.match.turn_count, now))
    assert said
    for (turn, one), (later, other) in pairwise(said):
        assert one.line != other.line
        assert later - turn >= 8 or other.occasion in (Occasion.SCORED, Occasion.CONCEDED)
