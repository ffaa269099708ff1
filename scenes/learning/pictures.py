"""What the Learn page sticks on: a snapshot of a lesson or a puzzle, and the tick of one that is done."""

import pygame
from pygame import Surface, Vector2

from game.learning.exercise import Exercise
from game.match.match import Match
from game.match.seats import HUMAN, seats_for
from scenes.boards.thumbnails import paint_small, still_board
from scenes.graphics import colours, pencil
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import FINE, clear, shrink
from scenes.graphics.theme import Theme, theme_cache
from scenes.sound.speaker import Speaker
from scenes.ui.widgets import blank_image

_SMALL = 140
"""A picture of fewer pixels is drawn at twice its size and shrunk, or its lines would run together."""


def _position(exercise: Exercise) -> Match:
    """Where a puzzle begins, or the fullest position that a lesson sets up."""
    steps = exercise.steps[: 1 if exercise.kind == "puzzle" else None]
    match = Match(exercise.level, seats_for([HUMAN, HUMAN]), 0)
    for move in max(((step.moves or "").split() for step in steps), key=len):
        match.play(move)
    return match


def snapshot(theme: Theme, exercise: Exercise, size: tuple[int, int], scale: float, tilt: float) -> Surface:
    """On a scrap of paper, with room round it for its shadow."""
    zoom = 2 if max(size) < _SMALL else 1
    scale *= zoom
    image, scrap = blank_image(theme, (size[0] * zoom, size[1] * zoom), scale)
    paper.sheet(theme, image, scrap, scale, colours.CARD, lift=4)
    board = still_board(_position(exercise), Speaker())
    board.tells_result = False
    if len(board.states) == 1:
        board.pose()
    image.set_clip(scrap)
    paint_small(theme, image, scrap, scale, board)
    image.set_clip(None)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(image, tilt, 1), 1 / zoom)


@theme_cache(2)
def tick(theme: Theme, size: int) -> Surface:
    """In a green disc, so that it stands out on any picture."""
    fine = clear((size * FINE, size * FINE), theme[colours.HALO])
    for colour, part in ((colours.HALO, 0.5), (colours.GREEN, 0.43)):
        pygame.draw.circle(fine, theme[colour], fine.get_rect().center, fine.width * part)
    points = [Vector2(point) * fine.width for point in ((0.27, 0.52), (0.44, 0.68), (0.73, 0.34))]
    pygame.draw.lines(fine, theme[colours.HALO], False, points, fine.width // 8)
    return shrink(fine)


def draw_road(theme: Theme, surface: Surface, start: Vector2, end: Vector2, scale: float, gone: bool) -> None:
    """A stretch of the way from one picture to the next: dashed, or in Blue's pencil once it is travelled."""
    if gone:
        pencil.draw(theme, surface, [(start, end)], pencil.Pen(colours.BLUE, 6 * scale))
    else:
        pencil.draw(
            theme, surface, pencil.dashes(start, end, 7 * scale), pencil.Pen(colours.FAINT, 3 * scale)
        )
