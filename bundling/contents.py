"""What goes into a bundle, where following the imports of main.py would find too little or too much."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from bundling import CHECKOUT

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source, and its kind."""

_SOURCE_ONLY = (".py", ".pyc", ".po", ".pot")
_UNUSED_MODULES = (
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "sqlite3", "curses", "ssl", "_ssl", "_uuid"),
    *("setuptools", "pkg_resources", "PIL", "yaml", "babel", "pytest", "hypothesis", "mypy", "rich"),
    *("numpy.f2py", "numpy.distutils", "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),
    "readline",  # it is under the GPL
)
_UNWANTED_FILES = re.compile(
    r"NotoSans(SC|JP|KR)-"  # 39 MB; the system's fonts stand in
    r"|freesansbold\.ttf"  # pygame's default font, which is under the GPL
    r"|^lib(stdc\+\+|gcc_s|z)\.so"  # every Linux has them, and its graphics drivers need its own
)


def own_modules() -> list[str]:
    """All of them, since some are imported by name."""
    paths = (path for package in ("game", "scenes") for path in (CHECKOUT / package).rglob("*.py"))
    names = (".".join(path.relative_to(CHECKOUT).with_suffix("").parts) for path in paths)
    return ["main", *sorted(name.removesuffix(".__init__") for name in names)]


def excluded_modules(master: bool) -> list[str]:
    return [*_UNUSED_MODULES, *(() if master else ("numba", "llvmlite"))]


def loose_modules(master: bool) -> dict[str, str]:
    """Those kept as files, outside the program.

    The LGPL asks that a player can replace its libraries, and numba caches only what has a source file.
    """
    return {"pygame": "pyc", "zeroconf": "pyc"} | ({"game.paper_soccer.master": "py"} if master else {})


def data_files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle."""
    paths = (path for folder in ("assets", "levels") for path in sorted((CHECKOUT / folder).rglob("*")))
    wanted = (path for path in paths if path.is_file() and path.suffix not in _SOURCE_ONLY)
    return [(str(path), str(path.parent.relative_to(CHECKOUT))) for path in wanted]


def is_wanted(name: str) -> bool:
    return not _UNWANTED_FILES.search(name)


def stripped(entry: Entry, scratch: Path) -> Entry:
    """Python's own binaries lose their symbols. `strip` would break those that a wheel has patched."""
    name, source, kind = entry
    if sys.platform != "linux" or kind == "SYMLINK" or "site-packages" in source or not shutil.which("strip"):
        return entry
    subprocess.run(["strip", "--strip-unneeded", "-o", copy := scratch / Path(name).name, source], check=True)
    return name, str(copy), kind
