"""The settings, on four cards. Each change takes effect and is stored at once."""

from collections.abc import Callable
from functools import partial

from game.core.errors import sentence
from game.core.i18n import tr
from game.core.options import Option, Value
from game.net import LONGEST_NAME
from game.settings.themes import all_themes
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.forms import Row, build_form
from scenes.framework.scene import Open, Scene
from scenes.graphics import colours
from scenes.input.actions import Action, ActionKind
from scenes.input.bindings import Bindings, cap
from scenes.settings.rebind import RebindScene
from scenes.ui import legend

_SWITCH: dict[Value, str] = {False: "off", True: "on"}
_TENTHS: dict[Value, str] = {tenths: f"{10 * tenths}%" for tenths in range(1, 11)}

_SOUND = (
    Option.choice("music_on", "Music", _SWITCH),
    Option.choice("music", "Music volume", _TENTHS),
    Option.choice("effects_on", "Effects", _SWITCH),
    Option.choice("effects", "Effects volume", _TENTHS),
)
_LOOK = (
    Option.choice("full_screen", "Full screen", _SWITCH),
    Option.choice("pace", "Animation speed", {60: "slow", 100: "normal", 160: "brisk", 300: "very fast"}),
    Option.choice("calm", "Reduced motion", {False: "off", True: "no shake or flash"}),
    Option.choice("larger_text", "Larger text", _SWITCH),
    Option.choice("colour_safe", "Colours", {False: "usual", True: "colour-blind safe"}),
)
_CONFIRM = Option.choice("confirm_moves", "Confirm a move", {False: "off", True: "press twice"})
_PAD = (
    Option.choice("dead_zone", "Stick dead zone", {part: f"{part}%" for part in range(5, 71, 5)}),
    Option.choice("rumble", "Rumble", _SWITCH),
)
_TABS = ("Look and sound", "Players", "Keys", "Pad")
_CARD, _ROW = (130, 112, 1020, 466), 62


class SettingsScene(Scene):
    legend = legend.joined(
        [legend.MENU, {"mouse": (), "keys": (("PgUp PgDn", "card"),), "pad": (("LB RB", "card"),)}]
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = _TABS[0]
        self._themes, self._problems = all_themes()
        self.focus.key = "theme"

    def paint(self) -> None:
        super().paint()
        self.index_card(self.viewport.rect(*_CARD), heading=16, spacing=_ROW)
        self._blank = self.backdrop

    def build(self) -> None:
        rect, self.backdrop = self.viewport.rect, self._blank.copy()
        for column, tab in enumerate(_TABS):
            colour = colours.YELLOW_NOTE if tab == self._tab else colours.BLUE_NOTE
            place = rect(
                130 + 258 * column, 44 if tab != self._tab else 32, 246, 52 if tab != self._tab else 64
            )
            self.button(tab, tab, place, partial(self._show, tab), colour, letters=28)
        for column, rows in enumerate(self._columns()):
            build_form(self, rows, rect(136 + 510 * column, 130, 498, _ROW), label_part=0.42)
        if bindings := self._bindings():
            self.button(
                "usual_bindings",
                tr("Usual bindings"),
                rect(130, 600, 280, 56),
                partial(self._change, bindings.reset),
            )
        elif self._problems:
            self.notice(sentence(f"Left out: {self._problems[0]}"), rect(130, 596, 740, 70))
        self.button("done", tr("Done"), rect(910, 600, 240, 56), self.back, colours.GREEN_NOTE)
        if self._tab == "Players":
            words = "The people in a match take these names in the order of their seats."
            self.write(words, rect(156, 392, 460, 100), 21, colours.FAINT, down=0)

    def _bindings(self) -> Bindings | None:
        return {"Keys": self.context.devices.keys, "Pad": self.context.devices.buttons}.get(self._tab)

    def _columns(self) -> tuple[list[Row], list[Row]]:
        if bindings := self._bindings():
            rows = [
                Row(
                    command,
                    command,
                    cap(bindings[command]),
                    partial(self._rebind, bindings, command),
                    written=True,
                )
                for command in bindings.commands
            ]
            return rows[:7], rows[7:] + [self._row(option) for option in _PAD if self._tab == "Pad"]
        if self._tab == "Players":
            names = enumerate(self.context.settings.names)
            rows = [
                Row(f"name {n}", f"Player {n + 1}", name or "no name", partial(self._rename, n), written=True)
                for n, name in names
            ]
            return rows, [self._row(_CONFIRM)]
        theme = Option.choice(
            "theme", "Theme", {key: theme.style.name for key, theme in self._themes.items()}
        )
        return list(map(self._row, (theme, *_LOOK))), list(map(self._row, _SOUND))

    def _row(self, option: Option) -> Row:
        settings = self.context.settings
        value = getattr(settings, option.name)

        def step(change: int) -> None:
            values = option.values
            index = values.index(value) + change if value in values else 0
            ends = values == list(_TENTHS) or len(values) > 10  # a volume does not go round
            setattr(
                settings,
                option.name,
                values[max(0, min(index, len(values) - 1)) if ends else index % len(values)],
            )

        return Row(
            option.name,
            option.label,
            option.describe(value),
            lambda change: self._change(partial(step, change)),
        )

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self.context.save_settings()
        self.context.speaker.play("choose")
        self.stale = True

    def _show(self, tab: str) -> None:
        self._tab = self.focus.key = tab
        self.stale = True

    def _rebind(self, bindings: Bindings, command: str, _: int) -> None:
        self.ask(Open(RebindScene(self.context, self, bindings, command)))

    def _rename(self, number: int, _: int) -> None:
        settings = self.context.settings

        def done(words: str) -> None:
            first, second, third, fourth = (
                words if n == number else name for n, name in enumerate(settings.names)
            )
            settings.names = first, second, third, fourth
            if words and not number:
                self.context.preferences.choices.name = words
            self.context.save_settings()

        self.ask(
            Open(
                TextScene(
                    self.context, self, f"Player {number + 1}", settings.names[number], LONGEST_NAME, done
                )
            )
        )

    def handle(self, action: Action) -> None:
        shoulder = action.kind in (ActionKind.NEXT, ActionKind.PREVIOUS) and action.device.kind == "pad"
        if shoulder or (action.kind is ActionKind.SCROLL and action.device.kind == "keys"):
            change = 1 if action.kind is ActionKind.NEXT or action.nudge[1] > 0 else -1
            self._show(_TABS[(_TABS.index(self._tab) + change) % len(_TABS)])
        else:
            super().handle(action)
