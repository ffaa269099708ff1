"""The card that says who has won by the count. It lies over the panel, and leaves the board in full view."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.i18n import lazy, tr
from game.core.state import SIDES
from scenes.dialogs.choice import Choice
from scenes.framework.scene import Leave, Overlay
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites import paper
from scenes.match.board_scene import BoardScene

_WON = lazy("You have won"), lazy("By the count, {loser} runs out of room first, whatever {loser} does.")
_DECIDED = (
    lazy("{winner} has won"),
    lazy("By the count, {loser} runs out of room first, unless {winner} slips."),
)
_BOTTOM, _ROW = 680, 62


class DecidedScene(Overlay):
    """It closes by itself once it is `outdated`."""

    def __init__(
        self, under: BoardScene, winner: int, choices: Sequence[Choice], outdated: Callable[[], bool]
    ) -> None:
        super().__init__(under.context, under)
        self._match = under.match
        self._winner = winner
        self._choices = choices
        self._outdated = outdated

    def _place(self, inset: float, top: float, height: float) -> Rect:
        return self.viewport.rect(956 + inset, top, 314 - 2 * inset, height, across=1)

    def paint(self) -> None:
        self.backdrop = Surface(self.viewport.size)
        self.under.draw(self.backdrop)
        card, winner = self._place(0, 178, _BOTTOM - 178), self._winner
        self.index_card(card, heading=76)
        paper.tape(self.theme, self.backdrop, card.midtop, self.viewport.scale * 0.8)
        heading, sentence = _DECIDED if self._match.has_person(1 - winner) else _WON
        sides = {"winner": SIDES[winner], "loser": SIDES[1 - winner]}
        self.write(heading.fill(**sides), self._place(14, 196, 54), 42, colours.PLAYERS[winner], 0.5)
        top = self._first_row
        self.write(sentence.fill(**sides), self._place(20, 264, top - 264 - 84), 26, across=0.5)
        promise = tr("Play it out: the game plays both sides to the end.")
        self.write(promise, self._place(20, top - 84, 70), 20, across=0.5)

    @property
    def _first_row(self) -> int:
        return _BOTTOM - 8 - _ROW * len(self._choices)

    def build(self) -> None:
        for row, choice in enumerate(self._choices):
            place = self._place(26, self._first_row + row * _ROW, 48)
            command = partial(self.answer, choice.do, Leave.BACK)
            self.button(f"choice {row}", choice.words, place, command, choice.colour)

    @reports_changes
    def update(self, seconds: float) -> None:
        if self._outdated():
            self.ask(Leave.BACK)
