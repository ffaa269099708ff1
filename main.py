"""Paper Arcade's entry point. It imports nothing slow until Ctrl+C can be caught."""

import sys


def main(argv: list[str] | None = None) -> int:
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return 130


def _run(argv: list[str] | None) -> int:
    import gc
    import signal
    from pathlib import Path

    # Installed, this file is paper_arcade/main.py, and `game` and `scenes` lie beside it.
    here = str(Path(__file__).resolve().parent)
    if sys.path[0] != here:
        sys.path.insert(0, here)
    from scenes.app.signals import stop_on

    if argv is None:  # a program that calls this with arguments keeps its own Ctrl+C
        stop_on(signal.SIGINT)
    import multiprocessing

    multiprocessing.freeze_support()
    gc.disable()  # importing makes many objects and little garbage
    from scenes.app.command_line import run

    gc.enable()
    return run(argv)


if __name__ == "__main__":
    sys.exit(main())
