"""Choosing whose progress a person alone adds to."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect

from game.core.errors import BadInput
from game.core.i18n import tr, trn
from game.match.seats import is_default_name
from game.settings.preferences import LONGEST_NAME
from game.settings.profiles import animal_of, shown_name
from scenes.dialogs.animal_picker import AnimalPicker
from scenes.dialogs.text_entry import TextScene
from scenes.framework.context import Context
from scenes.framework.scene import ButtonSpec, Leave, Overlay, Scene
from scenes.graphics import colours, text
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.ui.widgets import Callback, note_image

_COLUMNS, _A_PAGE = 2, 8
_WIDTH, _ROW = 700, 94


class WhoScene(Overlay):
    """`changed` is called when another name has been chosen, or the chosen one is spelt anew."""

    def __init__(self, context: Context, under: Scene, changed: Callback = lambda: None) -> None:
        super().__init__(context, under)
        self._progress, self._changed = context.progress, changed
        self._names = self._progress.names
        self._first = self._names.index(self._progress.name) // _A_PAGE * _A_PAGE
        self._rows = ceil(min(len(self._names), _A_PAGE) / _COLUMNS)
        self._top = 345 - (226 + _ROW * self._rows) / 2
        self.focus.key = f"name {self._progress.name}"

    def paint(self) -> None:
        super().paint()
        self.card(tr("Who is playing?"), self._top, 226 + _ROW * self._rows, _WIDTH)
        words = tr("Each name has its own stars, stickers, ratings and lessons.")
        self.write(words, self.viewport.rect(310, self._top + 86, 660, 36), 22, colours.FAINT, 0.5)

    def build(self) -> None:
        rect, names = self.viewport.rect, self._names[self._first : self._first + _A_PAGE]
        for index, name in enumerate(names):
            row, column = divmod(index, _COLUMNS)
            left = 482 if len(self._names) == 1 else 316 + 332 * column
            self._add(name, rect(left, self._top + 134 + _ROW * row, 316, 80))
        rename = tr("Rename") if self._progress.name else tr("Write my name")
        specs: list[ButtonSpec] = [
            ("back", tr("Back"), self.back, colours.PINK_NOTE),
            ("rename", rename, partial(self._write, self._progress.name, self._rename), colours.BLUE_NOTE),
            (
                "animal",
                tr("My animal"),
                lambda: self.open(AnimalPicker(self.context, self)),
                colours.BLUE_NOTE,
            ),
            ("new", tr("New player"), partial(self._write, "", self._add_player), colours.BLUE_NOTE),
        ]
        if len(self._names) > _A_PAGE:
            specs.append(("more", tr("More"), self._turn_page, colours.YELLOW_NOTE))
        top, width = self._top + 152 + _ROW * self._rows, 664 / len(specs)
        self.buttons(specs, lambda index, _: rect(316 + index * width, top, width - 16, 50))

    def _add(self, name: str, place: Rect) -> None:
        scale, px, chosen = self.viewport.scale, self.viewport.px, name == self._progress.name
        colour = colours.GREEN_NOTE if chosen else colours.YELLOW_NOTE
        face = note_image(self.theme, "", place.size, scale, colour).copy()
        note, player = place.move_to(center=face.get_rect().center), self._progress.of(name)
        animal = animal_of(self.context.preferences.choices, name)
        face.blit(portrait(self.theme, animal, px(76), Mood.CALM, 0), note.move(px(4), px(3)))
        line = Rect(note.left + px(86), note.top + px(6), note.width - px(94), px(42))
        text.write(self.theme, face, shown_name(name), line, 30, scale)
        stars = trn("{count} star", "{count} stars", sum(map(len, player.stars.values())))
        stickers = trn("{count} sticker", "{count} stickers", len(player.stickers))
        line.update(line.left, line.bottom, line.width, px(26))
        text.write(self.theme, face, tr(", ").join([stars, stickers]), line, 19, scale)
        self.image_button(f"name {name}", place, face, partial(self._pick, name), shown_name(name))

    def _turn_page(self) -> None:
        following = self._first + _A_PAGE
        self._first, self.stale = following if following < len(self._names) else 0, True

    def _pick(self, name: str) -> None:
        self.ask(self._choose(name))

    def _choose(self, name: str) -> Leave:
        self._progress.choose(name)
        self._changed()
        return Leave.OVERLAYS

    def _write(self, name: str, done: Callable[[str], Leave]) -> None:
        self.open(TextScene(self.context, self, tr("What is your name?"), name, LONGEST_NAME, done))

    def _known(self, typed: str) -> str | None:
        """The name as it is already spelt here, if it is. Raises BadInput for what cannot be a name."""
        if not typed or is_default_name(typed):
            raise BadInput(tr("write a name of your own, or choose Cancel"))
        return next((name for name in self._names if name.casefold() == typed.casefold()), None)

    def _add_player(self, typed: str) -> Leave:
        return self._choose(self._known(typed.strip()) or typed.strip())

    def _rename(self, typed: str) -> Leave:
        old, new = self._progress.name, typed.strip()
        if (known := self._known(new)) not in (None, old):
            raise BadInput(tr("somebody here is already called {name}", name=known))
        self._progress.rename(old, new)
        return self._choose(new)
