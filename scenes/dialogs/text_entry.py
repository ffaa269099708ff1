"""Writing one line, on a keyboard or with the keys on the screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.core.errors import one_line
from game.core.i18n import Text, tr
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.sprites import paper
from scenes.input.actions import Action, ActionKind
from scenes.ui.legend import Legend

_KEYS = (
    ("1234567890-", "qwertyuiop'", "asdfghjkl:?", "zxcvbnm,.!/"),
    ("@#%&*()[]+_", 'QWERTYUIOP"', "ASDFGHJKL;=", "ZXCVBNM<>$~"),
)
_LEFT, _KEY, _LETTERS = 288, 64, 30

_LEGEND: Legend = {
    "mouse": (("Click", "a key, or just type"),),
    "keys": (("Enter", "done"), ("Esc", "cancel"), ("Ctrl+V", "paste")),
    "pad": (
        ("A", "write"),
        ("B", "rub out"),
        ("X", "space"),
        ("Y", "shift"),
        ("LB RB", "cursor"),
        ("Start", "done"),
    ),
}


class TextScene(Overlay):
    """`done` gets the line, as `answer` would call it. A `secret` line is shown as dots."""

    takes_text = True
    legend = _LEGEND

    def __init__(
        self,
        context: Context,
        under: Scene,
        heading: Text,
        words: str,
        longest: int,
        done: Callable[[str], Open | Leave | None],
        secret: bool = False,
    ) -> None:
        super().__init__(context, under)
        self._heading = heading
        self.words = one_line(words)
        self._longest = longest
        self._done = done
        self._secret = secret
        self._caret = len(self.words)
        self._selected = bool(self.words)
        """Whether the line is still as it came, so that writing replaces it."""
        self._shifted = False
        self._clock = 0.0
        self.focus.key = "key 1 0"

    def paint(self) -> None:
        super().paint()
        self.card(self._heading, 86, 520, 760)
        self._line = self.viewport.rect(_LEFT, 180, 698, 50)
        self.backdrop.fill(
            self.theme[colours.RULING],
            (*self._line.bottomleft, self._line.width, max(1, self.viewport.px(2))),
        )

    def build(self) -> None:
        rect = self.viewport.rect
        for row, signs in enumerate(_KEYS[self._shifted]):
            for column, sign in enumerate(signs):
                place = rect(_LEFT + column * _KEY, 256 + row * 62, _KEY - 8, 52)
                self.button(f"key {row} {column}", sign, place, partial(self._press, sign))
        left = _LEFT
        for key, words, keys, command, colour in (
            ("cancel", tr("Cancel"), 2, super().back, colours.PINK_NOTE),
            ("shift", tr("Shift"), 2, self._shift, colours.BLUE_NOTE),
            ("space", tr("Space"), 3, partial(self._write, " "), colours.YELLOW_NOTE),
            ("rub_out", tr("Rub out"), 2, self._rub_out, colours.BLUE_NOTE),
            ("done", tr("Done"), 2, self._finish, colours.GREEN_NOTE),
        ):
            self.button(key, words, rect(left, 524, keys * _KEY - 8, 52), command, colour)
            left += keys * _KEY

    def handle(self, action: Action) -> None:
        match action.kind:
            case ActionKind.TYPE | ActionKind.PASTE:
                self._write(action.text if action.kind is ActionKind.TYPE else action.text.strip())
            case ActionKind.BACK if self.words or action.device.kind == "keys":
                self._rub_out()
            case ActionKind.HINT:
                self._write(" ")
            case ActionKind.REDO:
                self._shift()
            case ActionKind.PREVIOUS | ActionKind.NEXT:
                self._move_caret(self._caret + (1 if action.kind is ActionKind.NEXT else -1))
            case ActionKind.SAVE | ActionKind.PAUSE:
                self._finish()
            case _:
                super().handle(action)

    def _press(self, sign: str) -> None:
        self._write(sign)
        if self._shifted:
            self._shift()

    def _shift(self) -> None:
        self._shifted, self.stale = not self._shifted, True

    def _write(self, signs: str) -> None:
        if self._selected:
            self.words, self._caret = "", 0
        room = max(0, self._longest - len(self.words))
        signs = "".join(one_line(sign) or " " for sign in signs[:room])
        self.context.speaker.play("focus" if room else "refuse")
        self.words = self.words[: self._caret] + signs + self.words[self._caret :]
        self._move_caret(self._caret + len(signs))

    def _rub_out(self) -> None:
        start = 0 if self._selected else max(0, self._caret - 1)
        self.words = self.words[:start] + self.words[self._caret :]
        self._move_caret(start)

    def _move_caret(self, to: int) -> None:
        self._caret, self._selected, self._clock = max(0, min(len(self.words), to)), False, 0.0

    def _finish(self) -> None:
        self.answer(partial(self._done, self.words if self._secret else one_line(self.words)), Leave.BACK)

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        pixels, line = self.viewport.px(_LETTERS), self._line
        shown = "•" * len(self.words) if self._secret else self.words
        caret = text.font(self.theme, pixels).size(shown[: self._caret])[0]
        left = line.left + min(0, line.width - self.viewport.px(12) - caret)
        image = text.font(self.theme, pixels).render(shown, True, self.theme[colours.GRAPHITE])
        surface.set_clip(line)
        place = surface.blit(image, image.get_rect(midleft=(left, line.centery)))
        if self._selected:
            paper.highlight(self.theme, surface, place.inflate(self.viewport.px(16), 0))
        elif self._clock % 1 < 0.6:
            surface.fill(
                self.theme[colours.BLUE],
                Rect(left + caret, line.top + pixels // 4, max(2, pixels // 12), pixels * 1.2),
            )
        surface.set_clip(None)
