"""The cards of the list: one for each match, and one of results against the CPU."""

from pygame import Rect, Surface

from game.core.cpu_levels import ALL_LEVELS, CPU_LEVELS
from game.core.errors import BadInput
from game.match.match import Match
from game.match.seats import team_name
from game.records.archive import Tally
from game.records.entry import Entry
from game.registry import GAMES
from scenes.boards.thumbnails import paint_small, still_board
from scenes.graphics import colours, text
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.flourishes import label
from scenes.graphics.sprites.marks import mark
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker

_LINE = 25


def paint_card(theme: Theme, surface: Surface, card: Rect, scale: float, entry: Entry) -> None:
    """Fill in a blank card: the last position, who played, and how it ended. The winner has a star."""
    try:
        match = entry.match()
    except BadInput as error:
        surface.blit(
            *placed(
                mark(theme, "danger", round(14 * scale), colours.WARNING),
                (card.centerx, card.top + 36 * scale),
            )
        )
        box = Rect(card.left, card.top + 58 * scale, card.width, card.height - 64 * scale).inflate(
            -16 * scale, 0
        )
        text.write(theme, surface, str(error), box, text.SMALLEST, scale, across=0.5, down=0)
        return
    picture = card.move_to(height=card.height - round((3 * _LINE + 6) * scale))
    paint_small(theme, surface, picture, scale, still_board(match, Speaker()))
    lines = [
        Rect(
            card.left + 10 * scale,
            picture.bottom + (2 + row * _LINE) * scale,
            card.width - 20 * scale,
            _LINE * scale,
        )
        for row in range(3)
    ]
    for side, line in enumerate(lines[:2]):
        won = match.outcome is not None and match.outcome.winner == side
        name = line.move_to(width=line.width - 52 * scale)
        used = text.write(
            theme, surface, team_name(match.seats, side), name, 20, scale, colours.PLAYERS[side]
        )
        if won:
            star = mark(theme, "goal", round(6 * scale), colours.PLAYERS[side])
            surface.blit(*placed(star, (used.right + 15 * scale, used.centery)))
        if any(match.state.score):
            text.write(
                theme, surface, str(match.state.score[side]), line, 20, scale, colours.PLAYERS[side], across=1
            )
    text.write(theme, surface, _facts(match), lines[2], text.SMALLEST, scale, colours.FAINT)
    if not match.outcome or match.outcome.winner is None:
        tag = label(theme, "a draw" if match.outcome else "unfinished", round(22 * scale), colours.WARNING)
        surface.blit(tag, tag.get_rect(bottomright=picture.bottomright).move(-4 * scale, 0))


def _facts(match: Match) -> str:
    turns = f"{match.turn_count} turn{'' if match.turn_count == 1 else 's'}"
    return f"{match.started.day} {match.started:%b %Y}, {turns}" if match.started else turns


def write_tally(theme: Theme, surface: Surface, card: Rect, scale: float, tally: Tally) -> None:
    """A table for each game, under the card's heading. The card is ruled every 25 units."""

    def cell(row: int, left: float, width: float) -> Rect:
        return Rect(
            card.left + left * scale, card.top + (48 + row * _LINE) * scale, width * scale, _LINE * scale
        )

    row = 0
    for game in GAMES.values():
        used = text.write(theme, surface, str(game.title), cell(row, 14, 136), 20, scale)
        paper.highlight(theme, surface, used.inflate(12 * scale, 0))
        for column, word in enumerate(("won", "drew", "lost")):
            text.write(
                theme,
                surface,
                word,
                cell(row, 152 + 46 * column, 46),
                text.SMALLEST,
                scale,
                colours.FAINT,
                0.5,
            )
        for cpu in ALL_LEVELS if game.master else CPU_LEVELS:
            row += 1
            text.write(theme, surface, cpu.title(), cell(row, 28, 110), 20, scale)
            for column, count in enumerate(tally.against(game.key, cpu)):
                ink = colours.GRAPHITE if count else colours.FAINT
                text.write(
                    theme, surface, str(count or "–"), cell(row, 152 + 46 * column, 46), 20, scale, ink, 0.5
                )
        row += 1
