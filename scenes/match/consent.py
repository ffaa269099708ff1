"""Whose move an undo or a redo would touch."""

from game.match.match import Match


def people_of(match: Match, side: int) -> list[int]:
    return [seat for seat in match.people if seat % 2 == side]


def undo_owners(match: Match) -> list[int]:
    """The people here whose move, or whose side's resignation, an undo would take back."""
    if match.declared:
        return [] if match.declared.winner is None else people_of(match, 1 - match.declared.winner)
    before = match.after(match.cursor)
    before.undo(None if match.remote is None else 1 - match.remote)
    return [seat for seat in match.people if seat == before.due]


def redo_owners(match: Match) -> list[int]:
    return [seat for seat in match.people if seat == match.due]
