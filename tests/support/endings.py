"""Paper Grid matches on `skirmish` that the count decides."""

from game.cpu.worker import Worker
from tests.support.matches import match_of

BLUE_WINS = [
    "plant@i1",
    "plant@a7",
    "plant@h1",
    "plant@i7",
    "north@c1",
    "plant@b7",
    "plant@g1",
    "plant@c7",
    "east@c3",
    "south@g7",
    "bomb@d1",
    "double-ew@g5",
    "north@f3",
    "sacrifice@g7",
    "west@f5",
]
"""Its last move, Blue's, decides it."""

SEALED = [
    "plant@i1",
    "plant@i7",
    "plant@a1",
    "plant@a7",
    "plant@h1",
    "south@g7",
    "north@c1",
    "plant@b7",
    "east@c3",
    "west@g5",
    "north@f3",
    "south@d5",
    "west@f5",
    "east@d3",
]
"""Sealed, with Blue to move and no winner proven."""


def grid_match(moves, seats=("human", "human")):
    return match_of("skirmish", seats, moves, game="paper-grid")


def quick_cpus(monkeypatch):
    """In the window, every CPU makes the endgame's move at once, with no process."""
    turns = []
    monkeypatch.setattr(Worker, "start", lambda _: None)
    monkeypatch.setattr(Worker, "ask", lambda _, match, cpu: turns.append([next_move(match)]))
    monkeypatch.setattr(Worker, "cancel", lambda _: turns.clear())
    monkeypatch.setattr(Worker, "poll", lambda _: turns.pop() if turns else None)


def next_move(match):
    return match.game.endgame.next_move(match.state)
