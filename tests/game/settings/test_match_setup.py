"""The choices that make a match."""

from random import Random

import pytest

from game.registry import GAMES
from game.settings.match_setup import MatchSetup
from game.settings.preferences import Setup
from tests.support.held_worker import HeldWorker

SOCCER, GRID = GAMES["paper-soccer"], GAMES["paper-grid"]


def test_remembered_choices_that_no_longer_fit_give_way_to_defaults():
    setup = MatchSetup(SOCCER, Setup("deleted", ["human", "wizard"], {"width": 7}))
    assert setup.setup() == Setup("classic", ["human", "rank1"], {})


def generating():
    setup = MatchSetup(GRID, None)
    setup.choose("generate")
    return setup


def step(setup, name, change):
    setup.step_option(next(option for option in setup.level.options() if option.name == name), change)


def test_a_remembered_seed_is_kept_without_a_trial():
    setup = MatchSetup(GRID, Setup("generate", ["human", "easy"], {"seed": 2}))
    assert (setup.level.size, setup.level.seed) == (12, 2) and not (setup.searching or setup.finding.fair)


def test_the_proven_seeds_come_first_and_at_once():
    setup, seen = generating(), []
    while not setup.searching:
        seen.append(setup.level.seed)
        setup.roll_again(Random(len(seen)))
    assert sorted(seen) == sorted(GRID.trial.proven_seeds)


@pytest.mark.parametrize(("name", "way"), [("seed", -1), ("size", 1), ("blocks", 1), ("plugs", 1)])
def test_a_changed_option_replaces_the_trial_and_another_level_ends_it(name, way):
    setup, worker = generating(), HeldWorker()
    for _ in range(2):
        step(setup, name, -1)
        assert not setup.update(worker) and (worker.job.level, worker.job.way) == (setup.level, way)
    worker.answer(seed=9)
    assert setup.update(worker) and setup.level.seed == 9
    setup.roll_again(Random(1)) if name != "seed" else step(setup, name, 1)
    setup.update(worker)
    assert worker.thinking
    setup.choose("skirmish")
    assert not setup.update(worker) and not worker.thinking


def test_people_start_on_lofted_shots_on_any_field_until_they_choose_otherwise():
    animals = GAMES["animal-soccer"]
    for remembered in (None, Setup("quick", ["human", "easy"], {"animals": 5})):
        setup = MatchSetup(animals, remembered)
        assert setup.level.shots == "lofted"
        setup.choose("whole-zoo")
        assert setup.level.shots == "lofted"
    step(setup, "shots", 1)
    again = MatchSetup(animals, setup.setup())
    again.choose("standard")
    assert again.level == again.levels["standard"] and again.level.shots == "ground"


def test_people_start_on_a_short_match_of_xr_but_a_remembered_or_offered_one_is_kept():
    setup = MatchSetup(SOCCER, None)
    setup.choose("xr")
    assert (setup.level.goals, setup.level.width, setup.level.height) == (1, 8, 12)
    full = setup.levels["xr"]
    setup.offer(full)
    assert setup.level == full == MatchSetup(SOCCER, Setup("xr", ["human", "easy"])).level
    setup.choose("classic")
    assert setup.setup().options == {}
