"""What a match and a replay share: a page with the board on it, and the side panel."""

from pygame import Rect, Surface

from game.match.match import Match
from scenes.boards.registry import board_for
from scenes.framework.context import Stage
from scenes.framework.scene import Scene
from scenes.graphics.sprites import paper
from scenes.match.panel import Panel


class TableScene(Scene):
    lists_turns = True
    foot = 0
    """Layout units that are kept free under the page."""

    def __init__(self, stage: Stage, match: Match) -> None:
        super().__init__(stage)
        self.match = match
        self.board = board_for(match.level, stage.speaker)
        self.panel = Panel(match, self.board, self.lists_turns)

    def paint(self) -> None:
        super().paint()
        frame, px = self.frame, self.frame.px
        self.page = Rect(px(14), px(12), frame.size[0] - px(356), frame.size[1] - px(54 + self.foot))
        paper.page(self.backdrop, self.page, frame.scale)
        self._blank_page = self.backdrop.subsurface(self.page).copy()
        self.lay_out_board()
        self.panel.lay_out(self.backdrop, frame)

    def lay_out_board(self) -> None:
        self.backdrop.blit(self._blank_page, self.page)
        area = paper.writing_area(self.page, self.frame.scale)
        self.board.lay_out(self.backdrop, self.page, area, self.frame.scale, captions=True)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.board.draw(surface)
