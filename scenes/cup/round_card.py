"""The card beside a cup's page, which tells of the chosen round."""

from functools import partial

from pygame import Rect, Surface

from game.core.i18n import tr
from game.cup.cup import STARS, star_task
from game.cup.standing import Standing
from game.match.cups import Round
from game.match.seats import CPU_NAMES
from scenes.cup.pictures import face, mood_of, snapshot
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.sprites.portraits import Mood
from scenes.graphics.sprites.trophy import star
from scenes.graphics.surfaces import placed
from scenes.graphics.theme import Theme

_LEFT, _WIDTH = 950, 310


class RoundCard:
    def __init__(self, theme: Theme, backdrop: Surface, viewport: Viewport) -> None:
        self._theme, self._backdrop, self._viewport = theme, backdrop, viewport
        self._write = partial(text.write, theme, backdrop, scale=viewport.scale)
        card = self._place(0, 22, _WIDTH, 654)
        paper.index_card(theme, backdrop, card, viewport.scale, heading=92)
        paper.tape(theme, backdrop, card.midtop, viewport.scale * 0.8)
        self._region = CachedRegion(backdrop, card)
        self.button_place = self._place(24, 600, _WIDTH - 48, 60)

    def _place(self, x: float, y: float, width: float, height: float) -> Rect:
        return self._viewport.rect(_LEFT + x, y, width, height)

    def show(self, standing: Standing, round: Round) -> None:
        self._region.show((standing, round), lambda: self._paint(standing, round))

    def _paint(self, standing: Standing, round: Round) -> None:
        facts = {"number": standing.rounds.index(round) + 1, "opponent": CPU_NAMES[round.opponent]}
        if round == standing.cup.master_round:
            heading = tr("After the Cup")
        elif round == standing.cup.rounds[-1]:
            heading = tr("The final, against {opponent}", **facts)
        else:
            heading = tr("Round {number}, against {opponent}", **facts)
        self._write(heading, self._place(12, 38, _WIDTH - 24, 28), 21, colour=colours.FAINT, across=0.5)
        self._write(round.title, self._place(12, 64, _WIDTH - 24, 48), 38, across=0.5)
        self._paint_picture(round, mood_of(standing, round))
        self._write(round.description, self._place(18, 326, _WIDTH - 36, 92), 22, across=0.5)
        for row, which in enumerate(STARS):
            image = star(self._theme, self._viewport.px(38), which in standing.stars[round.key])
            self._backdrop.blit(*placed(image, self._place(14, 424 + 56 * row, 40, 54).center))
            self._write(star_task(round, which), self._place(62, 424 + 56 * row, _WIDTH - 74, 56), 21)
        if needed := standing.needed_for(round):
            words = tr("Win round {number}, or a later one, to open this round.", number=needed)
            words = tr("Win the final to open this round.") if round == standing.cup.master_round else words
            note, scale = self.button_place, self._viewport.scale
            paper.sticky_note(self._theme, self._backdrop, note, scale, colours.PINK_NOTE)
            self._write(words, note.inflate(-16 * scale, 0), 19, across=0.5)

    def _paint_picture(self, round: Round, mood: Mood) -> None:
        px, scale = self._viewport.px, self._viewport.scale
        picture = snapshot(self._theme, round.level, (px(160), px(176)), scale, -2)
        self._backdrop.blit(*placed(picture, self._place(212, 222, 0, 0).topleft))
        self._backdrop.blit(face(self._theme, round.opponent, px(134), mood), self._place(6, 180, 0, 0))
