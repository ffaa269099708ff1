"""The pads, sticks and pedals that are plugged in. Each can be ignored."""

from functools import partial

from game.core.i18n import tr
from scenes.framework.scene import Overlay, Scene
from scenes.graphics import colours
from scenes.graphics.redraw import reports_changes
from scenes.input.actions import Action, ActionKind
from scenes.input.bindings import input_label
from scenes.input.pads import RESTORING_SECONDS, Pad

_WIDTH, _ROW, _ROOM = 700, 58, 380


def tell_of(news: Action, scene: Scene) -> None:
    """Show what has happened to the devices, on whatever screen is open."""
    if news.kind is ActionKind.IGNORED:
        start = input_label(news.text)
        words = tr(
            "That pad is ignored. Hold {start} for {count} s to use it.", start=start, count=RESTORING_SECONDS
        )
        scene.context.say_once(words)
        return
    if news.kind is ActionKind.RESTORED:
        scene.context.save_settings()
        scene.context.toast.show(tr("That pad is in use again."))
    scene.stale = True


class PadListScene(Overlay):
    draws_in_build = True
    _listed: tuple[Pad, ...] = ()

    def build(self) -> None:
        rect, self._listed = self.viewport.rect, tuple(self.context.devices.pads.connected)
        pads = {pad.device.model: pad for pad in self._listed}
        row = min(_ROW, _ROOM / max(1, len(pads)))
        height = 240 + row * max(1, len(pads))
        self.card(tr("Devices"), top := 345 - height / 2, height, _WIDTH)
        if not pads:
            self.write(tr("No pad is plugged in."), rect(320, top + 90, 640, row), 24, across=0.5)
        for number, (model, pad) in enumerate(pads.items()):
            line = top + 92 + number * row
            ink, note = (
                (colours.FAINT, colours.PINK_NOTE) if pad.ignored else (colours.GRAPHITE, colours.YELLOW_NOTE)
            )
            self.write(pad.name, rect(320, line, 450, row * 0.8), 24, ink)
            state = tr("ignored") if pad.ignored else tr("in use")
            self.button(model, state, rect(790, line, 170, row * 0.8), partial(self._switch, pad), note)
        family = next(
            (pad.family for pad in self._listed if pad.ignored), self.context.devices.buttons.family
        )
        words = tr(
            "Ignore a device that acts by itself. Holding its {start} button for {count} s brings it back.",
            start=input_label(family.get("Start", "Start")),
            count=RESTORING_SECONDS,
        )
        self.write(words, rect(320, top + height - 142, 640, 60), 21, colours.FAINT, across=0.5)
        self.button("done", tr("Done"), rect(545, top + height - 72, 190, 52), self.back, colours.GREEN_NOTE)

    def _switch(self, pad: Pad) -> None:
        if not pad.ignored and self.context.devices.last_used.model == pad.device.model:
            self.context.speaker.play("refuse")
            self.context.toast.show(tr("You are using that one. Ignore it from another device."))
        else:
            pad.ignore(not pad.ignored)
            self.context.save_settings()
            self.stale = True

    @reports_changes
    def update(self, seconds: float) -> None:
        self.stale |= self._listed != tuple(self.context.devices.pads.connected)
