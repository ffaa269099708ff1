"""What a screen costs while it waits for a person, and how soon it answers. Run as: CASE SECONDS THEME."""

import sys
from collections.abc import Callable
from statistics import mean
from threading import Timer
from time import perf_counter, process_time, thread_time
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from scenes.app.bench.frames import SIZE

if TYPE_CHECKING:
    from scenes.app.loop import App

TITLE = "Title"
_PRESSES_A_SECOND = 12
_WAITING_SECONDS = 5


class Idling(NamedTuple):
    """In milliseconds: the processor time of a frame, and then the time from a press to its frame."""

    bare: float
    idle: float
    minimised: float
    delay_at_rest: float
    delay_while_drawing: float


def _load(cycle: Callable[[], object], seconds: float, timer: Callable[[], float] = process_time) -> float:
    """Counted by frames, since a busy machine stretches the seconds."""
    frames, start = max(6, round(60 * seconds)), timer()
    for _ in range(frames):
        cycle()
    return 1000 * (timer() - start) / frames


def _leave_alone(app: "App", seconds: float) -> None:
    """Skip `seconds`, and then wait frame by frame, since some pictures are drawn ahead one to a frame."""
    from scenes.app.loop import FRAMES_A_SECOND, LONGEST_STEP

    app.context.window.hidden = True
    for _ in range(round(seconds / LONGEST_STEP)):
        app.step(LONGEST_STEP)
    app.context.window.hidden = False
    for _ in range(_WAITING_SECONDS * FRAMES_A_SECOND):
        app.step(1 / FRAMES_A_SECOND)
    while app.context.worker.thinking:
        app.cycle()


def _delay(app: "App", phase: float, resting: bool) -> float:
    """A key goes down `phase` of the way from one frame to the next. The clock stops once that is shown."""
    import pygame

    from scenes.app.loop import FRAMES_A_SECOND
    from scenes.graphics.redraw import SETTLING_SECONDS, redraw

    pressed: list[float] = []

    def press() -> None:
        pressed.append(perf_counter())
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_LSHIFT, mod=0, scancode=0, unicode=""))

    def forget_input() -> None:
        redraw.update(SETTLING_SECONDS * 1.01)

    (forget_input if resting else redraw.moving)()
    app.cycle()
    Timer(phase / FRAMES_A_SECOND, press).start()
    while not (pressed and redraw.since_input == 0):
        app.cycle()
    return 1000 * (perf_counter() - pressed[0])


def measure(name: str, seconds: float, theme: str) -> Idling:
    """The game's load includes its music. That of the bare window, in the same process, does not."""
    from scenes.app.launch import load  # not at the top, since the CPU's process imports this module too

    load()
    import pygame

    from game.records.saving import Save
    from scenes.app.bench.bare_loop import bare_frame
    from scenes.app.bench.cases import all_cases, match_for
    from scenes.app.loop import FRAMES_A_SECOND, App
    from scenes.graphics.redraw import ATTENTION_SECONDS
    from scenes.graphics.window import Window

    save = None if name == TITLE else Save(match_for(*all_cases()[name], people=True))
    app, clock = App(Window(SIZE), save), pygame.Clock()
    app.context.settings.theme = theme
    app.context.apply_settings()
    app.frame(0)
    app.context.speaker.open(preload=True)
    frame = bare_frame(app.context.window, app.manager.scene.backdrop)

    def bare_cycle() -> None:
        clock.tick(FRAMES_A_SECOND)
        frame()

    bare = _load(bare_cycle, seconds, thread_time)
    _leave_alone(app, 0 if save else ATTENTION_SECONDS)
    idle = _load(app.cycle, 2 * seconds)
    app.context.window.hidden = True
    minimised = _load(app.cycle, seconds)
    app.context.window.hidden = False
    presses = max(2, round(_PRESSES_A_SECOND * seconds))
    phases = [(number + 0.5) / presses for number in range(presses)]
    delays = [[_delay(app, phase, resting) for resting in (True, False)] for phase in phases]
    app.close()
    return Idling(bare, idle, minimised, *map(mean, zip(*delays, strict=True)))


if __name__ == "__main__":
    print(msgspec.json.encode(measure(sys.argv[1], float(sys.argv[2]), sys.argv[3])).decode())
