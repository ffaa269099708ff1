"""A conversation on a card, with phrases that take one press."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.core.i18n import LazyText, lazy, tr
from game.net import LONGEST_LINE
from game.net.chat import Chat
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.scene import Leave, Open, Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.graphics.theme import Theme
from scenes.input.actions import Action, ActionKind
from scenes.network.doodles import draw_chatting

MATCH_PHRASES = (
    lazy("Good luck!"),
    lazy("Nice move!"),
    lazy("Oops!"),
    lazy("One moment"),
    lazy("Your turn"),
    lazy("Thanks!"),
    lazy("Good game!"),
    lazy("I must go"),
)
LOBBY_PHRASES = (
    lazy("Hello!"),
    lazy("Anyone for a match?"),
    lazy("I’ll host"),
    lazy("You host"),
    lazy("Yes"),
    lazy("No, thanks"),
    lazy("One moment"),
    lazy("Bye!"),
)
_PHRASES = {phrase.english: phrase for phrase in MATCH_PHRASES + LOBBY_PHRASES}

Say = Callable[[str], None]
"""Sends a line. Raises BadInput."""

ROW = 28
_FONT_SIZE = 21


def remark_text(words: str) -> str:
    """A remark for the screen. Ready-made phrases are sent in English, and translated here."""
    return str(_PHRASES.get(words, words))


class Transcript:
    """The last lines of a chat, on the ruled lines of `box`."""

    def __init__(self, theme: Theme, chat: Chat, backdrop: Surface, box: Rect, scale: float) -> None:
        self._theme = theme
        self._chat, self._backdrop, self._box, self._scale = chat, backdrop, box, scale
        self._room = round(box.height / scale / ROW)
        self._region = CachedRegion(backdrop, box)
        self._scrolled_back = 0
        self.refresh()

    def scroll(self, rows: int) -> None:
        self._scrolled_back = max(0, self._scrolled_back - rows)

    def refresh(self) -> None:
        self._region.show((self._chat.count, self._scrolled_back), self._write)

    def _lines(self, most: int) -> list[tuple[str, str, bool]]:
        """Each is the speaker's name if it begins a remark, its words, and whether it is ours."""
        lines: list[tuple[str, str, bool]] = []
        for name, words, ours in list(self._chat.remarks)[-most:]:
            remark = f"{name}: {remark_text(words)}"
            wrapped = text.wrap(self._theme, remark, round(_FONT_SIZE * self._scale), self._box.width)
            lines += [("" if n else line[: len(name) + 1], line, ours) for n, line in enumerate(wrapped)]
        return lines[-most:]

    def _write(self) -> None:
        theme, scale, lines = self._theme, self._scale, self._lines(self._room + self._scrolled_back)
        self._scrolled_back = max(0, len(lines) - self._room)
        if not lines:
            row, words = self._box.move_to(height=ROW * scale), tr("Nobody has said anything yet.")
            text.write(theme, self._backdrop, words, row, _FONT_SIZE, scale, colours.FAINT)
            rest = Rect(row.bottomleft, (row.width, self._box.height - row.height))
            draw_chatting(theme, self._backdrop, rest.inflate(0, -rest.height // 6), scale)
        font = text.font(theme, round(_FONT_SIZE * scale), typed=True)
        for index, (name, line, ours) in enumerate(lines[: self._room]):
            left, middle = self._box.left, self._box.top + (index + 0.5) * ROW * scale
            speaker, ink = name.removesuffix(":"), colours.GREEN if ours else colours.STATIC
            # Each part by itself, as a name and its words may run in different directions.
            parts = (
                (speaker, ink),
                (": " * (speaker != name), ink),
                (line[len(name) :].lstrip(), colours.GRAPHITE),
            )
            for words, colour in parts:
                if words:
                    image = font.render(words, theme[colour])
                    left = self._backdrop.blit(image, image.get_rect(midleft=(left, middle))).right


def wants_to_write(action: Action) -> bool:
    return action.kind is ActionKind.TYPE and action.text.lower() == "t"


def wants_chat(action: Action) -> bool:
    return action.kind is ActionKind.HINT or wants_to_write(action)


def writing(scene: Scene, say: Say) -> Open:
    def done(words: str) -> None:
        if words:
            say(words)

    return Open(TextScene(scene.context, scene, tr("Say"), "", LONGEST_LINE, done))


class ChatScene(Overlay):
    def __init__(
        self, context: Context, under: Scene, chat: Chat, say: Say, phrases: Sequence[LazyText]
    ) -> None:
        super().__init__(context, under)
        self._chat, self._say, self._phrases = chat, say, phrases
        self.focus.key = "write" if context.devices.last_used.kind == "keys" else ""

    def paint(self) -> None:
        super().paint()
        self.card(tr("Chat"), 70, 560, 860)
        for row in range(1, 10):
            self.backdrop.fill(self.theme[colours.RULING], self.viewport.rect(210, 146 + row * ROW, 860, 1.4))
        box = self.viewport.rect(240, 146, 800, 9 * ROW)
        self._transcript = Transcript(self.theme, self._chat, self.backdrop, box, self.viewport.scale)

    def build(self) -> None:
        rect = self.viewport.rect
        for index, phrase in enumerate(self._phrases):
            row, column = divmod(index, 4)
            command = partial(self.answer, partial(self._say, phrase.english), Leave.BACK)
            place = rect(240 + 203 * column, 422 + 60 * row, 191, 48)
            self.button(f"phrase {index}", phrase, place, command, font_size=22)
        self.button("write", tr("Write…"), rect(240, 556, 597, 50), self._write, colours.GREEN_NOTE)
        self.button("close", tr("Close"), rect(849, 556, 191, 50), self.back, colours.PINK_NOTE)

    def _write(self) -> None:
        self.ask(writing(self, self._say))

    def handle(self, action: Action) -> None:
        if action.kind in (ActionKind.SCROLL, ActionKind.PICK):
            self._transcript.scroll(action.nudge[1])
        elif wants_to_write(action):
            self._write()
        else:
            super().handle(action)

    @reports_changes
    def update(self, seconds: float) -> None:
        self._chat.mark_read()
        self._transcript.refresh()
