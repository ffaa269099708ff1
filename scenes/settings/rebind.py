"""Waits a few seconds for the key or the button that is to give a command."""

from math import ceil

from game.core.i18n import tr
from scenes.framework.context import Context
from scenes.framework.scene import Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.input.actions import Action, ActionKind
from scenes.input.bindings import Bindings

_SECONDS = 5.0
_MODIFIERS = ("shift", "ctrl", "alt", "meta")


class RebindScene(Overlay):
    """It is its own service, so that presses mean commands again however it closes."""

    def __init__(self, context: Context, under: Scene, bindings: Bindings, command: str) -> None:
        super().__init__(context, under)
        self._bindings, self._command = bindings, command
        self._left = _SECONDS
        self.services = (self,)

    def tick(self) -> None:
        self._bindings.asking = True

    def close(self) -> None:
        self._bindings.asking = False

    def paint(self) -> None:
        super().paint()
        self.card(self._command, 210, 270)
        self._words = CachedRegion(self.backdrop, self.viewport.rect(450, 296, 380, 84))
        self.update(0)

    def build(self) -> None:
        self.button(
            "cancel", tr("Cancel"), self.viewport.rect(545, 398, 190, 54), self.back, colours.PINK_NOTE
        )

    def handle(self, action: Action) -> None:
        if action.kind is not ActionKind.NAME:
            super().handle(action)
        elif action.text and not action.text.endswith(_MODIFIERS):
            if action.text != "escape":  # which always leads back
                self._bindings.bind(self._command, action.text)
                self.context.save_settings()
            self.back()

    def update(self, seconds: float) -> None:
        self._left -= seconds
        what = "key" if self._bindings is self.context.devices.keys else "button"
        words, box = (
            f"Press the {what} for this, within {max(1, ceil(self._left))} s.",
            self.viewport.rect(450, 296, 380, 84),
        )
        self._words.show(words, lambda: self.write(words, box, 24, across=0.5))
        if self._left <= 0:
            self.back()
