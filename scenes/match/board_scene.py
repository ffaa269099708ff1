"""What a match and a replay share: a page with the board on it, and the side panel."""

from pygame import Rect, Surface

from game.match.match import Match
from scenes.boards.registry import board_for
from scenes.framework.context import Context
from scenes.framework.scene import Scene
from scenes.graphics.layout import Viewport
from scenes.graphics.sprites import paper
from scenes.graphics.surfaces import around
from scenes.match.panel import Panel
from scenes.match.round_note import round_rules
from scenes.match.rules_page import RulesScene


class BoardScene(Scene):
    lists_turns = True
    swaps_boards = False
    """Whether it calls `lay_out_board`, and so needs a copy of the blank page."""
    footer_height = 0
    """Layout units that are kept free under the page."""

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.match = match
        context.worker.turn_to(match.game.key)
        self.board = board_for(match.level, context.speaker)
        self.panel = Panel(match, self.board, self.lists_turns)
        self._clock = 0.0

    @property
    def toast_room(self) -> Rect | None:
        """Over the list of turns, where it hides neither the board nor a player's card."""
        return self.viewport.rect(966, 364, 294, 202, across=1)

    def is_painted_for(self, viewport: Viewport) -> bool:
        return (
            super().is_painted_for(viewport) and self.panel.turns.notation == self.context.settings.notation
        )

    def paint(self) -> None:
        super().paint()
        viewport, px = self.viewport, self.viewport.px
        width, height = viewport.size
        self.page = Rect(px(14), px(12), width - px(356), height - px(54 + self.footer_height))
        paper.page(self.theme, self.backdrop, self.page, viewport.scale)
        if self.swaps_boards:
            self._blank_page = self.backdrop.subsurface(self.page).copy()
        self._paint_board()
        self.panel.turns.notation = self.context.settings.notation
        self.panel.lay_out(self.theme, self.backdrop, viewport)

    def put_away(self) -> None:
        super().put_away()
        self.board.put_away()
        self.panel.put_away()
        if self.swaps_boards:
            del self._blank_page

    def lay_out(self, viewport: Viewport) -> None:
        super().lay_out(viewport)
        self.board.name_inputs(self.context.devices)

    def lay_out_board(self) -> None:
        """Lay out a board that has taken another's place."""
        self.backdrop.blit(self._blank_page, self.page)
        self._paint_board()

    def _paint_board(self) -> None:
        self.board.instant = self.context.instant
        area = paper.writing_area(self.page, self.viewport.scale)
        self.board.lay_out(self.theme, self.backdrop, self.page, area, self.viewport.scale, captions=True)
        self.board.name_inputs(self.context.devices)

    def open_rules(self) -> None:
        self.open(RulesScene(self.context, self, self.match.level, round_rules(self.match)))

    def linger(self, seconds: float) -> None:
        """Let what still moves go on moving, under the result."""
        self.board.update(seconds)

    def draw(self, surface: Surface) -> None:
        for part in around(self.board.covered, self.backdrop.get_rect()):
            surface.blit(self.backdrop, part, part)
        self.board.draw(surface)
