"""Setting up a match: the level, who sits where, and the options."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.core.errors import BadInput, sentence
from game.core.game import Game, Level
from game.match.seats import HUMAN
from game.records.saving import Save
from game.settings.match_setup import Lineup
from scenes.boards.registry import BOARDS
from scenes.boards.thumbnails import left_out, level_card
from scenes.dialogs.choice import Choice, offer
from scenes.framework.context import Stage
from scenes.framework.forms import Row, build_form, seat_rows
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours, text
from scenes.graphics.sprites import paper
from scenes.input.actions import Action, Do
from scenes.learning.course import first_lessons
from scenes.match.scene import MatchScene
from scenes.ui import legend
from scenes.ui.widgets import Button

_PER_PAGE = 12
_FORM = (780, 22, 470, 568)
_ROW = 46


class SetupScene(Scene):
    legend = legend.joined(
        [
            legend.MENU,
            {"mouse": (), "keys": (("Tab", "next level"),), "pad": (("LB RB", "level"), ("Start", "start"))},
        ]
    )

    def __init__(self, stage: Stage, game: Game, level: Level | None = None) -> None:
        super().__init__(stage)
        self._game = game
        self.lineup = Lineup(game, stage.preferences.choices.setups.get(game.key))
        if level:
            self.lineup.offer(level)
        self._random = Random()
        self.complaint = ""
        self.focus.name = "Start"

    def paint(self) -> None:
        super().paint()
        self.heading(self._game.title, centre=470)
        self._desk = self.backdrop

    def build(self) -> None:
        frame = self.frame
        self.backdrop = self._desk.copy()
        self._build_form()
        self.button("Start", frame.rect(990, 608, 260, 64), self._start, colours.GREEN_NOTE)
        words, roll = (
            ("Roll again", self.lineup.roll_again)
            if self.lineup.seeds
            else ("Random", self.lineup.choose_at_random)
        )
        command = partial(self._change, partial(roll, self._random))
        self.button(words, frame.rect(780, 614, 190, 52), command, colours.BLUE_NOTE)
        self.back_button()
        self._build_shelf()

    def _build_shelf(self) -> None:
        frame, lineup, names = self.frame, self.lineup, list(self.lineup.levels)
        first = names.index(lineup.name) // _PER_PAGE * _PER_PAGE
        columns, rows = (4, 3) if len(names) > 6 else (3, 2)
        width, height = 728 / columns, 498 / rows
        for index, name in enumerate(names[first : first + _PER_PAGE]):
            row, column = divmod(index, columns)
            area = frame.rect(36 + width * column, 104 + height * row, width - 14, height - 14)
            chosen = name == lineup.name
            face = level_card(lineup.level if chosen else lineup.levels[name], area.size, frame.scale, chosen)
            command = partial(self._change, partial(lineup.choose, name))
            self.focus.add(Button(self.stage.ui, f"level {name}", area, face, command))
        if len(names) > _PER_PAGE:
            following = names[first + _PER_PAGE] if first + _PER_PAGE < len(names) else names[0]
            command = partial(self._change, partial(lineup.choose, following))
            self.button("More", frame.rect(630, 612, 120, 48), command, colours.BLUE_NOTE)
        if notice := self.complaint or left_out(lineup.problems):
            self.notice(notice, frame.rect(36, 602, 580, 76))
        elif lineup.about_master:
            self.notice(sentence(lineup.about_master), frame.rect(36, 612, 580, 56), colours.YELLOW_NOTE)

    def _build_form(self) -> None:
        frame, level = self.frame, self.lineup.level
        left, top, width, _ = _FORM
        rows = self._rows()
        spacing = min(_ROW, (_FORM[3] - 150) / len(rows))
        paper.index_card(self.backdrop, frame.rect(*_FORM), frame.scale, heading=144, spacing=spacing)
        text.write(
            self.backdrop, level.name, frame.rect(left + 22, top + 12, width - 44, 48), 38, frame.scale
        )
        about = frame.rect(left + 22, top + 62, width - 44, 76)
        text.write(self.backdrop, level.about, about, 21, frame.scale, colours.FAINT, down=0.2)
        rows = [row if row.written else row._replace(step=partial(self._step, row.step)) for row in rows]
        build_form(self, rows, frame.rect(left, top + 144, width, spacing))

    def _rows(self) -> list[Row]:
        lineup, level = self.lineup, self.lineup.level
        return [
            Row(BOARDS[level.game].level_word, level.name, lineup.step_level),
            *self._seat_rows(),
            *(
                Row(
                    option.label,
                    option.words[getattr(level, option.name)],
                    partial(lineup.step_option, option),
                )
                for option in level.options()
                if option.matters
            ),
        ]

    def _seat_rows(self) -> list[Row]:
        return seat_rows(self.lineup.seats, self.lineup.level)

    def _step(self, step: Callable[[int], None], change: int) -> None:
        self._change(partial(step, change))

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
            self.complaint = ""
        except BadInput as error:
            self.complaint = f"That does not fit: {error}."
        self.stage.speaker.play("refuse" if self.complaint else "choose")
        self.stale = True

    def handle(self, action: Action) -> None:
        if action.do is Do.PAUSE:
            self._start()
        elif action.do in (Do.PREVIOUS, Do.NEXT):
            self._step(self.lineup.step_level, 1 if action.do is Do.NEXT else -1)
        else:
            super().handle(action)

    def _start(self) -> None:
        self.stage.preferences.choices.setups[self._game.key] = self.lineup.setup()
        self.stage.preferences.save()
        self._begin()

    def _begin(self) -> None:
        choices, game = self.stage.preferences.choices, self._game
        new = game.key not in choices.offered and not any(key.startswith(game.key) for key in choices.learnt)
        if not (new and HUMAN in self.lineup.seats):
            self.ask(self._match())
            return
        choices.offered.append(game.key)
        self.stage.preferences.save()
        words = "The first lessons take five minutes, on the real board. They are also under Learn."
        learn = Choice("Teach me", lambda: Open(first_lessons(self.stage, game)), colours.GREEN_NOTE)
        offer(self, f"New to {game.title}?", words, Choice("Just play", self._match), learn)

    def _match(self) -> Open:
        match = self.lineup.match(self._random.getrandbits(32), self.stage.settings.names)
        return Open(MatchScene(self.stage, Save(match)), alone=True)
