"""Plays Quick matches with the default help on a pad: by its confirm button alone, and by reading the faces.

SDL_VIDEODRIVER=dummy python -m benchmarks.animal_help [MATCHES]

The presses go to the real choosers, and nothing is drawn. docs/animal-soccer.md has the results.
"""

import os
import sys
import tempfile
from math import inf
from random import Random
from statistics import mean
from typing import cast

from game.animal_soccer.rules import AnimalState
from game.core.deadline import Deadline
from game.core.level import Level
from game.core.state import CHANCE
from game.cpu.players import take_turn
from game.match.match import ROLL, Match
from game.match.seats import seats_for
from game.registry import find_game
from game.storage.levels import load_level
from tests.support.animal_pads import ConfirmAlone, FaceReader, Pad, laid_out

PRESS_SECONDS = 0.6
DECISION_SECONDS = 2.0
"""What a person is allowed for each press, and for a look at the field before each decision."""
CPU_SECONDS = 0.35
"""The pause before each of the CPU's turns, in which Easy and Normal do their thinking."""

TRIALS = ((FaceReader, "easy"), (ConfirmAlone, "easy"), (ConfirmAlone, "normal"))


def play(level: Level, pad: Pad, cpu: str, seed: int) -> tuple[Match, float, int]:
    """The match, the pad's points, and the number of the CPU's turns. The pad is Blue in every other one."""
    side, random, turns = seed % 2, Random(seed), 0
    match = Match(level, seats_for((cpu, "human") if side else ("human", cpu)), seed)
    while not match.outcome:
        if match.due == side:
            moves = pad.decide(match.states)
        elif match.state.player == CHANCE:
            moves = [ROLL]
        else:
            moves, turns = take_turn(match.game, match.state, cpu, Deadline(inf), random), turns + 1
        for move in moves:
            match.roll() if move == ROLL else match.play(move)
    return match, {side: 1, None: 0.5}.get(match.outcome.winner, 0), turns


def animation_seconds(match: Match) -> float:
    """With nothing skipped."""
    board, seconds = laid_out(match.level), 0.0
    board.follow(match.states)
    while board.busy:
        board.timeline.update(0.5)
        seconds += 0.5
    return seconds


def trial(level: Level, kind: type[Pad], cpu: str, matches: int) -> str:
    board = laid_out(level)
    points, presses, rolls, minutes = [], 0, 0, []
    for seed in range(matches):
        pad = kind(board)
        match, scored, turns = play(level, pad, cpu, seed)
        points.append(scored)
        presses, rolls = presses + pad.presses, rolls + cast(AnimalState, match.state).rolls
        if kind is FaceReader:
            waits = pad.presses * PRESS_SECONDS + pad.decisions * DECISION_SECONDS + turns * CPU_SECONDS
            minutes.append((animation_seconds(match) + waits) / 60)
    line = f"{kind.__name__} against {cpu}: {mean(points):.0%}, {presses / rolls:.1f} presses a roll"
    if minutes:
        long = sum(length >= 10 for length in minutes)
        line += f", {mean(minutes):.1f} minutes a match ({long} of ten or more, longest {max(minutes):.1f})"
    return line


def main(matches: int = 100) -> None:
    for shots in ("lofted", "ground"):
        level = load_level(find_game("animal-soccer"), "quick").with_options({"shots": shots})
        for kind, cpu in TRIALS:
            print(f"{shots}, {trial(level, kind, cpu, matches)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAPER_ARCADE_HOME"] = home
        main(*map(int, sys.argv[1:]))
