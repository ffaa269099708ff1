"""The moves of a position, by square."""

from random import Random

import pytest

from game.core.state import IllegalMove
from game.paper_grid.choices import choices, open_squares
from game.paper_grid.level import GENERATED
from game.paper_grid.pieces import KINDS
from game.paper_grid.terrain import each
from tests.support.grid_positions import random_game


def test_the_squares_offer_every_legal_move_and_grey_only_what_costs_too_much():
    for state, _ in random_game(GENERATED.with_options({"size": 7}).start(), Random(1)):
        offered, playable = set(), open_squares(state) | state.targets("sacrifice")
        for square in each(playable):
            for kind, legal in choices(state, square).items():
                if legal:
                    offered.add(state.write(kind, square))
                else:
                    assert KINDS[kind].cost > state.field.spare(state.player)
        assert offered == set(state.moves())
        with pytest.raises(IllegalMove):
            choices(state, next(each(state.field.terrain.on_map & ~playable)))
