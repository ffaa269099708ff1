"""A person's own missed wins: the search for them, their list, and one of them as a puzzle."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.core import dates
from game.core.errors import BadInput
from game.core.game import Game
from game.core.i18n import lazy, tr, trn
from game.core.opponents import OPPONENTS
from game.cup.missed_search import MissedWinsJob, next_search
from game.learning.attempt import Status
from game.learning.exercise import Exercise
from game.learning.missed_wins import MissedWin
from game.records import archive
from scenes.framework.context import Context
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.graphics.sprites.portraits import portrait
from scenes.learning.exercise import ExerciseScene
from scenes.learning.puzzle_card import puzzle_card
from scenes.match.panel import Note

_COLUMNS, _CARDS_A_PAGE = 4, 8


class MissedWinSearch:
    """Keeps the CPU's process searching the chosen name's matches, while a menu that owns it is on top."""

    def __init__(self, context: Context, game: Game) -> None:
        self._context, self._game = context, game
        self.done = not archive.has_finished()

    def update(self) -> bool:
        """Whether there is something new to show. It waits out a click, which new buttons would lose."""
        worker, progress = self._context.worker, self._context.progress
        if self.done or any(pygame.mouse.get_pressed()):
            return False
        if not worker.thinking:
            worker.turn_to(self._game.key)
            worker.submit(next_search(progress, self._game))
        if (searched := worker.poll_for(MissedWinsJob)) is None:
            return False
        before = self.summary()
        if searched.file:
            progress.add_missed(searched.file, searched.wins)
        self.done = not searched.file
        return bool(searched.wins) or self.summary() != before

    def summary(self) -> str:
        player = self._context.progress.player
        wins = [player.missed[key] for key in player.missed_in(self._game.key)]
        if waiting := sum(not win.solved for win in wins):
            return trn("{count} is waiting for you", "{count} are waiting for you", waiting)
        if not self.done:
            return tr("Looking through your matches…")
        return tr("All solved!") if wins else tr("None so far")


def _when(win: MissedWin) -> str:
    return dates.written(win.played) if win.played else ""


def _puzzle(context: Context, key: str) -> Exercise | None:
    """None if the progress file has it wrong."""
    with suppress(BadInput):
        return context.progress.player.missed[key].exercise()
    return None


class MissedWinsScene(Scene):
    draws_in_build = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game, self._first = game, 0
        self.search = MissedWinSearch(context, game)

    def paint(self) -> None:
        super().paint()
        self.heading(tr("Your missed wins"))

    def build(self) -> None:
        rect, keys = self.viewport.rect, self.context.progress.player.missed_in(self._game.key)
        for index, key in enumerate(keys[self._first : self._first + _CARDS_A_PAGE]):
            self._add_card(key, index, len(keys))
        if not keys:
            self._say_there_are_none()
        if len(keys) > _CARDS_A_PAGE:
            turn = partial(self._turn_page, len(keys))
            self.button("more", tr("More"), rect(1120, 28, 120, 48), turn, colours.BLUE_NOTE)
        self.back_button()

    def _add_card(self, key: str, index: int, count: int) -> None:
        """A few cards lie in the middle of the desk, and are larger."""
        rect, (row, column) = self.viewport.rect, divmod(index, _COLUMNS)
        if count <= _COLUMNS:
            place = rect(652 - 153 * count + 306 * index, 170, 282, 400)
        else:
            place = rect(40 + 306 * column, 104 + 288 * row, 282, 272)
        win = self.context.progress.player.missed[key]
        if not (exercise := _puzzle(self.context, key)):
            self.notice(tr("This puzzle cannot be read."), place)
            return
        opponent = OPPONENTS.get(win.against.kind)
        # Translators: {name} is the opponent, against whom the player missed a win.
        lines = tr("{name} got away", name=win.against.label), _when(win)
        animal = opponent.animal if opponent else ""
        face = puzzle_card(
            self.theme, exercise, lines, place.size, self.viewport.scale, animal=animal, solved=win.solved
        )
        self.image_button(key, place, face, lambda: self.open(MissedWinScene(self.context, key, exercise)))

    def _say_there_are_none(self) -> None:
        rect = self.viewport.rect
        self.index_card(rect(270, 200, 740, 300))
        first = next(iter(OPPONENTS.values()))
        self.backdrop.blit(
            portrait(self.theme, first.animal, self.viewport.px(210), team=1), rect(290, 246, 0, 0)
        )
        heading = tr("None so far!") if self.search.done else tr("Looking through your matches…")
        self.write(heading, rect(520, 226, 466, 70), 40, colours.BLUE)
        words = tr("Play a match. If a sure win slips past you, it comes back here as a puzzle.")
        self.write(words, rect(520, 304, 466, 170), 28, down=0)

    def _turn_page(self, count: int) -> None:
        following = self._first + _CARDS_A_PAGE
        self._first, self.stale = following if following < count else 0, True

    @reports_changes
    def update(self, seconds: float) -> None:
        self.stale |= self.search.update()


class MissedWinScene(ExerciseScene):
    def __init__(self, context: Context, key: str, exercise: Exercise) -> None:
        self._key, self._win = key, context.progress.player.missed[key]
        super().__init__(context, exercise)

    def solved(self) -> None:
        self.context.progress.solve_missed(self._key)

    def stamp_words(self) -> str:
        return tr("Got it this time!")

    def note(self) -> Note:
        note, name, date = super().note(), self._win.against.label, _when(self._win)
        if self.attempt.status not in (Status.TO_MOVE, Status.TO_DEFEND):
            return note
        story = lazy("{name} got away here on {date}.") if date else lazy("{name} got away here.")
        return note._replace(sentence=f"{story.fill(name=name, date=date)} {note.sentence}")

    def way_on(self) -> tuple[str, Callable[[], None]]:
        if self.attempt.status is Status.DONE:
            player = self.context.progress.player
            for key in player.missed_in(self._win.game):
                if not player.missed[key].solved and (exercise := _puzzle(self.context, key)):
                    return tr("Next puzzle"), partial(self._go_on, key, exercise)
        return super().way_on()

    def _go_on(self, key: str, exercise: Exercise) -> None:
        self.ask(Open(MissedWinScene(self.context, key, exercise), instead=True))
