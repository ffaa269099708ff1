"""What Paper Grid's drawings tell apart, and what its labels leave in view."""

from itertools import product
from random import Random

import pygame
import pytest

from game.paper_grid.level import GENERATED, MapLevel
from game.paper_grid.pieces import KINDS
from game.paper_grid.preview import freed_power, preview
from game.paper_grid.rules import flammable
from game.paper_grid.terrain import each
from scenes.boards.paper_grid.art import drawings, marks
from scenes.boards.paper_grid.art.labels import Room
from scenes.boards.paper_grid.board import GridBoard
from scenes.boards.paper_grid.geometry import Geometry
from scenes.graphics.redraw import redraw
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker
from tests.support.grid_positions import names, position, random_game

LEVEL = MapLevel(game="paper-grid", name="", map="o...B...o\n.........\n.........\no...A...o")
POWERED = "plant@a1 plant@i4 plant@b1 plant@h4 plant@c1 plant@g4 north@g1 south@a4"
PAGE = pygame.Rect(0, 0, 300, 160)


@pytest.fixture
def theme(arcade):
    return arcade(size=(960, 540), instant=True).app.context.theme


def history(moves):
    states = [LEVEL.start()]
    for move in moves.split():
        states.append(states[-1].play(move))
    return states


def shown(theme, states, seconds=0, leap=False):
    """A board, and a frame of it."""
    board, page = GridBoard(LEVEL, Speaker()), pygame.Surface(PAGE.size)
    board.lay_out(theme, page, PAGE, PAGE, 1)
    board.leap(states) if leap else board.follow([board.state, *states[1:]])
    board.skip()
    redraw.reset()
    redraw.update(seconds)
    board.update(seconds)
    board.draw(page)
    return board, page


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def test_the_sides_differ_in_shape_and_the_variants_in_detail(theme):
    for kind in ("flag", *KINDS):
        blue, red = (pygame.mask.from_surface(drawings.piece(theme, kind, player, 23)) for player in (0, 1))
        assert (blue.count() + red.count() - 2 * blue.overlap_area(red, (0, 0))) > 10, kind
        assert (
            len({pixels(drawings.piece(theme, kind, 0, 23, n)) for n in range(drawings.VARIANTS)})
            == drawings.VARIANTS
        )


@pytest.mark.parametrize("leap", [False, True])
def test_a_sacrifice_and_a_blast_leave_different_rubble(theme, leap):
    blast = history(f"{POWERED} bomb@g3 east@a3")
    sacrifice = history(f"{POWERED} north@d1 sacrifice@g4 bomb@g3 east@a3")
    looks = set()
    for states in (blast, sacrifice):
        board, page = shown(theme, states, leap=leap)
        square = board.state.field.terrain.squares["g4"]
        assert square & board.state.field.layout.rubble
        looks.add(pixels(page.subsurface(board.geometry.rect(square))))
    assert len(looks) == 2


def test_rubble_can_burn_only_beside_a_piece():
    state = position("x . x ^b x x")
    assert names(state, flammable(state.field)) == "c1 e1"


def test_rays_march_and_banners_wave_unless_motion_is_reduced(theme):
    states = history(POWERED)
    for drawn, different in ((theme, 2), (Theme(theme.source, reduced_motion=True), 1)):
        assert len({pixels(shown(drawn, states, seconds, leap=True)[1]) for seconds in (0, 0.3)}) == different


def test_no_label_covers_a_piece(theme):
    game = list(random_game(GENERATED.with_options({"size": 9}).start(), Random(4)))
    labels = 0
    for (before, after), side in product(game[::3], (230, 480)):
        field, move = before.field, after.last_move
        geometry = Geometry(field.terrain, pygame.Rect(0, 0, side, side + 60), 1, True)
        previewed = preview(before, move.kind, move.square)
        unlabelled = len(marks.preview_marks(theme, geometry, field, previewed, labelled=False))
        freed = freed_power(before)
        sprites = marks.outputs(theme, geometry, field)
        sprites += marks.freed_power(theme, geometry, field, freed)[sum(n > 0 for n in freed.values()) :]
        sprites += marks.preview_marks(theme, geometry, field, previewed)[unlabelled:]
        places = [rect for _, rect in sprites] + list(
            filter(None, [Room(geometry, field.pieces).across((90, 20))])
        )
        pieces = [geometry.rect(square) for square in each(field.pieces)]
        assert all(place.collidelist(pieces) < 0 and geometry.area.contains(place) for place in places)
        labels += len(places)
    assert labels > 50
