"""The settings, on four pages. Each change takes effect and is stored at once."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.animals import ANIMALS
from game.core.i18n import Text, lazy, lazy_c, tr, trn
from game.core.options import Option, Value
from game.match.seats import PLAYER
from game.settings.languages import LANGUAGES
from game.settings.preferences import LONGEST_NAME
from game.settings.profiles import animal_of, shown_name
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind
from scenes.input.bindings import Bindings
from scenes.settings.about import AboutScene
from scenes.settings.pad_list import PadListScene
from scenes.settings.pictures import draw_input, player_card
from scenes.settings.rebind import RebindScene
from scenes.settings.theme_cards import ThemeCards
from scenes.ui import legend
from scenes.ui.slider import SliderRow

_SWITCH: dict[Value, Text] = {False: (_OFF := lazy("off")), True: lazy("on")}
_SPEEDS: dict[Value, Text] = {
    60: lazy("slow"),
    100: lazy("normal"),
    160: lazy("brisk"),
    300: lazy("very fast"),
}
_DISPLAY = (
    Option.choice("full_screen", lazy("Full screen"), _SWITCH),
    Option.choice("pace", lazy("Animation speed"), _SPEEDS),
    Option.choice("calm", lazy("Reduced motion"), {False: _OFF, True: lazy("no shake or flash")}),
    Option.choice("larger_text", lazy("Larger text"), _SWITCH),
    Option.choice("colour_safe", lazy("Colours"), {False: lazy("usual"), True: lazy("colour-blind safe")}),
)
_CONFIRM = Option.choice("confirm_moves", lazy("Confirm a move"), {False: _OFF, True: lazy("press twice")})
_TALK = Option.choice("talk", lazy("Opponents talk"), _SWITCH)
_NOTATION = Option.choice(
    "notation", lazy("List of turns"), {False: lazy("in words"), True: lazy("in notation")}
)
_TABS = {
    "display": lazy("Look and sound"),
    "players": lazy("Players"),
    "keys": lazy("Keys"),
    "pad": lazy("Pad"),
}
_LEGEND: legend.Legend = {
    "mouse": (),
    "keys": (("PgUp PgDn", lazy("card")),),
    "pad": (("LB RB", lazy("card")),),
}
_EXPLAINED = (
    (_CONFIRM, lazy("Each move can wait for a second press, so that a slip costs nothing.")),
    (_TALK, lazy("The animals can say what they think of the match.")),
    (_NOTATION, lazy("Notation is the short code in which matches are saved.")),
)
_HEADINGS = {
    "keys": (lazy("Moving and choosing"), lazy("Shortcuts")),
    "pad": (lazy("Buttons"), lazy_c("heading", "More")),
}

_LEFT, _RIGHT, _HALF, _WIDTH = 36, 650, 594, 1208
_TOP, _FOOT, _HEADING = 98, 606, 50

Rows = Sequence[Row | SliderRow]


class SettingsScene(Scene):
    legend = legend.joined([legend.MENU, _LEGEND])
    draws_in_build = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = "display"
        self._themes = ThemeCards(self, lambda key: self._set("theme", key))
        self.focus.key = ThemeCards.key_of(context.settings.theme)

    def paint(self) -> None:
        super().paint()
        self._themes.forget_pictures()

    def put_away(self) -> None:
        super().put_away()
        self._themes.forget_pictures()

    def build(self) -> None:
        rect = self.viewport.rect
        for column, (tab, label) in enumerate(_TABS.items()):
            top, colour = (18, colours.YELLOW_NOTE) if tab == self._tab else (30, colours.BLUE_NOTE)
            place = rect(_LEFT + 307 * column, top, 287, 78 - top)
            self.button(tab, label, place, partial(self._show, tab), colour, font_size=28)
        if bindings := self._bindings():
            self._build_bindings(bindings)
        elif self._tab == "players":
            self._build_players()
        else:
            self._build_look()
        self.button("about", tr("About"), rect(764, 622, 220, 54), self._about, colours.BLUE_NOTE)
        self.button("done", tr("Done"), rect(1004, 622, 240, 54), self.back, colours.GREEN_NOTE)

    def _about(self) -> None:
        self.open(AboutScene(self.context))

    def _card(self, heading: Text, rows: Rows, place: tuple[int, int, int, int], width: int = _HALF) -> None:
        """A ruled card whose rows fill its height, and so much of its `width`."""
        left, top, _, height = place
        rect, spacing = self.viewport.rect, (height - _HEADING - 4) / len(rows)
        self.index_card(rect(*place), heading=_HEADING, spacing=spacing)
        self.write(heading, rect(left + 20, top + 4, width - 40, _HEADING - 6), 30)
        build_form(self, rows, rect(left, top + _HEADING, width, spacing), label_part=0.44)

    def _build_look(self) -> None:
        self._themes.build(_LEFT, _TOP, _WIDTH, 226)
        language = Option.choice("language", tr("Language"), dict(LANGUAGES.items()))
        self._card(tr("Screen"), list(map(self._row, (language, *_DISPLAY))), (_LEFT, 344, _HALF, 332))
        sound: Rows = [
            self._row(Option.choice("music_on", tr("Music"), _SWITCH)),
            self._slider("music", tr("Music volume"), range(10, 101, 10), unit=10),
            self._row(Option.choice("effects_on", tr("Effects"), _SWITCH)),
            self._slider("effects", tr("Effects volume"), range(10, 101, 10), unit=10),
        ]
        self._card(tr("Sound"), sound, (_RIGHT, 344, _HALF, _FOOT - 344))

    def _build_players(self) -> None:
        rect, choices = self.viewport.rect, self.context.preferences.choices
        shown: list[str] = []
        for seat, name in enumerate(self.context.settings.names):
            label, place = PLAYER.fill(number=seat + 1), rect(_LEFT + 307 * seat, _TOP, 287, 262)
            wishes = animal_of(choices, name or (label.english if seat else "")), *ANIMALS
            shown.append(animal := next(one for one in wishes if name or one not in shown))
            face = player_card(
                self.theme, place.size, self.viewport.scale, seat, label, shown_name(name), animal
            )
            self.image_button(f"name {seat}", place, face, partial(self._rename, seat), label)
        top, rows = 380, [self._row(option) for option, _ in _EXPLAINED]
        self._card(tr("In a match"), rows, (_LEFT, top, _WIDTH, _FOOT - top))
        spacing = (_FOOT - top - _HEADING - 4) / len(rows)
        for number, (_, about) in enumerate(_EXPLAINED):
            self.write(
                about, rect(_RIGHT, top + _HEADING + number * spacing, _HALF - 20, spacing), 20, colours.FAINT
            )
        words = tr("The people in a match take these names in the order of their seats.")
        self.notice(words, rect(_LEFT, 622, 700, 54), colours.YELLOW_NOTE)

    def _bindings(self) -> Bindings | None:
        return {"keys": self.context.devices.keys, "pad": self.context.devices.buttons}.get(self._tab)

    def _build_bindings(self, bindings: Bindings) -> None:
        rows: list[Row | SliderRow] = [
            Row(key, command.label, "", partial(self._rebind, bindings, key), opens_dialog=True)
            for key, command in bindings.commands.items()
        ]
        family = None
        if self._tab == "pad":
            family = self.context.devices.buttons.family
            rows.append(self._slider("dead_zone", tr("Stick dead zone"), range(5, 71, 5)))
            rows.append(self._row(Option.choice("rumble", tr("Rumble"), _SWITCH)))
            rows.append(self._devices_row())
        for left, heading, part in zip(
            (_LEFT, _RIGHT), _HEADINGS[self._tab], (rows[:7], rows[7:]), strict=True
        ):
            self._card(heading, part, (left, _TOP, _HALF, _FOOT - _TOP))
        for control in self.focus.controls:
            if control.key in bindings.commands:
                row, name = control.area, bindings.bound_id(control.key)
                box = row.move_to(width=row.width * 0.38, centerx=row.left + row.width * 0.727)
                draw_input(self.theme, self.backdrop, box, self.viewport.scale, name, family)
        reset = partial(self._change, bindings.reset)
        self.button("reset", tr("Usual bindings"), self.viewport.rect(_LEFT, 622, 287, 54), reset)

    def _devices_row(self) -> Row:
        ignored = [pad.ignored for pad in self.context.devices.pads.connected]
        state = (
            trn("{count} ignored", "{count} ignored", sum(ignored)) if any(ignored) else tr("none ignored")
        )
        return Row(
            "devices",
            tr("Devices"),
            state,
            lambda _: self.open(PadListScene(self.context, self)),
            opens_dialog=True,
        )

    def _row(self, option: Option) -> Row:
        settings, values = self.context.settings, option.values
        value = self.theme.language if option.name == "language" else getattr(settings, option.name)

        def step(change: int) -> None:
            index = values.index(value) + change if value in values else 0
            self._set(option.name, values[index % len(values)])

        return Row(option.name, option.label, option.describe(value), step)

    def _slider(self, name: str, label: Text, percents: range, unit: int = 1) -> SliderRow:
        """For a setting that counts in steps of `unit` per cent."""
        context = self.context

        def change(percent: int) -> None:
            setattr(context.settings, name, percent // unit)
            context.apply_settings()
            context.speaker.play("choose")

        value = getattr(context.settings, name) * unit
        return SliderRow(name, label, percents, value, change, context.preferences.save)

    def _set(self, name: str, value: Value) -> None:
        self._change(lambda: setattr(self.context.settings, name, value))

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self.context.save_settings()
        self.context.speaker.play("choose")
        self.stale = True

    def _show(self, tab: str) -> None:
        self._tab = self.focus.key = tab
        self.stale = True

    def _rebind(self, bindings: Bindings, command: str, _: int) -> None:
        self.open(RebindScene(self.context, self, bindings, command))

    def _rename(self, number: int) -> None:
        settings = self.context.settings

        def done(words: str) -> None:
            if not number:
                self.context.progress.adopt(words)
            names = list(settings.names)
            names[number] = words
            settings.names = names[0], names[1], names[2], names[3]
            if words and not number:
                self.context.preferences.choices.name = words
            self.context.save_settings()

        heading = PLAYER.fill(number=number + 1)
        self.open(TextScene(self.context, self, heading, settings.names[number], LONGEST_NAME, done))

    def handle(self, action: Action) -> None:
        shoulder = action.step and action.device.kind == "pad"
        if shoulder or (action.kind is ActionKind.SCROLL and action.device.kind == "keys"):
            tabs, change = list(_TABS), action.step or (1 if action.nudge[1] > 0 else -1)
            self._show(tabs[(tabs.index(self._tab) + change) % len(tabs)])
        else:
            super().handle(action)
