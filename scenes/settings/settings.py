"""The settings, on four cards. Each change takes effect and is stored at once."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.errors import sentence
from game.core.i18n import Text, lazy, tr, trn
from game.core.options import Option, Value
from game.match.seats import PLAYER
from game.settings.preferences import LONGEST_NAME
from game.settings.themes import all_themes
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.scene import Scene
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind
from scenes.input.bindings import Bindings, input_label
from scenes.settings.pad_list import PadListScene
from scenes.settings.rebind import RebindScene
from scenes.ui import legend
from scenes.ui.pad_symbols import SYMBOLS, pad_symbol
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
_CARD, _ROW = (130, 112, 1020, 466), 62


class SettingsScene(Scene):
    legend = legend.joined([legend.MENU, _LEGEND])
    draws_in_build = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = "display"
        self._themes, self._problems = all_themes()
        self.focus.key = "theme"

    def paint(self) -> None:
        super().paint()
        self.index_card(self.viewport.rect(*_CARD), heading=16, spacing=_ROW)

    def build(self) -> None:
        rect = self.viewport.rect
        for column, (tab, label) in enumerate(_TABS.items()):
            top, colour = (32, colours.YELLOW_NOTE) if tab == self._tab else (44, colours.BLUE_NOTE)
            place = rect(130 + 258 * column, top, 246, 96 - top)
            self.button(tab, label, place, partial(self._show, tab), colour, font_size=28)
        for column, rows in enumerate(self._columns()):
            build_form(self, rows, rect(136 + 510 * column, 130, 498, _ROW), label_part=0.42)
        if bindings := self._bindings():
            self._draw_symbols(bindings)
            reset = partial(self._change, bindings.reset)
            self.button("reset", tr("Usual bindings"), rect(130, 600, 280, 56), reset)
        elif self._problems:
            words = sentence(tr("Left out: {problem}", problem=self._problems[0]))
            self.notice(words, rect(130, 596, 740, 70))
        self.button("done", tr("Done"), rect(910, 600, 240, 56), self.back, colours.GREEN_NOTE)
        if self._tab == "players":
            words = tr("The people in a match take these names in the order of their seats.")
            self.write(words, rect(156, 392, 460, 100), 21, colours.FAINT, down=0)

    def _bindings(self) -> Bindings | None:
        return {"keys": self.context.devices.keys, "pad": self.context.devices.buttons}.get(self._tab)

    def _columns(self) -> tuple[Sequence[Row | SliderRow], Sequence[Row | SliderRow]]:
        if bindings := self._bindings():
            rows: list[Row | SliderRow] = []
            for key, command in bindings.commands.items():
                bound, rebind = input_label(bindings.bound_id(key)), partial(self._rebind, bindings, key)
                rows.append(Row(key, command.label, bound, rebind, opens_dialog=True))
            if self._tab == "pad":
                rows.append(self._slider("dead_zone", tr("Stick dead zone"), range(5, 71, 5)))
                rows.append(self._row(Option.choice("rumble", tr("Rumble"), _SWITCH)))
                rows.append(self._devices_row())
            return rows[:7], rows[7:]
        if self._tab == "players":
            rows = []
            for number, name in enumerate(self.context.settings.names):
                label, rename = PLAYER.fill(number=number + 1), partial(self._rename, number)
                rows.append(Row(f"name {number}", label, name or tr("no name"), rename, opens_dialog=True))
            return rows, [self._row(_CONFIRM), self._row(_TALK), self._row(_NOTATION)]
        theme = Option.choice("theme", tr("Theme"), {key: one.title for key, one in self._themes.items()})
        return list(map(self._row, (theme, *_DISPLAY))), [
            self._row(Option.choice("music_on", tr("Music"), _SWITCH)),
            self._slider("music", tr("Music volume"), range(10, 101, 10), unit=10),
            self._row(Option.choice("effects_on", tr("Effects"), _SWITCH)),
            self._slider("effects", tr("Effects volume"), range(10, 101, 10), unit=10),
        ]

    def _draw_symbols(self, bindings: Bindings) -> None:
        for control in self.focus.controls:
            if control.key in bindings.commands and (name := bindings.bound_id(control.key)) in SYMBOLS:
                symbol, row = pad_symbol(name, self.viewport.px(32)), control.area
                self.backdrop.blit(symbol, symbol.get_rect(center=(row.left + 0.53 * row.width, row.centery)))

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
        value = getattr(settings, option.name)

        def step(change: int) -> None:
            index = values.index(value) + change if value in values else 0
            self._change(lambda: setattr(settings, option.name, values[index % len(values)]))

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

    def _rename(self, number: int, _: int) -> None:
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
