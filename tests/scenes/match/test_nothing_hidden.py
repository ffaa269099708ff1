"""No stamp, notice or mark hides the play."""

from random import Random

import pygame
import pytest

from game.paper_soccer.preview import previews
from game.registry import GAMES
from game.storage.levels import list_levels
from scenes.boards.paper_soccer import marks
from scenes.boards.registry import BOARDS
from scenes.graphics import colours
from tests.support.app_driver import pixels
from tests.support.matches import match_of, random_match


def changed(before, after):
    """The rectangle in which two pictures differ."""
    mask = pygame.mask.from_threshold(before, (0, 0, 0), (1, 1, 1, 255), after)
    mask.invert()
    first, *rest = mask.get_bounding_rects()
    return first.unionall(rest)


def resigned(arcade, match):
    if not match.outcome:
        match.resign(0)
    driver = arcade(match, size=(960, 540), instant=True)
    driver.until(lambda: driver.screen == "Result")
    return driver


@pytest.mark.parametrize(("game", "moves"), [(game, moves) for game in GAMES for moves in (12, 60)])
def test_the_stamp_hides_no_play_and_no_score(arcade, game, moves):
    driver = resigned(arcade, random_match(game, moves))
    scene, under = driver.scene, driver.picture
    scene.under.draw(under)
    scene.draw(stamped := under.copy())
    place, board = changed(under, stamped), scene.under.board
    assert len(board.play_places()) > 2 and place.collidelist(board.play_places()) < 0
    assert board.area.contains(place) or place.top > scene.under.panel.note_place.top - 8


def test_the_stamp_lies_on_the_empty_half_of_a_pitch(arcade):
    driver = resigned(arcade, match_of(moves="0202"))
    assert driver.scene.under.board.area.contains(driver.scene._place)


def test_on_a_full_board_the_stamp_lies_on_the_note(arcade, monkeypatch):
    monkeypatch.setattr(BOARDS["paper-soccer"], "play_places", lambda board: [board.area])
    scene = resigned(arcade, match_of(moves="02")).scene
    assert scene._place.center == scene.under.panel.note_place.center


@pytest.mark.parametrize("game", GAMES)
def test_a_notice_hides_neither_board_nor_cards_during_a_match_or_after_it(arcade, game):
    def notice_place():
        before = driver.picture
        context.toast.show("A notice that is long enough to need two lines. " * 3)
        context.toast.draw(context.theme, after := before.copy(), scene.viewport, driver.scene.toast_room)
        context.toast.show("")
        return changed(before, after)

    driver = resigned(arcade, random_match(game, 4))
    context, scene = driver.context, driver.scene.under
    place = notice_place()
    assert place.left > scene.page.right and place.top > scene.panel.note_place.top
    driver.choose("Next")
    assert notice_place().top > driver.control("Review").area.top


def test_a_resting_pointer_crosses_out_no_line_but_aiming_at_one_does(arcade):
    driver = arcade(match_of(moves="0"), instant=True)
    board = driver.scene.board
    legal = len(board._under)
    driver.point(board.geometry.origin)
    assert board.aim == 4 and len(board._under) == legal
    driver.key(pygame.K_LEFT)
    assert board.aim == 4 and len(board._under) > legal


def test_the_highlighter_lies_under_a_post(arcade):
    driver = arcade(match_of(moves="00001"), instant=True)
    board = driver.scene.board
    post = board.geometry.at(board.state.ball) + pygame.Vector2(board.geometry.line_width, 0)
    assert driver.scene.backdrop.get_at(post)[:3] == driver.context.theme[colours.GRAPHITE]


@pytest.mark.parametrize("level", ["classic", "small", "hourglass"])
def test_a_tag_touches_neither_its_ring_nor_the_ball(arcade, level):
    driver, random, tags = arcade(match_of(level), size=(960, 540), instant=True), Random(2), 0
    board = driver.scene.board
    state, geometry = board.state, board.geometry
    for _ in range(600):
        state = state.play(random.choice(state.moves()))
        state = board.state if state.outcome else state
        for preview in (one for one in previews(state).values() if one.dangerous):
            under, (tag,) = marks.preview_marks(board.theme, geometry, state, preview)
            assert tag.rect.collidelist([under[-1].rect, geometry.ball_place(state.ball)]) < 0
            tags += geometry.area.contains(tag.rect)
    assert tags > 10


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_rulings_are_named_only_in_the_appendix(game):
    for level in list_levels(game)[0].values():
        for section in BOARDS[game.key].rules(level):
            assert section.appendix or "ruling" not in f"{section.heading} {section.text}"


def test_the_variants_without_bounces_each_have_a_sketch_of_their_own(arcade):
    theme = arcade().context.theme

    def sketch(level):
        surface = pygame.Surface((170, 120))
        BOARDS["paper-soccer"].sketch_idea(theme, surface, surface.get_rect(), 1, match_of(level).level)
        return pixels(surface)

    assert len(set(map(sketch, ("classic", "three-step", "four-step", "xr")))) == 4
