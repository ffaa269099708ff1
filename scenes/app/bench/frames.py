"""Times the frames of one case, and of a bare window beside it. Run as: CASE SECONDS THEME."""

import sys
from itertools import count
from statistics import median, quantiles
from time import perf_counter

import msgspec

SIZE = (1920, 1080)


def _summary(times: list[float]) -> tuple[float, float]:
    return 1000 * median(times), 1000 * quantiles(times, n=100)[98]


def measure(name: str, seconds: float, theme: str) -> tuple[tuple[float, float], tuple[float, float], float]:
    """A second of each in turn, at 60 frames a second. Returns both summaries, and the peak memory in MB."""
    import psutil  # not at the top, since the CPU's process imports this module too
    import pygame

    from game.records.saving import Save
    from scenes.app.bench.bare_loop import bare_frame
    from scenes.app.bench.cases import all_cases, match_for
    from scenes.app.launch import load
    from scenes.app.loop import App
    from scenes.graphics.window import Window
    from scenes.match.scene import MatchScene

    load()
    game, case = all_cases()[name]
    match, frames = match_for(game, case), count()
    app, clock = App(Window(SIZE), Save(match)), pygame.Clock()
    app.context.settings.theme = theme
    app.context.apply_settings()
    app.frame(0)
    app.context.speaker.open(preload=True)

    def repeat_move(scene: MatchScene, frame: int) -> None:
        if frame < 40:
            at = scene.board.area.topleft + pygame.Vector2(scene.board.area.size) * frame / 40
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=tuple(at), rel=(1, 1), buttons=(0, 0, 0)))
        elif frame == 40:
            scene.controller.play(case.repeated_move)
        elif frame == 149:
            scene.undo()

    def ours() -> None:
        frame = next(frames) % 150
        if case.repeated_move and isinstance(scene := app.manager.scene, MatchScene):
            repeat_move(scene, frame)
        app.frame(1 / 60)

    bare = bare_frame(app.context.window, app.manager.scene.backdrop)
    times, memory = (list[float](), list[float]()), 0
    for number in range(max(240, round(120 * seconds))):
        clock.tick(60)
        start, turn = perf_counter(), number // 60 % 2
        (bare if turn else ours)()
        times[turn].append(perf_counter() - start)
        if number % 60 == 59:
            family = [psutil.Process(), *psutil.Process().children()]
            memory = max(memory, sum(process.memory_info().rss for process in family))
    app.close()
    return _summary(times[0]), _summary(times[1]), memory / 1e6


if __name__ == "__main__":
    print(msgspec.json.encode(measure(sys.argv[1], float(sys.argv[2]), sys.argv[3])).decode())
