"""Starts the game with its arguments, prints the time of the first frame, and quits."""

import gc
import sys
import time

import main

if __name__ == "__main__":
    gc.disable()  # as main.py does before it imports the loop
    from scenes.app.loop import App

    frame = App.frame

    def only_frame(app: App, seconds: float) -> None:
        frame(app, seconds)
        print(time.time(), flush=True)
        app.manager.running = False

    App.frame = only_frame  # type: ignore[method-assign, assignment]
    sys.exit(main.main(sys.argv[1:]))
