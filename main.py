"""Paper Arcade's entry point."""

import multiprocessing
import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    # Installed, this file is paper_arcade/main.py, and `game` and `scenes` lie beside it.
    here = str(Path(__file__).resolve().parent)
    if sys.path[0] != here:
        sys.path.insert(0, here)
    from scenes.app.command_line import run

    return run(argv)


if __name__ == "__main__":
    sys.exit(main())
