"""Setting up a match: the level, who sits where, and the options."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from game.core.errors import BadInput, sentence
from game.core.game import Game
from game.core.i18n import lazy, tr
from game.core.level import SEED, Level
from game.match import clock
from game.match.match import Match
from game.match.seats import HELP, HUMAN, NOBODY, PARTNERS, Seat, is_default_name, other_way
from game.records.saving import Save
from game.settings.match_setup import MatchSetup
from game.settings.profiles import animal_of, remember_help
from game.storage.levels import shipped
from scenes.boards.registry import BOARDS
from scenes.boards.thumbnails import left_out, level_picture
from scenes.dialogs.seat_picker import OPPONENTS_LABEL, opponent_card, pick_seat
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form, seat_rows
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.seating import Seating
from scenes.learning.invitation import play_or_learn
from scenes.match.join.roster import Roster
from scenes.match.join.scene import JoinScene
from scenes.match.scene import MatchScene
from scenes.menus.generated_card import GeneratedCard
from scenes.menus.level_picker import build_cards, build_tabs, card_key
from scenes.ui import legend

T = TypeVar("T")
_FORM = (780, 22, 470, 568)
_ROW = 40
_LEAST_PICTURE = 150
"""A form that leaves this much of its card shows the level there. Otherwise its rows spread out."""
_ROOMY_ROWS = 13
"""With more rows than this, the level's description gives up some of its room."""
_LEGEND: legend.Legend = {
    "mouse": (),
    "keys": (("Tab", lazy("next level")),),
    "pad": (("LB RB", lazy("level")), ("Start", lazy("start"))),
}


class SetupScene(Scene):
    legend = legend.joined([legend.MENU, _LEGEND])
    draws_in_build = True
    has_seats = True
    """Whether it is chosen here who plays."""

    def __init__(self, context: Context, game: Game, level: Level | None = None) -> None:
        super().__init__(context)
        self._game = game
        context.worker.turn_to(game.key)
        suggested = context.progress.player.rating(game.key).opponent
        self.setup = MatchSetup(game, context.preferences.choices.setups.get(game.key), suggested)
        if level:
            self.setup.offer(level)
        self._random = Random()
        self._generated = GeneratedCard(self, self.setup)
        self._found = False
        self._starting = False
        """Whether Start has been pressed, and waits for a trial."""
        self.complaint = ""
        self.focus.key = "start"

    def paint(self) -> None:
        super().paint()
        self.heading(self._game.title, centre=470)

    def put_away(self) -> None:
        super().put_away()
        self._generated.put_away()

    def build(self) -> None:
        viewport, setup = self.viewport, self.setup
        self._build_form()
        self.focus.column = viewport.rect(*_FORM)
        given = 70 * self.has_seats  # by each of the two notes, to the opponent's face between them
        start = viewport.rect(990 + given, 608, 260 - given, 64)
        self.button("start", tr("Start"), start, self._start, colours.GREEN_NOTE)
        if self.has_seats:
            seat, area = setup.opponent, viewport.rect(917, 606, 126, 72)
            image = opponent_card(self.theme, setup.seats[seat], seat, area.size, viewport.scale)
            self.image_button("opponents", area, image, partial(self._pick, seat), OPPONENTS_LABEL)
        if setup.level.seeds or len(shipped(self._game)) > 1:
            words = tr("Roll again") if setup.level.seeds else tr("Random")
            roll = setup.roll_again if setup.level.seeds else setup.choose_at_random
            command = partial(self._change, roll, self._random)
            self.button("random", words, viewport.rect(780, 614, 190 - given, 52), command, colours.BLUE_NOTE)
        self.back_button()
        self._build_levels()

    def _build_levels(self) -> None:
        viewport, setup, notice = self.viewport, self.setup, self.complaint or left_out(self.setup.problems)
        build_tabs(self, setup, self._choose)
        if setup.trial:
            self._generated.paint(self.complaint, self._starting)
            return
        build_cards(self, setup, self._choose, bool(notice))
        if notice:
            self.notice(notice, viewport.rect(36, 602, 580, 76))
        elif remark := self._remark():
            self.notice(sentence(remark), viewport.rect(36, 612, 580, 56), colours.YELLOW_NOTE)

    def _remark(self) -> str:
        return self.setup.about_master

    def _build_form(self) -> None:
        viewport, level = self.viewport, self.setup.level
        left, top, width, _ = _FORM
        rows = self._rows()
        head = 144 if len(rows) <= _ROOMY_ROWS else 104
        spacing = min(_ROW, (_FORM[3] - head - 6) / len(rows))
        spare = _FORM[3] - head - spacing * len(rows)
        pictured = spare >= _LEAST_PICTURE and not self.setup.trial
        if not pictured:
            spacing = (_FORM[3] - head - 6) / len(rows)
        self.index_card(viewport.rect(*_FORM), heading=head, spacing=spacing)
        self.write(level.title, viewport.rect(left + 22, top + 8, width - 44, 48), 38)
        about = viewport.rect(left + 22, top + 54, width - 44, head - 56)
        self.write(level.description, about, 21, colours.FAINT, down=0.2)
        for index, row in enumerate(rows):
            if not row.opens_dialog:
                rows[index] = row._replace(step=partial(self._change, row.step))
        build_form(self, rows, viewport.rect(left, top + head, width, spacing))
        if pictured:
            place = viewport.rect(left, top + _FORM[3] - spare, width, spare).inflate(0, -viewport.px(4))
            self.backdrop.blit(level_picture(self.theme, level, place.size, viewport.scale), place)

    def _rows(self) -> list[Row]:
        setup, level = self.setup, self.setup.level
        rows = [Row("level", BOARDS[level.game].level_word, level.title, setup.step_level)]
        rows += self._seat_rows()
        brought = setup.rank_teams if self.has_seats else ()
        for option in level.options():
            if option.visible and option.name not in brought:
                unknown = setup.searching and option.name == SEED
                value = "…" if unknown else option.describe(getattr(level, option.name))
                rows.append(Row(option.name, option.label, value, partial(setup.step_option, option)))
        return rows

    def _seat_rows(self) -> list[Row]:
        """A lone person's help is under their seat. Several choose theirs on the join page."""
        choices, rows = self.context.preferences.choices, []
        seats = self.setup.named_seats(choices)
        for seat, row in zip(
            seats[::2] + seats[1::2], seat_rows(self.setup.seats, self.setup.level, self._pick), strict=True
        ):
            named = seat.human and not is_default_name(seat.name)
            rows.append(
                row._replace(value=seat.label, animal=animal_of(choices, seat.name)) if named else row
            )
            if seat.human and self._game.has_help and self.setup.seats.count(HUMAN) == 1:
                step = partial(self._step_help, seat)
                rows.append(
                    Row(f"help for {row.key}", tr("… with help"), HELP.describe(seat.help), step, row.colour)
                )
        if any(kind != NOBODY for kind in self.setup.seats[2:]):
            rows.append(
                Row("partners", PARTNERS.label, PARTNERS.describe(choices.partners), self._step_partners)
            )
        seconds = choices.clocks.get(self._game.key, 0)
        return [*rows, Row("clock", tr("Clock"), clock.describe(seconds), partial(self._step_clock, seconds))]

    def _pick(self, seat: int) -> None:
        self._starting = False
        pick_seat(self, self.setup.seats, self.setup.level, seat)

    def _step_clock(self, seconds: int, change: int) -> None:
        self.context.preferences.choices.clocks[self._game.key] = clock.stepped(seconds, change)

    def _step_help(self, seat: Seat, change: int) -> None:
        remember_help(self.context.preferences.choices, seat.with_help_stepped(change))

    def _step_partners(self, _: int) -> None:
        choices = self.context.preferences.choices
        choices.partners = other_way(choices.partners)

    def _choose(self, name: str) -> None:
        """A second press leads on to Start."""
        if name == self.setup.name:
            self.focus.key = "start"
            self.context.speaker.play("focus")
        else:
            self._change(self.setup.choose, name)

    def _change(self, change: Callable[[T], None], argument: T) -> None:
        self._starting = False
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
            if self.focus.key.startswith(card_key("")):
                self.focus.key = "start" if self.setup.trial else card_key(self.setup.name)
        else:
            super().handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        if self._found:
            self._found, self.stale = False, True
            if self._starting:
                self._start()
        elif self.setup.update(self.context.worker):
            self._generated.picture()  # a frame ahead of the rest, as both in one would be felt
            self._found = True
        self._generated.update(seconds)

    def _start(self) -> None:
        self._starting = self.setup.searching
        if self._starting:
            self.stale = True
            return
        self._remember()
        self._begin()

    def _remember(self) -> None:
        self.context.preferences.choices.setups[self._game.key] = self.setup.setup()
        self.context.preferences.save()

    def _begin(self) -> None:
        if HUMAN in self.setup.seats:
            play_or_learn(self, self._game, self._match)
        else:
            self.ask(self._match())

    def _match(self) -> Open:
        """Several people first join. A person alone has the device that started the match."""
        choices = self.context.preferences.choices
        match = self.setup.match(self._random.getrandbits(32), choices)
        if len(match.people) > 1:
            return Open(JoinScene(self.context, Roster(match, choices), partial(self._joined, match)))
        return self._play(
            match, Seating(match.people, dict.fromkeys(match.people, self.context.devices.last_used))
        )

    def _joined(self, match: Match, seating: Seating) -> Open:
        self.setup.follow(match)
        self.context.preferences.choices.partners = match.partners
        self._remember()
        return self._play(match, seating)

    def _play(self, match: Match, seating: Seating) -> Open:
        return Open(MatchScene(self.context, Save(match), seating), alone=True)
