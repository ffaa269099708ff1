"""Keyboard and pad navigation, which pygame_gui does not have."""

from typing import TYPE_CHECKING, TypeAlias, TypeVar

import pygame
from pygame import Rect, Surface

from scenes.graphics import colours, pencil
from scenes.graphics.surfaces import clear
from scenes.graphics.theme import Theme, theme_cache
from scenes.input.actions import Action, ActionKind
from scenes.sound.speaker import Speaker
from scenes.ui.widgets import Button, Region

if TYPE_CHECKING:
    from scenes.ui.slider import Slider

Control: TypeAlias = "Button | Slider | Region"
C = TypeVar("C", bound=Control)


class Focus:
    """The controls of a screen. The focus is kept by key, so it outlives a new layout."""

    def __init__(self, speaker: Speaker, key: str = "") -> None:
        self._speaker = speaker
        self.key = key
        self.controls: list[Control] = []
        self.column = Rect()
        """A place that up and down do not enter from beside it."""
        self._clicked: Region | None = None
        """Like a button, it is pressed when the mouse lets go of it."""

    def add(self, control: C) -> C:
        self.controls.append(control)
        return control

    @property
    def current(self) -> "Control | None":
        usable = self._usable()
        return next((control for control in usable if control.key == self.key), usable[0] if usable else None)

    def handle(self, action: Action) -> None:
        current, usable = self.current, self._usable()
        if current is None:
            return
        match action.kind:
            case ActionKind.POINT | ActionKind.CLICK:
                under = next((one for one in usable if one.area.collidepoint(action.position)), None)
                self._move_to(under)
                if action.kind is ActionKind.CLICK:
                    self._clicked = under if isinstance(under, Region) and under.clickable else None
            case ActionKind.RELEASE if self._clicked and action.device.kind == "mouse":
                clicked, self._clicked = self._clicked, None
                if clicked.area.collidepoint(action.position):
                    clicked.press()
            case ActionKind.CONFIRM:
                current.press()
            case ActionKind.NEXT | ActionKind.PREVIOUS:
                self._move_to(usable[(usable.index(current) + action.step) % len(usable)])
            case ActionKind.AIM | ActionKind.GO if any(action.nudge):
                across, down = action.nudge
                if down or not current.adjust(across):
                    self.leave(action.nudge)

    def leave(self, nudge: tuple[int, int]) -> None:
        """Go to the nearest control that way, if there is one."""
        if current := self.current:
            self._move_to(self._neighbour(current, 0 if nudge[1] else nudge[0], nudge[1]))

    def draw(self, theme: Theme, surface: Surface, scale: float) -> None:
        if current := self.current:
            frame = focus_frame(theme, current.area.size, scale)
            surface.blit(frame, frame.get_rect(center=current.area.center))

    def draw_buttons(self, surface: Surface) -> None:
        """The buttons as a picture, for a scene that lies under another."""
        for control in self.controls:
            for part in control.arrows if isinstance(control, Region) else [control]:
                surface.blit(*part.at_rest, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _usable(self) -> list[Control]:
        return [control for control in self.controls if control.is_enabled]

    def _move_to(self, control: "Control | None") -> None:
        if control is not None and control is not self.current:
            self.key = control.key
            self._speaker.play("focus")

    def _neighbour(self, current: Control, across: int, down: int) -> "Control | None":
        """The nearest control that way. Past the top or bottom, the furthest the other way."""
        here = current.area

        def ahead(area: Rect) -> int:
            if down:
                return area.top - here.centery if down > 0 else here.centery - area.bottom
            return area.left - here.centerx if across > 0 else here.centerx - area.right

        def cost(control: Control) -> float:
            area = control.area
            if down:
                gap = max(0, area.left - here.right, here.left - area.right)
            else:
                gap = max(0, area.top - here.bottom, here.top - area.bottom)
            drift = abs(area.centerx - here.centerx if down else area.centery - here.centery)
            return ahead(area) + (100 * bool(gap) + 4 * gap) + drift / 20

        others = [control for control in self._usable() if control is not current]
        if down and not self.column.left <= here.centerx < self.column.right:
            others = [control for control in others if not self.column.colliderect(control.area)]
        that_way = [control for control in others if ahead(control.area) > 0]
        return min(that_way or (others if down else []), key=cost, default=None)


@theme_cache(8)
def focus_frame(theme: Theme, size: tuple[int, int], scale: float) -> Surface:
    image = clear((size[0] + 40 * scale, size[1] + 40 * scale))
    rect = Rect((0, 0), size).inflate(7 * scale, 7 * scale).move_to(center=image.get_rect().center)
    if theme.dark:  # the wall behind may be light
        shade, outer = (*theme[colours.SHADOW], 200), rect.inflate(7 * scale, 7 * scale)
        pygame.draw.rect(image, shade, outer, round(7 * scale), round(4 * scale))
    pen = pencil.Pen(colours.GRAPHITE, (5.6 if theme.dark else 3.8) * scale)
    pencil.draw(theme, image, pencil.box(rect, 7 * scale), pen)
    return image
