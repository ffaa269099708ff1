"""Setting up a match: the level, who sits where, and the options."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from pygame import Rect, Surface

from game.definition import Game, Level
from game.errors import BadInput
from game.lineup import Lineup
from game.options import Option
from game.seats import HUMAN, NOBODY
from game.state import SIDES
from scenes.boards import BOARDS, board_for
from scenes.input.actions import Action, Do
from scenes.match import MatchScene
from scenes.scene import Open, Scene
from scenes.sound.speaker import Speaker
from scenes.sprites import paper, pencil
from scenes.stage import Stage
from scenes.ui import colours, legend, text
from scenes.ui.colours import Colour
from scenes.ui.widgets import Button, Stepper, blank_face

_PER_PAGE = 12
_FORM = (780, 22, 470, 568)
_ROW = 46

_Row = tuple[str, str, Colour, Callable[[int], None]]
"""A label, its value, their colour, and what steps the value."""


class SetupScene(Scene):
    legend = legend.joined(
        [
            legend.MENU,
            {"mouse": (), "keys": (("Tab", "next level"),), "pad": (("LB RB", "level"), ("Start", "start"))},
        ]
    )

    def __init__(self, stage: Stage, game: Game) -> None:
        super().__init__(stage)
        self._game = game
        self.lineup = Lineup(game, stage.preferences.choices.setups.get(game.key))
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
        self.button("Back", frame.rect(40, 28, 120, 48), self.back, colours.PINK_NOTE)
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
            face = _thumbnail(lineup.level if chosen else lineup.levels[name], area.size, frame.scale, chosen)
            command = partial(self._change, partial(lineup.choose, name))
            self.focus.add(Button(self.stage.ui, f"level {name}", area, face, command))
        if len(names) > _PER_PAGE:
            following = names[first + _PER_PAGE] if first + _PER_PAGE < len(names) else names[0]
            command = partial(self._change, partial(lineup.choose, following))
            self.button("More", frame.rect(630, 612, 120, 48), command, colours.BLUE_NOTE)
        notice = self.complaint or self._broken_files()
        if notice:
            note = frame.rect(36, 602, 580, 76)
            paper.sticky_note(self.backdrop, note, frame.scale, colours.PINK_NOTE)
            text.write(self.backdrop, notice, note.inflate(-frame.px(24), -frame.px(6)), 20, frame.scale)

    def _broken_files(self) -> str:
        problems = self.lineup.problems
        others = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        return f"Left out{others}: {problems[0]}" if problems else ""

    def _build_form(self) -> None:
        frame, level = self.frame, self.lineup.level
        left, top, width, _ = _FORM
        rows = self._rows()
        row = min(_ROW, (_FORM[3] - 150) / len(rows))
        paper.index_card(self.backdrop, frame.rect(*_FORM), frame.scale, heading=144, spacing=row)
        text.write(
            self.backdrop, level.name, frame.rect(left + 22, top + 12, width - 44, 48), 38, frame.scale
        )
        about = frame.rect(left + 22, top + 62, width - 44, 76)
        text.write(self.backdrop, level.about, about, 21, frame.scale, colours.FAINT, down=0.2)
        for number, (label, value, colour, step) in enumerate(rows):
            y = top + 147 + number * row
            text.write(self.backdrop, label, frame.rect(left + 22, y, 150, row - 4), 22, frame.scale, colour)
            place = frame.rect(left + 210, y, 210, row - 4)
            text.write(self.backdrop, value, place, 22, frame.scale, colour, across=0.5)
            area = frame.rect(left + 12, y + 2, width - 24, row - 8)
            self.focus.add(Stepper(self.stage.ui, label, area, place, frame.scale, partial(self._step, step)))

    def _rows(self) -> list[_Row]:
        lineup, level = self.lineup, self.lineup.level
        rows: list[_Row] = [(BOARDS[level.game].level_word, level.name, colours.GRAPHITE, lineup.step_level)]
        for seat in sorted(range(len(lineup.seats)), key=lambda seat: seat % 2):
            kind, side = lineup.seats[seat], seat % 2
            who = {HUMAN: "a person", NOBODY: "nobody"}.get(kind, f"{kind.title()} CPU")
            label = (
                f"{SIDES[side]}’s partner" if seat > 1 else f"{SIDES[side]} ({'second' if side else 'first'})"
            )
            rows.append((label, who, colours.PLAYERS[side], partial(lineup.step_seat, seat)))
        return rows + [self._option_row(option) for option in level.options() if option.matters]

    def _option_row(self, option: Option) -> _Row:
        value = option.words[getattr(self.lineup.level, option.name)]
        return option.label, value, colours.GRAPHITE, partial(self.lineup.step_option, option)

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
        self.ask(Open(MatchScene(self.stage, self.lineup.match(self._random.getrandbits(32))), alone=True))


@lru_cache(maxsize=2 * _PER_PAGE)
def _thumbnail(level: Level, size: tuple[int, int], scale: float, chosen: bool) -> Surface:
    """A card with the level as its board draws it. The chosen one is ticked."""
    face, card = blank_face(size, scale)
    paper.sheet(face, card, scale, colours.CARD, lift=4)
    picture = Rect(card.left, card.top, card.width, card.height - round(32 * scale))
    board = board_for(level, Speaker())
    board.pose()
    board.lay_out(face, picture, picture.inflate(-8 * scale, -8 * scale), scale * 0.4)
    board.draw(face)
    caption = Rect(card.left, picture.bottom, card.width, card.bottom - picture.bottom)
    used = text.write(face, level.name, caption.inflate(-12 * scale, 0), 21, scale, across=0.5)
    if chosen:
        paper.highlight(face, used.inflate(24 * scale, 0).clip(caption))
        tick = [(card.right + x * scale, card.top + y * scale) for x, y in ((-38, 16), (-26, 32), (0, -2))]
        pencil.draw(face, [tick], pencil.Pen(colours.GREEN, 7 * scale))
    return face
