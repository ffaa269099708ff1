"""Starts the game with its arguments, prints the time of the first frame, and quits."""

import sys
import time

import main
from scenes.app.loop import App

_frame = App.frame


def _only_frame(app: App, seconds: float) -> None:
    _frame(app, seconds)
    print(time.time(), flush=True)
    app.manager.running = False


if __name__ == "__main__":
    App.frame = _only_frame  # type: ignore[method-assign, assignment]
    sys.exit(main.main(sys.argv[1:]))
