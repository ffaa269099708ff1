"""The main loop: events, then time, then drawing."""

from collections.abc import Iterable
from time import perf_counter, sleep

import pygame

from game.net.peer import Party
from scenes.app.routes import Subject, receive, scene_for
from scenes.framework.context import Stage
from scenes.framework.manager import Manager
from scenes.graphics.window import Window
from scenes.input.actions import Action, Do
from scenes.menus.title import TitleScene

FRAMES_A_SECOND = 60

LONGEST_STEP = 0.05
"""Dragging the window can stall the loop; the game then goes on from where it was."""

_NAP = 0.001


class App:
    def __init__(
        self, window: Window, subject: Subject = None, instant: bool = False, quit_at_end: bool = False
    ) -> None:
        self.stage = Stage(
            window, instant, quit_at_end, subject.scribe if isinstance(subject, Party) else None
        )
        first = scene_for(self.stage, subject) if subject else TitleScene(self.stage)
        self.manager = Manager(self.stage, first, TitleScene)

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            self.frame(0)
            self.stage.speaker.open(
                preload=True
            )  # some audio devices are slow to open, so the picture is first
            while self.manager.running:
                seconds, began = clock.tick(FRAMES_A_SECOND) / 1000, perf_counter()
                self.frame(seconds)
                self._serve_until(began + 1 / FRAMES_A_SECOND - 2 * _NAP)
        finally:
            self.close()

    def _serve_until(self, end: float) -> None:
        """Between frames, so that a move goes out, and is saved at the other end, without waiting for one."""
        while self.manager.serve() and perf_counter() < end:
            sleep(_NAP)

    def close(self) -> None:
        self.manager.close()
        self.stage.close()

    def frame(self, seconds: float) -> None:
        self.work(seconds)
        self.stage.window.native.flip()

    def work(self, seconds: float) -> None:
        """All of a frame but showing it."""
        stage, manager, seconds = self.stage, self.manager, min(seconds, LONGEST_STEP)
        events = pygame.event.get()
        manager.follow_window()
        stage.devices.pixels_per_point = ratio = stage.window.pixels_per_point
        stage.ui.mouse_pos_scale_factor = [ratio, ratio]
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                manager.close_window()
            self._dispatch(stage.devices.translate(event))
            stage.ui.process_events(event)
            manager.settle()
        self._dispatch(stage.devices.held(seconds))
        manager.follow_window()
        manager.update(seconds)
        if trouble := stage.scribe.news():
            stage.toast.show(trouble)
        stage.say_once(stage.worker.trouble)
        stage.toast.update(seconds)
        manager.draw(stage.window.surface)
        stage.toast.draw(stage.window.surface, manager.frame)

    def _dispatch(self, actions: Iterable[Action]) -> None:
        for action in actions:
            if action.do is Do.MUTE:
                self.stage.toggle_sound()
                self.manager.scene.stale = True
            elif action.do is Do.FULL_SCREEN:
                self.stage.toggle_full_screen()
                self.manager.scene.stale = True
            elif action.do in (Do.DROP, Do.PASTE) and not self.manager.scene.takes_text:
                receive(self.manager.scene, action)
            else:
                self.manager.handle(action)
