"""Freezes the game for the system that this Python runs on, and packs it into dist/."""

import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

import PyInstaller.__main__

from bundling import CHECKOUT, TITLE, edition_name, packages

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
DIST = CHECKOUT / "dist"
SMALL_LIMIT = 55_000_000


def freeze(master: bool) -> Path:
    """Returns the folder that a player gets."""
    name, parent = edition_name(master), DIST if SYSTEM == "linux" else DIST / SYSTEM
    places = ["--distpath", str(parent), "--workpath", str(CHECKOUT / "build" / f"{name}-{SYSTEM}")]
    spec = str(CHECKOUT / "bundling" / "paper-arcade.spec")
    PyInstaller.__main__.run(["--noconfirm", "--clean", "--log-level=WARN", *places, spec, "--", name])
    if SYSTEM == "macos":
        return parent / f"{TITLE}.app"
    shutil.copy(parent / name / "_internal" / "NOTICES.txt", parent / name)
    return parent / name


def main() -> None:
    parser = ArgumentParser(prog=".ci/bundle", description=__doc__)
    parser.add_argument("system", choices=[SYSTEM])
    parser.add_argument("--master", action="store_true", help="include the Master CPU")
    master = parser.parse_args().master
    folder = freeze(master)
    for pack in packages.PACKERS[SYSTEM]:
        size = (package := pack(folder, edition_name(master), DIST)).stat().st_size
        print(f"{package.relative_to(CHECKOUT)}: {size / 1e6:.1f} MB")
        if size > SMALL_LIMIT and not master:
            sys.exit(f"a bundle without Master must pack to under {SMALL_LIMIT / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
