"""What the replay and the review share: a board that is only watched, with a footer under it."""

from pygame import Rect

from game.match.match import Match
from scenes.boards.thumbnails import still_board
from scenes.framework.context import Context
from scenes.match.board_scene import BoardScene


class WatchScene(BoardScene):
    """`match` is the position on show."""

    swaps_boards = True
    footer_height = 86

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, match)
        self.board = self.panel.board = still_board(match, context.speaker)

    @property
    def footer(self) -> Rect:
        px, page = self.viewport.px, self.page
        return Rect(page.left, page.bottom + px(14), page.width, px(self.footer_height - 14))

    def move_to(self, match: Match) -> None:
        """Go to a position with the match's own animations."""
        self.match = self.panel.match = match
        self.board.follow(match.states)

    def cut_to(self, match: Match) -> None:
        """Go to a position at once, with a new board."""
        self.match = self.panel.match = match
        view = self.board.view
        self.board = self.panel.board = still_board(match, self.context.speaker)
        self.board.view = view
        if not self.is_put_away:
            self.lay_out_board()
