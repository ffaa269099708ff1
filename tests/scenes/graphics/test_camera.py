from pygame import Rect

from scenes.graphics.camera import Camera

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
