"""The deciding moment, played again and again on a small board in a taped-in photograph."""

from pygame import Rect, Surface

from game.match.match import Match
from game.match.story import deciding_moment
from scenes.boards.thumbnails import still_board
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.graphics.redraw import redraw
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import clipped
from scenes.sound.speaker import Speaker

_BEFORE, _BETWEEN, _AFTER = 0.7, 0.08, 3.0
"""The pauses, in seconds."""


class Photograph:
    """Where animations are skipped, it shows the end of the moment."""

    def __init__(self, match: Match, instant: bool) -> None:
        self.moment = moment = deciding_moment(match)
        self._states, self._still = match.states, instant or moment.start == moment.end
        self.shown = moment.end if self._still else moment.start
        """How many moves of the match the board has."""
        self.board = still_board(match.after(self.shown), Speaker())
        self._pause = _BEFORE

    def paint(self, scene: Scene, card: Rect) -> None:
        theme, backdrop, scale, px = scene.theme, scene.backdrop, scene.viewport.scale, scene.viewport.px
        paper.sheet(theme, backdrop, card, scale, colours.CARD, lift=7)
        self._picture = picture = Rect(card.left + px(12), card.top + px(14), card.width - px(24), 0)
        picture.height = card.height - px(62)
        backdrop.fill(theme[colours.PAPER], picture)
        self.board.lay_out(theme, backdrop, picture, picture.inflate(-px(10), -px(10)), scale * 0.6)
        caption = Rect(picture.left, picture.bottom + px(2), picture.width, px(44))
        scene.write(self.moment.caption, caption, 30, across=0.5)
        paper.tape(theme, backdrop, (card.centerx, card.top - px(4)), scale * 0.75, 3)

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self._still or self.board.busy:
            return
        self._pause -= seconds
        if self._pause > 0:
            return
        start, end, _ = self.moment
        rewinding = self.shown == end
        if rewinding and not redraw.attended:
            return
        self.shown = start if rewinding else self.shown + 1
        self.board.follow(self._states[: self.shown + 1])
        if rewinding:
            self.board.skip()
        self._pause = _BEFORE if rewinding else _AFTER if self.shown == end else _BETWEEN

    def draw(self, surface: Surface) -> None:
        with clipped(surface, self._picture):
            self.board.draw(surface)
