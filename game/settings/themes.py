"""Themes, each a folder of data. docs/themes.md describes them."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from ..core.errors import BadInput, errors_in
from ..core.i18n import tr, trc
from ..core.parsing import converted, only_our_keys
from ..storage.files import INSTALL_DIR, home, legible, read_text
from ..storage.level_toml import SIZE_LIMIT, parse_level

DEFAULT = "pencil"
_SHIPPED = INSTALL_DIR / "assets" / "themes"

Palette = dict[str, Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]]
Amount = Annotated[float, Meta(ge=0, le=2)]


class Style(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    order: int = 1000
    tagline: str = ""
    material: Literal["paper", "chalk", "neon"] = "paper"
    font: Annotated[str, Meta(pattern=r"^([\w -]+\.[ot]tf)?$")] = ""
    wobble: Amount = 1.0
    grain: Amount = 1.0
    glow: Amount = 0.0
    colours: Palette = {}
    colour_safe: Palette = {}


class ThemeFolder(NamedTuple):
    folder: Path
    style: Style

    @property
    def title(self) -> str:
        """The name for the screen. That of a shipped theme is translated."""
        return trc("theme", self.style.name)

    @property
    def tagline(self) -> str:
        return trc("theme", self.style.tagline)

    def palette(self, safe: bool) -> dict[str, bytes]:
        """What it leaves out comes from the default theme."""
        usual, own = default_theme().style, self.style
        safer = (own.colour_safe or usual.colour_safe) if safe else {}
        return {name: bytes.fromhex(code[1:]) for name, code in (usual.colours | own.colours | safer).items()}


def read_theme(folder: Path) -> ThemeFolder:
    """Raises BadInput."""
    with errors_in(tr("the theme {name}", name=folder.name)):
        style = converted(parse_level(read_text(folder / "theme.toml", SIZE_LIMIT)), Style)
        known = style.colours if folder == _SHIPPED / DEFAULT else default_theme().style.colours
        colours = only_our_keys(style.colours, known, tr("unknown colour"))
        safe = only_our_keys(style.colour_safe, known, tr("unknown colour"))
    return ThemeFolder(folder, msgspec.structs.replace(style, colours=colours, colour_safe=safe))


@cache
def default_theme() -> ThemeFolder:
    return read_theme(_SHIPPED / DEFAULT)


def find_theme(key: str) -> ThemeFolder | None:
    """The theme with this key of `all_themes`. For a shipped one, no file of the user's is read."""
    if key in (file.parent.name for file in _SHIPPED.glob("*/theme.toml")):
        with suppress(BadInput):
            return default_theme() if key == DEFAULT else read_theme(_SHIPPED / key)
    return all_themes()[0].get(key)


def all_themes() -> tuple[dict[str, ThemeFolder], list[str]]:
    """The shipped themes and the user's own, by folder name in menu order; and a line for each broken one."""
    themes, problems = {}, []
    for parent in (_SHIPPED, home() / "themes"):
        with suppress(OSError):
            for file in sorted(parent.glob("*/theme.toml")):
                key = legible(file.parent.name)
                try:
                    themes["my-" * (key in themes) + key] = read_theme(file.parent)
                except BadInput as error:
                    problems.append(str(error))
    return dict(sorted(themes.items(), key=lambda item: item[1].style.order)), problems
