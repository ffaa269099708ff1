"""Pictures for the rules pages: a step of a lesson, drawn by the game's own board."""

from pygame import Rect, Surface

from game.core.state import CHANCE
from game.learning.attempt import Attempt
from game.learning.course import read_exercise, shipped_folder
from game.registry import find_game
from scenes.boards.thumbnails import still_board
from scenes.graphics import colours
from scenes.graphics.sprites import paper
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker


def draw_diagram(
    theme: Theme, surface: Surface, place: Rect, scale: float, game: str, lesson: str, step: int
) -> None:
    """The position at a step, counted from 1, with the move that it asks for."""
    attempt = Attempt(read_exercise(shipped_folder(find_game(game), "lesson") / f"{lesson}.toml"))
    for _ in range(step - 1):
        if moves := attempt.hint():
            attempt.play(moves)
        attempt.next_step()
    paper.sheet(theme, surface, place, scale, colours.CARD, lift=3)
    board = still_board(attempt.match, Speaker())
    surface.set_clip(place)
    board.lay_out(theme, surface, place, place.inflate(-8 * scale, -8 * scale), scale * 0.86)
    if attempt.match.state.player != CHANCE and (moves := attempt.hint()):
        board.point_out(moves)
    board.draw(surface)
    surface.set_clip(None)
