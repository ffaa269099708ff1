"""The cards of the list: one for each match, and one of results against the CPU."""

from functools import partial

from pygame import Rect, Surface

from game.core import dates
from game.core.cpu_levels import ALL_LEVELS, RANKS
from game.core.errors import BadInput
from game.core.i18n import lazy, tr, trc, trn
from game.core.opponents import OPPONENTS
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
from scenes.graphics.sprites.portraits import portrait
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.sound.speaker import Speaker

_LINE = 25
_TALLY_ROWS = 13
_GAME_COLOURS = (colours.GREEN_NOTE, colours.BLUE_NOTE, colours.YELLOW_NOTE, colours.PINK_NOTE)
_CPU_LABELS = dict(zip(ALL_LEVELS, (lazy("Easy"), lazy("Normal"), lazy("Hard"), lazy("Master")), strict=True))
_CPU_LABELS |= {kind: opponent.name for kind, opponent in OPPONENTS.items()}
_FEWEST_LISTED = 3


def paint_card(theme: Theme, surface: Surface, card: Rect, scale: float, entry: Entry) -> None:
    """Fill in a blank card: what was played, the last position, and who played. The winner has a star."""
    write = partial(text.write, theme, surface, scale=scale)
    try:
        match = entry.match()
    except BadInput as error:
        warning = mark(theme, "danger", round(14 * scale), colours.WARNING)
        surface.blit(*placed(warning, (card.centerx, card.top + 36 * scale)))
        box = Rect(card.left, card.top + 58 * scale, card.width, card.height - 64 * scale)
        write(str(error), box.inflate(-16 * scale, 0), text.SMALLEST, across=0.5, down=0)
        return
    top = _write_heading(theme, surface, card, scale, match)
    picture = card.move_to(top=top, height=card.bottom - top - round((3 * _LINE + 2) * scale))
    paint_small(theme, surface, picture, scale, still_board(match, Speaker()))
    left, size = card.left + 10 * scale, (card.width - 20 * scale, _LINE * scale)
    lines = [Rect((left, picture.bottom + row * _LINE * scale), size) for row in range(3)]
    for side, line in enumerate(lines[:2]):
        colour = colours.PLAYERS[side]
        box = line.move_to(width=line.width - 52 * scale)
        if opponent := OPPONENTS.get(match.seats[side].kind):
            face = surface.blit(portrait(theme, opponent.animal, line.height, team=side), line)
            box = Rect(face.right + 3 * scale, box.top, box.right - face.right - 3 * scale, box.height)
        used = write(team_name(match.seats, side), box, 20, colour=colour)
        if match.outcome and match.outcome.winner == side:
            star = mark(theme, "goal", round(6 * scale), colour)
            surface.blit(*placed(star, (used.right + 15 * scale, used.centery)))
        if any(match.state.score):
            write(str(match.state.score[side]), line, 20, colour=colour, across=1)
    write(_date_and_turns(match), lines[2], text.SMALLEST, colour=colours.FAINT)
    if not match.outcome or match.outcome.winner is None:
        words = tr("a draw") if match.outcome else trc("one match", "unfinished")
        tag = label(theme, words, round(22 * scale), colours.WARNING)
        surface.blit(tag, tag.get_rect(bottomright=picture.bottomright).move(-4 * scale, 0))


def _write_heading(theme: Theme, surface: Surface, card: Rect, scale: float, match: Match) -> int:
    """The game, on a colour of its own, and the level. Returns where they end."""
    colour = _GAME_COLOURS[list(GAMES).index(match.game.key) % len(_GAME_COLOURS)]
    band = card.move_to(height=round(46 * scale))
    paper.sticky_note(theme, surface, band, scale, colour, lift=0)
    line = band.inflate(-20 * scale, 0).move_to(height=band.height // 2)
    text.write(theme, surface, match.game.title, line.move(0, scale), 20, scale)
    text.write(theme, surface, match.level.title, line.move_to(bottom=band.bottom), text.SMALLEST, scale)
    return band.bottom + round(2 * scale)


def _date_and_turns(match: Match) -> str:
    if not (day := match.started):
        return trn("{count} turn", "{count} turns", match.turn_count)
    date = dates.written(day)
    return trn("{date}, {count} turn", "{date}, {count} turns", match.turn_count, date=date)


def _figures(tally: Tally, game: str, cpu: str) -> list[str]:
    """Won, drawn and lost, each empty for none. Aided wins follow the others, after a plus."""
    won, drawn, lost = tally.against(game, cpu)
    aided = tally.aided_wins(game, cpu)
    return [str(figure or "") for figure in (f"{won}+{aided}" if aided else won, drawn, lost)]


def _listed(tally: Tally, game: str) -> list[str]:
    """The opponents that have been played. A short list is filled with the first ranks that have not."""
    played = [cpu for cpu in (*RANKS, *ALL_LEVELS) if any(_figures(tally, game, cpu))]
    listed = list(dict.fromkeys([*played, *RANKS]))[: max(len(played), _FEWEST_LISTED)]
    return [cpu for cpu in (*RANKS, *ALL_LEVELS) if cpu in listed]


def write_tally(
    theme: Theme, surface: Surface, card: Rect, scale: float, tally: Tally, chosen: object
) -> None:
    """A table for each game, under the card's heading. If not all fit, they begin with the `chosen` game."""
    write = partial(text.write, theme, surface, scale=scale)

    def cell(row: int, left: float, width: float) -> Rect:
        top = card.top + (48 + row * _LINE) * scale
        return Rect(card.left + left * scale, top, width * scale, _LINE * scale)

    tables = [(game, _listed(tally, game.key)) for game in GAMES.values()]
    row, rows = 0, _TALLY_ROWS
    if sum(1 + len(cpus) for _, cpus in tables) > rows:
        first = next((index for index, key in enumerate(GAMES) if key == chosen), 0)
        tables = tables[first:] + tables[:first]
        rows = max(rows - 1, 1 + len(tables[0][1]))
    if rows < _TALLY_ROWS:
        write(tr("Choose other games below."), cell(rows, 14, 272), text.SMALLEST, colour=colours.FAINT)
    aided = any(tally.aided_wins(game.key, cpu) for game, cpus in tables for cpu in cpus)
    if aided and rows > 1 + len(tables[0][1]):
        rows -= 1
        write(tr("Wins after a + had help."), cell(rows, 14, 272), text.SMALLEST, colour=colours.FAINT)
    for game, cpus in tables:
        if row + 1 + len(cpus) > rows:
            break
        paper.highlight(theme, surface, write(game.title, cell(row, 14, 150), 20).inflate(12 * scale, 0))
        for column, word in enumerate((trc("tally", "won"), trc("tally", "drew"), trc("tally", "lost"))):
            write(word, cell(row, 166 + 42 * column, 42), text.SMALLEST, colour=colours.FAINT, across=0.5)
        for cpu in cpus:
            row += 1
            write(_CPU_LABELS[cpu], cell(row, 42, 104), 20)
            if cpu in OPPONENTS:
                face = cell(row, 12, _LINE)
                surface.blit(portrait(theme, OPPONENTS[cpu].animal, face.height), face)
            for column, figure in enumerate(_figures(tally, game.key, cpu)):
                place = cell(row, 166 + 42 * column, 42).inflate(36 * scale * (len(figure) > 2), 0)
                colour = colours.GRAPHITE if figure else colours.FAINT
                write(figure or "–", place, 20, colour=colour, across=0.5)
        row += 1
