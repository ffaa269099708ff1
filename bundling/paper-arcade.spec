# PyInstaller's recipe. `python -m bundling` runs it, with the edition's name as its argument.
import sys
from pathlib import Path

from bundling import CHECKOUT, PROGRAM, TITLE, contents, edition_name, icon, metadata, notices
from game.core.release import VERSION

name = sys.argv[1]
master = name == edition_name(master=True)
picture = str(icon.save(Path(workpath) / "icon.png", 1024 if sys.platform == "darwin" else 256))

found = Analysis(
    [str(CHECKOUT / "main.py")],
    pathex=[str(CHECKOUT)],
    datas=contents.data_files(),
    hiddenimports=contents.own_modules(),
    excludes=contents.excluded_modules(master),
    module_collection_mode=contents.loose_modules(master),
)
datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]
binaries = [contents.stripped(entry, Path(workpath)) for entry in found.binaries if contents.is_wanted(entry[0])]

notice = Path(workpath) / "NOTICES.txt"
notice.write_text(notices.gather([*found.pure, *found.binaries, *datas], binaries), encoding="utf-8")
datas += [(notice.name, str(notice), "DATA"), ("icon.png", picture, "DATA")]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=PROGRAM,
    console=sys.platform == "linux",
    icon=None if sys.platform == "linux" else picture,
    version=metadata.windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, datas, name=name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=picture,
        version=VERSION,
        bundle_identifier=PROGRAM,
        info_plist=metadata.INFO_PLIST,
    )
