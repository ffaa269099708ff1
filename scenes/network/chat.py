"""A conversation on a card, with phrases that take one press."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.i18n import tr
from game.net import LONGEST_LINE
from game.net.chat import Chat
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind

MATCH_PHRASES = (
    "Good luck!",
    "Nice move!",
    "Oops!",
    "One moment",
    "Your turn",
    "Thanks!",
    "Good game!",
    "I must go",
)
LOBBY_PHRASES = (
    "Hello!",
    "Anyone for a match?",
    "I’ll host",
    "You host",
    "Yes",
    "No, thanks",
    "One moment",
    "Bye!",
)

ROW = 28
_LETTERS = 21


class Transcript:
    """The last lines of a chat, on the ruled lines of `box`."""

    def __init__(self, theme: Theme, chat: Chat, backdrop: Surface, box: Rect, scale: float) -> None:
        self._theme = theme
        self._chat, self._backdrop, self._box, self._scale = chat, backdrop, box, scale
        self._room = round(box.height / scale / ROW)
        self._patch = CachedRegion(backdrop, box)
        self.back = 0
        """How many lines it is scrolled."""
        self.refresh()

    def scroll(self, rows: int) -> None:
        self.back = max(0, self.back - rows)

    def refresh(self) -> None:
        self._patch.show((self._chat.count, self.back), self._write)

    def _lines(self, most: int) -> list[tuple[str, str, bool]]:
        """Each is the speaker's name if it begins a remark, its words, and whether it is ours."""
        lines: list[tuple[str, str, bool]] = []
        for name, words, ours in list(self._chat.remarks)[-most:]:
            wrapped = text.wrap(
                self._theme, f"{name}: {words}", round(_LETTERS * self._scale), self._box.width
            )
            lines += [
                ("" if index else line[: len(name) + 1], line, ours) for index, line in enumerate(wrapped)
            ]
        return lines[-most:]

    def _write(self) -> None:
        lines, pixels = self._lines(self._room + self.back), round(_LETTERS * self._scale)
        self.back = max(0, len(lines) - self._room)
        if not lines:
            row = self._box.move_to(height=ROW * self._scale)
            text.write(
                self._theme,
                self._backdrop,
                "Nobody has said anything yet.",
                row,
                _LETTERS,
                self._scale,
                colours.FAINT,
            )
        for index, (name, line, ours) in enumerate(lines[: self._room]):
            left, middle = self._box.left, self._box.top + (index + 0.5) * ROW * self._scale
            for words, colour in (
                (name, colours.GREEN if ours else colours.STATIC),
                (line[len(name) :], colours.GRAPHITE),
            ):
                if words:
                    image = text.font(self._theme, pixels).render(words, True, self._theme[colour])
                    left = self._backdrop.blit(image, image.get_rect(midleft=(left, middle))).right


def wants_chat(action: Action) -> bool:
    return action.kind is ActionKind.HINT or (action.kind is ActionKind.TYPE and action.text.lower() == "t")


def writing(scene: Scene, say: Callable[[str], None]) -> Open:
    def done(words: str) -> None:
        if words:
            say(words)

    return Open(TextScene(scene.context, scene, "Say", "", LONGEST_LINE, done))


class ChatScene(Overlay):
    """`say` may raise BadInput."""

    def __init__(
        self, context: Context, under: Scene, chat: Chat, say: Callable[[str], None], phrases: Sequence[str]
    ) -> None:
        super().__init__(context, under)
        self._chat = chat
        self._say = say
        self._phrases = phrases
        self.focus.key = "write" if context.devices.last_used.kind == "keys" else ""

    def paint(self) -> None:
        super().paint()
        self.card("Chat", 70, 560, 860)
        for row in range(1, 10):
            self.backdrop.fill(self.theme[colours.RULING], self.viewport.rect(210, 146 + row * ROW, 860, 1.4))
        box = self.viewport.rect(240, 146, 800, 9 * ROW)
        self._transcript = Transcript(self.theme, self._chat, self.backdrop, box, self.viewport.scale)

    def build(self) -> None:
        rect = self.viewport.rect
        for index, phrase in enumerate(self._phrases):
            row, column = divmod(index, 4)
            command = partial(self.answer, partial(self._say, phrase), Leave.BACK)
            self.button(
                f"phrase {index}",
                phrase,
                rect(240 + 203 * column, 422 + 60 * row, 191, 48),
                command,
                letters=22,
            )
        self.button(
            "write",
            tr("Write…"),
            rect(240, 556, 597, 50),
            lambda: self.ask(writing(self, self._say)),
            colours.GREEN_NOTE,
        )
        self.button("close", tr("Close"), rect(849, 556, 191, 50), self.back, colours.PINK_NOTE)

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.SCROLL, ActionKind.PICK):
            self._transcript.scroll(action.nudge[1])
        else:
            super().handle(action)

    def update(self, seconds: float) -> None:
        self._transcript.refresh()
