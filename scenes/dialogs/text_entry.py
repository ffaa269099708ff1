"""Writing one line, on a keyboard or with the keys on the screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from game.core.errors import one_line
from game.core.i18n import Text, lazy, lazy_c, tr, trc
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.alphabets import AlphabetSwitch
from scenes.ui.legend import Legend
from scenes.ui.text_field import TextField

_LEFT, _KEY, _KEYS_HEIGHT = 288, 64, 256

_LEGEND: Legend = {
    "mouse": (("Click", lazy("a key, or just type")),),
    "keys": (("Enter", lazy("done")), ("Esc", lazy("cancel")), ("Ctrl+V", lazy("paste"))),
    "pad": (
        ("A", lazy_c("type a letter", "write")),
        ("B", lazy("rub out")),
        ("X", lazy("space")),
        ("Y", lazy("shift")),
        ("LB RB", lazy("cursor")),
        ("Start", lazy("done")),
    ),
}


class TextScene(Overlay):
    """`done` gets the line, and may return a change of scene or raise BadInput.

    `secret` shows dots. That, or `latin`, starts the keys in Latin whatever the language.
    """

    takes_text = True
    legend = _LEGEND
    field: TextField

    def __init__(
        self,
        context: Context,
        under: Scene,
        heading: Text,
        words: str,
        longest: int,
        done: Callable[[str], Open | Leave | None],
        secret: bool = False,
        latin: bool = False,
    ) -> None:
        super().__init__(context, under)
        self._heading, self._initial = heading, one_line(words)
        self._longest, self._done, self._secret = longest, done, secret
        self._shifted = False
        self._alphabets = AlphabetSwitch("en" if secret or latin else context.theme.language)
        self._candidates_at: Rect | None = None
        self.focus.key = "key 1 0"

    def paint(self) -> None:
        super().paint()
        self.card(self._heading, 86, 520, 760)
        self._line = self.viewport.rect(_LEFT, 180, 698, 50)
        ruling = self._line.move_to(top=self._line.bottom, height=max(1, self.viewport.px(2)))
        self.backdrop.fill(self.theme[colours.RULING], ruling)

    def build(self) -> None:
        rect, scale, old = self.viewport.rect, self.viewport.scale, getattr(self, "field", None)
        self.field = TextField(
            self.theme, self.context.ui.manager, self._line, scale, self._initial, self._secret
        )
        if old:
            self.field.reset(old.text, old.edit_position, *old.select_range)
            self.field.composed = old.composed
        alphabet = self._alphabets.current
        spacing = _KEYS_HEIGHT // len(alphabet.keys)
        for row, chars in enumerate(alphabet.shifted if self._shifted else alphabet.keys):
            for column, char in enumerate(chars):
                place = rect(_LEFT + column * _KEY, 252 + row * spacing, _KEY - 8, spacing - 9)
                self.button(f"key {row} {column}", char, place, partial(self._press, char))
        left, rub_out = _LEFT, partial(self.field.press_key, pygame.K_BACKSPACE)
        for key, words, keys, command, colour in (
            ("cancel", tr("Cancel"), 2, super().back, colours.PINK_NOTE),
            ("shift", trc("input", "Shift"), 2, self._shift, colours.BLUE_NOTE),
            ("alphabet", self._alphabets.next.sample, 1, self._change_alphabet, colours.BLUE_NOTE),
            ("space", trc("input", "Space"), 2, partial(self._write, " "), colours.YELLOW_NOTE),
            ("backspace", tr("Rub out"), 2, rub_out, colours.BLUE_NOTE),
            ("done", tr("Done"), 2, self._finish, colours.GREEN_NOTE),
        ):
            self.button(key, words, rect(left, 524, keys * _KEY - 8, 52), command, colour)
            left += keys * _KEY

    def handle(self, action: Action) -> None:
        match action.kind:
            case ActionKind.TYPE | ActionKind.PASTE:
                self._write(action.text if action.kind is ActionKind.TYPE else action.text.strip())
            case ActionKind.COMPOSE:
                self.field.compose(action.text)
            case ActionKind.EDIT:
                self.field.press_key(action.key, action.modifiers)
            case ActionKind.BACK if self.field.text:
                self.field.press_key(pygame.K_BACKSPACE)
            case ActionKind.HINT:
                self._write(" ")
            case ActionKind.REDO:
                self._shift()
            case ActionKind.PREVIOUS | ActionKind.NEXT:
                self.field.press_key(pygame.K_RIGHT if action.kind is ActionKind.NEXT else pygame.K_LEFT)
            case ActionKind.SAVE | ActionKind.PAUSE:
                self._finish()
            case _:
                super().handle(action)

    def _press(self, char: str) -> None:
        self._write(char)
        if self._shifted:
            self._shift()

    def _shift(self) -> None:
        self._shifted, self.stale = not self._shifted, True

    def _change_alphabet(self) -> None:
        self._alphabets.step()
        self.stale = True

    def _write(self, typed: str) -> None:
        self.context.speaker.play("focus" if self.field.insert(typed, self._longest) else "refuse")

    def _finish(self) -> None:
        self.field.accept_composition(self._longest)
        words = self.field.text
        self.answer(partial(self._done, words if self._secret else one_line(words)), Leave.BACK)

    @reports_changes
    def update(self, seconds: float) -> None:
        """Keep an input method's list of candidates by the text that it is for."""
        part = self.field.composed or range(self.field.edit_position, self.field.edit_position)
        place = self.field.place_of(part.start, part.stop).move_to(
            top=self._line.top, height=self._line.height
        )
        if (place := self.context.window.in_points(place)) != self._candidates_at:
            self._candidates_at = place
            pygame.key.set_text_input_rect(place)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self.field.draw_highlight(surface)
