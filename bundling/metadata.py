"""How each system is told what the program is."""

from bundling import PROGRAM, SUMMARY, TITLE
from game.core.release import VERSION

DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name={TITLE}
Comment={SUMMARY}
Comment[pl]=Gry na kartce w kratkę
Comment[ru]=Игры на бумаге в клетку
Exec={PROGRAM} %f
Icon={PROGRAM}
Terminal=false
Categories=Game;BoardGame;
Keywords=soccer;football;piłkarzyki;футбол;
StartupWMClass={PROGRAM}
"""

# macOS sends a dropped file as an event, which SDL passes on as a drop on the window.
INFO_PLIST = {
    "CFBundleName": TITLE,
    "CFBundleDisplayName": TITLE,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": f"{TITLE} looks for friends to play with on your network.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Record or level",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "None",  # it takes drops, but no double click leads here
            "LSItemContentTypes": ["public.data"],
        }
    ],
}


def windows_version() -> object:
    """The firewall's prompt and the Task Manager take the program's name from this."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english])
