"""The search for a fair generated map."""

import pickle
from math import inf

from game.core.deadline import Deadline
from game.cpu.jobs import TrialJob
from game.paper_grid.level import GENERATED
from game.paper_grid.trial import FAIR, UNFAIR, UNPROVEN, find_fair

SMALL = GENERATED.with_options({"size": 7, "blocks": 14})


def test_a_rush_is_never_fair():
    bare = SMALL.with_options({"blocks": 0, "plugs": 0})
    assert find_fair(bare, range(5, 50), Deadline(inf)) == (5, UNFAIR, False)


def test_the_search_goes_round_the_end_of_the_seeds_and_its_answer_can_be_sent():
    job = TrialJob(SMALL.with_options({"seed": 0}), (), "normal", inf, way=-1)
    seed, verdict, fair = pickle.loads(pickle.dumps(job.run(Deadline(inf))))
    assert seed > 9000 and verdict == FAIR and fair


def test_out_of_time_it_offers_a_map_without_a_rush_and_says_so():
    assert find_fair(SMALL, range(3, 100), Deadline(0)) == (3, UNPROVEN, False)
