"""Setting up a match: the level, who sits where, and the options."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from game.core.errors import BadInput, sentence
from game.core.game import Game
from game.core.i18n import lazy, tr
from game.core.level import Level
from game.learning.course import has_lessons
from game.match.seats import HUMAN
from game.records.saving import Save
from game.settings.match_setup import MatchSetup
from game.storage.levels import shipped
from scenes.boards.registry import BOARDS
from scenes.boards.thumbnails import left_out, level_card
from scenes.dialogs.choice import Choice, offer
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form, seat_rows
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind
from scenes.learning.course import first_lessons
from scenes.match.scene import MatchScene
from scenes.ui import legend
from scenes.ui.widgets import Button

T = TypeVar("T")
_PER_PAGE = 12
_FORM = (780, 22, 470, 568)
_ROW = 46
_LEGEND: legend.Legend = {
    "mouse": (),
    "keys": (("Tab", lazy("next level")),),
    "pad": (("LB RB", lazy("level")), ("Start", lazy("start"))),
}


class SetupScene(Scene):
    legend = legend.joined([legend.MENU, _LEGEND])
    draws_in_build = True

    def __init__(self, context: Context, game: Game, level: Level | None = None) -> None:
        super().__init__(context)
        self._game = game
        self.setup = MatchSetup(game, context.preferences.choices.setups.get(game.key))
        if level:
            self.setup.offer(level)
        self._random = Random()
        self.complaint = ""
        self.focus.key = "start"

    def paint(self) -> None:
        super().paint()
        self.heading(self._game.title, centre=470)

    def build(self) -> None:
        viewport, setup = self.viewport, self.setup
        self._build_form()
        self.button("start", tr("Start"), viewport.rect(990, 608, 260, 64), self._start, colours.GREEN_NOTE)
        if setup.seeds or len(shipped(self._game)) > 1:
            words = tr("Roll again") if setup.seeds else tr("Random")
            roll = setup.roll_again if setup.seeds else setup.choose_at_random
            command = partial(self._change, roll, self._random)
            self.button("random", words, viewport.rect(780, 614, 190, 52), command, colours.BLUE_NOTE)
        self.back_button()
        self._build_levels()

    def _build_levels(self) -> None:
        viewport, setup, names = self.viewport, self.setup, list(self.setup.levels)
        first = names.index(setup.name) // _PER_PAGE * _PER_PAGE
        columns, rows = (4, 3) if len(names) > 6 else (3, 2)
        width, height = 728 / columns, 498 / rows
        for index, name in enumerate(names[first : first + _PER_PAGE]):
            row, column = divmod(index, columns)
            area = viewport.rect(36 + width * column, 104 + height * row, width - 14, height - 14)
            level = setup.level if name == setup.name else setup.levels[name]
            face = level_card(self.theme, level, area.size, viewport.scale, name == setup.name)
            command = partial(self._change, setup.choose, name)
            self.focus.add(Button(self.context.ui, f"level {name}", area, face, command))
        if len(names) > _PER_PAGE:
            following = names[first + _PER_PAGE] if first + _PER_PAGE < len(names) else names[0]
            command = partial(self._change, setup.choose, following)
            self.button("more", tr("More"), viewport.rect(630, 612, 120, 48), command, colours.BLUE_NOTE)
        if notice := self.complaint or left_out(setup.problems):
            self.notice(notice, viewport.rect(36, 602, 580, 76))
        elif setup.about_master:
            self.notice(sentence(setup.about_master), viewport.rect(36, 612, 580, 56), colours.YELLOW_NOTE)

    def _build_form(self) -> None:
        viewport, level = self.viewport, self.setup.level
        left, top, width, _ = _FORM
        rows = self._rows()
        spacing = min(_ROW, (_FORM[3] - 150) / len(rows))
        self.index_card(viewport.rect(*_FORM), heading=144, spacing=spacing)
        self.write(level.title, viewport.rect(left + 22, top + 12, width - 44, 48), 38)
        about = viewport.rect(left + 22, top + 62, width - 44, 76)
        self.write(level.description, about, 21, colours.FAINT, down=0.2)
        for index, row in enumerate(rows):
            if not row.opens_dialog:
                rows[index] = row._replace(step=partial(self._change, row.step))
        build_form(self, rows, viewport.rect(left, top + 144, width, spacing))

    def _rows(self) -> list[Row]:
        setup, level = self.setup, self.setup.level
        rows = [Row("level", BOARDS[level.game].level_word, level.title, setup.step_level)]
        rows += self._seat_rows()
        for option in level.options():
            if option.visible:
                value = option.describe(getattr(level, option.name))
                rows.append(Row(option.name, option.label, value, partial(setup.step_option, option)))
        return rows

    def _seat_rows(self) -> list[Row]:
        return seat_rows(self.setup.seats, self.setup.level)

    def _change(self, change: Callable[[T], None], argument: T) -> None:
        try:
            change(argument)
            self.complaint = ""
        except BadInput as error:
            self.complaint = tr("That does not fit: {why}.", why=error)
        self.context.speaker.play("refuse" if self.complaint else "choose")
        self.stale = True

    def handle(self, action: Action) -> None:
        if action.kind is ActionKind.PAUSE:
            self._start()
        elif action.step:
            self._change(self.setup.step_level, action.step)
        else:
            super().handle(action)

    def _start(self) -> None:
        self.context.preferences.choices.setups[self._game.key] = self.setup.setup()
        self.context.preferences.save()
        self._begin()

    def _begin(self) -> None:
        choices, game = self.context.preferences.choices, self._game
        new = game.key not in choices.offered and not any(key.startswith(game.key) for key in choices.learnt)
        if not (new and HUMAN in self.setup.seats and has_lessons(game)):
            self.ask(self._match())
            return
        choices.offered.append(game.key)
        self.context.preferences.save()
        words = tr("The first lessons take five minutes, on the real board. They are also under Learn.")
        learn = Choice(tr("Teach me"), lambda: Open(first_lessons(self.context, game)), colours.GREEN_NOTE)
        offer(self, tr("New to {game}?", game=game.title), words, Choice(tr("Just play"), self._match), learn)

    def _match(self) -> Open:
        match = self.setup.match(self._random.getrandbits(32), self.context.settings.names)
        return Open(MatchScene(self.context, Save(match)), alone=True)
