"""In a round of a cup: the card that has its idea, its turns and its feat, and its part of the rules page."""

from functools import partial

from pygame import Rect, Surface

from game.core.i18n import tr, trn
from game.cup.cup import Place, feat_count, find_round
from game.match.match import Match
from scenes.boards.board import Section
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.trophy import star
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme
from scenes.match.turn_rows import TurnRows

_HEADING, _FEAT = 32, 47


def round_rules(match: Match) -> list[Section]:
    place = find_round(match.round)
    return (
        [Section(tr("This round: {name}", name=place.round.title), place.round.explanation)] if place else []
    )


class RoundNote:
    def __init__(self, place: Place, theme: Theme, backdrop: Surface, card: Rect, scale: float) -> None:
        self._round, self._theme, self._backdrop, self._scale = place.round, theme, backdrop, scale
        self._write = partial(text.write, theme, backdrop, scale=scale)
        paper.index_card(theme, backdrop, card, scale, heading=_HEADING)
        inner = card.inflate(-24 * scale, -4 * scale)
        heading = inner.move_to(height=(_HEADING - 2) * scale)
        self._write(tr("Round {number}: {name}", number=place.number, name=place.round.title), heading, 22)
        self._feat = inner.move_to(top=inner.bottom - _FEAT * scale, height=_FEAT * scale)
        top = card.top + round((_HEADING + 2) * scale)
        self.rows = TurnRows(theme, backdrop, card.move_to(top=top, height=self._feat.top - top), scale)
        self.above_feat = card.move_to(height=self._feat.top - card.top)
        self._region = CachedRegion(backdrop, self._feat)
        self._changes = -1

    def show(self, match: Match, changes: int, opened_at: int) -> None:
        """The round's idea gives way to the turns once a person has played, after `opened_at` moves."""
        if changes != self._changes:
            self._changes, count = changes, min(feat_count(match, self._round), self._round.count)
            self._region.show(count, partial(self._write_feat, count))
            played = (entry.player for entry in match.history[opened_at : match.cursor])
            begun = match.cursor < opened_at or any(map(match.has_person, played))
            self.rows.preface = "" if begun else self._round.description

    def _write_feat(self, count: int) -> None:
        scale, row, total = self._scale, self._feat, self._round.count
        image = star(self._theme, round(32 * scale), count == total)
        self._backdrop.blit(*placed(image, (row.left + 16 * scale, row.centery)))
        tally = Rect(row.right, row.top, 0, row.height)
        if 0 < count < total:
            tally = tally.move_to(left=row.right - 56 * scale, width=56 * scale)
            if self._round.feat.counting == "total":
                words = trn("{count} of {total}", "{count} of {total}", count, total=total)
            else:
                words = trn("Your best: {count}", "Your best: {count}", count)
            self._write(words, tally, 18, colour=colours.FAINT, across=1)
        box = Rect(row.left + 38 * scale, row.top, tally.left - row.left - 38 * scale, row.height)
        self._write(self._round.task, box, 19, colour=colours.GREEN if count == total else colours.BLUE)
