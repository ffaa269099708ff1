"""The licences of all that a bundle holds, in one text.

A wheel's come from the wheel. pygame-ce's wheels and Python bring native libraries without theirs, so
licences/ has those, as Debian 12 gives them, and the licences that they only name.
"""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from bundling import CHECKOUT, PROGRAM, TITLE
from bundling.contents import Entry
from game.core.release import VERSION

_NATIVE = CHECKOUT / "bundling" / "licences"
_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice|lgpl")
_COVERED_ELSEWHERE = (
    *("crypto", "ssl", "sharpyuv", "z.", "bzip2"),  # in licences/, under OpenSSL, webp, zlib and bz2
    *("python", "vcruntime", "msvcp", "ucrtbase", "api-ms-win"),  # in Python's
    *("scipy_openblas", "openblas", "gfortran", "quadmath", "gcc_s", "llvmlite"),  # in their wheels'
)
_PREFACE = f"""{TITLE} {VERSION} includes the software and fonts below, each under its own licence.

None of them has been changed. Those under the GNU LGPL (among them pygame-ce, zeroconf, ALSA, FluidSynth,
libsndfile, mpg123 and libquadmath) are separate files in this bundle. You may replace them with versions of
your own, and reverse-engineer the program to debug such a change. Each project publishes its source code.

This software is based in part on the work of the FreeType Team, and of the Independent JPEG Group.
Not every system's bundle has every native library named here.
"""

Notice = tuple[str, str]
"""A heading and a text."""


def gather(entries: Iterable[Entry], binaries: Iterable[Entry]) -> str:
    """For a bundle of these files. Stops the build if one of them has no licence here."""
    if unknown := uncovered(name for name, _, kind in binaries if kind == "BINARY"):
        sys.exit(f"bundling/licences has no notice for {', '.join(unknown)}")
    notices = [*_own_data(), _python(), *map(_of_wheel, _wheels(entries))]
    notices += [(path.stem, _read(path)) for path in sorted(_NATIVE.glob("*.txt"))]
    return _PREFACE + "".join(f"\n\n{'=' * 78}\n{head}\n{'=' * 78}\n\n{text}" for head, text in notices)


def uncovered(libraries: Iterable[str]) -> list[str]:
    known = (*(path.stem.lower() for path in _NATIVE.glob("*.txt")), *_COVERED_ELSEWHERE)
    return [name for name in libraries if not Path(name).name.lower().removeprefix("lib").startswith(known)]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _own_data() -> Iterator[Notice]:
    for licence in sorted((CHECKOUT / "assets").rglob("OFL.txt")):
        fonts = ", ".join(sorted(font.name for font in licence.parent.glob("*.?tf")))
        yield fonts, _read(licence)
    credit = (
        "Paper Soccer's ranks learnt from, and its puzzle run is drawn from, games played on kurnik.pl\n"
        "(PlayOK) in September 2014, as archived in slunzok/papersoccer-scripts (MIT licence).\n"
    )
    yield "Games from PlayOK", credit


def _python() -> Notice:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for path in (path for folder in folders for path in folder.glob("LICENSE*.txt")):
        return f"Python {platform.python_version()}", _read(path)
    sys.exit("this Python has no LICENSE.txt")


def _wheels(entries: Iterable[Entry]) -> list[metadata.Distribution]:
    """Those that any of the files comes from. PyInstaller's start-up code is in every bundle."""
    sources = {Path(source) for _, source, _ in entries if source}
    return [
        wheel
        for wheel in sorted(metadata.distributions(), key=lambda wheel: wheel.name.lower())
        if wheel.name == "pyinstaller"
        or (
            wheel.name != PROGRAM
            and not sources.isdisjoint(Path(file.locate()) for file in wheel.files or ())
        )
    ]


def _of_wheel(wheel: metadata.Distribution) -> Notice:
    files = (file for file in wheel.files or () if file.suffix not in (".py", ".pyc", ".html"))
    texts = [
        f"--- {file}\n\n{_read(Path(file.locate()))}" for file in files if _LICENCE_FILE.search(file.name)
    ]
    if not texts:
        sys.exit(f"{wheel.name} has no licence file")
    return f"{wheel.name} {wheel.version}", "\n\n".join(texts)
