"""Paper Arcade's entry point. It imports nothing slow until Ctrl+C can be caught."""

import sys


def main(argv: list[str] | None = None) -> int:
    if argv is None and hasattr(sys, "frozen") and sys.argv[1:2] == ["--measure"] and sys.argv[2:]:
        return _measure()
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return 130


def _measure() -> int:
    """How `bench` runs one of its modules in a bundle: before any import, which would spoil a bare window."""
    import runpy

    del sys.argv[:2]
    runpy.run_module(f"scenes.app.bench.{sys.argv[0]}", run_name="__main__")
    return 0


def _run(argv: list[str] | None) -> int:
    import signal
    from pathlib import Path

    # Installed, this file is paper_arcade/main.py, and `game` and `scenes` lie beside it.
    here = str(Path(__file__).resolve().parent)
    if sys.path[0] != here:
        sys.path.insert(0, here)
    from scenes.app.signals import stop_on

    if argv is None:  # a program that calls this with arguments keeps its own Ctrl+C
        stop_on(signal.SIGINT)
    if sys.argv[1:]:  # in a bundle, the CPU's process is this program with arguments
        import multiprocessing

        try:
            multiprocessing.freeze_support()
        except (EOFError, OSError):  # a bundle's CPU process, whose game ended as it started
            return 1
    from scenes.app.console import standard_streams

    with standard_streams(sys.argv[1:] if argv is None else argv):
        return _run_command(argv)


def _run_command(argv: list[str] | None) -> int:
    import gc

    gc.disable()  # importing makes many objects and little garbage
    try:
        from scenes.app.command_line import run
    except Exception as error:  # such as a library that a virus scanner has taken away
        from game.storage.crash_log import report_crash

        print(f"paper-arcade: {report_crash(error)}", file=sys.stderr)
        return 1
    gc.enable()
    return run(argv)


if __name__ == "__main__":
    sys.exit(main())
