"""Prints the peak memory of the window and its other processes along a person's paths, for docs/figures.md.

SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy python -m benchmarks.memory [THEME...]

It needs Linux, which keeps each process's true peak. The CPU's process imports this file, so it stays light.
"""

import os
import subprocess
import sys
import tempfile

THEMES = ("pencil", "chalkboard", "neon")


def main(themes: list[str]) -> None:
    """Each theme has a process of its own."""
    if len(themes) != 1:
        for theme in themes or THEMES:
            subprocess.run([sys.executable, "-m", "benchmarks.memory", theme], check=True)
        return
    sys.modules["numba"] = None  # type: ignore[assignment]  # so Master is not there to give hints or review
    from scenes.app.launch import load

    load()
    from benchmarks.memory_walk import Walk

    with tempfile.TemporaryDirectory() as os.environ["PAPER_ARCADE_HOME"]:
        for path, peak in Walk(themes[0]).all_paths():
            print(f"{themes[0]}, {path}: {peak}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
