import pytest
from pygame import Color, FRect, Rect, Surface

from scenes.graphics.camera import Camera, StandIn

WINDOW = Rect(10, 20, 100, 100)


def test_the_picture_leaves_no_gap_and_a_short_side_is_centred():
    camera = Camera(WINDOW, Rect(10, 20, 400, 60), eases=False)
    camera.pan((999, 999))
    assert camera.now == (10, 40, 400, 60)
    camera.pan((-999, 0))
    assert camera.now.right == WINDOW.right


def test_it_pans_no_further_than_needed_and_the_last_rect_counts_most():
    camera = Camera(WINDOW, Rect(10, 20, 400, 400), eases=False)
    camera.keep_in_view([Rect(50, 50, 10, 10)], 5)
    assert camera.target.topleft == (10, 20)
    camera.keep_in_view([Rect(10, 20, 10, 10), Rect(200, 50, 10, 10)], 5)
    assert camera.target.topleft == (-95, 20)


def test_it_eases_and_comes_to_rest():
    camera = Camera(WINDOW, Rect(10, 20, 400, 400), eases=True)
    camera.pan((-200, 0))
    camera.update(0.05)
    assert camera.moving and -190 < camera.now.left < 10
    camera.update(0.4)
    assert not camera.moving and camera.now.left == -190


@pytest.mark.parametrize("window", [Rect(20, 20, 60, 40), Rect(0, 0, 100, 80)])
def test_a_stretched_picture_fills_its_window_and_nothing_else(window):
    surface, image = Surface((100, 80)), Surface((50, 40))
    surface.fill("blue")
    image.fill("red")
    StandIn(image, image.get_rect()).draw(surface, window, FRect(-25, -20, 150, 120))
    red = {(x, y) for x in range(100) for y in range(80) if surface.get_at((x, y)) == Color("red")}
    assert red == {(x, y) for x in range(window.left, window.right) for y in range(window.top, window.bottom)}
