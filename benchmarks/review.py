"""How soon a review has its first moment, and whether Try again judges as the review did.

Easy stands for the person, against Normal, and Hard reviews. At each mistake three turns are judged afresh:
the better one, the one that was played, and a random one.
"""

import argparse
from collections import Counter
from random import Random
from time import perf_counter
from typing import Any

from game.core.deadline import Deadline
from game.core.game import Game
from game.core.state import CHANCE
from game.cpu.jobs import Job
from game.cpu.players import RANDOM, take_turn
from game.cpu.retry import is_about_as_good
from game.cpu.review import Kind, Review
from game.match.match import Match
from game.match.seats import HUMAN, seats_for
from game.registry import GAMES
from game.storage.levels import load_level

_MOST_TURNS = 200


def played(game: Game, seed: int) -> Match:
    match = Match(load_level(game, game.default_level), seats_for([HUMAN, "normal"]), seed)
    random = Random(seed)
    while not match.outcome and match.turn_count < _MOST_TURNS:
        if match.state.player == CHANCE:
            match.roll()
            continue
        for move in take_turn(
            game, match.state, ("easy", "normal")[match.state.player], Deadline(0.05), random
        ):
            match.play(move)
    return match


def answer(job: Job[Any]) -> Any:
    return job.run(Deadline(job.seconds))


def measure(game: Game, matches: int) -> str:
    waits, mistakes, accepted = [], 0, Counter[str]()
    for seed in range(matches):
        review = Review(played(game, seed), "hard")
        start, first = perf_counter(), 0.0
        while review.job and not review.own_done:
            review.take(answer(review.job))
            first = first or bool(review.points) * (perf_counter() - start)
        waits.append(first)
        for point in (point for point in review.points if point.kind is Kind.MISTAKE):
            mistakes += 1
            any_turn = take_turn(game, review.before(point.turn), RANDOM, Deadline(1), Random(seed))
            tries = {"better": point.better, "played": review.turns[point.turn].moves, "random": any_turn}
            for name, turn in tries.items():
                verdict = answer(review.verdict_job(point.turn, turn))
                accepted[name] += is_about_as_good(game, point, verdict)
    seconds = ", ".join(f"{wait:.1f}" for wait in sorted(waits))
    return f"{game.title}: first moment after {seconds} s; {mistakes} mistakes; accepted {dict(accepted)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5)
    for one in GAMES.values():
        print(measure(one, parser.parse_args().matches), flush=True)
