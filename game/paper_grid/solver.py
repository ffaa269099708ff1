"""Proof that a win can or cannot be forced within a few turns."""

from game.paper_grid.cpu.candidates import candidates, defences
from game.paper_grid.pieces import MOVE_KINDS
from game.paper_grid.rules import GridState, must_lose_flag, strikes
from game.paper_grid.terrain import each


def forces_win(state: GridState, attacker: int, turns: int) -> bool:
    """Whether `attacker` wins against every defence, within `turns` turns of their own."""
    known: dict[tuple[object, ...], bool] = {}

    def wins(state: GridState, turns: int) -> bool:
        if state.outcome:
            return state.outcome.winner == attacker
        field, attacking = state.field, state.player == attacker
        if not state.in_debt:
            if strikes(field, state.player):
                return attacking and turns > 0
            if must_lose_flag(field, state.player):
                return not attacking
            if turns <= attacking:
                return False
        key = (field.layout, state.player, state.turn, state.in_debt, turns)
        if key not in known:
            left = turns - (attacking and not state.in_debt)
            moves = [(kind, square) for kind in MOVE_KINDS for square in each(state.targets(kind))]
            if not attacking:  # one good defence settles it, so the likely ones come first
                moves = [*defences(state), *candidates(state, 12), *moves]
            known[key] = (any if attacking else all)(
                wins(state.play_unchecked(*move), left) for move in moves
            )
        return known[key]

    return wins(state, turns)
