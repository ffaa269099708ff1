"""The meter on a player's card."""

import pygame
import pytest

from game.paper_grid.preview import preview
from scenes.boards.paper_grid.power import power_meter
from scenes.graphics.sprites.battery import _filled
from tests.support.grid_positions import position


def test_the_meter_says_what_is_used_and_spare_and_what_a_move_would_leave():
    state = position(">a . . *b")
    assert power_meter(state.field, 0, None) == ("Power", 64, 63, "63 spare", "1 of 64 used", 63, "")
    quad = preview(state, *state.parse_move("quad@b1"))
    assert power_meter(state.field, 0, quad) == ("Power", 64, 59, "59 spare", "5 of 64 used", 63, "63")
    assert power_meter(state.field, 1, quad) == power_meter(state.field, 1, None)


def test_a_debt_is_named():
    field = position("poor\n+a .").field
    assert power_meter(field, 0, None)[2:5] == (-4, "4 in debt", "4 of 0 used")
    assert power_meter(field, 1, None)[2:5] == (0, "0 spare", "none made")


@pytest.mark.parametrize(("left", "width"), [(0, 0), (1, 3), (2**69, 40), (2**70 - 1, 77), (2**70, 80)])
def test_a_little_is_never_drawn_as_none_nor_nearly_all_as_all(left, width):
    assert _filled(pygame.Rect(0, 0, 80, 15), left, 2**70).width == width
