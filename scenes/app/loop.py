"""The main loop: events, then time, then drawing if anything has changed."""

import sys
from collections.abc import Iterable
from select import select
from time import perf_counter, sleep
from typing import TYPE_CHECKING

import pygame

from game.core.errors import PROGRAM, BadInput
from scenes import late
from scenes.app.signals import Terminated
from scenes.dialogs import unsaved
from scenes.framework.context import Context
from scenes.framework.manager import SceneManager
from scenes.framework.scene import Open, Scene
from scenes.graphics.redraw import redraw
from scenes.graphics.window import Window
from scenes.input.actions import NEWS, Action, ActionKind
from scenes.input.events import take_events
from scenes.menus.title import TitleScene
from scenes.settings.pad_list import tell_of

if TYPE_CHECKING:
    from game.cpu import preparation
    from scenes.app import routes
else:
    preparation, routes = late.module("game.cpu.preparation"), late.module("scenes.app.routes")

FRAMES_A_SECOND = 60

LONGEST_STEP = 0.05
"""Dragging the window can stall the loop; the game then goes on from where it was."""

_HIDDEN_STEP = 0.1
"""How far apart frames are in a minimised window, unless an event comes."""

_AXES = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
"""A worn stick sends these while nobody touches it, so only the actions that they lead to count."""

_POLL_SECONDS = 0.001
_CARRYING_SECONDS = 0.002


def _resolve(asker: Scene, request: Open) -> Open:
    return routes.resolve(asker, request)


class App:
    def __init__(
        self,
        window: Window,
        subject: "routes.Subject" = None,
        instant: bool = False,
        quit_at_end: bool = False,
    ) -> None:
        redraw.reset()
        writer = routes.writer_of(subject) if subject else None
        self.context = Context(window, instant, quit_at_end, writer)
        first = routes.scene_for(self.context, subject) if subject else TitleScene(self.context)
        self.manager = SceneManager(self.context, first, TitleScene, _resolve, unsaved.question)
        self._cache_filled = False
        self._clock = pygame.Clock()
        self._seconds_owed = 0.0
        self._answers_seen = 0

    def run(self) -> None:
        """Raises BadInput if something is lost, and nobody could be asked."""
        try:
            self.frame(0)
            self.context.speaker.open(preload=True)  # after the first frame, as some devices open slowly
            late.start()
            while self.manager.running:
                self.cycle()
        finally:
            self.close()
            self._report_losses(cause=sys.exc_info()[1])

    def cycle(self) -> None:
        """One round of the loop. It keeps its pace while nothing is drawn, so that rest delays nothing."""
        seconds, began = self._clock.tick(FRAMES_A_SECOND) / 1000, perf_counter()
        self.step(seconds)
        self._serve_until(began + 1 / FRAMES_A_SECOND - 2 * _POLL_SECONDS)

    def _report_losses(self, cause: BaseException | None) -> None:
        if (losses := self.context.writer.losses()) and not self.manager.loss_accepted:
            if cause is None or isinstance(cause, Terminated):
                raise BadInput(losses)
            print(f"{PROGRAM}: {losses}", file=sys.stderr)  # Ctrl+C and a crash have their own status

    def _serve_until(self, end: float) -> None:
        """Tick the services between frames, so that sending and saving a move never waits for a frame."""
        if redraw.settled:  # nothing of ours is on its way, so sleep until a message comes
            sockets = self.manager.sockets
            if not (sockets and select(sockets, (), (), max(0, end - perf_counter()))[0]):
                return
        while self.manager.serve() and perf_counter() < end:
            sleep(_POLL_SECONDS)

    def close(self) -> None:
        self.manager.close()
        self.context.close()

    def step(self, seconds: float) -> bool:
        """A frame that is drawn only if there is something new to see. Says whether it was."""
        window, events = self.context.window, take_events()
        self._seconds_owed += min(seconds, LONGEST_STEP)
        if events or not window.hidden or self._seconds_owed >= _HIDDEN_STEP:
            seconds, self._seconds_owed = self._seconds_owed, 0.0
            self._update(events, seconds)
        if due := redraw.due and not window.hidden:
            self._show()
        return due

    def frame(self, seconds: float) -> None:
        """A frame that is drawn in any case."""
        self._update(take_events(), min(seconds, LONGEST_STEP))
        self._show()

    def _show(self) -> None:
        redraw.begin_drawing()
        self.draw(self.context.window.surface)
        self.context.window.show()

    def draw(self, surface: pygame.Surface) -> None:
        context, manager = self.context, self.manager
        manager.draw(surface)
        context.toast.draw(context.theme, surface, manager.viewport, manager.scene.toast_room)

    def _update(self, events: list[pygame.Event], seconds: float) -> None:
        context, manager = self.context, self.manager
        redraw.update(seconds)
        if any(event.type not in _AXES for event in events):
            redraw.touched()
        context.window.follow(events, seconds)
        manager.follow_window()
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                manager.close_window()
            self._dispatch(context.devices.translate(event))
            manager.pass_to_widgets(event)
        self._dispatch(context.devices.held(seconds))
        manager.follow_window()
        manager.update(seconds)
        if seconds and not late.pending():  # not before the first frame
            self._do_chores()
        if trouble := context.writer.news():
            context.toast.show(trouble)
        context.toast.update(seconds)

    def _do_chores(self) -> None:
        """What needs the games, and can wait until they are loaded."""
        if not self._cache_filled:
            self._cache_filled = True
            preparation.fill_cache()
        self.context.progress.carry_over(_CARRYING_SECONDS)
        worker = self.context.worker
        self.context.say_once(worker.notice)
        redraw.moving(worker.answers != self._answers_seen)
        self._answers_seen = worker.answers

    def _dispatch(self, actions: Iterable[Action]) -> None:
        for action in actions:
            redraw.touched()
            if action.kind is ActionKind.MUTE:
                self.context.toggle_sound()
                self.manager.scene.stale = True
            elif action.kind is ActionKind.FULL_SCREEN:
                self.context.toggle_full_screen()
                self.manager.scene.stale = True
            elif action.kind in NEWS:
                tell_of(action, self.manager.scene)
            elif action.kind in (ActionKind.DROP, ActionKind.PASTE) and not self.manager.scene.takes_text:
                routes.receive(self.manager.scene, action)
            else:
                self.manager.handle(action)
