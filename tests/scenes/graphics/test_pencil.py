from pygame import Surface, image

from scenes.graphics import pencil


def test_a_long_stroke_drawn_in_steps_is_the_same_stroke(arcade):
    theme, line, pen = arcade().context.theme, [(10, 10), (900, 30)], pencil.Pen(width=3)
    whole, stepped = Surface((920, 50)), Surface((920, 50))
    whole.blit(*pencil.stroke(theme, line, pen, 7))
    assert len(list(pencil.stroke_in_steps(theme, stepped, line, pen, 7))) > 3
    assert image.tobytes(stepped, "RGB") == image.tobytes(whole, "RGB") != bytes(920 * 50 * 3)
