"""Packing a frozen folder into the files that players download."""

import os
import platform
import shutil
import subprocess
import sysconfig
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bundling import PROGRAM, SUMMARY, edition_name
from bundling.metadata import DESKTOP_ENTRY
from game.core.release import VERSION

_XZ_LEVEL = 2
"""Higher levels take four times as long to save a tenth."""


def tar_xz(folder: Path, name: str, dist: Path) -> Path:
    archive = dist / f"{name}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = [f"--use-compress-program=xz -T0 -{_XZ_LEVEL}", "--owner=0", "--group=0", "--mode=go=u-w"]
    subprocess.run(["tar", *options, "-cf", archive, "-C", folder.parent, folder.name], check=True)
    return archive


def deb(folder: Path, name: str, dist: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], encoding="utf-8").strip()
    package = dist / f"{name}_{VERSION}_{architecture}.deb"
    with TemporaryDirectory(dir=dist) as scratch:
        root = Path(scratch)
        shutil.copytree(folder, root / "usr/lib" / PROGRAM, symlinks=True, copy_function=os.link)
        files = {
            "DEBIAN/control": _control(folder, name, architecture).encode(),
            f"usr/share/applications/{PROGRAM}.desktop": DESKTOP_ENTRY.encode(),
            f"usr/share/icons/hicolor/256x256/apps/{PROGRAM}.png": (
                folder / "_internal/icon.png"
            ).read_bytes(),
            f"usr/share/doc/{name}/copyright": (folder / "NOTICES.txt").read_bytes(),
        }
        for path, data in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(data)
        (root / "usr/bin").mkdir()
        (root / "usr/bin" / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
        subprocess.run(["chmod", "-R", "go=u-w", root], check=True)
        options = ["--root-owner-group", "-Zxz", f"-z{_XZ_LEVEL}"]
        subprocess.run(
            ["dpkg-deb", *options, "--build", root, package], check=True, stdout=subprocess.DEVNULL
        )
    return package


def _control(folder: Path, name: str, architecture: str) -> str:
    master = name == edition_name(master=True)
    other = edition_name(not master)
    size = sum(path.lstat().st_size for path in folder.rglob("*"))
    return f"""Package: {name}
Version: {VERSION}
Architecture: {architecture}
Maintainer: The Paper Arcade project
Installed-Size: {size // 1024}
Depends: libc6 (>= {platform.libc_ver()[1]}), libgcc-s1, libstdc++6, zlib1g
Recommends: libx11-6, libxext6, libxcursor1, libxi6, libxrandr2, libpulse0, libudev1, fontconfig
Conflicts: {other}
Replaces: {other}
Section: games
Priority: optional
Description: {SUMMARY}
 Paper Soccer, Paper Grid and Animal Soccer, against the CPU or friends.
 This edition {"includes" if master else "leaves out"} Master, the strongest CPU.
"""


def windows_zip(folder: Path, name: str, dist: Path) -> Path:
    stem = f"{name}-{VERSION}-{sysconfig.get_platform().replace('win-', 'windows-')}"
    return Path(shutil.make_archive(str(dist / stem), "zip", folder.parent, folder.name))


def macos_zip(app: Path, name: str, dist: Path) -> Path:
    """ditto keeps the links and the signature."""
    archive = dist / f"{name}-{VERSION}-macos-{platform.machine()}.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    return archive


PACKERS: dict[str, list[Callable[[Path, str, Path], Path]]] = {
    "linux": [tar_xz, deb] if shutil.which("dpkg-deb") else [tar_xz],
    "windows": [windows_zip],
    "macos": [macos_zip],
}
