"""Waits a few seconds for the key or the button to bind to a command."""

from math import ceil

from game.core.i18n import tr
from scenes.framework.context import Context
from scenes.framework.scene import Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.cached_region import CachedRegion
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.bindings import Bindings

_SECONDS = 5.0
_MODIFIERS = ("shift", "ctrl", "alt", "meta")


class RebindScene(Overlay):
    """It is its own service, so that capturing stops however the scene closes."""

    sockets = ()

    def __init__(self, context: Context, under: Scene, bindings: Bindings, command: str) -> None:
        super().__init__(context, under)
        self._bindings, self._command = bindings, command
        self._seconds_left = _SECONDS
        self.services = (self,)

    def tick(self) -> None:
        self._bindings.capturing = True

    def close(self) -> None:
        self._bindings.capturing = False

    def paint(self) -> None:
        super().paint()
        self.card(self._bindings.commands[self._command].label, 210, 270)
        self._box = self.viewport.rect(450, 296, 380, 84)
        self._words = CachedRegion(self.backdrop, self._box)
        self.update(0)

    def build(self) -> None:
        place = self.viewport.rect(545, 398, 190, 54)
        self.button("cancel", tr("Cancel"), place, self.back, colours.PINK_NOTE)

    def handle(self, action: Action) -> None:
        if action.kind is not ActionKind.CAPTURE:
            super().handle(action)
        elif action.text and not action.text.endswith(_MODIFIERS):
            if action.text != "escape":  # Esc cannot be bound: it always goes back
                self._bindings.bind(self._command, action.text)
                self.context.save_settings()
            self.back()

    @reports_changes
    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        count = max(1, ceil(self._seconds_left))
        if self._bindings is self.context.devices.keys:
            words = tr("Press the key for this, within {count} s.", count=count)
        else:
            words = tr("Press the button for this, within {count} s.", count=count)
        self._words.show(words, lambda: self.write(words, self._box, 24, across=0.5))
        if self._seconds_left <= 0:
            self.back()
