"""The stack of scenes, the one layout pass, and the transitions between scenes."""

from collections.abc import Callable

import pygame
from pygame import Surface

from game.core.i18n import tr
from scenes.framework.context import Context
from scenes.framework.memory import give_back, trim_heap
from scenes.framework.scene import Again, Leave, Open, Overlay, Scene, Service
from scenes.graphics.layout import Viewport
from scenes.graphics.redraw import redraw
from scenes.graphics.theme import free_theme_caches
from scenes.graphics.transition import Transition
from scenes.input.actions import Action
from scenes.input.guard import CARD_SECONDS


def _beneath(scene: Scene) -> Scene:
    return scene.under if isinstance(scene, Overlay) else scene


class SceneManager:
    def __init__(
        self,
        context: Context,
        first: Scene,
        title: Callable[[Context], Scene],
        resolve: Callable[[Scene, Open], Open],
        ask: Callable[[Scene, Open | Leave, str], Scene],
    ) -> None:
        """`resolve` puts a scene in place of a request's route. `ask` makes the question about losses."""
        self._ask = ask
        self._question: Scene | None = None
        self.loss_accepted = False
        """Whether the player has chosen to quit with something unsaved."""
        self._resolve = resolve
        self._context = context
        self._title = title
        self._stack = [first]
        self._transition: Transition | None = None
        self._garbage = False
        self._spent = False
        """Whether the last action was refused, or has changed the scene."""
        self.running = True
        self.viewport = Viewport(context.window.surface.size)
        self._theme = context.theme
        self._lay_out()

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def _services(self) -> list[Service]:
        return list(dict.fromkeys(service for scene in self._stack for service in scene.services))

    @property
    def sockets(self) -> list[int]:
        return [one for service in self._services for one in service.sockets]

    def serve(self) -> bool:
        """Tick the services, and say whether there are any."""
        for service in (services := self._services):
            service.tick()
        return bool(services)

    def close(self) -> None:
        if self._stack:
            self.scene.suspend()
        self._set_stack([])

    def _set_stack(self, stack: list[Scene]) -> None:
        self._garbage |= any(scene not in stack for scene in self._stack)
        before, self._stack = self._services, stack
        for service in reversed(before):
            if service not in self._services:
                service.close()

    def follow_window(self) -> None:
        """Lay out again if the window's size or the theme has changed."""
        viewport = Viewport(self._context.window.surface.size)
        if (viewport, self._context.theme) != (self.viewport, self._theme):
            self.viewport, self._theme, self._transition = viewport, self._context.theme, None
            self._context.ui.set_window_resolution(viewport.size)
            self._lay_out()

    def handle(self, action: Action) -> None:
        if action.is_press:
            self._transition = None
        scene = self.scene
        if refused := not scene.is_harmless(action) and self._context.guard.refuses(action):
            if action.is_press:
                self._context.speaker.play("focus")
        else:
            scene.handle(action)
            self.apply_request(asked_for=action.is_press or action.repeated)
        self._spent = refused or self.scene is not scene

    def pass_to_widgets(self, event: pygame.Event) -> None:
        """After the event's actions have been handled. A click that is spent presses no button."""
        if not (self._spent and event.type == pygame.MOUSEBUTTONDOWN):
            self._context.ui.process_events(event)
        self.apply_request()

    def update(self, seconds: float) -> None:
        if self._garbage:
            self._garbage = False
            give_back()
        if self._transition:
            self._transition.update(seconds)
            if self._transition.progress >= 1:
                self._transition = None
        self.serve()
        self._context.guard.update(seconds)
        redraw.distrust(self.scene.update)
        self.scene.update(seconds)
        self.apply_request(asked_for=False)
        self._context.ui.update(seconds)

    def draw(self, surface: Surface) -> None:
        self.scene.draw(surface)
        self._context.ui.draw_ui(surface)
        self.scene.draw_over(surface)
        if self._transition:
            self._transition.draw(surface)

    def apply_request(self, asked_for: bool = True) -> None:
        """Make the change that the scene wants, if any. `asked_for` says that a press has brought it on."""
        old = self.scene
        request, old.request = old.request, None
        if isinstance(request, Again):
            self._withdraw_question()
            self._grant(request.request, asked_for, request.anyway)
            if self.scene is self._question:
                self._context.toast.show(tr("It still cannot be saved."))
        elif request:
            self._grant(self._resolve(old, request) if isinstance(request, Open) else request, asked_for)
        elif old.stale:
            self._lay_out()

    def close_window(self) -> None:
        if self.running:
            self._withdraw_question()
            self._grant(Leave.QUIT, asked_for=False)

    def _withdraw_question(self) -> None:
        if self.scene is self._question:
            self._set_stack(self._stack[:-1])

    def _grant(self, request: Open | Leave, asked_for: bool, anyway: bool = False) -> None:
        """Every change of scene, and every way out, passes here. One that would lose work asks first."""
        self.scene.suspend()
        stack = self._stack_after(request)
        if not anyway and (losses := self._losses(request, stack)):
            self._question = self._ask(self.scene, request, losses)
            self._show([*self._stack, self._question], asked_for, forwards=True)
        elif request in (Leave.QUIT, Leave.END):
            self.running, self.loss_accepted = False, anyway
        else:
            self._show(stack, asked_for, forwards=isinstance(request, Open))

    def _stack_after(self, request: Open | Leave) -> list[Scene]:
        match request:
            case Open(Scene() as scene, alone, instead):
                kept = self._down_to_return_point() if alone else self._stack[:-1] if instead else self._stack
                return [*kept, scene]
            case Leave.BACK if len(self._stack) > 1:
                return self._stack[:-1]
            case Leave.OVERLAYS | Leave.BENEATH:
                return self._stack[: self._stack.index(_beneath(self.scene)) + (request is Leave.OVERLAYS)]
        return self._down_to_return_point()

    def _losses(self, request: Open | Leave, stack: list[Scene]) -> str:
        """What a change would leave unsaved, even after another try."""
        writer = self._context.writer
        if request is Leave.QUIT:
            return "" if writer.retry() else writer.losses()
        kept = {file for scene in stack if scene not in self._stack for file in scene.files}
        files = {file for scene in self._stack if scene not in stack for file in scene.files} - kept
        return "" if request is Leave.END or not files or writer.retry() else writer.losses(files)

    def _show(self, stack: list[Scene], asked_for: bool, forwards: bool) -> None:
        old, before = self.scene, self._stack
        self._set_stack(stack)
        self._stack = self._stack or [self._title(self._context)]
        if self._question not in stack:
            self._question = None
        if _beneath(old) is not _beneath(self.scene):  # the CPU's answer is only for the scene that asked
            self._context.worker.cancel()
        if not asked_for:
            self._context.guard.surprise(CARD_SECONDS)
        elif self.scene.ignores_double_press:
            self._context.guard.changed()
        self._make_room(before)
        self._lay_out()
        trim_heap()
        if not self._context.instant:  # last, so that its picture is not held while the scene paints
            self._begin_transition(old, forwards)

    def _make_room(self, before: list[Scene]) -> None:
        """Free the pictures that have gone out of sight, before the next scene paints its own."""
        self._transition = None
        self._context.ui.clear_and_reset()
        for scene in before:
            if scene not in (self.scene, _beneath(self.scene)) and not scene.is_put_away:
                scene.put_away()
        if _beneath(before[-1]) is not _beneath(self.scene):
            free_theme_caches(keep_lasting=True)
            give_back()

    def _down_to_return_point(self) -> list[Scene]:
        ends = [end for end, scene in enumerate(self._stack[:-1], 1) if scene.return_label]
        return self._stack[: max(ends, default=0)]

    def _begin_transition(self, old: Scene, forwards: bool) -> None:
        in_place = isinstance(self.scene, Overlay) or (isinstance(old, Overlay) and old.under is self.scene)
        if not in_place:
            self._context.speaker.play("page")
        slide = 0 if in_place or self._theme.reduced_motion else -1 if forwards else 1
        self._transition = Transition(self._context.window.surface.copy(), slide)

    def _lay_out(self) -> None:
        ui, scene = self._context.ui, self.scene
        self._context.devices.keyboard.typing = scene.takes_text
        kept = self._down_to_return_point()
        self._context.return_label = str(kept[-1].return_label) if kept else ""
        if (under := _beneath(scene)) is not scene and not under.is_painted_for(self.viewport):
            under.lay_out(self.viewport)
        ui.clear_and_reset()
        scene.lay_out(self.viewport)
        ui.update(0)
        redraw.moving()
