"""Starts on the title, and prints when it was whole, and the longest wait between two of its first frames."""

import gc
import sys
import time
from itertools import pairwise

import main

_WATCHED_SECONDS = 2.0

if __name__ == "__main__":
    gc.disable()  # as main.py does before it imports the loop
    from scenes.app.loop import App
    from scenes.menus.title import TitleScene

    frame, step, ends, whole = App.frame, App.step, list[float](), list[float]()

    def first_frame(app: App, seconds: float) -> None:
        frame(app, seconds)
        ends.append(time.time())

    def timed_step(app: App, seconds: float) -> bool:
        drawn, title = step(app, seconds), app.manager.scene
        ends.append(time.time())
        if isinstance(title, TitleScene) and title.showcase and title.showcase.is_whole:
            whole.append(ends[-1])
        app.manager.running = not whole or ends[-1] < ends[0] + _WATCHED_SECONDS
        return drawn

    App.frame, App.step = first_frame, timed_step  # type: ignore[method-assign, assignment]
    status = main.main([])
    print(whole[0], max(after - before for before, after in pairwise(ends)))
    sys.exit(status)
