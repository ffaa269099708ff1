"""Still pictures of levels and matches, drawn by their boards."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from game.core.i18n import tr, trn
from game.core.level import Level
from game.match.match import Match
from game.match.seats import versus
from scenes.boards.board import Board
from scenes.boards.registry import board_for
from scenes.graphics import colours, pencil, text
from scenes.graphics.sprites import paper
from scenes.graphics.theme import Theme, theme_cache
from scenes.sound.speaker import Speaker
from scenes.ui.widgets import blank_image

_PICTURE, _PICTURE_SCALE = (1600, 1200), 1.7
_FACTS_WIDTH = 88


def still_board(match: Match, speaker: Speaker) -> Board:
    """A board to watch, which will show a match's position as soon as it is laid out."""
    board = board_for(match.level, speaker)
    board.watched = True
    board.follow(match.states)
    return board


def paint_small(theme: Theme, surface: Surface, place: Rect, scale: float, board: Board) -> None:
    board.lay_out(theme, surface, place, place.inflate(-8 * scale, -8 * scale), scale * 0.4)
    board.draw(surface)


def picture_of(theme: Theme, match: Match) -> Surface:
    """A page with the board on it, to be saved."""
    picture, scale = Surface(_PICTURE), _PICTURE_SCALE
    page = picture.get_rect()
    paper.page(theme, picture, page, scale)
    caption = Rect(page.left, page.bottom - 50 * scale, page.width, 50 * scale)
    sheet = page.move_to(height=caption.top)
    board = still_board(match, Speaker())
    board.view.whole = True
    board.lay_out(theme, picture, sheet, paper.writing_area(sheet, scale), scale, captions=True)
    board.draw(picture)
    result = match.outcome.text if match.outcome else tr("Turn {number}.", number=match.turn_count)
    words = f"{versus(match.seats)}. {result}"
    text.write(theme, picture, words, paper.writing_area(caption, scale), 26, scale, across=0.5)
    return picture


def captioned_card(
    theme: Theme,
    words: str,
    size: tuple[int, int],
    scale: float,
    ticked: bool = False,
    facts: Sequence[str] = (),
) -> tuple[Surface, Rect]:
    """A button's face, and the place on it for a picture."""
    face, card = blank_image(theme, size, scale)
    paper.sheet(theme, face, card, scale, colours.CARD, lift=4)
    picture = card.move_to(height=card.height - round(32 * scale))
    caption = Rect(card.left, picture.bottom, card.width, card.bottom - picture.bottom)
    if facts and card.width > 1.15 * card.height:
        picture.width -= round(_FACTS_WIDTH * scale)
        column = Rect(picture.right, picture.top, card.right - picture.right, picture.height)
        _write_column(theme, face, facts, column.inflate(-4 * scale, 0), scale)
    elif facts:
        height = round((22 if len(facts) == 1 else 44) * scale)
        picture.height -= height
        caption.top = picture.bottom
        below = Rect(card.left, caption.bottom - 4 * scale, card.width, height).inflate(-8 * scale, 0)
        _write_column(theme, face, [", ".join(facts[:2]), *facts[2:]], below, scale)
    used = text.write(theme, face, words, caption.inflate(-12 * scale, 0), 21, scale, across=0.5)
    if ticked:
        paper.highlight(theme, face, used.inflate(24 * scale, 0).clip(caption))
    return face, picture


def _write_column(theme: Theme, face: Surface, facts: Sequence[str], box: Rect, scale: float) -> None:
    """One under another, in the middle of `box`."""
    pixels = round(text.SMALLEST * scale)
    lines = [line for fact in facts for line in text.wrap(theme, fact, pixels, box.width)]
    leading = text.leading(pixels)
    for number, line in enumerate(lines):
        place = Rect(box.left, box.centery + (number - len(lines) / 2) * leading, box.width, leading)
        text.write(theme, face, line, place, text.SMALLEST, scale, across=0.5)


def paint_level(theme: Theme, surface: Surface, place: Rect, scale: float, level: Level) -> None:
    board = board_for(level, Speaker())
    board.pose()
    paint_small(theme, surface, place, scale, board)
    board.sketch_idea(theme, surface, place, scale, level)


def paint_taped_level(theme: Theme, surface: Surface, place: Rect, scale: float, level: Level) -> None:
    """A picture for a page that would otherwise be half empty."""
    paper.sheet(theme, surface, place, scale, colours.CARD, lift=5)
    paint_level(theme, surface, place, scale * 1.4, level)
    paper.tape(theme, surface, place.midtop, scale * 0.8, place.left)


@theme_cache(1)
def level_picture(theme: Theme, level: Level, size: tuple[int, int], scale: float) -> Surface:
    picture = Surface(size)
    picture.fill(theme[colours.CARD])
    paint_level(theme, picture, picture.get_rect(), scale * 1.4, level)
    return picture


def draw_tick(theme: Theme, surface: Surface, top_right: tuple[float, float], scale: float) -> None:
    tick = [Vector2(point) * scale + top_right for point in ((-38, 16), (-26, 32), (0, -2))]
    pencil.draw(theme, surface, [tick], pencil.Pen(colours.GREEN, 7 * scale))


@theme_cache(24)
def level_card(
    theme: Theme, level: Level, size: tuple[int, int], scale: float, ticked: bool = False
) -> Surface:
    face, picture = captioned_card(theme, level.title, size, scale, ticked, level.facts)
    paint_level(theme, face, picture, scale, level)
    if ticked:
        corner = picture.left + size[0], picture.top + (size[1] - 38 * scale if level.facts else 0)
        draw_tick(theme, face, corner, scale)
    return face


def left_out(problems: Sequence[str]) -> str:
    """A notice of the files that could not be listed, or nothing."""
    if len(problems) < 2:
        return tr("Left out: {why}", why=problems[0]) if problems else ""
    more = len(problems) - 1
    return trn(
        "Left out (and {count} more): {why}", "Left out (and {count} more): {why}", more, why=problems[0]
    )
