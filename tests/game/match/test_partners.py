"""Partners who split the work, and what a record says of seats."""

import json
from itertools import groupby
from random import Random

from game.animal_soccer.position import Phase
from game.core.state import CHANCE
from game.match.seats import with_helps
from game.records.record import Record
from game.settings.preferences import Preferences
from game.settings.profiles import remember_help
from tests.support.matches import match_of


def four_people(partners):
    match = match_of("quick", ["human"] * 4, game="animal-soccer")
    match.partners = partners
    return match


def test_one_partner_has_the_ball_and_the_other_the_runs_and_they_defend_in_turn():
    match, random, decisions = four_people("split"), Random(1), []
    while not match.outcome and match.state.rolls < 20:
        decisions.append((state := match.state, match.due))
        match.roll() if state.player == CHANCE else match.play(random.choice(state.moves()))
    for _, possession in groupby(decisions, lambda one: (one[0].attacker, one[0].possessions)):
        moves = list(possession)
        ball = {seat for state, seat in moves if state.phase in (Phase.ROLL, Phase.PLAY)}
        runs = {seat for state, seat in moves if state.phase in (Phase.ATTACK, Phase.FETCH)}
        assert len(ball) <= 1 and len(runs) <= 1 and not ball & runs
    assert {seat for state, seat in decisions if state.phase is Phase.PLAY} == {0, 1, 2, 3}
    defences = {(state.rolls % 2, seat // 2) for state, seat in decisions if state.phase is Phase.DEFEND}
    assert defences == {(0, 0), (1, 1)}


def test_help_and_jobs_survive_a_record_and_a_rematch_and_defaults_are_not_written():
    plain = json.loads(Record.of(four_people("alternate")).encode())
    assert "partners" not in plain and plain["seats"][0].keys() == {"kind", "name"}
    match = four_people("split")
    match.seats = tuple(with_helps(match.seats, ["coach", "none"]))
    again = Record.decode(Record.of(match).encode().decode()).replay().rematch()
    assert again.partners == "split"
    assert [seat.help for seat in again.seats] == ["none", "coach", "none", "none"]


def test_a_help_that_goes_back_to_the_default_leaves_nothing_in_the_preferences(home):
    preferences, seat = Preferences(), four_people("split").seats[0]
    for change, stored in ((1, True), (0, False)):
        remember_help(preferences.choices, seat.with_help_stepped(change))
        preferences.save()
        assert ("profiles" in (home / "preferences.json").read_text("utf-8")) == stored
