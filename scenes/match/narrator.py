"""The wording of the note on a match's panel."""

from game.core.i18n import lazy, tr
from game.match.ending import told
from game.match.seats import side_name
from scenes.boards.board import Board
from scenes.framework.context import Context
from scenes.graphics import colours
from scenes.input.confirmation import Confirmation
from scenes.match.controller import MatchController
from scenes.match.ending import PLAYING_OUT
from scenes.match.panel import WARMING_UP, Note

_COMPLAINT_SECONDS = 4.0
_HURRY = lazy("Press anything to hurry its moves along.")


class Narrator:
    def __init__(
        self, context: Context, controller: MatchController, board: Board, confirmation: Confirmation
    ) -> None:
        self._context, self._controller, self._board = context, controller, board
        self._confirmation = confirmation
        self._complaint = ""
        self._complaint_left = 0.0

    def complain(self, words: str) -> None:
        self._complaint, self._complaint_left = words, _COMPLAINT_SECONDS
        self._context.speaker.play("refuse")

    def drop_complaint(self) -> None:
        self._complaint = ""

    def update(self, seconds: float) -> None:
        self._complaint_left -= seconds

    def note(self, dots: str) -> Note:
        """Whose turn it is, and one sentence on what to do or what has happened. `dots` follow a wait."""
        match, worker = self._controller.match, self._context.worker
        if self._board.suspense:
            return Note(tr("The die is thrown"), tr("Press anything to stop it."), colours.GRAPHITE)
        if self._controller.playing_out:
            return PLAYING_OUT
        if match.seat is None:
            outcome = told(match)
            assert outcome
            return Note(self._board.end_word, outcome.text, colours.GRAPHITE)
        colour = colours.PLAYERS[match.due % 2]
        if worker.compiling and worker.thinking:
            return Note(tr("Master warms up") + dots, WARMING_UP, colour)
        if match.seat.human:
            return self._for_a_person(colour, dots)
        side = side_name(match.seats, match.due % 2)
        heading = tr("{side} thinks", side=side) + dots if worker.thinking else tr("{side} plays", side=side)
        return Note(heading, self._board.sentence() or _HURRY, colour)

    def _for_a_person(self, colour: colours.Colour, dots: str) -> Note:
        match, board = self._controller.match, self._board
        alone, who = len(match.people) == 1, match.called(match.due)
        heading = tr("Your turn") if alone else tr("{player}’s turn", player=who)
        if self._complaint and self._complaint_left > 0:
            return Note(heading, self._complaint, colour, alarm=True)
        if held := self._confirmation.held(self._controller.changes):
            words = tr("Press again to play it.")
            if self._context.settings.notation:
                words = tr("Press again to play {move}.", move=match.game.write_turn(held))
            return Note(tr("Sure?"), f"{words} {board.sentence()}", colour, board.alarmed)
        seeking = self._controller.seeking_hint
        sentence = tr("Looking for a good move") + dots if seeking else board.sentence()
        return Note(heading, sentence, colour, board.alarmed)
