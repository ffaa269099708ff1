"""Choosing the animal that is the face of the chosen name."""

from functools import partial

from game.core.animals import ANIMALS
from game.core.i18n import tr
from game.settings.profiles import animal_of, choose_animal
from scenes.framework.scene import Leave, Overlay
from scenes.graphics import colours
from scenes.graphics.sprites.portraits import Mood, portrait
from scenes.graphics.surfaces import placed
from scenes.ui.widgets import note_image

_TOP, _WIDTH, _HEIGHT = 100, 700, 490
_COLUMNS, _ROW = 4, 142


class AnimalPicker(Overlay):
    ignores_double_press = True

    def paint(self) -> None:
        super().paint()
        self.card(tr("Which animal are you?"), _TOP, _HEIGHT, _WIDTH)
        words = tr("Against an opponent of the same kind, another animal stands in for you.")
        self.write(words, self.viewport.rect(310, _TOP + 86, 660, 36), 22, colours.FAINT, 0.5)

    def build(self) -> None:
        viewport, current = (
            self.viewport,
            animal_of(self.context.preferences.choices, self.context.progress.name),
        )
        self.focus.key = self.focus.key or current
        for index, (animal, label) in enumerate(ANIMALS.items()):
            row, column = divmod(index, _COLUMNS)
            place = viewport.rect(316 + 166 * column, _TOP + 134 + _ROW * row, 150, _ROW - 14)
            chosen = animal == current
            colour = colours.GREEN_NOTE if chosen else colours.YELLOW_NOTE
            image = note_image(self.theme, "", place.size, viewport.scale, colour).copy()
            face = portrait(
                self.theme, animal, viewport.px(116), Mood.CELEBRATING if chosen else Mood.CALM, 0
            )
            image.blit(*placed(face, image.get_rect().center))
            self.image_button(animal, place, image, partial(self._choose, animal), label)
        self.button("back", tr("Back"), viewport.rect(560, _TOP + 422, 160, 50), self.back, colours.PINK_NOTE)

    def _choose(self, animal: str) -> None:
        choose_animal(self.context.preferences.choices, self.context.progress.name, animal)
        self.context.preferences.save()
        self.ask(Leave.OVERLAYS)
