"""A puzzle's position on a card that can be pressed."""

from pygame import Rect, Surface, Vector2

from game.core.i18n import tr
from game.learning.attempt import Attempt
from game.learning.exercise import Exercise
from scenes.boards.thumbnails import paint_small, still_board
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker
from scenes.ui.widgets import blank_image

_LINE = 28
_TICK = (-44, 22), (-30, 40), (-2, 2)


def puzzle_card(
    theme: Theme,
    exercise: Exercise,
    lines: tuple[str, str],
    size: tuple[int, int],
    scale: float,
    *,
    animal: str = "",
    solved: bool = False,
) -> Surface:
    """Under the position stand a caption and its small print, beside the portrait of `animal`."""
    face, card = blank_image(theme, size, scale)
    paper.sheet(theme, face, card, scale, colours.CARD, lift=4)
    line, margin, attempt = round(_LINE * scale), round(8 * scale), Attempt(exercise)
    picture = card.move_to(height=card.height - 2 * line - margin)
    paint_small(theme, face, picture, scale, still_board(attempt.match, Speaker()))
    box = Rect(card.left + margin, picture.bottom, card.width - 2 * margin, line)
    if animal:
        head = face.blit(portrait(theme, animal, 2 * line, team=1 - attempt.side), box)
        box = Rect(head.right, box.top, box.right - head.right, line)
    text.write(theme, face, lines[0], box, 22, scale, across=0.5)
    text.write(theme, face, lines[1], box.move(0, line), text.SMALLEST, scale, colours.FAINT, across=0.5)
    if solved:
        tag = label(theme, tr("Solved!"), round(34 * scale), colours.GREEN)
        face.blit(tag, tag.get_rect(center=picture.center))
        tick = [Vector2(point) * scale + card.topright for point in _TICK]
        pencil.draw(theme, face, [tick], pencil.Pen(colours.GREEN, 8 * scale))
    return face
